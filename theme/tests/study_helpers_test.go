package tests

import (
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
)

// studyPage is a tab that shows the study board.
type studyPage struct{ *browser.Tab }

func openStudy(t *testing.T, url string) studyPage {
	t.Helper()
	page := studyPage{browser.New(t)}
	page.Desktop()
	page.OnEveryPage(tableCatchDownloads)
	page.Open(url)
	page.ready()
	return page
}

func (p studyPage) ready() { p.Wait(`.study-page[data-state=ready]`) }

func studyPoint(name string) string { return `.study-surface [data-point="` + name + `"]` }

// use chooses a tool, and then some points.
func (p studyPage) use(tool string, points ...string) {
	p.Click(`[data-tool=` + tool + `]`)
	for _, name := range points {
		p.Click(studyPoint(name) + " .stone")
	}
}

// play makes moves, each once the last is on the board.
func (p studyPage) play(points ...string) {
	for _, name := range points {
		p.use("play", name)
		p.shows(name, "last")
	}
}

func (p studyPage) shows(point, class string) { p.Wait(studyPoint(point) + "." + class) }

func (p studyPage) do(command string) { p.Click(`.study-page [data-do=` + command + `]`) }

func (p studyPage) menu(command string) {
	p.Click(".table-menu summary")
	p.do(command)
}

// saved returns the file that a command of the menu offers.
func (p studyPage) saved(command string) string {
	p.Run(`window.offered = undefined`)
	p.menu(command)
	p.Until(`window.offered`)
	return browser.Eval[string](p.Tab, `offered.text()`)
}

func (p studyPage) paste(text string) {
	p.Run(`const clipboardData = new DataTransfer(); clipboardData.setData("text", %s);
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }))`, text)
}
