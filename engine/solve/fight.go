package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve/internal/general"
	"github.com/hoshi-go/hoshi/engine/solve/internal/local"
)

// fight is one question, put to one of the two searches. In each method, left is how many moves the seeker may still make.
type fight interface {
	solve(state *rules.State, left int) proof
	over(state *rules.State, left int) bool
	moves(state *rules.State) []rules.Action
}

// proof says who wins from a state.
type proof struct {
	winner board.Color // Empty if that is not known
	move   rules.Action
	height int // the length of the proof's longest line
	// zone, unless it is nil, holds the only points on which a move could change the result.
	zone []board.Point
}

type generalFight struct{ *general.Fight }

func (f generalFight) solve(state *rules.State, left int) (p proof) {
	p.winner, p.move, p.height = f.Solve(state, left)
	return p
}

func (f generalFight) over(state *rules.State, left int) bool  { return f.Over(state, left) }
func (f generalFight) moves(state *rules.State) []rules.Action { return f.Moves(state) }

// localFight hands over to beyond once a ladder has been played out of its part of the board.
type localFight struct {
	*local.Search
	beyond fight
}

func (f localFight) solve(state *rules.State, left int) proof {
	if !f.Holds(state) {
		return f.beyond.solve(state, left)
	}
	found := f.Solve(state)
	return proof{found.Winner, found.Move, found.Height, found.Zone}
}

func (f localFight) over(state *rules.State, left int) bool {
	if !f.Holds(state) {
		return f.beyond.over(state, left)
	}
	return f.Over(state)
}

func (f localFight) moves(state *rules.State) []rules.Action {
	if !f.Holds(state) {
		return f.beyond.moves(state)
	}
	return f.Moves(state)
}

// chaseFight gets a second opinion before it lets the target go. A long chase in which the target
// never has four liberties takes more quiet moves than a scope allows, but is quickly found.
type chaseFight struct {
	fight
	tireless fight
	solver   *Solver
}

func (f chaseFight) solve(state *rules.State, left int) proof {
	const secondOpinion = 1500
	s, found := f.solver, f.fight.solve(state, left)
	if found.winner != s.owner {
		return found
	}
	defer s.setAside(secondOpinion)()
	second := f.tireless.solve(state, left)
	if second.winner == s.owner.Opponent() {
		return second
	}
	found.zone = append(found.zone, second.zone...)
	return found
}

// localSearch returns the search behind a fight, if it is a local one.
func localSearch(f fight) *local.Search {
	switch f := f.(type) {
	case chaseFight:
		return localSearch(f.fight)
	case localFight:
		return f.Search
	}
	return nil
}
