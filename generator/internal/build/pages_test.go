package build_test

import (
	"bytes"
	"image"
	"image/png"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

func TestMarkdown(t *testing.T) {
	for _, c := range [][2]string{
		{"One\ntwo *three* **four** ~~five~~ `a<b`", "<p>One two <em>three</em> <strong>four</strong> <del>five</del> <code>a&lt;b</code></p>"},
		{"One  \ntwo\\\nthree<br>four", "<p>One<br>two<br>three<br>four</p>"},
		{`\*plain\* &copy; AT&T`, "<p>*plain* © AT&amp;T</p>"},
		{"See https://example.org/a_b.", `<a href="https://example.org/a_b">https://example.org/a_b</a>.`},
		{"[a][x]\n\n[x]: https://example.org \"T\"", `<a href="https://example.org" title="T">a</a>`},
		{"3. a\n4. b", `<ol start="3"><li>a</li><li>b</li></ol>`},
		{"| a | b |\n|:-:|---|\n| `x\\|y` | 2 |", `<td class="align-center"><code>x|y</code></td>`},
		{"Atari![^b] Ko[^a]\n\n[^a]: First\n[^b]: Second", `Atari!<sup><a href="#fn:1" id="fnref:1" role="doc-noteref">1</a></sup>`},
		{"A[^b] B[^a]\n\n[^a]: First\n[^b]: Second", `<li id="fn:1"><p>Second</p>`},
		{"> [!tip]\n> Look.", `<div class="callout tip" role="note"><p class="callout-title">Tip</p><p>Look.</p></div>`},
		{"> [!WARNING] Mind *this*\n>\n> Look.", `<p class="callout-title">Mind <em>this</em></p>`},
		{"## Ko, *again*!\n## Ko again", `<h2 id="ko-again-1">`},
		{"## Ko\n## Other {#ko}", `<h2 id="ko-1">Ko`},
		{"## コウ", `<h2 id="コウ">`},
		{"##\u3000Wide", `<h2 id="wide">`},
		{"## A\n## B", `<a href="#b">B</a>`},
		{"<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"},
		{"a<!-- hidden --> b", "<p>a b</p>"},
		{"'''go\nif a < b {}\n'''", `<code class="language-go">if a &lt; b {}`},
		{"これを**「コウ」**と呼ぶ", "これを<strong>「コウ」</strong>と呼ぶ"},
		{"这叫**“打劫”**。**注意：**不能", "这叫<strong>“打劫”</strong>。<strong>注意：</strong>不能"},
		{"**패(ko)**는", "<strong>패(ko)</strong>는"},
		{"a**\"b\"**c", "a**&quot;b&quot;**c"},
		{"囲碁は、\n楽しい。\nコミは\n6目半。", "囲碁は、楽しい。コミは6目半。"},
		{"囲碁は英語で言うと the\ngame です", "the game"},
		{"바둑은\n재미있다", "바둑은 재미있다"},
		{"The game is called\n囲碁 in Japan.", "called 囲碁 in"},
	} {
		succeed(t, files{"content/p.md": page(c[0])}).has("p/index.html", c[1])
	}
}

func TestLinksResolveUnderABasePath(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 20))); err != nil {
		t.Fatal(err)
	}
	b := succeed(t, files{
		"hoshi.yaml":           "title: Test\nbaseURL: https://example.org/go\n",
		"content/rules.md":     page("## Ko\n"),
		"content/a b/c#d.md":   page(""),
		"content/img/a b.png":  picture.String(),
		"static/files/one.sgf": "(;)",
		"lessons/go/ko.md":     page("[r](../../content/rules.md#ko)"),
		"content/about.md": page("[1](rules.md#ko) [2](rules#ko) [3](/rules/#ko) [4](../rules/#ko) [5](../lessons/go/ko.md) " +
			"[6](a%20b/c%23d.md) ![7](<img/a b.png>) [8](/files/one.sgf) [9](/) [10](/play/go/?size=13)"),
	})
	b.has("about/index.html", `href="/go/rules/#ko">1<`, `href="/go/rules/#ko">2<`, `href="/go/rules/#ko">3<`, `href="/go/rules/#ko">4<`,
		`href="/go/lessons/go/ko/">5<`, `href="/go/a%20b/c%23d/">6<`, `src="/go/img/a%20b.png" alt="7" loading="lazy" width="30" height="20"`,
		`href="/go/files/one.sgf">8<`, `href="/go/">9<`, `href="/go/play/go/?size=13">10<`,
		`<link rel="canonical" href="https://example.org/go/about/">`, `property="og:url" content="https://example.org/go/about/"`)
	b.has("lessons/go/ko/index.html", `href="/go/rules/#ko"`)
	b.has("sitemap.xml", "<loc>https://example.org/go/lessons/go/ko/</loc>")
	b.has("404.html", `href="/go/assets/site-`, "off the board")
	b.has("a b/index.html", `href="/go/a%20b/c%23d/"`)
	b.has("files/one.sgf", "(;)")
}

func TestFrontMatterFactsAndQuestions(t *testing.T) {
	b := succeed(t, files{
		"content/draft.md": "---\ntitle: Unfinished\ndraft: yes\n---\n",
		"content/p.md": "---\ntitle: 'A </title> & \"B\"'\nupdated: 2026-03-04\ngame: go\nfacts:\n  Players: 2\n---\n" +
			"## Help {.faq}\n### Is it free?\nYes, \\</script>.\n\n> [!IF relay]\n> Live.\n\n## After\n### Not a question\nText.",
	})
	b.has("p/index.html", "4 March 2026", `datetime="2026-03-04"`, "<dt>Players</dt><dd>2</dd>", `href="/play/go/">Play Go`, "A &lt;/title>",
		`"mainEntity":[{"@type":"Question","acceptedAnswer":{"@type":"Answer","text":"Yes, \u003c/script\u003e."},"name":"Is it free?"}]`)
	b.has("sitemap.xml", "<lastmod>2026-03-04</lastmod>")
	b.lacks("index.html", "Unfinished")
	b.lacks("sitemap.xml", "draft")
}

func TestARelayChangesThePolicyAndTheAnswer(t *testing.T) {
	b := succeed(t, files{
		"hoshi.yaml":   "title: Test\nrelay: https://relay.example.org/go/\n",
		"content/p.md": page("> [!IF relay]\n> Live.\n\n> [!IF no-relay]\n> By link.\n"),
	})
	b.has("p/index.html", `data-relay="https://relay.example.org/go"`, "connect-src 'self' https://relay.example.org;", "Live.")
	b.lacks("p/index.html", "By link.", "unsafe-inline")
}

func TestGlossaryTermsAndCoordinates(t *testing.T) {
	b := succeed(t, files{
		"content/words.md": "---\ntitle: Words\nglossary: true\n---\nEye (eyes)\n: An empty space.\n\nFalse eye\n: Not *really* one.\n",
		"content/p.md":     page("A false eye, an eyelid, two Eyes and an eye. Play B1, not Z9 or C9.\n\n'''board\n. .\n. X\n'''\n"),
	})
	b.has("p/index.html", `href="/words/#false-eye" data-definition="Not really one.">false eye</a>, an eyelid`,
		`data-definition="An empty space.">Eyes</a> and an eye.`, `data-board="board-1" data-at="100 100">B1</span>, not Z9 or C9.`)
	b.has("search.json", `["false-eye","False eye","Not really one."]`)
}

func TestATermOfOneCharacterIsFoundOnlyAsAWord(t *testing.T) {
	b := succeed(t, files{
		"content/words.md": "---\ntitle: Words\nglossary: true\n---\n地\n: ja\n\n气\n: zh\n\n패\n: ko\n\nA\n: en\n",
		"content/p.md":     page("地面と陣地。白の地です。\n\n天气。这叫**气**。\n\n패배와 실패. 패를 따요.\n\nA stone."),
	})
	b.has("p/index.html", "地面と陣地。白の<a", `"ja">地</a>です`, "天气。这叫<strong><a", `"zh">气</a>`, "패배와 실패. <a", `"ko">패</a>를`, "<p>A stone.")
}

func TestAClubChoosesWhatItOffersAndHowItLooks(t *testing.T) {
	b := succeed(t, files{
		"hoshi.yaml":                           "title: Club\ngames: [go]\nchapters: [go/a]\ncolors:\n  accent: ['#112233', '#ddeeff']\n",
		"content/index.md":                     page("[one](/lessons/go/a/) [two](../lessons/go/b.md) [three](/play/crystal/) [four](/lessons/crystal/)"),
		"lessons/go/a.md":                      page(""),
		"lessons/go/b.md":                      page(""),
		"lessons/crystal/a.md":                 page(""),
		"theme/templates/partials/footer.html": `<footer>{{t "club.motto"}}</footer>`,
		"theme/messages/club.yaml":             "club.motto: Play often\nnav.play: Games\n",
		"theme/styles/custom.css":              "h1 { color: red }",
		"theme/assets/logo.svg":                `<svg xmlns="http://www.w3.org/2000/svg"/>`,
	})
	b.has("index.html", `<a href="/lessons/go/a/">one</a> two three four`, "<footer>Play often</footer>", ">Games<", "/assets/custom-", "/assets/colors-")
	b.lacks("sitemap.xml", "crystal", "go/b")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "---\ntitle: Page\nupdated: 2026-03-04\n---\n\n## One\n\nText\nmore.\n\n```board\ncaption: Hi\nmoves: B2\n\n. . .\n. . O\nX . .\n```\n"
	want := succeed(t, files{"content/p.md": clean}).main("p/index.html")
	var wide []byte
	for _, c := range []byte(clean) {
		wide = append(wide, c, 0)
	}
	for name, text := range (files{
		"BOM":         "\ufeff" + clean,
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":      "\xff\xfe" + string(wide),
		"tabs":        strings.ReplaceAll(clean, " ", "\t"),
		"full width":  strings.NewReplacer(" ", "\u3000", ":", "：", "X", "Ｘ", "B2", "Ｂ２").Replace(clean),
		"no-break":    strings.ReplaceAll(clean, " ", "\u00a0"),
		"letter case": strings.NewReplacer("title", "Title", "caption", "CAPTION", "board", "Board", "B2", "b2").Replace(clean),
		"tight":       strings.NewReplacer(": ", ":", "B2\n\n", "B2\n", ". ", ".", "X ", "X").Replace(clean),
		"trailing":    "\n" + strings.ReplaceAll(clean, "\n", " \n"),
	}) {
		if got := succeed(t, files{"content/p.md": text}).main("p/index.html"); got != want {
			t.Errorf("%s reads differently:\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	source := files{"hoshi.yaml": "title: Test\nlanguages: [en, en-XA]\n", "content/a.md": page("[b](b/c.md)"), "content/b/c.md": page("## X")}
	var again output.Memory
	if _, err := build.New(os.DirFS(testenv.Root(t)), "").Build(t.Context(), siteOf(source), build.Options{NoEngine: true}, &again); err != nil {
		t.Fatal(err)
	}
	if !maps.EqualFunc(succeed(t, source).files, again.Files, bytes.Equal) {
		t.Error("two builds differ")
	}
}
