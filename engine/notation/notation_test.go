package notation_test

import (
	"flag"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

// randomTree draws stones and marks in one part of a board, and plays a few moves.
func randomTree(t *rapid.T) *tree.Tree {
	game := rapid.SampledFrom(games.All()).Draw(t, "game")
	var setup rules.Setup
	if len(game.Traits().Sizes) > 0 {
		setup.Width = rapid.IntRange(2, board.MaxGrid).Draw(t, "width")
		setup.Height = rapid.SampledFrom([]int{0, 0, 0, 2, 7, 19}).Draw(t, "height")
	}
	made := tree.New(game, setup)
	state, _ := made.Start()
	l, root := state.Layout(), made.Root
	for range rapid.IntRange(0, 3).Draw(t, "flips") {
		if centers := game.Centers(&state.Position); len(centers) > 0 {
			root.Flips = append(root.Flips, rapid.SampledFrom(centers).Draw(t, "center"))
			state, _ = made.StateAt(root)
		}
	}
	middle, reach := rapid.SampledFrom(l.Sites).Draw(t, "middle"), rapid.IntRange(0, 6).Draw(t, "reach")
	near := rapid.SampledFrom(slices.DeleteFunc(slices.Clone(l.Listing()), func(p board.Point) bool {
		across, down := l.Sites[p].Column-middle.Column, l.Sites[p].Row-middle.Row
		return max(across, -across, down, -down) > reach
	}))
	somePoints := rapid.SliceOfNDistinct(near, 0, 20, rapid.ID)
	for _, p := range somePoints.Draw(t, "stones") {
		color := rapid.SampledFrom([]board.Color{board.Black, board.White}).Draw(t, "color")
		root.Stones[color] = append(root.Stones[color], p)
	}
	root.Turn = rapid.SampledFrom([]board.Color{board.Black, board.White}).Draw(t, "turn")
	node := root
	for _, p := range rapid.SliceOfN(near, 0, 4).Draw(t, "moves") {
		state, _ = made.StateAt(node)
		if _, reason := state.Play(rules.PlaceAt(p)); reason == rules.Allowed {
			node = node.Play(state.ToPlay, rules.PlaceAt(p))
		}
	}
	for _, p := range somePoints.Draw(t, "marks") {
		mark := tree.Mark{Point: p, Kind: rapid.SampledFrom([]tree.MarkKind{tree.Circle, tree.Square, tree.Triangle, tree.Cross, tree.Label, tree.Arrow, tree.Segment}).Draw(t, "kind")}
		if mark.Kind == tree.Label {
			mark.Text = rapid.SampledFrom([]string{"a", "b", "c", "x", "o", "A", "12", "あ", "?"}).Draw(t, "label")
		}
		if mark.Kind.Joins() {
			mark.To = near.Draw(t, "to")
		}
		node.Marks = append(node.Marks, mark)
	}
	node.Comment = rapid.SampledFrom([]string{"", "A caption.", "```", "size: 3", ". . X"}).Draw(t, "comment")
	return made
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // -rapid.seed=0 tries others
	m.Run()
}

func TestPositionsGoThroughMarkdownAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drawn := randomTree(t)
		last := drawn.Root.End()
		want, _ := drawn.StateAt(last)
		isExercise := rapid.Bool().Draw(t, "exercise")
		if isExercise {
			last.Set("HG", "capture "+want.Layout().Name(0))
			last.Turn = want.ToPlay
			// The goal may not say otherwise who plays.
			if stone := want.Position.At(0); stone == want.ToPlay {
				last.Set("HG", "save "+want.Layout().Name(0))
			}
		}
		text, _ := (&notation.Draft{Tree: drawn, Node: last}).Write()
		read, fault := notation.ReadDocument(text)
		if fault != nil {
			t.Fatalf("%+v in\n%s", fault, text)
		}
		got, _ := read.Tree.StateAt(read.Start)
		if got.Setup.Width != want.Setup.Width || !got.Position.Equal(&want.Position) || read.Start.Comment != last.Comment {
			t.Fatalf("the position or its text differs in\n%s", text)
		}
		if isExercise && (got.ToPlay != want.ToPlay || got.Ko != want.Ko) {
			t.Fatalf("the turn or the ko differs in\n%s", text)
		}
		if !slices.Equal(tree.MarksOf(read.Start.Scene(got)), tree.MarksOf(last.Scene(want))) {
			t.Fatalf("the marks differ in\n%s", text)
		}
	})
}

func write(t *testing.T, source string, change func(d *notation.Document, find func(string) []board.Point)) string {
	t.Helper()
	block, fault := notation.ReadDocument(source)
	if fault != nil {
		t.Fatalf("%+v in\n%s", fault, source)
	}
	edited, _ := notation.ReadDocument(source)
	start, _ := edited.Tree.Start()
	change(edited, func(name string) []board.Point { return []board.Point{start.Layout().Find(name)} })
	text, _ := (&notation.Draft{Tree: edited.Tree, Node: edited.Start, Source: block}).Write()
	return text
}

func TestOnlyWhatHasChangedIsWrittenAgain(t *testing.T) {
	type finder = func(string) []board.Point
	const exercise = "~~~exercise\nID:   mine\nhint: One\n  more line.\ngoal: Capture a1\nsolution: B1 or b1 C1\nwhy: Yes.\n\nX . .\nO . .\n~~~"
	for name, c := range map[string]struct {
		source, want string
		change       func(*notation.Document, finder)
	}{
		"a stone": {exercise, strings.Replace(exercise, "X . .", "X . X", 1), func(d *notation.Document, at finder) {
			d.Start.Stones[board.Black] = append(d.Start.Stones[board.Black], at("C2")...)
		}},
		"a setting": {exercise, strings.Replace(exercise, "Yes.\n", "Yes.\nwithin: 1\n", 1), func(d *notation.Document, _ finder) { d.Start.Set("HW", "1") }},
		"no goal":   {exercise, "```board\nX . .\nO . .\n```", func(d *notation.Document, _ finder) { d.Start.Unset("HG") }},
		"a count": {
			"```exercise\ncount: stones\nsolution: 1\nprompt: Count.\n\nX .\n. .\n```", "```exercise\ncount: stones\nsolution: 1\nprompt: How many?\n\nX .\n. .\n```",
			func(d *notation.Document, _ finder) { d.Start.Comment = "How many?" },
		},
		"a diagram from Sensei's Library": {
			"$$W9 Look\n$$ | . 1 .\n$$ | . . .\n$$ +------",
			"```board\ncaption: Look\nsize: 9\nfirst: white\nmoves: B2\ncoordinates: no\n\n| . . .\n| X . .\n+------\n```",
			func(d *notation.Document, at finder) { d.Tree.Root.Stones[board.Black] = at("A1") },
		},
		"a sequence": {
			"```sequence\nmove: 1 - First.\nmoves: B2\n\n. .\n1 .\n```", "```sequence\nmove: A1 First.\nmove: B2 Second.\n\n. .\n. .\n```",
			func(d *notation.Document, _ finder) { d.Start.End().Comment = "Second." },
		},
	} {
		if got := write(t, c.source, c.change); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestANewBlockIsCropped(t *testing.T) {
	for game, want := range map[string]string{
		"(;AB[ra]AW[sa])": "```board\nsize: 19\n\n--------+\n. . X O |\n. . . . |\n. . . . |\n```",
		"(;AB[js])":       "```board\nsize: 19\n\n 3 . . . . .\n 2 . . . . .\n 1 . . X . .\n   H J K L M\n```",
	} {
		root, _, _ := sgf.Parse(game)
		drawn, _ := sgf.ReadTree(root)
		if got, _ := (&notation.Draft{Tree: drawn, Node: drawn.Root}).Write(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

var blockPattern = regexp.MustCompile("(?ms)^```(?:board|exercise|sequence|sandbox|match)\n.*?^```$")

func TestEveryBlockOfTheSchoolIsSavedAsItWas(t *testing.T) {
	site, count := os.DirFS(testenv.Root(t)), 0
	for _, pattern := range []string{"content/*/*.md", "lessons/*/*.md", "lessons/*/*/*.md"} {
		names, _ := fs.Glob(site, pattern)
		for _, name := range names {
			data, _ := fs.ReadFile(site, name)
			for _, source := range blockPattern.FindAllString(string(data), -1) {
				if _, fault := notation.ReadDocument(source); fault != nil && (fault.Code == notation.FromFile || fault.Code == notation.NoPosition) {
					continue
				}
				count++
				if got := write(t, source, func(*notation.Document, func(string) []board.Point) {}); got != source {
					t.Errorf("%s: got\n%s\nwant\n%s", name, got, source)
				}
			}
		}
	}
	if count < 100 {
		t.Errorf("only %d blocks were found", count)
	}
}

func FuzzDocument(f *testing.F) {
	for _, seed := range []string{
		"```exercise\ngoal: kill A1\nregion: A1 to B2\nmoves: B2\nsolution: B1 or A2\nwhy: x\n\n. .\nO .\n```",
		"$$Wc5m11 3 at 1\n$$ | 1 2 a\n$$ +--\n$$ {AR A1 2:1}", "```sequence\nmove: 1 x\nmove: B1\n\n. .\n1 .", "  A B C\n3 . . .\n2 . X .\n1 . . .",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		notation.IsMeantAsBlock(text)
		source, _ := notation.ReadDocument(text)
		if source == nil {
			return
		}
		edited, _ := notation.ReadDocument(text)
		edited.Start.Marks = append(edited.Start.Marks, tree.Mark{Kind: tree.Circle})
		written, fault := (&notation.Draft{Tree: edited.Tree, Node: edited.Start, Source: source}).Write()
		if _, again := notation.ReadDocument(written); fault == nil && again != nil && again.Code != notation.BadSetting {
			t.Errorf("%+v in\n%s", again, written)
		}
	})
}
