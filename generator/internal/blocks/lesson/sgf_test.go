package lesson_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

const threeSpace = "AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di]"

// lessonFiles puts files beside the page that `read` reads, given pairs of name and text.
func lessonFiles(pairs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		files["lessons/"+pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

func fenced(kind string, lines ...string) string {
	return "```" + kind + "\n" + strings.Join(lines, "\n") + "\n```\n"
}

// solutionsOf lists each exercise's first moves, with a bar between exercises.
func solutionsOf(r result) string {
	var all []string
	for _, report := range r.reports {
		all = append(all, strings.Join(slices.Sorted(slices.Values(report.Solutions)), " "))
	}
	return strings.Join(all, " | ")
}

func TestProblemFilesThatWereMisread(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{}
	names, _ := fs.Glob(os.DirFS("testdata/problems"), "*.sgf")
	for _, name := range names {
		data, _ := os.ReadFile("testdata/problems/" + name)
		files["lessons/"+name] = &fstest.MapFile{Data: data}
	}
	for _, c := range []struct{ settings, solutions, shows, hides string }{
		{"sgf: wrong-first.sgf", "B1", "«One eye is left.»", "WRONG"},
		{"sgf: correct-move.sgf", "C6", "«Wrong. White escapes.»", ""},
		{"sgf: also-correct.sgf", "D4 E4", "«Also correct: taking a stone works.»", "«Correct»"},
		{"sgf: marks.sgf", "B1", `"marks":[["D2","triangle","",""],["C1","","A",""]]`, ""},
		{"sgf: choice.sgf", "B1", `"moves":["B1","C1","A1"]`, `["B1","A1"`},
		{"sgf: book.sgf\nproblem: 1", "B1", "«Problem 1»", ""},
		{"sgf: book.sgf\nproblem: 2", "E4", "«Problem 2»", ""},
		{"sgf: no-prompt.sgf", "B1", `"panel-prompt">lesson.`, ""},
	} {
		r := read(lesson.Kinds(""), fenced("exercise", "id: p", c.settings), files)
		page := strings.ReplaceAll(r.html, "&#34;", `"`)
		// The solver may find further solutions than a file lists.
		for solution := range strings.FieldsSeq(c.solutions) {
			if !slices.Contains(r.reports[0].Solutions, solution) || !r.reports[0].Proved && solutionsOf(r) != c.solutions {
				t.Errorf("%s: the solutions are %s, not %s", c.settings, solutionsOf(r), c.solutions)
			}
		}
		if r.faults != "" || !strings.Contains(page, c.shows) || c.hides != "" && strings.Contains(page, c.hides) {
			t.Errorf("%s should show %s and hide %s:\n%s%s", c.settings, c.shows, c.hides, r.faults, page)
		}
	}
	if r := read(lesson.Kinds(""), fenced("exercise", "id: p", "sgf: book.sgf"), files); !strings.Contains(r.faults, "warning: `book.sgf` holds 2 problems") {
		t.Errorf("the second problem vanished in silence: %s", r.faults)
	}
}

func idsOf(r result) (ids []string) {
	for _, report := range r.reports {
		ids = append(ids, report.ID)
	}
	return ids
}

func sourcesOf(r result) string {
	var sources []string
	for _, report := range r.reports {
		sources = append(sources, strings.TrimPrefix(report.Source, "lessons/"))
	}
	return strings.Join(sources, " ")
}

func TestASetTakesAFolderAPatternOrAFile(t *testing.T) {
	t.Parallel()
	names := []string{"set/10.sgf", "set/2.SGF", "set/b/1.sgf", "set/a 10/1.sgf", "set/a 9/1.sgf", "set/._2.sgf", "set/notes.txt", "set/３.sgf", "set/01.sgf"}
	var pairs []string
	for n, name := range names {
		pairs = append(pairs, name, testsite.NthProblem(n, "").SGF)
	}
	for settings, want := range map[string]string{
		"from: set/":                    "set/01.sgf set/2.SGF set/３.sgf set/10.sgf set/a 9/1.sgf set/a 10/1.sgf set/b/1.sgf",
		"from: set\nonly: 2 - 3, 7":     "set/2.SGF set/３.sgf set/b/1.sgf",
		"from: set/*.sgf":               "set/01.sgf set/2.SGF set/３.sgf set/10.sgf",
		`from: "lessons\set\a*"`:        "set/a 9/1.sgf set/a 10/1.sgf",
		"from: set/**/1.sgf":            "set/a 9/1.sgf set/a 10/1.sgf set/b/1.sgf",
		"from: set/10.sgf\n  set/2.SGF": "set/10.sgf set/2.SGF",
	} {
		r := read(lesson.Kinds(""), fenced("problems", "id: s", "infer: no", settings), lessonFiles(pairs...))
		if sourcesOf(r) != want || r.faults != "" {
			t.Errorf("%s: got %s\n%s", settings, sourcesOf(r), r.faults)
		}
	}
}

func TestIDsSurviveAddingReorderingAndEditing(t *testing.T) {
	t.Parallel()
	problem := func(n int, extra string) string { return testsite.NthProblem(n, extra).SGF }
	source := fenced("problems", "id: week-1", "infer: no", "from: .")
	before := idsOf(read(lesson.Kinds(""), source, lessonFiles("a.sgf", problem(0, "")+problem(1, ""))))
	after := idsOf(read(lesson.Kinds(""), source, lessonFiles("1.sgf", problem(2, "")+problem(1, "C[New words.]"), "2.sgf", problem(0, "")+problem(0, ""))))
	if len(after) != 4 || after[1] != before[1] || after[2] != before[0] || after[3] != before[0]+"-2" {
		t.Errorf("before: %v\nafter: %v", before, after)
	}
	// Learners' progress is kept under this id, so it must never change.
	if before[0] != "week-1.e0a74d03" {
		t.Errorf("the first id is %s", before[0])
	}
}

func TestFaultsOfSets(t *testing.T) {
	t.Parallel()
	good := testsite.NthProblem(0, "").SGF
	files := lessonFiles(
		"good.sgf", good, "notes/a.txt", "", "junk.sgf", "not a game",
		"mixed.sgf", "(;SZ[9]AB[zz];B[aa])\n(;SZ[9]AB[aa];B\n"+good+"(;SZ[9]AB[aa]AW[ee](;B[aa]C[RIGHT])(;B[bb]))",
		"open.sgf", good+"(;SZ[9]AB[aa]AW[ee])",
		"guess.sgf", "(;SZ[9]AB[aa]AW[ee](;B[cc])(;B[gg]))",
		"german.sgf", "(;SZ[9]AB[aa]AW[ee](;B[cc]C[Leider falsch])(;B[gg]C[Sehr gut!]))",
		"mined.sgf", testsite.NthProblem(0, "GN[abc]HG[capture TARGET]HW[1]HD[2]HT[capture]").SGF+testsite.NthProblem(1, "GN[def]HG[capture TARGET]HW[1]HD[5]HT[net]").SGF,
	)
	for _, c := range []struct{ settings, solutions, faults string }{
		{"from: mixed.sgf", "D15", `(?s):1:8: warning: .AB\[zz\]. is not a point.*left out.*:2:15: warning: .B. has no value.*left out.*solution of this problem cannot be played`},
		{"from: open.sgf", "D15 | ", `warning: some problems have no solution.*: 2\n`},
		{"from: open.sgf\nonly: 2", "", `^$`},
		{"from: guess.sgf", "C7", `guess.sgf:1:30: warning: no variation is marked as right`},
		{"from: guess.sgf\nunmarked: first", "C7", `^$`},
		{"from: guess.sgf\nunmarked: right", "C7 G3", `^$`},
		{"from: german.sgf\nright: Richtig, sehr gut\nwrong: leider", "G3", `^$`},
		{"from: mined.sgf\ngrades: 4-6", "E15", `^$`},
		{"from: mined.sgf\nthemes: capture", "D15", `^$`},
		{"from: mined.sgf\nthemes: nett", "", "did you mean `net`"},
		{"from: good.sgf\nonly: 1-5", "", "error: `only` cannot be `1-5`"},
		{"from: good.sgf\ngoal: kill A1", "", `(?s)error: none of these problems can be used.*good.sgf:1:3: warning: there is no stone on A1`},
		{"from: junk.sgf", "", "error: none of these problems can be used"},
		{"from: notes", "", "error: the folder `notes` holds no SGF files"},
		{"from: x*.sgf", "", "error: no file matches"},
		{"from: god.sgf", "", "did you mean `good.sgf`"},
		{"from: ../../good.sgf", "", "error: cannot read"},
		{"title: No source", "", "error: a `problems` block says where"},
	} {
		r := read(lesson.Kinds(""), fenced("problems", "id: s", "infer: no", c.settings), files)
		if solutionsOf(r) != c.solutions || !regexp.MustCompile(c.faults).MatchString(r.faults) {
			t.Errorf("%s: the solutions are %q, and the faults:\n%s", c.settings, solutionsOf(r), r.faults)
		}
	}
}

func TestAMinedPuzzleKeepsItsGoalAndItsName(t *testing.T) {
	t.Parallel()
	files := lessonFiles("mined.sgf", "(;SZ[9]GN[k7]HG[kill A2]HD[3]HT[kill][false-eye]PL[B]"+threeSpace+"(;B[bi]TE[1]))")
	got := read(lesson.Kinds(""), fenced("problems", "id: s", "from: mined.sgf"), files).reports[0]
	want := `s.k7 true [B1] kill A2 3 [kill false-eye] {go 9 0 black [A3 B3 C3 D3 E1 E2 E3] [A2 B2 C2 D1 D2] []}`
	if text := fmt.Sprint(got.ID, " ", got.Proved, got.Solutions, " ", got.Goal, " ", got.Grade, got.Themes, *got.Position); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func TestABookWithoutAnswersIsProvedWhereItCanBe(t *testing.T) {
	t.Parallel()
	for root, want := range map[string]string{
		"C[Problem 1]":               "kill [B1]",
		"C[White to play and live.]": "live [B1]",
		"C[Find the biggest point.]": " []",
		"C[Black to kill.]AW[bi]":    " []",
	} {
		r := read(lesson.Kinds(""), fenced("problems", "id: s", "from: p.sgf"), lessonFiles("p.sgf", "(;SZ[9]"+threeSpace+root+")"))
		kind, _, _ := strings.Cut(r.reports[0].Goal, " ")
		if got := fmt.Sprint(kind, " ", r.reports[0].Solutions); got != want || r.faults != "" {
			t.Errorf("%s: got %s, want %s\n%s", root, got, want, r.faults)
		}
	}
}

func TestTheSolverOverrulesAFile(t *testing.T) {
	t.Parallel()
	for variations, warning := range map[string]string{
		"(;B[ai];W[bi])(;B[bi])":              `^$`,
		"(;B[ai]C[Correct])(;B[bi];W[ai])":    `(?s)gives A1 as right, but it is proved to lose.*does not give B1 as right`,
		"(;B[bi](;W[ai];B[ci]TE[1])(;W[ci]))": `^$`,
	} {
		r := read(lesson.Kinds(""), fenced("exercise", "id: p", "sgf: p.sgf", "goal: kill A2"), lessonFiles("p.sgf", "(;SZ[9]"+threeSpace+variations+")"))
		if solutionsOf(r) != "B1" || !regexp.MustCompile(warning).MatchString(r.faults) || strings.Contains(r.faults, "error") {
			t.Errorf("%s: the solutions are %s, and the faults:\n%s", variations, solutionsOf(r), r.faults)
		}
		for _, line := range r.scripts()[0].Get("lines").Items {
			if line.Get("right").True() && line.Get("moves").Strings()[0] != "B1" {
				t.Errorf("%s: a hint would lead to %v", variations, line.Get("moves").Strings())
			}
		}
	}
}

func TestStartingFromAMoveOfAGame(t *testing.T) {
	t.Parallel()
	// White's sixth move takes a ko.
	files := lessonFiles("game.sgf", "(;SZ[9]KM[3.5]PB[Ann];B[ai];W[ah];B[bh];W[ee];B[ci];W[bi];B[gg];W[];B[])")
	for _, source := range []string{
		fenced("match", "file: game.sgf", "move: 6"),
		fenced("exercise", "id: a", "prompt: Try it.", "file: game.sgf", "move: 6", "try: ko"),
		fenced("exercise", "id: a", "sgf: game.sgf", "move: 6", "solution: G3"),
	} {
		r := read(lesson.Kinds(""), source, files)
		if r.faults != "" {
			t.Fatal(source, r.faults)
		}
		start := startOf(t, r.scripts()[0])
		if start.ToPlay != board.Black || start.Ko != start.Layout().Find("A1") || start.Captures[board.White] != 1 || start.Setup.Komi != 3.5 {
			t.Errorf("%s starts at %+v", source, start)
		}
		if strings.Contains(r.html, "Ann") {
			t.Errorf("%s names a player", source)
		}
	}
	for settings, fault := range map[string]string{
		"file: game.sgf\nmove: 9":     "a whole number from 0 to 8",
		"move: 3\n\n. .\n. .":         "names none",
		"file: game.sgf\nsize: 13":    "`size` cannot go with `file`",
		"file: game.sgf\ncaptures: 1": "captured so many stones already",
		"file: game.sgf\n\n. .\n. .":  "both a drawing and a `file`",
	} {
		if r := read(lesson.Kinds(""), fenced("match", settings), files); !strings.Contains(r.faults, fault) {
			t.Errorf("%s: %s", settings, r.faults)
		}
	}
}
