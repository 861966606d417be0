package render

import (
	"cmp"
	"html/template"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Page is what a layout is given.
type Page struct {
	Link
	// These repeat the link's methods, since templates read a field far faster than they call a method.
	ID, Title, Description, Game string
	TitleLang, DescriptionLang   template.HTMLAttr

	// Section is the route of the entry of the navigation that the page is or lies below, or "".
	Section string
	// Unlisted holds the children that the page should list, since nothing else does.
	Unlisted []Link
	// Meta is the head's title, description, links and structured data. TOCList is TOC as a list of links.
	Meta, TOCList template.HTML

	Site   *Shared
	Layout string
	Boards bool // false if the page is sure to show none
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
	ModelTranslated     bool // the whole language is, or this page is borrowed with its translation
	Needs               []string

	readyHTML []string
	attach    func([]byte) (url string)
}

// Heading is a line of the table of contents.
type Heading struct {
	Level int
	ID    string
	Title string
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

// MessagesOf publishes only the messages that the scripts of some entry points use, and returns their URL.
func (p *Page) MessagesOf(entries ...string) string {
	return p.attach(marshal(p.edition.ScriptCatalog(p.edition.site.Bundle.MessagesOf(entries...))))
}

// Content is the whole body.
func (p *Page) Content() template.HTML { return p.Intro + p.Sections }

func (p *Page) section() string {
	top := p.page
	for top.Parent != nil && top.Parent.Parent != nil {
		top = top.Parent
	}
	if !slices.Contains(p.Site.Nav, Link{top, p.edition}) {
		return ""
	}
	return top.Route
}

// Origin is the scheme and host of the site, or "" if its address is only a path.
func (p *Page) Origin() string { return p.edition.site.Config.Base.Origin }

func (p *Page) unlisted() []Link {
	if p.page.Parent != nil || p.page.Path == "" {
		return p.Children()
	}
	return slices.DeleteFunc(p.Children(), func(child Link) bool { return !child.page.Nav || slices.Contains(p.Site.Nav, child) })
}

// Render returns a page's HTML and its text by heading. index asks for all of that text.
// attach publishes a block's data, and returns its path in the site.
func (e *Edition) Render(source *content.Page, doc *markdown.Document, index bool, attach func([]byte) string) ([]byte, []markdown.Heading, error) {
	s := e.site
	options := markdown.Options{
		Language: e.Language, Relay: s.Config.Relay != "", Serving: s.Serving, Index: index,
		Study: e.shared.Pages["study"], Editable: s.Serving && isEditable(source),
		At: diag.Start(cmp.Or(source.Path, "theme")), Log: s.Log,
		Find: func(address string, at diag.Place, log *diag.Log) block.Destination {
			return e.lookup(source, address, at, log)
		},
		Resolve: func(link markdown.Link) markdown.Target { return s.Links.Resolve(source, e.Root, link) },
		Publish: func(data []byte) string { return s.Config.Base.Path + attach(data) },
	}
	if !source.Glossary {
		options.Glossary = e.Glossary
	}
	body := markdown.Render(doc, options)
	layout := e.layoutOf(source, options.At)
	if e.layouts[layout] == nil {
		return nil, nil, nil
	}
	html, err := e.page(source, layout, body, doc.HasBlocks).execute(baseTemplate)
	return html, body.Headings, err
}

// layoutOf returns a page's layout. A near miss is an error, but any other
// unknown name may be meant for another program, so the usual layout stands in.
func (e *Edition) layoutOf(source *content.Page, start diag.Place) string {
	if e.layouts[source.Layout] != nil {
		return source.Layout
	}
	names := slices.Sorted(maps.Keys(e.layouts))
	if source.LayoutAt.File == nil || diag.Nearest(source.Layout, names) != "" {
		e.site.Log.Errorf(cmp.Or(source.LayoutAt, start), "the theme has no layout `%s`", source.Layout).SuggestOneOf(source.Layout, names)
		return source.Layout
	}
	e.site.Log.Warnf(source.LayoutAt, "the theme has no layout `%s`, so `%s` is used", source.Layout, source.DefaultLayout()).
		Suggest("remove this line, or add theme/templates/%s.html", source.Layout)
	return source.DefaultLayout()
}

func (e *Edition) page(source *content.Page, layout string, body *markdown.Renderer, hasBlocks bool) *Page {
	link := Link{source, e}
	origin := e.site.Config.Base.Origin
	p := &Page{
		ID: link.ID(), Title: link.Title(), Description: link.Description(), Game: link.Game(),
		TitleLang: link.TitleLang(), DescriptionLang: link.DescriptionLang(),
		Link: link, Site: &e.shared, Layout: layout, Boards: hasBlocks || layout != "page", Canonical: origin + link.URL(),
		Summary: body.Plain(source.Description),
	}
	p.attach = body.Attach
	if p.Summary == "" {
		p.Summary = cmp.Or(shorten(body.Summary), e.shared.Description, p.Title)
	}
	p.Intro = p.placeholderFor(body.Intro)
	p.Sections = p.placeholderFor(body.Sections)
	for _, heading := range body.Headings {
		if source.TOC && (heading.Level == 2 || heading.Level == 3 && !heading.Question) {
			p.TOC = append(p.TOC, Heading{heading.Level, heading.ID, heading.Title})
		}
	}
	for _, fact := range source.Facts {
		p.Facts = append(p.Facts, Fact{template.HTML(body.HTML(fact.Label)), template.HTML(body.HTML(fact.Value))})
	}
	if !source.Updated.IsZero() {
		p.Updated = e.Date(source.Updated)
		p.UpdatedISO = source.Updated.Format(time.DateOnly)
	}
	if len(e.site.Editions) > 1 {
		p.Translations = e.translations(source)
	}
	// On a site with one language, a page that names another is meant to be read in that.
	meantAsWritten := source.Lang != "" && len(e.site.Editions) == 1
	p.Untranslated = (body.Untranslated || p.TitleLang != "") && !meantAsWritten
	p.ModelTranslated = e.ModelTranslated || body.Shipped
	p.Needs = slices.DeleteFunc(body.Needs, func(entry string) bool { return entry == layout })
	p.Section = p.section()
	p.Unlisted = p.unlisted()
	p.Meta = p.meta(faqData(e.Tag, body.Headings))
	p.TOCList = p.tocList()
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

func faqData(language string, headings []markdown.Heading) string {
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
	return string(marshal(map[string]any{"@context": "https://schema.org", "@type": "FAQPage", "inLanguage": language, "mainEntity": questions}))
}
