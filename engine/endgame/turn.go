package endgame

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Outcome is the code of what a learner's move has done.
type Outcome string

// The outcomes.
const (
	// Continues means that the move still wins, and there is more to find.
	Continues Outcome = "continue"
	// Solved means that the move wins, and the rest of the game needs no thought.
	Solved Outcome = "solved"
	// Failed means that the learner can no longer win.
	Failed Outcome = "failed"
	// Sealed means that the move is inside a territory that the solver has set aside.
	Sealed Outcome = "sealed"
	// Unproved means that the search was cut short.
	Unproved Outcome = "unproved"
)

// Turn is the answer to a learner's move.
type Turn struct {
	Outcome Outcome
	// Loss is how many points worse the move is than the best.
	Loss float64
	// Margin is the learner's, if both sides now play their best.
	Margin float64
	// Line is the opponent's reply. If the exercise is solved or failed, it goes on to the two passes.
	Line []rules.Action
	// Counted says that the ordinary count after Line, with Dead taken off, gives Margin.
	Counted bool
	Dead    []board.Point
}

// Answer judges the action that led to a state, for a learner who must win.
func (s *Solver) Answer(state *rules.State) Turn {
	if state.Last.Kind == rules.Place && !slices.Contains(s.points, state.Last.Point) {
		return Turn{Outcome: Sealed}
	}
	turn, proved := s.judge(state)
	// A search that ran dry may have passed over the reply that it would otherwise choose.
	if !proved || s.nodes <= 0 {
		return Turn{Outcome: Unproved}
	}
	return turn
}

func (s *Solver) judge(state *rules.State) (turn Turn, proved bool) {
	learner := state.Mover
	best, provedBefore := s.Margin(state.Prev, learner)
	margin, provedAfter := s.Margin(state, learner)
	if !provedBefore || !provedAfter {
		return turn, false
	}
	turn = Turn{Outcome: Solved, Loss: best - margin, Margin: margin}
	if margin <= 0 {
		turn.Outcome = Failed
	} else if state.Passes < 2 {
		reply := s.Best(state)
		if reply == nil {
			return turn, false
		}
		if !s.Quiet(reply) {
			turn.Outcome, turn.Line = Continues, []rules.Action{reply.Last}
			return turn, true
		}
	}
	ending := s.Finish(state)
	if ending == nil {
		return turn, false
	}
	turn.Line, turn.Dead = ending.Line, ending.Count.Dead
	turn.Counted = ending.Count.Lead()*float64(sign(learner)) == margin
	return turn, true
}
