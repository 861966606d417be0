package study

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// SetGoal goes to where the exercise starts, and gives it the notation.GoalSettings that a function returns.
// The turn goes to the side whose goal it is. Without a "goal", there is no exercise.
func (s *Study) SetGoal(setting func(key string) string) {
	s.Node = notation.StartOf(s.Node)
	for _, known := range notation.GoalSettings {
		if value := setting(known.Key); value != "" && setting("goal") != "" {
			s.Node.Set(known.Property, value)
		} else {
			s.Node.Unset(known.Property)
		}
	}
	state, fault := s.State()
	if fault != nil {
		return
	}
	if goal, ok := notation.ReadGoal(s.Node, &state.Position); ok && notation.Player(goal, &state.Position) != state.ToPlay {
		s.Node.Turn = state.ToPlay.Opponent()
	}
}

// Smothered returns the stones that have no liberties, which only a set-up can leave on the board.
func Smothered(pos *board.Position) []board.Point {
	return append(pos.Smothered(pos.Points(board.Black), board.Black), pos.Smothered(pos.Points(board.White), board.White)...)
}

// Suggest returns the likeliest goal about the stone on a point. Given board.NoPoint, it
// looks for a goal that makes an exercise for the player to move, and reports whether it found one.
func Suggest(state *rules.State, p board.Point) (goal solve.Goal, found bool) {
	isLegal := len(Smothered(&state.Position)) == 0
	switch {
	case p != board.NoPoint && isLegal:
		return exercise.Suggest(state, p), true
	case p != board.NoPoint:
		return solve.Goal{Kind: solve.Capture, Target: p, Other: p}, true
	case !isLegal:
		return goal, false
	}
	var goals []solve.Goal
	for _, kind := range [...]solve.Kind{solve.Kill, solve.Live, solve.Capture, solve.Save} {
		goals = append(goals, exercise.Candidates(state, kind, nil)...)
	}
	goals = slices.DeleteFunc(goals, func(g solve.Goal) bool { return exercise.Suggest(state, g.Target).Kind != g.Kind })
	return new(exercise.Guesser).Choose(state, goals)
}
