// Package lesson reads, proves and renders exercises.
package lesson

import "github.com/hoshi-go/hoshi/generator/internal/block"

// Template is the lesson that `hoshi new --lesson` adds. Each TITLE stands for its title.
const Template = "---\ntitle: TITLE\n---\n"

// Kinds returns the blocks of the author's kit. They keep proofs in cacheDir, if it is not "".
// One set serves all the rebuilds of `hoshi serve`.
func Kinds(_ string) block.Kinds { return nil }
