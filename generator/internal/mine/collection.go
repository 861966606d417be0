package mine

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/puzzle"
)

const progressVersion = 1

// progress is kept beside the collection until the job is done.
type progress struct {
	Version int    `json:"version"`
	Job     string `json:"job"` // a digest of what is being mined
	Done    int    `json:"done"`
}

// collection is the file that puzzles are added to.
type collection struct {
	path     string
	ids      map[string]bool
	progress progress
}

func (c *collection) progressPath() string { return c.path + ".progress" }

// openCollection reads the puzzles that the job's file has already, and how far the same job got.
func openCollection(j Job) (*collection, error) {
	// The number of games is left out, so that a job which is made longer goes on.
	digest := sha256.Sum256(fmt.Append(nil, j.Files, j.Game.Name(), j.Seed))
	c := &collection{path: j.Out, ids: map[string]bool{}, progress: progress{Version: progressVersion, Job: fmt.Sprintf("%x", digest[:8])}}
	text, err := os.ReadFile(c.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(text) == 0 {
		return c, c.append("") // a folder that cannot be written is found now, and not after the first puzzle
	}
	if err != nil {
		return nil, err
	}
	for root, fault := range sgf.Games(string(text)) {
		if fault != nil || root.Find("HG") == nil {
			return nil, diag.Start(c.path).Errorf("this file holds something other than mined puzzles, so it is left alone").Suggest("give --out another name")
		}
		c.ids[root.Info("GN")] = true
	}
	var earlier progress
	stored, _ := os.ReadFile(c.progressPath()) // without it the job starts again, and finds nothing twice
	if json.Unmarshal(stored, &earlier) == nil && earlier.Version == progressVersion && earlier.Job == c.progress.Job {
		c.progress.Done = min(max(earlier.Done, 0), len(j.Files)+j.Games)
	}
	return c, nil
}

// add writes the puzzles of one more game, and returns how many of them are new.
func (c *collection) add(puzzles []*puzzle.Puzzle) (added int, err error) {
	var text []byte
	for _, p := range puzzles {
		if id := p.ID(); !c.ids[id] {
			c.ids[id] = true
			text = append(text, p.SGF()...)
			added++
		}
	}
	err = c.append(string(text))
	if err != nil {
		return 0, err
	}
	c.progress.Done++
	stored, _ := json.Marshal(c.progress) // it is plain data
	return added, os.WriteFile(c.progressPath(), stored, 0o644)
}

func (c *collection) append(text string) error {
	file, err := os.OpenFile(c.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// finish clears away what only an unfinished job needs, and a collection with nothing in it.
func (c *collection) finish() error {
	if len(c.ids) == 0 {
		_ = os.Remove(c.path) // an empty file does no harm if it stays
	}
	err := os.Remove(c.progressPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
