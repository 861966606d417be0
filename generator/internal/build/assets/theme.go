// Package assets bundles a theme's scripts, styles and images into files with hashed names.
package assets

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Theme is the theme's files by path, such as theme/styles/site.css.
type Theme map[string][]byte

// LoadTheme reads the theme from each layer. A later one overrides files by name.
func LoadTheme(log *diag.Log, layers ...fs.FS) Theme {
	theme := Theme{}
	for _, layer := range layers {
		for _, folder := range []string{"theme/assets", "theme/scripts", "theme/styles", "theme/templates"} {
			content.Walk(layer, folder, log, func(file string) {
				data, err := fs.ReadFile(layer, file)
				if err != nil {
					log.Unreadable(file, err)
				}
				theme[file] = data
			})
		}
	}
	return theme
}

// Under returns the paths of the files at any depth below a folder, in order.
func (t Theme) Under(folder string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t)), func(file string) bool { return !strings.HasPrefix(file, folder+"/") })
}

// In returns the paths of the files directly in a folder, in order.
func (t Theme) In(folder string) []string {
	return slices.DeleteFunc(t.Under(folder), func(file string) bool { return path.Dir(file) != folder })
}

// Text returns a text file, logging a fault in its encoding.
func (t Theme) Text(file string, log *diag.Log) *diag.File {
	decoded, fault := diag.Decode(file, t[file])
	if fault != nil {
		log.Add(fault)
	}
	return decoded
}
