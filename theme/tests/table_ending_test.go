package tests

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestTablePlaysAChineseGameToItsCount(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableOnPhone)
	p.Click(".table-details summary")
	p.Click("[name=size][value='7']")
	p.fill("[name=handicap]", "2")
	p.Click("[name=rules][value=chinese]")
	p.expect(`[name=komi][placeholder="0.5"]`)
	p.WaitText(".chosen", "Chinese rules")
	p.Center(".rules-help")
	p.Screenshot("chinese-form")
	p.startWithFriend()
	p.play(strings.Fields("E1 D1 E2 D2 E3 D3 E4 D4 F4 D5 F5 E6 F6 E7 F7 A1 B6")...)
	p.do("pass")
	p.do("pass")
	p.expectStones("dead", "B6")
	p.expectSum("stones 10 8", "territory 21 10", "komi – 0.5", "handicap – 2", "total 31 20.5")
	p.Screenshot("chinese-count")
	p.Center(".table-tally tfoot")
	p.Screenshot("chinese-sum")

	// A file saved while counting is still being counted.
	p.do("done-black")
	p.expectStatus("Waiting for White")
	before := p.text("location.href")
	p.open("game.sgf", p.download(func() { p.menu("save-sgf") }))
	p.Until(`location.href !== %s`, before)
	p.do("done-white")
	p.expectStatus("Black wins by 10.5 points.")

	p.do("first")
	p.expect(".table.looking-back")
	p.Click(tablePoint("A7"))
	p.WaitText("dialog", "result goes too")
}

func TestTableKeepsTheCPUsSeatInAnSGFFile(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", "E5 C3", `"table":{"cpu":{"white":1}}`)
	before := p.text("location.href")
	p.open("game.sgf", p.download(func() { p.menu("save-sgf") }))
	p.Until(`location.href !== %s`, before)
	p.play("G7")
	p.expectMoves(4)

	p.open("aga.sgf", "(;SZ[5]RU[AGA]KM[4.5]RE[B+1.5]AB[ca:ce]AW[da:de];W[];B[])")
	p.WaitText("[data-notice=file]", "“AGA”")
	p.WaitText(".tally-stated", "B+1.5")
	p.audit("a count that differs from its file's")
	p.Night(true)
	p.Screenshot("stated-result")
	p.open("time.sgf", "(;SZ[9]RE[W+T];B[ee])")
	p.expectStatus("White wins on time.")
}

func TestTableStartsWithTheSitesRules(t *testing.T) {
	t.Parallel()
	site := testsite.Site(t, map[string]string{"hoshi.yaml": "title: Club\nrules: Chinese\n", "content/index.md": "# Club\n"})
	p := openTableAt(t, site+"play/go/")
	p.WaitText(".chosen", "Chinese rules")
	p.startWithFriend()
	if saved := p.download(func() { p.menu("save") }); !strings.Contains(saved, `"rules":"chinese"`) {
		t.Errorf("saved %s", saved)
	}
}
