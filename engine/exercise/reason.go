package exercise

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// Reason is the code of how the fight ends. A solve.Status is one too. It is empty where nothing is known to be so.
type Reason string

// The reasons, all about the target.
const (
	Captured  Reason = "captured"
	Trapped   Reason = "trapped" // it will be captured, though the line stops short of that
	Safe      Reason = "safe"    // no capture is found, which in the open is all that can be said
	TooSlow   Reason = "too-slow"
	Connected Reason = "connected"
	Apart     Reason = "apart"
	// LibertyLeft says that the player's last move has left the target on the board.
	LibertyLeft Reason = "liberty-left"
	// NotAtari says that a ladder has been broken off.
	NotAtari Reason = "not-atari"
	// OutOfChase says that the target has the liberties that end this exercise, though it may yet be caught.
	OutOfChase Reason = "out-of-chase"
	// OnlyKo says that a move gets a ko where another does better.
	OnlyKo Reason = "only-ko"
	// Lives is solve.Alive for a group that may also live by getting out.
	Lives Reason = "lives"
	// Needless says that a move has kept the goal in reach only because any move would have.
	Needless Reason = "needless"
)

// reason says how the fight stands in a state that the player has been proved to win, or to lose.
func (e *Exercise) reason(state *rules.State, won bool) Reason {
	goal := e.Goal
	holds := won == goal.Kind.Friendly() // the target's owner has their way
	gone := func(p board.Point) bool { return state.Position.At(p) != e.start.Position.At(p) }
	switch {
	case !holds && (gone(goal.Target) || goal.Kind.Paired() && gone(goal.Other)):
		return Captured
	case goal.Kind.Enclosed():
		return e.status(state)
	case goal.Kind.Paired() && e.verdictWithoutLimits(state, won) != solve.Wins:
		return ""
	case goal.Kind.Paired() && holds:
		return Connected
	case goal.Kind.Paired():
		return Apart
	case !holds && (e.Goal.Result != solve.Ko || e.verdictWithoutLimits(state, won) == solve.Wins):
		return Trapped
	case !holds:
		return ""
	case e.verdictWithoutLimits(state, won) != solve.Loses:
		return Safe
	case e.Over(state) && len(state.Position.Liberties(goal.Target)) > 2:
		return OutOfChase
	}
	return ""
}

func (e *Exercise) status(state *rules.State) Reason {
	status := e.Status(state)
	if status == solve.Alive && e.HasWayOut() {
		return Lives
	}
	return Reason(status)
}

// verdictWithoutLimits says whether the winner of a state also wins with none of the
// goal's limits, and with the ko threats on the loser's side.
func (e *Exercise) verdictWithoutLimits(state *rules.State, won bool) solve.Verdict {
	goal, start := e.Goal, e.start
	goal.Within, goal.Liberties, goal.ByAtari, goal.Result, goal.Scope = 0, 0, false, solve.Outright, wideScope
	if !won {
		// A solver gives the threats to its player's opponent, so the winner must be the player.
		goal.Kind = opposites[goal.Kind]
		start, _ = start.Edit(rules.Edit{ToPlay: start.ToPlay.Opponent()})
	}
	solver := solve.New(start, goal)
	solver.Watch = e.Watch
	solver.Allow(sideNodes)
	return solver.Judge(state)
}

// wideScope is where a check of a reason starts: beyond the scopes that settle most goals.
const wideScope = 3

var opposites = map[solve.Kind]solve.Kind{
	solve.Capture: solve.Save, solve.Save: solve.Capture, solve.Connect: solve.Cut, solve.Cut: solve.Connect,
}

// onlyKo reports whether a state that is lost for the player would be won with the ko.
func (e *Exercise) onlyKo(state *rules.State) bool {
	switch {
	case e.Goal.Result != solve.Outright:
		return false
	case e.Goal.Kind.Enclosed():
		return e.Status(state) == solve.Ko
	}
	return e.WinsByKo(state)
}

// leavesLadder reports whether the player of a ladder has made a move that is not atari.
func (e *Exercise) leavesLadder(state *rules.State) bool {
	target := e.Goal.Target
	stands := state.Position.At(target) == e.start.Position.At(target)
	return e.Goal.Kind == solve.Capture && stands && len(state.Position.Liberties(target)) > 1
}

// isNeedless reports whether the player's last move was far from the fight, which a pass would have won as well.
func (e *Exercise) isNeedless(state *rules.State) bool {
	for _, next := range e.Successors(state.Prev) {
		if next.Last == state.Last {
			return state.Last == rules.PassAction && state.Prev.Ko == board.NoPoint
		}
	}
	return e.Judge(solve.Pass(state.Prev)) == solve.Wins
}
