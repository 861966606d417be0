package lesson_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

var sweepAll = flag.Bool("sweep", false, "try every move of every exercise, and not a sample")

// sweep counts the sentences that were checked, and those that the wider search could not settle.
type sweep struct {
	*testing.T
	checked, undecided int
}

// TestEveryReasonIsTrueOfTheBoard plays moves in the course's exercises, and checks each
// reason code on the board where it is shown: by counting, or by a fresh and wider search.
func TestEveryReasonIsTrueOfTheBoard(t *testing.T) {
	t.Parallel()
	s, random := &sweep{T: t}, rand.New(rand.NewPCG(1, 1))
	for _, goal := range courseGoals(t, "go", "go/club", "crystal") {
		if !*sweepAll && random.IntN(3) > 0 {
			continue
		}
		e, state := exercise.New(goal.start, goal.Goal), goal.start
		// The first move, and the second after the best first.
		for range 2 {
			for _, after := range movesToTry(e, state, random) {
				e.Allow(50_000)
				s.check(goal, e.Answer(after), after)
			}
			line := e.Solution(state)
			if len(line) < 3 {
				break
			}
			state = playOut(state, line[:2])
		}
	}
	t.Logf("%d reasons checked, %d of them beyond the wider search", s.checked, s.undecided)
	if s.checked < 30 {
		t.Error("too few reasons were checked")
	}
}

// movesToTry returns the moves of the fight and one far from it, or a sample of those.
func movesToTry(e *exercise.Exercise, state *rules.State, random *rand.Rand) []*rules.State {
	near := e.Successors(state)
	near = near[:len(near)-1]
	legal, _ := state.Options()
	far, _ := state.Play(legal[random.IntN(len(legal)-1)])
	if !*sweepAll && len(near) > 0 {
		near = []*rules.State{near[random.IntN(len(near))]}
	}
	return append(near, far)
}

func playOut(state *rules.State, line []rules.Action) *rules.State {
	for _, action := range line {
		if action == rules.PassAction {
			state = solve.Pass(state)
		} else {
			state, _ = state.Play(action)
		}
	}
	return state
}

func (s *sweep) check(goal courseGoal, turn exercise.Turn, after *rules.State) {
	// A learner who may go on is told no reason but this one.
	if turn.Reason == "" || turn.Outcome == exercise.Continue && turn.Reason != exercise.Needless {
		return
	}
	s.checked++
	switch s.verdict(goal, turn, after) {
	case solve.Unproved:
		s.undecided++
	case solve.Loses:
		l := after.Layout()
		s.Errorf("%s: %q is false after %s and %v", goal.name, turn.Reason, after.Last.Name(l), rules.Names(l, turn.Line))
	}
}

// verdict is Wins if a reason is true, and Loses if it is false.
func (s *sweep) verdict(goal courseGoal, turn exercise.Turn, after *rules.State) solve.Verdict {
	shown, owner := playOut(after, turn.Line), goal.start.Position.At(goal.Target)
	stands := func(p board.Point) bool { return shown.Position.At(p) == owner }
	status := func(want ...solve.Status) solve.Verdict {
		got := widerSolver(goal, solve.Live).Status(shown)
		if got == solve.Outright {
			return solve.Unproved
		}
		return fact(slices.Contains(want, got))
	}
	switch turn.Reason {
	case exercise.Captured:
		return fact(!stands(goal.Target) || !stands(goal.Other))
	case exercise.LibertyLeft:
		return fact(len(turn.Points) > 0 && slices.Equal(turn.Points, after.Position.Liberties(goal.Target)))
	case exercise.NotAtari:
		return fact(len(after.Position.Liberties(goal.Target)) > 1)
	case exercise.OutOfChase:
		return fact(stands(goal.Target) && len(shown.Position.Liberties(goal.Target)) > 2)
	case exercise.TooSlow:
		return fact(solve.New(goal.start, goal.Goal).Judge(after) == solve.Loses)
	case exercise.Needless:
		return solve.New(goal.start, goal.Goal).Judge(solve.Pass(after.Prev))
	case exercise.Safe:
		// It claims only that the computer finds no capture, and so is false if the usual search finds one.
		hunt, _ := goal.start.Edit(rules.Edit{ToPlay: owner.Opponent()})
		solver := solve.New(hunt, solve.Goal{Kind: solve.Capture, Target: goal.Target, Other: goal.Target})
		solver.Allow(5000)
		return fact(stands(goal.Target) && solver.Judge(shown) != solve.Wins)
	case exercise.Trapped:
		return widerSolver(goal, solve.Capture).Judge(shown)
	case exercise.Connected:
		return widerSolver(goal, solve.Connect).Judge(shown)
	case exercise.Apart:
		return widerSolver(goal, solve.Cut).Judge(shown)
	case exercise.OnlyKo:
		if goal.Kind.Enclosed() {
			shown = after
			return status(solve.Ko)
		}
		solver := widerSolver(goal, goal.Kind)
		return fact(solver.Judge(after) != solve.Wins && (solver.WinsByKo(after) || solver.Nodes() == 0))
	case exercise.Lives:
		return status(solve.Alive)
	}
	return status(solve.Status(turn.Reason))
}

func fact(holds bool) solve.Verdict {
	if holds {
		return solve.Wins
	}
	return solve.Loses
}

// widerSolver returns one with none of the exercise's limits, which starts a scope beyond the one in which reasons are checked.
func widerSolver(goal courseGoal, kind solve.Kind) *solve.Solver {
	player := goal.start.Position.At(goal.Target)
	if !kind.Friendly() {
		player = player.Opponent()
	}
	start, _ := goal.start.Edit(rules.Edit{ToPlay: player})
	solver := solve.New(start, solve.Goal{Kind: kind, Target: goal.Target, Other: goal.Other, Scope: 4})
	solver.Allow(10_000)
	if *sweepAll {
		solver.Allow(60_000)
	}
	return solver
}
