package score_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// Each drawing gives every empty point's verdict: b and w are territory, s is
// an eye in seki, f a false eye, e the eye of an unsettled group, ? a gap, u unsealed and . dame. Dead stones stand in territory.
func TestEveryPointHasItsVerdict(t *testing.T) {
	for name, drawing := range map[string]string{
		"a seki with an eye each": `
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			O O X X X X X b b
			X X O O O O X b b
			s X . O s O X b b`,
		"a false eye that must be filled": `
			b b b X O w w w
			b b b X O w w w
			b b X X O w x w
			b b X O O w w w
			b X f X O w w w`,
		"a one-point gap": `
			u u u X O w w
			u u u X O w w
			u u u ? O w w
			u u u X O w w
			u u u X O w w`,
		"a gap behind dame": `
			u u u X . O w w
			u u u X . O w w
			u u u ? . O w w
			u u u X . O w w
			u u u X . O w w`,
		"gaps in both walls": `
			u u X O u u
			u u X O u u
			u u X O u u
			u u X O u u
			u u ? ? u u`,
		"a wide gap": `
			u u u X O w w
			u u u X O w w
			u u u X O w w
			u u u ? O w w
			u u u ? O w w`,
		"lone stones have no border": `
			. . . . . . . . .
			. . . . . . . . .
			. . . . . . . . .
			. . . . X . . . .
			. . . . . . . . .
			. . . . . . O . .
			. . . . . . . . .`,
		"a stone among many is not behind a gap": `
			. . . . . . . . .
			. . X X X X X . .
			. . . O . . X . .
			. . . . . . X . .
			. . . . . . . . .`,
		"one eye in the open is no seki": `
			e X . . . . . .
			X X . . . O . .
			. . . . . . . .
			. . O . . . O O
			. . . . . . O e`,
		"one eye against none is no seki": `
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			w O X b b b b b b
			O O X X X X X b b
			X X O O O O X b b
			e X . O O O X b b`,
		"dame are no gap": `
			b b X . . O w w
			b b X . . O w w
			b b X X . O w w
			b b b X . O w w`,
	} {
		t.Run(name, func(t *testing.T) {
			state, dead := marked(t, drawing)
			count := score.Of(state, dead)
			samePoints(t, state, "black", count.Territory[board.Black], drawnAs(drawing, "bo"))
			samePoints(t, state, "white", count.Territory[board.White], drawnAs(drawing, "wx"))
			samePoints(t, state, "open", count.Open, drawnAs(drawing, "?"))
			samePoints(t, state, "unsettled", count.Unsettled, drawnAs(drawing, "e"))
			for why, letters := range [score.Whys]string{".?e", "s", "f", "u"} {
				samePoints(t, state, score.Why(why).String(), count.Neutral[why], drawnAs(drawing, letters))
			}
		})
	}
}

func TestAGroupWithOnlyFalseEyesIsDeadAndCanBeSwitched(t *testing.T) {
	state, _ := marked(t, finalPositions["only false eyes"])
	dead := score.Dead(state)
	count := score.Of(state, dead)
	if count.DeadTaken != [3]int{0, 7, 0} || len(count.Territory[board.Black]) != 25 || count.Result() != "B+19.5" {
		t.Errorf("dead %v, territory %d, result %s", count.DeadTaken, len(count.Territory[board.Black]), count.Result())
	}
	b3 := state.Layout().Find("B3")
	revived := score.Toggle(&state.Position, dead, b3)
	if got := strings.Join(state.Layout().Names(revived), " "); got != "A2 B1 E1" {
		t.Errorf("after one switch: %s", got)
	}
	samePoints(t, state, "after two", score.Toggle(&state.Position, revived, b3), dead)
	samePoints(t, state, "on an empty point", score.Toggle(&state.Position, dead, 0), dead)
}

func TestPrisonersCountAndADrawCanHappen(t *testing.T) {
	start, _ := gogame.Game{}.Start(rules.Setup{Width: 6, Height: 4, Komi: -1, HasKomi: true})
	state := picture.Play(t, start, "C1 D1 C2 D2 C3 D3 C4 D4 pass A1 A2 pass B1 pass pass")
	if count := score.Of(state, nil); count.Prisoners[board.Black] != 1 || count.Score != [3]float64{0, 7, 7} || count.Result() != "0" {
		t.Errorf("prisoners %v, score %v, result %s", count.Prisoners, count.Score, count.Result())
	}
}
