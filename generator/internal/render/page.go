package render

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"

	"github.com/hoshi-go/hoshi/generator/internal/content"
	"github.com/hoshi-go/hoshi/generator/internal/diag"
	"github.com/hoshi-go/hoshi/generator/internal/markdown"
)

// Page is what a layout is given.
type Page struct {
	Link
	Site   *Shared
	Layout string
	// Intro is the body before its first `##`, and Sections is the rest.
	Intro, Sections template.HTML
	TOC             []Heading
	Facts           []Fact
	// Updated is the date in words and UpdatedISO in digits. Both are "" if the page has none.
	Updated, UpdatedISO string
	Canonical           string
	Summary             string // the description, or else the start of the text
	Translations        []Translation
	Untranslated        bool
	Needs               []string
	StructuredData      template.JS // JSON-LD, or ""
}

// Heading is a line of the table of contents.
type Heading struct {
	Level int
	ID    string
	HTML  string
}

// Fact is a row of the fact box.
type Fact struct{ Label, Value template.HTML }

// Translation is the page in one of the site's languages.
type Translation struct {
	Tag, Name, Dir string
	URL, Canonical string
	Current        bool
	Offer          string // an invitation to switch, in that language
}

// Content is the whole body.
func (p *Page) Content() template.HTML { return p.Intro + p.Sections }

// Within reports whether the page is a given one or lies below it.
func (p *Page) Within(other Link) bool { return strings.HasPrefix(p.ID(), other.ID()) }

// Origin is the scheme and host of the site, or "" if its address is only a path.
func (p *Page) Origin() string { return p.edition.site.Config.Base.Origin }

// Unlisted holds the children that the page should list, since nothing else does.
func (p *Page) Unlisted() []Link {
	if p.page.Parent != nil || p.page.Path == "" {
		return p.Children()
	}
	return slices.DeleteFunc(p.Children(), func(child Link) bool { return !child.page.Nav || slices.Contains(p.Site.Nav, child) })
}

// Render returns a page's HTML and its text by heading. index asks for all of that text.
func (e *Edition) Render(source *content.Page, doc *markdown.Document, index bool) ([]byte, []markdown.Heading, error) {
	s := e.site
	options := markdown.Options{
		Language: e.Language, Source: s.Editions[0].Language, Relay: s.Config.Relay != "", Serving: s.Serving, Index: index,
		At: diag.Start(cmp.Or(source.Path, "theme")), Log: s.Log,
		Resolve: func(link markdown.Link) markdown.Target { return s.Links.Resolve(source, e.Root, link) },
	}
	if !source.Glossary {
		options.Glossary = e.Glossary
	}
	body := markdown.Render(doc, options)
	layout := e.layouts[source.Layout]
	if layout == nil {
		s.Log.Errorf(cmp.Or(source.LayoutAt, options.At), "the theme has no layout `%s`", source.Layout).
			SuggestOneOf(source.Layout, slices.Sorted(maps.Keys(e.layouts)))
		return nil, nil, nil
	}
	var page bytes.Buffer
	page.Grow(len(body.Intro) + len(body.Sections) + 8<<10)
	if err := layout.ExecuteTemplate(&page, baseTemplate, e.page(source, body)); err != nil {
		return nil, nil, err
	}
	small := bytes.NewBuffer(make([]byte, 0, page.Len()))
	err := minifier.Minify(noEmbedded, small, &page, nil)
	return small.Bytes(), body.Headings, err
}

// The minifier keeps what style sheets and tools rely on. It leaves SVG and
// scripts alone: it would rewrite point names, and break the policy's hash.
var (
	minifier   = html.Minifier{KeepDefaultAttrVals: true, KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true}
	noEmbedded = minify.New()
)

func (e *Edition) page(source *content.Page, body *markdown.Renderer) *Page {
	link := Link{source, e}
	origin := e.site.Config.Base.Origin
	p := &Page{
		Link: link, Site: &e.shared, Layout: source.Layout, Canonical: origin + link.URL(),
		Intro: template.HTML(body.Intro), Sections: template.HTML(body.Sections),
		Summary:        cmp.Or(body.Plain(source.Description), shorten(body.Summary), e.shared.Description, link.Title()),
		StructuredData: faqData(e.Tag, body.Headings),
	}
	for _, heading := range body.Headings {
		if source.TOC && (heading.Level == 2 || heading.Level == 3 && !heading.Question) {
			p.TOC = append(p.TOC, Heading{heading.Level, heading.ID, heading.Title})
		}
	}
	for _, fact := range source.Facts {
		p.Facts = append(p.Facts, Fact{template.HTML(body.HTML(fact.Label)), template.HTML(body.HTML(fact.Value))})
	}
	if !source.Updated.IsZero() {
		p.Updated, p.UpdatedISO = e.Date(source.Updated), source.Updated.Format(time.DateOnly)
	}
	if len(e.site.Editions) > 1 {
		p.Translations = e.translations(source)
	}
	p.Untranslated = body.Untranslated || link.TitleLang() != ""
	p.Needs = slices.DeleteFunc(body.Needs, func(entry string) bool { return entry == source.Layout })
	return p
}

func (e *Edition) translations(source *content.Page) []Translation {
	route := source.Route
	if route == NotFoundRoute {
		route = "/"
	}
	var translations []Translation
	for _, other := range e.site.Editions {
		offer, _ := other.Message("language.offer", "language", other.Name)
		url := other.URL(route)
		translations = append(translations, Translation{other.Tag, other.Name, other.Direction(), url, e.site.Config.Base.Origin + url, other == e, offer})
	}
	return translations
}

// NotFoundRoute is the page that servers show for a missing one.
const NotFoundRoute = "/404.html"

// shorten cuts a text to the length of a search result's.
func shorten(text string) string {
	const longest = 160
	characters := []rune(text)
	if len(characters) <= longest {
		return text
	}
	text = string(characters[:longest])
	if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
		text = text[:space]
	}
	return text + "…"
}

func faqData(language string, headings []markdown.Heading) template.JS {
	var questions []any
	for _, heading := range headings {
		if heading.Question && heading.Text != "" {
			answer := map[string]string{"@type": "Answer", "text": heading.Text}
			questions = append(questions, map[string]any{"@type": "Question", "name": heading.Title, "acceptedAnswer": answer})
		}
	}
	if questions == nil {
		return ""
	}
	return template.JS(marshal(map[string]any{"@context": "https://schema.org", "@type": "FAQPage", "inLanguage": language, "mainEntity": questions}))
}
