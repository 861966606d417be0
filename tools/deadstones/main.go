// Deadstones measures how often Hoshi, and GNU Go beside it, find exactly the
// dead stones of labelled final positions.
//
//	go run ./tools/deadstones [-gnugo /usr/games/gnugo] [-v] FOLDER
//
// FOLDER holds SGF files and an expected.json that gives, for each file name,
// "dead" and optionally "either", the stones for which both answers are right.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/internal/peer"
)

const largestSmallBoard = 13

type label struct{ Dead, Either []string }

// judge is a program under test, and its tally on small boards and on all.
type judge struct {
	name              string
	dead              func(path string, state *rules.State) ([]string, error)
	smallRight, right int
	smallCases, cases int
	spent             time.Duration
}

func main() {
	log.SetFlags(0)
	gnugo := flag.String("gnugo", "", "the `path` of GNU Go, to measure it too")
	verbose := flag.Bool("v", false, "list the wrong answers")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: deadstones [-gnugo PATH] [-v] FOLDER")
	}
	judges := []*judge{{name: "Hoshi", dead: func(_ string, state *rules.State) ([]string, error) {
		return state.Layout().Names(score.Dead(state)), nil
	}}}
	if *gnugo != "" {
		judges = append(judges, &judge{name: "GNU Go", dead: func(path string, _ *rules.State) ([]string, error) {
			return askGNUGo(*gnugo, path)
		}})
	}
	if err := measure(flag.Arg(0), judges, *verbose); err != nil {
		log.Fatal(err)
	}
	fmt.Println("| Program | Up to 13×13 | All | Time |\n| --- | --- | --- | --- |")
	for _, j := range judges {
		fmt.Printf("| %s | %s | %s | %.0f s |\n", j.name, share(j.smallRight, j.smallCases), share(j.right, j.cases), j.spent.Seconds())
	}
}

func share(right, cases int) string {
	return fmt.Sprintf("%d of %d (%.1f%%)", right, cases, 100*float64(right)/float64(max(cases, 1)))
}

func measure(folder string, judges []*judge, verbose bool) error {
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		return err
	}
	var labels map[string]label
	if err := json.Unmarshal(data, &labels); err != nil {
		return fmt.Errorf("expected.json: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		path := filepath.Join(folder, name)
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, fault := sgf.Read(string(text))
		if fault != nil {
			return fmt.Errorf("%s: %s; `hoshi replay` explains it", path, fault.Code)
		}
		for _, j := range judges {
			mistake, err := j.try(path, file.Last(), labels[name])
			if err != nil {
				return err
			}
			if mistake != "" && verbose {
				fmt.Printf("%s: %s %s\n", name, j.name, mistake)
			}
		}
	}
	return nil
}

// try tallies one case and returns what was wrong, or "".
func (j *judge) try(path string, state *rules.State, want label) (string, error) {
	start := time.Now()
	dead, err := j.dead(path, state)
	if err != nil {
		return "", err
	}
	j.spent += time.Since(start)
	small := 0
	if state.Layout().Width <= largestSmallBoard {
		small = 1
	}
	j.smallCases, j.cases = j.smallCases+small, j.cases+1
	killed, spared := without(dead, want.Dead, want.Either), without(want.Dead, dead, want.Either)
	if len(killed)+len(spared) > 0 {
		return fmt.Sprintf("kills %v and spares %v", killed, spared), nil
	}
	j.smallRight, j.right = j.smallRight+small, j.right+1
	return "", nil
}

func without(names, some, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.Contains(some, name) || slices.Contains(others, name)
	})
}

// askGNUGo starts the program afresh, so that no case depends on the one before.
func askGNUGo(program, path string) ([]string, error) {
	gnugo, err := peer.Start(program, "--mode", "gtp", "--seed", "1")
	if err != nil {
		return nil, err
	}
	defer gnugo.Close()
	_, loadErr := gnugo.Ask("loadsgf %s", path)
	dead, err := gnugo.Ask("final_status_list dead")
	return strings.Fields(dead), errors.Join(loadErr, err)
}
