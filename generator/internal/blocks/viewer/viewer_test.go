package viewer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/viewer"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

var files = fstest.MapFS{
	"content/tree.sgf":   {Data: []byte("(;SZ[5]PB[<Ann>]RE[W+3.5]B[cc];W[cb]C[*Not* Markdown]LB[aa:</script>](;B[bb]AR[aa:bb])(;B[db]C[Or this];W[]))")},
	"content/broken.sgf": {Data: []byte("(;SZ[5](;B[aa])\n(;B[bb];W[bb]))")},
	"content/pipe.sgf":   {Mode: fs.ModeNamedPipe},
	"content/game.json":  {Data: []byte(`{"format":"hoshi-record","version":1,"game":"crystal","actions":["e5","@e4","pass","pass"]}`)},
}

func read(kind, text string) (block.Block, string) {
	file := &diag.File{Path: "content/page.md", Text: text}
	src := &block.Source{Kind: kind, At: file.At(0), Files: files, Log: &diag.Log{}}
	var lines []block.Line
	offset := 0
	for line := range strings.Lines(text) {
		lines, offset = append(lines, block.NewLine(line, file.At(offset))), offset+len(line)
	}
	src.SetLines(lines)
	b := viewer.Kinds()[kind](src)
	var faults []string
	for _, d := range src.Log.Sorted() {
		faults = append(faults, fmt.Sprintf("%s:%d:%d: %s; %s", d.Path, d.Line, d.Column, d.Message, d.Suggestion))
	}
	return b, strings.Join(faults, "\n")
}

type page struct{}

func (page) Message(key string, values ...any) string { return fmt.Sprintf("%s%v", key, values) }
func (page) HTML(t locale.Text) string                { return html.EscapeString(t.Source) }
func (page) Plain(t locale.Text) string               { return t.Source }
func (page) Need(string)                              {}
func (page) Attach([]byte) string                     { return "" }
func (page) StudyURL() string                         { return "" }
func (page) Authoring() bool                          { return false }

// outline renders a block and sums up its steps, as parent>move×captures, and its texts.
func outline(t *testing.T, kind, text string) (steps, texts, markup string) {
	t.Helper()
	b, faults := read(kind, text)
	if faults != "" {
		t.Fatal(faults)
	}
	var out bytes.Buffer
	b.Render(&out, page{})
	_, data, _ := strings.Cut(out.String(), `<script type="application/json">`)
	data, _, _ = strings.Cut(data, "</script>")
	var tree struct {
		Steps []struct {
			Parent int
			Move   struct {
				Action   string
				Captured []string
			}
		}
	}
	if err := json.Unmarshal([]byte(data), &tree); err != nil {
		t.Fatal(err)
	}
	for _, step := range tree.Steps[1:] {
		steps += fmt.Sprintf("%d>%s%s ", step.Parent, step.Move.Action, strings.Repeat("×", len(step.Move.Captured)))
	}
	for _, text := range b.Texts() {
		texts += text.Source + "|"
	}
	return steps, texts, out.String()
}

const corner = "\n\n. . .\nX . .\nO . .\n"

func TestBlocks(t *testing.T) {
	for _, c := range []struct{ kind, text, steps, texts, shows string }{
		{"sequence", "start: Atari.\nfirst: white\nmove: b1: Runs, and\n  *runs*.\nmoves: B2 pass\nmove: C1 – Taken." + corner,
			"0>B1 1>B2 2>pass 3>C1×× ", "Atari.|Runs, and *runs*.|Taken.|", "viewer.move[number 4]"},
		{"sequence", "move: 2 Drawn.\nmove: C3\n\n. . .\nX 2 .\nO 1 .\n", "0>B1× 1>B2 2>C3 ", "Drawn.|", `data-step="s2"`},
		{"game", "file: tree.sgf\ncaption: A game.", "0>C3 1>C4 2>B4 2>D4 4>pass ", "A game.|*Not* Markdown|Or this|", "&lt;Ann&gt;"},
		{"game", "tree.sgf\ncomments: no", "0>C3 1>C4 2>B4 2>D4 4>pass ", "", "viewer.won.points.white[count 3.5]"},
		{"game", "file: game.json", "0>e5 1>@e4 2>pass 3>pass ", "", "viewer.won.points.black[count 61]"},
	} {
		steps, texts, markup := outline(t, c.kind, c.text)
		if steps != c.steps || texts != c.texts || !strings.Contains(markup, c.shows) {
			t.Errorf("%q:\nsteps %q\ntexts %q\nshows %q: %v", c.text, steps, texts, c.shows, strings.Contains(markup, c.shows))
		}
	}
}

func TestFaultsSayWhereAndWhatToDo(t *testing.T) {
	for _, c := range []struct{ kind, text, want string }{
		{"sequence", "move: B2\nmove: A2 Oops." + corner, "content/page.md:2:7: white cannot play A2: a stone is already there"},
		{"sequence", "move: Black plays." + corner, "content/page.md:1:7: this board has no point `Black`"},
		{"sequence", "move: 3 Which?" + corner, "content/page.md:1:7: there is no move 3"},
		{"sequence", "caption: Still." + corner, "content/page.md:1:1: this sequence has no moves"},
		{"game", "file: tre.sgf", "content/page.md:1:7: cannot read `tre.sgf`; did you mean `tree.sgf`?"},
		{"game", "file: ../../tree.sgf", "content/page.md:1:7: cannot read `../../tree.sgf`; put the file beside"},
		{"game", "file: pipe.sgf", "content/page.md:1:7: cannot read `pipe.sgf`; put the file beside"},
		{"game", "file: broken.sgf", "content/broken.sgf:2:9: move 2, B4, cannot be played: a stone is already there; the variation stops"},
		{"game", "file: tree.sgf\nmove: 9", "content/page.md:2:7: `move` cannot be `9`; write a whole number from 0 to 3"},
		{"game", "caption: Which?", "content/page.md:1:1: a `game` block names one file"},
	} {
		if _, got := read(c.kind, c.text); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q:\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
}

func (page) Lookup(string, diag.Place, *diag.Log) block.Destination { return block.Destination{} }
