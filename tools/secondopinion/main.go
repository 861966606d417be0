// Secondopinion checks the answers that an author has judged with KataGo: each
// choice among lettered points, and each question of a game that has variations.
// It reads built pages, and fails unless every right answer beats every wrong one by a margin.
//
//	hoshi build
//	go run ./tools/secondopinion -katago katago -model b10c128.bin.gz public/lessons/go/club/*/index.html
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
)

// question is a position with the moves that a reader chooses among.
type question struct {
	name         string
	size         int
	stones       [][2]string // a colour and a point
	toPlay       string
	right, wrong []string
}

func main() {
	program := flag.String("katago", "katago", "the KataGo program")
	model := flag.String("model", "", "its network")
	visits := flag.Int("visits", 32, "visits for each move")
	margin := flag.Float64("margin", 2, "the points by which a right answer must be better")
	flag.Parse()
	log.SetFlags(0)

	judge := &katago{program: *program, model: *model, visits: *visits}
	total, doubtful := 0, 0
	for _, path := range flag.Args() {
		questions, err := readQuestions(path)
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
		for _, q := range questions {
			gap, leads, err := weigh(judge, q)
			if err != nil {
				log.Fatalf("%s, %s: %v", path, q.name, err)
			}
			verdict := "stands"
			if gap < *margin {
				verdict = "DOUBTFUL"
				doubtful++
			}
			total++
			fmt.Printf("%s/%s: %s by %.1f (%s)\n", filepath.Base(filepath.Dir(path)), q.name, verdict, gap, leads)
		}
	}
	judge.stop()
	fmt.Printf("%d of %d answers stand by at least %v points\n", total-doubtful, total, *margin)
	if doubtful > 0 || total == 0 {
		os.Exit(1)
	}
}

// weigh returns how far the worst right answer is above the best wrong one, and each move's lead in words.
func weigh(judge *katago, q question) (gap float64, leads string, err error) {
	worstRight, bestWrong := math.Inf(1), math.Inf(-1)
	for i, move := range append(q.right, q.wrong...) {
		lead, err := judge.leadAfter(q, move)
		if err != nil {
			return 0, "", err
		}
		if i < len(q.right) {
			worstRight = min(worstRight, lead)
		} else {
			bestWrong = max(bestWrong, lead)
		}
		leads += fmt.Sprintf(", %s %+.1f", move, lead)
	}
	return worstRight - bestWrong, leads[len(", "):], nil
}
