package puzzle

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

const (
	shapeBoard = 13
	// shapeTries is how many shapes are drawn for one whose life hangs on a move, and shapeEdits how often that is then changed.
	shapeTries, shapeEdits = 12, 60
)

// Compose returns puzzles of life and death that start as a book's shapes do, and not from a game:
// a group on the edge, inside a solid wall. The same seed gives the same puzzles.
func (m *Miner) Compose(seed uint64) []*Puzzle {
	s := m.newSearch(seed)
	for range shapeTries {
		start, target := s.walledGroup()
		if start == nil || m.stopped() {
			continue
		}
		draft := s.draftEdited(start, solve.Goal{Kind: solve.Live, Target: target, Other: target})
		if draft != nil {
			s.harden(draft, shapeEdits)
			break
		}
	}
	return s.found
}

// skyline returns the heights of a group's columns, from the corner on. It has 0 where the group is not.
func (s *search) skyline() []int {
	heights := make([]int, shapeBoard)
	first, width := 0, 3+s.random.IntN(4)
	height := 2 + s.random.IntN(3)
	if s.random.IntN(3) == 0 { // on the side
		first, width, height = 3, 5+s.random.IntN(3), 2
	}
	for x := first; x < first+width; x++ {
		heights[x] = height
		if s.random.IntN(3) > 0 {
			continue
		}
		// A group rises once, if at all, and then falls.
		if x < first+width/2 && height == 2 {
			height++
		} else if height > 2 {
			height--
		}
	}
	return heights
}

// walledGroup draws a white group under a black wall, with either side to play. It returns nil if that looks wrong.
func (s *search) walledGroup() (start *rules.State, target board.Point) {
	empty, _ := gogame.Game{}.Start(rules.Setup{Width: shapeBoard})
	pos, heights := empty.Position.Clone(), s.skyline()
	isInside := func(x, line int) bool { return x < shapeBoard && line <= heights[max(x, 0)] }
	var space, group []board.Point
	for p, site := range pos.Layout.Sites {
		x, line, point := site.Column, shapeBoard-site.Row, board.Point(p)
		isCovered := isInside(x-1, line) && isInside(x+1, line) && isInside(x, line+1)
		besideGroup := isInside(x-1, line-1) || isInside(x+1, line-1) || isInside(x, line-1)
		switch {
		case isInside(x, line) && (isCovered || line == 1):
			space = append(space, point)
		case isInside(x, line):
			pos.Set(point, board.White)
			group = append(group, point)
		case besideGroup && line > 1:
			pos.Set(point, board.Black)
		}
	}
	s.loosen(&pos, group, space)
	stones := pos.Points(board.White)
	if len(stones) == 0 || !isPlausible(&pos, &empty.Position) {
		return nil, board.NoPoint
	}
	return alone(empty, pos, board.Black+board.Color(s.random.IntN(2))), largestChain(&pos, stones)
}

// loosen leaves gaps in a group, and puts a few stones into its space.
func (s *search) loosen(pos *board.Position, group, space []board.Point) {
	for range s.random.IntN(3) {
		pos.Set(group[s.random.IntN(len(group))], board.Empty)
	}
	for range s.random.IntN(3) {
		pos.Set(space[s.random.IntN(len(space))], board.White)
	}
	// Stones that are thrown in side by side make the big eyes, and the sekis.
	invader := space[s.random.IntN(len(space))]
	for range s.random.IntN(5) {
		pos.Set(invader, board.Black)
		next := pos.Layout.Links(invader)
		if point := next[s.random.IntN(len(next))]; pos.At(point) == board.Empty {
			invader = point
		}
	}
}
