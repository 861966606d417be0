package lesson_test

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/internal/peer"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

var scriptPattern = regexp.MustCompile(`data-script="([^"]*)"`)

// scripts returns what each rendered panel tells the browser.
func (r result) scripts() []*wire.Value {
	var scripts []*wire.Value
	for _, match := range scriptPattern.FindAllStringSubmatch(r.html, -1) {
		script, _ := wire.Parse(html.UnescapeString(match[1]))
		scripts = append(scripts, script)
	}
	return scripts
}

// startOf returns the position that the browser's engine gets from a script.
func startOf(t *testing.T, script *wire.Value) *rules.State {
	t.Helper()
	r, fault := record.FromValue(script.Get("record"))
	if fault != nil {
		t.Fatal(fault)
	}
	states, fault := r.Replay()
	if fault != nil {
		t.Fatal(fault)
	}
	return states[len(states)-1]
}

// courseGoal is an exercise of the school that the solver plays.
type courseGoal struct {
	solve.Goal
	name  string
	start *rules.State
}

// courseGoals returns the goals of the chapters in some folders of lessons/.
func courseGoals(t *testing.T, folders ...string) (goals []courseGoal) {
	t.Helper()
	root := testenv.Root(t)
	for _, folder := range folders {
		chapters, _ := filepath.Glob(filepath.Join(root, "lessons", folder, "*.md"))
		for _, chapter := range chapters {
			text, err := os.ReadFile(chapter)
			if err != nil {
				t.Fatal(err)
			}
			for _, script := range read(courseKinds, string(text), nil).scripts() {
				if script.Get("kind").Text != "goal" {
					continue
				}
				start := startOf(t, script)
				goal, _ := exercise.ReadGoal(script.Get("goal"), &start.Position)
				goals = append(goals, courseGoal{goal, filepath.Base(chapter) + "#" + script.Get("id").Text, start})
			}
		}
	}
	if len(goals) == 0 {
		t.Fatal("the course has no goals")
	}
	return goals
}

// courseKinds keeps the course's proofs from one test to the next.
var courseKinds = lesson.Kinds("")

// counters holds the GNU Go command that asks whether the opponent, moving next, defeats a goal.
var counters = map[solve.Kind]string{
	solve.Capture: "defend", solve.Save: "attack", solve.Kill: "owl_defend", solve.Live: "owl_attack",
	solve.Connect: "disconnect", solve.Cut: "connect",
}

// gnuGoVerdict says whether a goal is reached after a move. It is Unproved if GNU Go sees a ko.
func gnuGoVerdict(t *testing.T, gnugo *peer.Engine, goal solve.Goal, after *rules.State) solve.Verdict {
	t.Helper()
	l := after.Layout()
	gnugo.Must(t, "boardsize %d", l.Width)
	gnugo.Must(t, "clear_board")
	for _, color := range []board.Color{board.Black, board.White} {
		for _, p := range after.Prev.Position.Points(color) {
			gnugo.Must(t, "play %s %s", color, l.Name(p))
		}
	}
	gnugo.Must(t, "play %s %s", after.Mover, after.Last.Name(l))
	points := l.Name(goal.Target)
	if goal.Kind.Paired() {
		points += " " + l.Name(goal.Other)
	}
	switch gnugo.Must(t, "%s %s", counters[goal.Kind], points)[0] {
	case '0':
		return solve.Wins
	case '1':
		return solve.Loses
	}
	return solve.Unproved
}

// compareWithGNUGo returns how many first moves were judged, and those judged
// differently: each with + or - for our verdict.
func compareWithGNUGo(t *testing.T, gnugo *peer.Engine, from courseGoal) (moves int, differences []string) {
	t.Helper()
	start, goal := from.start, from.Goal
	goal.Within, goal.Liberties, goal.ByAtari, goal.Scope = 0, 0, false, 3 // GNU Go has no such limits
	solver := solve.New(start, goal)
	for _, after := range solver.Successors(start) {
		solver.Allow(5000)
		ours := solver.Judge(after)
		if ours == solve.Unproved || after.Position.At(goal.Target) == board.Empty {
			continue
		}
		theirs := gnuGoVerdict(t, gnugo, goal, after)
		switch {
		case theirs != solve.Unproved:
		case goal.Result == solve.Ko:
			theirs = solve.Wins
		default:
			theirs = solve.Loses // the opponent has the ko threats
		}
		moves++
		if theirs != ours {
			sign := [...]string{solve.Wins: "+", solve.Loses: "-"}[ours]
			differences = append(differences, after.Last.Name(start.Layout())+sign)
		}
	}
	slices.Sort(differences)
	return moves, differences
}

// TestTheCourseAgreesWithGNUGo compares the verdict on every first move of every
// goal in the first Go course. Each difference must be explained in testdata/gnugo.txt.
func TestTheCourseAgreesWithGNUGo(t *testing.T) {
	t.Parallel()
	gnugo := peer.GNUGo(t)
	explained, err := os.ReadFile("testdata/gnugo.txt")
	if err != nil {
		t.Fatal(err)
	}
	goals, moves, differing := courseGoals(t, "go"), 0, 0
	for _, goal := range goals {
		compared, differences := compareWithGNUGo(t, gnugo, goal)
		moves, differing = moves+compared, differing+len(differences)
		line := fmt.Sprintf("%s: %s\n", goal.name, strings.Join(differences, " "))
		if len(differences) > 0 && !strings.Contains(string(explained), line) {
			t.Errorf("look into this difference, and explain it in testdata/gnugo.txt:\n%s", line)
		}
	}
	t.Logf("%d problems, %d first moves, %d differences", len(goals), moves, differing)
}
