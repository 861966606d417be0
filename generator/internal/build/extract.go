package build

import (
	"cmp"
	"context"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/school"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/translate"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Extract returns all that a site has to translate, in reading order. It is incomplete if an error is logged.
func (b *Builder) Extract(ctx context.Context, own fs.FS, settings *config.Config, log *diag.Log) (*translate.Source, error) {
	b.stopped = func() bool { return ctx.Err() != nil }
	b.rules = settings.Rules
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
	var hasViewer atomic.Bool
	err := forEach(ctx, len(pages), func(i int) error {
		page := pages[i]
		doc := b.parse(newPageFiles(files), page, log)
		if doc.HasKind("game") || doc.HasKind("sequence") {
			hasViewer.Store(true)
		}
		found[i+1] = translate.Page{
			Path: cmp.Or(page.Path, page.Route), Texts: append(page.Texts(), doc.Texts()...),
			Prominent: page == site.Home || page.Parent == site.Home && !page.Glossary && !page.Generated,
		}
		return nil
	})
	source := &translate.Source{Title: settings.Title.Source, Origins: site.Origins, Messages: locale.LoadMessages(b.defaults, files, b.cacheDir, log)}
	source.Unused = unusedMessages(source.Messages, offer{
		crystal: slices.Contains(settings.Games, "crystal"),
		puzzles: site.Generated()[content.PuzzlesLayout] != nil,
		viewer:  hasViewer.Load(),
	})
	for _, page := range found {
		page.Texts = slices.DeleteFunc(page.Texts, func(t locale.Text) bool { return !t.Translatable() })
		if len(page.Texts) > 0 {
			source.Pages = append(source.Pages, page)
		}
	}
	return source, err
}

// offer says which of the features that have messages of their own a site has.
type offer struct{ crystal, puzzles, viewer bool }

// crystalKeyPattern matches the keys of CrystalGo's messages.
var crystalKeyPattern = regexp.MustCompile(`\b(?:crystal|flips?|flipped|hexagon|centers?|barred)\b`)

// unusedMessages returns the keys of the messages for what a site does not offer.
func unusedMessages(messages []locale.Message, offered offer) map[string]bool {
	unused := map[string]bool{}
	for _, m := range messages {
		switch {
		case m.Own:
		case !offered.crystal && crystalKeyPattern.MatchString(m.Key),
			!offered.puzzles && strings.HasPrefix(m.Key, "puzzles."),
			!offered.viewer && strings.HasPrefix(m.Key, "viewer."):
			unused[m.Key] = true
		}
	}
	return unused
}
