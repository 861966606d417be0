package tests

import (
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func expectOnScreen(tab *browser.Tab, selector string) {
	tab.TB.Helper()
	tab.Wait(selector)
	tab.Until(`document.querySelector(%s).getBoundingClientRect().bottom <= innerHeight`, selector)
}

func TestTheTableFitsAPhone(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal", tableOnPhone, tableWithScript(tableHurry))
	p.Screenshot("phone-form")
	p.Tap(".start")
	p.Wait(".table-board .dots")
	p.Screenshot("phone-crystal")
	p.load("go", "", "")
	coachSitDown(p, "go", "E5 C3", "")
	expectOnScreen(p.Tab, ".coach-hint")
	p.Screenshot("phone-go")

	p.load("go", "E5", `"players":{"black":"Ann","white":"Computer (Gentle)"}`)
	p.WaitText(".player.white", "Computer (Gentle)")
	for _, resize := range []func(){func() { p.Screenshot("phone-names") }, p.Desktop} {
		resize()
		p.Until(tableQueryAll(".player-name, .player-name bdi") + `.every((name) => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 4)`)
	}

	p.menu("new")
	p.WaitText(".keep-safe", "forget your games")
	p.Until(`localStorage.getItem(` + coachPrefix + ` + "device:asked-to-persist")`)
	p.Screenshot("keep-safe")
	p.Click(".keep-safe button")
	p.expectCount(".keep-safe", 0)
}

func TestALessonFitsAPhone(t *testing.T) {
	t.Parallel()
	p := openTableAt(t, testsite.School(t)+"lessons/go/ladders/", tableOnPhone)
	p.Wait(".step-dots a")
	p.Until(tableQueryAll(".step-dots a") + `.every((dot) => dot.offsetWidth >= 32 && dot.offsetHeight >= 44)`)
	p.Screenshot("phone-steps")

	l := newKitLearner(t)
	tableOnPhone(&tablePage{l.Tab})
	l.visit("exercise-ladder")
	l.choose("C2")
	l.Wait(lessonPanel + " .panel-verdict p")
	expectOnScreen(l.Tab, lessonPanel+" .panel-verdict")
	expectOnScreen(l.Tab, lessonPanel+" [data-do=hint]")
	l.Screenshot("phone-next")

	l.visit("exercise-count")
	l.Click(lessonPanel + " input")
	l.Press("11½\r")
	l.hear("11.5")
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableOnPhone, tableWithScript("delete window.CompressionStream; delete window.DecompressionStream"))
	p.Wait(".outdated-notice")
	p.WaitText(".outdated-notice", "Safari 16.4")
	p.Screenshot("outdated")
	p.Click(".table-form [data-do=invite]")
	p.inviteExpectNotice("too old")
	p.Open(p.text("location.href") + "#game=1." + inviteParcel(9, "E5", `"made":1`) + ".end")
	p.Until(`location.hash === ""`)
	p.inviteExpectNotice("too old")
}
