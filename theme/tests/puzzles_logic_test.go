package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/internal/browser"
)

// loadPuzzleLogic gives the page `logic`, with all that bank.ts and turn.ts export, and a seeded `random`.
func loadPuzzleLogic(s solver) {
	s.TB.Helper()
	source := "export * from '../scripts/puzzles/bank'; export * from '../scripts/puzzles/turn';"
	here, _ := os.Getwd()
	result := api.Build(api.BuildOptions{Stdin: &api.StdinOptions{Contents: source, ResolveDir: here}, Bundle: true, GlobalName: "window.logic", Format: api.FormatIIFE})
	if len(result.Errors) > 0 {
		s.TB.Fatal(result.Errors)
	}
	browser.Eval[bool](s.Tab, string(result.OutputFiles[0].Contents)+";true")
	s.Run(`let seed = 1; window.random = () => (seed = seed * 48271 % 2147483647) / 2147483647`)
}

// checkDisguises has the engine confirm that a puzzle is the same in every guise.
func checkDisguises(s solver, site string) {
	s.Open(site + "puzzles/?view=themes")
	loadPuzzleLogic(s)
	for id, want := range map[string]int{"go-make-room": 15, "go-mind-the-edge": 15, "crystal-rescue-the-group": 23} {
		scripts := browser.Eval[[]json.RawMessage](s.Tab, `(async (id) => {
			const bank = new logic.Bank(document.querySelector(".puzzle-bank"));
			const puzzle = await bank.fetch(id);
			const symmetries = await bank.symmetries(logic.gameOf(puzzle));
			const guises = Array.from({ length: 300 }, () => logic.disguise(puzzle, symmetries, random));
			return [...new Set([puzzle, ...guises].map(({ script }) => JSON.stringify(script)))].map((text) => JSON.parse(text));
		})(%s)`, id)
		if len(scripts) != want {
			s.TB.Errorf("%s has %d guises, not %d", id, len(scripts), want)
		}
		for _, script := range scripts {
			if got, original := essenceOf(s.TB, script), essenceOf(s.TB, scripts[0]); got != original {
				s.TB.Errorf("%s is %s, but in this guise %s:\n%s", id, original, got, script)
			}
		}
	}
}

// essenceOf describes a puzzle in terms that no turn or change of colour affects.
func essenceOf(tb testing.TB, text []byte) string {
	tb.Helper()
	script, _ := wire.Parse(string(text))
	r, fault := record.FromValue(script.Get("record"))
	if fault != nil {
		tb.Fatal(fault)
	}
	states, fault := r.Replay()
	if fault != nil {
		tb.Fatal(fault)
	}
	start := states[0]
	l := start.Layout()
	action, _ := rules.ParseAction(l, script.Get("answer").Strings()[0])
	after, reason := start.Play(action)
	if after == nil {
		return string(reason)
	}
	target := l.Find(script.Get("goal").Get("points").Strings()[0])
	look := exercise.ReadLook(script.Get("look"), start.Position)
	var shown [3]int
	for _, p := range l.Listing() {
		if look.Shows(p) && start.Position.At(p) != board.Empty {
			shown[len(start.Position.Liberties(p))%3]++
		}
	}
	return fmt.Sprint(start.Position.At(target) == start.ToPlay, look.Notes[target].Class, shown,
		len(start.Position.Liberties(target)), len(after.Position.Liberties(target)), len(after.Captured))
}
