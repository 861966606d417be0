package build_test

import (
	"strings"
	"testing"
)

// These tests give the build what other programs and keyboards write.

const corner = "$$B A corner\n$$ +------\n$$ | . . X\n$$ | ? O 1\n"

// beside is the rest of the site in which each page is tried.
var beside = files{
	"content/ko.md": page("## The rule\n"), "content/notes/Deep Note.md": "# A long title\n",
	"content/img/stone.png": "", "content/final.sgf": "(;SZ[9];B[ee])",
	"content/Jose\u0301/e\u0301te\u0301.sgf": "(;SZ[9];B[ee])", "content/Jose\u0301/café.md": page(""),
}

func withPage(text string) files {
	source := files{"content/p.md": text}
	for name, data := range beside {
		source[name] = data
	}
	return source
}

func TestMarkdownFromElsewhereGivesWhatWasMeant(t *testing.T) {
	for _, c := range []struct{ text, want, unwanted string }{
		{text: page("See [[ko]]."), want: `See <a href="/ko/">ko</a>.`},
		{text: page("[[KO#The rule|this]] [[ko#^abc123]]"), want: `<a href="/ko/#the-rule">this</a> <a href="/ko/">ko</a>`},
		{text: page("[[notes/deep note]] [[A long title]]"), want: `">notes/deep note</a> <a href="/notes/Deep%20Note/">A long title`},
		{text: page("| a |\n|---|\n| [[ko\\|x]] |"), want: `<a href="/ko/">x</a>`},
		{text: page("![[stone.png|A stone|30]]"), want: `<img src="/img/stone.png" alt="A stone" loading="lazy" width="30">`},
		{text: page("[[1]](ko.md) `[[ko]]`"), want: `<a href="/ko/">[1]</a> <code>[[ko]]</code>`},
		{text: page("%%secret%% One %%secret%% two. ^a1b2c3"), want: "<p>One two.</p>", unwanted: "secret"},
		{text: page("One %%secret\n\n'''board\nsecret\n'''\n\nsecret%% two"), want: "<p>One two</p>", unwanted: "secret"},
		{text: page("%%\nsecret\n%%\n---\n`%%a%%` 5%% and 6%%\n\n'''\n%%b%%\n'''"), want: "<hr><p><code>%%a%%</code> 5%% and 6%%</p><pre tabindex=\"0\"><code>%%b%%", unwanted: "secret"},
		{text: page("> [!tip]- Answer\n> Play C3."), want: `<details class="callout tip"><summary class="callout-title">Answer</summary><p>Play C3.</p></details>`, unwanted: `content="Play`},
		{text: page("> [!question]+\n> Why?"), want: `<details class="callout note" open><summary class="callout-title">Question</summary>`},
		{text: page("A ==key== point, if a == b"), want: "A <mark>key</mark> point, if a == b"},
		{text: page(`[a]({{< ref "ko.md#the-rule" >}})`), want: `<a href="/ko/#the-rule">a</a>`},
		{text: page("[a]({% link ko.md %}) [b]({% post_url ko %})"), want: `<a href="/ko/">a</a> <a href="/ko/">b</a>`},
		{text: page("[a](notes/Deep Note.md) [b](see ko) ![c|30](img/stone.png)"), want: `<a href="/notes/Deep%20Note/">a</a> [b](see ko) <img src="/img/stone.png" alt="c" loading="lazy" width="30">`},
		{text: "+++\ntitle = \"Ladders\"\nupdated = 2026-03-04\n[facts]\nZ = 1\nA = 2\n+++\n", want: "<h1>Ladders</h1><dl class=\"facts\"><div><dt>Z</dt>"},
		{text: "# *Nets*\n\nText.", want: "<h1>Nets</h1>", unwanted: "<h2"},
		{text: "---\norder: 2\n---\nFirst.\n\nNets\n====\n", want: "<h1>Nets</h1>", unwanted: "<h2"},
		{text: "—\ntitle: “Go: the game”\n—\n", want: "<h1>Go: the game</h1>"},
		{text: "---\ntitle: Problem #3 of the week\ndescription: \"#1\" # ours\n---\n", want: `<h1>Problem #3 of the week</h1><p class="hook">#1</p>`},
		{text: "---\ntitle: #1 Capturing\ndescription: Nets # for now\n---\n", want: `<h1>#1 Capturing</h1><p class="hook">Nets</p>`},
		{text: page(corner), want: "<figcaption>A corner", unwanted: "$$"},
		{text: page("Look:\n" + corner + "Then."), want: "</figure></div><p>Then.</p>", unwanted: "$$"},
		{text: page("> [!tip]- Answer\n> $$ +---\n> $$ | . X"), want: "</figure></div></details>", unwanted: "$$"},
		{text: page("'''baduk\n" + corner + "'''"), want: "<figcaption>A corner"},
		{text: page("'''go\n" + corner + "'''"), want: ">?</text>"},
		{text: page("$$\nx + y\n$$\n\n$$ a = b $$"), want: "<p>$$ x + y $$</p>", unwanted: "<svg class=\"board"},
		{text: page("｀｀｀board\n. X\n. .\n｀｀｀\nAfter."), want: "</figure></div><p>After.</p>"},
		{text: page("‘’’board\n…\n. X .\n’’’\nAfter."), want: "</figure></div><p>After.</p>"},
		{text: page("'''board\n. X\n. .\n｀｀｀\nAfter."), want: "</figure></div><p>After.</p>"},
		{text: page("'''\n｀｀｀board\n｀｀｀\n'''"), want: "<code>｀｀｀board\n｀｀｀\n</code>"},
		{text: page("＃＃　見出し\n\u200b## Two"), want: `<h2 id="two">`, unwanted: "＃"},
		{text: page("[Play](/play/go/ “button”) [ko]（ko.md） [注]（説明）"), want: `<a href="/play/go/" class="button">Play</a> <a href="/ko/">ko</a> [注]（説明）`},
		{text: page("[Fine](#one), then [top](#).\n\n## One"), want: `<a href="#">top</a>`},
		{text: page("[a](José/café.md) [[été.sgf]]"), want: `href="/Jose%CC%81/e%CC%81te%CC%81.sgf"`},
		{text: page("'''game\nfile: “José/été.sgf”\n'''"), want: `class="viewer"`},
	} {
		b := attempt(t, withPage(c.text))
		if b.report() != "" {
			t.Errorf("%s\ngives %s", c.text, b.report())
		}
		b.has("p/index.html", c.want)
		if c.unwanted != "" {
			b.lacks("p/index.html", c.unwanted)
		}
	}
}

func TestWhatCannotBeGivenIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"content/p.md", page("[[nowhere]]"), "p.md:4:3: warning: no published page or file is named `nowhere`"},
		{"content/p.md", page("![[lost.png]]"), "p.md:4:4: warning: no published page or file is named `lost.png`"},
		{"content/p.md", page("[[ko#Other]]"), "warning: the page /ko/ has no anchor `#other`"},
		{"content/p.md", page("![[final.sgf]]"), "write a `game` block with `file: final.sgf`"},
		{"content/p.md", page("A %%note"), "p.md:4:3: warning: this comment never ends, so it is published"},
		{"content/p.md", page("{{< youtube abc >}}"), "p.md:4:1: warning: `{{< youtube abc >}}` is a shortcode"},
		{"content/p.md", page("{% include a.html %}"), "warning: `{% include a.html %}` is a shortcode"},
		{"content/p.md", page(`{{ youtube(id="abc") }}`), "is a shortcode for another program, so it is left out"},
		{"content/p.md", page("[a]({{ site.baseurl }}/lost/)"), "warning: `{{ site.baseurl }}` is a shortcode for another program, so this link does not work"},
		{"content/p.md", page("[a]({{< param url >}})"), "warning: `{{< param url >}}` is a shortcode for another program, so this link does not work"},
		{"content/p.md", page("![a](lost stone.png)"), "warning: there is no page or file `lost stone.png`"},
		{"content/p.md", "---\ntitle: A\npublished: false\n---\n", "write `draft: true`"},
		{"theme/scripts/site/dom.ts", "export const old = 1;", "dom.ts:1:1: warning: this is not used, since the site's copies"},
		{"content/p.md", "---\ntitle: A\nlayout: post\n---\n", "p.md:3:9: warning: the theme has no layout `post`, so `page` is used"},
		{"content/p.md", "---\ntitle: Play #tesuji\n---\n", "p.md:2:13: warning: `#` starts a comment"},
		{"content/p.md", "+++\n\ntitle = Nets\n+++\n", "p.md:3:9: error: these settings cannot be read"},
		{"content/p.md", "+++\ntitle = 'A'\nupdated = 'soon'\n+++\n", "p.md:3:11: error: `soon` is not a date"},
		{"content/p.md", page("$$ +---\n$$ | . K\n"), "p.md:5:8: warning: `K` means nothing on a board"},
		{"content/p.md", page("$$ [a](lost.md)\n$$ | . X\n"), "warning: there is no page or file `lost.md`"},
		{"content/p.md", page("｀｀｀board\n. K\n｀｀｀"), "warning: `K` means nothing on a board"},
		{"content/p.md", page("[a](lost.md “button”)"), "warning: there is no page or file `lost.md`"},
		{"content/p.md", page("[a](#one) [b](#on)\n\n## One"), "p.md:4:15: error: the page /p/ has no anchor `#on`"},
		{"content/p.md", page("'''board\n. \u0425\n. .\n'''"), "is U+0425 cyrillic capital letter ha, which only looks like `X`"},
		{"content/p.md", page("[a](k\u200bo.md)"), "it holds an invisible character, U+200B zero width space"},
		{"hoshi.yaml", "title: A\nlanguages: [“en”]\n", "is U+201C left double quotation mark, which only looks like `\"`"},
		{"content/#1 Capturing.md", page(""), "warning: this is left out, since its name starts with `#`"},
		{"content/nets.md.txt", page(""), "with the name `nets.md`"},
		{"content/José/café.md", page(""), "warning: two files have this name"},
	} {
		source := withPage(page(""))
		source[c[0]] = c[1]
		b := attempt(t, source)
		if len(b.Diagnostics) != 1 || !strings.Contains(b.report(), c[2]) || b.Diagnostics[0].Suggestion == "" {
			t.Errorf("want one diagnostic with %q, got:\n%s", c[2], b.report())
		}
	}
}
