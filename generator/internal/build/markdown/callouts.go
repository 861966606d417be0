package markdown

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

var (
	// The groups are the kind, Obsidian's sign for folded (-) or unfolded (+), and the title.
	calloutPattern = regexp.MustCompile(`^\s*\[!([\pL\pN_ -]*)\]([-+]?)[ \t]*(.*)`)
	callouts       = []string{"note", "tip", "important", "warning", "caution", "if relay", "if no-relay"}
)

// calloutStyles says which of our callouts each of Obsidian's looks like. Any other looks like a note.
var calloutStyles = map[string]string{
	"hint": "tip", "success": "tip", "check": "tip", "done": "tip",
	"attention": "warning", "failure": "warning", "fail": "warning", "missing": "warning",
	"danger": "caution", "error": "caution", "bug": "caution",
	"quote": "note", "cite": "note", "todo": "note", "info": "note",
}

// quote converts a quotation, or a callout if its first line is like `[!TIP] Title`.
func (c *converter) quote(quote *ast.Blockquote) {
	var match []string
	first, ok := quote.FirstChild().(*ast.Paragraph)
	if ok {
		match = calloutPattern.FindStringSubmatch(c.raw(first))
	}
	if match == nil || strings.HasPrefix(match[3], "(") && match[2] == "" {
		c.wrap("<blockquote>", quote, "</blockquote>")
		return
	}
	kind := strings.ToLower(match[1])
	fold := match[2]
	at := c.place(first)
	title := locale.NewText("callout title", match[3], at)
	if !slices.Contains(callouts, kind) {
		isSlip := kind == "" || strings.HasPrefix(kind, "if ") || diag.Nearest(kind, callouts) != ""
		if isSlip && calloutStyles[kind] == "" {
			c.Log.Errorf(at, "`%s` is not a kind of callout", match[1]).SuggestOneOf(kind, callouts)
			return
		}
		// As in Obsidian, any other word is a callout with that word as its title.
		word := []rune(kind)
		word[0] = unicode.ToTitle(word[0])
		title.Source = cmp.Or(title.Source, string(word))
		kind = cmp.Or(calloutStyles[kind], "note")
	}
	first.Lines().SetSliced(1, first.Lines().Len())
	if first.Lines().Len() == 0 {
		quote.RemoveChild(quote, first)
	}
	if condition, ok := strings.CutPrefix(kind, "if "); ok {
		c.add(part{kind: conditionPart, html: condition})
		c.children(quote)
		c.add(part{kind: conditionEndPart})
		return
	}
	if fold != "" {
		c.foldedCallout(quote, kind, title, fold == "+")
		return
	}
	c.markup(`<div class="callout ` + kind + `" role="note">`)
	c.calloutTitle("p", kind, title)
	c.children(quote)
	c.markup("</div>")
}

func (c *converter) foldedCallout(quote ast.Node, kind string, title locale.Text, open bool) {
	if open {
		c.markup(`<details class="callout ` + kind + `" open>`)
	} else {
		c.markup(`<details class="callout ` + kind + `">`)
	}
	c.calloutTitle("summary", kind, title)
	start := len(c.doc.parts)
	c.children(quote)
	for i := start; i < len(c.doc.parts); i++ {
		c.doc.parts[i].folded = true
	}
	c.markup("</details>")
}

func (c *converter) calloutTitle(tag, kind string, title locale.Text) {
	if title.Source != "" {
		c.add(part{kind: textPart, tag: tag, html: ` class="callout-title"`, text: title})
		return
	}
	c.markup("<" + tag + ` class="callout-title">`)
	c.add(part{kind: messagePart, html: "callout." + kind})
	c.markup("</" + tag + ">")
}
