// Package study is the study board's document: a move tree, a place in it, and what can be done there.
//
// The page keeps a study as SGF text and the number of a node, so that undo, autosave, links and
// files all hold the same thing. open.go makes that text, edit.go and goal.go change it, fate.go asks
// the solver about a group, and prover.go turns it into a proved block of Markdown.
package study

import (
	"slices"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/view"
)

// Study is a tree and the node on show.
type Study struct {
	*tree.Tree
	Node *tree.Node
}

// Read returns the study of an SGF text's first game, at its root.
func Read(text string) (*Study, *record.Fault) {
	root, _, fault := sgf.Parse(text)
	if fault != nil {
		return nil, fault
	}
	t, fault := sgf.ReadTree(root)
	if fault != nil {
		return nil, fault
	}
	return &Study{t, t.Root}, nil
}

// GoTo shows a node by its place in Nodes, or else the nearest that there is.
func (s *Study) GoTo(index int) {
	nodes := s.Nodes()
	s.Node = nodes[min(max(index, 0), len(nodes)-1)]
}

// Index returns the place in Nodes of the node on show.
func (s *Study) Index() int { return slices.Index(s.Nodes(), s.Node) }

// State returns the position on show. If a node on the way cannot be played,
// it returns the position before that node, and why.
func (s *Study) State() (*rules.State, *record.Fault) {
	state, fault := s.Start()
	if fault != nil {
		return nil, fault
	}
	for _, node := range s.Node.Path() {
		next, fault := s.Apply(node, state)
		if fault != nil {
			return state, fault
		}
		state = next
	}
	return state, nil
}

// NumberMoves labels the stones of the line on show, from where it last branched off or was set up.
// The author's own marks stay.
func (s *Study) NumberMoves(scene *view.Scene) {
	var moves []*tree.Node
	for node := s.Node; node != nil; node = node.Parent {
		if node.HasMove() {
			moves = append(moves, node)
		}
		if node.HasSetup() || node.Parent != nil && node.Parent.Next() != node {
			break
		}
	}
	for i, move := range moves {
		p := move.Action.Point
		isShown := move.Action.Kind == rules.Flip || p != board.NoPoint && scene.Position.At(p) == move.Mover
		if isShown && scene.Notes[p].Label == "" && scene.Notes[p].Mark == view.NoMark {
			scene.Notes[p].Label = strconv.Itoa(len(moves) - i)
		}
	}
}
