package markdown

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

func attribute(node ast.Node, name string) string {
	value, _ := node.AttributeString(name)
	text, _ := value.([]byte)
	return string(text)
}

// reserveAnchors takes the ids that the author chose, before any are made up.
func (c *converter) reserveAnchors(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if id := attribute(node, "id"); c.anchors[id] {
			c.Log.Errorf(c.place(node), "the anchor `#%s` is used twice on this page", id).Suggest("give one of the headings another")
		} else if id != "" {
			c.anchors[id], c.doc.Anchors = true, append(c.doc.Anchors, id)
		}
		if node.Type() == ast.TypeBlock {
			c.reserveAnchors(node)
		}
	}
}

// Slug returns the anchor that a heading with some plain text gets, unless that is taken.
func Slug(text string) string {
	return cmp.Or(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '-'
		case r == '-', r == '_', unicode.In(r, unicode.L, unicode.N, unicode.M):
			return unicode.ToLower(r)
		}
		return -1
	}, text), "section")
}

// newAnchor makes an id from source text, so it is the same in every language.
func (c *converter) newAnchor(text string) string {
	if !isPlain(text) {
		_, text = Targets(text)
	}
	slug := Slug(text)
	id := slug
	for c.anchors[id] {
		c.repeats[slug]++
		id = slug + "-" + strconv.Itoa(c.repeats[slug])
	}
	c.anchors[id], c.doc.Anchors = true, append(c.doc.Anchors, id)
	return id
}

func (c *converter) heading(node *ast.Heading) {
	// The page's title is its only first-level heading.
	p := part{kind: textPart, level: max(node.Level, 2), text: c.text("heading", node), id: attribute(node, "id")}
	p.tag = "h" + strconv.Itoa(p.level)
	if p.id == "" {
		p.id = c.newAnchor(p.text.Source)
	}
	class := attribute(node, "class")
	p.faq = slices.Contains(strings.Fields(class), "faq") || strings.EqualFold(p.text.Source, "FAQ")
	if p.level == 2 && node.Parent().Kind() == ast.KindDocument {
		if c.inSection {
			c.markup("</section>")
		} else {
			c.add(part{kind: sectionsPart})
		}
		c.inSection = true
		if class == "" {
			c.markup("<section>")
		} else {
			c.markup(`<section class="` + html.EscapeString(class) + `">`)
		}
	}
	c.add(p)
}
