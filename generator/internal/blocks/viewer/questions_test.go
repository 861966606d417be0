package viewer_test

import (
	"strings"
	"testing"
)

func TestQuestionsAndParts(t *testing.T) {
	for _, c := range []struct{ text, steps, texts, shows string }{
		{"ask: 3: Where\n  *now*?", "0>C3 1>C4 2>B4 2>D4 4>pass ", "*Not* Markdown|Or this|Where *now*?|", `viewer-question" data-step="s2"><span dir="auto">Where`},
		{"ask: 1", "0>C3 1>C4 2>B4 2>D4 4>pass ", "*Not* Markdown|Or this|", `data-step="s0"><span dir="auto">viewer.ask[]`},
		{"part: 1-2", "0>C3 1>C4 ", "*Not* Markdown|", ""},
		{"part: 3 – 3\nask: 3", "0>B4 0>D4 2>pass ", "Or this|", `viewer-question" data-step="s0"`},
	} {
		steps, texts, markup := outline(t, "game", "file: tree.sgf\n"+c.text)
		if steps != c.steps || texts != c.texts || !strings.Contains(markup, c.shows) {
			t.Errorf("%q:\nsteps %q\ntexts %q\nshows %q: %v", c.text, steps, texts, c.shows, strings.Contains(markup, c.shows))
		}
	}
}

func TestFaultsOfQuestionsAndParts(t *testing.T) {
	for text, want := range map[string]string{
		"tree.sgf\nask: Where?":       "2:6: `ask` must start with the number of a move",
		"tree.sgf\nask:":              "`ask` must start with the number of a move",
		"tree.sgf\nask: 4":            "2:6: move 4 is not among the moves that are shown",
		"tree.sgf\npart: 2-3\nask: 1": "3:6: move 1 is not among the moves that are shown",
		"tree.sgf\nask: 2\nask: 2":    "3:6: move 2 is asked for twice",
		"game.json\nask: 3":           "2:6: move 3 does not place a stone",
		"tree.sgf\npart: 3-1":         "2:7: `3-1` is not a part of this game",
	} {
		_, got := read("game", "file: "+text)
		if !strings.Contains(got, want) {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}
