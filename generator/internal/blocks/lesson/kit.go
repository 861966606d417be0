// Package lesson reads, proves and renders the blocks that a learner plays on:
// `exercise`, `sandbox` and `match`. docs/authors/exercises.md is their reference.
package lesson

import (
	_ "embed"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Template is the lesson that `hoshi new --lesson` adds. Each TITLE stands for its title.
//
//go:embed template.md
var Template string

// Kinds returns the blocks of the author's kit. They keep proofs in cacheDir, if it is not "".
// One set serves all the rebuilds of `hoshi serve`.
func Kinds(cacheDir string) block.Kinds {
	proofs := newCache(cacheDir)
	return block.Kinds{
		"exercise": func(src *block.Source) block.Block { return readExercise(src, proofs) },
		"sandbox":  readSandbox,
		"match":    readMatch,
	}
}
