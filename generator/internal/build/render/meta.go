package render

import "html/template"

// Every page has these, and templates would take longer over them than over all the rest.

func (p *Page) tocList() template.HTML {
	list := append(make([]byte, 0, 100*len(p.TOC)+4), "<ol>"...)
	for _, heading := range p.TOC {
		item := "<li>"
		if heading.Level > 2 {
			item = `<li class="minor">`
		}
		list = append(list, item+`<a href="#`+template.HTMLEscapeString(heading.ID)+`">`+template.HTMLEscapeString(heading.Title)+"</a></li>"...)
	}
	return p.placeholderFor(string(list) + "</ol>")
}

func (p *Page) meta(structuredData string) template.HTML {
	escape := template.HTMLEscapeString
	title := escape(p.Title)
	summary := escape(p.Summary)
	canonical := escape(p.Canonical)
	fullTitle := title
	if site := escape(p.Site.Title); site != title {
		fullTitle += " · " + site
	}
	meta := "<title>" + fullTitle + `</title><meta name="description" content="` + summary +
		`"><meta property="og:title" content="` + title + `"><meta property="og:description" content="` + summary + `">`
	if p.page.Route == NotFoundRoute {
		return p.placeholderFor(meta + `<meta name="robots" content="noindex">`)
	}
	meta += `<meta property="og:url" content="` + canonical + `"><link rel="canonical" href="` + canonical + `">`
	for i, other := range p.Translations {
		meta += `<link rel="alternate" hreflang="` + other.Tag + `" href="` + escape(other.Canonical) + `">`
		if i == 0 {
			meta += `<link rel="alternate" hreflang="x-default" href="` + escape(other.Canonical) + `">`
		}
	}
	if structuredData != "" {
		meta += `<script type="application/ld+json">` + structuredData + "</script>"
	}
	return p.placeholderFor(meta)
}
