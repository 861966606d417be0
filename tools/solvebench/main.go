// Solvebench measures the solver on real problems, with GNU Go beside it. docs/solver.md has the figures.
//
//	go run ./tools/solvebench -gnugo gnugo ../shared/data/problems/hub.json
//	go run ./tools/solvebench ../shared/data/problems/sgf/ggg-easy-*
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"runtime/pprof"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/internal/peer"
)

var (
	gnugoPath = flag.String("gnugo", "", "also ask this GNU Go `program`")
	only      = flag.String("only", "", "take only the problems whose kind and name match this `pattern`")
	verbose   = flag.Bool("v", false, "list the problems that do not agree or take over a second")
	grades    = flag.Bool("grades", false, "compare the grades of puzzles with the problems' levels instead")
	puzzles   = flag.Int("puzzles", 0, "have GNU Go check this `many` puzzles, from the output of hoshi check --json")
	profile   = flag.String("profile", "", "write a processor profile to this `file`")
)

// count is a line of the table.
type count struct{ problems, agree, contradict, gnugo int }

func (c *count) add(result outcome, gnugoFinds bool) {
	c.problems++
	if result.agrees {
		c.agree++
	}
	if result.contradicts {
		c.contradict++
	}
	if gnugoFinds {
		c.gnugo++
	}
}

func main() {
	flag.Parse()
	err := dispatch(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
}

func dispatch(paths []string) (err error) {
	var gnugo *peer.Engine
	if *gnugoPath != "" {
		gnugo, err = peer.Start(*gnugoPath, "--mode", "gtp")
		if err != nil {
			return err
		}
		defer gnugo.Close()
	}
	switch {
	case len(paths) > 0 && strings.HasSuffix(paths[0], ".sgf"):
		return inferAll(paths)
	case len(paths) != 1 || *puzzles > 0 && gnugo == nil:
		return errors.New("usage: solvebench [flags] hub.json | PROBLEM.sgf... | -gnugo PROGRAM -puzzles N check.json")
	case *puzzles > 0:
		return confirmPuzzles(paths[0], *puzzles, gnugo)
	}
	return run(paths[0], gnugo)
}

func run(path string, gnugo *peer.Engine) error {
	problems, err := readHub(path)
	if err != nil {
		return err
	}
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	problems = slices.DeleteFunc(problems, func(p problem) bool { return !pattern.MatchString(p.Kind + " " + p.Name) })
	if len(problems) == 0 {
		return fmt.Errorf("no problem matches %q", *only)
	}
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		err = pprof.StartCPUProfile(file)
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	if *grades {
		compareGrades(problems)
		return nil
	}
	return measure(problems, gnugo)
}

func measure(problems []problem, gnugo *peer.Engine) error {
	counts := map[string]*count{}
	var times []time.Duration
	for _, p := range problems {
		result := p.solve()
		times = append(times, result.time)
		if *verbose && (!result.agrees || result.time > time.Second) {
			fmt.Printf("%-11s %-7s %s: %s %.2fs\n", verdict(result), p.Kind, p.Name, result.detail, result.time.Seconds())
		}
		finds := false
		if gnugo != nil {
			var err error
			finds, err = gnuGoFinds(gnugo, p)
			if err != nil {
				return err
			}
		}
		rows := []string{p.row()}
		if p.Confirmed {
			rows = append(rows, "all confirmed")
		}
		for _, row := range rows {
			if counts[row] == nil {
				counts[row] = &count{}
			}
			counts[row].add(result, finds)
		}
	}
	report(counts, times, gnugo != nil)
	return nil
}

func verdict(result outcome) string {
	switch {
	case result.agrees:
		return "slow"
	case result.contradicts:
		return "contradicts"
	}
	return "not proved"
}

func report(counts map[string]*count, times []time.Duration, withGNUGo bool) {
	for _, row := range slices.Sorted(maps.Keys(counts)) {
		c := counts[row]
		share := func(n int) string { return fmt.Sprintf("%3d (%5.1f%%)", n, 100*float64(n)/float64(c.problems)) }
		fmt.Printf("%-14s %3d problems, agree %s, contradict %s", row, c.problems, share(c.agree), share(c.contradict))
		if withGNUGo {
			fmt.Printf(", GNU Go finds the authors' move %s", share(c.gnugo))
		}
		fmt.Println()
	}
	slices.Sort(times)
	var total time.Duration
	for _, t := range times {
		total += t
	}
	fmt.Printf("processor time: median %.3f s, 95%% within %.2f s, longest %.2f s, in all %.1f s\n",
		times[len(times)/2].Seconds(), times[len(times)*95/100].Seconds(), times[len(times)-1].Seconds(), total.Seconds())
}
