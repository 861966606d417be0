// Package puzzle finds puzzles in games.
//
// A guide to reading it:
//
//   - find.go looks through a game for moments at which one move decides a goal.
//   - play.go plays games to look through, and vary.go tries what might have been played in them.
//   - edit.go changes a stone or two, as a composer does, to make a puzzle harder. shapes.go
//     draws walled-in groups for it to start from.
//   - trim.go takes away the stones that do not bear on it, and polish.go those that only clutter it.
//   - This file proves what is left, and decides whether it makes a puzzle.
//   - themes.go and grade.go read the proof for what it is about and how hard it is.
//   - key.go tells which puzzles are the same, and sgf.go writes them.
package puzzle

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// Puzzle is a position in which very few moves reach a goal, and a tempting one fails.
type Puzzle struct {
	Start *rules.State
	// Flips lead from CrystalGo's starting tiling to the puzzle's.
	Flips []board.Point
	Goal  solve.Goal
	// Lines holds the main line of each solution, as the states after each action.
	Lines    [][]*rules.State
	Tempting rules.Action
	Themes   []string
	Grade    int

	difficulty float64 // the grade before it is rounded down
}

func (p *Puzzle) isSolution(move rules.Action) bool {
	return slices.ContainsFunc(p.Lines, func(line []*rules.State) bool { return line[0].Last == move })
}

const (
	// proofNodes is the most that a puzzle's proof may take, so that a phone answers at once.
	proofNodes = 30_000
	// mostSolutions is "very few". A cutting point can nearly always be covered in one way more.
	mostSolutions = 2
	// longestLine is the most actions in a main line. Only a ladder is worth more.
	longestLine, longestLadder = 11, 25
)

// Miner finds puzzles. The zero value is ready to use, by one goroutine.
type Miner struct {
	// Stopped, if set, reports whether to give up. What has then been found is not all.
	Stopped func() bool
	cpu     cpu.CPU
}

func (m *Miner) stopped() bool { return m.Stopped != nil && m.Stopped() }

// exercise returns a goal to be read with so many nodes. CrystalGo's are slower, so it gets fewer.
func (m *Miner) exercise(start *rules.State, goal solve.Goal, nodes int) *exercise.Exercise {
	if start.Game.Traits().Flips {
		nodes /= 4
	}
	e := exercise.New(start, goal)
	e.Allow(nodes)
	e.Watch = func(int) bool { return !m.stopped() }
	return e
}

// prove returns the puzzle that a position and a goal make, or nil.
func (m *Miner) prove(start *rules.State, goal solve.Goal) *Puzzle {
	e := m.exercise(start, goal, proofNodes)
	solutions, proved := e.Solutions()
	// A proof that has used all its nodes may have skipped a scope that `hoshi check` would read.
	complete := proved && e.Nodes() > 0 && e.Goal.Result == goal.Result
	most := mostSolutions
	if goal.Kind == solve.Connect {
		most++
	}
	if !complete || len(solutions) == 0 || len(solutions) > most || slices.Contains(solutions, rules.PassAction) {
		return nil
	}
	p := &Puzzle{Start: start, Goal: goal}
	for _, solution := range solutions {
		e.Allow(proofNodes)
		line := mainLine(e, start, solution)
		if len(line) == 0 || len(line) > longestLadder {
			return nil
		}
		p.Lines = append(p.Lines, line)
	}
	slices.SortStableFunc(p.Lines, func(a, b []*rules.State) int { return len(a) - len(b) })
	// A second solution that takes much longer is only a detour, and blurs the point.
	const detour = 4
	if len(p.Lines[len(p.Lines)-1]) > len(p.Lines[0])+detour || !m.isPlayedAlike(p, solutions) {
		return nil
	}
	e.Allow(proofNodes)
	m.Describe(p, e)
	tooLong := len(p.Lines[0]) > longestLine && !slices.Contains(p.Themes, "ladder")
	if tooLong || isMereCapture(p) || p.Tempting == rules.NoAction || !holdsUp(p, e) {
		return nil
	}
	return p
}

// isMereCapture reports whether a group's life is decided by taking some stones that are in atari.
func isMereCapture(p *Puzzle) bool {
	line := p.Lines[0]
	return p.Goal.Kind.Enclosed() && p.Goal.Result == solve.Outright && len(line) == 1 && len(line[0].Captured) > 0
}

// holdsUp asks what a build asks of a puzzle's file: that the tempting move fails, and that no better result can be had.
func holdsUp(p *Puzzle, e *exercise.Exercise) bool {
	tempted, _ := p.Start.Play(p.Tempting)
	e.Allow(proofNodes)
	if e.Judge(tempted) != solve.Loses {
		return false
	}
	return p.Goal.Result == solve.Outright || !e.CanDoBetter()
}

// mainLine returns the play from a solution on, or nil if it does not end as solved.
func mainLine(e *exercise.Exercise, start *rules.State, solution rules.Action) (line []*rules.State) {
	for state, move := start, solution; len(line) <= longestLadder; {
		state, _ = state.Play(move)
		if state == nil || move == rules.PassAction {
			return nil
		}
		line = append(line, state)
		turn := e.Answer(state)
		if turn.Outcome == exercise.Solved {
			return line
		}
		if turn.Outcome != exercise.Continue || turn.Line[0] == rules.PassAction {
			return nil
		}
		state, _ = state.Play(turn.Line[0])
		line = append(line, state)
		best := e.Best(state)
		if best == nil {
			return nil
		}
		move = best.Last
	}
	return nil
}

// isPlayedAlike reports whether a solver that starts afresh, as a browser's does, accepts just the solutions.
func (m *Miner) isPlayedAlike(p *Puzzle, solutions []rules.Action) bool {
	e := m.exercise(p.Start, p.Goal, proofNodes)
	for _, next := range e.Successors(p.Start) {
		solves := slices.Contains(solutions, next.Last)
		// Where the attacker is the one who is limited, reading less widely finds no more solutions.
		if !solves && p.Goal.Kind == solve.Capture {
			continue
		}
		if verdict := e.Judge(next); verdict == solve.Unproved || (verdict == solve.Wins) != solves {
			return false
		}
	}
	return true
}

// Describe gives a puzzle, whose Start, Goal and Lines are set, its themes, its tempting move and its grade.
// e is the exercise that has proved it.
func (m *Miner) Describe(p *Puzzle, e *exercise.Exercise) {
	p.Themes = themesOf(p, e)
	naturalness := m.naturalness(p, e)
	p.difficulty = difficulty(p, e, naturalness)
	p.Grade = min(int(p.difficulty), MaxGrade)
}

// Assess returns the puzzle of a position whose goal can be reached, however many solutions it has, or nil.
func (m *Miner) Assess(start *rules.State, goal solve.Goal) *Puzzle {
	e := exercise.New(start, goal)
	e.Allow(5 * proofNodes)
	solutions, _ := e.Solutions()
	p := &Puzzle{Start: start, Goal: goal}
	for _, solution := range solutions {
		e.Allow(proofNodes)
		if line := mainLine(e, start, solution); line != nil {
			p.Lines = append(p.Lines, line)
		}
	}
	if len(p.Lines) == 0 {
		return nil
	}
	slices.SortStableFunc(p.Lines, func(a, b []*rules.State) int { return len(a) - len(b) })
	m.Describe(p, e)
	return p
}
