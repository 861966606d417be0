// Package enginebuild compiles the engine to WebAssembly.
package enginebuild

import (
	_ "embed" // for the cache's key
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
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

// goMod is written at compile time, since a folder that holds a go.mod cannot be embedded.
const goMod = "module github.com/hoshi-go/hoshi\n\ngo 1.26.0\n"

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
	dir, err := os.MkdirTemp("", "hoshi-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	j, err := newJob(source, dir, cacheDir)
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
	files         map[string][]byte
	dir, cacheDir string
	sourceKey     string
	compilerKey   string // "" if there is no compiler
}

func newJob(source fs.FS, dir, cacheDir string) (*job, error) {
	files, err := readSource(source)
	if err != nil {
		return nil, err
	}
	j := &job{files: files, dir: dir, cacheDir: cacheDir, sourceKey: filecache.Key(files, flags, repackSource)}
	compilerPath, _ := exec.LookPath("go") // without one, the cache may still have the modules
	if compilerPath == "" {
		return j, nil
	}
	compiler, err := describeCompiler(dir)
	j.compilerKey = filecache.Key(nil, compiler)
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
	module, err := v.compile(j.dir, j.files)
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

func readSource(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(source, "engine", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && path.Base(name) == "testdata":
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasSuffix(name, "_test.go"):
			files[name], err = fs.ReadFile(source, name)
		}
		return err
	})
	return files, err
}

// describeCompiler makes a folder a module, and returns which Go compiles there. That
// need not be the one that compiled this program: the go command may also switch to another.
func describeCompiler(dir string) (string, error) {
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte(goMod), 0o644); err != nil {
		return "", err
	}
	return runGo(dir, "env", "GOVERSION", "GOEXPERIMENT", "GOWASM")
}

func (v Variant) compile(dir string, files map[string][]byte) ([]byte, error) {
	for name, data := range files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return nil, err
		}
	}
	if _, err := runGo(dir, slices.Concat([]string{"build", "-tags=" + string(v)}, flags, []string{"-o", "engine.wasm", "./engine/wasm"})...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(filepath.Join(dir, "engine.wasm"))
	if err != nil {
		return nil, err
	}
	return repack(module), nil
}

// runGo runs the go command for WebAssembly, and returns what it prints.
func runGo(dir string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = dir, &complaints
	command.Env = append(command.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOFLAGS=-mod=mod", "GOWORK=off", "CGO_ENABLED=0")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("the engine did not compile: %w\n%s", err, &complaints)
	}
	return string(output), nil
}
