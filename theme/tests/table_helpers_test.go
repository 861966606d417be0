package tests

import (
	"encoding/json"
	"fmt"
	"strings"
)

// tableWalls splits a 9×9 board between Black on the left and White on the right, with one dead white stone.
const tableWalls = "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 pass A1"

// tableHurry takes out the CPU's polite pause.
const tableHurry = `{
	const later = setTimeout;
	window.setTimeout = (act, delay) => later(act, delay < 1000 ? 0 : delay);
}`

// tableWatchWorker lets a test hold the CPU's requests back, crash the worker, and keep its engine from loading.
const tableWatchWorker = `{
	const post = Worker.prototype.postMessage;
	window.held = [];
	window.release = () => {
		window.holding = false;
		for (const send of held.splice(0)) send();
	};
	Worker.prototype.postMessage = function (message) {
		window.crash = () => {
			this.terminate();
			this.dispatchEvent(new ErrorEvent("error", { message: "crashed" }));
		};
		if (window.offline && message.type === "start") message = { ...message, assets: { "engine.wasm": location.href } };
		if (window.holding && message.request?.includes("cpuMove")) held.push(() => post.call(this, message));
		else post.call(this, message);
	};
}`

// tableCatchDownloads keeps each file that the page offers, in place of saving it.
const tableCatchDownloads = `{
	const create = URL.createObjectURL, click = HTMLAnchorElement.prototype.click;
	URL.createObjectURL = (blob) => create((window.offered = blob));
	HTMLAnchorElement.prototype.click = function () { if (!this.download) click.call(this); };
}`

// tableQuote writes a value as JavaScript.
func tableQuote(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func tablePoint(name string) string { return `.table-board [data-point="` + name + `"]` }

// tableKey is JavaScript for the storage key of a table.
func tableKey(id string) string {
	return `"hoshi:" + JSON.parse(document.getElementById("hoshi-config").textContent).base + ":table:` + id + `"`
}

func tableQuery(selector string) string {
	return "document.querySelector(" + tableQuote(selector) + ")"
}

func tableQueryAll(selector string) string {
	return "[...document.querySelectorAll(" + tableQuote(selector) + ")]"
}

func (p *tablePage) has(selector string) bool {
	p.TB.Helper()
	return p.Count(selector) > 0
}

func (p *tablePage) expect(selector string) {
	p.TB.Helper()
	p.Until(tableQuery(selector))
}

func (p *tablePage) expectCount(selector string, count int) {
	p.TB.Helper()
	p.Until(fmt.Sprintf("%s.length === %d", tableQueryAll(selector), count))
}

func (p *tablePage) expectStatus(part string) { p.TB.Helper(); p.WaitText(".table-status", part) }
func (p *tablePage) expectRemark(part string) { p.TB.Helper(); p.WaitText(".table-remark", part) }
func (p *tablePage) expectHeard(part string)  { p.TB.Helper(); p.WaitText(".board-announcer p", part) }

func (p *tablePage) expectName(point, name string) {
	p.TB.Helper()
	p.expect(tablePoint(point) + `[role=button][aria-label="` + name + `"]`)
}

// expectMoves waits for the length of the whole line.
func (p *tablePage) expectMoves(count int) {
	p.TB.Helper()
	p.expect(fmt.Sprintf(`.table-history input[max="%d"][aria-valuetext]`, count))
}

// expectStones waits until exactly these points, in reading order, have a class.
func (p *tablePage) expectStones(class, points string) {
	p.TB.Helper()
	p.Until(tableQueryAll(".table-board .point."+class) + `.map((node) => node.dataset.point).join(" ") === ` + tableQuote(points))
}

// expectSum waits for the count's rows, each an item and its two figures.
func (p *tablePage) expectSum(rows ...string) {
	p.TB.Helper()
	p.Until(tableQueryAll(".table-tally [data-item]") +
		`.map((row) => [row.dataset.item, row.cells[1].textContent, row.cells[2].textContent].join(" ")).join() === ` +
		tableQuote(strings.Join(rows, ",")))
}

// fill sets a field or a list.
func (p *tablePage) fill(selector, value string) {
	p.TB.Helper()
	p.expect(selector)
	p.Run(`Object.assign(` + tableQuery(selector) + `, { value: ` + tableQuote(value) + ` }).dispatchEvent(new Event("change", { bubbles: true }))`)
}

// do presses a button beside the board, once it can be pressed.
func (p *tablePage) do(command string) {
	p.TB.Helper()
	p.Click(".table-side [data-do=" + command + "][aria-disabled=false]")
}

func (p *tablePage) menu(command string) {
	p.TB.Helper()
	p.Click(".table-menu summary")
	p.Click(".table-menu [data-do=" + command + "]")
}

func (p *tablePage) startWithFriend() {
	p.TB.Helper()
	p.Click("[name=opponent][value=human]")
	p.Click(".start")
	p.expect(".table[data-phase=playing] .table-board .point:focus")
}

// play clicks each point and waits for its stone.
func (p *tablePage) play(points ...string) {
	p.TB.Helper()
	for _, point := range points {
		p.Click(tablePoint(point))
		p.expect(tablePoint(point) + ":not(.empty)")
	}
}

func tableTransfer(name, text string) string {
	return `const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([` + tableQuote(text) + `], ` + tableQuote(name) + `));`
}

// open chooses a file in the picker.
func (p *tablePage) open(name, text string) {
	p.TB.Helper()
	p.Run(tableTransfer(name, text) + `Object.assign(` + tableQuery(".table-file") +
		`, { files: dataTransfer.files }).dispatchEvent(new Event("change"))`)
}

func (p *tablePage) drop(name, text string) {
	p.TB.Helper()
	p.Run(tableTransfer(name, text) + `document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))`)
}

// load opens a record, with any further members given as JSON, and waits for its table.
func (p *tablePage) load(game, actions, members string) {
	p.TB.Helper()
	if members != "" {
		members = "," + members
	}
	before := p.text("location.href")
	p.open("game.json", fmt.Sprintf(`{"format":"hoshi-record","version":1,"game":%q,"actions":%s%s}`,
		game, tableQuote(strings.Fields(actions)), members))
	p.Until(`location.href !== ` + tableQuote(before) + ` && ` + tableQuery(".table[data-game="+game+"] .table-board svg"))
}

// download returns the text of the file that an act offers.
func (p *tablePage) download(act func()) string {
	p.TB.Helper()
	p.Run("window.offered = undefined")
	act()
	p.Until("window.offered")
	return p.text("window.offered.text()")
}

// passToTheEnd passes after each of the CPU's moves until the game is over.
func (p *tablePage) passToTheEnd() {
	p.TB.Helper()
	for turn := 1; ; turn++ {
		p.Until(`Number(document.querySelector(".table-history input").max) >= %s || document.querySelector(".table-tally table")`, 2*turn)
		if !p.has(".table[data-phase=playing]") {
			return
		}
		p.do("pass")
	}
}
