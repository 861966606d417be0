package build

import (
	"io/fs"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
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

// Catalogs returns the site's own catalog for a language and the built-in one. Either may be nil.
func (b *Builder) Catalogs(files fs.FS, tag string, log *diag.Log) (own, builtIn *po.Catalog) {
	if locale.IsPseudo(tag) {
		return nil, nil
	}
	return b.catalogs.Site(files, tag, log), b.catalogs.BuiltIn(b.defaults, tag, log)
}

func (b *Builder) languages(files fs.FS, settings *config.Config, log *diag.Log) []*locale.Language {
	messages := locale.LoadMessages(log, b.defaults, files)
	var languages []*locale.Language
	for i, tag := range settings.Languages {
		own, builtIn := b.Catalogs(files, tag, log)
		if own != nil {
			b.check(tag, own, log)
		} else if _, err := fs.Stat(files, locale.CatalogPath(tag)); err != nil && i > 0 && !locale.IsPseudo(tag) {
			log.Warnf(settings.Root.Get("languages").KeyAt, "%s has no catalog, so its pages are not translated", tag).
				Suggest("run `hoshi i18n add %s`", tag)
		}
		languages = append(languages, locale.NewLanguage(tag, i == 0, messages, own, builtIn))
	}
	return languages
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
