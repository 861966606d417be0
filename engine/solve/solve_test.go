package solve_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// problem is a position with Black to play. Its rows, split by slashes or line breaks, fill the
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
	rows := strings.Split(strings.NewReplacer("\n", "/", " ", "", "\t", "").Replace(strings.TrimSpace(p.rows)), "/")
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
	ladder    = ".XO/..XX/."
	farCorner = "...............O/././././././././././././"
)

var problems = []problem{
	{"atari", 5, "..X/.XOX/./.", "capture C3", solve.Goal{Within: 1}, "C2"},
	{"two ways out of atari", 9, "...XO/..XOXO/./././.", "save E5", plain, "D4 E4"},
	{"a ladder across the board, or a net", 19, ladder, "capture C3", plain, "C4 D4"},
	{"a ladder takes 32 moves", 19, ladder, "capture C3", solve.Goal{ByAtari: true, Within: 32}, "C4"},
	{"and not 31", 19, ladder, "capture C3", solve.Goal{ByAtari: true, Within: 31}, ""},
	{"a ladder breaker", 19, farCorner + ladder, "capture C3", solve.Goal{ByAtari: true}, ""},
	{"running from a broken ladder", 19, "...............X/./././././././././././..O/.OX/..OO/.", "save C3", solve.Goal{ByAtari: true}, "D3"},
	{"a net", 9, "......O/./.X/.XO/..XX/.", "capture C3", solve.Goal{Within: 3}, "D4"},
	{"a snapback", 7, "...XXX/..XOOX/..X..O/..XXOO/.", "capture D4", solve.Goal{Within: 2}, "E3"},
	{"a race", 9, "XXXOOO/XOOXXO/XOOXXO/X.OX.O/X.OX.O", "capture C1", plain, "B1 B2"},
	{"a long race", 9, "XXXOOO/X.OX.O/X.OX.O/X.OX.O/X.OX.O/X.OX.O", "capture C1", plain, "B1 B2 B3 B4 B5"},
	{"straight three", 9, "XXXXX/OOOOX/...OX", "kill A2", plain, "B1"},
	{"straight three lives", 9, "OOOOO/XXXXO/...XO", "live A2", plain, "B1"},
	{"straight four", 9, "XXXXXX/OOOOOX/....OX", "kill A2", plain, ""},
	{"bulky five", 19, "XXXXX./XOOOXX/XO..OX/XO...OX/XOOOOOX/XXXXXXX", "kill B2", plain, "D3"},
	{"rabbity six", 13, ".XXXXX./XXOOOXX/XOO.OOX/XO...OX/XOO..OX/XXOOOOX/.XXXXXX", "kill C2", plain, "D4"},
	{"six in the corner", 9, "XXXXX/OOOOX/...OX/...OX", "kill A3", plain, "B2"},
	{"six in the corner with a liberty", 9, "XXXXXX/OOOO.X/...OXX/...OX", "kill A3", plain, ""},
	{"six in the corner is a ko", 9, "XXXXXX/OOOO.X/...OXX/...OX", "kill A3", byKo, "B1"},
	{"six in the corner with two liberties", 9, "XXXXXX/OOOO.X/...O.X/...OXX", "kill A3", byKo, ""},
	{"an empty bent four is a ko", 9, "XXX/OOXXX/.OOOX/...OX", "kill A3", byKo, "B1"},
	{"and no clean kill", 9, "XXX/OOXXX/.OOOX/...OX", "kill A3", plain, ""},
	{"a false eye is not saved by retaking a ko for ever", 7, "XXXXX/OOOOXXX/.O..OO.", "kill A2", plain, "D1"},
	{"the L group", 9, "OOOOO/.XXXO/...XO/....O", "live B3", plain, ""},
	{"seven on the second line", 13, "XXXXXXXXXXX/.XOOOOOOOX./.X.......X.", "kill C2", plain, "C1 J1"},
	{"living in seki", 9, "OOOOOOOOO/OXXXXXXXO/OX.OOO.XO", "live B2", bySeki, "pass"},
	{"making a seki", 9, "XXXXXXXXX/XOOOOOOOX/XO.X.X.OX", "kill B2", bySeki, "E1"},
	{"seki is not a kill", 9, "XXXXXXXXX/XOOOOOOOX/XO.X.X.OX", "kill B2", plain, ""},
	{"a cutting point", 9, "..O/.X.X/..O/.", "connect B3 D3", plain, "C3"},
	{"cutting", 9, "..X/.O.O/..X/.", "cut B3 D3", plain, "C3"},
	{"a diagonal cannot be cut", 9, "...O/..O/././.", "cut C4 D5", plain, ""},
	{"a crosscut in the open", 9, "...O/...XO/././.", "cut D5 E4", plain, "E5"},
	{"a knight's move is cut at the waist", 9, "..XXX/..X/....OOO/OOO/..XXX/.", "cut C3 E4", plain, "D3 D4"},
	{"connecting under along the edge", 9, "..OOOOO/OOO.O.OOO/XXX...XXX/.", "connect C2 G2", plain, "D1 F1"},
	{"an open wall", 9, ".XXXX/OOOOX/...OX", "kill A2", plain, "B1"},
	{"a wall that is short of liberties", 9, "OOOOOOOO./OXXXXXXO./OX.XOOO..", "live B2", plain, "H1"},
	{"giving up the named stones", 9, "OOOOOOO/XXXXXOO/X...XOXO/XXXXX.XO", "live G2", plain, "C2"},
	{"an eye wins a race", 9, "OOOOXXXX/XXXXOO.X/.XXXOO.X/XXXX.OXX", "capture E2", plain, "G2 G3"},
	{"a bamboo joint cannot be cut", 9, "..OO/XX..XX/..OO/./.", "cut C3 C5", plain, ""},
}

func TestProblems(t *testing.T) {
	for _, p := range problems {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			s, solver := p.setUp(t)
			got, proved := solver.Solutions()
			if !proved || sorted(s, got) != p.want {
				t.Errorf("got %q (proved: %v), want %q%s", sorted(s, got), proved, p.want, draw(s))
			}
		})
	}
}

func BenchmarkProblems(b *testing.B) {
	square := problem{"the carpenter's square", 19, "XXXXXX/.XXXXX/.OOOXX/...OXX/...OXX/.....X", "kill B4", plain, ""}
	for _, p := range append(problems, square) {
		b.Run(p.name, func(b *testing.B) {
			for b.Loop() {
				_, solver := p.setUp(b)
				solver.Solutions()
				b.ReportMetric(float64(solve.DefaultNodes-solver.Nodes()), "nodes")
			}
		})
	}
}

func TestStatusesAreToldApart(t *testing.T) {
	for rows, want := range map[string]solve.Status{
		"XXXXX/OOOOX/...OX":             solve.Dead,
		"XXXXXX/OOOOOX/....OX":          solve.Alive,
		"XXX/OOXXX/.OOOX/...OX":         solve.Ko,
		"XXXXXXXXX/XOOOOOOOX/XO.X.X.OX": solve.Seki,
	} {
		if s, solver := (problem{size: 9, rows: rows, goal: "kill B2"}).setUp(t); solver.Status(s) != want {
			t.Errorf("got %q, want %q%s", solver.Status(s), want, draw(s))
		}
	}
}

func TestASearchCutShortClaimsNothingFalse(t *testing.T) {
	for nodes := 1; nodes < 500; nodes *= 2 {
		s, solver := problem{size: 19, rows: ladder, goal: "capture C3"}.setUp(t)
		solver.Allow(nodes)
		if got, proved := solver.Solutions(); proved || !slices.Contains([]string{"", "C4", "D4", "C4 D4"}, sorted(s, got)) {
			t.Errorf("with %d nodes: got %q (proved: %v)", nodes, sorted(s, got), proved)
		}
	}
}

func TestTheToughestDefenceRunsTheWholeLadder(t *testing.T) {
	s, solver := problem{size: 19, rows: ladder, goal: "capture C3", extras: solve.Goal{ByAtari: true}}.setUp(t)
	line := solver.Line(s, 100)
	if taken := len(line[len(line)-1].Captured); taken < 30 {
		t.Errorf("%d stones are captured after %d actions", taken, len(line))
	}
}

func TestOneLibertyBeyondAWallIsNoEscapeInCrystalGo(t *testing.T) {
	start, _ := crystal.Game{}.Start(rules.Setup{})
	start = picture.Play(t, start, "d3 g4 h1 c1 f6 e4 c4 c2 i3 a1 e5 c7 f4 f3 e2 b2 @f2 d6 h2 @f2 g3 f2 g6 g1 f1 @e3 d2")
	solver := solverFor(start, "live e4", plain)
	solver.Allow(20_000)
	flipped := picture.Play(t, start, "@d4")
	if solver.Judge(flipped) == solve.Wins && solver.Judge(picture.Play(t, flipped, "d4")) == solve.Loses {
		t.Error("the group is called alive, and dead after the next move")
	}
}

func TestAFlipCaptures(t *testing.T) {
	s := picture.Crystal(t, board.White, `
		    . . . . .
		   . . . . . .
		  . . . . . . .
		 . . . X X . . .
		. . . . O X . . .
		 . . . X X . . .
		  . . . . . . .
		   . . . . . .
		    . . . . .`)
	if got, _ := solverFor(picture.Play(t, s, "pass"), "capture e5", solve.Goal{Within: 1}).Solutions(); sorted(s, got) != "@e4 e4" {
		t.Errorf("a placement and a flip both capture, but got %q", sorted(s, got))
	}
}
