package build_test

import (
	"slices"
	"strings"
	"testing"
)

const chattyGame = "(;SZ[9];B[ee]C[secret chat])"

func draft(body string) string {
	return strings.Replace(page(body), "title: Page", "title: Page\ndraft: true", 1)
}

func TestOnlyWhatWasMeantIsPublished(t *testing.T) {
	b := succeed(t, files{
		"hoshi.yaml":            "title: Test\ngames: [go]\n",
		"lessons/exam/index.md": draft("'''game\nfile: answers.sgf\n'''"),
		"lessons/soon.md":       draft("![a](a.png) ![[b.png]] ![c](both.png) [d][d]\n\n[d]: d.pdf\n\n'''exercise\nid: a\nfrom: book/\n  deep/**/*.sgf\n'''"),
		"lessons/crystal/x.md":  page("![a](x.png)"),
		"lessons/now.md":        page("![c](both.png)\n\n'''game\nfile: chat.sgf\ncomments: no\n'''\n'''game\nfile: shown.sgf\n'''"),

		"lessons/exam/answers.sgf": chattyGame, "lessons/exam/marks.csv": "", "lessons/book/1.sgf": chattyGame, "lessons/deep/a/b/2.SGF": chattyGame,
		"lessons/chat.sgf": chattyGame, "lessons/shown.sgf": "(;SZ[9];B[ee]C[Good])",
		"lessons/a.png": "", "lessons/b.png": "", "lessons/d.pdf": "", "lessons/crystal/x.png": "",
		"lessons/both.png": "", "lessons/flyer.pdf": "",
	})
	want := []string{
		"lessons/a.png", "lessons/b.png", "lessons/book/1.sgf", "lessons/chat.sgf", "lessons/crystal/x.png",
		"lessons/d.pdf", "lessons/deep/a/b/2.SGF", "lessons/exam/answers.sgf", "lessons/exam/marks.csv",
	}
	if !slices.Equal(b.LeftOut, want) || b.report() != "" {
		t.Errorf("left out %v\n%s", b.LeftOut, b.report())
	}
	for path, data := range b.files {
		if strings.Contains(string(data), "secret chat") || strings.Contains(string(data), "answers.sgf") {
			t.Errorf("%s gives away a secret", path)
		}
	}
	for _, path := range []string{"lessons/both.png", "lessons/flyer.pdf", "lessons/shown.sgf"} {
		if b.files[path] == nil {
			t.Errorf("%s is not published", path)
		}
	}
}

func TestALinkToAGameWithHiddenCommentsWarns(t *testing.T) {
	b := succeed(t, files{"content/p.md": page("[Download](chat.sgf)\n\n'''game\nfile: chat.sgf\ncomments: no\n'''"), "content/chat.sgf": chattyGame})
	b.has("chat.sgf", "secret chat")
	if !strings.HasPrefix(b.report(), "content/p.md:4:12: warning: content/chat.sgf is published whole, with its comments") {
		t.Error(b.report())
	}
}

func TestWhatPagesUseIsKeptOfflineWithinTheBudget(t *testing.T) {
	b := succeed(t, files{
		"hoshi.yaml":        "title: Test\noffline: 5 MB\n",
		"content/p.md":      page("![a](photo.jpg) [b](../lessons/video.mp4) [c](/sheet.pdf)"),
		"content/photo.jpg": strings.Repeat("x", 1_000_000), "static/sheet.pdf": "x",
		"lessons/video.mp4": strings.Repeat("x", 4_000_000), "lessons/unused.zip": "x",
	})
	b.has("sw.js", `"photo.jpg":`, `"sheet.pdf":`, `"p/":`)
	b.lacks("sw.js", "video.mp4", "unused.zip")
	if offline := b.Offline; offline.Deferred != 1 || offline.Bytes < 1_000_000 || offline.Bytes > offline.Budget || offline.Budget != 5_000_000 {
		t.Errorf("got %+v", offline)
	}
}
