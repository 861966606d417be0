package assets

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/svg"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

// Folder is where assets are published. All that it holds can be cached for ever.
const Folder = "assets/"

// classicScripts are the entry points that are not modules.
var classicScripts = []string{"theme/scripts/boot.ts", "theme/scripts/worker.ts", "theme/scripts/service-worker.ts"}

// Bundle is a set of assets.
type Bundle struct {
	Files map[string][]byte          // by published path
	Blobs map[string]*filecache.Blob // the same for those that are not held in memory
	Paths map[string]string          // the published path by plain name, such as "site.css"
	// These scripts are not files of their own: each page holds Boot, and the build completes ServiceWorker.
	Boot, ServiceWorker string
}

// Clone returns a theme's bundle, which has no blobs, as one that can be added to.
func (b *Bundle) Clone() *Bundle {
	return &Bundle{maps.Clone(b.Files), map[string]*filecache.Blob{}, maps.Clone(b.Paths), b.Boot, b.ServiceWorker}
}

// Add publishes a file under its name and the hash of its content, and returns the path.
func (b *Bundle) Add(name string, data []byte) string {
	published := b.name(name, sha256.Sum256(data))
	b.Files[published] = data
	return published
}

// AddBlob is Add for a large file.
func (b *Bundle) AddBlob(name string, blob *filecache.Blob) { b.Blobs[b.name(name, blob.Sum)] = blob }

func (b *Bundle) name(plain string, sum [sha256.Size]byte) string {
	extension := path.Ext(plain)
	b.Paths[plain] = Folder + strings.TrimSuffix(plain, extension) + "-" + base32.StdEncoding.EncodeToString(sum[:5]) + extension
	return b.Paths[plain]
}

// Build bundles a theme. Each script and style sheet at the top of its folder is an entry point.
func Build(theme Theme, log *diag.Log) *Bundle {
	b := &Bundle{Files: map[string][]byte{}, Paths: map[string]string{}}
	for _, file := range theme.Under("theme/assets") {
		data := theme[file]
		if path.Ext(file) == ".svg" {
			var small strings.Builder
			if svg.Minify(minify.New(), &small, strings.NewReader(string(data)), nil) == nil {
				data = []byte(small.String())
			}
		}
		b.Add(strings.TrimPrefix(file, "theme/assets/"), data)
	}
	bundler := &bundler{theme, b.Paths, log}
	modules := slices.DeleteFunc(append(theme.In("theme/scripts"), theme.In("theme/styles")...), func(file string) bool {
		return slices.Contains(classicScripts, file) || !slices.Contains([]string{".ts", ".js", ".css"}, path.Ext(file))
	})
	var outputs, classic []api.OutputFile
	var group sync.WaitGroup
	group.Go(func() { classic = bundler.run(api.FormatIIFE, classicScripts) })
	outputs = bundler.run(api.FormatESModule, modules)
	group.Wait()
	for _, output := range append(outputs, classic...) {
		name := filepath.Base(output.Path)
		plain := name[:strings.LastIndexByte(name, '-')] + path.Ext(name)
		switch {
		case plain == "boot.js":
			b.Boot = strings.TrimSpace(string(output.Contents))
		case plain == "service-worker.js":
			b.ServiceWorker = string(output.Contents)
		case strings.HasPrefix(name, chunkPrefix):
			b.Files[Folder+name] = output.Contents
		default:
			b.Files[Folder+name], b.Paths[plain] = output.Contents, Folder+name
		}
	}
	return b
}

const (
	chunkPrefix = "part-"
	// The theme is not on disk, so esbuild reads it through a plugin.
	namespace = "theme"
)

type bundler struct {
	theme  Theme
	images map[string]string
	log    *diag.Log
}

func (b *bundler) run(format api.Format, entries []string) []api.OutputFile {
	result := api.Build(api.BuildOptions{
		EntryPoints: entries, Bundle: true, Format: format, Splitting: format == api.FormatESModule,
		AbsWorkingDir: os.TempDir(), Outdir: "out", EntryNames: "[name]-[hash]", ChunkNames: chunkPrefix + "[hash]",
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: api.CharsetUTF8,
		Engines: []api.Engine{{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "115"}, {Name: api.EngineSafari, Version: "16.4"}},
		Plugins: []api.Plugin{{Name: namespace, Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, b.resolve)
			build.OnLoad(api.OnLoadOptions{Filter: "."}, b.load)
		}}},
	})
	for _, message := range result.Errors {
		b.log.Errorf(b.place(message.Location), "%s", message.Text).Suggest("mend this file, or remove it to use the built-in one")
	}
	for _, message := range result.Warnings {
		b.log.Warnf(b.place(message.Location), "%s", message.Text).Suggest("check this line")
	}
	return result.OutputFiles
}

// IsMismatch reports whether a fault is that a script imports what is not there.
func IsMismatch(fault *diag.Diagnostic) bool {
	return strings.HasPrefix(fault.Message, "No matching export") || strings.HasPrefix(fault.Message, noSuchFile)
}

const noSuchFile = "the theme has no file "

func (b *bundler) place(location *api.Location) diag.Place {
	if location == nil {
		return diag.Start("theme")
	}
	file := b.theme.Text(strings.TrimPrefix(location.File, namespace+":"), b.log)
	return file.AtLine(location.Line).Plus(location.Column)
}

func (b *bundler) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	file := path.Join(path.Dir(args.Importer), args.Path)
	if args.Kind == api.ResolveCSSURLToken {
		if published, ok := b.images[strings.TrimPrefix(file, "theme/assets/")]; ok {
			return api.OnResolveResult{Path: strings.TrimPrefix(published, Folder), External: true}, nil
		}
		if strings.HasPrefix(args.Path, "#") || strings.HasPrefix(args.Path, "/") || strings.Contains(args.Path, ":") {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		return api.OnResolveResult{}, errors.New("theme/assets has no file " + args.Path)
	}
	for _, extension := range []string{"", ".ts", ".js", "/index.ts"} {
		if _, ok := b.theme[file+extension]; ok {
			return api.OnResolveResult{Path: file + extension, Namespace: namespace}, nil
		}
	}
	return api.OnResolveResult{}, errors.New(noSuchFile + args.Path)
}

func (b *bundler) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	loaders := map[string]api.Loader{".ts": api.LoaderTS, ".js": api.LoaderJS, ".css": api.LoaderCSS, ".json": api.LoaderJSON}
	return api.OnLoadResult{Contents: &b.theme.Text(args.Path, b.log).Text, Loader: loaders[path.Ext(args.Path)]}, nil
}
