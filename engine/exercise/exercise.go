// Package exercise plays the other side of a goal exercise: it judges the
// learner's move, answers it, and says in codes why a wrong one fails.
//
// Package solve says only who wins. This one makes a lesson of that, at two times:
//   - When a site is built, prove.go finds an exercise's solutions and tests the author's lines, guess.go
//     finds a goal that the author has left unsaid, and fate.go answers "what happens to this group?".
//   - When a learner moves, this file chooses the reply or the refutation, and reason.go what is
//     said of it. A reason is read again without the exercise's limits, and left out if it does not stand.
//
// goal.go and look.go carry the goal and the author's drawing from the one time to the other, as JSON.
package exercise

import (
	"cmp"
	"slices"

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
	// Points are the liberties that LibertyLeft speaks of.
	Points []board.Point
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

// aside returns a solver for another goal from the same start.
func (e *Exercise) aside(goal solve.Goal, nodes int) *solve.Solver {
	solver := solve.New(e.start, goal)
	solver.Watch = e.Watch
	solver.Allow(nodes)
	return solver
}

// Judge is the solver's, except that where a ladder is the task, a move that is not atari loses.
func (e *Exercise) Judge(state *rules.State) solve.Verdict {
	if e.Goal.ByAtari && state.ToPlay != e.Player && e.leavesLadder(state) {
		return solve.Loses
	}
	return e.Solver.Judge(state)
}

// Answer judges the state after a move of the learner's.
func (e *Exercise) Answer(state *rules.State) Turn {
	switch e.Judge(state) {
	case solve.Unproved:
		return Turn{Outcome: Unproved}
	case solve.Loses:
		return e.refute(state)
	}
	reply := e.defend(state)
	if reply == nil {
		return Turn{Outcome: Solved, Reason: e.reason(state, true)}
	}
	turn := Turn{Outcome: Continue, Line: []rules.Action{reply.Last}}
	if state.Prev != nil && e.isNeedless(state) {
		turn.Reason = Needless
	} else {
		turn.Reason = e.reason(reply, true)
	}
	return turn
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
	goal, solver := e.Goal, e.Solver
	const ladderLiberties = 3
	if (goal.ByAtari || goal.Liberties == ladderLiberties) && e.leavesLadder(state) {
		return Turn{Outcome: Failed, Line: e.extension(state), Reason: NotAtari}
	}
	if goal.Kind == solve.Capture && goal.Within > 0 && e.MovesMade(state) >= goal.Within {
		return Turn{Failed, e.extension(state), LibertyLeft, state.Position.Liberties(goal.Target)}
	}
	if goal.Within > 0 && (goal.Kind == solve.Capture || goal.Kind == solve.Connect) {
		if e.unhurried == nil {
			goal.Within, goal.Scope = 0, 0
			e.unhurried = e.aside(goal, sideNodes)
		}
		e.unhurried.Allow(sideNodes)
		if e.unhurried.Judge(state) != solve.Loses {
			return Turn{Outcome: Failed, Line: actions(e.Line(state, 1)), Reason: TooSlow}
		}
		solver = e.unhurried
	}
	limit := longestRefutation
	if goal.Kind == solve.Save {
		limit = longestChase
	}
	line := solver.Line(state, limit)
	if e.onlyKo(state) {
		return Turn{Outcome: Failed, Line: actions(line), Reason: OnlyKo}
	}
	if len(line) > 0 {
		state = line[len(line)-1]
	}
	return Turn{Outcome: Failed, Line: actions(line), Reason: e.reason(state, false)}
}

// extension returns the opponent's move that leaves the target the most liberties, if it has more than one.
func (e *Exercise) extension(state *rules.State) []rules.Action {
	var best []rules.Action
	most := 1
	own := state.Position.Liberties(e.Goal.Target)
	for _, next := range e.Successors(state) {
		liberties := len(next.Position.Liberties(e.Goal.Target))
		usesLiberty := next.Last.Kind == rules.Place && slices.Contains(own, next.Last.Point)
		if liberties > most && (usesLiberty || liberties > len(own)) {
			best, most = []rules.Action{next.Last}, liberties
		}
	}
	return best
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
