package tests

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// tableLongRecord returns a random game of the greatest length, without two passes in a row.
func tableLongRecord(tb testing.TB, game string, size int) *record.Record {
	tb.Helper()
	r := &record.Record{Game: games.Find(game), Setup: rules.Setup{Width: size}, Cursor: rules.MaxActions}
	state, _ := r.Game.Start(r.Setup)
	random := rand.New(rand.NewPCG(1, 2))
	for state.Turns < rules.MaxActions {
		legal, _ := state.Options()
		if len(legal) == 1 && state.Passes > 0 {
			tb.Fatalf("the random game ended after %d actions", state.Turns)
		}
		action := legal[random.IntN(max(len(legal)-1, 1))] // the pass is last
		r.Actions = append(r.Actions, action.Name(state.Layout()))
		state, _ = state.Play(action)
	}
	return r
}

// tableStopwatch defines timeUntil, which gives the milliseconds from an event to
// the end of painting the first frame after the history's length has changed.
const tableStopwatch = `window.timeUntil = (type) => new Promise((resolve) => {
	let start;
	addEventListener(type, (event) => { start = event.timeStamp; }, { capture: true, once: true });
	new MutationObserver((_, observer) => {
		observer.disconnect();
		requestAnimationFrame(() => {
			const { port1, port2 } = new MessageChannel();
			port1.onmessage = () => resolve(performance.now() - start);
			port2.postMessage(0);
		});
	}).observe(document.querySelector(".table-history input"), { attributeFilter: ["max"] });
})`

var tableBoards = []struct {
	name, game string
	size       int
}{{"go9", "go", 9}, {"go19", "go", 19}, {"crystal", "crystal", 0}}

// tableTimes are milliseconds on the clock, and of processor time in all the page's threads.
// The second still means something on a busy machine; it also counts the work of driving the page.
type tableTimes struct{ clock, processor []float64 }

func (p *tablePage) processorTime() float64 {
	p.TB.Helper()
	p.must(chromedp.Call(p.Context, performance.Enable, performance.EnableParams{}))
	result, err := chromedp.Call(p.Context, performance.GetMetrics, cdp.Empty{})
	p.must(result, err)
	index := slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })
	return result.Metrics[index].Value * 1000
}

func (times *tableTimes) measure(p *tablePage, event string, act func()) {
	p.TB.Helper()
	p.Run(`window.elapsed = timeUntil("` + event + `")`)
	before := p.processorTime()
	act()
	elapsed, err := strconv.ParseFloat(p.text("window.elapsed"), 64)
	p.must(elapsed, err)
	times.clock, times.processor = append(times.clock, elapsed), append(times.processor, p.processorTime()-before)
}

func (times *tableTimes) report(b *testing.B) {
	b.Helper()
	slices.Sort(times.clock)
	slices.Sort(times.processor)
	count := len(times.clock)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times.clock[count/2], "median-ms")
	b.ReportMetric(times.clock[count*95/100], "p95-ms")
	b.ReportMetric(times.processor[count/2], "median-cpu-ms")
}

// BenchmarkTableMove times a click until its stone is painted, from move 200 of a random game on.
func BenchmarkTableMove(b *testing.B) {
	const opening = 200
	for _, board := range tableBoards {
		b.Run(board.name, func(b *testing.B) {
			r := tableLongRecord(b, board.game, board.size)
			rest := r.Actions[opening:]
			r.Actions, r.Cursor = r.Actions[:opening], opening
			p := openTable(b, board.game, tableWithScript(tableStopwatch))
			p.open("game.json", string(r.JSON()))
			p.expectMoves(opening)
			var times tableTimes
			for b.Loop() {
				action := rest[len(times.clock)]
				target := tablePoint(action)
				switch {
				case action == "pass":
					target = "[data-do=pass]"
				case action[0] == '@':
					p.Click(".table-side .mode-flip")
					p.Click(tablePoint(action[1:]))
					target = ".table-side .play-flip"
				}
				p.hover(target)
				x, y := p.Center(target)
				p.Until(`document.getAnimations().every((animation) => animation.playState !== "running")`)
				times.measure(p, "click", func() { p.Do(chromedp.MouseClickXY(x, y)) })
			}
			times.report(b)
		})
	}
}

// BenchmarkTableOpen times the choice of a 4,096-action file, on a freshly loaded page, until its board is painted.
func BenchmarkTableOpen(b *testing.B) {
	for _, board := range tableBoards {
		b.Run(board.name, func(b *testing.B) {
			text := string(tableLongRecord(b, board.game, board.size).JSON())
			p := openTable(b, board.game, tableWithScript(tableStopwatch))
			form := p.text("location.href")
			var times tableTimes
			for b.Loop() {
				p.Open(form)
				p.expect(".table-preview svg")
				times.measure(p, "change", func() { p.open("long.json", text) })
				p.expectMoves(rules.MaxActions)
			}
			times.report(b)
		})
	}
}
