package enginebuild

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/internal/filecache"
)

// goMod is written at compile time, since a folder that holds a go.mod cannot be embedded.
const goMod = "module github.com/hoshi-go/hoshi\n\ngo 1.26.0\n"

// newModuleFolder makes a temporary folder to run the go command in.
func newModuleFolder() (string, error) {
	dir, err := os.MkdirTemp("", "hoshi-engine-")
	if err != nil {
		return "", err
	}
	err = os.WriteFile(filepath.Join(dir, "go.mod"), []byte(goMod), 0o644)
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(dir))
	}
	return dir, nil
}

// compilerKey stands for the Go that compiles the engine, and is "" if there is none. That need not
// be the one that compiled this program: the go command may also switch to another.
func compilerKey(cacheDir string) (string, error) {
	program, _ := exec.LookPath("go") // without one, the cache may still have the modules
	if program == "" {
		return "", nil
	}
	// Asking takes as long as a dozen pages, so the answer is kept while the command and its settings stay.
	name := "compiler-" + installationKey(program)
	if key := filecache.Get(cacheDir, name); key != nil {
		return string(key), nil
	}
	dir, err := newModuleFolder()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	description, err := runGo(dir, "env", "GOVERSION", "GOEXPERIMENT", "GOWASM")
	if err != nil {
		return "", err
	}
	key := filecache.Key(nil, description)
	filecache.Put(cacheDir, name, []byte(key))
	return key, nil
}

// installationKey changes with the go command's file, Go's environment variables, and what `go env -w` has set.
func installationKey(program string) string {
	facts := slices.DeleteFunc(os.Environ(), func(variable string) bool { return !strings.HasPrefix(variable, "GO") })
	settings, _ := os.UserConfigDir()
	for _, file := range []string{program, os.Getenv("GOENV"), filepath.Join(settings, "go", "env")} {
		target, _ := filepath.EvalSymlinks(file)
		if info, err := os.Stat(file); err == nil {
			facts = append(facts, fmt.Sprint(target, info.Size(), info.ModTime().UnixNano()))
		}
	}
	return filecache.Key(nil, facts, goMod)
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
