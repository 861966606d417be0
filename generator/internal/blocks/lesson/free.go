package lesson

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

const mostCaptures = 99

// readFree reads a board that has no right answer.
func readFree(src *block.Source, keys ...string) *panel {
	allowed := src.Allow(boardKeys(keys...)...)
	p := &panel{startingBoard: readStartingBoard(src), prompt: src.Text("prompt"), defaultPrompt: say("lesson.prompt." + src.Kind)}
	if !allowed || p.startingBoard == nil {
		return nil
	}
	p.data.Kind = src.Kind
	return p
}

// readSandbox reads a board on which the learner plays both sides.
func readSandbox(src *block.Source) block.Block {
	if p := readFree(src); p != nil {
		return p
	}
	return nil
}

// readMatch reads a game against the CPU.
func readMatch(src *block.Source) block.Block {
	p := readFree(src, "level", "captures", "komi", "guide", "done")
	if p == nil {
		return nil
	}
	p.readKomi(src)
	p.setup.CaptureGoal = src.Int("captures", 1, mostCaptures, 0)
	if goal := p.setup.CaptureGoal; goal > 0 && slices.Max(p.state.Captures[:]) >= goal && p.Past != nil {
		src.Log.Errorf(src.One("captures").Value.At, "one side has captured so many stones already").Suggest("ask for more captures, or start from an earlier `move`")
	}
	p.data.Level = src.Int("level", cpu.MinLevel, cpu.MaxLevel, cpu.MinLevel)
	p.data.Guide = src.Bool("guide", false)
	p.data.Done, p.showsTurn = p.addText(src.Text("done")), true
	return p
}
