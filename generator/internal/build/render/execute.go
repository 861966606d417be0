package render

import (
	"bytes"
	"html/template"
	"strconv"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"
)

// The minifier keeps what style sheets and tools rely on. It leaves SVG and
// scripts alone: it would rewrite point names, and break the policy's hash.
var (
	minifier   = html.Minifier{KeepDefaultAttrVals: true, KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true}
	noEmbedded = minify.New()
)

var buffers = sync.Pool{New: func() any { return new([2]bytes.Buffer) }}

// A placeholder is a block element, so that the minifier drops the spaces around it.
const placeholderStart, placeholderEnd = `<div data-set-aside="`, `"></div>`

// placeholderFor returns a placeholder for HTML that is already minimal. That is most of
// a page, and it then passes through neither the template nor the minifier.
func (p *Page) placeholderFor(html string) template.HTML {
	if html == "" {
		return ""
	}
	p.readyHTML = append(p.readyHTML, html)
	return template.HTML(placeholderStart + strconv.Itoa(len(p.readyHTML)-1) + placeholderEnd)
}

// execute returns one of the layout's templates, run on the page and minified.
func (p *Page) execute(name string) ([]byte, error) {
	scratch := buffers.Get().(*[2]bytes.Buffer)
	defer buffers.Put(scratch)
	frame, small := &scratch[0], &scratch[1]
	frame.Reset()
	small.Reset()
	if err := p.edition.layouts[p.Layout]().ExecuteTemplate(frame, name, p); err != nil {
		return nil, err
	}
	if err := minifier.Minify(noEmbedded, small, frame, nil); err != nil {
		return nil, err
	}
	size := small.Len()
	for _, html := range p.readyHTML {
		size += len(html)
	}
	whole := make([]byte, 0, size)
	for rest := small.Bytes(); len(rest) > 0; {
		before, after, found := bytes.Cut(rest, []byte(placeholderStart))
		number, after, _ := bytes.Cut(after, []byte(placeholderEnd))
		whole, rest = append(whole, before...), after
		if i, err := strconv.Atoi(string(number)); found && err == nil && i >= 0 && i < len(p.readyHTML) {
			whole = append(whole, p.readyHTML[i]...)
		}
	}
	return whole, nil
}

type cacheKey struct {
	name            string
	variants        [2]any
	modelTranslated bool // the footer says so
}

// Once includes a partial that is the same on all of a language's pages that
// give the same variants, of which there may be two. It is rendered only for the first.
func (p *Page) Once(name string, variants ...any) (template.HTML, error) {
	key := cacheKey{name: name, modelTranslated: p.ModelTranslated}
	copy(key.variants[:], variants)
	html, ok := p.edition.cached.Load(key)
	if !ok {
		rendered, err := p.execute(name)
		if err != nil {
			return "", err
		}
		html = string(rendered)
		p.edition.cached.Store(key, html)
	}
	return p.placeholderFor(html.(string)), nil
}
