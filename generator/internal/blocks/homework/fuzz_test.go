package homework_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/homework"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

func FuzzHomework(f *testing.F) {
	f.Add("title: \"><script>\nchapters: [go/ko, a b.md]\nproblems: x.md#a 1 to 2、a ２\npuzzles: 3\nthemes: net\ngrades: 2–3")
	f.Add("chapters:\n  - go/ko\nproblems: a 0-9, #")
	language := locale.NewLanguage("en", locale.Origins{}, nil, nil, nil)
	everywhere := block.Destination{URL: "/", Route: "/", Exercises: []block.Report{{ID: "1", Set: "a"}, {ID: "2", Set: "a"}}}
	f.Fuzz(func(t *testing.T, settings string) {
		file, fault := diag.Decode("p.md", []byte("```homework\n"+settings+"\n```\n"))
		if fault != nil {
			return
		}
		log := &diag.Log{}
		doc := markdown.Parse(markdown.Input{Body: file.At(0), Kinds: homework.Kinds(), Log: log})
		page := markdown.Render(doc, markdown.Options{
			Language: language, At: file.At(0), Log: log,
			Resolve: func(markdown.Link) markdown.Target { return markdown.Target{} },
			Find:    func(string, diag.Place, *diag.Log) block.Destination { return everywhere },
		})
		if strings.Contains(page.Intro+page.Sections, "<script") {
			t.Error("text became a script")
		}
	})
}
