package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// loadPuzzleLogic gives the page `logic`: all that the puzzles' modules without a screen export, and a seeded `random`.
func loadPuzzleLogic(s solver) {
	s.TB.Helper()
	source := ""
	for _, module := range []string{"bank", "choose", "rating", "stored", "turn"} {
		source += fmt.Sprintf("export * from '../scripts/puzzles/%s';\n", module)
	}
	here, _ := os.Getwd()
	result := api.Build(api.BuildOptions{Stdin: &api.StdinOptions{Contents: source, ResolveDir: here}, Bundle: true, GlobalName: "window.logic", Format: api.FormatIIFE})
	if len(result.Errors) > 0 {
		s.TB.Fatal(result.Errors)
	}
	browser.Eval[bool](s.Tab, string(result.OutputFiles[0].Contents)+";true")
	s.Run(`let seed = 1; window.random = () => (seed = seed * 48271 % 2147483647) / 2147483647`)
}

func checkPuzzleLogic(s solver, site string) {
	s.Open(site + "puzzles/?view=themes")
	loadPuzzleLogic(s)
	simulateLearners(s)
	simulatePlacement(s)
	checkDailyPuzzles(s)
	checkDisguises(s)
	checkStoredRatings(s)
}

// learnerSimulation gives the share of first tries that go right in puzzles 21 to 30, and in 31 to 60.
// A learner's strength is the grade at which the odds are three to one, and the slope is how fast they fall from there.
const learnerSimulation = `(async (strength, slope) => {
	const [learners, grades, shares] = [300, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [0, 0]];
	const lists = grades.map((grade) => Array.from({ length: 60 }, (_, n) => grade + "-" + n));
	const bank = { grades: () => grades, ids: async (_, grade) => lists[grade - 1] };
	for (let learner = 0; learner < learners; learner++) {
		let rating = logic.NEWCOMER;
		const seen = new Map();
		for (let count = 0; count < 60; count++) {
			const wish = { game: "go", grade: logic.gradeFor(rating.level, random()), themes: [], lastSeen: (id) => seen.get(id), random: random() };
			const id = await logic.choosePuzzle(bank, wish);
			if (seen.has(id)) throw new Error(id + " came twice");
			seen.set(id, count);
			const odds = 3 * Math.exp(slope * (strength - parseInt(id)));
			const right = random() < odds / (1 + odds);
			rating = logic.rate(rating, { grade: parseInt(id), right });
			if (right && count >= 20) shares[count < 30 ? 0 : 1] += (count < 30 ? 10 : 10 / 3) / learners;
		}
	}
	return shares;
})(%s, %s)`

func simulateLearners(s solver) {
	for _, strength := range []float64{2, 5, 8} {
		// The rating supposes a slope of 1, and real learners need not agree.
		for _, slope := range []float64{0.7, 1, 1.5} {
			shares := browser.Eval[[2]float64](s.Tab, learnerSimulation, strength, slope)
			s.TB.Logf("strength %v, slope %v: %.1f%% right in puzzles 21 to 30, and %.1f%% in 31 to 60", strength, slope, shares[0], shares[1])
			if min(shares[0], shares[1]) < 70 || max(shares[0], shares[1]) > 80 {
				s.TB.Errorf("learners of strength %v and slope %v do not settle at 70 to 80%%: %v", strength, slope, shares)
			}
		}
	}
}

func simulatePlacement(s solver) {
	for _, strength := range []float64{2, 5, 8} {
		miss := browser.Eval[float64](s.Tab, `((strength) => {
			let sum = 0;
			for (let learner = 0; learner < 200; learner++) {
				const tries = [];
				while (tries.length < logic.PLACEMENT_LENGTH) {
					const grade = logic.placementGrade(tries);
					tries.push({ grade, right: random() < logic.chanceOfSolving(strength, grade) });
				}
				sum += Math.abs(logic.place(logic.NEWCOMER, tries).level - strength);
			}
			return sum / 200;
		})(%s)`, strength)
		s.TB.Logf("strength %v: the placement run is off by %.2f grades on average", strength, miss)
		if miss > 1 {
			s.TB.Errorf("the placement run misses a strength of %v by %.2f grades on average", strength, miss)
		}
	}
}

func checkDailyPuzzles(s solver) {
	ids := browser.Eval[[]string](s.Tab, `Promise.all(["2031-03-04T00:10", "2031-03-04T23:50", "2031-03-05T00:10"].map((time) =>
		logic.dailyPuzzle(new logic.Bank(document.querySelector(".puzzle-bank")), "go", new Date(time))))`)
	if ids[0] != ids[1] || ids[1] == ids[2] {
		s.TB.Errorf("one day's puzzle in the morning and at night, and the next day's: %v", ids)
	}
}

// checkDisguises has the engine confirm that a puzzle is the same in every guise.
func checkDisguises(s solver) {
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

func checkStoredRatings(s solver) {
	released, err := os.ReadFile(filepath.Join("testdata", "puzzles", "rating-v1.json"))
	if err != nil {
		s.TB.Fatal(err)
	}
	const newer = `{"version": 2, "games": {"go": {"level": 9, "tries": 1, "misses": 0}}}`
	for stored, want := range map[string]string{
		string(released): "4.25 40 kill weak",
		`{"version": 1, "games": {"go": {"level": 99, "tries": 1, "misses": 0, "themes": {"kill": null}}}}`: "10 1  ",
		`{"version": 1, "games": {"go": {"level": "high"}}}`:                                                "1 0  ",
		"[nonsense": "1 0  ",
		newer:       "1 0  ",
	} {
		key := "hoshi:" + testsite.Base + ":puzzles"
		s.Run(`localStorage.setItem(%s, %s)`, key, stored)
		got := browser.Eval[string](s.Tab, `{
			const { level, tries, themes } = logic.loadRating("go");
			logic.saveRating("crystal", logic.NEWCOMER);
			[level, tries, Object.keys(themes), logic.standingIn(themes.kill)].join(" ");
		}`)
		after := browser.Eval[string](s.Tab, `localStorage.getItem(%s)`, key)
		if got != want || (stored == newer) == strings.Contains(after, "crystal") {
			s.TB.Errorf("%s is read as %q, and becomes %s", stored, got, after)
		}
	}
}

// The puzzles' page fetches only some of the messages. Those must be all that its scripts can ask for.
func TestThePuzzlesPageHasItsMessages(t *testing.T) {
	t.Parallel()
	layout, err := os.ReadFile("../templates/puzzles.html")
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.Fields(strings.ReplaceAll(regexp.MustCompile(`(?s)OnlyMessages(.*?)}}`).FindStringSubmatch(string(layout))[1], `"`, ""))
	// The page gives its own activity, so it never loads the other kinds.
	result := api.Build(api.BuildOptions{EntryPoints: []string{"../scripts/puzzles.ts", "../scripts/site.ts"}, Bundle: true, Outdir: "unused", External: []string{"./activities"}})
	asked := 0
	for _, output := range result.OutputFiles {
		for _, match := range regexp.MustCompile("\\bt\\d*\\((?:[^()\"`]*\\? )?[\"`]([\\w.-]+)").FindAllSubmatch(output.Contents, -1) {
			asked++
			key := string(match[1])
			taken := slices.ContainsFunc(listed, func(rule string) bool { return strings.HasPrefix(key, rule) })
			leftOut := slices.ContainsFunc(listed, func(rule string) bool { return strings.HasPrefix("-"+key, rule) })
			if !taken || leftOut {
				t.Errorf("%s is not among the messages that templates/puzzles.html lists", key)
			}
		}
	}
	if asked == 0 {
		t.Errorf("no message was found: %v", result.Errors)
	}
}
