package render

import "github.com/hoshi-go/hoshi/generator/internal/build/content"

// EditablePage is a page whose Markdown the study board can save into.
type EditablePage struct {
	Link
	File string
}

func isEditable(page *content.Page) bool { return page.Body.File != nil && !page.Borrowed }

// EditablePages lists them under `hoshi serve`. A built site has none.
func (p *Page) EditablePages() (pages []EditablePage) {
	site := p.edition.site
	for _, page := range site.Content.Pages {
		if site.Serving && isEditable(page) {
			pages = append(pages, EditablePage{Link{page, p.edition}, page.Path})
		}
	}
	return pages
}
