package viewer

import (
	"bytes"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
)

// writeStudyLink offers the steps that the page shows, and nothing else of their file. Its script moves the link's
// place along with the reader, so each step is one node. A game with questions has none, since the tree would answer them.
func (v *viewer) writeStudyLink(w *bytes.Buffer, page block.Page) {
	if page.StudyURL() == "" || len(v.questions) > 0 {
		return
	}
	first := v.steps[0].state
	game := (&diagram.Diagram{Start: first, Flips: v.still.Flips, Scene: v.steps[0].scene}).Tree()
	if start, fault := game.StateAt(game.Root); fault != nil || !start.Position.Equal(&first.Position) {
		return // the flips that led to its tiling are not known
	}
	for color, property := range [3]string{board.Black: "PB", board.White: "PW"} {
		if name := v.players[color]; name != "" {
			game.Root.Set(property, name)
		}
	}
	nodes := []*tree.Node{game.Root}
	for _, s := range v.steps[1:] {
		nodes = append(nodes, nodes[s.parent].Add(nodeOf(s, v.steps[s.parent].state)))
	}
	for i, s := range v.steps {
		if s.comment.Source != "" {
			nodes[i].Comment = page.Plain(s.comment)
		}
	}
	diagram.WriteStudyLink(w, page, game, v.opening)
}

func nodeOf(s step, before *rules.State) *tree.Node {
	node := &tree.Node{Marks: tree.MarksOf(s.scene)}
	if s.moved {
		node.Mover, node.Action = s.state.Mover, s.state.Last
		before, _ = before.Edit(rules.Edit{ToPlay: node.Mover})
		if after, _ := before.Play(node.Action); after != nil && after.Position.Equal(&s.state.Position) {
			return node
		}
		node.Mover = board.Empty // it came with a set-up, so only its outcome is kept
	}
	for i := range before.Layout().Len() {
		p := board.Point(i)
		if color := s.state.Position.At(p); color != before.Position.At(p) {
			node.Stones[color] = append(node.Stones[color], p)
		}
	}
	node.Turn = s.state.ToPlay
	return node
}
