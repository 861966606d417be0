package tests

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestTableSittingDown(t *testing.T) {
	t.Parallel()
	const name = `<img src=x onerror="window.broken=true">`
	p := openTable(t, "go")
	p.expect(`[name=size][value="9"]:checked`)
	p.fill("[name=name]", name)
	p.Click(".table-details summary")
	p.Click(`[name=size][value="5"]`)
	p.expectCount("[name=handicap] option", 1)
	p.Click(`[name=size][value="13"]`)
	p.fill("[name=handicap]", "5")
	p.Click(`[name=level][value="2"]`)
	p.Click("[name=color][value=white]")
	p.Click(".start")

	p.expectStatus("Your turn.")
	p.expectStones("black", "D10 K10 G7 D4 K4")
	p.WaitText(".player.white bdi", name)
	p.WaitText(".player.black", "Steady")
	p.play("C3")
	p.expectCount(".table-board .point.black", 6)

	p.menu("new")
	p.Reload()
	p.WaitText(".table-games .unfinished", name)
	p.Until(`document.querySelector("[name=name]").value === ` + tableQuote(name))
	p.expect(`[name=level][value="2"]:checked`)
	p.Until(`!document.querySelector(".table img") && !window.broken`)
}

// The visitor only ever passes, so the CPU has to bring each game to its end.
func TestTablePlaysEachGameToItsResultAgainstTheCPU(t *testing.T) {
	t.Parallel()
	for game, first := range map[string]string{"go": "C3", "crystal": "e5"} {
		t.Run(game, func(t *testing.T) {
			p := openTable(t, game, tableWithScript(tableHurry))
			if game == "go" {
				p.Click(".table-details summary")
				p.Click(`[name=size][value="5"]`)
			}
			p.Click(".start")
			p.play(first)
			p.passToTheEnd()
			if game == "go" {
				p.do("done-black")
			}
			p.expect(".table[data-phase=finished] .table-tally table")
			p.expectHeard(" wins by ")
			p.menu("new")
			p.WaitText(".table-games .finished", " wins by ")
		})
	}
}

func TestTableUndoAgainstTheCPU(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableWithScript(tableWatchWorker))
	p.Click(".start")
	p.play("E5")
	p.expectMoves(2)
	p.do("undo")
	p.expectMoves(0)

	p.Run(`window.holding = true`)
	p.play("E5")
	p.Until(`window.held.length === 1`)
	p.expectStatus("thinking")
	p.Click(tablePoint("E5"))
	p.expectRemark("4 liberties")
	p.do("undo")
	p.expectMoves(0)
	p.Run(`window.release()`)
	p.play("C3")
	p.expectMoves(2)
	p.expectStones("black", "C3")
	p.expectCount(".table-board .point.white", 1)
}

func TestTableResigning(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableWithScript(tableWatchWorker))
	p.Run(`window.holding = true`)
	p.Click(".start")
	p.play("E5")
	p.do("resign")
	p.Click("dialog .cancel")
	p.expectCount("dialog", 0)
	p.expectStatus("thinking")
	p.do("resign")
	p.Click("dialog .accept")
	p.expectStatus("White wins by resignation.")
	p.Reload()
	p.expectStatus("White wins by resignation.")
	p.do("again")
	p.expectStatus("Your turn.")
	p.expectMoves(0)
}

func TestTableShowsThePosition(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", "A1 A2 B2 pass C1", "")
	p.hover(tablePoint("B1"))
	p.expect(tablePoint("B1") + ".ghost-white")
	p.play("B1")
	p.expect(tablePoint("B1") + ".last")
	p.expect(tablePoint("A1") + ".ko.empty.leaving-black")
	p.expectHeard("White plays B1. White captures 1 stone: A1.")
	p.expectCount(".player.white .lid .pebble", 1)
	p.WaitText(".player.white", "1 prisoner")

	p.Click(tablePoint("A1"))
	p.expectRemark("This is a ko")
	p.expectHeard("This is a ko")
	p.Click(tablePoint("B2"))
	p.expectStones("group", "B2")
	p.expectStones("liberty", "B3 C2")
	p.expectName("C2", "C2, empty, liberty")

	p.drag(tablePoint("E5"), tablePoint("F5"))
	p.play("G7")
	p.expectStones("black", "G7 B2 C1")

	p.load("go", "A2 A1 B1", "")
	p.Click(tablePoint("A1"))
	p.expectRemark("no liberty")
}

func TestTableMotionAndSound(t *testing.T) {
	t.Parallel()
	const countClicks = `{
		const start = AudioBufferSourceNode.prototype.start;
		window.clicks = 0;
		AudioBufferSourceNode.prototype.start = function (...args) { window.clicks++; start.apply(this, args); };
	}`
	animation := func(point string) string {
		return `getComputedStyle(document.querySelector(` + tableQuote(tablePoint(point)+" .stone") + `)).animationName`
	}
	p := openTable(t, "go", tableWithScript(countClicks))
	p.startWithFriend()
	p.Prefer("prefers-reduced-motion", "no-preference")
	p.play("E5")
	p.Until(animation("E5") + ` === "stone-lands" && window.clicks === 1`)

	p.Click(".table-menu summary")
	p.Click("[name=sound]")
	p.keys("Escape")
	p.Prefer("prefers-reduced-motion", "reduce")
	p.play("C3")
	p.Until(animation("C3") + ` === "none" && window.clicks === 1`)
	p.Reload()
	p.Click(".table-menu summary")
	p.expect("[name=sound]:not(:checked)")
}

func TestTableMenu(t *testing.T) {
	t.Parallel()
	const lamplit = `getComputedStyle(document.documentElement).colorScheme === "dark"`
	p := openTableAt(t, testsite.Site(t, map[string]string{
		"hoshi.yaml":       "title: Club\nlanguages: [en, fr]\n",
		"content/index.md": "---\ntitle: Club\n---\nWelcome.\n",
		"content/rules.md": "---\ntitle: Rules\ngame: go\n---\n```board\n. . .\n. O .\n. . .\n```\n",
	})+"play/go/")
	p.startWithFriend()
	p.play("E5")
	p.Click(".table-menu summary")
	p.keys("Tab", "Tab", "Escape")
	p.expect(".table-menu:not([open]) summary:focus")

	p.Prefer("prefers-color-scheme", "dark")
	p.Until(lamplit)
	p.keys("Enter")
	p.fill(".table-menu [name=light]", "day")
	p.Reload()
	p.Until("!(" + lamplit + ")")

	p.expectStones("black", "E5")
	address := p.text("location.href")
	rules := p.secondTab(p.text(`document.querySelector(".table-menu a[target=_blank]").href`))
	rules.expect("svg.board[role=img]")
	p.toFront()
	p.Open(rules.text("location.href"))
	p.Open(address)
	p.expectStones("black", "E5")
	p.expectStatus("White to play.")

	p.fill(".table-menu [name=language]", testsite.Base+"fr/")
	p.expect("html[lang=fr] " + tablePoint("E5") + ".black")
}

// tableAddOn holds the CPU's reply until a button of its own is pressed, and takes back a move on A1.
const tableAddOn = `export function mountCoach(table) {
	table.form.choose({ level: 2, size: 7, handicap: 2, color: "white" });
	const go = table.addPanel().appendChild(document.createElement("button"));
	go.id = go.textContent = "go";
	table.beforeReply(async ({ game }) => {
		if (game.record.actions.at(-1) === "A1") return void (await table.undo());
		table.setLayer("advice", { G7: { classes: "hint", label: "?" } });
		await new Promise((resolve) => { go.onclick = resolve; });
	});
}`

func TestTableAddOn(t *testing.T) {
	t.Parallel()
	p := openTableAt(t, testsite.Site(t, map[string]string{
		"content/index.md":             "---\ntitle: Club\n---\nWelcome.\n",
		"theme/scripts/coach/mount.ts": tableAddOn,
	})+"play/go/")
	p.Click(".start")
	p.expectStones("black", "E5 C3")
	p.Click(tablePoint("A1"))
	p.expectHeard("taken back")
	p.play("D4")
	p.expectName("G7", "G7, empty, hint, labelled ?")
	p.expectMoves(1)
	p.Click("#go")
	p.expectMoves(2)
}

func TestTableFlips(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal")
	p.startWithFriend()
	p.expectName("e4", "e4, empty, joined to d3, e5, f3")
	p.Click(".mode-flip")
	p.expectCount(".table-board .center", 24)
	p.Click(tablePoint("e5"))
	p.expectRemark("exactly three lines")
	p.Click(tablePoint("e4"))
	p.expectCount(".table-board .edge.changing", 6)
	p.expectMoves(0)
	p.Click(".table-side .play-flip")
	p.expectHeard("Black flips at e4.")
	p.expectName("e4", "e4, empty, just flipped, joined to d4, e3, f4")
	p.expectCount(".table-board .edge:not(.absent)", 108)
	p.expectCount(".table-board .tile:not(.absent)", 48)

	p.Click(".mode-flip")
	p.expectStones("barred", "e4")
	p.Click(tablePoint("e4"))
	p.expectRemark("already had")

	// White's f3 has one liberty left, along a spoke that the flip takes away.
	p.load("crystal", "", `"edits":[{"before":0,"white":["f3"],"black":["e3","f2","f4","g2","g3"]}]`)
	p.Click(".mode-flip")
	p.Click(tablePoint("e4"))
	p.expectStones("doomed", "f3")
	p.expectRemark("It captures 1 stone.")
	p.Click(".table-side .play-flip")
	p.expectStones("white", "")
}

func TestTableMarkingDeadStones(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", tableWalls+" pass pass", "")
	p.expectStones("dead", "A1")
	p.expectSum("territory 36 27", "prisoners 0 0", "dead 1 0", "komi – 6.5", "total 37 33.5")
	p.expectHeard("Marked dead: A1.")

	p.do("done-black")
	p.expectStatus("Waiting for White")
	p.Click(tablePoint("A1"))
	p.expectStones("dead", "")
	p.expectStatus("Check the dead stones.")
	p.WaitText(".table-tally [data-item=dead]", "00")
	p.Click(tablePoint("C3"))
	p.expectRemark("C3: ")

	// One pass after resuming must not end the game again.
	p.do("resume")
	p.do("pass")
	p.expectRemark("One more pass")
	p.do("pass")
	p.expectStones("dead", "A1")
	p.do("done-white")
	p.expectStatus("Waiting for Black")
	p.Reload()
	p.expectStatus("Waiting for Black")
	p.do("done-black")
	p.expectStatus("Black wins by 3.5 points.")
}

func TestTablePointsOutAnOpenBorder(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", strings.NewReplacer("E5", "pass", " pass A1", "").Replace(tableWalls)+" pass pass", "")
	p.expect(".table-board .open")
	p.expectRemark("A border is still open at")
	p.WaitText(".table-tally details", "for nobody")
	p.do("resume")
	p.expectRemark("Play goes on")
	p.play("E5")
	p.expectCount(".table-board .open", 0)
}

func TestTableHandicapGameCanBeDrawn(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.Click(".table-details summary")
	p.fill("[name=handicap]", "2")
	p.startWithFriend()
	p.play("C7", "E5")
	p.do("back")
	p.expectStones("black", "G7 C3")
	p.do("forward")
	p.expectStones("black", "G7 E5 C3")
	p.Reload()
	p.do("first")
	p.expectStones("white", "")
	p.expectStones("black", "G7 C3")
	p.expect(".player.white.to-play")

	p.load("go", "C7 pass pass", `"handicap":2,"dead":[]`)
	p.expectStatus("The game is a draw.")
}

func TestTableHistory(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", "A1 A2 B2 pass C1 B1 E5", "")
	p.keys("Control+z")
	p.expectStatus("Move 6 of 7.")
	p.Click(tablePoint("A1"))
	p.expectRemark("This is a ko")
	p.keys("Meta+z")
	p.expectStatus("Move 5 of 7.")
	p.keys("Control+z", "Control+Shift+Z")
	p.expectHeard("Move 4 of 7.")
	p.expectStatus("Move 5 of 7.")
	p.Reload()
	p.expectStatus("Move 5 of 7.")

	p.Click(tablePoint("G7"))
	p.WaitText("dialog", "replaces the 2 moves")
	p.keys("Escape")
	p.expectCount("dialog", 0)
	p.expect(tablePoint("G7") + ".empty:focus")
	p.expectMoves(7)
	p.Click(tablePoint("G7"))
	p.Click("dialog .accept")
	p.expectMoves(6)
	p.expectStones("white", "G7 A2")
}

func TestTableStopsAtTheActionLimit(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.open("long.json", string(tableLongRecord(t, "go", 9).JSON()))
	p.expectStatus("4,096")
	if saved := p.download(func() { p.do("save") }); !strings.Contains(saved, `"cursor":4096`) {
		t.Errorf("the saved game is not whole: %.100s", saved)
	}
}
