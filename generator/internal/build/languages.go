package build

import (
	"io/fs"
	"slices"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/translate"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// checkedCatalog spares a rebuild from checking a catalog that has not changed.
type checkedCatalog struct {
	catalog *po.Catalog
	faults  []*diag.Diagnostic
}

// Catalogs is a language's catalogs. Either may be nil.
type Catalogs struct {
	Own, BuiltIn *po.Catalog
	Path         string // where the site's own is, or belongs
}

// Catalogs reads a language's catalogs.
func (b *Builder) Catalogs(files fs.FS, settings *config.Config, tag string, log *diag.Log) Catalogs {
	path, others := locale.FindCatalog(files, tag, settings.Languages)
	if locale.IsPseudo(tag) {
		return Catalogs{Path: path}
	}
	for _, other := range others {
		log.Warnf(diag.Start(other), "this is not read, since %s is the catalog for %s", path, tag).Suggest("keep one of the two")
	}
	return Catalogs{b.catalogs.Site(files, path, log), b.catalogs.BuiltIn(b.defaults, tag, log), path}
}

// languages loads the site's languages. It asks for the pages last, so that both can load at once.
func (b *Builder) languages(files fs.FS, settings *config.Config, pages func() *content.Site, log *diag.Log) []*locale.Language {
	messages := locale.LoadMessages(b.defaults, files, b.cacheDir, log)
	var all []Catalogs
	for _, tag := range settings.Languages {
		catalogs := b.Catalogs(files, settings, tag, log)
		if catalogs.Own != nil {
			b.check(tag, catalogs.Own, log)
		}
		all = append(all, catalogs)
	}
	var languages []*locale.Language
	for i, tag := range settings.Languages {
		language := locale.NewLanguage(tag, pages().Origins, messages, all[i].Own, all[i].BuiltIn)
		_, err := fs.Stat(files, all[i].Path)
		warnIfUntranslated(language, err == nil, settings, pages(), log)
		languages = append(languages, language)
	}
	return languages
}

func warnIfUntranslated(language *locale.Language, hasCatalog bool, settings *config.Config, site *content.Site, log *diag.Log) {
	isUntranslated := func(page *content.Page) bool {
		_, _, translated := language.Translate(page.Title)
		return page.Path != "" && !translated
	}
	switch tag := language.Tag; {
	case language.Source && language.LacksInterface():
		what := "buttons and menus"
		if site.Origins.School {
			what = "buttons, menus and the school's pages"
		}
		log.Warnf(settings.Root.Get("languages").KeyAt, "Hoshi has no translation into %s, so %s are in English", tag, what).
			Suggest("run `hoshi i18n add %s`, and translate the catalog that it writes", tag)
	case !language.Source && !hasCatalog && (language.LacksInterface() || slices.ContainsFunc(site.Pages, isUntranslated)):
		log.Warnf(settings.Root.Get("languages").KeyAt, "%s has no catalog, so its pages are not translated", tag).
			Suggest("run `hoshi i18n add %s`", tag)
	}
}

func (b *Builder) check(tag string, catalog *po.Catalog, log *diag.Log) {
	if b.checked[tag].catalog != catalog {
		var faults diag.Log
		translate.Check(tag, catalog, &faults)
		b.checked[tag] = checkedCatalog{catalog, faults.Sorted()}
	}
	for _, fault := range b.checked[tag].faults {
		log.Add(fault)
	}
}
