package lesson

import (
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// adviceNodes bounds each search that only improves a message.
const adviceNodes = 100_000

// claim is a line that the author calls right or wrong.
type claim struct {
	Moves []string
	Right bool
}

// finding is all that the solver has to say of an exercise. It is what the cache keeps.
type finding struct {
	Proved    bool
	Open      bool // the region is too large to search
	Solutions []string
	// Line is the best play, or if there is no solution the likeliest try and its refutation.
	Line     []string
	Slips    []slip
	Lesser   solve.Status // what can be had when the goal cannot
	Outright bool         // more can be had than the goal asks for
}

// slip is the move at which a claim is false.
type slip struct {
	Line, Move int
	Refutation []string
	Better     []string
}

func prove(start *rules.State, goal solve.Goal, claims []claim) (found finding) {
	e, l := exercise.New(start, goal), start.Layout()
	found.Open = len(e.Region()) > solve.MaxRegion
	if found.Open {
		return found
	}
	solutions, proved := e.Solutions()
	found.Proved, found.Solutions = proved, actionNames(l, solutions)
	for i, c := range claims {
		e.Allow(max(e.Nodes(), adviceNodes))
		if s := check(e, start, c); s != nil {
			s.Line = i
			found.Slips = append(found.Slips, *s)
		}
	}
	if !proved {
		return found
	}
	e.Allow(adviceNodes)
	switch {
	case len(solutions) > 0:
		found.Line = rules.Names(l, e.Solution(start))
		found.Outright = goal.Result != solve.Outright && canDoBetter(e, start)
	default:
		if try := e.Best(start); try != nil {
			found.Line = rules.Names(l, append([]rules.Action{try.Last}, e.Answer(try).Line...))
		}
		found.Lesser = lesser(start, goal)
	}
	return found
}

// check returns the first move at which a line is proved to differ from the author's claim, or nil.
func check(e *exercise.Exercise, state *rules.State, c claim) *slip {
	l, last := state.Layout(), 0
	for i, name := range c.Moves {
		before := state
		action, _ := rules.ParseAction(l, name)
		state, _ = state.Play(action)
		if i%2 == 1 {
			continue
		}
		switch verdict := e.Judge(state); {
		case verdict == solve.Loses && c.Right:
			var better []rules.Action
			for _, next := range e.Successors(before) {
				if e.Judge(next) == solve.Wins {
					better = append(better, next.Last)
				}
			}
			return &slip{Move: i, Refutation: rules.Names(l, e.Answer(state).Line), Better: actionNames(l, better)}
		case verdict != solve.Wins && !c.Right, verdict == solve.Wins && c.Right && e.Over(state):
			return nil
		}
		last = i
	}
	if c.Right {
		return nil
	}
	return &slip{Move: last}
}

func canDoBetter(e *exercise.Exercise, start *rules.State) bool {
	if e.Goal.Kind == solve.Live && e.Goal.Result == solve.Seki {
		return e.Status(start) == solve.Alive
	}
	return reaches(start, e.Goal, solve.Outright)
}

func lesser(start *rules.State, goal solve.Goal) solve.Status {
	for _, result := range []solve.Status{solve.Ko, solve.Seki} {
		if goal.Kind.Enclosed() && result != goal.Result && reaches(start, goal, result) {
			return result
		}
	}
	return solve.Outright
}

func reaches(start *rules.State, goal solve.Goal, result solve.Status) bool {
	goal.Result = result
	solver := solve.New(start, goal)
	solver.Allow(adviceNodes)
	return solver.Judge(start) == solve.Wins
}
