package lesson_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/endgame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

// TestEveryMoveInTheCoursesEndgamesGetsATrueAnswer plays every legal move at each turn of
// each `goal: win`, and counts the game that the learner is then shown without the solver.
func TestEveryMoveInTheCoursesEndgamesGetsATrueAnswer(t *testing.T) {
	t.Parallel()
	chapters, _ := filepath.Glob(filepath.Join(testenv.Root(t), "lessons", "go", "club", "*.md"))
	exercises, moves := 0, 0
	for _, chapter := range chapters {
		text, err := os.ReadFile(chapter)
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range fencePattern.FindAllString(string(text), -1) {
			if !strings.Contains(source, "goal: win") {
				continue
			}
			script := read(lesson.Kinds(""), source, nil).scripts()[0]
			start := startOf(t, script)
			moves += sweepEndgame(t, script.Get("id").Text, endgame.New(start), start)
			exercises++
		}
	}
	t.Logf("answered %d moves in %d endgames", moves, exercises)
	if exercises < 10 {
		t.Errorf("found only %d endgames", exercises)
	}
}

// sweepEndgame returns how many moves it has tried, from a state and after each move that goes on.
func sweepEndgame(t *testing.T, id string, solver *endgame.Solver, state *rules.State) (moves int) {
	actions, _ := state.Options()
	for _, action := range actions {
		after, _ := state.Play(action)
		solver.Allow(endgame.DefaultNodes)
		turn, name := solver.Answer(after), id+" "+action.Name(state.Layout())
		moves++
		for _, reply := range turn.Line {
			after, _ = after.Play(reply)
		}
		switch turn.Outcome {
		case endgame.Sealed:
		case endgame.Unproved:
			t.Errorf("%s is not proved", name)
		case endgame.Continues:
			moves += sweepEndgame(t, name, solver, after)
		default:
			count := score.Of(after, turn.Dead)
			margin := count.Score[state.ToPlay] - count.Score[state.ToPlay.Opponent()]
			failed := turn.Outcome == endgame.Failed
			if !turn.Counted || margin != turn.Margin || failed != (margin <= 0) || failed && turn.Loss <= 0 || after.Passes != 2 {
				t.Errorf("%s: the answer is %+v, but the count gives %v", name, turn, margin)
			}
		}
	}
	return moves
}
