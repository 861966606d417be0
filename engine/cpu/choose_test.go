package cpu

import (
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func thinkToTheEnd(thinking *Thinking) {
	for done := false; !done; {
		_, done = thinking.Step()
	}
}

// A move that saves a group lies in territory that the search calls settled, and must be made all the same.
func TestMannersGiveLittleAwayInAnOpenGame(t *testing.T) {
	const turns, visits = 55, 100
	var c CPU
	inTerritory := 0
	for seed := range uint64(4) {
		state, _ := gogame.Game{}.Start(rules.Setup{})
		for state.Turns < turns && state.Passes == 0 {
			thinking := c.Think(state, Options{Level: MaxLevel, Seed: seed, Visits: visits})
			thinkToTheEnd(thinking)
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

// sureOfPassing is a search that has found every stone to lose the game.
type sureOfPassing struct{ analysis.Search }

func (s sureOfPassing) Result() analysis.Result {
	result := s.Search.Result()
	candidates := []analysis.Candidate{{Action: rules.PassAction, Visits: 100, Value: 1}}
	for _, c := range result.Candidates {
		if c.Action != rules.PassAction {
			c.Visits, c.Value = 100, -1
			candidates = append(candidates, c)
		}
	}
	result.Candidates = candidates
	return result
}

func TestNoMoveIsMadeByEyeOnceBothSidesSeeTheEnd(t *testing.T) {
	const neutralPointsLeft = `
		. . X . O . .
		. . X . O . .
		. . X . O . .
		. . X . O . .
		. . X . O . .
		. . X . O . .
		. . X . O . .`
	var c CPU
	answer := func(state *rules.State) rules.Action {
		thinking := c.Think(state, Options{Strength: MinStrength})
		thinking.search = sureOfPassing{thinking.search}
		thinkToTheEnd(thinking)
		return thinking.Action()
	}
	if answer(picture.Go(t, board.White, neutralPointsLeft)) == rules.PassAction {
		t.Error("it passed first, with moves in plain sight")
	}
	afterPass := picture.Play(t, picture.Go(t, board.Black, neutralPointsLeft), "pass")
	if action := answer(afterPass); action != rules.PassAction {
		t.Errorf("it answered the pass with %s", action.Name(afterPass.Layout()))
	}
}
