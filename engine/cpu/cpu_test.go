package cpu_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/novice"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/internal/picture"
)

type player func(*rules.State) rules.Action

// level returns a player whose search, at the top level, is a hundredth of a second's.
func level(c *cpu.CPU, level int, seed uint64) player {
	return func(state *rules.State) rules.Action {
		return c.Move(state, cpu.Options{Level: level, Seed: seed, Visits: min(c.Pace(state).Second/100, 300)})
	}
}

func start(t *testing.T, game rules.Game, setup rules.Setup) *rules.State {
	t.Helper()
	state, reason := game.Start(setup)
	if reason != rules.Allowed {
		t.Fatal(reason)
	}
	return state
}

// playOut plays to the end, and fails the test if that takes too long or a move is refused.
func playOut(t *testing.T, state *rules.State, black, white player) *rules.State {
	t.Helper()
	for !state.Over() {
		a := [3]player{board.Black: black, board.White: white}[state.ToPlay](state)
		next, reason := state.Play(a)
		if reason != rules.Allowed || state.Turns > 40+4*state.Layout().Len() {
			t.Fatalf("turn %d: %s is %q", state.Turns, a.Name(state.Layout()), reason)
		}
		state = next
	}
	return state
}

func TestWeakestLevelEndsItsGamesAndKeepsItsEyes(t *testing.T) {
	var c cpu.CPU
	for seed := range uint64(100) {
		weakest := level(&c, 1, seed)
		watched := func(state *rules.State) rules.Action {
			a, b := weakest(state), grid.FromState(state)
			if a.Kind == rules.Place && b.IsEye(b.Move(a), state.ToPlay) {
				t.Errorf("seed %d, turn %d: it filled its eye at %s", seed, state.Turns, a.Name(state.Layout()))
			}
			return a
		}
		playOut(t, start(t, gogame.Game{}, rules.Setup{Width: []int{9, 7, 7, 5, 5}[seed%5]}), watched, watched)
	}
}

func TestNoviceWinsAFairShare(t *testing.T) {
	const count = 24
	var c cpu.CPU
	wins := 0
	for seed := range uint64(count) {
		rng := rand.New(rand.NewPCG(seed, 0))
		scripted := func(state *rules.State) rules.Action { return novice.Move(state, rng, seed%2 == 0) }
		end := playOut(t, start(t, gogame.Game{}, rules.Setup{}), scripted, level(&c, 1, seed))
		if score.Of(end, score.Dead(end)).Winner() == board.Black {
			wins++
		}
	}
	if wins < count/5 || wins > count*3/4 {
		t.Errorf("the novice won %d of %d", wins, count)
	}
}

func TestEveryLevelFinishesEveryKindOfGame(t *testing.T) {
	var c cpu.CPU
	for _, setup := range []rules.Setup{
		{Width: 2}, {Width: 3}, {Width: 2, Height: 19}, {Width: 6, Height: 4}, {Width: 7, Handicap: 4},
		{Width: 5, HasKomi: true, Komi: -100}, {Width: 5, CaptureGoal: 1}, {Width: 7, CaptureGoal: 3},
	} {
		for n := cpu.MinLevel; n <= cpu.MaxLevel; n++ {
			playOut(t, start(t, gogame.Game{}, setup), level(&c, n, 1), level(&c, n, 2))
		}
	}
}

func TestCrystalGamesEndWithTheDeadStonesTaken(t *testing.T) {
	var c cpu.CPU
	for n := cpu.MinLevel; n <= cpu.MaxLevel; n++ {
		end := playOut(t, start(t, crystal.Game{}, rules.Setup{}), level(&c, 3, 1), level(&c, n, 2))
		for _, group := range end.Position.Groups(board.White) {
			if len(end.Position.Liberties(group[0])) == 1 && len(group) > 1 {
				t.Errorf("level %d: %v is left in atari", n, end.Layout().Names(group))
			}
		}
		if end.Turns > 200 || n == 1 && score.Of(end, nil).Winner() != board.Black {
			t.Errorf("level %d: %s after %d actions", n, score.Of(end, nil).Result(), end.Turns)
		}
	}
}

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

func TestKillsAtTheVitalPoint(t *testing.T) {
	expect(t, picture.Go(t, board.Black, `
		. . . . . . .
		. . X . . X .
		. . . . . . .
		X X X X X . .
		O O O O X . X
		O O O O X . .
		. . . O X . .`), 3, "B1")
}

func TestWinsARaceToCapture(t *testing.T) {
	state := start(t, gogame.Game{}, rules.Setup{Width: 7, CaptureGoal: 1})
	expect(t, picture.Play(t, state, "A2 A1"), 2, "B1")
	expect(t, picture.Play(t, state, "D4 D5 B2 C4 F6 E4"), 2, "D3")
}

func TestVariesItsOpenings(t *testing.T) {
	var c cpu.CPU
	for _, game := range games.All() {
		for n := cpu.MinLevel; n <= cpu.MaxLevel; n++ {
			openings := map[uint64]bool{}
			for seed := range uint64(8) {
				state := start(t, game, rules.Setup{})
				for range 3 {
					state, _ = state.Play(level(&c, n, seed)(state))
				}
				openings[state.Position.Hash()] = true
			}
			if len(openings) < 4 {
				t.Errorf("%s, level %d: only %d openings in 8 games", game.Name(), n, len(openings))
			}
		}
	}
}

func TestAnalysisIsTheSameInAnySlices(t *testing.T) {
	var c cpu.CPU
	for _, game := range games.All() {
		state := start(t, game, rules.Setup{})
		whole, sliced := c.Analyze(state, 5), c.Analyze(state, 5)
		whole.Run(90)
		for range 3 {
			sliced.Run(30)
			c.Evaluate(picture.Go(t, board.Black, finished))
		}
		result := whole.Result()
		if !reflect.DeepEqual(result, sliced.Result()) {
			t.Errorf("%s: the results differ", game.Name())
		}
		if legal, _ := state.Options(); len(result.Candidates) != len(legal) {
			t.Errorf("%s: %d candidates for %d actions", game.Name(), len(result.Candidates), len(legal))
		}
		whole.Probe(rules.PassAction, 200)
		probed := whole.Result()
		pass := probed.Find(rules.PassAction)
		if probed.Candidates[0].Action != result.Candidates[0].Action || probed.Lead != result.Lead || pass.Visits < 200 || pass.Lead > result.Lead {
			t.Errorf("%s: after probing, the pass is %+v and the best %+v", game.Name(), pass, probed.Candidates[0])
		}
	}
}

func TestThinksByTheClockAndReusesItsSearch(t *testing.T) {
	var c cpu.CPU
	now := 0.0
	options := cpu.Options{Level: 3, Millis: 20, Clock: func() float64 { now++; return now }}
	state := picture.Play(t, start(t, gogame.Game{}, rules.Setup{}), "E5 C4 G4")
	think := func() int {
		thinking := c.Think(state, options)
		for done := false; !done; {
			_, done = thinking.Step()
		}
		state, _ = state.Play(thinking.Action())
		return thinking.Work()
	}
	if first, second := think(), think(); first > 20*c.Pace(state).Slice+1 || second >= first {
		t.Errorf("it made %d evaluations, and then %d for the reply", first, second)
	}
}

// An imported set-up may hold groups with no liberty, or no empty point at all.
func TestMovesInAnySetUp(t *testing.T) {
	var c cpu.CPU
	for seed := range uint64(90) {
		rng := rand.New(rand.NewPCG(seed, 0))
		state := start(t, crystal.Game{}, rules.Setup{})
		if seed%3 > 0 {
			state = start(t, gogame.Game{}, rules.Setup{Width: 2 + rng.IntN(6), Height: 2 + rng.IntN(6), CaptureGoal: int(seed % 3 / 2)})
		}
		var stones [3][]board.Point
		for p := range state.Layout().Len() {
			if color := 1 + rng.IntN(2); rng.IntN(10) >= int(seed%5) {
				stones[color] = append(stones[color], board.Point(p))
			}
		}
		state, _ = state.Edit(rules.Edit{Black: stones[board.Black], White: stones[board.White]})
		a := level(&c, 1+rng.IntN(cpu.MaxLevel), seed)(state)
		if _, reason := state.Play(a); reason != rules.Allowed {
			t.Errorf("seed %d: %s is %q", seed, a.Name(state.Layout()), reason)
		}
	}
}

func TestPassesWhenNothingMayBePlayed(t *testing.T) {
	var c cpu.CPU
	for _, game := range games.All() {
		full := *start(t, game, rules.Setup{})
		full.Turns = rules.MaxActions
		for _, state := range []*rules.State{&full, picture.Play(t, start(t, game, rules.Setup{}), "resign")} {
			if a := level(&c, 3, 1)(state); a != rules.PassAction {
				t.Errorf("%s: got %v", game.Name(), a)
			}
		}
	}
}

func TestOpensAnEyeWithAFlip(t *testing.T) {
	state := picture.Crystal(t, board.Black, `
		    O O O O O
		   O O . O . O
		  O O X O O O O
		 X X X X X X X X
		X X X X X X X X X
		 X X X X X X X X
		  X . X X . X X
		   X X X X X X
		    . X . X .`)
	if _, reason := picture.Try(state, "b3"); reason != rules.Suicide {
		t.Fatalf("b3 should be an eye, but a stone there is %q", reason)
	}
	var c cpu.CPU
	end := playOut(t, state, level(&c, 3, 1), level(&c, 3, 2))
	if end.Captures[board.Black] < 15 {
		t.Errorf("Black captured %d stones, for %s", end.Captures[board.Black], score.Of(end, nil).Result())
	}
}
