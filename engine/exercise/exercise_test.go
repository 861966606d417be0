package exercise_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/internal/picture"
)

const (
	inAtari = `
		. . . . . . .
		. . . . . . .
		. . . X . . .
		. . X O X . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`
	ladder = `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . X O . . . . .
		. . . X X . . . .
		. . . . . . . . .
		. . . . . . . . .`
	straightThree = `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. X X X X . . . .
		O O O O X . . . .
		. . . O X . . . .`
	rectangularSix = `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		X X X X X . . . .
		O O O O X . . . .
		. . . O X . . . .
		. . . O X . . . .`
	lGroup = `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. X X X X . . . .
		. O O O X . . . .
		. . . O X . . . .
		. . . . . . . . .`
	weakWall = `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		X X X X X X X X .
		X O O O O O O X .
		X O . O X X X . .`
)

// setUp returns a position with Black to play, and a goal such as "kill A2" in it.
func setUp(t *testing.T, drawing, text string, goal solve.Goal) (*rules.State, solve.Goal) {
	t.Helper()
	start := picture.Go(t, board.Black, drawing)
	kind, point, _ := strings.Cut(text, " ")
	goal.Kind, goal.Target = solve.Kind(kind), start.Layout().Find(point)
	goal.Other = goal.Target
	return start, goal
}

func names(state *rules.State, actions []rules.Action) string {
	return strings.Join(rules.Names(state.Layout(), actions), " ")
}

func claim(start *rules.State, right bool, moves string) exercise.Claim {
	c := exercise.Claim{Right: right}
	for name := range strings.FieldsSeq(moves) {
		action, _ := rules.ParseAction(start.Layout(), name)
		c.Actions = append(c.Actions, action)
	}
	return c
}

func TestAMoveGetsAReasonThatIsTrue(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		drawing, goal string
		limits        solve.Goal
		moves         string
		outcome       exercise.Outcome
		reason        exercise.Reason
		reply         string
	}{
		"the liberty that is left is used": {inAtari, "capture D4", solve.Goal{Within: 1}, "A1", exercise.Failed, exercise.LibertyLeft, "D3"},
		"a net is no ladder":               {ladder, "capture D4", solve.Goal{ByAtari: true}, "E5", exercise.Failed, exercise.NotAtari, "D5"},
		"nor under a limit on liberties":   {ladder, "capture D4", solve.Goal{Liberties: 3}, "E5", exercise.Failed, exercise.NotAtari, "D5"},
		"a far move ends a ladder":         {ladder, "capture D4", solve.Goal{ByAtari: true}, "D5 E4 A9", exercise.Failed, exercise.NotAtari, ""},
		"a ko is not enough":               {rectangularSix, "kill A3", solve.Goal{}, "B1", exercise.Failed, exercise.OnlyKo, ""},
		"the vital point kills":            {straightThree, "kill A2", solve.Goal{}, "B1", exercise.Solved, exercise.Reason(solve.Dead), ""},
	} {
		start, goal := setUp(t, c.drawing, c.goal, c.limits)
		turn := exercise.New(start, goal).Answer(picture.Play(t, start, c.moves))
		if turn.Outcome != c.outcome || turn.Reason != c.reason || !strings.HasPrefix(names(start, turn.Line), c.reply) {
			t.Errorf("%s: got %s, %q and %s", name, turn.Outcome, turn.Reason, names(start, turn.Line))
		}
	}
}

func TestAFarMoveIsNotCalledGood(t *testing.T) {
	t.Parallel()
	start, goal := setUp(t, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. X X X X . .
		. X O . . . .`, "capture C1", solve.Goal{})
	if turn := exercise.New(start, goal).Answer(picture.Play(t, start, "G7")); turn.Outcome != exercise.Continue || turn.Reason != exercise.Needless {
		t.Errorf("got %s and %q", turn.Outcome, turn.Reason)
	}
}

func TestALimitThatDecidesTheAnswerIsNoProof(t *testing.T) {
	t.Parallel()
	start, goal := setUp(t, `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. X O . . . . . .
		. . X X . . . . .
		. . . . . . . . .`, "capture C3", solve.Goal{Liberties: 3})
	found := exercise.Prove(start, goal, nil, nil)
	if found.Proved || found.Doubt.Cause != solve.Limit || !strings.Contains(names(start, found.Doubt.Moves), "D4") {
		t.Errorf("got %s, proved: %v, %+v", names(start, found.Solutions), found.Proved, found.Doubt)
	}
}

func TestAGroupsFateDoesNotHangOnASealedWall(t *testing.T) {
	t.Parallel()
	for drawing, want := range map[string]string{lGroup: "dead pass", weakWall: "unsettled H1", straightThree: "unsettled B1"} {
		start, goal := setUp(t, drawing, "live D2", solve.Goal{})
		fate := exercise.FindFate(start, goal, nil)
		if got := fate.Status + " " + fate.Vital.Name(start.Layout()); got != want {
			t.Errorf("got %q, want %q in%s", got, want, drawing)
		}
	}
}

func TestAWatcherStopsAProof(t *testing.T) {
	t.Parallel()
	start, goal := setUp(t, lGroup, "kill D2", solve.Goal{})
	calls := 0
	found := exercise.Prove(start, goal, nil, func(int) bool {
		calls++
		return false
	})
	if found.Proved || calls > 2 {
		t.Errorf("proved: %v, after %d calls", found.Proved, calls)
	}
}

func TestAGoalIsInferredOnlyIfItAgreesWithTheLines(t *testing.T) {
	t.Parallel()
	start, want := setUp(t, straightThree, "kill A2", solve.Goal{})
	infer := func(claims ...exercise.Claim) exercise.Inference { return new(exercise.Guesser).Infer(start, claims) }
	found := infer(claim(start, true, "B1"), claim(start, false, "A1 B1"))
	if !found.Agrees || found.Goal.Kind != want.Kind || !slices.Contains(start.Position.Group(want.Target), found.Goal.Target) {
		t.Errorf("got %+v", found)
	}
	if found := infer(claim(start, true, "A1")); found.Agrees {
		t.Errorf("a wrong answer got the goal %+v", found.Goal)
	}
	if found := infer(claim(start, true, "B1"), claim(start, true, "C1")); found.Agrees || found.Refuted != 2 {
		t.Errorf("with a second answer that loses: got %+v", found)
	}
}
