package build

import (
	"maps"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Reprove makes the builder trust no stored proof: neither its cache nor the puzzles' files.
func (b *Builder) Reprove() {
	b.reprove = true
	maps.Copy(b.kinds, lesson.ReprovingKinds())
}

// parsePuzzlesPage parses the puzzles' page as if its body ended with a block that holds the bank.
// No other page knows that kind of block.
func (b *Builder) parsePuzzlesPage(in markdown.Input, page *content.Page) *markdown.Document {
	const kind = "puzzle-bank"
	path, text := page.Route, ""
	if own := page.Body.File; own != nil {
		path, text = own.Path, own.Text
	}
	file := &diag.File{Path: path, Text: text + "\n\n```" + kind + "\n```\n"}
	in.Body = file.At(page.Body.Offset)

	var puzzles []block.Report
	in.Kinds = maps.Clone(in.Kinds)
	in.Kinds[kind] = func(src *block.Source) block.Block {
		bank := lesson.ReadBank(src, page.PuzzleGames, b.reprove)
		puzzles = bank.Reports()
		return bank.Block()
	}
	doc := markdown.Parse(in)
	doc.Puzzles = puzzles
	return doc
}
