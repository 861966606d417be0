package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestAnExerciseSaysOnlyWhatIsSoOfTheMovesPlayed(t *testing.T) {
	t.Parallel()
	l := newLearner(t, testsite.Site(t, map[string]string{"lessons/go/kit.md": lessonFixture(t, "reasons.md")}))
	verdict := func() string {
		return browser.Eval[string](l.Tab, `document.querySelector(%s).textContent`, lessonPanel+" .panel-verdict")
	}

	l.Phone()
	l.visit("exercise-one-move")
	l.choose("A1")
	l.hear("The group still had a liberty, at D3.")
	l.see("D3", "white")
	l.Screenshot("lesson-liberty-left")

	l.visit("exercise-ladder")
	l.choose("D5")
	l.see("E4", "white")
	l.reach("ready")
	l.press("hint")
	l.Wait(lessonPanel + " .point.hint") // and not the first move's hint again
	l.choose("A9")
	l.hear("That was not atari, so the ladder is over.")
	l.Screenshot("lesson-not-atari")

	l.visit("exercise-planned")
	l.choose("D1")
	l.WaitText(lessonPanel+" .panel-verdict", "Good so far")
	l.reach("ready")
	l.choose("G7")
	l.WaitText(lessonPanel+" .panel-verdict", "That move was not needed")
	l.reach("ready")
	l.Run(lessonFinisher+`await finish(document.querySelector(%s))`, lessonPanel)
	l.reach("solved")
	if said := verdict(); strings.Contains(said, "without delay") {
		t.Errorf("after a detour, the author's words are false: %s", said)
	}
}

// hubProblem is an entry of the outside data's hub.json.
type hubProblem struct {
	Size                             int
	Play, Black, White, Goal, Result string
	Right, Wrong                     []string
}

func (p hubProblem) block(id string) string {
	var rows strings.Builder
	for row := p.Size; row > 0; row-- {
		for _, column := range "ABCDEFGHJKLMNOPQRST"[:p.Size] {
			cell, name := ". ", string(column)+strconv.Itoa(row)
			if slices.Contains(strings.Fields(p.Black), name) {
				cell = "X "
			} else if slices.Contains(strings.Fields(p.White), name) {
				cell = "O "
			}
			rows.WriteString(cell)
		}
		rows.WriteString("\n")
	}
	settings := fmt.Sprintf("id: %s\nplay: %s\ngoal: %s\n", id, p.Play, p.Goal)
	if p.Result != "" {
		settings += "result: " + p.Result + "\n"
	}
	return "## " + id + "\n\n```exercise\n" + settings + "\n" + rows.String() + "```\n\n"
}

// BenchmarkRepliesToRealProblems times, from the tap to the words, the replies to a wrong
// first move and to each move of the solution, in every eleventh problem of hub.json.
func BenchmarkRepliesToRealProblems(b *testing.B) {
	text, err := os.ReadFile(testenv.SharedData(b, "problems/hub.json"))
	var all, problems []hubProblem
	if err != nil || json.Unmarshal(text, &all) != nil {
		b.Fatal("hub.json cannot be read", err)
	}
	page := "---\ntitle: Problems\n---\n\n"
	for i := 0; i < len(all); i += 11 {
		page += all[i].block("p" + strconv.Itoa(len(problems)))
		problems = append(problems, all[i])
	}
	l := &learner{browser.New(b), testsite.Site(b, map[string]string{"lessons/go/kit.md": page})}
	l.Prefer("prefers-reduced-motion", "reduce")
	var waits []time.Duration
	play := func(point string) (state string) {
		began := time.Now()
		l.choose(point)
		l.Until(`document.querySelector(%s).dataset.state !== "busy"`, lessonPanel)
		waits = append(waits, time.Since(began))
		return browser.Eval[string](l.Tab, `document.querySelector(%s).dataset.state`, lessonPanel)
	}
	for b.Loop() {
		for i, p := range problems {
			l.visit("exercise-p" + strconv.Itoa(i))
			if len(p.Wrong) > 0 && p.Wrong[0] != "pass" {
				play(p.Wrong[0])
				l.press("retry")
				l.reach("ready")
			}
			answer := browser.Eval[[]string](l.Tab, `JSON.parse(document.querySelector(%s).dataset.script).answer`, lessonPanel)
			for move := 0; move < len(answer) && answer[move] != "pass" && play(answer[move]) == "ready"; move += 2 {
				if !browser.Eval[bool](l.Tab, `document.querySelector(%s)?.matches(".black, .white") ?? false`, lessonPoint(answer[min(move+1, len(answer)-1)])) {
					break // the browser has chosen another defence
				}
			}
		}
	}
	slices.Sort(waits)
	b.ReportMetric(float64(len(waits)), "replies")
	b.ReportMetric(float64(waits[len(waits)/2].Milliseconds()), "median-ms")
	b.ReportMetric(float64(waits[len(waits)*95/100].Milliseconds()), "p95-ms")
}
