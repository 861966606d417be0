package solve_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// problem is a position with Black to play. Its rows, split by slashes, fill the
// lower left corner of a board of the given size.
type problem struct {
	name   string
	size   int
	rows   string
	goal   string
	extras solve.Goal
	want   string
}

func (p problem) setUp(tb testing.TB) (*rules.State, *solve.Solver) {
	tb.Helper()
	s, _ := gogame.Game{}.Start(rules.Setup{Width: p.size})
	rows := strings.Split(p.rows, "/")
	for y, row := range rows {
		for x, cell := range row {
			s.Position.Set(s.Layout().At(x, p.size-len(rows)+y), board.Color(strings.IndexRune(".XO", cell)))
		}
	}
	return s, solverFor(s, p.goal, p.extras)
}

func solverFor(s *rules.State, text string, goal solve.Goal) *solve.Solver {
	words := strings.Fields(text)
	goal.Kind, goal.Target, goal.Other = solve.Kind(words[0]), s.Layout().Find(words[1]), s.Layout().Find(words[len(words)-1])
	return solve.New(s, goal)
}

var (
	plain  = solve.Goal{}
	byKo   = solve.Goal{Result: solve.Ko}
	bySeki = solve.Goal{Result: solve.Seki}
)

const (
	longLadder   = "..X../.XO../..XX./....."
	brokenLadder = "...............O/./././././././././././" + longLadder
)

var problems = []problem{
	{"atari", 5, "..X../.XOX./...../.....", "capture C3", solve.Goal{Within: 1}, "C2"},
	{"two ways out of atari", 9, "...XO./..XOXO/././.", "save E4", plain, "D3 E3"},
	{"a ladder across the board", 19, "..X../.XO../..X../.....", "capture C3", plain, "pass"},
	{"a long ladder", 19, "...../.XO../..XX./.....", "capture C3", plain, "C4"},
	{"a ladder breaker", 19, "...............O/././././././././././././.XO../..XX./.....", "capture C3", plain, ""},
	{"a net", 9, "......O/./.X/.XO/..XX/.", "capture C3", plain, "D4"},
	{"a snapback", 9, ".XXX../XOOXO./X..OO./......", "capture B3", solve.Goal{Within: 2}, ""},
	{"a race", 9, "XXXOOO/XOOXXO/XOOXXO/X.OX.O/X.OX.O", "capture C1", plain, "B1 B2"},
	{"a long race", 9, "XXXOOO/X.OX.O/X.OX.O/X.OX.O/X.OX.O/X.OX.O", "capture C1", solve.Goal{Liberties: 6}, "B1 B2 B3 B4 B5"},
	{"straight three", 9, "XXXXX/OOOOX/...OX", "kill A2", plain, "B1"},
	{"straight three lives", 9, "OOOOO/XXXXO/...XO", "live A2", plain, "B1"},
	{"straight four", 9, "XXXXXX/OOOOOX/....OX", "kill A2", plain, ""},
	{"bulky five", 19, "XXXXX./XOOOXX/XO..OX/XO...OX/XOOOOOX/XXXXXXX", "kill B2", plain, "D3"},
	{"rabbity six", 13, ".XXXXX./XXOOOXX/XOO.OOX/XO...OX/XOO..OX/XXOOOOX/.XXXXXX", "kill C2", plain, "D4"},
	{"six in the corner", 9, "XXXXX/OOOOX/...OX/...OX", "kill A3", plain, "B2"},
	{"six in the corner with a liberty", 9, "XXXXXX/OOOO.X/...OXX/...OX", "kill A3", plain, ""},
	{"six in the corner is a ko", 9, "XXXXXX/OOOO.X/...OXX/...OX", "kill A3", byKo, "B1"},
	{"six in the corner with two liberties", 9, "XXXXXX/OOOO.X/...O.X/...OXX", "kill A3", byKo, ""},
	{"bent four", 9, "XXX/OOXXX/.OOOX/...OX", "kill A3", byKo, "B1"},
	{"bent four is no clean kill", 9, "XXX/OOXXX/.OOOX/...OX", "kill A3", plain, ""},
	{"the L group", 9, "XXXXX/.OOOX/...OX/....X", "live B3", plain, ""},
	{"the carpenter's square", 19, "XXXXX/.OOOX/...OX/...OX/....X", "kill B4", byKo, "B2"},
	{"the carpenter's square is no clean kill", 19, "XXXXX/.OOOX/...OX/...OX/....X", "kill B4", plain, ""},
	{"seven on the second line", 13, "XXXXXXXXXXX/.XOOOOOOOX./.X.......X.", "kill C2", plain, "C1 J1"},
	{"living in seki", 9, "OOOOOOOO/OXXXXXXO/OX.OO.XO", "live B2", bySeki, "pass"},
	{"making a seki", 9, "XXXXXXXXX/XOOOOOOOX/XO.X.X.OX", "kill B2", bySeki, "E1"},
	{"a cutting point", 9, "..O../.X.X./..O../.....", "connect B3 D3", plain, "C3"},
	{"cutting", 9, "..X../.O.O./..X../.....", "cut B3 D3", plain, "C3"},
	{"a diagonal cannot be cut", 9, "...O./..O../././.", "cut C4 D5", plain, ""},
	{"a peeped diagonal", 9, "..OX./..X../././.", "connect C4 D5", plain, "D4"},
	{"cutting a diagonal", 9, "..XO./..O../././.", "cut C4 D5", plain, "D4"},
	{"a knight's move", 9, "....O./..O.../././.", "cut C4 E5", plain, "D4"},
	{"a one-point jump", 9, "..O.O./././.", "cut C4 E4", plain, "D4"},
	{"along the edge", 9, "OOOOOOO/.XX..XX/.......", "connect B2 F2", plain, "D4"},
}

func TestProblems(t *testing.T) {
	for _, p := range problems {
		t.Run(p.name, func(t *testing.T) {
			s, solver := p.setUp(t)
			got, proved := solver.Solutions()
			t.Logf("%d nodes", solve.DefaultNodes-solver.Nodes())
			if !proved || sorted(s, got) != p.want {
				t.Errorf("got %q (proved: %v), want %q%s", sorted(s, got), proved, p.want, draw(s))
			}
		})
	}
}

var _ = picture.Go
