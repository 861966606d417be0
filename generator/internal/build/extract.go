package build

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/school"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/translate"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Extract returns all that a site has to translate, in reading order. It is incomplete if an error is logged.
func (b *Builder) Extract(ctx context.Context, own fs.FS, settings *config.Config, log *diag.Log) (*translate.Source, error) {
	files := school.Borrow(own, b.defaults, settings, log)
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
	found[0] = translate.Page{Path: config.FileName, Texts: []locale.Text{settings.Title, settings.Description}, Prominent: true}
	err := forEach(ctx, len(pages), func(i int) error {
		found[i+1] = translate.Page{Path: cmp.Or(pages[i].Path, pages[i].Route), Texts: append(pages[i].Texts(), b.parse(newPageFiles(files), pages[i], log).Texts()...)}
		found[i+1].Prominent = pages[i].Parent == nil || pages[i].Parent == site.Home && !pages[i].Glossary && !pages[i].Generated
		return nil
	})
	source := &translate.Source{Title: settings.Title.Source, Origins: site.Origins, Messages: locale.LoadMessages(log, b.defaults, files)}
	source.Unused = unusedMessages(source.Messages, settings, site)
	for _, page := range found {
		page.Texts = slices.DeleteFunc(page.Texts, func(t locale.Text) bool { return !t.Translatable() })
		if len(page.Texts) > 0 {
			source.Pages = append(source.Pages, page)
		}
	}
	return source, err
}

// crystalWords are the parts of a message's key that mark it as CrystalGo's.
var crystalWords = []string{"crystal", "flip", "flips", "hexagon"}

// unusedMessages returns the keys of the messages for what a site does not offer.
func unusedMessages(messages []locale.Message, settings *config.Config, site *content.Site) map[string]bool {
	unused := map[string]bool{}
	for _, m := range messages {
		words := strings.FieldsFunc(m.Key, func(r rune) bool { return r == '.' || r == '-' })
		isCrystal := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(crystalWords, word) })
		if isCrystal && !slices.Contains(settings.Games, "crystal") && !m.Own {
			unused[m.Key] = true
		}
	}
	return unused
}
