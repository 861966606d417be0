// Package viewer reads and renders the blocks that a reader steps through.
package viewer

import "github.com/hoshi-go/hoshi/generator/internal/block"

// Kinds returns the `game` and `sequence` blocks.
func Kinds() block.Kinds { return nil }
