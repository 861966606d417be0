package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

const (
	lessonTop    = "---\r\ntitle: Corners\r\n---\r\n\r\n<!-- Ask Ann about this. -->\r\n## Three in a row  \r\n\r\n"
	lessonBoard  = "```board\r\nsize: 19\r\nalt: A corner.\r\n\r\n| . . .\r\n| . . .\r\n+------\r\n```"
	lessonBottom = "\r\n\r\nThe end, with no line end."
)

// serveLesson runs `hoshi serve` on a site with one lesson, and returns the site's URL and a way to read that lesson.
func serveLesson(t *testing.T) (url, dir string, lesson func() string) {
	dir = t.TempDir()
	testsite.Write(t, dir, map[string]string{
		"hoshi.yaml": "title: Club\nbaseURL: /go/\n", "content/index.md": "# Home\n", "lessons/corners.md": lessonTop + lessonBoard + lessonBottom,
	})
	return serveFolder(t, dir), dir, func() string {
		data, _ := os.ReadFile(filepath.Join(dir, "lessons/corners.md"))
		return string(data)
	}
}

func (p studyPage) verdict(text string) { p.WaitText("[data-panel=exercise] .study-findings", text) }

func TestAProblemIsDrawnProvedSavedAndSolved(t *testing.T) {
	t.Parallel()
	site, _, lesson := serveLesson(t)
	page := studyPage{browser.New(t)}
	page.Desktop()
	page.Open(site + "lessons/corners/")
	page.Screenshot("author-edit-link")
	page.Click(".edit-link")
	page.ready()
	page.use("black", "A3", "B3", "C3", "D3", "E3", "F3", "F2", "F1")
	page.use("white", "A2", "B2", "C2", "D2", "E2", "E1")
	page.do("choose-group")
	page.WaitText(".study-remark", "Choose a stone of the group.")
	page.Click(studyPoint("A2") + " .stone")
	page.verdict("The goal cannot be reached")
	page.Screenshot("author-unsound")
	page.use("white", "D1")
	page.verdict("Proved 1 first move reaches the goal: B1.")
	page.shows("B1", "good")
	page.shows("A1", "bad")
	page.Click(".study-refutations summary")
	page.Screenshot("author-proved")

	page.play("A1")
	page.verdict("This fails.")
	page.Click("[data-panel=exercise] .study-comment")
	page.Press("Too close.")
	page.do("try")
	page.Wait(".study-dialog .panel[data-state=ready]")
	page.Click(`.study-dialog [data-point="A1"] .stone`)
	page.WaitText(".study-dialog .panel-verdict", "Too close.")
	page.Screenshot("author-trial")
	page.Click(".study-dialog .close")

	page.do("save")
	page.Until(`document.querySelector(".panel[data-state=ready]")`)
	page.Screenshot("author-lesson")
	page.Click(`.panel [data-point="B1"] .stone`)
	page.Until(`document.querySelector(".panel-verdict").textContent`)
	for _, last := range []string{"A1", "C1"} {
		if page.Count(`.panel[data-state=ready] .point.empty[data-point="`+last+`"]`) > 0 {
			page.Click(`.panel [data-point="` + last + `"] .stone`)
		}
	}
	page.Until(`document.querySelector(".panel[data-state=solved]")`)
	saved := lesson()
	if !strings.HasPrefix(saved, lessonTop+"```exercise\r\n") || !strings.HasSuffix(saved, "\r\n```"+lessonBottom) || strings.Count(saved, "\n") != strings.Count(saved, "\r\n") {
		t.Errorf("the lesson is now %q", saved)
	}
	wantParts(t, saved, "alt: A corner.\r\n", "goal: kill A2\r\nmistake: A1\r\nwhy: Too close.\r\n", "| . . . O O X . .\r\n+----")
}

// tabTo presses Tab until an element has the focus.
func (p studyPage) tabTo(t *testing.T, selector string) {
	t.Helper()
	for range 100 {
		if browser.Eval[bool](p.Tab, `document.activeElement.matches(%s)`, selector) {
			return
		}
		p.Press(kb.Tab)
	}
	t.Fatalf("Tab does not reach %s", selector)
}

func TestAProblemIsMadeByKeyboard(t *testing.T) {
	t.Parallel()
	site, _, lesson := serveLesson(t)
	page := openStudy(t, site+"study/#game=go&size=9")
	keys := strings.NewReplacer("<", kb.ArrowLeft, ">", kb.ArrowRight, "^", kb.ArrowUp, "v", kb.ArrowDown, "!", kb.Enter)
	press := func(selector, typed string) {
		page.tabTo(t, selector)
		page.Press(keys.Replace(typed))
	}
	press("[data-tool=black]", "!")
	press(".point", "<<<<vv!>!>!>!>!v!v!") // from E5: A3 to E3, and down to E1
	press("[data-tool=white]", "!")
	press(".point", "<!^!<!<!<!")
	press("[data-tab=exercise]", "!")
	page.WaitText(".study-suggestion", "Hoshi suggests: Kill the group on")
	page.Axe("a suggested goal")
	press(".study-suggestion button", "!")
	page.verdict("Proved 1 first move reaches the goal: B1.")
	page.Axe("a proved exercise")
	page.Phone()
	page.Night(true)
	page.Run(`document.querySelector(".study-tabs").scrollIntoView()`)
	page.Screenshot("author-phone")
	page.Axe("a proved exercise, at night")
	page.Desktop() // a phone's lists do not take keys
	press("[name=file]", "v")
	page.Until(`document.activeElement.value === "content/index.md"`)
	page.Press(kb.ArrowUp)
	page.Until(`document.activeElement.value === "lessons/corners.md"`)
	press("[data-do=save]", "!")
	page.Until(`document.querySelector(".panel[data-state=ready]")`)
	press(".panel .point", "")
	page.Press(kb.End)
	for browser.Eval[string](page.Tab, `document.activeElement.dataset.point`) != "B1" {
		page.Press(kb.ArrowLeft)
	}
	page.Press(kb.Enter)
	page.Until(`document.querySelector(".panel[data-state=solved]")`)
	if !strings.HasPrefix(lesson(), lessonTop+lessonBoard+lessonBottom+"\r\n\r\n```exercise\r\nid: kill-") {
		t.Errorf("the lesson is now %q", lesson())
	}
}

func TestSavingOverAChangedFileKeepsBoth(t *testing.T) {
	t.Parallel()
	site, dir, lesson := serveLesson(t)
	page := studyPage{browser.New(t)}
	page.Open(site + "lessons/corners/")
	page.Click(".edit-link")
	page.ready()
	page.use("black", "B2")
	page.Until(`location.search && (window.before = true)`)
	changed := lessonTop + "A new sentence.\r\n\r\n" + lessonBoard
	testsite.Write(t, dir, map[string]string{"lessons/corners.md": changed})
	page.Until(`!window.before`)
	page.ready()
	page.do("save")
	page.WaitText(".study-outcome", "nothing was overwritten")
	page.shows("B2", "black")
	if lesson() != changed {
		t.Errorf("the lesson is now %q", lesson())
	}
}

func TestBoardsLeadToTheStudyBoard(t *testing.T) {
	t.Parallel()
	const diagram = "```board\nmoves: C3\n\n. . . .\n. . . .\n. Q a .\n. . . .\n```\n"
	const exercise = "```exercise\nid: one\ngoal: capture A1\nwithin: 1\n\n. . . .\n. . . .\nX . . .\nO . . .\n```\n"
	site := testsite.Site(t, map[string]string{"content/index.md": "# Home\n" + diagram + exercise, "content/games.md": viewerPage, "content/final.sgf": viewerGame})
	page := studyPage{browser.New(t)}
	page.Desktop()
	page.Open(site)
	page.Wait(".panel .study-link")
	page.Screenshot("study-links")
	if page.Count(".edit-link") > 0 {
		t.Error("a built site has an Edit link")
	}
	page.Click(".diagram .study-link")
	page.shows("B2", "white.marked")
	page.shows("C3", "black.last")

	page.Open(site)
	page.Click(".panel .study-link")
	page.shows("A1", "white")
	page.ready()
	page.paste("Someone wrote:\n$$W Corner\n$$ | . . .\n$$ | 1 X .\n$$ +------\n")
	page.shows("A1", "white.last")
	page.paste("```board\n. . .\n. ! .\n```")
	page.WaitText(".table-notices", "Line 3, column 3: “!” means nothing on a board.")

	page.Open(site + "games/")
	page.Wait(".block-game .viewer.live")
	page.Screenshot("study-viewer-link")
	page.Click(".block-game .study-link")
	page.shows("E7", "white.marked")
	page.WaitText(".study-choices", "C6")

	page.Open(site + "play/go/")
	page.Click("[name=opponent][value=human]")
	page.Click(".table-form .start")
	page.Click(`.table-board [data-point="E5"] .stone`)
	page.Wait(".table-board .last")
	page.Click(".table-menu summary")
	page.Click(".to-study")
	page.shows("E5", "black.last")
}
