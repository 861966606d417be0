// Package exercise plays the other side of a goal exercise: it judges the
// learner's move, answers it, and says in codes why a wrong one fails.
package exercise

import (
	"cmp"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// Outcome is the code of what a learner's move leads to.
type Outcome string

// The outcomes.
const (
	Solved   Outcome = "solved"
	Continue Outcome = "continue"
	Failed   Outcome = "failed"
	Unproved Outcome = "unproved"
)

// Reason is the code of how the fight ends. A solve.Status is one too.
type Reason string

// The reasons, all about the target.
const (
	Captured  Reason = "captured"
	Trapped   Reason = "trapped" // it will be captured, though the line stops short of that
	Safe      Reason = "safe"
	TooSlow   Reason = "too-slow"
	Connected Reason = "connected"
	Apart     Reason = "apart"
)

const (
	longestChase      = 90 // actions shown when a group is chased down: a ladder across the board
	longestRefutation = 5
	// sideNodes bounds what is read only to explain better.
	sideNodes = 10_000
)

// Turn is the answer to a learner's move.
type Turn struct {
	Outcome Outcome
	// Line is what is played next: the best defence, or the refutation.
	Line   []rules.Action
	Reason Reason
}

// Exercise is a goal being played for.
type Exercise struct {
	*solve.Solver
	start     *rules.State
	unhurried *solve.Solver // the same goal without its limit on moves
}

// New returns the exercise of reaching a goal from a state.
func New(start *rules.State, goal solve.Goal) *Exercise {
	return &Exercise{Solver: solve.New(start, goal), start: start}
}

// Answer judges the state after a move of the learner's.
func (e *Exercise) Answer(state *rules.State) Turn {
	switch e.Judge(state) {
	case solve.Unproved:
		return Turn{Outcome: Unproved}
	case solve.Loses:
		return e.refute(state)
	}
	if reply := e.defend(state); reply != nil {
		return Turn{Continue, []rules.Action{reply.Last}, e.reason(reply, true)}
	}
	return Turn{Outcome: Solved, Reason: e.reason(state, true)}
}

// testedMoves is how many moves the learner must find, if the opponent has threats enough.
func (e *Exercise) testedMoves() int {
	switch goal := e.Goal; {
	case goal.Within > 0:
		return goal.Within
	case goal.Kind == solve.Save, goal.Kind == solve.Cut, goal.Result != solve.Outright:
		return 1
	}
	return 3
}

// defend returns the state after the best defence, or nil if the exercise is solved.
func (e *Exercise) defend(state *rules.State) *rules.State {
	switch {
	case e.Over(state):
		return nil
	case e.Goal.Kind == solve.Capture:
		return cmp.Or(e.Best(state), e.Successors(state)[0])
	case e.MovesMade(state) >= e.testedMoves():
		return nil
	}
	reply := e.Threat(state)
	if reply == nil {
		return nil
	}
	// The only answer may be to retake a ko, which needs a threat that this board does not have.
	if answer := e.Best(reply); answer == nil || e.Judge(answer) != solve.Wins {
		return nil
	}
	return reply
}

func (e *Exercise) refute(state *rules.State) Turn {
	solver, limit := e.Solver, longestRefutation
	if e.Goal.Kind == solve.Save {
		limit = longestChase
	}
	if goal := e.Goal; goal.Within > 0 && (goal.Kind == solve.Capture || goal.Kind == solve.Connect) {
		goal.Within = 0
		if e.unhurried == nil {
			e.unhurried = solve.New(e.start, goal)
		}
		e.unhurried.Allow(sideNodes)
		if e.unhurried.Judge(state) == solve.Loses {
			solver = e.unhurried
		} else {
			return Turn{Failed, actions(e.Line(state, 1)), TooSlow}
		}
	}
	line := solver.Line(state, limit)
	if len(line) > 0 {
		state = line[len(line)-1]
	}
	return Turn{Failed, actions(line), e.reason(state, false)}
}

func (e *Exercise) reason(state *rules.State, won bool) Reason {
	goal := e.Goal
	gone := func(p board.Point) bool { return state.Position.At(p) != e.start.Position.At(p) }
	holds := won == goal.Kind.Friendly() // the target's owner has his way
	switch {
	case gone(goal.Target), goal.Kind.Paired() && gone(goal.Other):
		return Captured
	case goal.Kind.Paired() && holds:
		return Connected
	case goal.Kind.Paired():
		return Apart
	case goal.Kind.Enclosed():
		if status := e.Status(state); status != solve.Outright {
			return Reason(status)
		}
	}
	if holds {
		return Safe
	}
	return Trapped
}

// Solution returns the actions of both sides when the learner plays best from a state.
func (e *Exercise) Solution(state *rules.State) []rules.Action {
	var line []*rules.State
	for len(line) < longestChase {
		state = e.Best(state)
		if state == nil || e.Judge(state) != solve.Wins {
			break
		}
		line = append(line, state)
		state = e.defend(state)
		if state == nil {
			break
		}
		line = append(line, state)
	}
	return actions(line)
}

func actions(line []*rules.State) []rules.Action {
	list := make([]rules.Action, len(line))
	for i, state := range line {
		list[i] = state.Last
	}
	return list
}
