package cpu_test

import (
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// finished has a dead stone on each side.
const finished = `
	. . . X O . . . .
	. X . X O . O . .
	. . X X O . . O .
	O X . X O O . . .
	. X . X X O . O X
	. X . . X O . O .
	. . X . X O O . .
	. X . . X X O . .
	. . . . . X O . .`

func withKomi(state *rules.State, komi float64) *rules.State {
	changed, setup := *state, *state.Setup
	setup.Komi, changed.Setup = komi, &setup
	return &changed
}

// expect checks that each level from lowest up makes one of the moves, whatever the seed.
func expect(t *testing.T, state *rules.State, lowest int, moves ...string) {
	t.Helper()
	var c cpu.CPU
	for n := lowest; n <= cpu.MaxLevel; n++ {
		for seed := range uint64(3) {
			a := c.Move(state, cpu.Options{Level: n, Seed: seed, Visits: c.Pace(state).Second / 20})
			if name := a.Name(state.Layout()); !slices.Contains(moves, name) {
				t.Errorf("level %d, seed %d, %s, komi %g: got %s, want %v", n, seed, state.ToPlay, state.Setup.Komi, name, moves)
			}
		}
	}
}

func TestPassesWhenTheGameIsOverWinningOrLosing(t *testing.T) {
	for _, color := range []board.Color{board.Black, board.White} {
		for _, komi := range []float64{-20.5, 0.5, 20.5} {
			state := withKomi(picture.Go(t, color, finished), komi)
			expect(t, state, 1, "pass")
			expect(t, picture.Play(t, state, "pass"), 1, "pass")
		}
	}
}

func TestClosesItsBorderAfterAPass(t *testing.T) {
	state := picture.Go(t, board.White, finished)
	state, _ = state.Edit(rules.Edit{Empty: []board.Point{state.Layout().Find("F1")}})
	var c cpu.CPU
	for n := cpu.MinLevel; n <= cpu.MaxLevel; n++ {
		end := playOut(t, withKomi(state, -30), func(s *rules.State) rules.Action { return level(&c, n, 1)(s) },
			func(*rules.State) rules.Action { return rules.PassAction })
		if count := score.Of(end, score.Dead(end)); len(count.Open) > 0 || len(count.Territory[board.Black]) < 20 {
			t.Errorf("level %d left %v open, with %d points", n, end.Layout().Names(count.Open), len(count.Territory[board.Black]))
		}
	}
}

func TestPlaysOnWhenThePassIsEarly(t *testing.T) {
	var c cpu.CPU
	for _, setup := range []rules.Setup{{Width: 5}, {Width: 9}, {Width: 9, Handicap: 5}, {Width: 13, Handicap: 5}} {
		state := picture.Play(t, start(t, gogame.Game{}, setup), "B3")
		for n := cpu.MinLevel; n <= cpu.MaxLevel; n++ {
			for _, s := range []*rules.State{state, picture.Play(t, state, "pass"), picture.Play(t, state, "pass pass")} {
				if a := level(&c, n, 1)(s); a.Kind != rules.Place {
					t.Errorf("%+v, level %d: %s at turn %d", setup, n, a.Name(s.Layout()), s.Turns)
				}
			}
		}
	}
}

func underChineseRules(state *rules.State) *rules.State {
	changed := *state
	changed.Rules = state.Game.Traits().RuleSet(gogame.Chinese)
	return &changed
}

func TestLeavesRoomyTerritoryAloneAfterAPass(t *testing.T) {
	state := picture.Go(t, board.Black, `
		. . . . . X O . .
		. . X . . X O . .
		. O X . . X O O .
		. O X X . X X O .
		. X . . . X O O .
		. . . . . X O . .
		. . . . . X O . O
		. . . . . X O O .
		. . . . . X X O .`)
	expect(t, picture.Play(t, state, "pass"), 1, "pass")
	expect(t, picture.Play(t, underChineseRules(state), "pass"), 1, "pass")
}

func TestTakesTheLastNeutralPointUnderChineseRules(t *testing.T) {
	state := picture.Go(t, board.White, finished)
	state, _ = state.Edit(rules.Edit{
		Empty: []board.Point{state.Layout().Find("E9")}, White: []board.Point{state.Layout().Find("F9"), state.Layout().Find("F8")},
	})
	expect(t, picture.Play(t, underChineseRules(state), "pass"), 1, "E9")
	expect(t, underChineseRules(picture.Go(t, board.White, finished)), 1, "pass")
}

func TestLeadFollowsTheRuleSet(t *testing.T) {
	var c cpu.CPU
	japanese := *picture.Go(t, board.Black, finished)
	japanese.Captures[board.White] = 12 // prisoners count only there
	for _, state := range []*rules.State{&japanese, underChineseRules(&japanese)} {
		want := float32(score.Of(state, score.Dead(state)).Lead())
		if got := c.Evaluate(state).Lead; got < want-2 || got > want+2 {
			t.Errorf("%s: the lead is %.1f, but the count %.1f", state.Rules.Name, got, want)
		}
	}
}

func TestOffersNoRepetitionUnderChineseRules(t *testing.T) {
	var c cpu.CPU
	// Black adds a second stone and White takes both. Taking one back would repeat the position.
	state := picture.Play(t, underChineseRules(picture.Go(t, board.Black, `
		. . . . .
		. . . . .
		. . . . .
		O O X . .
		. X . X .`)), "A1 C1")
	_, reason := picture.Try(state, "B1")
	if reason != rules.Repetition {
		t.Fatalf("B1 should be a repetition, but is %q", reason)
	}
	result := c.Evaluate(state)
	if legal, _ := state.Options(); len(result.Candidates) != len(legal) {
		t.Errorf("%d candidates for %d legal actions", len(result.Candidates), len(legal))
	}
}
