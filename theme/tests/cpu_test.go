package tests

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/picture"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

type cpuReply struct {
	Action string
	Work   int
	Millis float64
}

// cpuWorker starts the engine's worker on a small site, and returns a way to ask it for a
// move at level 3. The network is served only if serves allows it.
func cpuWorker(tb testing.TB, serves func() bool) func(game, actions string, visits int) cpuReply {
	site := testsite.Build(tb, map[string]string{"content/index.md": "---\ntitle: Home\n---\n"})
	files := testsite.Files(filepath.Join(site, "public"))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/network") && !serves() {
			w.Header().Set("Cache-Control", "no-store")
			_, _ = w.Write([]byte("<p>Sign in to use this Wi-Fi."))
			return
		}
		files.ServeHTTP(w, r)
	}))
	tb.Cleanup(server.Close)
	tab := browser.New(tb)
	tab.Open(server.URL + testsite.Base)
	tab.Run(`const { assets } = JSON.parse(document.getElementById("hoshi-config").textContent);
		window.worker = new Worker(assets["worker.js"]);
		worker.postMessage({ type: "start", assets });`)
	return func(game, actions string, visits int) cpuReply {
		record := map[string]any{"format": "hoshi-record", "version": 1, "game": game, "actions": strings.Fields(actions)}
		return browser.Eval[cpuReply](tab, `new Promise((resolve, reject) => {
			const start = performance.now();
			worker.onmessage = ({ data }) => {
				if (data.reply?.result) resolve({ ...data.reply.result, millis: performance.now() - start });
				else if (!data.reply?.job) reject(new Error(JSON.stringify(data)));
			};
			worker.postMessage({ type: "call", id: 1, request: JSON.stringify(%s) });
		})`, map[string]any{"op": "cpuMove", "record": record, "level": 3, "seed": 1, "visits": visits})
	}
}

const cpuOpening = "E5 C4 G4 D7 C3 D3 C5 D4"

func TestCPUFetchesItsNetworkOnFirstNeed(t *testing.T) {
	t.Parallel()
	var fetches atomic.Int32
	move := cpuWorker(t, func() bool { return fetches.Add(1) > 1 })
	move("crystal", "e5", 200)
	if fetches.Load() != 0 {
		t.Error("CrystalGo fetched the network")
	}
	if reply := move("go", cpuOpening, 100); reply.Action == "pass" || fetches.Load() != 1 {
		t.Errorf("without its network it played %s, after %d fetches", reply.Action, fetches.Load())
	}

	state, _ := gogame.Game{}.Start(rules.Setup{})
	thinking := new(cpu.CPU).Think(picture.Play(t, state, cpuOpening), cpu.Options{Level: 3, Seed: 1, Visits: 100})
	for done := false; !done; {
		_, done = thinking.Step()
	}
	for range 2 {
		if reply := move("go", cpuOpening, 100); reply.Action != thinking.Action().Name(state.Layout()) || reply.Work != thinking.Work() {
			t.Errorf("got %+v, but natively %s after %d", reply, thinking.Action().Name(state.Layout()), thinking.Work())
		}
	}
	if fetches.Load() != 2 {
		t.Errorf("the network was fetched %d times, want a failure and a success", fetches.Load())
	}
}

// BenchmarkCPU measures whole searches on 9×9 and on the hexagon, in Chromium's worker.
func BenchmarkCPU(b *testing.B) {
	move := cpuWorker(b, func() bool { return true })
	move("go", cpuOpening, 1000) // lets V8 optimise
	var network, playouts cpuReply
	for b.Loop() {
		inGo, inCrystal := move("go", cpuOpening, 2000), move("crystal", "e5", 15000)
		network.Work, network.Millis = network.Work+inGo.Work, network.Millis+inGo.Millis
		playouts.Work, playouts.Millis = playouts.Work+inCrystal.Work, playouts.Millis+inCrystal.Millis
	}
	b.ReportMetric(1000*float64(network.Work)/network.Millis, "evaluations/s")
	b.ReportMetric(1000*float64(playouts.Work)/playouts.Millis, "playouts/s")
}
