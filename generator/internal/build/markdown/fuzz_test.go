package markdown_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// FuzzBody covers Markdown, a block's settings and both ways to draw a board.
func FuzzBody(f *testing.F) {
	for _, seed := range []string{
		"## A {#a .faq}\n[x](#a \"t\")![i](b)[^1] `c` <b> **「d」**e\n\n| a |\n|:--|\n| b |\n\n[^1]: b\n\nKo (kos)\n: d ko\n\n> [!IF no-relay]\n> > x\n\n1. a\n   - C3",
		"[[a#b|c]] ![[d.png|3]] ==e== %%f\n\n%% {{< g >}}\n> [!h]- i\n> $$ | . X\n\n｀｀｀board\n  A B C\n9 . X .\n8 … 8\n｀｀｀",
		"B8\n```board\nlabels: A1=x\ncrop: A1 B2\n\n$$Wc9m5 7 at 5\n$$ +---\n$$ | 1 2 a\n$$ | X # _\n$$ {AR 1:1 B8}\n```",
		"```board\nmoves: A1 pass B2\ndead: B1\nterritory: yes\nsize: 3\n\n. . ,\n. . .\n. O X\n```",
		"```board\ngame: crystal\nflips: e4\nmoves: @e4\n\nX....\n......\n.......\n........\n....O....\n........\n.......\n......\n.....\n```",
	} {
		f.Add(seed)
	}
	source, pseudo := locale.NewLanguage("en", locale.Origins{}, nil, nil, nil), locale.NewLanguage("en-XA", locale.Origins{}, nil, nil, nil)
	f.Fuzz(func(t *testing.T, text string) {
		file, fault := diag.Decode("p.md", []byte(text))
		if fault != nil {
			return
		}
		log := &diag.Log{}
		doc := markdown.Parse(markdown.Input{Body: file.At(0), Kinds: diagram.Kinds(), Log: log})
		doc.Texts()
		for _, language := range []*locale.Language{source, pseudo} {
			glossary := markdown.Glossary{}
			glossary.AddTerms(doc, language, "/")
			page := markdown.Render(doc, markdown.Options{
				Language: language, Glossary: glossary, Relay: language == source, At: file.At(0), Log: log,
				Resolve: func(link markdown.Link) markdown.Target { return markdown.Target{URL: link.Address} },
			})
			if strings.Contains(page.Intro+page.Sections, "<script") {
				t.Error("text became a script")
			}
		}
		for _, d := range log.Sorted() {
			if d.Line < 1 || d.Column < 1 || d.Error() == "" {
				t.Errorf("a diagnostic has no place: %v", d)
			}
		}
	})
}
