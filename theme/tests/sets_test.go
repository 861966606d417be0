package tests

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

const deckPanel = ".deck:not([aria-busy]) > .panel"

// solver is a learner in front of a deck of problems: a set, or the puzzles.
type solver struct{ *browser.Tab }

func newSolver(t *testing.T) solver {
	t.Helper()
	s := solver{browser.New(t)}
	s.Prefer("prefers-reduced-motion", "reduce")
	return s
}

func (s solver) reach(state string) {
	s.TB.Helper()
	s.Until(`document.querySelector(%s)?.dataset.state === %s`, deckPanel, state)
}

func (s solver) play(point, state string) {
	s.TB.Helper()
	s.reach("ready")
	s.Click(deckPanel + ` [data-point="` + point + `"]`)
	s.reach(state)
}

func (s solver) atProblem(number, total string) {
	s.TB.Helper()
	s.WaitText(".set-counter", "Problem "+number+" of "+total)
	s.reach("ready")
}

func (s solver) fitsTheScreen() {
	s.TB.Helper()
	if browser.Eval[bool](s.Tab, `document.documentElement.scrollWidth > innerWidth`) {
		s.TB.Error("the page is wider than the screen")
	}
}

const (
	threeSpace = "AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di]"
	smallBook  = "(;SZ[9]" +
		"(;" + threeSpace + "C[Kill White.](;B[bi](;W[ai]C[NOTTHIS];B[ci]C[RIGHT])(;W[ci]C[CHOICE];B[ai]C[RIGHT]))" +
		"(;B[ai];W[bi]LB[ci:A]TR[dh]C[White has an eye at A, <b>beside</b> the marked stone.]))" +
		"(;AB[aa][ca]AW[ee][gg]C[White to play, anywhere.]))"
)

func TestProblemSets(t *testing.T) {
	t.Parallel()
	site := testsite.Site(t, map[string]string{
		"lessons/big.sgf":   testsite.ProblemBook(1000),
		"lessons/big.md":    "---\ntitle: A thousand\n---\n\n## Before\n\nWords.\n\n## Problems\n\n```problems\nid: big\nfrom: big.sgf\ninfer: no\n```\n",
		"content/small.sgf": smallBook,
		"content/small.md":  "---\ntitle: A few\n---\n\n```problems\nid: small\ntitle: Corner problems\nfrom: small.sgf\ninfer: no\n```\n",
	})
	s := newSolver(t)
	s.Phone()
	workThroughAThousand(s, site)
	s.Desktop()
	s.Open(site + "small/")
	followTheAuthorsMarks(s)
}

func workThroughAThousand(s solver, site string) {
	s.Open(site + "lessons/big/#problems")
	for n := range 2 {
		s.atProblem(fmt.Sprint(n+1), "1,000")
		s.play(testsite.NthProblem(n, "").Right, "solved")
		s.Screenshot("set-solved")
		s.Press(kb.Enter) // "Next problem" has the focus
	}
	s.atProblem("3", "1,000")
	s.WaitText(".set-tally", "2 solved")
	s.WaitText(deckPanel+" .panel-board", "White stones: F16.")
	s.play(testsite.NthProblem(2, "").Wrong, "failed")
	s.fitsTheScreen()

	s.Click(".set-counter")
	s.Wait(`.set-number.tried[aria-current]`)
	s.Screenshot("set-list")
	s.Axe("the list of a set")
	s.Run(`const ranges = document.querySelector(".set-list select"); ranges.value = 950; ranges.dispatchEvent(new Event("change"))`)
	s.Click(`.set-number[aria-label="Problem 1000"]`)
	s.atProblem("1,000", "1,000")
	s.play(testsite.NthProblem(999, "").Right, "solved")
	if parts := browser.Eval[int](s.Tab, `performance.getEntriesByType("resource").filter(({ name }) => name.includes("/parts/")).length`); parts != 2 {
		s.TB.Errorf("%d parts were fetched for the first problems and the last", parts)
	}

	// The address names the problem, and without it the set goes on with the first that is unsolved.
	s.Reload()
	s.atProblem("1,000", "1,000")
	s.Open(site + "lessons/")
	s.WaitText(".chapter-status", "3 of 1,000 exercises solved")
	s.Open(site + "lessons/big/#problems")
	s.atProblem("3", "1,000")
}

func followTheAuthorsMarks(s solver) {
	s.atProblem("1", "2")
	s.play("A1", "failed")
	s.WaitText(deckPanel+" .panel-verdict", "an eye at A, <b>beside</b> the marked stone")
	s.WaitText(deckPanel+` [data-point="C1"] .label`, "A")
	s.Wait(deckPanel + ` [data-point="D2"].marked`)
	s.Screenshot("set-marks")
	s.Click(deckPanel + " [data-do=retry]")
	s.reach("ready")
	if s.Count(deckPanel+" :is(.marked, .labelled)") > 0 {
		s.TB.Error("the marks outlast their comment")
	}
	s.Click(deckPanel + ` [data-point="B1"]`)
	s.Wait(deckPanel + ` [data-point="C1"].white`)
	s.play("A1", "solved")

	s.Click(".deck-next")
	s.atProblem("2", "2")
	s.WaitText(deckPanel+" .panel-turn", "White to play")
	s.Click(deckPanel + ` [data-point="C3"]`)
	s.Wait(deckPanel + ` [data-point="C3"].white`)
	s.Click(deckPanel + " [data-do=check]")
	s.WaitText(deckPanel+" .panel-verdict", "was not checked")
	s.WaitText(deckPanel+" .panel-verdict", "every problem in this set")
	s.Axe("a finished set")
}
