// Package markdown reads a page's body into parts, and renders those in any language.
//
// Parse first mends the source byte for byte, so that places stay right (source.go,
// foreign.go). Goldmark then finds the blocks, and a converter flattens them into
// parts (convert.go, callouts.go, fences.go). Each text is left as Markdown: Render
// translates it, and only then parses and writes it (render.go, inline.go).
package markdown

import (
	"bytes"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Document is a page's body. It is the same for every language.
type Document struct {
	// Anchors lists the ids that links can point to.
	Anchors []string
	// HasBlocks says that the page may show a board.
	HasBlocks bool
	// Exercises lists the page's exercises in order.
	Exercises []block.Report
	// Puzzles lists those of the bank, on its page.
	Puzzles []block.Report
	// Files lists what the page's blocks have read.
	Files []FileUse
	// RefersToExercises says that a block looks up the exercises of this or another page.
	RefersToExercises bool

	size       int // of the source
	parts      []part
	footnotes  []string // labels, in the order of their numbers
	references []parser.Reference
}

// FileUse is a file that a block has read.
type FileUse struct {
	Path     string
	Withheld bool // see block.Source.Withholds
}

type partKind uint8

const (
	markupPart  partKind = iota // html as it is
	textPart                    // text, in the element named by tag
	messagePart                 // the interface message whose key is in html
	blockPart
	sectionsPart // the introduction ends here
	// The parts between these two apply only with a relay ("relay" in html) or without one ("no-relay").
	conditionPart
	conditionEndPart
)

// part is a piece of the page's HTML.
type part struct {
	kind  partKind
	html  string // for a text, the element's attributes; for a block, its kind
	tag   string
	text  locale.Text
	id    string
	level int // of a heading
	faq   bool
	// folded text is hidden until the reader asks for it, and guessed blocks were not written as blocks.
	folded, guessed bool
	block           block.Block
	source          span // of a block
	board           int  // the index of the block part that a text talks about, or -1
}

// Input is what Parse needs.
type Input struct {
	Body  diag.Place // where the body starts; it runs to the end of the file
	Title string     // a first heading that repeats it is dropped
	// TitleInBody drops the heading that Title gave the page.
	TitleInBody bool
	Kinds       block.Kinds
	Files       fs.FS
	Log         *diag.Log

	// These are handed to each block.Source.
	Rules    string
	Stopped  func() bool
	Progress func(line string)
}

// Parse reads a body and its blocks, logging every fault.
func Parse(in Input) *Document {
	c := newConverter(in)
	root := c.parse()
	if root == nil {
		return c.doc
	}
	c.doc.parts = make([]part, 0, bytes.Count(c.source, []byte("\n"))+4)
	c.document(root)
	c.doc.attachBoards()
	return c.doc
}

func newConverter(in Input) *converter {
	return &converter{
		Input: in, doc: &Document{}, source: []byte(in.Body.File.Text[in.Body.Offset:]),
		anchors: map[string]bool{}, repeats: map[string]int{}, exerciseIDs: map[string]diag.Place{},
	}
}

// parse returns goldmark's tree of the body's blocks, or nil if the body is past the limits.
func (c *converter) parse() ast.Node {
	if !c.withinLimits() {
		return nil
	}
	c.evenSpaces()
	c.mendMarks()
	c.hideForeignSyntax()
	c.doc.size = len(c.source)
	context := parser.NewContext()
	root := blockParser.Parse(text.NewReader(c.source), parser.WithContext(context))
	c.doc.references = context.References()
	return root
}

// Title returns the words of a body's first heading, if that is of the first level. Otherwise its Source is empty.
func Title(body diag.Place) locale.Text {
	c := newConverter(Input{Body: body, Log: &diag.Log{}})
	root := c.parse()
	if root == nil || titleHeading(root) == nil {
		return locale.Text{}
	}
	heading := c.text("title", titleHeading(root))
	_, plain := Targets(heading.Source)
	return locale.NewLiteral("title", plain, heading.At)
}

func titleHeading(root ast.Node) *ast.Heading {
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			if heading.Level == 1 {
				return heading
			}
			break
		}
	}
	return nil
}

// attachBoards gives each text the nearest board in its section, or the next one if two are as near.
func (d *Document) attachBoards() {
	distance := make([]int, len(d.parts))
	for _, order := range []iter.Seq2[int, part]{slices.All(d.parts), slices.Backward(d.parts)} {
		board, texts := -1, 0
		for i := range order {
			switch p := &d.parts[i]; {
			case p.kind == blockPart && p.block.Scene() != nil:
				board, texts, p.board = i, 0, i
			case p.level > 0:
				board = -1
			case p.kind == textPart && board >= 0:
				texts++
				if p.board < 0 || texts <= distance[i] {
					p.board, distance[i] = board, texts
				}
			}
		}
	}
}

// HasKind reports whether the page has a block of some kind.
func (d *Document) HasKind(kind string) bool {
	return slices.ContainsFunc(d.parts, func(p part) bool { return p.kind == blockPart && p.html == kind })
}

// Texts returns everything there is to translate, in order, with the board that each text talks about.
func (d *Document) Texts() []locale.Text {
	var all []locale.Text
	for _, p := range d.parts {
		var texts []locale.Text
		switch p.kind {
		case textPart:
			texts = []locale.Text{p.text}
		case blockPart:
			texts = p.block.Texts()
		}
		for _, t := range texts {
			if t.Picture == "" && p.board >= 0 {
				t.Picture = diagram.Picture(d.parts[p.board].block.Scene())
			}
			all = append(all, t)
		}
	}
	return all
}

// Targets returns what inline Markdown points to: the addresses of its links
// and images, and its footnote marks. It also returns the text that a reader sees.
func Targets(source string) (targets []string, plain string) {
	in := &inline{visit: func(target string) { targets = append(targets, target) }}
	in.render(source)
	for _, match := range referencePattern.FindAllStringSubmatch(in.plain.String(), -1) {
		targets = append(targets, strings.ToLower(match[1]))
	}
	return targets, in.plain.String()
}

// Mentions returns the links of a body, and the values in its blocks, some of which name files.
// It reads no block, so it is quick enough for pages that are not being published.
func Mentions(body diag.Place, kinds block.Kinds) (links []Link, values []string) {
	addLinks := func(source string) {
		targets, _ := Targets(source)
		for _, target := range targets {
			address, byName := NameOf(strings.TrimSuffix(target, buttonSuffix))
			links = append(links, Link{Address: address, ByName: byName})
		}
	}
	listers := block.Kinds{}
	for kind := range kinds {
		listers[kind] = func(src *block.Source) block.Block { //nolint:unparam // every kind has this signature
			for _, field := range src.Fields {
				values = append(values, field.Value.Text)
				for _, line := range field.More {
					values = append(values, line.Text)
				}
				addLinks(field.Text().Source)
			}
			for _, line := range src.Body {
				values = append(values, line.Text)
			}
			return nil
		}
	}
	doc := Parse(Input{Body: body, Kinds: listers, Log: &diag.Log{}})
	for _, t := range doc.Texts() {
		addLinks(t.Source)
	}
	for _, reference := range doc.references {
		links = append(links, Link{Address: string(reference.Destination())})
	}
	return links, values
}
