// Reviewbench measures how often the review's worst mistake is among the three
// worst by KataGo, in games between weak players.
//
//	go run ./tools/reviewbench -cache FOLDER [-katago PATH] [-model NETWORK] [-size 9] [-first 1] [-games 50] [-v]
//
// The games and KataGo's judgement of them are kept in FOLDER, so a second run needs little of KataGo.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/review"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// agreeWithin is how far down KataGo's ranking our worst mistake may be.
const agreeWithin = 3

type tally struct {
	games, agreed, first, moves int
	spent                       time.Duration
	reasons                     map[review.Reason]int
}

func main() {
	log.SetFlags(0)
	var j judge
	flag.StringVar(&j.program, "katago", "katago", "the `path` of KataGo")
	flag.StringVar(&j.model, "model", "", "KataGo's `network`, g170e-b10c128")
	cache := flag.String("cache", "", "the `folder` that keeps the games and their judgement")
	flag.IntVar(&j.suspects, "suspects", 8, "how many moves of a game KataGo searches, beside the review's worst")
	size := flag.Int("size", 9, "the board's size")
	first := flag.Int("first", 1, "the first game's `seed`; tune from 1001 on")
	games := flag.Int("games", 50, "how many games")
	verbose := flag.Bool("v", false, "list each game's worst mistake")
	flag.Parse()
	if *cache == "" || flag.NArg() > 0 {
		log.Fatal("usage: reviewbench -cache FOLDER [-katago PATH] [-model NETWORK]")
	}
	t, err := measure(&j, *cache, *size, *first, *games, *verbose)
	j.close()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d games of %d moves on average, reviewed in %.1f s each\n", t.games, t.moves/max(t.games, 1), t.spent.Seconds()/float64(t.games))
	fmt.Printf("our worst mistake is among KataGo's worst %d in %d, and its very worst in %d\n", agreeWithin, t.agreed, t.first)
	for _, reason := range slices.Sorted(maps.Keys(t.reasons)) {
		fmt.Printf("%4d mistakes with the reason %q\n", t.reasons[reason], reason)
	}
}

func measure(j *judge, cache string, size, first, games int, verbose bool) (*tally, error) {
	if err := os.MkdirAll(cache, 0o750); err != nil {
		return nil, err
	}
	var thinker cpu.CPU
	t := &tally{reasons: map[review.Reason]int{}}
	for seed := first; seed < first+games; seed++ {
		g, err := loadGame(cache, size, seed, &thinker)
		if err != nil {
			return nil, err
		}
		start := time.Now()
		mistakes := review.New(&thinker, g.states, board.Empty).Finish().Mistakes
		t.spent += time.Since(start)
		t.games, t.moves = t.games+1, t.moves+len(g.Actions)
		for _, m := range mistakes {
			t.reasons[m.Reason]++
		}
		if len(mistakes) == 0 {
			continue
		}
		worst := mistakes[0]
		ranking, err := j.rank(g, worst.Move)
		if err != nil {
			return nil, err
		}
		place := slices.Index(ranking, worst.Move) + 1
		if place <= agreeWithin {
			t.agreed++
		}
		if place == 1 {
			t.first++
		}
		if l := g.states[0].Layout(); verbose {
			fmt.Printf("game %d: move %d %v for %v loses %.1f (%s); KataGo: %.1f, place %d, worst %.1f\n", seed, worst.Move,
				rules.Names(l, worst.Played), rules.Names(l, worst.Better), worst.PointsLost, worst.Reason,
				loss(worst.Move, g.Searched), place, loss(ranking[0], g.Searched))
		}
	}
	return t, nil
}
