package markdown

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// converter turns goldmark's tree of blocks into a document's parts.
type converter struct {
	Input
	doc       *Document
	source    []byte
	anchors   map[string]bool
	repeats   map[string]int
	inSection bool
	blocks    int
	footnotes []*extension.Footnote

	exerciseIDs  map[string]diag.Place
	hasHidden    bool         // the source holds hiddenByte
	mendedFences map[int]bool // where the line of each starts
}

func (c *converter) add(p part) {
	p.board = -1
	c.doc.parts = append(c.doc.parts, p)
}

func (c *converter) markup(html string) {
	if last := len(c.doc.parts) - 1; last >= 0 && c.doc.parts[last].kind == markupPart {
		c.doc.parts[last].html += html
	} else {
		c.add(part{html: html})
	}
}

func (c *converter) place(node ast.Node) diag.Place {
	if node.Lines().Len() == 0 {
		return c.Body.Plus(max(node.Pos(), 0))
	}
	return c.Body.Plus(node.Lines().At(0).Start)
}

func (c *converter) raw(node ast.Node) string {
	var raw string
	if lines := node.Lines(); lines.Len() == 1 {
		only := lines.At(0)
		raw = string(only.Value(c.source))
	} else {
		raw = string(lines.Value(c.source))
	}
	if c.hasHidden {
		return strings.ReplaceAll(raw, string(hiddenByte), "")
	}
	return raw
}

func (c *converter) text(role string, node ast.Node) locale.Text {
	return locale.NewText(role, c.raw(node), c.place(node))
}

func (c *converter) document(root ast.Node) {
	if heading := titleHeading(root); heading != nil {
		repeatsTitle := heading == root.FirstChild() && c.text("", heading).Source == c.Title
		if c.TitleInBody || repeatsTitle {
			root.RemoveChild(root, heading)
		}
	}
	c.reserveAnchors(root)
	c.children(root)
	if c.inSection {
		c.markup("</section>")
	} else {
		c.add(part{kind: sectionsPart})
	}
	if len(c.footnotes) == 0 {
		return
	}
	c.markup(`<ol class="footnotes">`)
	for i := 0; i < len(c.footnotes); i++ {
		number := strconv.Itoa(i + 1)
		c.doc.footnotes = append(c.doc.footnotes, string(c.footnotes[i].Ref))
		c.markup(`<li id="fn:` + number + `">`)
		c.children(c.footnotes[i])
		c.markup(`<a class="footnote-back" href="#fnref:` + number + `">`)
		c.add(part{kind: messagePart, html: "page.footnote-back"})
		c.markup("</a></li>")
	}
	c.markup("</ol>")
}

func (c *converter) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		c.node(node)
	}
}

func (c *converter) wrap(open string, node ast.Node, end string) {
	c.markup(open)
	c.children(node)
	c.markup(end)
}

func (c *converter) node(node ast.Node) {
	switch node := node.(type) {
	case *ast.Paragraph:
		c.add(part{kind: textPart, tag: "p", text: c.text("paragraph", node)})
	case *ast.TextBlock:
		c.add(part{kind: textPart, text: c.text("paragraph", node)})
	case *ast.Heading:
		c.heading(node)
	case *ast.ThematicBreak:
		c.markup("<hr>")
	case *ast.Blockquote:
		c.quote(node)
	case *ast.List:
		c.list(node)
	case *ast.ListItem:
		c.wrap("<li>", node, "</li>")
	case *ast.FencedCodeBlock:
		c.fence(node)
	case *bareDiagram:
		c.guessedBlock(node, "board", c.place(node))
	case *ast.CodeBlock:
		c.code(node, "")
	case *ast.HTMLBlock:
		c.html(node)
	case *extension.Table:
		c.table(node)
	case *extension.DefinitionList:
		c.wrap("<dl>", node, "</dl>")
	case *extension.DefinitionTerm:
		term := c.text("term", node)
		c.add(part{kind: textPart, tag: "dt", text: term, id: c.newAnchor(termForms(term.Source)[0])})
	case *extension.DefinitionDescription:
		c.wrap("<dd>", node, "</dd>")
	case *extension.FootnoteList:
		for note := node.FirstChild(); note != nil; note = note.NextSibling() {
			c.footnotes = append(c.footnotes, note.(*extension.Footnote))
		}
		c.sortFootnotes()
	}
}

// sortFootnotes numbers the notes in the order in which the text refers to them.
func (c *converter) sortFootnotes() {
	first := map[*extension.Footnote]int{}
	for _, note := range c.footnotes {
		first[note] = bytes.Index(c.source, []byte("[^"+string(note.Ref)+"]"))
	}
	slices.SortStableFunc(c.footnotes, func(a, b *extension.Footnote) int { return first[a] - first[b] })
}

func (c *converter) list(list *ast.List) {
	switch {
	case !list.IsOrdered():
		c.wrap("<ul>", list, "</ul>")
	case list.Start == 1:
		c.wrap("<ol>", list, "</ol>")
	default:
		c.wrap(`<ol start="`+strconv.Itoa(list.Start)+`">`, list, "</ol>")
	}
}

func (c *converter) table(table *extension.Table) {
	c.markup(`<div class="table-scroll" tabindex="0"><table>`)
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		tag, open, end := "td", "<tr>", "</tr>"
		if row.Kind() == extension.KindTableHeader {
			tag, open, end = "th", "<thead><tr>", "</tr></thead>"
		}
		c.markup(open)
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			p := part{kind: textPart, tag: tag, text: c.text("table cell", cell)}
			p.text.Source = strings.ReplaceAll(p.text.Source, `\|`, "|")
			if p.text.Source == "" {
				p.tag = "td" // an empty corner heads nothing
			}
			// A class, since the content security policy forbids style attributes.
			if alignment := cell.(*extension.TableCell).Alignment; alignment != extension.AlignNone {
				p.html = ` class="align-` + alignment.String() + `"`
			}
			c.add(p)
		}
		c.markup(end)
	}
	c.markup("</table></div>")
}

func (c *converter) code(node ast.Node, language string) {
	if language != "" {
		language = ` class="language-` + html.EscapeString(language) + `"`
	}
	c.markup(`<pre tabindex="0"><code` + language + ">" + html.EscapeString(c.raw(node)) + "</code></pre>")
}

var commentPattern = regexp.MustCompile(`(?s)<!--.*?-->`)

// html keeps a block of HTML as text, all but its comments.
func (c *converter) html(node *ast.HTMLBlock) {
	source := c.raw(node)
	if node.HasClosure() {
		source += string(node.ClosureLine.Value(c.source))
	}
	c.add(part{kind: textPart, tag: "p", text: locale.NewText("paragraph", commentPattern.ReplaceAllString(source, ""), c.place(node))})
}
