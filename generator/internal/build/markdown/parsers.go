package markdown

import (
	"bytes"
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// A page's blocks are parsed once. The text in each is parsed apart, after
// translation, so a translation can never change the page's structure.
var (
	blockParser = parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithBlockParsers(
			util.Prioritized(extension.NewDefinitionListParser(), 101),
			util.Prioritized(extension.NewDefinitionDescriptionParser(), 102),
			util.Prioritized(bareDiagramParser{}, 998),
			util.Prioritized(extension.NewFootnoteBlockParser(), 999),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithParagraphTransformers(util.Prioritized(tableTransformer{extension.NewTableParagraphTransformer()}, 200)),
		parser.WithInlineParsers(util.Prioritized(textSkipper{}, 0)),
		parser.WithHeadingAttribute(),
	)
	inlineParser = newInlineParser()
	// Looking for bare addresses at every space is slow, so only texts that have one pay for it.
	linkifyingParser = newInlineParser(util.Prioritized(extension.NewLinkifyParser(), 999))
)

func newInlineParser(more ...util.PrioritizedValue) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)),
		parser.WithInlineParsers(append(more,
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(footnoteParser{}, 101),
			util.Prioritized(wikiLinkParser{}, 102),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewRawHTMLParser(), 400),
			util.Prioritized(emphasisParser{parser.NewEmphasisParser()}, 500),
			util.Prioritized(extension.NewStrikethroughParser(), 500),
			util.Prioritized(highlightParser{}, 500),
		)...),
	)
}

// inlineContext returns what the texts of one page are parsed with, one after another.
func inlineContext(references []parser.Reference) parser.Context {
	context := parser.NewContext()
	for _, reference := range references {
		context.AddReference(reference)
	}
	return context
}

func parseInline(source []byte, context parser.Context) ast.Node {
	chosen := inlineParser
	if bytes.Contains(source, []byte("://")) {
		chosen = linkifyingParser
	}
	return chosen.Parse(text.NewReader(source), parser.WithContext(context))
}

// textSkipper spares the parser of blocks a look at every letter of their texts.
type textSkipper struct{}

// Trigger is a space, which goldmark also takes for the start of a line.
func (textSkipper) Trigger() []byte { return []byte{' '} }

func (textSkipper) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	for block.Peek() != text.EOF {
		block.AdvanceLine()
	}
	return ast.NewText()
}

// tableTransformer spares the paragraphs that have no bar the search for a table.
type tableTransformer struct{ parser.ParagraphTransformer }

func (t tableTransformer) Transform(node *ast.Paragraph, reader text.Reader, context parser.Context) {
	lines := node.Lines()
	if lines.Len() > 1 && bytes.IndexByte(reader.Source()[lines.At(0).Start:lines.At(lines.Len()-1).Stop], '|') >= 0 {
		t.ParagraphTransformer.Transform(node, reader, context)
	}
}

// emphasisParser lets `*` open and close beside East Asian punctuation, as in
// これを**「コウ」**と呼ぶ. CommonMark wants a space there, which these languages do not write.
type emphasisParser struct{ parser.InlineParser }

func (e emphasisParser) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	node := e.InlineParser.Parse(parent, block, context)
	if delimiter, ok := node.(*parser.Delimiter); ok && delimiter.Char == '*' {
		after := ' '
		if rest, _ := block.PeekLine(); len(rest) > 0 {
			after = util.ToRune(rest, 0)
		}
		if eastAsian(before) || eastAsian(after) {
			delimiter.CanOpen = !unicode.IsSpace(after)
			delimiter.CanClose = !unicode.IsSpace(before)
		}
	}
	return node
}

func eastAsian(r rune) bool { return locale.Unspaced(r) || unicode.Is(unicode.Hangul, r) }

// footnoteMark is a `[^label]`. Goldmark's own parser for it needs the definitions in the same text.
type footnoteMark struct {
	ast.BaseInline
	label string
}

var (
	kindFootnoteMark = ast.NewNodeKind("FootnoteMark")
	footnotePattern  = regexp.MustCompile(`^\[\^([^\s\[\]]+)\]`)
)

func (*footnoteMark) Kind() ast.NodeKind { return kindFootnoteMark }

func (m *footnoteMark) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

type footnoteParser struct{}

// Trigger includes "!" because the link parser would take "Atari![^1]" for an image.
func (footnoteParser) Trigger() []byte { return []byte{'[', '!'} }

func (footnoteParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	mark, exclaimed := bytes.CutPrefix(line, []byte("!"))
	match := footnotePattern.FindSubmatch(mark)
	if match == nil {
		return nil
	}
	if exclaimed {
		block.Advance(1)
		return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
	}
	block.Advance(len(match[0]))
	return &footnoteMark{label: string(match[1])}
}
