package build

import (
	"cmp"
	"context"
	"io/fs"
	"slices"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/translate"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Extract returns all that a site has to translate, in reading order. It is incomplete if an error is logged.
func (b *Builder) Extract(ctx context.Context, files fs.FS, settings *config.Config, log *diag.Log) (*translate.Source, error) {
	site := content.Load(files, settings, false, log)
	var pages []*content.Page
	var visit func(page *content.Page)
	visit = func(page *content.Page) {
		pages = append(pages, page)
		for _, child := range page.Children {
			visit(child)
		}
	}
	visit(site.Home)

	found := make([]translate.Page, len(pages)+1)
	found[0] = translate.Page{Path: config.FileName, Texts: []locale.Text{settings.Title, settings.Description}}
	err := forEach(ctx, len(pages), func(i int) error {
		found[i+1] = translate.Page{Path: cmp.Or(pages[i].Path, pages[i].Route), Texts: append(pages[i].Texts(), b.parse(newPageFiles(files), pages[i], log).Texts()...)}
		return nil
	})
	source := &translate.Source{Title: settings.Title.Source, Language: settings.Languages[0], Messages: locale.LoadMessages(log, b.defaults, files)}
	for _, page := range found {
		page.Texts = slices.DeleteFunc(page.Texts, func(t locale.Text) bool { return !t.Translatable() })
		if len(page.Texts) > 0 {
			source.Pages = append(source.Pages, page)
		}
	}
	return source, err
}
