// Package enginebuild compiles the engine to WebAssembly.
package enginebuild

import (
	_ "embed" // for the cache's key
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/internal/filecache"
)

// Precompiled is where a release has the compiled module, so that its users need no Go.
const Precompiled = "engine/wasm/engine.wasm"

// goMod is written at compile time, since a folder that holds a go.mod cannot be embedded.
const goMod = "module github.com/hoshi-go/hoshi\n\ngo 1.26\n"

var flags = []string{
	"-buildmode=c-shared", "-trimpath", "-buildvcs=false",
	"-ldflags=-w -buildid=", // no -s: shrink goes by the functions' names
	// Inlining makes these packages much larger, and no search spends its time in them.
	"-gcflags=./engine/api=-l", "-gcflags=./engine/exercise=-l", "-gcflags=./engine/record=-l",
	"-gcflags=./engine/review=-l", "-gcflags=./engine/sgf=-l", "-gcflags=./engine/tree=-l", "-gcflags=./engine/view=-l",
}

// These are part of the cache's key, so that a change to them shrinks the module anew.
var (
	//go:embed shrink.go
	shrinkSource string
	//go:embed debugtables.go
	debugTablesSource string
)

// Module returns the module for the source under engine/. It is kept in cacheDir,
// unless that is "", by the source's hash. compiling is called before the slow part, if there is one.
func Module(source fs.FS, cacheDir string, compiling func()) ([]byte, error) {
	if module, err := fs.ReadFile(source, Precompiled); err == nil {
		return module, nil
	}
	files, err := readSource(source)
	if err != nil {
		return nil, err
	}
	name := "engine-" + filecache.Key(files, runtime.Version(), flags, shrinkSource, debugTablesSource)
	if module := filecache.Get(cacheDir, name); module != nil {
		return module, nil
	}
	compiling()
	module, err := compile(files)
	if err == nil {
		filecache.Put(cacheDir, name, module)
	}
	return module, err
}

func readSource(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{"go.mod": []byte(goMod)}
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

func compile(files map[string][]byte) ([]byte, error) {
	goTool, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("this copy of Hoshi needs Go once, to compile its engine for browsers: install Go from https://go.dev/dl/, or use a release of Hoshi")
	}
	dir, err := os.MkdirTemp("", "hoshi-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	for name, data := range files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return nil, err
		}
	}
	command := exec.Command(goTool, slices.Concat([]string{"build"}, flags, []string{"-o", "engine.wasm", "./engine/wasm"})...)
	command.Dir = dir
	command.Env = append(command.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOFLAGS=-mod=mod", "GOWORK=off", "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the engine did not compile: %w\n%s", err, output)
	}
	module, err := os.ReadFile(filepath.Join(dir, "engine.wasm"))
	if err != nil {
		return nil, err
	}
	return shrink(module), nil
}
