package study

import (
	"slices"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
)

// Unplayable refuses a change to a position that cannot be reached, since a move on the way to it is illegal.
const Unplayable rules.Reason = "unplayable"

// Play makes a move, or follows the variation that already has it.
func (s *Study) Play(action rules.Action) rules.Reason {
	state, fault := s.State()
	if fault != nil {
		return Unplayable
	}
	if _, reason := state.Play(action); reason != rules.Allowed {
		return reason
	}
	s.Node = s.Node.Play(state.ToPlay, action)
	return rules.Allowed
}

// openSetUp moves to a node in which stones can be set up. SGF keeps them out of the nodes of moves.
func (s *Study) openSetUp() {
	if s.Node.HasMove() {
		s.Node = s.Node.Add(&tree.Node{})
		notation.MoveStart(s.Node.Parent, s.Node)
	}
}

// SetStone sets up a stone, or takes it away if it is there already. Empty clears the point.
func (s *Study) SetStone(p board.Point, color board.Color) rules.Reason {
	state, fault := s.State()
	if fault != nil {
		return Unplayable
	}
	if state.Position.At(p) == color {
		color = board.Empty
	}
	if state.Position.At(p) == color {
		return rules.Allowed
	}
	s.openSetUp()
	stones := &s.Node.Stones
	for c := range stones {
		stones[c] = slices.DeleteFunc(stones[c], func(q board.Point) bool { return q == p })
	}
	if inherited, _ := s.State(); inherited.Position.At(p) != color {
		stones[color] = append(stones[color], p)
	}
	return rules.Allowed
}

// Flip turns the tiles around a center by hand, outside the turns.
func (s *Study) Flip(center board.Point) rules.Reason {
	state, fault := s.State()
	if fault != nil {
		return Unplayable
	}
	if _, reason := state.Edit(rules.Edit{Flips: []board.Point{center}}); reason != rules.Allowed {
		return reason
	}
	s.openSetUp()
	flips := s.Node.Flips
	if last := len(flips) - 1; last >= 0 && flips[last] == center {
		s.Node.Flips = flips[:last]
		return rules.Allowed
	}
	s.Node.Flips = append(s.Node.Flips, center)
	if _, fault := s.State(); fault != nil {
		// A node flips before it clears points, so this flip has to wait for the next.
		s.Node.Flips = flips
		s.Node = s.Node.Add(&tree.Node{Flips: []board.Point{center}})
	}
	return rules.Allowed
}

// Erase takes the marks off a point, or else its stone.
func (s *Study) Erase(p board.Point) rules.Reason {
	if s.unmark(func(m tree.Mark) bool { return m.Point == p || m.Kind.Joins() && m.To == p }) {
		return rules.Allowed
	}
	return s.SetStone(p, board.Empty)
}

// unmark removes the chosen marks, and reports whether there were any.
func (s *Study) unmark(chosen func(tree.Mark) bool) bool {
	before := len(s.Node.Marks)
	s.Node.Marks = slices.DeleteFunc(s.Node.Marks, chosen)
	return len(s.Node.Marks) < before
}

// Mark draws a mark in place of the one on its point, or takes it away if one of its kind is there already.
func (s *Study) Mark(mark tree.Mark) {
	if s.unmark(func(m tree.Mark) bool { return m.Kind == mark.Kind && m.Point == mark.Point && m.To == mark.To }) {
		return
	}
	if !mark.Kind.Joins() {
		s.unmark(func(m tree.Mark) bool { return m.Point == mark.Point && !m.Kind.Joins() })
	}
	s.Node.Marks = append(s.Node.Marks, mark)
}

// NextLetter returns the first of a, b, … z, aa, ab … that is not on the board.
func (s *Study) NextLetter() string {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	return s.unusedLabel(func(n int) string {
		last := string(letters[n%len(letters)])
		if n < len(letters) {
			return last
		}
		return string(letters[(n/len(letters)-1)%len(letters)]) + last
	})
}

// NextNumber returns the first of 1, 2, 3 … that is not on the board.
func (s *Study) NextNumber() string {
	return s.unusedLabel(func(n int) string { return strconv.Itoa(n + 1) })
}

func (s *Study) unusedLabel(nth func(int) string) string {
	marks := s.Node.Marks
	for n := range marks {
		label := nth(n)
		if !slices.ContainsFunc(marks, func(m tree.Mark) bool { return m.Text == label }) {
			return label
		}
	}
	return nth(len(marks))
}

// Remove deletes the node on show with all that follows it. At the root it deletes all the moves.
func (s *Study) Remove() {
	node := s.Node
	if node == s.Root {
		node.Children = nil
		return
	}
	s.Node = node.Parent
	node.Remove()
}

// Promote makes the line on show the main line.
func (s *Study) Promote() {
	for node := s.Node; node.Parent != nil; node = node.Parent {
		siblings := node.Parent.Children
		at := slices.Index(siblings, node)
		copy(siblings[1:at+1], siblings[:at])
		siblings[0] = node
	}
}
