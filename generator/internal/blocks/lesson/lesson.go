// Package lesson reads, proves and renders the blocks that a learner plays on:
// `exercise`, `problems`, `sandbox` and `match`. docs/authors/exercises.md is their reference.
//
// Start at readExercise (exercise.go). It reads the board (startingboard.go), picks the form of
// exercise by its settings, and lets that form's function fill in a panel: a goal for the solver
// (goal.go, win.go), points to tap or count (points.go), a question (choice.go, letters.go), or the
// author's own moves (variations.go). Every proof goes through proved (prover.go), which caches it
// and bounds the memory of those that run at once. A panel (panel.go) is the same in every language
// until it is rendered.
//
// An SGF problem takes the same path from answerProblem (sgfproblem.go). A set (set.go) and the
// puzzle bank (bank.go) read many of those, and keep only what the browser is sent (packed.go).
package lesson

import (
	_ "embed"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Template is the lesson that `hoshi new --lesson` adds. Each TITLE stands for its title.
//
//go:embed template.md
var Template string

// environment is what the blocks of one builder share.
type environment struct {
	proofs  *cache
	reprove bool // the puzzle bank's proofs are not trusted
}

// Kinds returns the blocks of the author's kit. They keep proofs in cacheDir, if it is not "".
// One set serves all the rebuilds of `hoshi serve`.
func Kinds(cacheDir string) block.Kinds { return (&environment{proofs: newCache(cacheDir)}).kinds() }

// ReprovingKinds returns the same blocks, which trust no stored proof.
func ReprovingKinds() block.Kinds { return (&environment{proofs: newCache(""), reprove: true}).kinds() }

func (env *environment) kinds() block.Kinds {
	return block.Kinds{
		"exercise": func(src *block.Source) block.Block { return readExercise(src, env.proofs) },
		"problems": func(src *block.Source) block.Block { return readSet(src, env) },
		"sandbox":  readSandbox,
		"match":    readMatch,
	}
}
