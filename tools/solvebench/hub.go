package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// problem is an entry of hub.json.
type problem struct {
	Name, Kind   string
	Size         int
	Play         string
	Black, White string
	Goal, Result string
	Right, Wrong []string
	Confirmed    bool
}

func readHub(path string) ([]problem, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var problems []problem
	err = json.Unmarshal(text, &problems)
	return problems, err
}

func (p problem) setUp() (*rules.State, solve.Goal) {
	state, _ := gogame.Game{}.Start(rules.Setup{Width: p.Size})
	layout := state.Layout()
	find := func(names string) (points []board.Point) {
		for name := range strings.FieldsSeq(names) {
			points = append(points, layout.Find(name))
		}
		return points
	}
	state, _ = state.Edit(rules.Edit{Black: find(p.Black), White: find(p.White), ToPlay: board.ParseColor(p.Play)})
	kind, named, _ := strings.Cut(p.Goal, " ")
	targets := find(named)
	return state, solve.Goal{Kind: solve.Kind(kind), Target: targets[0], Other: targets[len(targets)-1], Result: solve.Status(p.Result)}
}

// row is the line of the table in which a problem counts.
func (p problem) row() string {
	if !p.Confirmed {
		return "ko and seki"
	}
	return p.Kind
}

// outcome is how the solver did on one problem.
type outcome struct {
	agrees, contradicts bool
	time                time.Duration
	detail              string
}

func (p problem) solve() outcome {
	began := processorTime()
	start, goal := p.setUp()
	solver := solve.New(start, goal)
	actions, proved := solver.Solutions()
	found := rules.Names(start.Layout(), actions)
	holds := func(name string) bool { return slices.Contains(found, name) }
	fits := slices.ContainsFunc(p.Right, holds) && !slices.ContainsFunc(p.Wrong, holds) && !holds("pass")
	if holds("pass") {
		found = []string{"pass"}
	}
	doubt := solver.Doubt()
	detail := fmt.Sprintf("%v, authors %v; scope %d, %d positions %s %v", found, p.Right, solver.Goal.Scope,
		solve.DefaultNodes-solver.Nodes(), doubt.Cause, rules.Names(start.Layout(), doubt.Moves))
	return outcome{proved && fits, proved && !fits, processorTime() - began, detail}
}
