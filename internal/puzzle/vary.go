package puzzle

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// What might have been played next is as good a source of puzzles as what was.
const (
	// variations is how many short lines are tried from a fight, and mostRelatives how many puzzles they may give.
	variations, mostRelatives = 12, 3
	longestVariation          = 4
)

// varyLife looks for puzzles a few of the solver's likeliest moves after a position.
func (s *search) varyLife(start *rules.State, goal solve.Goal) {
	const likeliest = 5
	solver, owner, enough := solve.New(start, goal), start.Position.At(goal.Target), len(s.found)+mostRelatives
	for i := 0; i < variations && len(s.found) < enough; i++ {
		state := start
		for range 1 + s.random.IntN(longestVariation) {
			successors := solver.Successors(state)
			if len(successors) > 1 {
				state = successors[s.random.IntN(min(likeliest, len(successors)-1))]
			}
		}
		if state.Position.At(goal.Target) == owner && state.Ko == board.NoPoint {
			goal.Kind = kindFor(state, goal.Target, solve.Live, solve.Kill)
			s.tryResults(alone(state, state.Position, state.ToPlay), goal)
		}
	}
}

// varyChase looks for one capture with a tactic in it, a few moves after a position.
func (s *search) varyChase(start *rules.State, target board.Point) {
	owner, goal := start.Position.At(target), solve.Goal{Kind: solve.Capture, Target: target, Other: target}
	for range variations {
		state := start
		for range 1 + s.random.IntN(longestVariation) {
			state = s.contactMove(state, target)
		}
		state = alone(state, state.Position, owner.Opponent())
		if state.Position.At(target) != owner || !invitesTactic(state, goal) {
			continue
		}
		if draft := s.draftNet(state, goal); draft != nil {
			s.compose(draft, 4*glanceNodes)
			return
		}
		if draft := s.draft(state, goal, glanceNodes); draft != nil && !isPlain(draft) {
			s.compose(draft, glanceNodes)
			return
		}
	}
}

// contactMove plays on or beside a liberty of the target, where that is not self-atari. It may do nothing.
func (s *search) contactMove(state *rules.State, target board.Point) *rules.State {
	pos := &state.Position
	if pos.At(target) == board.Empty {
		return state
	}
	points := pos.Liberties(target)
	points = append(points, pos.Touching(points, board.Empty)...)
	move := points[s.random.IntN(len(points))]
	next, _ := state.Play(rules.PlaceAt(move))
	if next == nil || len(next.Position.Liberties(move)) < 2 {
		return state
	}
	return next
}

// invitesTactic reports whether some move near the target has the shape of a tactic, before any reading.
func invitesTactic(state *rules.State, goal solve.Goal) bool {
	pos := &state.Position
	liberties := pos.Liberties(goal.Target)
	if len(liberties) < 2 || len(liberties) > 3 {
		return false
	}
	return slices.ContainsFunc(append(pos.Touching(liberties, board.Empty), liberties...), func(p board.Point) bool {
		after, _ := state.Play(rules.PlaceAt(p))
		if after == nil {
			return false
		}
		line := []*rules.State{after}
		return isSnapback(goal, after) || isThrowIn(goal, after) || len(liberties) == 2 && (isNet(goal, line) || hasDoubleAtari(goal, line))
	})
}

// draftNet returns a net that works, even where a ladder would be as quick, or nil.
func (s *search) draftNet(state *rules.State, goal solve.Goal) *Puzzle {
	pos := &state.Position
	for _, p := range pos.Touching(pos.Liberties(goal.Target), board.Empty) {
		after, _ := state.Play(rules.PlaceAt(p))
		if after == nil || !isNet(goal, []*rules.State{after}) {
			continue
		}
		e := s.exercise(state, goal, glanceNodes)
		if e.Judge(after) == solve.Wins {
			const longest = 9
			return &Puzzle{Start: state, Goal: goal, Lines: [][]*rules.State{append([]*rules.State{after}, e.Line(after, longest)...)}}
		}
	}
	return nil
}
