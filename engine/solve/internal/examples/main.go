// Command examples writes what the solver's predictor learns from: positions of life and death that
// the solver has proved. Its problems are those of an SGF collection, each with a few stones changed.
//
//	examples -out DIR/NAME -seed 1 -problems 3000 lessons/puzzles/go.sgf
//
// Both files are rows of uint16. NAME.positions has the mover, the number of moves, the place of the
// winning one (counted from 1, or 0 if all lose) and the position's features. NAME.moves has each move's features.
package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/solve/internal/local"
)

const (
	// nodesPerProblem keeps one hard problem from crowding out the others.
	nodesPerProblem = 8000
	// A proof of sureVisits is always kept, and a shorter one by chance: it is the long ones that cost time.
	sureVisits = 24
	// mostChanges is how many stones are taken away or added.
	mostChanges = 6
)

type problem struct {
	start  *rules.State
	target board.Point
}

func main() {
	out := flag.String("out", "examples", "the `name` of the two files, without an extension")
	seed := flag.Uint64("seed", 1, "chooses the problems")
	count := flag.Int("problems", 3000, "how many to read")
	flag.Parse()
	problems, err := readProblems(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	var positions, moves []uint16
	for range *count {
		for _, e := range problems[random.IntN(len(problems))].varied(random).examples(random) {
			if random.IntN(sureVisits) > e.Visits {
				continue
			}
			positions = append(positions, uint16(e.Mover), uint16(len(e.Moves)), uint16(e.Winning+1))
			positions = append(positions, e.Position[:]...)
			for _, move := range e.Moves {
				moves = append(moves, move[:]...)
			}
		}
	}
	err = errors.Join(write(*out+".positions", positions), write(*out+".moves", moves))
	if err != nil {
		log.Fatal(err)
	}
}

func write(path string, numbers []uint16) error {
	data, err := binary.Append(nil, binary.LittleEndian, numbers)
	return errors.Join(err, os.WriteFile(path, data, 0o644))
}

// readProblems returns the puzzles of a collection whose goal is to kill or to live.
func readProblems(path string) (problems []problem, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for root, fault := range sgf.Games(string(text)) {
		if fault != nil {
			continue
		}
		game, fault := sgf.ReadTree(root)
		if fault != nil {
			continue
		}
		start, _ := game.StateAt(game.Root)
		kind, target, _ := strings.Cut(game.Info("HG"), " ")
		if start != nil && (kind == "kill" || kind == "live") {
			problems = append(problems, problem{start, start.Layout().Find(target)})
		}
	}
	if len(problems) == 0 {
		return nil, errors.New(path + " has no puzzle of life and death")
	}
	return problems, nil
}

// varied mostly takes stones away, since books draw more open positions than games give.
func (p problem) varied(random *rand.Rand) problem {
	pos := &p.start.Position
	near := pos.Group(p.target)
	for range 2 {
		for _, color := range []board.Color{board.Empty, board.Black, board.White} {
			near = append(near, pos.Touching(near, color)...)
		}
	}
	varied := p.start
	for range random.IntN(mostChanges + 1) {
		point := near[random.IntN(len(near))]
		switch {
		case point == p.target:
		case varied.Position.At(point) != board.Empty:
			varied, _ = varied.Edit(rules.Edit{Empty: []board.Point{point}})
		case random.IntN(2) == 0:
			played, _ := varied.Play(rules.PlaceAt(point))
			if played != nil && played.Position.At(p.target) != board.Empty {
				varied = played
			}
		}
	}
	varied, _ = varied.Edit(rules.Edit{ToPlay: board.Black + board.Color(random.IntN(2))})
	return problem{varied, p.target}
}

// examples reads a problem within one of the narrower boundaries, and mostly for the commonest question.
func (p problem) examples(random *rand.Rand) []*local.Example {
	bounds := local.Boundaries[[...]int{0, 0, 1, 1, 1, 2, 2, 3}[random.IntN(8)]]
	arena := local.NewLife(&p.start.Position, p.target, bounds)
	if arena == nil || !arena.ShutIn && random.IntN(4) > 0 {
		return nil
	}
	seeker, koMaster := local.Attacker, local.Defender
	switch random.IntN(8) {
	case 0, 1, 2:
		koMaster = local.Attacker
	case 3:
		seeker = local.Defender
	}
	budget := nodesPerProblem
	search := arena.NewSearch(seeker, koMaster, &budget)
	notebook := &local.Notebook{}
	search.Notebook = notebook
	search.Solve(p.start)
	return notebook.Examples
}
