// Package testenv finds what tests need from outside the module: data and peer programs.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the repository's folder.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if filepath.Dir(dir) == dir {
			tb.Fatal("no go.mod above the working directory")
		}
		dir = filepath.Dir(dir)
	}
}

// SharedData returns a path in the outside test data, which lies beside the
// repository, and skips the test if it is absent.
func SharedData(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(tb), "..", "shared", "data", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the outside test data ../shared/data/%s is absent", name)
	}
	return path
}

// Program returns the path of the first of the named programs that is
// installed. If none is, it calls Missing.
func Program(tb testing.TB, hint string, names ...string) string {
	tb.Helper()
	for _, name := range names {
		// Debian keeps GNU Go in a folder that root's PATH leaves out.
		for _, candidate := range []string{name, filepath.Join("/usr/games", name)} {
			if path, err := exec.LookPath(candidate); err == nil {
				return path
			}
		}
	}
	Missing(tb, names[0], hint)
	return ""
}

// Missing skips the test with a hint on how to install something, or fails it when CI=true.
func Missing(tb testing.TB, what, hint string) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatalf("%s is missing: %s", what, hint)
	}
	tb.Skipf("%s is missing: %s", what, hint)
}
