package tests

import (
	"os"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
)

// ladderEnding is a game that Black has won, but for pressing Done.
const ladderEnding = "C3 pass B2 pass D4 pass B4 pass D2 pass pass"

func ladderSeat(members, strength string) string {
	return members + `,"table":{"cpu":{"white":2},"strength":{"white":` + strength + `}}`
}

func (p *tablePage) expectField(name, value string) {
	p.TB.Helper()
	p.Until(tableQuery("[name="+name+"]")+`.value === %s`, value)
}

func TestAStrengthBetweenTheLevelsIsKept(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.expect(".table-form .coach-even:empty")
	p.Click(`[name=level][value="2"]`)
	p.expectField("strength", "4")
	p.Click(".table-details summary")
	p.fill("[name=strength]", "7")
	p.WaitText(".chosen", "Strength 7")
	p.expectCount("[name=level]:checked", 0)
	p.Click(".start")
	p.play("E5")
	p.expectMoves(2)
	p.Reload()
	p.WaitText(".player-level", "Strength 7")

	saved := p.download(func() { p.menu("save") })
	if !strings.Contains(saved, `"table":{"cpu":{"white":2},"strength":{"white":7}}`) {
		t.Errorf("the file lacks the level or the strength: %s", saved)
	}
	p.menu("new")
	p.expectField("strength", "7")
	p.fill("[name=strength]", "12")
	p.expect(`[name=level][value="3"]:checked`)
}

func TestWinsMoveThePlayerUpTheLadder(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableOnPhone)
	stored, err := os.ReadFile("testdata/ladder-v1.json")
	p.must(nil, err)
	p.Run(`localStorage.setItem(`+coachPrefix+` + "ladder", %s)`, string(stored))
	p.Reload()
	p.WaitText(".table-form .ladder", "You are at strength 6 of 12. Win 1 more game there to move up.")
	p.expectCount(".table-form .ladder .reached", 6)
	p.Axe("ladder")
	p.Run(tableQuery(".start") + ".scrollIntoView({block: 'center', behavior: 'instant'})")
	p.Screenshot("ladder-form")
	p.Click(".table-form .coach-even button")
	p.expectField("strength", "6")
	p.expect(".start:focus")

	p.load("go", ladderEnding, ladderSeat(`"size":5`, "6"))
	p.do("done-black")
	p.WaitText(".coach-climb", "You have moved up! You are at strength 7 of 12. Win 2 more games")
	p.Screenshot("ladder-up")
	p.do("again")
	p.WaitText(".player-level", "Strength 7")
	p.expect(".coach-climb:empty")
	p.menu("new")
	p.expectField("strength", "7")

	// A game that was over when it was opened does not count.
	p.load("go", ladderEnding, ladderSeat(`"size":5,"done":["black","white"]`, "11"))
	p.expectStatus("Black wins")
	p.menu("new")
	p.WaitText(".table-form .ladder", "You are at strength 7 of 12.")
}

func TestLossesAtTheBottomBringHandicapStones(t *testing.T) {
	t.Parallel()
	const lost = "C3 G7 C7 G3 E5 E7 D8 E3 D2 G5 resign"
	p := openTable(t, "go")
	// Games from before the ladder count, once. A loss to a higher strength does not.
	for _, level := range []string{"1", "3", "1"} {
		p.load("go", lost, `"table":{"cpu":{"white":`+level+`}}`)
		p.expectStatus("White wins")
		p.menu("new")
	}
	for range 2 {
		p.Reload()
		p.WaitText(".table-form .ladder", "Gentle, and you start with 2 stones. Win 2 more games")
	}
	p.Click(".table-form .coach-even button")
	p.expectField("handicap", "2")
	p.Click(".table-details summary")
	p.Screenshot("ladder-details")
}

func TestTheStrongestCPUPondersOnlyWhenPluggedIn(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	// The requests to ponder are noted and dropped.
	p.OnEveryPage(`window.charging = false;
		window.pondered = [];
		navigator.getBattery = async () => ({ charging });
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (message.request?.includes("cpuPonder")) pondered.push(JSON.parse(message.request).record.actions.length);
			else post.call(this, message);
		}`)
	p.Reload()
	p.Wait(".start")
	for _, game := range []struct{ actions, level, charging string }{{"C3 C2", "3", "false"}, {"C3 C2 B2 D2", "2", "true"}, {"C3 C2 B2 D2 D3 B1", "3", "true"}} {
		p.Run("charging = " + game.charging)
		p.load("go", game.actions, `"size":5,"table":{"cpu":{"white":`+game.level+`}}`)
	}
	p.Until("pondered.length > 0")
	if lengths := browser.Eval[[]int](p.Tab, "pondered"); lengths[0] != 6 {
		t.Errorf("it pondered after %v actions, want only after 6", lengths)
	}
}
