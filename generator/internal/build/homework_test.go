package build_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

func siteWithHomework(settings string) files {
	problem := "(;SZ[9]AB[bg][cf][dg][%s]AW[cg](;B[ch]C[RIGHT]))"
	var set strings.Builder
	for _, far := range []string{"ia", "ib", "ic"} {
		set.WriteString(strings.Replace(problem, "%s", far, 1))
	}
	return files{
		"lessons/go/ko.md":     page("'''exercise\nid: one\nprompt: Yes?\nanswer: Yes\noption: No\nwhy: It is.\n'''\n"),
		"lessons/go/quiet.md":  page("No exercises."),
		"content/corner.sgf":   set.String(),
		"content/week 2.md":    page("'''problems\nid: corner\nfrom: corner.sgf\n'''\n"),
		"content/class/set.md": page("'''homework\n" + settings + "\n'''\n"),
	}
}

func TestHomeworkBlock(t *testing.T) {
	site := succeed(t, siteWithHomework("Title: 宿題 & <b>\nproblems: ../week 2.md#corner ２〜３\nchapters: go/ko, ../../lessons/go/ko.md"))
	site.has("class/set/index.html", "3 exercises", `/my-homework/#title=%E5%AE%BF%E9%A1%8C+%26`,
		"&amp;set=corner:2-3@/week", "&amp;page=/lessons/go/ko/&amp;", `/print-sheet/#title=`)
	site.lacks("class/set/index.html", "<b>")
	// The site has taken /class/, so the teacher's page gives way.
	site.lacks("class/index.html", "class-set")
	site.has("my-class/index.html", "/lessons/go/ko/", "corner")
	site.lacks("my-class/index.html", "/lessons/go/quiet/")
}

func TestHomeworkOfPuzzles(t *testing.T) {
	bank, err := os.ReadFile(filepath.Join(testenv.Root(t), "theme", "tests", "testdata", "puzzles", "go.sgf"))
	if err != nil {
		t.Fatal(err)
	}
	source := siteWithHomework("puzzles: 9\nthemes: Escape\ngrades: 1-3")
	source["lessons/puzzles/go.sgf"] = string(bank)
	site := succeed(t, source)
	site.has("class/set/index.html", "6 exercises", "&amp;puzzles=9:go:1-3:escape&amp;")
	if want := "the site has only 6 with such a grade and theme"; !strings.Contains(site.report(), want) {
		t.Errorf("no warning that %s in\n%s", want, site.report())
	}
}

func TestHomeworkFaults(t *testing.T) {
	for settings, want := range map[string]string{
		"title: Nothing":                    "4:4: error: this homework has nothing to do",
		"chapters: go/ko, go/kp":            "5:18: error: there is no page or file `/lessons/go/kp/`",
		"chapters: go/quiet":                "the page /lessons/go/quiet/ has no exercises",
		"problems: corner":                  "the page /class/set/ has no problem set `corner`",
		"problems: ../week 2.md#corner 2-4": "the set `corner` has no problem 4",
		"chapters: go/ko\ngrades: 2":        "`grades` chooses among the puzzles, but this homework sets none",
		"puzzles: 5\ngrades: 4-2":           "`grades` cannot be `4-2`",
		"puzzles: 5\nthemes: ladders":       "`ladders` is not a theme",
		"puzzles: 5":                        "there is no bank of puzzles",
	} {
		site := attempt(t, siteWithHomework(settings))
		if report := site.report(); !site.Result.Failed || strings.Count(report, want) != 1 {
			t.Errorf("%q gave\n%s\nwant %s", settings, report, want)
		}
	}
}
