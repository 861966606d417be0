package tests

import (
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
)

// coachRace sets up two groups that share their last liberty, D4, with Black to play.
const coachRace = `"size":7,"edits":[{"before":0,
	"black":["B7","E7","B6","E6","A5","B5","E5","B4","C4","E4","A3","B3","C3","B2","C2","A1","C1"],
	"white":["C7","D7","F7","C6","D6","F6","C5","D5","F5","G5","F4","D3","E3","F3","G3","D2","F2","D1","E1","G1"]}]`

// coachCrystalAtari fills half of CrystalGo's board with a white group whose last liberty is g1.
const coachCrystalAtari = `"edits":[{"before":0,
	"black":["a2","a4","b1","b2","b3","b4","b5","b6","c1","c2","c3","c4","c5","c6","c7","d1","d2","d3","d4","d5","d6","d7","d8"],
	"white":["e1","e2","e3","e4","e5","e6","e7","e8","e9","f1","f2","f3","f4","f5","f6","f7","f8",
		"g2","g3","g4","g5","g6","g7","h1","h2","h3","h4","h5","h6","i1","i2","i3","i4","i5"]}]`

// coachGame is a whole game of 9×9 between two weak programs.
const coachGame = `D5 F5 C3 E7 E6 F6 E3 D7 H5 H8 F3 G4 B7 G3 F4 G2 B5 C6 G5 H4 C8 B6 F7 J7 C5 G6 C7 D6 D8 E8 A8 E5 A6 F2 E2 E1
	E9 A4 G8 F9 H9 D9 A5 D1 E4 D2 D3 C2 G9 B3 H7 H6 J8 G7 C4 A2 F8 J5 E9 E6 B4 H8 A3 J9 C9 A4 J8 A3 H7 J6 H8 pass pass`

const coachPrefix = `"hoshi:" + JSON.parse(document.getElementById("hoshi-config").textContent).base + ":"`

func coachPoint(name string) string { return `.study [data-point="` + name + `"]` }

// coachSitDown stores a game of Black against the gentle CPU, and opens it.
func coachSitDown(p *tablePage, game, actions, members string) {
	p.TB.Helper()
	p.load(game, actions, members)
	key := coachPrefix + ` + "table:" + new URLSearchParams(location.search).get("table")`
	p.Until(`localStorage.getItem(` + key + `)`)
	p.Run(`const save = JSON.parse(localStorage.getItem(` + key + `));
		save.game.seats.white = { kind: "cpu", level: 1 };
		localStorage.setItem(` + key + `, JSON.stringify(save))`)
	p.Reload()
	p.Wait(".table-board svg")
}

func TestCoachReviewsAnImportedGame(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", "A7 D4", coachRace)
	if browser.Eval[bool](p.Tab, tableQuery(".coach-hint")+".checkVisibility()") {
		t.Error("hints are offered between people")
	}
	p.Click(".coach-review")
	p.WaitText(".coach-fault", "leaves the marked stones in atari")
	p.WaitText(".coach-remedy", "D4")
	p.WaitText(`.coach-chapter a[href$="/lessons/go/atari/"]`, "Lesson: ")
	p.WaitText(".study .board-announcer p", "Marked: E4, E5, E6, E7")
	p.expect(coachPoint("E5") + ".target")
	p.expectCount(".coach-table tbody tr", 2)
	p.Axe("review")

	p.Click(".coach-line.played button:last-child")
	p.expect(coachPoint("E5") + ".empty")
	p.Run(tableQuery(".coach-plot input") + ".focus()")
	p.Press(kb.Home)
	p.expect(coachPoint("E5") + ".black")
	p.Press(kb.End)
	p.expect(coachPoint("D4") + ".white")
	p.expect(`.coach-plot input[aria-valuetext*="White leads"]`)

	p.Click(".coach-tabs button")
	p.Click(".coach-again")
	p.expect(".study.playing .point:focus")
	p.Click(coachPoint("A6"))
	p.WaitText(".coach-verdict[data-tone=bad]", "knows a better move")
	p.expect(coachPoint("A6") + ".empty.bad")
	p.Axe("trying again")
	p.Click(coachPoint("D4"))
	p.expect(".coach-verdict[data-tone=good]")
	p.Press(kb.Escape)
	p.expect("body > .board-announcer")
	p.expectMoves(2)
	p.menu("new")
	p.Wait(".coach-practice")
}

func TestCoachReviewCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go")
	p.load("go", coachGame, "")
	p.Click(".coach-review")
	p.Until(tableQuery(".study progress") + "?.value > 0")
	p.Press(kb.Enter)
	p.expectCount(".study", 0)
	p.expect(".coach-review:focus")
	p.Click("[data-do=first]")
	p.expectStones("black", "")
}

func TestCoachHelpsAgainstTheCPU(t *testing.T) {
	t.Parallel()
	p := openTable(t, "go", tableWithScript(tableHurry))
	coachSitDown(p, "go", "", coachRace)
	p.Click(".coach-hint")
	p.expectRemark("Try D4. It gets your marked stones out of atari.")
	p.expectStones("hint", "D4")
	p.Click(".coach-estimate")
	p.expect(tablePoint("A4") + ".leaning-black")
	p.expectStones("hint", "")

	p.Click(".coach-advice .coach-teaching")
	p.Click(tablePoint("A7"))
	p.WaitText(".study .coach-fault", "in atari")
	p.Axe("the offer to take back")
	p.expect(".coach-undo:focus")
	p.Press(kb.Enter)
	p.expectMoves(0)
	p.Click(tablePoint("A7"))
	p.Click(".coach-keep")
	p.expectMoves(2)
}

func TestCoachWarnsOfAtari(t *testing.T) {
	t.Parallel()
	p := openTable(t, "crystal", tableWithScript(tableHurry), tableWithScript(`{
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			const op = message.request && JSON.parse(message.request).op;
			const result = { cpuMove: { action: "a2" }, coachJudge: { moment: { pointsLost: 0 } } }[op];
			if (result) this.onmessage({ data: { id: message.id, reply: { result } } });
			else post.call(this, message);
		};
	}`))
	p.Click(".table-form .coach-teaching")
	p.Click(".start")
	p.play("a1")
	p.expectRemark("Your stone is in atari. Its last liberty is b1.")
	p.expectStones("atari", "a1")
}

func TestCoachPracticeComesBackLessOften(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("testdata/coach-practice-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := openTable(t, "go")
	p.Run(`for (const [key, item] of Object.entries(` + string(sample) + `)) localStorage.setItem(` + coachPrefix + ` + key, JSON.stringify(item));
		localStorage.setItem(` + coachPrefix + ` + "practice:damaged", "{")`)
	p.Open(p.text("location.href") + "?practice")
	p.WaitText(".coach-practice", "2 to do today")
	p.WaitText(`a.coach-item[href$="/lessons/go/atari/?practice=first"]`, "Save the black stone.")
	p.WaitText("button.coach-item", "CrystalGo")
	p.WaitText("a.coach-item", "Go · ")
	p.Screenshot("coach-practice")
	p.Axe("practice")
	expectDays := func(days int) {
		t.Helper()
		p.Until(`Math.round((JSON.parse(localStorage.getItem(`+coachPrefix+` + "practice:moment:sample:3:i1")).due -
			new Date().setHours(0, 0, 0, 0)) / 864e5) === %s`, days)
	}
	try := func(point, tone string) {
		t.Helper()
		p.Click("button.coach-item")
		p.expect(".study.playing .point:focus")
		p.Click(coachPoint(point))
		p.expect(".coach-verdict[data-tone=" + tone + "]")
		p.Click(".coach-back")
	}
	try("b1", "good")
	expectDays(7)
	try("b1", "good") // too early to count
	expectDays(7)
	try("i1", "bad")
	expectDays(1)
	p.Click(".coach-remove")
	p.Click(".study-close")
	p.Until(tableQuery(".coach-practice") + `.textContent === "Practice"`)
}

// coachPageSeconds is the processor time that Chromium's pages and their workers have used.
func coachPageSeconds(p *tablePage) (seconds float64) {
	p.TB.Helper()
	info, err := chromedp.CallBrowser(p.Context, systeminfo.GetProcessInfo, cdp.Empty{})
	p.must(nil, err)
	for _, process := range info.ProcessInfo {
		if process.Type == "renderer" {
			seconds += process.CPUTime
		}
	}
	return seconds
}

// BenchmarkCoachReview times a review of both sides, from the click to the first
// moment's words. The processor time is what to trust on a busy machine.
func BenchmarkCoachReview(b *testing.B) {
	var waited, worked float64
	for range b.N {
		p := openTable(b, "go")
		p.load("go", coachGame, "")
		p.Wait(".table-tally [data-item]")
		start, before := time.Now(), coachPageSeconds(p)
		p.Click(".coach-review")
		p.expect(".coach-fault")
		waited, worked = waited+time.Since(start).Seconds(), worked+coachPageSeconds(p)-before
	}
	b.ReportMetric(waited/float64(b.N), "s/review")
	b.ReportMetric(worked/float64(b.N), "cpu-s/review")
}
