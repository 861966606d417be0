package build

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"

	"github.com/hoshi-go/hoshi/generator/internal/build/assets"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// preparedTheme is a theme that has been bundled and parsed.
type preparedTheme struct {
	hash    string
	bundle  *assets.Bundle
	layouts *render.Layouts
	faults  []*diag.Diagnostic
}

func (b *Builder) prepareTheme(files fs.FS, log *diag.Log) {
	theme := assets.LoadTheme(log, b.defaults, files)
	hash := theme.Key()
	if b.theme == nil || b.theme.hash != hash {
		faults := &diag.Log{}
		bundle := assets.BuildCached(theme, hash, b.cacheDir, faults)
		if slices.ContainsFunc(faults.Sorted(), assets.IsMismatch) {
			bundle, faults = b.bundleWithOurScripts(theme)
		}
		layouts := render.ParseLayouts(theme, faults)
		b.theme = &preparedTheme{hash, bundle, layouts, faults.Sorted()}
	}
	for _, fault := range b.theme.faults {
		log.Add(fault)
	}
}

// bundleWithOurScripts bundles a theme without the site's copies of Hoshi's scripts.
// A copy that was made from another release may lack what this one's scripts import, and the site must still build.
func (b *Builder) bundleWithOurScripts(theme assets.Theme) (*assets.Bundle, *diag.Log) {
	faults := &diag.Log{}
	ours, mixed := assets.LoadTheme(faults, b.defaults), maps.Clone(theme)
	for _, file := range ours.Under("theme/scripts") {
		if !bytes.Equal(ours[file], theme[file]) {
			mixed[file] = ours[file]
			faults.Warnf(diag.Start(file), "this is not used, since the site's copies of Hoshi's scripts do not fit this version of Hoshi").
				Suggest("remove it, or copy the file again from this version of Hoshi and repeat your changes")
		}
	}
	return assets.Build(mixed, faults), faults
}
