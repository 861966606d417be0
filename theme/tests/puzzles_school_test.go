package tests

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func schoolWithPuzzles(tb testing.TB) string {
	tb.Helper()
	dir := testsite.SchoolDir(tb)
	if _, err := os.Stat(filepath.Join(dir, "puzzles")); err != nil {
		tb.Skip("the school has no puzzles")
	}
	return dir
}

func gzippedSize(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Len()
}

func TestTheFirstPuzzleIsLight(t *testing.T) {
	t.Parallel()
	dir := schoolWithPuzzles(t)
	s := newSolver(t)
	for _, page := range []string{"puzzles/", "ja/puzzles/"} {
		var requests sync.Map
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests.Store(strings.TrimPrefix(r.URL.Path, testsite.Base), true)
			testsite.Files(dir).ServeHTTP(w, r)
		}))
		defer server.Close()
		s.Open(server.URL + testsite.Base + page)
		s.reach("ready")
		total := 0
		for name := range requests.Range {
			name := strings.Replace(name.(string), page, page+"index.html", 1)
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				t.Fatal(err)
			}
			if path.Ext(name) != ".wasm" {
				t.Logf("%6d %s", gzippedSize(data), name)
				total += gzippedSize(data)
			}
		}
		t.Logf("/%s: %d bytes gzipped, beyond the engine", page, total)
		if total > 60_000 {
			t.Errorf("/%s is over 60 kB", page)
		}
	}
}

// nextPuzzleStopwatch gives the milliseconds from pressing a button to the end of painting the next puzzle, ready for a move.
const nextPuzzleStopwatch = `new Promise((resolve) => {
	const deck = document.querySelector(".deck");
	const start = performance.now();
	new MutationObserver((_, observer) => {
		if (deck.hasAttribute("aria-busy")) return;
		observer.disconnect();
		requestAnimationFrame(() => {
			const { port1, port2 } = new MessageChannel();
			port1.onmessage = () => resolve(performance.now() - start);
			port2.postMessage(0);
		});
	}).observe(deck, { attributeFilter: ["aria-busy"] });
	document.querySelector(%s).click();
})`

// BenchmarkNextPuzzle times "Next puzzle", for which the puzzle has been fetched ahead, and "Skip", for which it has not.
// Processor time, in all the page's threads, still means something on a busy machine.
func BenchmarkNextPuzzle(b *testing.B) {
	const path = "lessons/puzzles/go.sgf"
	bank, err := os.ReadFile("../../" + path)
	if err != nil {
		b.Skip("the school has no puzzles")
	}
	site := testsite.Site(b, map[string]string{path: string(bank)})
	for name, button := range map[string]string{"next": ".deck-next", "skip": ".puzzle-skip"} {
		b.Run(name, func(b *testing.B) {
			s := solver{browser.New(b)}
			s.Prefer("prefers-reduced-motion", "reduce")
			s.Phone()
			s.Open(site + "puzzles/")
			var clock, processor []float64
			for b.Loop() {
				s.reach("ready")
				if name == "next" {
					s.Click(deckPanel + " [data-do=show]")
					s.reach("shown")
				}
				before := (&tablePage{s.Tab}).processorTime()
				clock = append(clock, browser.Eval[float64](s.Tab, nextPuzzleStopwatch, button))
				processor = append(processor, (&tablePage{s.Tab}).processorTime()-before)
			}
			b.ReportMetric(0, "ns/op")
			for unit, times := range map[string][]float64{"ms": clock, "cpu-ms": processor} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], "median-"+unit)
				b.ReportMetric(times[len(times)*95/100], "p95-"+unit)
			}
		})
	}
}
