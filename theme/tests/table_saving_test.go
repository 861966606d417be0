package tests

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func expectTableRecord(t *testing.T, text, actions string) *record.Record {
	t.Helper()
	r, fault := record.Parse(text)
	if fault != nil || !slices.Equal(r.Actions, strings.Fields(actions)) {
		t.Fatalf("saved %s (%+v), want the actions %s", text, fault, actions)
	}
	return r
}

func TestTableSavesAndOpensFiles(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.fill("[name=name]", "Peña]")
	p.startWithFriend()
	p.play("E5", "C3", "G7")
	p.do("back")
	p.expectStatus("Move 2 of 3.")
	saved := p.download(func() { p.menu("save") })
	if r := expectTableRecord(t, saved, "E5 C3 G7"); r.Cursor != 2 {
		t.Errorf("the cursor is %d, want 2", r.Cursor)
	}
	sgf := p.download(func() { p.menu("save-sgf") })
	if !strings.Contains(sgf, "CA[UTF-8]") {
		t.Errorf("no CA in %s", sgf)
	}

	p.open("bad.json", strings.Replace(saved, `"G7"`, `"E5"`, 1))
	for _, words := range []string{"bad.json was not opened", "3", "E5", "stone"} {
		p.WaitText("[data-notice=file]", words)
	}
	p.open("huge.json", strings.Repeat(" ", record.MaxBytes+1))
	p.WaitText("[data-notice=file]", "huge.json was not opened")
	p.expectStatus("Move 2 of 3.")

	p.drop("game.sgf", sgf)
	p.expectStatus("White to play.")
	p.WaitText(".player.black bdi", "Peña]")
	p.drop("game.json", "\ufeff"+saved)
	p.expectStatus("Move 2 of 3.")
	p.open("branches.sgf", "(;SZ[9](;B[aa])(;B[bb]))")
	p.WaitText("[data-notice=file]", "variation")
	p.menu("new")
	p.expectCount(".table-games .unfinished li", 4)
}

func TestTableFileKeepsTheCPUsSeat(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", "E5 C3", `"table":{"cpu":{"white":1}}`)
	saved := p.download(func() { p.menu("save") })
	p.load("go", "", `"table":{"cpu":{"white":"strong"},"done":7}`)
	p.expectStatus("Black to play.")
	p.open("game.json", saved)
	p.expectStatus("Your turn.")
	p.play("G7")
	p.expectMoves(4)
}

func TestTableKeepsEachGameOnItsOwn(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.startWithFriend()
	p.play("E5", "C3")
	p.Reload()
	p.expectStones("white", "C3")
	p.menu("new")
	p.startWithFriend()
	p.play("G7")
	p.do("resign")
	p.Click("dialog .accept")
	p.do("new")

	p.Click(".table-games .unfinished a")
	p.expectStones("black", "E5")
	p.menu("new")
	p.Click(".table-games .finished a")
	p.expectStatus("Black wins by resignation.")
	p.Back()
	p.Wait(".finished .download")
	expectTableRecord(t, p.download(func() { p.Click(".finished .download") }), "G7 resign")
	p.Click(".finished .delete")
	p.Click("dialog .accept")
	p.expectCount(".table-games li", 1)
}

// tableDeaf keeps a tab from hearing of other tabs' changes, as if it were frozen in the background.
const tableDeaf = `addEventListener("storage", (event) => event.stopImmediatePropagation())`

func (p *tablePage) expectStored(part string) {
	p.TB.Helper()
	p.Until(`Object.values(localStorage).some((value) => value.includes(%s))`, part)
}

func TestTableCatchesUpWithAnotherTab(t *testing.T) {
	t.Parallel()
	first := openTable(t, "go")
	first.startWithFriend()
	first.play("E5")
	first.expectStored("E5")
	list := first.secondTab(strings.Split(first.text("location.href"), "?")[0])
	list.Wait(".unfinished .download")
	second := first.secondTab(first.text("location.href"))
	second.do("back") // looking through a game is no change to it
	second.expectStatus("The start of the game.")
	first.toFront()
	first.play("C3", "G7")
	second.toFront()
	second.expectStones("black", "G7 E5")
	second.expectCount("[data-notice=storage]", 0)
	list.toFront()
	list.expectStored("G7")
	expectTableRecord(t, list.download(func() { list.Click(".unfinished .download") }), "E5 C3 G7")
}

func TestTableConflictBetweenTabs(t *testing.T) {
	t.Parallel()
	first := openTable(t, "go", tableWithScript(tableDeaf))
	first.startWithFriend()
	first.play("E5")
	first.expectStored("E5")
	second := first.secondTab(first.text("location.href"))
	second.play("C3", "G7")
	first.toFront()
	first.expectStored("G7")
	first.play("G3")
	first.WaitText("[data-notice=storage]", "changed in another tab")
	first.audit("a conflict")
	choice := func(n string) func() {
		return func() { first.Click("[data-notice=storage] button:nth-child(" + n + ")") }
	}
	expectTableRecord(t, first.download(choice("1")), "E5 G3")
	expectTableRecord(t, first.download(choice("2")), "E5 C3 G7")

	// Taking the other tab's game keeps this one's moves, and so does leaving, or keeping both.
	choice("4")()
	first.expectStones("black", "G7 E5")
	first.expectStored(`["E5","G3"]`)
	second.toFront()
	second.play("C7")
	first.toFront()
	first.expectStored("C7")
	first.play("B2")
	choice("3")()
	first.expectCount("[data-notice=storage]", 0)
	first.menu("new")
	first.expectCount(".table-games li", 3)
}

func TestTableOpensOldAndCorruptAutosaves(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("testdata/table-autosave-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := openTable(t, "go")
	address := p.text("location.href") + "?table=sample"
	p.Open(address)
	p.WaitText("[data-notice=table]", "not kept in this browser")
	for _, damaged := range []string{string(sample[:90]), strings.Replace(string(sample), `"E3"`, `"E5"`, 1)} {
		p.Run(`localStorage.setItem(` + tableKey("sample") + `, ` + tableQuote(damaged) + `)`)
		p.Open(address)
		p.WaitText("[data-notice=table]", "cannot be read")
		if got := p.download(func() { p.Click("[data-notice=table] button") }); got != damaged {
			t.Errorf("downloaded %s, want %s", got, damaged)
		}
		p.startWithFriend()
		p.play("E5")
		p.Until(`localStorage.getItem(` + tableKey("sample") + `) === ` + tableQuote(damaged))
	}
	p.Run(`localStorage.setItem(` + tableKey("sample") + `, ` + tableQuote(string(sample)) + `)`)
	p.Open(address)
	p.expectStones("black", "G7 C3 E3")
	p.WaitText(".player.black", "Ann")
}

func TestTablePlaysOnWithoutSafeStorage(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked":  `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
		"full":     `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
		"no locks": `delete Navigator.prototype.locks`,
	} {
		t.Run(name, func(t *testing.T) {
			p := openTable(t, "go", tableWithScript(script))
			p.startWithFriend()
			p.WaitText("[data-notice=storage]", "Use “Save game”")
			p.play("E5", "C3")
			expectTableRecord(t, p.download(func() { p.Click("[data-notice=storage] button") }), "E5 C3")
		})
	}
}

func TestTableSurvivesItsEngine(t *testing.T) {
	t.Parallel()
	p := openTableAt(t, testsite.School(t)+"play/go/", tableWithScript(tableWatchWorker+"window.offline = true;"))
	p.WaitText("[data-notice=engine]:not([hidden])", "could not be loaded")
	p.audit("a failed load")
	p.Run("window.offline = false")
	p.Click("[data-do=retry]")
	p.Click(".start")
	p.play("E5")
	p.expectMoves(2)

	p.Run("window.crash()")
	p.do("undo")
	p.expectMoves(0)

	// The move waits for the engine to come back.
	p.Run("window.offline = true; window.crash()")
	p.Click(tablePoint("C3"))
	p.expect("[data-notice=engine]:not([hidden])")
	p.Run("window.offline = false")
	p.Click("[data-do=retry]")
	p.expectMoves(2)
	p.expectStones("black", "C3")
}

func TestTableWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := openTableAt(t, testsite.School(t)+"play/go/", tableWithoutScripts)
	if shown := p.text(`document.querySelector(".table").innerText`); !strings.Contains(shown, "needs JavaScript") || strings.Contains(shown, "Start") {
		t.Errorf("the page shows %q", shown)
	}
}
