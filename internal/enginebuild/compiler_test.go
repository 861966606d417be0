//go:build unix

package enginebuild

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCompilerIsAskedAgainOnlyWhenItMayHaveChanged(t *testing.T) {
	bin, cache := t.TempDir(), t.TempDir()
	calls := filepath.Join(bin, "calls")
	t.Setenv("PATH", bin)
	install := func(version string) {
		script := "#!/bin/sh\necho call >> '" + calls + "'\necho " + version + " $GOEXPERIMENT\n"
		if err := os.WriteFile(filepath.Join(bin, "go"), []byte(script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	keys := map[string]bool{}
	expect := func(when string, want int) {
		key, err := compilerKey(cache)
		keys[key] = true
		log, _ := os.ReadFile(calls)
		if asked := strings.Count(string(log), "call"); err != nil || asked != want || len(keys) != want {
			t.Errorf("%s: %d calls and %d keys, want %d of each (%v)", when, asked, len(keys), want, err)
		}
	}
	install("go1.26.8")
	expect("at first", 1)
	expect("with nothing changed", 1)
	install("go1.26.10")
	expect("after an upgrade", 2)
	t.Setenv("GOEXPERIMENT", "another")
	expect("with another setting", 3)
}
