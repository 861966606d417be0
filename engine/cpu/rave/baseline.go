package rave

import (
	"math"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// PlainUCT is the textbook search that this one is measured against: UCB1 on
// wins, with playouts that are random but for filling no eye. It has the same
// fast board, and searches for as long as more returns true.
func PlainUCT(state *rules.State, seed uint64, more func() bool) rules.Action {
	s := New(state, seed)
	s.choose = highestBound
	for more() {
		for range 64 {
			s.plainVisit()
		}
	}
	// When all is lost every move ties, and it would flip for ever.
	const hopeless = 0.01
	best := s.root.mostVisited()
	if best == nil || state.Passes > 0 && best.reward < hopeless*float32(best.visits) {
		return rules.PassAction
	}
	return actionOf(best.move)
}

func highestBound(n *node) (best *node) {
	const exploration = 0.5
	highest, spread := -1.0, math.Log(float64(n.visits+1))
	children := *n.children
	for i := range children {
		child := &children[i]
		if child.visits == 0 {
			return child
		}
		visits := float64(child.visits)
		if bound := float64(child.reward)/visits + exploration*math.Sqrt(spread/visits); bound > highest {
			best, highest = child, bound
		}
	}
	return best
}

func (s *Search) plainVisit() {
	s.descend(nil)
	g := s.board
	for turns := 3 * len(g.sites); turns > 0 && !s.over(); turns-- {
		g.play(s.randomMove())
	}
	reward := (1 + max(-1, min(1, 2*s.count()))) / 2
	if s.start.toPlay == board.Black {
		reward = 1 - reward
	}
	for _, n := range s.path {
		n.visits++
		n.reward += reward
		reward = 1 - reward
	}
}

func (s *Search) randomMove() move {
	g := s.board
	for i, first := 0, s.dice.Below(2*g.empties); i < 2*g.empties; i++ {
		draw := (first + i) % (2 * g.empties)
		switch p := g.empty[draw/2]; {
		case g.isEye(p, g.toPlay):
		case draw%2 == 0 && g.canFlip(p):
			return flipBase + p
		case draw%2 == 1 && g.canPlace(p):
			return p
		}
	}
	return pass
}
