// Package lesson reads, proves and renders the blocks that a learner plays on:
// `exercise`, `problems`, `sandbox` and `match`. docs/authors/exercises.md is their reference.
package lesson

import (
	_ "embed"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Template is the lesson that `hoshi new --lesson` adds. Each TITLE stands for its title.
//
//go:embed template.md
var Template string

// kit is what the blocks of one builder share.
type kit struct {
	proofs  *cache
	reprove bool // the puzzle bank's proofs are not trusted
}

// Kinds returns the blocks of the author's kit. They keep proofs in cacheDir, if it is not "".
// One set serves all the rebuilds of `hoshi serve`.
func Kinds(cacheDir string) block.Kinds { return (&kit{proofs: newCache(cacheDir)}).kinds() }

// ReprovingKinds returns the same blocks, which trust no stored proof.
func ReprovingKinds() block.Kinds { return (&kit{proofs: newCache(""), reprove: true}).kinds() }

func (k *kit) kinds() block.Kinds {
	return block.Kinds{
		"exercise": func(src *block.Source) block.Block { return readExercise(src, k.proofs) },
		"problems": func(src *block.Source) block.Block { return readSet(src, k) },
		"sandbox":  readSandbox,
		"match":    readMatch,
	}
}
