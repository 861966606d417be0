// Package testsite builds and serves sites for tests, with the real command.
package testsite

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

// Base is the path under which test sites are served, so that every test also tests sub-paths.
const Base = "/club/go/"

// once holds something that all the tests of a package share.
type once struct {
	sync.Once
	path string
	err  error
}

var (
	scratch        string
	binary, school once
)

// Main runs a package's tests and removes what they shared. Call it from TestMain.
func Main(m *testing.M) int {
	var err error
	scratch, err = os.MkdirTemp("", "hoshi-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	return m.Run()
}

func (o *once) get(tb testing.TB, name string, command func(path string) *exec.Cmd) string {
	tb.Helper()
	o.Do(func() {
		o.path = filepath.Join(scratch, name)
		if output, err := command(o.path).CombinedOutput(); err != nil {
			o.err = fmt.Errorf("%w\n%s", err, output)
		}
	})
	if o.err != nil {
		tb.Fatal(o.err)
	}
	return o.path
}

// Binary returns the path of the hoshi command, built once.
func Binary(tb testing.TB) string {
	tb.Helper()
	root := testenv.Root(tb)
	return binary.get(tb, "hoshi.exe", func(path string) *exec.Cmd {
		// Go's test cache knows only of the files that this process looks at.
		for _, folder := range []string{"engine", "generator", "theme/assets", "theme/messages", "theme/scripts", "theme/styles", "theme/templates", "content", "lessons", "i18n"} {
			_ = filepath.WalkDir(filepath.Join(root, folder), func(string, fs.DirEntry, error) error { return nil })
		}
		return exec.Command("go", "build", "-C", root, "-ldflags=-s -w", "-o", path, ".")
	})
}

// Hoshi runs the command and returns what it prints, failing the test if it fails.
func Hoshi(tb testing.TB, args ...string) string {
	tb.Helper()
	var faults strings.Builder
	command := exec.Command(Binary(tb), args...)
	command.Stderr = &faults
	output, err := command.Output()
	if err != nil {
		tb.Fatalf("hoshi %s: %v\n%s%s", strings.Join(args, " "), err, output, &faults)
	}
	return string(output)
}

// SchoolDir returns the folder of this repository's own site, built once for Base. Tests must not change it.
func SchoolDir(tb testing.TB) string {
	tb.Helper()
	hoshi, root := Binary(tb), testenv.Root(tb)
	return school.get(tb, "school", func(path string) *exec.Cmd {
		return exec.Command(hoshi, "build", root, "--out", path, "--base-url", Base)
	})
}

// School serves this repository's own site at a new origin, and returns its URL with a final slash.
func School(tb testing.TB) string {
	tb.Helper()
	return Serve(tb, SchoolDir(tb)).URL + Base
}

// Write adds files, by slash-separated path, to a folder.
func Write(tb testing.TB, dir string, files map[string]string) {
	tb.Helper()
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
}

// Build writes a site's files to a new folder, with a plain hoshi.yaml unless they
// have one, and builds it for Base. It returns the folder; the output is in its public/.
func Build(tb testing.TB, files map[string]string) string {
	tb.Helper()
	dir := tb.TempDir()
	Write(tb, dir, map[string]string{"hoshi.yaml": "title: Test\n"})
	Write(tb, dir, files)
	Hoshi(tb, "build", dir, "--base-url", Base)
	return dir
}

// Site builds and serves a site, and returns its URL with a final slash.
func Site(tb testing.TB, files map[string]string) string {
	tb.Helper()
	return Serve(tb, filepath.Join(Build(tb, files), "public")).URL + Base
}

// Files is a plain file server for a built site, under Base.
func Files(dir string) http.Handler {
	return http.StripPrefix(strings.TrimSuffix(Base, "/"), http.FileServer(http.Dir(dir)))
}

// Serve serves Files at a new origin until the test ends.
func Serve(tb testing.TB, dir string) *httptest.Server {
	server := httptest.NewServer(Files(dir))
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server
}
