package tests

import (
	"strings"
	"testing"
)

// tabTo presses Tab, or Shift+Tab if it is behind, until the focus is on an element.
func (p *tablePage) tabTo(selector string) {
	p.TB.Helper()
	p.expect(selector)
	behind := `document.activeElement.compareDocumentPosition(document.querySelector(` + tableQuote(selector) + `)) & 2`
	for range 40 {
		if p.has(selector + ":focus") {
			return
		}
		if p.text(behind) != "0" {
			p.keys("Shift+Tab")
		} else {
			p.keys("Tab")
		}
	}
	p.TB.Fatalf("Tab does not reach %s", selector)
}

func (p *tablePage) pressButton(command string) {
	p.TB.Helper()
	p.tabTo(".table-side [data-do=" + command + "]:not([hidden], [aria-disabled=true])")
	p.keys("Enter")
}

func (p *tablePage) startWithFriendByKeyboard() {
	p.TB.Helper()
	p.tabTo("[name=opponent]:checked")
	p.keys("ArrowRight")
	p.tabTo(".start")
	p.keys("Enter")
	p.expect(".table-board .point:focus")
}

func TestTableGoByKeyboard(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.startWithFriendByKeyboard()
	for i, keys := range []string{"End Enter", "Home Space", "ArrowRight Enter", "End ArrowUp Enter", "Home ArrowDown Enter"} {
		p.keys(strings.Fields(keys)...)
		p.expectMoves(i + 1)
	}
	p.expectHeard("Black plays A8. Black captures 1 stone: A9.")
	p.expectName("A8", "A8, black stone, last move")
	p.keys("Enter")
	p.expectHeard("3 liberties")
	p.keys("Escape")
	p.expectStones("liberty", "")

	p.pressButton("pass")
	p.expectMoves(6)
	p.keys("Enter")
	p.expectStatus("Check the dead stones.")
	p.expect(".table-words:focus")
	p.tabTo(`.table-board [tabindex="0"]`)
	p.keys("End", "ArrowUp")
	wasDead := p.has(tablePoint("J2") + ".dead")
	p.keys("Enter")
	p.expectHeard(map[bool]string{true: "Marked alive: J2.", false: "Marked dead: J2."}[wasDead])
	p.pressButton("done-black")
	p.pressButton("done-white")
	p.expectHeard(" wins by ")
}

func TestTableCrystalByKeyboard(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal")
	p.startWithFriendByKeyboard()
	p.keys("Enter")
	p.expectStones("black", "e5")
	p.tabTo(".table-side .mode-flip")
	p.keys("Space")
	p.tabTo(tablePoint("e5"))
	p.keys("ArrowLeft", "Enter")
	p.expectHeard("This flip joins e4 to")
	p.tabTo(".table-side .play-flip")
	p.keys("Escape")
	p.expectCount(".changing", 0)
	p.expect(tablePoint("e4") + ":focus")
	p.keys("Enter")
	p.tabTo(".table-side .play-flip")
	p.keys("Enter")
	p.expectHeard("White flips at e4.")
	p.pressButton("pass")
	p.expectMoves(3)
	p.keys("Enter")
	p.expectHeard("Black wins by 61 points.")
	p.expectSum("stones 1 0", "territory 60 0", "total 61 0")
}

func TestTableArrowsReachEveryPoint(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal")
	p.startWithFriend()
	p.Run(`window.reached = new Set(); addEventListener("focusin", (event) => reached.add(event.target.dataset.point))`)
	p.keys("Home")
	for row := range 9 {
		p.keys(strings.Fields(strings.Repeat([]string{"ArrowRight ", "ArrowLeft "}[row%2], 8) + "ArrowDown")...)
		// A longer row starts half a step further out.
		p.keys([]string{"ArrowRight", "ArrowLeft"}[row%2])
	}
	p.Until("reached.size === 61")
	p.keys("Home", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown")
	p.expect(tablePoint("e3") + ":focus")
	p.keys("End")
	p.expect(tablePoint("i5") + ":focus")
}

// expectOnScreen checks that the board and the main buttons need no scrolling.
func (p *tablePage) expectOnScreen() {
	p.TB.Helper()
	p.Until(`document.documentElement.scrollWidth <= 360 &&
		[...document.querySelectorAll(".table-board, .table-actions")].every((part) => {
			const { top, bottom } = part.getBoundingClientRect();
			return top >= 0 && bottom + scrollY <= innerHeight;
		})`)
}

func TestTableGoByTouch(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableOnPhone)
	for _, selector := range []string{"[name=opponent][value=human]", ".table-details summary", `[name=size][value="13"]`, ".start"} {
		p.Tap(selector)
	}
	p.Tap(tablePoint("D4"))
	p.expect(tablePoint("D4") + ".pending.empty")
	p.Tap(tablePoint("K10"))
	p.expectStones("pending", "K10")
	p.expectOnScreen()
	p.swipe(tablePoint("K10"), -60)
	p.expectMoves(0)
	p.Tap(tablePoint("K10"))
	p.expectStones("black", "K10")
	p.expectMoves(1)
	p.Tap("[data-do=pass]")
	p.expectMoves(2)
	p.Tap("[data-do=pass]")
	p.Tap("[data-do=done-black][aria-disabled=false]")
	p.expectOnScreen()
	p.Tap("[data-do=done-white]")
	p.expectStatus(" wins by ")

	// Where points are large, one tap is enough.
	p.load("go", "", `"size":5`)
	p.Tap(tablePoint("C3"))
	p.expectStones("black", "C3")
}

func TestTableCrystalByTouch(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal", tableOnPhone)
	for _, selector := range []string{"[name=opponent][value=human]", ".start", tablePoint("e5"), tablePoint("e5")} {
		p.Tap(selector)
	}
	p.expectMoves(1)
	p.Tap(".table-side .mode-flip")
	p.Tap(tablePoint("e4"))
	p.expectOnScreen()
	p.Tap(".table-side .play-flip")
	p.expectMoves(2)
	p.Tap("[data-do=pass]")
	p.expectMoves(3)
	p.Tap("[data-do=pass]")
	p.expectStatus("Black wins by 61 points.")
}

func TestTableOffersCrystalAFairKomi(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal")
	p.Click(".table-details summary")
	p.Click(".fair-komi input")
	p.WaitText(".table-details .chosen", "Komi 6.5")
	p.audit("the form with a fair komi")
	p.Click(".fair-komi input")
	p.Until(tableQuery("[name=komi]") + `.value === ""`)
	p.Click("[name=komi]")
	p.Press("6.5")
	p.expect(".fair-komi :checked")
	p.startWithFriend()
	p.play("e5")
	p.Click("[data-do=pass]")
	p.expectMoves(2)
	p.Click("[data-do=pass]")
	p.expectStatus("Black wins by 54.5 points.")
}

func TestTableHasNoAxeViolations(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.Click(".table-details summary")
	p.audit("the form")
	p.load("go", tableWalls, "")
	p.Click(tablePoint("E5"))
	p.audit("a selected group")
	p.open("bad.json", "{")
	p.expect("[data-notice=file]")
	p.Click(".table-menu summary")
	p.audit("a notice and the menu")
	p.keys("Escape")
	p.do("back")
	p.do("resign")
	p.expect("dialog")
	p.audit("a question over an earlier position")
	p.keys("Escape")
	p.load("go", "E5 C3 pass pass", "")
	p.Click(".table-tally summary")
	p.audit("the count")
	p.do("done-black")
	p.do("done-white")
	p.expect(".table[data-phase=finished]")
	p.audit("the result")
	p.Run(`localStorage.setItem(` + tableKey("broken") + `, "{")`)
	p.do("new")
	p.expect(".table-games .unreadable")
	p.audit("the list of games")
	p.load("crystal", "e5 @e4", "")
	p.Click(".mode-flip")
	p.Click(".table-board .center")
	p.audit("a flip's preview")
	tableOnPhone(p)
	p.audit("a phone")
}
