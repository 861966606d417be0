package study

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// Captured is the status of a group in the open that can be chased down.
const Captured solve.Status = "captured"

// Fate is what becomes of a group if one side moves first.
type Fate struct {
	First  board.Color
	Status solve.Status
	// Moves are the first moves that get First all that it wants. There are none if it needs none, or cannot have it.
	Moves []rules.Action
}

// Fates returns what the solver can prove of the group on a point: if the attacker moves first, and if its owner does.
// It leaves out what is not proved.
func Fates(state *rules.State, p board.Point) (fates []Fate) {
	if len(Smothered(&state.Position)) > 0 {
		return nil
	}
	owner := state.Position.At(p)
	attack, defence := withTurn(state, owner.Opponent()), withTurn(state, owner)
	if fate, proved := fateOf(attack, solve.Goal{Kind: solve.Kill, Target: p, Other: p}); proved {
		fates = append(fates, fate)
	} else if fate, proved := fateOf(attack, solve.Goal{Kind: solve.Capture, Target: p, Other: p}); proved {
		return append(fates, fate)
	}
	if fate, proved := fateOf(defence, solve.Goal{Kind: solve.Live, Target: p, Other: p}); proved {
		fates = append(fates, fate)
	}
	return fates
}

func withTurn(state *rules.State, color board.Color) *rules.State {
	if state.ToPlay == color && state.Passes == 0 {
		return state
	}
	return rules.NewState(state.Game, *state.Setup, state.Position, color)
}

func fateOf(start *rules.State, goal solve.Goal) (fate Fate, proved bool) {
	solver := solve.New(start, goal)
	if goal.Kind.Enclosed() && !solver.ShutIn() {
		return fate, false
	}
	moves, proved := solver.Solutions()
	if !proved {
		return fate, false
	}
	fate = Fate{First: start.ToPlay, Moves: moves}
	for _, move := range moves {
		if move.Kind == rules.Pass {
			fate.Moves = nil
		}
	}
	if !goal.Kind.Enclosed() {
		fate.Status = Captured
		return fate, len(moves) > 0 && solver.Goal.Result == solve.Outright
	}
	solver.Allow(solve.DefaultNodes)
	fate.Status = solver.Status(start)
	return fate, fate.Status != solve.Outright
}
