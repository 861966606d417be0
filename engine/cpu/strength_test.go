package cpu_test

import (
	"math/rand/v2"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/novice"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/internal/picture"
)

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

func TestEveryStrengthTakesACaptureThatWins(t *testing.T) {
	var c cpu.CPU
	state := picture.Play(t, start(t, gogame.Game{}, rules.Setup{Width: 7, CaptureGoal: 1}), "A2 A1 F6 F5")
	for strength := cpu.MinStrength; strength <= 6; strength++ {
		for seed := range uint64(4) {
			if name := c.Move(state, cpu.Options{Strength: strength, Seed: seed}).Name(state.Layout()); name != "B1" {
				t.Errorf("strength %d, seed %d: %s", strength, seed, name)
			}
		}
	}
}

func TestLevelsAreRungsOfTheLadder(t *testing.T) {
	var c cpu.CPU
	for _, game := range games.All() {
		state := start(t, game, rules.Setup{})
		for n := cpu.MinLevel; n <= cpu.MaxLevel; n++ {
			byStrength := c.Move(state, cpu.Options{Strength: cpu.LevelStrengths(game)[n-1], Seed: 3, Visits: 20})
			if byLevel := c.Move(state, cpu.Options{Level: n, Seed: 3, Visits: 20}); byLevel != byStrength {
				t.Errorf("%s: level %d plays %v, but its strength %v", game.Name(), n, byLevel, byStrength)
			}
		}
	}
}

func TestWeakRungsAnswerNearTheLastMove(t *testing.T) {
	const tries = 40
	var c cpu.CPU
	state := picture.Play(t, start(t, gogame.Game{}, rules.Setup{Width: 13}), "D4 K10 D10 K4 C6 L8 F3 J3 E11 H11 G7 L6 C8 G12 F12 G11 H3 H4")
	last, near := state.Layout().Sites[state.Last.Point], 0
	for seed := range uint64(tries) {
		at := state.Layout().Sites[c.Move(state, cpu.Options{Strength: 2, Seed: seed}).Point]
		across, down := at.Column-last.Column, at.Row-last.Row
		if max(across, -across)+max(down, -down) <= 2 {
			near++
		}
	}
	// Those are 9 points of 151.
	if near < tries/2 || near == tries {
		t.Errorf("%d of %d answers were near the last move", near, tries)
	}
}

func TestASlowMachineCutsTheHigherRungsShort(t *testing.T) {
	var c cpu.CPU
	state, now := start(t, gogame.Game{}, rules.Setup{}), 0.0
	thinking := c.Think(state, cpu.Options{Strength: cpu.MaxStrength - 1, Clock: func() float64 { now += 500; return now }})
	for done := false; !done; {
		_, done = thinking.Step()
	}
	if slice := c.Pace(state).Slice; thinking.Work() > 2*slice+1 {
		t.Errorf("it made %d evaluations, where two slices of %d use up its time", thinking.Work(), slice)
	}
}
