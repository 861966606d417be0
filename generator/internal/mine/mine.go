// Package mine is `hoshi mine`: it runs package puzzle over many games, on every
// core, and adds what is found to a collection in a way that can be stopped and resumed.
package mine

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
	"github.com/hoshi-go/hoshi/internal/puzzle"
)

// Job says which games to mine: the files first, and then those that the computer plays.
type Job struct {
	Files []string
	Games int
	Game  rules.Game // of those that it plays
	Seed  uint64
	Out   string
	// Warn is told of each file that is skipped, and Progress of each game that is done.
	Warn     func(*diag.Diagnostic)
	Progress func(done, total, puzzles int)
}

// Summary is how far a job has come.
type Summary struct {
	Resumed, Done, Total int // in games
	Skipped              int
	Added, Puzzles       int
}

// List returns the named files, and the SGF files in the named folders, in order.
func List(paths []string) (files []string, err error) {
	for _, path := range paths {
		err = filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && (name == path || strings.EqualFold(filepath.Ext(name), ".sgf")) {
				files = append(files, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// result is what one game has given.
type result struct {
	puzzles []*puzzle.Puzzle
	fault   *diag.Diagnostic
}

// Run mines the games that an earlier run of the same job has not. If ctx ends first, all that is done has been kept.
func (j Job) Run(ctx context.Context) (Summary, error) {
	j.Files = slices.DeleteFunc(slices.Clone(j.Files), func(name string) bool { return isSameFile(name, j.Out) })
	out, err := openCollection(j)
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Resumed: out.progress.Done, Done: out.progress.Done, Total: len(j.Files) + j.Games, Puzzles: len(out.ids)}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Games are mined in any order but written in their own, so that the file does not depend on the cores.
	for pending := range j.start(ctx, summary.Done, summary.Total) {
		found := <-pending
		if ctx.Err() != nil {
			break
		}
		if found.fault != nil {
			j.Warn(found.fault)
			summary.Skipped++
		}
		added, err := out.add(found.puzzles)
		if err != nil {
			return summary, err
		}
		summary.Done, summary.Added, summary.Puzzles = summary.Done+1, summary.Added+added, len(out.ids)
		j.Progress(summary.Done, summary.Total, summary.Puzzles)
	}
	if summary.Done < summary.Total {
		return summary, ctx.Err()
	}
	return summary, out.finish()
}

// start sets the games from first on going, a few ahead, and returns where each one's result will be.
func (j Job) start(ctx context.Context, first, total int) <-chan chan result {
	cores := runtime.GOMAXPROCS(0)
	const ahead = 4
	results, miners := make(chan chan result, ahead*cores), make(chan *puzzle.Miner, cores)
	for range cores {
		miners <- &puzzle.Miner{Stopped: func() bool { return ctx.Err() != nil }}
	}
	go func() {
		defer close(results)
		for index := first; index < total; index++ {
			pending := make(chan result, 1)
			select {
			case results <- pending:
			case <-ctx.Done():
				return
			}
			miner := <-miners
			go func() {
				pending <- j.mine(miner, index)
				miners <- miner
			}()
		}
	}()
	return results
}

func (j Job) mine(miner *puzzle.Miner, index int) result {
	seed := j.Seed<<32 + uint64(index)
	if index >= len(j.Files) {
		puzzles := miner.Find(miner.Play(j.Game, seed), seed)
		if !j.Game.Traits().Flips {
			puzzles = append(puzzles, miner.Compose(seed)...)
		}
		return result{puzzles: puzzles}
	}
	file, err := gamefile.Read(j.Files[index])
	var fault *diag.Diagnostic
	if errors.As(err, &fault) {
		fault.Severity = diag.Warning
		fault.Message += "; this file is skipped"
		return result{fault: fault}
	}
	return result{puzzles: miner.Find(file.States, seed)}
}
