package cpu

import (
	"testing"

	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// A move that saves a group lies in territory that the search calls settled, and must be made all the same.
func TestMannersGiveLittleAwayInAnOpenGame(t *testing.T) {
	const turns, visits = 55, 100
	var c CPU
	inTerritory := 0
	for seed := range uint64(4) {
		state, _ := gogame.Game{}.Start(rules.Setup{})
		for state.Turns < turns && state.Passes == 0 {
			thinking := c.Think(state, Options{Level: MaxLevel, Seed: seed, Visits: visits})
			for done := false; !done; {
				_, done = thinking.Step()
			}
			result := thinking.search.Result()
			favourite, played := result.Candidates[0], result.Find(thinking.Action())
			if favourite.Value > hopelessValue && favourite.Value-played.Value > 0.1 {
				t.Errorf("seed %d, turn %d: it played a move worth %.2f for one worth %.2f", seed, state.Turns, played.Value, favourite.Value)
			}
			if played.Action.Kind == rules.Place && newOutlook(state, &result, thinking.referee).settled(played.Action.Point) {
				inTerritory++
			}
			state, _ = state.Play(played.Action)
		}
	}
	if inTerritory == 0 {
		t.Error("no move was made where the board looked settled")
	}
}
