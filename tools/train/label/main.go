// Command label plays games with a KataGo network and stores each position
// with that network's raw outputs.
//
//	label -out DIR -seed 1 -points 6e7 PYTHON tools/train/teacher.py NET.bin.gz
package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/tools/train/internal/sample"
)

// table is the games in progress on one board size, which share a batch.
type table struct {
	width, height int
	share         float64 // of the teacher's time
	batch         int     // how many games
	newGame       func(rng *rand.Rand, width, height int) *game
	games         []*game
	points        float64 // labelled so far
}

// cachedPoints keeps a batch's activations in a processor's cache. A GPU wants many more.
const cachedPoints = 4000

func main() {
	out := flag.String("out", ".", "the folder for the labels")
	seed := flag.Uint64("seed", 1, "the seed, which also names the files; those of seed 0 are held out of training")
	points := flag.Float64("points", 6e7, "stop after labelling this many points; a 9×9 position has 81")
	batchPoints := flag.Int("batch", cachedPoints, "the points of all boards that the teacher is given at once")
	closeSize := flag.Int("close", 0, "label only close games, on the board of this `size`")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("give the teacher's command after the flags")
	}
	if *closeSize != 0 && (*closeSize < smallestClose || *closeSize > board.MaxGrid) {
		log.Fatalf("-close takes a size from %d to %d", smallestClose, board.MaxGrid)
	}
	if err := run(newTables(*closeSize), *out, *seed, *points, *batchPoints, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// newTables returns the usual mix of boards and games, or given a size, one table of close games.
func newTables(closeSize int) []*table {
	if closeSize > 0 {
		return []*table{{width: closeSize, height: closeSize, share: 1, newGame: newCloseGame}}
	}
	tables := []*table{
		{width: 9, height: 9, share: 40}, {width: 13, height: 13, share: 26}, {width: 19, height: 19, share: 30},
		{width: 7, height: 7, share: 2}, {width: 5, height: 5, share: 0.7}, {width: 11, height: 8, share: 1},
		{width: 6, height: 4, share: 0.3},
	}
	for _, t := range tables {
		t.newGame = newGame
	}
	return tables
}

func run(tables []*table, dir string, seed uint64, points float64, batchPoints int, command []string) error {
	for _, t := range tables {
		t.batch = max(1, min(batchPoints/(t.width*t.height), math.MaxUint16))
		_, err := os.Stat(filepath.Join(dir, sample.Name(t.width, t.height, seed)))
		if err == nil {
			return fmt.Errorf("%s has labels of seed %d already, and the games would be the same: give another -seed", dir, seed)
		}
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	teacher := exec.Command(command[0], command[1:]...)
	teacher.Stderr = os.Stderr
	requests, inErr := teacher.StdinPipe()
	replies, outErr := teacher.StdoutPipe()
	if err := errors.Join(inErr, outErr, teacher.Start()); err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for points > 0 {
		next := tables[0]
		for _, t := range tables {
			if t.points/t.share < next.points/next.share {
				next = t
			}
		}
		records, err := next.step(rng, requests, replies)
		if err == nil {
			err = appendFile(filepath.Join(dir, sample.Name(next.width, next.height, seed)), records)
		}
		if err != nil {
			return err
		}
		done := float64(len(next.games) * next.width * next.height)
		next.points, points = next.points+done, points-done
	}
	return errors.Join(requests.Close(), teacher.Wait())
}

// step labels the position of each game, plays a move in each, and returns the records.
func (t *table) step(rng *rand.Rand, requests io.Writer, replies io.Reader) ([]byte, error) {
	points := t.width * t.height
	for len(t.games) < t.batch {
		t.games = append(t.games, t.newGame(rng, t.width, t.height))
	}
	request := binary.LittleEndian.AppendUint16(nil, uint16(len(t.games)))
	request = append(request, byte(t.height), byte(t.width))
	for _, g := range t.games {
		request = g.appendInputs(request)
	}
	if _, err := requests.Write(request); err != nil {
		return nil, err
	}
	var records []byte
	labels, guide := make([]byte, sample.LabelBytes(points)), make([]float32, points+2)
	for i, g := range t.games {
		if _, err := io.ReadFull(replies, labels); err != nil {
			return nil, err
		}
		if err := binary.Read(replies, binary.LittleEndian, guide); err != nil {
			return nil, err
		}
		records = append(sample.AppendPosition(records, &g.board), labels...)
		if !g.advance(guide[:points+1], guide[points+1]) {
			t.games[i] = t.newGame(rng, t.width, t.height)
		}
	}
	return records, nil
}

func appendFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
