package lesson_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

var update = flag.Bool("update", false, "rewrite testdata/cases.golden")

var problemFiles = fstest.MapFS{
	"lessons/marked.sgf": {Data: []byte(`(;SZ[19]AB[aq][bq][cq][dq][eq][er][es]AW[ar][br][cr][dr][ds]C[Black kills.]
		(;B[as];W[bs]C[Two eyes.])(;B[bs]C[The middle.];W[as];B[cs]C[RIGHT]))`)},
	"lessons/plain.sgf":  {Data: []byte(`(;SZ[9];AW[ee]AB[de][ed][fe](;W[ef](;B[eg];W[ff])(;B[ff];W[eg]))(;W[aa];B[ef]))`)},
	"lessons/wrong.sgf":  {Data: []byte("(;SZ[9]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di]\n;B[ai]C[Correct!])")},
	"lessons/double.sgf": {Data: []byte(`(;SZ[9];B[aa];B[bb])`)},
}

// TestCases reads each block of testdata/cases.md, and compares its report and its diagnostics with cases.golden.
func TestCases(t *testing.T) { compareCases(t, "testdata/cases") }

func TestEndgamesAndLetters(t *testing.T) { compareCases(t, "testdata/endgames") }

func compareCases(t *testing.T, name string) {
	text, err := os.ReadFile(name + ".md")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, source := range fencePattern.FindAllString(string(text), -1) {
		r := read(lesson.Kinds(""), source, problemFiles)
		for _, report := range r.reports {
			fmt.Fprintf(&got, "== %s: proved %v, solutions %v\n", report.ID, report.Proved, report.Solutions)
		}
		got.WriteString(r.faults)
	}
	if *update {
		if err := os.WriteFile(name+".golden", []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(name + ".golden"); got.String() != string(want) {
		t.Errorf("the results differ from %s.golden; run with -update and read the change. They are:\n%s", name, &got)
	}
}

const oneCapture = "```exercise\nid: a\nprompt: %s\ngoal: capture B2\nwithin: 1\n\n. X .\nX O X\n. . .\n```\n"

func TestProofsAreCachedByContent(t *testing.T) {
	dir := t.TempDir()
	stored := func() []string {
		files, _ := filepath.Glob(filepath.Join(dir, "proofs", "*", "*"))
		return files
	}
	solutions := func(source string) string {
		return strings.Join(read(lesson.Kinds(dir), source, nil).reports[0].Solutions, " ")
	}
	if got := solutions(fmt.Sprintf(oneCapture, "Take it.")); got != "B1" || len(stored()) != 1 {
		t.Fatalf("got %q and the files %v", got, stored())
	}
	for content, want := range map[string]string{`{"Proved": true, "Solutions": [{"Kind": 1, "Point": 6}]}`: "A1", `{"Proved": tr`: "B1"} {
		filecache.Put(filepath.Dir(stored()[0]), filepath.Base(stored()[0]), []byte(content))
		if got := solutions(fmt.Sprintf(oneCapture, "Other words.")); got != want {
			t.Errorf("with %s in the cache: got %q, want %q", content, got, want)
		}
	}
	solutions(strings.Replace(fmt.Sprintf(oneCapture, "Take it."), ". X .", ". X X", 1))
	if len(stored()) != 2 {
		t.Errorf("a changed position was not solved again: %v", stored())
	}
}

func TestOnlyAuthorsSeeTheSolutions(t *testing.T) {
	r := read(lesson.Kinds(""), fmt.Sprintf(oneCapture, "Take it."), nil)
	var served bytes.Buffer
	r.blocks[0].Render(&served, page{authoring: true})
	if strings.Contains(r.html, "lesson.author") || !strings.Contains(served.String(), "lesson.author solutions B1") {
		t.Errorf("built:\n%s\nserved:\n%s", r.html, &served)
	}
}

func TestTheBrowserStartsWhereTheProofDid(t *testing.T) {
	r := read(lesson.Kinds(""), "```exercise\nid: a\nprompt: Ko.\ntry: ko\n\n$$W\n$$ +---------+\n$$ | . X O . |\n$$ | X 1 X O |\n$$ | . X O . |\n$$ | . . . . |\n$$ +---------+\n```\n", nil)
	start := startOf(t, r.scripts()[0])
	if r.faults != "" || start.ToPlay != board.Black || start.Ko != start.Layout().Find("C3") {
		t.Errorf("%s to play, ko on %d\n%s", start.ToPlay, start.Ko, r.faults)
	}
}

func TestSGFCommentsAreTranslatable(t *testing.T) {
	var got []string
	for _, text := range read(lesson.Kinds(""), "```exercise\nid: a\nsgf: marked.sgf\n```\n", problemFiles).blocks[0].Texts() {
		got = append(got, text.Source)
	}
	if want := "Black kills.|Two eyes.|The middle."; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzExercise checks that no block crashes the kit, and that the browser can start any that is accepted.
func FuzzExercise(f *testing.F) {
	text, err := os.ReadFile("testdata/cases.md")
	if err != nil {
		f.Fatal(err)
	}
	for _, source := range fencePattern.FindAllString(string(text), -1) {
		f.Add(source, "(;SZ[5]AW[aa]AB[ab](;B[ba]C[RIGHT])(;B[cc];W[ba]))")
	}
	f.Fuzz(func(t *testing.T, source, problem string) {
		r := read(lesson.Kinds(""), source, fstest.MapFS{"lessons/marked.sgf": {Data: []byte(problem)}})
		for _, script := range r.scripts() {
			if r.faults == "" && script.Get("record").Present() {
				startOf(t, script)
			}
		}
	})
}
