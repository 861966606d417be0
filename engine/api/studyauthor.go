package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/internal/study"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// openBlock makes a study of a block of Markdown or a diagram.
func (c *call) openBlock(text string) {
	block, fault := notation.ReadDocument(text)
	if fault == nil {
		c.writeOpened(&study.Study{Tree: block.Tree, Node: block.Start})
		c.out.Bool("isBlock", true)
		return
	}
	line, column := wire.Locate(text, fault.Offset)
	c.out.Object("blockFault")
	c.out.String("code", string(fault.Code))
	c.out.Strings("details", fault.Details)
	c.out.Int("line", line)
	c.out.Int("column", column)
	c.out.Close()
}

// studySuggest names a goal about the request's "point", or else for the position if it has a sound one.
func (c *call) studySuggest() {
	state := c.studyState()
	if state == nil {
		return
	}
	p := state.Layout().Find(c.request.Get("point").Text)
	if p != board.NoPoint && state.Position.At(p) == board.Empty {
		c.fail(string(record.BadField), "point")
		return
	}
	if goal, found := study.Suggest(state, p); found {
		c.out.String("goal", notation.NameGoal(state.Layout(), goal))
	}
}

// studyProve writes a study as a block, over the request's "block" if it has one, and proves its goal.
// It is not a job, and can take seconds.
func (c *call) studyProve() {
	s := c.study()
	if s == nil {
		return
	}
	draft := notation.Draft{Tree: s.Tree, Node: s.Node}
	draft.Source, _ = notation.ReadDocument(c.request.Get("block").Text)
	report, fault := c.engine.prover.Report(draft)
	if fault != nil {
		c.fault = fault
		return
	}
	w := &c.out
	start, _ := s.Start()
	l := start.Layout()
	w.String("block", report.Text)
	w.String("kind", draft.Kind())
	if report.Block != nil {
		w.String("id", report.Block.ID())
	}
	if report.Flaw != "" {
		w.Object("flaw")
		w.String("code", string(report.Flaw))
		w.Strings("points", l.Names(report.Points))
		w.Strings("line", rules.Names(l, report.Line))
		w.Close()
	}
	if report.Finding == nil {
		return
	}
	writeFinding(w, l, report.Finding)
	if report.Flaw == "" {
		writeTrial(w, report)
	}
	if line, ok := notation.MovesBetween(draft.Start(), s.Node, report.Start.ToPlay); ok && report.Finding.Finished() {
		writeVerdicts(w, report, study.After(report.Start, line))
	}
}

func writeFinding(w *wire.Writer, l *board.Layout, found *exercise.Finding) {
	w.Object("finding")
	w.Bool("proved", found.Proved)
	w.Strings("solutions", rules.Names(l, found.Solutions))
	w.String("result", string(found.Goal.Result))
	w.String("lesser", string(found.Lesser))
	w.Bool("outright", found.Outright)
	w.String("doubt", string(found.Doubt.Cause))
	w.Strings("gaps", l.Names(found.Doubt.Gaps))
	w.Close()
}

// writeVerdicts writes the learner's winning and failing moves in a state, or else the answer to the one just made.
func writeVerdicts(w *wire.Writer, report *study.Report, state *rules.State) {
	if state == nil {
		return
	}
	l := state.Layout()
	if state.ToPlay != report.Start.ToPlay {
		turn := report.Answer(state)
		w.Object("answer")
		w.String("outcome", string(turn.Outcome))
		w.Strings("line", rules.Names(l, turn.Line))
		w.Close()
		return
	}
	wins, failures := report.Tries(state)
	w.Object("tries")
	w.Strings("wins", rules.Names(l, wins))
	w.List("failures")
	for _, try := range failures {
		w.Strings("", rules.Names(l, append([]rules.Action{try.Move}, try.Line...)))
	}
	w.Close()
	w.Close()
}

// writeTrial writes what a lesson's panel needs to play the exercise: Trial in theme/scripts/study/ops.ts.
func writeTrial(w *wire.Writer, report *study.Report) {
	block, found, l := report.Block, report.Finding, report.Start.Layout()
	opening, _ := block.Tree.Record(block.Start)
	look := block.Start.Scene(report.Start)
	look.Crop, look.Coordinates = block.Crop(), true
	for p := range look.Notes {
		look.Notes[p].Class = ""
	}
	look.Tag("target", append(solve.New(report.Start, found.Goal).Group(), report.Start.Position.Group(found.Goal.Other)...)...)

	w.Object("trial")
	opening.Write(w, "record")
	w.String("turn", report.Start.ToPlay.String())
	w.String("prompt", block.Start.Comment)
	w.Strings("answer", rules.Names(l, found.Line))
	// These two write a value without a key.
	w.List("lookAndGoal")
	exercise.WriteLook(w, look)
	exercise.WriteGoal(w, l, found.Goal)
	w.Close()
	w.List("lines")
	for _, variation := range notation.Variations(block.Start, report.Start.ToPlay) {
		w.Object("")
		w.Strings("moves", rules.Names(l, variation.Actions))
		w.Bool("right", variation.IsRight)
		w.String("why", variation.End.Comment)
		w.Close()
	}
	w.Close()
	w.Close()
}
