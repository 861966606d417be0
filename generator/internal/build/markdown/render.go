package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/parser"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Link is an address in a text.
type Link struct {
	Address string
	Image   bool
	// ByName says that the address is a name from anywhere in the site, as in [[ko]], and its anchor a heading.
	ByName bool
	At     diag.Place
	Log    *diag.Log // nil if faults are not to be reported
}

// Target is where a link leads.
type Target struct {
	URL           string // "" if it leads nowhere; its words then stand as plain text
	Route         string // if it is a page of the site
	Withheld      bool   // the site has chosen not to offer that page
	Width, Height int    // of an image, if known
}

// Options say how to render a document.
type Options struct {
	Language *locale.Language
	Resolve  func(Link) Target
	Publish  func(data []byte) (url string) // for Attach
	Glossary Glossary
	Relay    bool // the site is known to have one
	Serving  bool
	// Study is the URL of the study board, or "". Editable gives each board a link that edits it there.
	Study    string
	Editable bool
	// Find answers Lookup.
	Find func(address string, at diag.Place, log *diag.Log) block.Destination
	// Index asks for the text of each section, for searching.
	Index bool
	At    diag.Place // the page
	Log   *diag.Log
}

// Heading is a heading and the plain text below it.
type Heading struct {
	Level int
	ID    string
	Title string
	Text  string // only for a question, or with Options.Index
	// Question says that the heading stands under one with the class "faq".
	Question bool
}

// Rendered is a document in one language.
type Rendered struct {
	Intro, Sections string // the HTML before the first `##` and from it on
	// Headings starts with an entry of level 0 for the text before any heading. Glossary terms have level 7.
	Headings     []Heading
	Summary      string   // the first paragraph
	Needs        []string // the theme's entry points that its blocks need
	Untranslated bool     // some text is in the source language
	Shipped      bool     // some text has the translation that comes with Hoshi
}

// termLevel puts a definition's term below every heading.
const termLevel = 7

// Renderer renders a document and the other texts of its page.
type Renderer struct {
	Options
	Rendered
	doc     *Document
	seen    map[string]bool
	context parser.Context

	out      bytes.Buffer
	current  inline
	text     strings.Builder // under the current heading
	faqLevel int
	board    *part // the block being rendered
	hidden   bool  // inside a condition that may not hold

	inGuessedBlock bool
	digest         string // of the source, once an Edit link has needed it
}

// Render renders a document.
func Render(doc *Document, options Options) *Renderer {
	r := &Renderer{Options: options, doc: doc, seen: map[string]bool{}, context: inlineContext(doc.references)}
	r.Headings = []Heading{{}}
	r.out.Grow(doc.size + doc.size/2)
	intro := 0
	for i := 0; i < len(doc.parts); i++ {
		switch p := &doc.parts[i]; p.kind {
		case markupPart:
			r.out.WriteString(p.html)
		case messagePart:
			r.out.WriteString(escape(r.Message(p.html)))
		case textPart:
			r.writeText(p)
		case blockPart:
			r.writeBlock(p)
		case sectionsPart:
			intro = r.out.Len()
		case conditionPart:
			// `hoshi host` can add a relay to a site that was built without one, so the style sheet has the last word.
			r.out.WriteString(`<div class="if-` + p.html + `">`)
			r.hidden = r.Relay != (p.html == "relay")
			for r.hidden && r.Relay && doc.parts[i+1].kind != conditionEndPart {
				i++
			}
		case conditionEndPart:
			r.out.WriteString("</div>")
			r.hidden = false
		}
	}
	r.endHeading()
	all := r.out.String()
	r.Intro, r.Sections, r.board = all[:intro], all[intro:], nil
	return r
}

func (r *Renderer) first(key string) bool {
	seen := r.seen[key]
	r.seen[key] = true
	return !seen
}

func (r *Renderer) translate(t locale.Text) (text string, ok bool) {
	text, entry, ok := r.Language.Translate(t)
	r.Untranslated = r.Untranslated || !ok
	r.Shipped = r.Shipped || r.Language.IsShipped(entry)
	return text, ok
}

// inline renders a text. The result lasts until the next call.
// foreign holds the attributes that mark it as untranslated, if it is.
func (r *Renderer) inline(t locale.Text, board *part, terms bool) (in *inline, foreign string) {
	source, translated := r.translate(t)
	in = &r.current
	in.reset()
	in.page, in.at, in.board = r, t.At, board
	in.terms = terms && translated && len(r.Glossary) > 0
	if r.Language.Source {
		in.log = r.Log
		if r.inGuessedBlock {
			in.log = r.Log.Lenient()
		}
	}
	if t.Literal {
		for i, line := range strings.Split(source, "\n") {
			if i > 0 {
				in.lineBreak()
			}
			in.prose(line)
		}
	} else {
		in.render(source)
	}
	if !translated {
		foreign = r.Language.AttributesOf(t)
	}
	return in, foreign
}

func (r *Renderer) writeText(p *part) {
	var board *part
	if p.board >= 0 {
		board = &r.doc.parts[p.board]
	}
	isProse := p.id == "" && p.html == "" && p.tag != "th" // not a heading, a term or a title
	in, foreign := r.inline(p.text, board, isProse && !r.hidden)
	if in.html.Len() == 0 && p.tag == "p" {
		return
	}
	plain := in.plain.String()
	if foreign != "" && p.id != "" { // a heading is shown again in the table of contents
		plain = r.Language.Isolate(plain, p.text)
	}
	r.index(p, plain)
	tag := p.tag
	if tag == "" && foreign != "" {
		tag = "span"
	}
	if tag == "" {
		r.out.Write(in.html.Bytes())
		return
	}
	r.out.WriteString("<" + tag + p.html + foreign)
	if p.id != "" {
		r.out.WriteString(` id="` + escape(p.id) + `"`)
	}
	r.out.WriteByte('>')
	r.out.Write(in.html.Bytes())
	if p.level > 0 {
		r.out.WriteString(`<a class="anchor" href="#` + escape(p.id) + `" aria-hidden="true" tabindex="-1"></a>`)
	}
	r.out.WriteString("</" + tag + ">")
}

// index files a text under its heading.
func (r *Renderer) index(p *part, plain string) {
	switch {
	case r.hidden:
	case p.id != "":
		r.endHeading()
		heading := Heading{Level: p.level, ID: p.id, Title: plain}
		if p.level == 0 {
			heading.Level = termLevel
		}
		if heading.Level <= r.faqLevel {
			r.faqLevel = 0
		}
		heading.Question = r.faqLevel > 0
		if p.faq {
			r.faqLevel = p.level
		}
		r.Headings = append(r.Headings, heading)
	default:
		if r.Summary == "" && p.tag == "p" && p.html == "" && !p.folded {
			r.Summary = plain
		}
		if r.Index || r.faqLevel > 0 {
			r.text.WriteString(plain)
			r.text.WriteByte(' ')
		}
	}
}

func (r *Renderer) endHeading() {
	r.Headings[len(r.Headings)-1].Text = strings.TrimSpace(r.text.String())
	r.text.Reset()
}

func (r *Renderer) writeBlock(p *part) {
	r.board = nil
	if p.board >= 0 {
		r.board = p
	}
	r.out.WriteString(`<div class="block block-` + p.html + `" id="` + p.id + `">`)
	r.writeEditLink(p)
	r.inGuessedBlock = p.guessed
	p.block.Render(&r.out, r)
	r.inGuessedBlock = false
	r.out.WriteString("</div>")
}

// Message implements block.Page.
func (r *Renderer) Message(key string, values ...any) string {
	text, err := r.Language.Message(key, values...)
	if err != nil {
		r.Log.Errorf(r.At, "%v", err).Suggest("add it to a file in theme/messages")
	}
	return text
}

// HTML implements block.Page.
func (r *Renderer) HTML(t locale.Text) string {
	in, foreign := r.inline(t, r.board, false)
	if foreign != "" {
		return "<span" + foreign + ">" + in.html.String() + "</span>"
	}
	return in.html.String()
}

// Plain implements block.Page.
func (r *Renderer) Plain(t locale.Text) string {
	text, translated := r.translate(t)
	if !t.Literal {
		in, _ := r.inline(t, nil, false)
		text = in.plain.String()
	}
	if !translated {
		return r.Language.Isolate(text, t)
	}
	return text
}

// Need implements block.Page.
func (r *Renderer) Need(entry string) {
	if !slices.Contains(r.Needs, entry) {
		r.Needs = append(r.Needs, entry)
	}
}

// Attach implements block.Page.
func (r *Renderer) Attach(data []byte) string { return r.Publish(data) }

// Lookup implements block.Page.
func (r *Renderer) Lookup(address string, at diag.Place, log *diag.Log) block.Destination {
	return r.Find(address, at, log)
}

// StudyURL implements block.Page.
func (r *Renderer) StudyURL() string { return r.Study }

// Authoring implements block.Page.
func (r *Renderer) Authoring() bool { return r.Serving }
