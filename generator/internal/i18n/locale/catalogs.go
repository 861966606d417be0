package locale

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// CatalogPath returns where a language's catalog is in a site.
func CatalogPath(tag string) string { return "i18n/" + tag + ".po" }

// Catalogs reads catalogs, and parses each again only when it has changed. The zero value is ready to use.
type Catalogs struct {
	parsed sync.Map // *parsedCatalog by a name for the file
}

type parsedCatalog struct {
	data    []byte
	catalog *po.Catalog
}

// Site returns the site's catalog for a language. It is nil if there is none or a fault was logged.
func (c *Catalogs) Site(site fs.FS, tag string, log *diag.Log) *po.Catalog {
	return c.read("site "+tag, site, CatalogPath(tag), log)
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
