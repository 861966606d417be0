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

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// inline renders one text as HTML and as plain text.
type inline struct {
	html  bytes.Buffer
	plain strings.Builder

	page  *Renderer // nil when only visiting
	visit func(target string)
	at    diag.Place
	log   *diag.Log // nil for a translation, whose faults are the catalog's
	board *part     // the board that coordinates refer to
	terms bool      // glossary terms may explain themselves here

	source  []byte
	pending []byte // prose that has not been written, so that words are seen whole
	inLink  bool
}

// reset empties it for another text, and keeps its memory.
func (in *inline) reset() {
	in.html.Reset()
	*in = inline{html: in.html, source: in.source[:0], pending: in.pending[:0]}
}

func isPlain(source string) bool {
	return !containsAny(source, "*_`[<&\\~\n") && !strings.Contains(source, "://") && !strings.Contains(source, "==")
}

// containsAny is strings.ContainsAny for ASCII. One vectorised search for each character is several times faster.
func containsAny(text, characters string) bool {
	for i := range len(characters) {
		if strings.IndexByte(text, characters[i]) >= 0 {
			return true
		}
	}
	return false
}

func (in *inline) render(source string) {
	if isPlain(source) {
		in.prose(source)
		return
	}
	if mended := mendLinks(source); mended != source {
		source = mended
		if in.log != nil {
			in.log = in.log.Lenient()
		}
	}
	in.source = append(in.source, source...)
	in.plain.Grow(len(source))
	if in.page == nil {
		in.children(parseInline(in.source, inlineContext(nil)))
	} else {
		in.children(parseInline(in.source, in.page.context))
	}
	in.tag("")
}

// tag writes markup after any pending prose.
func (in *inline) tag(markup string) {
	if len(in.pending) > 0 {
		in.prose(string(in.pending))
		in.pending = in.pending[:0]
	}
	in.html.WriteString(markup)
}

func (in *inline) prose(text string) {
	in.plain.WriteString(text)
	if in.page == nil || in.inLink {
		in.html.WriteString(escape(text))
	} else {
		in.decorate(text)
	}
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "\ufffd")

func escape(text string) string {
	if !containsAny(text, "&<>\"\x00") {
		return text
	}
	return escaper.Replace(text)
}

var escapePattern = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)

// unescape resolves backslash escapes and character references.
func unescape(raw []byte) string {
	text := string(raw)
	if !strings.ContainsAny(text, `\&`) {
		return text
	}
	return escapePattern.ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '\\' {
			return match[1:]
		}
		return html.UnescapeString(match)
	})
}

func (in *inline) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		in.node(node)
	}
}

func (in *inline) element(name string, node ast.Node) {
	in.tag("<" + name + ">")
	in.children(node)
	in.tag("</" + name + ">")
}

func (in *inline) node(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		if raw := node.Segment.Value(in.source); bytes.IndexByte(raw, '\\') < 0 && bytes.IndexByte(raw, '&') < 0 {
			in.pending = append(in.pending, raw...)
		} else {
			in.pending = append(in.pending, unescape(raw)...)
		}
		if node.HardLineBreak() {
			in.lineBreak()
		} else if node.SoftLineBreak() {
			in.pending = append(in.pending, ' ')
		}
	case *ast.Paragraph:
		if node.PreviousSibling() != nil {
			in.lineBreak()
		}
		in.children(node)
	case *ast.Emphasis:
		in.element([]string{"em", "strong"}[node.Level-1], node)
	case *extension.Strikethrough:
		in.element("del", node)
	case *ast.CodeSpan:
		code := ""
		for piece := node.FirstChild(); piece != nil; piece = piece.NextSibling() {
			code += string(piece.(*ast.Text).Segment.Value(in.source))
		}
		in.tag("<code>" + escape(code) + "</code>")
		in.plain.WriteString(code)
	case *ast.Link:
		in.link(unescape(node.Destination), unescape(node.Title), func() { in.children(node) })
	case *ast.AutoLink:
		address := string(node.URL(in.source))
		if node.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(address, "mailto:") {
			address = "mailto:" + address
		}
		in.link(address, "", func() { in.pending = append(in.pending, node.Label(in.source)...) })
	case *ast.Image:
		in.image(node)
	case *ast.RawHTML:
		in.rawHTML(string(node.Segments.Value(in.source)))
	case *highlight:
		in.element("mark", node)
	case *wikiLink:
		in.wikiLink(node)
	case *footnoteMark:
		in.footnote(node.label)
	}
}

func (in *inline) lineBreak() {
	in.tag("<br>")
	in.plain.WriteByte(' ')
}

// find returns where a piece of the text is in its file.
func (in *inline) find(piece string) diag.Place {
	if in.at.File == nil {
		return in.at
	}
	rest := in.at.File.Text[min(in.at.Offset, len(in.at.File.Text)):]
	rest, _, _ = strings.Cut(rest, "\n\n")
	// The whole of a link's address comes before a longer one that starts like it.
	for _, end := range []string{")", " ", ""} {
		if i := strings.Index(rest, "("+piece+end); i >= 0 {
			return in.at.Plus(i + 1)
		}
	}
	return in.at.Plus(max(strings.Index(rest, piece), 0))
}

// resolve returns where an address leads. Its URL is "" if that is nowhere.
func (in *inline) resolve(address string, image bool) Target {
	if in.page == nil {
		in.visit(address)
		return Target{}
	}
	address, byName := NameOf(address)
	return in.page.Resolve(Link{Address: address, ByName: byName, Image: image, At: in.find(address), Log: in.log})
}

// buttonTitle is the title that makes a link look like a button.
const (
	buttonTitle  = "button"
	buttonSuffix = ` "` + buttonTitle + `"`
)

func (in *inline) link(address, title string, content func()) {
	if in.page == nil && title == buttonTitle {
		address += buttonSuffix // a translation must keep this too
	}
	in.writeLink(in.resolve(address, false), title, content)
}

func (in *inline) writeLink(target Target, title string, content func()) {
	open, end := "", ""
	if target.URL != "" && !in.inLink {
		open, end = `<a href="`+escape(target.URL)+`"`, "</a>"
		if title == buttonTitle {
			open += ` class="button"`
		} else if title != "" {
			open += ` title="` + escape(title) + `"`
		}
		open += ">"
	} else if target.Withheld && title == buttonTitle {
		return
	}
	in.tag(open)
	outer := in.inLink
	in.inLink = true
	content()
	in.tag(end)
	in.inLink = outer
}

func (in *inline) image(node *ast.Image) {
	alt := &inline{source: in.source, visit: func(string) {}}
	alt.children(node)
	alt.tag("")
	target := in.resolve(unescape(node.Destination), true)
	description := alt.plain.String()
	if strings.Contains(description, "|") {
		description = takeWidth(description, &target)
	}
	in.writeImage(target, description, unescape(node.Title))
}

func (in *inline) writeImage(target Target, alt, title string) {
	markup := `<img src="` + escape(target.URL) + `" alt="` + escape(alt) + `" loading="lazy"`
	if target.Width > 0 {
		markup += ` width="` + strconv.Itoa(target.Width) + `"`
	}
	if target.Height > 0 {
		markup += ` height="` + strconv.Itoa(target.Height) + `"`
	}
	if title != "" {
		markup += ` title="` + escape(title) + `"`
	}
	in.tag(markup + ">")
	in.plain.WriteString(alt)
}

var (
	breakPattern     = regexp.MustCompile(`(?i)^<br\s*/?>$`)
	referencePattern = regexp.MustCompile(`\](\[[^\[\]]+\])`)
)

// rawHTML keeps HTML as text, but for comments and line breaks.
func (in *inline) rawHTML(raw string) {
	switch {
	case strings.HasPrefix(raw, "<!--"):
	case breakPattern.MatchString(raw):
		in.lineBreak()
	default:
		in.pending = append(in.pending, raw...)
		if in.log != nil && !strings.HasPrefix(raw, "</") {
			in.log.Warnf(in.find(raw), "HTML is shown as text").Suggest(`use Markdown instead, or write \< to say that text is meant`)
		}
	}
}

func (in *inline) footnote(label string) {
	if in.page == nil {
		in.visit("[^" + label + "]")
		return
	}
	i := slices.Index(in.page.doc.footnotes, label)
	if i < 0 {
		if in.log != nil {
			in.log.Errorf(in.find("[^"+label), "the footnote `[^%s]` has no text", label).
				Suggest("add a line such as `[^%s]: The note.`", label).SuggestNearest(label, in.page.doc.footnotes)
		}
		return
	}
	number, id := strconv.Itoa(i+1), ""
	if in.page.first("fnref:" + number) {
		id = ` id="fnref:` + number + `"`
	}
	in.tag(`<sup><a href="#fn:` + number + `"` + id + ` role="doc-noteref">` + number + "</a></sup>")
}
