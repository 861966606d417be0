package puzzle

import (
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/tree"
)

// SGF returns the puzzle as one line of a collection. docs/developers/puzzles.md has its properties.
func (p *Puzzle) SGF() string {
	pos, l := &p.Start.Position, p.Start.Layout()
	t := tree.New(p.Start.Game, *p.Start.Setup)
	root := t.Root
	root.Flips, root.Turn = p.Flips, p.Start.ToPlay
	root.Stones[board.Black], root.Stones[board.White] = pos.Points(board.Black), pos.Points(board.White)
	goal := string(p.Goal.Kind) + " " + l.Name(p.Goal.Target)
	if p.Goal.Kind.Paired() {
		goal += " " + l.Name(p.Goal.Other)
	}
	root.Set("GN", p.ID())
	root.Set("HG", goal)
	if p.Goal.Result != solve.Outright {
		root.Set("HR", string(p.Goal.Result))
	}
	if p.Goal.Within > 0 {
		root.Set("HW", strconv.Itoa(p.Goal.Within))
	}
	root.Set("HD", strconv.Itoa(p.Grade))
	root.Extra = append(root.Extra, tree.Property{Name: "HT", Values: p.Themes})
	for _, line := range p.Lines {
		node := root
		for _, after := range line {
			node = node.Play(after.Mover, after.Last)
		}
		root.Child(line[0].Mover, line[0].Last).Set("TE", "1")
	}
	if p.Tempting != rules.NoAction {
		root.Play(p.Start.ToPlay, p.Tempting).Set("BM", "1")
	}
	text, _ := sgf.WriteTree(t) // the position has been played on, so its set-up is sound
	return strings.ReplaceAll(text, "\n", "") + "\n"
}
