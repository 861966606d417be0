package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/internal/peer"
)

// listedPuzzle is an entry of `hoshi check --json`.
type listedPuzzle struct {
	ID, Game, Play, Goal, Result string
	Size                         int
	Black, White, Solutions      []string
}

// counters holds what GNU Go is asked after a solution: whether the opponent, moving next, defeats the goal.
var counters = map[string]string{
	"capture": "defend", "save": "attack", "kill": "owl_defend", "live": "owl_attack", "connect": "disconnect", "cut": "connect",
}

// confirmPuzzles asks GNU Go about the solutions of a random sample of the Go puzzles in a report of `hoshi check --json`.
func confirmPuzzles(path string, sample int, gnugo *peer.Engine) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var report struct{ Puzzles []listedPuzzle }
	err = json.Unmarshal(text, &report)
	if err != nil {
		return err
	}
	puzzles := slices.DeleteFunc(report.Puzzles, func(p listedPuzzle) bool { return p.Game != "go" })
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	puzzles = puzzles[:min(sample, len(puzzles))]
	confirmed := 0
	for _, p := range puzzles {
		refutation, err := gnuGoRefutes(gnugo, p)
		switch {
		case err != nil:
			return err
		case refutation == "":
			confirmed++
		case *verbose:
			fmt.Println(p.ID, p.Goal, p.Result, refutation)
		}
	}
	fmt.Printf("GNU Go confirms every solution of %d of %d puzzles\n", confirmed, len(puzzles))
	return nil
}

// gnuGoRefutes returns the first solution to which GNU Go has an answer, with that answer, or "".
func gnuGoRefutes(gnugo *peer.Engine, p listedPuzzle) (string, error) {
	kind, targets, _ := strings.Cut(p.Goal, " ")
	for _, solution := range p.Solutions {
		err := setUp(gnugo, p.Size, p.Black, p.White)
		if err == nil {
			_, err = gnugo.Ask("play %s %s", p.Play, solution)
		}
		if err != nil {
			return "", err
		}
		if color, _ := gnugo.Ask("color %s", strings.Fields(targets)[0]); color == "empty" {
			continue // the solution has captured it
		}
		answer, err := gnugo.Ask("%s %s", counters[kind], targets)
		if err != nil {
			return "", err
		}
		// 0 is no answer, 1 is a clean one, and higher numbers are kos.
		if code := answer[0]; code == '1' || code != '0' && p.Result != "ko" {
			return solution + " " + answer, nil
		}
	}
	return "", nil
}
