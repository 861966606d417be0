package build_test

import (
	"strings"
	"testing"
)

func TestAllErrorsComeAtOnce(t *testing.T) {
	b := attempt(t, files{
		"hoshi.yaml":       "title: Test\nlanguges: [en]\n",
		"content/rules.md": page("## Ko\n"),
		"content/p.md":     page("Read 囲碁 [this](rule.md) and\n[that](rules.md#koo).\n\n'''board\ncaptoin: Hi\n\n. . .\n. X\n. . .\n'''\n"),
	})
	const want = "content/p.md:4:16: error: there is no page or file `rule.md`\n" +
		"    Read 囲碁 [this](rule.md) and\n" +
		"                     ^\n" +
		"    did you mean `rules.md`?\n" +
		"content/p.md:5:8: error: the page /rules/ has no anchor `#koo`\n" +
		"    [that](rules.md#koo).\n" +
		"           ^\n" +
		"    did you mean `ko`?\n" +
		"content/p.md:8:1: error: `captoin` is not a setting of `board` blocks\n" +
		"    captoin: Hi\n" +
		"    ^\n" +
		"    did you mean `caption`?\n" +
		"content/p.md:11:3: error: this row has 2 points, but it needs 3\n" +
		"    . X\n" +
		"      ^\n" +
		"    write `.` for each empty point\n" +
		"hoshi.yaml:2:1: error: `languges` is not a setting\n" +
		"    languges: [en]\n" +
		"    ^\n" +
		"    did you mean `languages`?\n"
	if got := b.report(); got != want || !b.Result.Failed {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestEachFaultHasAPlaceAndASuggestion(t *testing.T) {
	for _, c := range [][3]string{
		{"content/p.md", "Hello", "content/p.md:1:1: error: this page has no title"},
		{"content/p.md", "---\ntitle: A\n", "content/p.md:1:1: error: the front matter never ends"},
		{"content/p.md", "---\ntitle: Go: the game\n---\n", "content/p.md:2:8: error: these settings cannot be read"},
		{"content/p.md", "---\ntitle: A\nupdated: 03/04/2026\n---\n", "content/p.md:3:10: error: `03/04/2026` is not a date"},
		{"content/p.md", "---\ntitle: A\nlayout: pag\n---\n", "content/p.md:3:9: error: the theme has no layout `pag`"},
		{"content/p.md", "---\ntitle: A\ndate: B\n---\n", "content/p.md:3:1: warning: `date` is not a setting"},
		{"content/p.md", "---\ntitle: A\ntheme: dark\n---\n", "content/p.md:3:1: warning: `theme` is not a setting"},
		{"hoshi.yaml", "title: A\nschool: Lincoln\n", "hoshi.yaml:2:9: warning: the school has no part `Lincoln`"},
		{"content/p.md", "---\ntitle: Pe\xf1a\n---\n", "content/p.md:2:10: error: this file is not in UTF-8"},
		{"content/p.md", page(strings.Repeat("a\n\n", 1<<20)), "content/p.md:1:1: error: this file is larger than 2048 kB"},
		{"content/p.md", page(strings.Repeat("> ", 9000) + "a"), "content/p.md:4:1: error: this is nested more than 40 deep"},
		{"content/p.md", page(strings.Repeat("[a](", 50000)), "content/p.md:4:1: error: this paragraph is longer than 64 kB"},
		{"content/p.md", page("[a](javascript:alert(1))"), "content/p.md:4:5: error: a link cannot start with `javascript:`"},
		{"content/p.md", page("![a](../../../etc/passwd)"), "content/p.md:4:6: error: there is no page or file"},
		{"content/p.md", page("[a](draft.md)"), "content/p.md:4:5: error: `draft.md` is a draft"},
		{"content/p.md", page("[a](#nowhere)"), "content/p.md:4:5: error: the page /p/ has no anchor"},
		{"content/p.md", page("A[^1]"), "content/p.md:4:2: error: the footnote `[^1]` has no text"},
		{"content/p.md", page("> [!TPI]\n> A"), "content/p.md:4:3: error: `TPI` is not a kind of callout"},
		{"content/p.md", page("## A {#a}\n## B {#a}"), "content/p.md:5:4: error: the anchor `#a` is used twice"},
		{"content/p.md", page("'''baord\n. .\n'''"), "content/p.md:4:4: error: `baord` is not a kind of block"},
		{"content/p.md", page("'''board\n. K\n. .\n'''"), "content/p.md:5:3: error: `K` means nothing on a board"},
		{"content/p.md", page("'''board\n1 1\n. .\n'''"), "content/p.md:5:3: error: move 1 is on the board twice"},
		{"content/p.md", page("'''board\nmoves: A1 A1\n\n. .\n. .\n'''"), "content/p.md:5:11: error: white cannot play A1"},
		{"content/p.md", page("'''board\ncaption: A\n'''"), "content/p.md:4:4: error: this `board` block has no position"},
		{"content/about/index.md", page(""), "error: this page has the same address, /about/"},
		{"static/about/index.html", "", "static/about/index.html:1:1: error: this would be published as about/index.html"},
		{"hoshi.yaml", "baseURL: /\n", "hoshi.yaml:1:1: error: the site has no title"},
		{"hoshi.yaml", "title: A\nbaseURL: example.org\n", "hoshi.yaml:2:10: error: `example.org` cannot be the site's address"},
		{"hoshi.yaml", "title: A\nlanguages: [en, ../x]\n", "hoshi.yaml:2:17: error: `../x` is not a language"},
		{"hoshi.yaml", "title: A\nchapters: [nope]\n", "hoshi.yaml:2:12: error: there is no chapter `nope`"},
		{"theme/templates/page.html", "{{define \"main\"}}\n{{.Titel}}{{end}}", "theme/templates/page.html:2:3: error:"},
		{"theme/templates/page.html", "\n{{if}}", "theme/templates/page.html:2:1: error:"},
		{"theme/styles/custom.css", "a {}\nb { background: url(x.png) }", "theme/styles/custom.css:2:17: error: theme/assets has no file x.png"},
	} {
		source := files{"content/draft.md": "---\ntitle: D\ndraft: true\n---\n", "content/about.md": page("")}
		source[c[0]] = c[1]
		b := attempt(t, source)
		if len(b.Diagnostics) != 1 || !strings.Contains(b.report(), c[2]) || b.Diagnostics[0].Suggestion == "" {
			t.Errorf("want one diagnostic with %q, got:\n%s", c[2], b.report())
		}
	}
}
