package tests

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// handInOf writes a hand-in as docs/developers/class.md describes it, with every exercise tried.
func handInOf(tb testing.TB, homework string, pupil int, keys []string) string {
	tb.Helper()
	random := rand.New(rand.NewPCG(uint64(pupil), 1))
	attempts := map[string]any{}
	for _, key := range keys {
		attempt := map[string]any{"solved": random.IntN(10) > 0, "mistakes": 0, "helped": random.IntN(8) == 0}
		if random.IntN(3) == 0 || attempt["solved"] == false {
			attempt["mistakes"], attempt["wrong"] = 1+random.IntN(3), []string{fmt.Sprint("A", 1+random.IntN(5))}
		}
		attempts[key] = attempt
	}
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	err := json.NewEncoder(writer).Encode(map[string]any{
		"homework": homework, "made": 1_800_000_000_000, "attempts": attempts,
		"pupil": map[string]string{"id": fmt.Sprint("p", pupil), "name": fmt.Sprint("Pupil ", pupil)},
	})
	if err != nil || writer.Close() != nil {
		tb.Fatal("cannot write a hand-in:", err)
	}
	return "hand-in=" + base64.RawURLEncoding.EncodeToString(packed.Bytes()) + "&v=1"
}

// classStopwatch notes the milliseconds from the start of loading to the end of painting the table.
const classStopwatch = `new MutationObserver((_, observer) => {
	if (!document.querySelector(".class-table")) return;
	observer.disconnect();
	requestAnimationFrame(() => setTimeout(() => { window.painted = performance.now(); }));
}).observe(document, { childList: true, subtree: true })`

// BenchmarkClass opens /class/ with the hand-ins of 40 pupils, who have each tried 300 exercises from 20 chapters.
func BenchmarkClass(b *testing.B) {
	const pupils, chapters, exercises = 40, 20, 15
	files, homework := map[string]string{}, "title=Term"
	var keys []string
	for chapter := range chapters {
		text := fmt.Sprintf("---\ntitle: Chapter %d\n---\n", chapter+1)
		route := fmt.Sprintf("/lessons/go/c%d/", chapter)
		for exercise := range exercises {
			text += fmt.Sprintf("\n## Step %d\n\n```exercise\nid: e%[1]d\ngoal: capture B2\nwithin: 1\n\n%s. X . . . . . . .\nX O X . . . . . .\n. . . . . . . . .\n```\n",
				exercise, strings.Repeat(". . . . . . . . .\n", 6))
			keys = append(keys, fmt.Sprintf("%s#e%d", route, exercise))
		}
		files[strings.Trim(route, "/")+".md"] = text
		homework += "&page=" + route
	}
	var handIns []string
	for pupil := range pupils {
		handIns = append(handIns, handInOf(b, homework+"&id=term&v=1", pupil+1, keys))
	}
	d := newDevice(b, testsite.Site(b, files))
	d.OnEveryPage(classStopwatch)
	d.Open(d.site + "class/")
	d.Wait(".class-set[open]")
	d.upload(".class-collect [type=file]", handIns...)
	d.Until(`document.querySelectorAll(".class-table tbody tr").length === %s`, pupils)

	var clock, processor float64
	timed := &tablePage{Tab: d.Tab}
	for b.Loop() {
		before := timed.processorTime()
		d.reloading(d.Reload)
		d.Until(`window.painted`)
		processor += timed.processorTime() - before
		clock += browser.Eval[float64](d.Tab, `window.painted`)
	}
	d.Run(`document.querySelector(".class-scroll").scrollLeft = 1e6`)
	d.Until(`document.querySelectorAll(".class-table tbody td:not(.summary)").length === %s`, pupils*len(keys))
	d.Screenshot("class-large")
	b.ReportMetric(clock/float64(b.N), "ms/open")
	b.ReportMetric(processor/float64(b.N), "cpu-ms/open")
	b.ReportMetric(0, "ns/op")
}
