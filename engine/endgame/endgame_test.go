package endgame_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/endgame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// setUp returns a drawing as a game without komi.
func setUp(tb testing.TB, ruleSet string, toPlay board.Color, drawing string) *rules.State {
	drawn := picture.Go(tb, toPlay, drawing)
	setup := *drawn.Setup
	setup.Rules, setup.Komi = ruleSet, 0
	return rules.NewState(drawn.Game, setup, drawn.Position, toPlay)
}

func draw(state *rules.State) string {
	var text strings.Builder
	for _, row := range state.Layout().Rows {
		for _, p := range row {
			text.WriteString([]string{". ", "X ", "O "}[state.Position.At(p)])
		}
		text.WriteString("\n")
	}
	return text.String()
}

const haneOnTheEdge = `
	. X . X O . O
	X X . X O . .
	. X X X O O O
	X X X X O . O
	. X X X O O O
	. . . X O . .
	. . . . . . .`

func TestBestPlayIsCountedAsAnyGame(t *testing.T) {
	for _, c := range []struct {
		name, rules, drawing string
		toPlay               board.Color
		lead                 float64
		dead                 string
	}{
		{"Black bends first", "japanese", haneOnTheEdge, board.Black, 4, ""},
		{"White bends first", "japanese", haneOnTheEdge, board.White, 2, ""},
		{"stones count", "chinese", haneOnTheEdge, board.Black, 9, ""},
		{"a dead stone need not be captured", "japanese", `
			. X X X X O .
			X X . . X O O
			. X . O X O O
			X X . . X O .`, board.Black, 7, "D2"},
		{"the last ko must be filled", "japanese", `
			. X X O . O O .
			X X X X O O O O
			. X X X O O O .`, board.White, 0, ""},
		{"and taking it first wins a prisoner", "japanese", `
			. X X O . O O .
			X X X X O O O O
			. X X X O O O .`, board.Black, 1, ""},
	} {
		state := setUp(t, c.rules, c.toPlay, c.drawing)
		solver := endgame.New(state)
		lead, proved := solver.Lead(state)
		ending := solver.Finish(state)
		if !proved || ending == nil {
			t.Fatalf("%s: not proved", c.name)
		}
		dead := strings.Join(state.Layout().Names(ending.Count.Dead), " ")
		if lead != c.lead || ending.Count.Lead() != lead || dead != c.dead {
			t.Errorf("%s: the lead is %v, and after %v the count is %v with %q dead; want %v and %q",
				c.name, lead, rules.Names(state.Layout(), ending.Line), ending.Count.Lead(), dead, c.lead, c.dead)
		}
	}
}

func TestOnlyGroupsWithTwoEyesAreSetAside(t *testing.T) {
	state := setUp(t, "japanese", board.Black, `
		X . . . . X O O O
		X X X X X X O . O
		O O O O O O O O O
		X X X X X O . . O
		X . . . X O O O O`)
	open := state.Layout().Names(endgame.New(state).Open())
	if slices.Contains(open, "B5") || slices.Contains(open, "H4") || !slices.Contains(open, "C1") {
		t.Errorf("four in a row is safe and three is not, but these are open: %v", open)
	}
}

func TestASearchCutShortClaimsNothingAndCanGoOn(t *testing.T) {
	state := setUp(t, "japanese", board.Black, haneOnTheEdge)
	solver, slicesUsed := endgame.New(state), 0
	for proved := false; !proved; slicesUsed++ {
		solver.Allow(50)
		var lead float64
		lead, proved = solver.Lead(state)
		if proved && lead != 4 || slicesUsed > 1000 {
			t.Fatalf("after %d slices the lead is %v", slicesUsed, lead)
		}
	}
	if slicesUsed < 2 {
		t.Error("the first slice was enough")
	}
}

func TestTheWatcherCanStopASearch(t *testing.T) {
	state := setUp(t, "japanese", board.Black, strings.Repeat(". . . . . .\n", 6))
	solver, calls := endgame.New(state), 0
	solver.Watch = func(int) bool {
		calls++
		return false
	}
	_, proved := solver.Lead(state)
	if proved || calls != 1 {
		t.Errorf("proved %v after %d calls", proved, calls)
	}
}

func TestAnOpenBoardIsRefused(t *testing.T) {
	if endgame.New(setUp(t, "japanese", board.Black, strings.Repeat(". . . . . . . . .\n", 9))) != nil {
		t.Error("an empty 9×9 board has a solver")
	}
}

func BenchmarkHaneOnTheEdge(b *testing.B) {
	state := setUp(b, "japanese", board.Black, haneOnTheEdge)
	for b.Loop() {
		solver := endgame.New(state)
		solver.Lead(state)
		b.ReportMetric(float64(endgame.DefaultNodes-solver.Nodes()), "nodes")
	}
}
