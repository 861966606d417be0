package cpu_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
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

func TestEveryLevelFinishesEveryKindOfGame(t *testing.T) {
	var c cpu.CPU
	for _, setup := range []rules.Setup{
		{Width: 2}, {Width: 3}, {Width: 2, Height: 19}, {Width: 6, Height: 4}, {Width: 7, Handicap: 4},
		{Width: 5, HasKomi: true, Komi: -100}, {Width: 5, Rules: gogame.Chinese}, {Width: 2, Rules: gogame.Chinese},
		{Width: 5, CaptureGoal: 1}, {Width: 7, CaptureGoal: 3},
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

func TestStartsFromWhatItFoundOnTheOpponentsTime(t *testing.T) {
	state := picture.Play(t, start(t, gogame.Game{}, rules.Setup{}), "E5 C4 G4 D7")
	work := func(c *cpu.CPU, reply rules.Action) int {
		now := 0.0
		next, _ := state.Play(reply)
		thinking := c.Think(next, cpu.Options{Level: 3, Millis: 6, Clock: func() float64 { now++; return now }})
		for done := false; !done; {
			_, done = thinking.Step()
		}
		return thinking.Work()
	}
	var fresh, prepared cpu.CPU
	pondering := prepared.Ponder(state)
	for range 40 {
		pondering.Step()
	}
	reply := fresh.Move(state, cpu.Options{Level: 3, Visits: 200})
	if with, without := work(&prepared, reply), work(&fresh, reply); with > without/2 {
		t.Errorf("it made %d evaluations after pondering, and %d without", with, without)
	}
	if _, done := pondering.Step(); !done {
		t.Error("it went on pondering a position that is past")
	}
	if _, done := fresh.Ponder(start(t, crystal.Game{}, rules.Setup{})).Step(); !done {
		t.Error("it pondered with playouts, which it cannot carry on")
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
		a := c.Move(state, cpu.Options{Strength: []int{1, 2, 4, 5, 7, 12}[rng.IntN(6)], Seed: seed, Visits: 100})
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
