// Package enginebuild compiles the engine to WebAssembly.
package enginebuild

import (
	"crypto/sha256"
	_ "embed" // for the cache's key
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/internal/filecache"
)

// Variant is one of the modules that are made from the engine's source. It is also the build tag that selects it.
type Variant string

// The variants. Only the study board loads Study, which is Engine with that page's operations added.
const (
	Engine Variant = "engine"
	Study  Variant = "study"
)

// Variants lists them all.
var Variants = []Variant{Engine, Study}

// File returns the module's name among a site's assets.
func (v Variant) File() string { return string(v) + ".wasm" }

// Precompiled returns where a release has the module, so that its users need no Go.
func (v Variant) Precompiled() string { return "engine/wasm/" + v.File() }

var flags = []string{
	"-buildmode=c-shared", "-trimpath", "-buildvcs=false",
	"-ldflags=-s -w -buildid=",
	// Inlining makes the module much larger, so it is kept for the packages in which searches spend their time.
	"-gcflags=./engine/...=-l",
	"-gcflags=./engine/board=", "-gcflags=./engine/cpu/grid=", "-gcflags=./engine/cpu/analysis=",
	"-gcflags=./engine/cpu/network=", "-gcflags=./engine/cpu/rave=",
	"-gcflags=./engine/cpu/internal/...=", "-gcflags=./engine/cpu/internal/plain=-l",
	"-gcflags=./engine/score/internal/...=", "-gcflags=./engine/solve/internal/local=",
	// The runtime is most of the module. It also does without its own bounds checks; the engine keeps all of its.
	"-gcflags=runtime=-l -B",
}

// repackSource is part of the cache's key, so that a change to it packs the module anew.
//
//go:embed repack.go
var repackSource string

// Modules holds compiled variants.
type Modules map[Variant]*filecache.Blob

// Load returns variants for the source under engine/. They are kept in cacheDir, unless that
// is "", by the source and the compiler. compiling is called before each slow part, if there is one.
func Load(source fs.FS, cacheDir string, compiling func(), variants ...Variant) (Modules, error) {
	modules := Modules{}
	var missing []Variant
	for _, v := range variants {
		modules[v] = v.precompiled(source)
		if modules[v] == nil {
			missing = append(missing, v)
		}
	}
	if len(missing) == 0 {
		return modules, nil
	}
	j, err := newJob(source, cacheDir)
	if err != nil {
		return nil, err
	}
	for _, v := range missing {
		modules[v], err = j.module(v, compiling)
		if err != nil {
			return nil, err
		}
	}
	return modules, nil
}

// Module is Load for one variant, in memory.
func (v Variant) Module(source fs.FS, cacheDir string, compiling func()) ([]byte, error) {
	modules, err := Load(source, cacheDir, compiling, v)
	if err != nil {
		return nil, err
	}
	return modules[v].Bytes()
}

// precompiled returns the module that a release comes with, or nil.
func (v Variant) precompiled(source fs.FS) *filecache.Blob {
	file, err := source.Open(v.Precompiled())
	if err != nil {
		return nil
	}
	// The files of a binary and of a folder can both be read in place.
	content, inPlace := file.(io.ReaderAt)
	info, err := file.Stat()
	if err != nil || !inPlace {
		return nil
	}
	module, err := filecache.NewBlob(content, info.Size())
	if err != nil {
		return nil
	}
	return module
}

// job is what the variants of one source share.
type job struct {
	source      fs.FS
	cacheDir    string
	sourceKey   string
	compilerKey string // "" if there is no compiler
}

func newJob(source fs.FS, cacheDir string) (*job, error) {
	sum, err := hashSource(source)
	if err != nil {
		return nil, err
	}
	j := &job{source: source, cacheDir: cacheDir, sourceKey: filecache.Key(nil, sum, flags, repackSource)}
	j.compilerKey, err = compilerKey(cacheDir)
	return j, err
}

func (j *job) module(v Variant, compiling func()) (*filecache.Blob, error) {
	ofSource := string(v) + "-" + j.sourceKey + "-"
	if j.compilerKey == "" {
		return withoutCompiler(j.cacheDir, ofSource)
	}
	name := ofSource + j.compilerKey
	if module := filecache.Open(j.cacheDir, name); module != nil {
		return module, nil
	}
	compiling()
	module, err := v.compile(j.source)
	if err != nil {
		return nil, err
	}
	filecache.Put(j.cacheDir, name, module)
	return filecache.BlobOf(module), nil
}

// withoutCompiler returns what any compiler has made of the source.
func withoutCompiler(cacheDir, prefix string) (*filecache.Blob, error) {
	entries, _ := os.ReadDir(cacheDir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if module := filecache.Open(cacheDir, entry.Name()); module != nil {
			return module, nil
		}
	}
	return nil, errors.New("this copy of Hoshi needs Go once, to compile its engine for browsers: install Go from https://go.dev/dl/, or use a release of Hoshi")
}

// eachSourceFile visits the files that the modules are made from, in order.
func eachSourceFile(source fs.FS, visit func(name string, content io.Reader) error) error {
	return fs.WalkDir(source, "engine", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path.Base(name) == "testdata":
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := source.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		return visit(name, file)
	})
}

func hashSource(source fs.FS) ([]byte, error) {
	hash, buffer := sha256.New(), make([]byte, 32<<10)
	err := eachSourceFile(source, func(name string, content io.Reader) error {
		size, err := io.CopyBuffer(hash, content, buffer)
		fmt.Fprintln(hash, name, size)
		return err
	})
	return hash.Sum(nil), err
}

func (v Variant) compile(source fs.FS) ([]byte, error) {
	dir, err := newModuleFolder()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	err = eachSourceFile(source, func(name string, content io.Reader) error {
		data, err := io.ReadAll(content)
		file := filepath.Join(dir, filepath.FromSlash(name))
		return errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644))
	})
	if err != nil {
		return nil, err
	}
	_, err = runGo(dir, slices.Concat([]string{"build", "-tags=" + string(v)}, flags, []string{"-o", "engine.wasm", "./engine/wasm"})...)
	if err != nil {
		return nil, err
	}
	module, err := os.ReadFile(filepath.Join(dir, "engine.wasm"))
	if err != nil {
		return nil, err
	}
	return repack(module), nil
}
