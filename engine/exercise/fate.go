package exercise

import (
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// Unsettled is the status of a group whose fate depends on who plays first.
const Unsettled = "unsettled"

// Fate is how a group stands, whoever is to play.
type Fate struct {
	// Status is a solve.Status or Unsettled, or empty if it is not proved.
	Status string
	Reason Reason
	// Vital is the owner's best move if it is unsettled.
	Vital rules.Action
}

// FindFate solves the life and death of a goal's group with each side moving first. watch, which may be nil, is the solver's.
func FindFate(state *rules.State, goal solve.Goal, watch func(visited int) bool) Fate {
	owner := state.Position.At(goal.Target)
	defending, _ := state.Edit(rules.Edit{ToPlay: owner})
	attacking, _ := state.Edit(rules.Edit{ToPlay: owner.Opponent()})
	goal.Kind = solve.Live
	e := New(defending, goal)
	e.Watch = watch
	if !e.ShutIn() {
		e.Allow(2 * adviceNodes) // with the open board before it, its fight is short or endless
	}
	best, worst := e.Status(defending), e.Status(attacking)
	switch {
	case best == solve.Outright || worst == solve.Outright:
		return Fate{}
	case best == worst:
		return Fate{string(best), e.status(attacking), rules.PassAction}
	}
	for _, next := range e.Successors(defending) {
		if e.Status(next) == best {
			return Fate{Unsettled, Unsettled, next.Last}
		}
	}
	return Fate{}
}
