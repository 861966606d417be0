package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
)

// EditablePage is a page whose Markdown the study board can save into.
type EditablePage struct {
	Link
	File string
}

func isEditable(page *content.Page) bool { return page.Body.File != nil && !page.Borrowed }

// EditablePages lists them under `hoshi serve`, by file. A built site has none.
// The lessons come first, since a new exercise most likely belongs in one.
func (p *Page) EditablePages() []EditablePage {
	site := p.edition.site
	if !site.Serving {
		return nil
	}
	var lessons, others []EditablePage
	for _, page := range site.Content.Pages {
		if !isEditable(page) {
			continue
		}
		editable := EditablePage{Link{page, p.edition}, page.Path}
		if strings.HasPrefix(page.Path, "lessons/") && !page.IsIndex() {
			lessons = append(lessons, editable)
		} else {
			others = append(others, editable)
		}
	}
	byFile := func(a, b EditablePage) int { return cmp.Compare(a.File, b.File) }
	slices.SortFunc(lessons, byFile)
	slices.SortFunc(others, byFile)
	return append(lessons, others...)
}
