package local

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func TestTheWeightsFitTheFeatures(t *testing.T) {
	var p predictor
	if rest := p.read(p.read(predictorWeights)); rest != "" {
		t.Errorf("%d weights are left over", len(rest))
	}
}

func TestUnitsThatShareAWordAddUpAlone(t *testing.T) {
	random, p := rand.New(rand.NewPCG(1, 0)), &predictors()[Attacker]
	for range 200 {
		var features MoveFeatures
		var want [hiddenUnits]int
		for i := range features {
			features[i] = uint16(random.IntN(featureCount))
			for j, weight := range []byte(predictorWeights[int(features[i])*hiddenUnits:][:hiddenUnits]) {
				want[j] += featureStep * (int(weight) - zeroWeight)
			}
		}
		start := hiddenLayer(slices.Repeat([]uint64{laneSigns}, len(hiddenLayer{})))
		sum := p.sum(&start, features[:])
		for j := range want {
			if got := uint16(rectified(sum[j/lanes]) >> (j % lanes * laneBits)); int(got) != max(want[j], 0) {
				t.Fatalf("unit %d is %d, want %d", j, got, max(want[j], 0))
			}
		}
	}
}

func TestOddsAreNearlyThePower(t *testing.T) {
	for logarithm := int32(-3000); logarithm < 3000; logarithm += 7 {
		want := math.Exp(float64(logarithm) / logarithmUnit * 0.6)
		if got := float64(odds(logarithm, 60)); math.Abs(got/want-1) > 0.07 {
			t.Fatalf("%d gives %g, want %g", logarithm, got, want)
		}
	}
}

func newLifeSearch(state *rules.State, target string) *Search {
	budget := 100_000
	return NewLife(&state.Position, state.Layout().Find(target), Boundaries[0]).NewSearch(Attacker, Defender, &budget)
}

func TestTheVitalPointComesFirstInEveryCorner(t *testing.T) {
	for _, corner := range []struct{ rows, target, vital string }{
		{`
			. . . . . . .
			. . . . . . .
			. . . . . . .
			X X X X X . .
			O O O O X . .
			. . O O X . .
			. . . O X . .`, "A3", "B1"},
		{`
			. . . X O . .
			. . . X O . .
			. . . X O O .
			. . . X O O O
			. . . X X X X
			. . . . . . .
			. . . . . . .`, "E7", "G6"},
	} {
		for _, player := range []board.Color{board.Black, board.White} {
			state := picture.Go(t, player, corner.rows)
			first := newLifeSearch(state, corner.target).Moves(state)[0]
			if got := state.Layout().Name(first.Point); got != corner.vital {
				t.Errorf("%v tries %s first, not %s:%s", player, got, corner.vital, corner.rows)
			}
		}
	}
}

func TestANotebookKeepsTheWinningMove(t *testing.T) {
	state := picture.Go(t, board.Black, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		X X X X X X .
		O O O O X . .
		. . . O X . .`)
	search := newLifeSearch(state, "A2")
	notes := &Notebook{}
	search.Notebook = notes
	search.Solve(state)
	root := notes.Examples[len(notes.Examples)-1]
	if root.Mover != Attacker || root.Winning < 0 || state.Layout().Name(search.point(root.cells[root.Winning])) != "B1" {
		t.Errorf("got %+v", root)
	}
}
