package tests

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// classProblems returns an SGF collection of different problems. In each, C2 is right and A5 is wrong.
func classProblems(count int) string {
	var sgf strings.Builder
	for i := range count {
		far := fmt.Sprintf("[%c%c]", 'f'+i%14, 'a'+i/14%9)
		if i >= 14*9 {
			far += fmt.Sprintf("[%cj]", 'f'+i/(14*9))
		}
		fmt.Fprintf(&sgf, "(;SZ[19]AB[bq][cp][dq]%sAW[cq]C[Capture the stone.](;B[cr]C[RIGHT])(;B[ao];W[cr]C[WRONG]))\n", far)
	}
	return sgf.String()
}

// classSite has the kit, and a page with a set and homework of its own.
func classSite(t *testing.T) string {
	t.Helper()
	files := lessonFiles(t)
	files["content/club/corner.sgf"] = classProblems(14)
	files["content/club/week.md"] = "---\ntitle: This week\n---\n\n```problems\nid: corner\ntitle: In the corner\nfrom: corner.sgf\n```\n\n" +
		"```homework\ntitle: Ko & co\nproblems: corner 2-3\nchapters: go/kit\n```\n"
	maps.Copy(files, puzzleFiles(t))
	return testsite.Site(t, files)
}

// device is a browser that pupils or a teacher use.
type device struct {
	*browser.Tab
	site string
}

func newDevice(tb testing.TB, site string) *device {
	tb.Helper()
	d := &device{browser.New(tb), site}
	d.Prefer("prefers-reduced-motion", "reduce")
	d.OnEveryPage(`URL.createObjectURL = (blob) => { window.offered = blob; return "blob:none"; };
		const click = HTMLAnchorElement.prototype.click;
		HTMLAnchorElement.prototype.click = function () { if (!this.download) click.call(this); };`)
	return d
}

// offeredLink returns the link that a dialog offers to copy.
func (d *device) offeredLink() string {
	d.TB.Helper()
	d.Wait(".share-box input")
	return browser.Eval[string](d.Tab, `document.querySelector(".share-box input").value`)
}

func (d *device) fill(selector, text string) {
	d.TB.Helper()
	d.Wait(selector)
	d.Run(`document.querySelector(%s).value = %s`, selector, text)
}

// download clicks a button and returns the file that it offers.
func (d *device) download(selector string) string {
	d.TB.Helper()
	d.Run(`window.offered = undefined`)
	d.Click(selector)
	d.Until(`window.offered`)
	return browser.Eval[string](d.Tab, `offered.text()`)
}

func (d *device) upload(selector string, texts ...string) {
	d.TB.Helper()
	d.Run(`const picker = document.querySelector(%s), files = new DataTransfer();
		for (const [i, text] of %s.entries()) files.items.add(new File([text], "file" + (i + 1)));
		picker.files = files.files;
		picker.dispatchEvent(new Event("change"));`, selector, texts)
}

// reloading does something that loads the page again, and waits for that.
func (d *device) reloading(act func()) {
	d.TB.Helper()
	d.Run(`window.stale = true`)
	act()
	d.Until(`!window.stale && document.readyState === "complete"`)
}

func (d *device) submitName(name string) {
	d.TB.Helper()
	d.fill(".name-form input", name)
	d.Click(".name-form button")
}

// clickPupil clicks a button in a pupil's row of the list.
func (d *device) clickPupil(name, selector string) {
	d.TB.Helper()
	d.WaitText("dialog.pupils ul", name)
	row := browser.Eval[int](d.Tab, `[...document.querySelectorAll(".pupils li bdi")].findIndex((bdi) => bdi.textContent === %s) + 1`, name)
	d.Click(fmt.Sprintf(".pupils li:nth-child(%d) %s", row, selector))
}

// switchTo changes pupils in two taps.
func (d *device) switchTo(name string) {
	d.TB.Helper()
	d.Click(".pupil-switch")
	d.reloading(func() { d.clickPupil(name, ".pupil-choice") })
	d.WaitText(".pupil-switch", name)
}

const shownPanel = ".deck:not([aria-busy]) .panel"

func (d *device) reach(state string) {
	d.TB.Helper()
	d.Wait(shownPanel + "[data-state=" + state + "]")
}

// exercise opens one of the homework's exercises by its number.
func (d *device) exercise(number int) {
	d.TB.Helper()
	d.Click(fmt.Sprintf(".set-numbers li:nth-child(%d) button", number))
	d.WaitText(".homework-place", fmt.Sprintf("%d of", number))
	d.reach("ready")
}

func (d *device) play(point, then string) {
	d.TB.Helper()
	d.Wait(shownPanel + " .panel-board.live")
	d.Run(`document.querySelector(%s).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }))`, shownPanel+` [data-point="`+point+`"]`)
	d.reach(then)
}

func (d *device) press(button, then string) {
	d.TB.Helper()
	d.Click(shownPanel + " [data-do=" + button + "]")
	d.reach(then)
}

// expectTable waits for the class table. A row is a name and a sign for each exercise, as on the screen.
func (d *device) expectTable(rows ...string) {
	d.TB.Helper()
	const read = `[...document.querySelectorAll(".class-table tbody tr")].map(({ cells: [name, , ...cells] }) =>
		name.textContent + " " + cells.map((cell) => getComputedStyle(cell, "::before").content.slice(1, -1)).join("")).join("\n")`
	d.Until(read+` === %s`, strings.Join(rows, "\n"))
}

func tableCell(row, exercise int) string {
	return fmt.Sprintf(".class-table tbody tr:nth-child(%d) > :nth-child(%d)", row, exercise+2)
}
