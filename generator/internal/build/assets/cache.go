package assets

import (
	"bytes"
	_ "embed" // for the cache's key
	"encoding/gob"
	"runtime/debug"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

//go:embed bundle.go
var bundlerSource string

// Key is equal for themes that give the same bundle, with this bundler and its libraries.
func (t Theme) Key() string {
	var versions []string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, library := range info.Deps {
			versions = append(versions, library.Sum)
		}
	}
	return filecache.Key(t, bundlerSource, versions)
}

// BuildCached is Build, unless cacheDir has the result under the theme's Key.
// Bundling takes as long as some hundreds of pages.
func BuildCached(theme Theme, key, cacheDir string, log *diag.Log) *Bundle {
	name, bundle := "theme-"+key, &Bundle{}
	if gob.NewDecoder(bytes.NewReader(filecache.Get(cacheDir, name))).Decode(bundle) == nil {
		return bundle
	}
	bundle = Build(theme, log)
	var encoded bytes.Buffer
	if len(log.Sorted()) == 0 && gob.NewEncoder(&encoded).Encode(bundle) == nil {
		filecache.Put(cacheDir, name, encoded.Bytes())
	}
	return bundle
}
