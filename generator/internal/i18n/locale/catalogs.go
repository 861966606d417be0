package locale

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// CatalogPath returns where a language's catalog is in a site, unless FindCatalog finds it under another name.
func CatalogPath(tag string) string { return "i18n/" + tag + ".po" }

// FindCatalog returns the path of a language's catalog, or where a new one belongs.
// Weblate and Crowdin have their own names, such as pt_BR.po, zh_CN.po for zh-Hans, and de-DE.po for de.
// A file that is named for another of the site's languages is never taken.
func FindCatalog(site fs.FS, tag string, languages []string) (found string, others []string) {
	wanted := language.Raw.Make(tag)
	var exact, alike []string
	entries, _ := fs.ReadDir(site, path.Dir(CatalogPath(tag)))
	for _, entry := range entries {
		name, isCatalog := strings.CutSuffix(strings.ToLower(entry.Name()), ".po")
		named, err := language.Raw.Parse(strings.NewReplacer("@latin", "-Latn", "@cyrillic", "-Cyrl").Replace(name))
		file := path.Join(path.Dir(CatalogPath(tag)), entry.Name())
		switch {
		case !isCatalog || err != nil:
		case file == CatalogPath(tag):
			exact = append([]string{file}, exact...)
		case named.String() == tag:
			exact = append(exact, file)
		case inFull(named) == inFull(wanted) && !slices.Contains(languages, named.String()):
			alike = append(alike, file)
		}
	}
	if all := slices.Concat(exact, alike); len(all) > 0 {
		return all[0], all[1:]
	}
	return CatalogPath(tag), nil
}

// inFull spells out a tag's likely script and region.
func inFull(tag language.Tag) string {
	base, _ := tag.Base()
	script, _ := tag.Script()
	region, _ := tag.Region()
	return fmt.Sprint(base, script, region, tag.Variants())
}

// Catalogs reads catalogs, and parses each again only when it has changed. The zero value is ready to use.
type Catalogs struct {
	parsed sync.Map // *parsedCatalog by a name for the file
}

type parsedCatalog struct {
	data    []byte
	catalog *po.Catalog
}

// Site returns one of the site's catalogs. It is nil if there is none or a fault was logged.
func (c *Catalogs) Site(site fs.FS, path string, log *diag.Log) *po.Catalog {
	return c.read("site "+path, site, path, log)
}

// BuiltIn returns the built-in catalog that readers of a language understand, or nil.
func (c *Catalogs) BuiltIn(defaults fs.FS, tag string, log *diag.Log) *po.Catalog {
	wanted := language.Raw.Make(tag)
	wantedBase, _ := wanted.Base()
	wantedScript, _ := wanted.Script()
	paths, _ := fs.Glob(defaults, CatalogPath("*"))
	for _, file := range paths {
		offered := language.Raw.Make(strings.TrimSuffix(path.Base(file), ".po"))
		base, _ := offered.Base()
		if script, _ := offered.Script(); base == wantedBase && script == wantedScript {
			return c.read(file, defaults, file, log)
		}
	}
	return nil
}

func (c *Catalogs) read(name string, files fs.FS, path string, log *diag.Log) *po.Catalog {
	if info, err := fs.Stat(files, path); err == nil && info.Size() > po.MaxBytes {
		log.Errorf(diag.Start(path), "this catalog is larger than %d MB", po.MaxBytes>>20).Suggest("remove its obsolete entries")
		return nil
	}
	data, err := fs.ReadFile(files, path)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			log.Unreadable(path, err)
		}
		return nil
	}
	if known, ok := c.parsed.Load(name); ok && bytes.Equal(known.(*parsedCatalog).data, data) {
		return known.(*parsedCatalog).catalog
	}
	catalog := po.Read(path, data, log)
	if catalog != nil {
		c.parsed.Store(name, &parsedCatalog{data, catalog})
	}
	return catalog
}
