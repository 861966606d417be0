package tests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

const viewerPage = "---\ntitle: Games\n---\n\nA stone on the edge cannot run.\n\n```sequence\n" + `caption: Running along the edge does not help.
start: The white stone has two liberties.
move: B2 Black gives **atari**.
move: C1 White runs.
moves: C2 D1 D2 E1
move: E2 White has run out of board, and four stones are captured.

. . . . .
. . . . .
. . . . .
. . . . .
X O . . .
` + "```\n\nA game from the club.\n\n```game\nfile: final.sgf\nmove: 2\n```\n\nA flip.\n\n```sequence\n" + `game: crystal
moves: e5 @e4

    . . . . .
   . . . . . .
  . . . . . . .
 . . . . . . . .
. . . . . . . . .
 . . . . . . . .
  . . . . . . .
   . . . . . .
    . . . . .
` + "```\n"

const viewerGame = `(;SZ[9]PB[Ann]PW[<b>Bo</b>]RE[B+1];B[ee];W[ec]C[Where now?
<i>Think</i> first.]TR[ec](;B[gd];W[cd]C[The game.])(;B[cd]C[Also good.]AR[cd:gd]LB[gd:!];W[gd]))`

func viewerOpen(t *testing.T) *browser.Tab {
	tab := browser.New(t)
	tab.Open(testsite.Site(t, map[string]string{"content/index.md": "---\ntitle: Home\n---\n", "content/games.md": viewerPage, "content/final.sgf": viewerGame}) + "games/")
	tab.Until(`document.querySelectorAll(".viewer.live").length === 3`)
	return tab
}

func TestViewerStepsThroughASequence(t *testing.T) {
	t.Parallel()
	tab := viewerOpen(t)
	const first, crystal = "#board-1 ", "#board-3 "
	tab.WaitText(first+".current", "two liberties")
	tab.Click(first + ".viewer-next")
	tab.WaitText(first+".current strong", "atari")
	tab.WaitText(".board-announcer", "Black plays B2. Black gives atari.")
	tab.Click(first + `[data-point="B1"] .stone`)
	tab.WaitText(first+".viewer-remark", "its last liberty is C1")
	tab.Screenshot("viewer-desktop")

	tab.Click(first + ".viewer-next")
	tab.Press(kb.End)
	tab.WaitText(first+".viewer-status", "Black captures 4 stones")
	tab.Wait(first + `[data-point="B1"].empty`)
	tab.Press(kb.ArrowLeft)
	tab.Wait(first + `[data-point="B1"].white`)

	const spoken = `document.querySelector('#board-3 [data-point="e4"]').getAttribute("aria-label")`
	before := browser.Eval[string](tab, spoken)
	tab.Click(crystal + ".viewer-last")
	tab.Until(spoken + `.includes("e3")`)
	tab.Click(crystal + ".viewer-first")
	tab.Until(spoken+" === %s", before)
	if browser.Eval[bool](tab, `performance.getEntriesByType("resource").some(({ name }) => /worker|wasm/.test(name) && !name.includes("sw.js"))`) {
		t.Error("the page loaded the engine")
	}
	tab.Axe("sequences")
}

func TestViewerFollowsVariations(t *testing.T) {
	t.Parallel()
	tab := viewerOpen(t)
	const game = "#board-2 "
	tab.WaitText(game+".viewer-players", "<b>Bo</b>")
	tab.WaitText(game+".viewer-result", "Black wins by 1 point.")
	tab.WaitText(game+".current", "<i>Think</i> first.")
	tab.WaitText(game+`[data-point="C6"]`, "B")
	tab.Center(game + ".viewer")
	tab.Screenshot("viewer-game")

	tab.Click(game + ".viewer-choices .buttons button:last-child")
	tab.WaitText(game+".current", "Also good.")
	if tab.Count(game+".pointer") != 1 {
		t.Error("the arrow is missing")
	}
	tab.Press(kb.ArrowRight)
	tab.Wait(game + `[data-point="G6"].white`)
	tab.Click(game + ".viewer-choices .quiet")
	tab.Phone()
	tab.Night(true)
	tab.Tap(game + `[data-point="G6"] .stone`)
	tab.Wait(game + `[data-point="G6"].black`)
	tab.Tap(game + ".viewer-back")
	tab.WaitText(game+".viewer-status", "Move 2")
	tab.Screenshot("viewer-phone")
	if browser.Eval[bool](tab, `document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the page is wider than a phone")
	}
	tab.Axe("a game with variations")
}

func TestViewerStaysADiagramWithoutItsMessages(t *testing.T) {
	t.Parallel()
	tab := browser.New(t)
	tab.OnEveryPage(`window.fetch = () => Promise.reject(new Error("offline"))`)
	tab.Open(testsite.Site(t, map[string]string{"content/index.md": viewerPage, "content/final.sgf": viewerGame}))
	tab.Until(`[...document.querySelectorAll("#board-1 .viewer-comment")].filter((node) => node.checkVisibility({ visibilityProperty: true })).length === 4`)
}
