package score_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// marked sets up a drawing in which x and o are dead stones.
func marked(tb testing.TB, drawing string) (*rules.State, []board.Point) {
	tb.Helper()
	state := picture.Go(tb, board.Black, strings.NewReplacer("x", "X", "o", "O").Replace(drawing))
	return state, drawnAs(drawing, "xo")
}

// drawnAs returns the points that a drawing shows with any of some letters.
func drawnAs(drawing, letters string) (points []board.Point) {
	for p, cell := range strings.Fields(drawing) {
		if strings.Contains(letters, cell) {
			points = append(points, board.Point(p))
		}
	}
	return points
}

func samePoints(t *testing.T, state *rules.State, what string, got, want []board.Point) {
	t.Helper()
	if l := state.Layout(); !slices.Equal(l.Names(got), l.Names(want)) {
		t.Errorf("%s: got %v, want %v", what, l.Names(got), l.Names(want))
	}
}

var finalPositions = map[string]string{
	"stray stones": `
		. . . X O . . . .
		. o . X O . . x .
		. . . X O . . . .
		. . X X O O . . .
		. . X O . O . x .
		. . X O O . . . .
		. . X X O . . . .`,
	"stones left for dead in wide territories": `
		. . . . X O . . . . .
		. . . . X O . . . . .
		. . . . X O . . x . .
		. . . . X O . . x . .
		. o . . X O . . . . .
		. . . . X O . . . . .
		. . . . X O . . . . .
		. . . . X O . . . . .
		. . . . X O . . . . .`,
	"a lone stone on the third line": `
		. . . . . X O . .
		. . . . . X O . .
		. . . . . X O . .
		. . . . . X O . .
		. . . . . X O . .
		. . . . . X O . .
		. . o . . X O . .
		. . . . . X O . .
		. . . . . X O . .`,
	"an opening": `
		. . . . . . . . .
		. . . . . . . . .
		. . O . . . X . .
		. . . . . . . . .
		. . . . X . . . .
		. . . . . . . . .
		. . O . . . X . .
		. . . . . . . . .
		. . . . . . . . .`,
	"only false eyes": `
		. . . . . . X O .
		. . . . . . X O .
		X X X X . . X O .
		X o o X X . X O .
		o . o o X . X O .
		X o X . o X X O .`,
	"one eye": `
		. . . . . X O . .
		. . . . . X O . .
		X X X X . X O . .
		o o o X . X O . .
		. . o X . X O . .`,
	"two eyes": `
		. . . . . X O . .
		. . . . . X O . .
		X X X X X X O . .
		O O O O X X O . .
		. O . O X X O . .`,
	"four in a row lives": `
		. . . . . . . X O .
		. . . . . . . X O .
		X X X X X X . X O .
		O O O O O X . X O .
		. . . . O X . X O .`,
	"a square of four dies": `
		. . . . . X O . .
		X X X X . X O . .
		o o o X . X O . .
		. . o X . X O . .
		. . o X . X O . .`,
	"a bulky five with its vital point taken": `
		. . . . . . X O .
		X X X X X . X O .
		o o o o X . X O .
		. . o o X . X O .
		. X . o X . X O .`,
	"bent four in the corner": `
		. . . . . . X O . .
		X X X X . . X O . .
		o o o X X X X O . .
		. o o o o X X O . .
		X o o o o X X O . .
		X X . o o X X O . .`,
	"bent four beside a second eye": `
		. . . . . . X O . .
		X X X X X X X O . .
		O O O O O O X O . .
		. O O . O O X O . .
		x O O O O O X O . .
		x x . O O O X O . .`,
	"seki round three stones": `
		. . . . . . . . . X O . .
		X X X X X X X X . X O . .
		. . . . . . . X . X O . .
		O O O O O O O X . X O . .
		O . X X X . O X . X O . .`,
	"seki without eyes": `
		. . . . . . . . X O .
		X X X X X X X X X O .
		X O O O O O O O X O .
		X O . X X X . O X O .`,
	"seki with an eye each": `
		. O X . . . . . .
		. O X . . . . . .
		. O X . . . . . .
		. O X . . . . . .
		. O X . . . . . .
		. O X . . . . . .
		O O X X X X X . .
		X X O O O O X . .
		. X . O . O X . .`,
	"an eye beats no eye": `
		. O O X . . . . .
		O . O X . . . . .
		. O O X . . . . .
		O O O X X X X X .
		X X X o o o o X .
		. X X . o o o X .`,
	"corner eyes round a living group": `
		. X X X X X X
		X O O O O O X
		X O . O . O X
		X O O O O O X
		X X X X X X .`,
	"a gap in a thin territory": `
		. . X O . . .
		. . X O . . .
		. . X O . . .
		. . . O . . .
		. . X O . . .
		. . X O . . .
		. . X O . . .`,
	"a first game on 5×5": `
		. X O . .
		. X O . .
		. X X O .
		. . X O .
		. . X O .`,
	"an empty board": `
		. . .
		. . .`,
}

func TestDeadStones(t *testing.T) {
	for name, drawing := range finalPositions {
		t.Run(name, func(t *testing.T) {
			state, want := marked(t, drawing)
			samePoints(t, state, "dead", score.Dead(state), want)
		})
	}
}

func TestTheAnswerDependsOnThePositionAlone(t *testing.T) {
	state, _ := marked(t, finalPositions["stray stones"])
	if passed := picture.Play(t, state, "pass"); !slices.Equal(score.Ownership(&state.Position), score.Ownership(&passed.Position)) {
		t.Error("two estimates differ")
	}
}

// Set-up positions can be anything, groups without liberties included.
func TestEachFreePointIsJudgedOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, _ := gogame.Game{}.Start(rules.Setup{Width: rapid.IntRange(2, 5).Draw(t, "width"), Height: rapid.IntRange(2, 4).Draw(t, "height")})
		pos := start.Position.Clone()
		for _, p := range pos.Layout.Listing() {
			pos.Set(p, board.Color(rapid.IntRange(0, 2).Draw(t, "stone")))
		}
		state := rules.NewState(start.Game, *start.Setup, pos, board.Black)
		count := score.Of(state, score.Dead(state))
		free := slices.Concat(slices.Concat(count.Territory[:]...), slices.Concat(count.Neutral[:]...))
		want := append(pos.Points(board.Empty), count.Dead...)
		slices.Sort(free)
		if !slices.Equal(free, slices.Sorted(slices.Values(want))) {
			t.Fatalf("judged %v, want %v", free, want)
		}
	})
}
