// Package engine_test holds the rules about what the engine may import.
package engine_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const engine = "github.com/hoshi-go/hoshi/engine/"

func list(t *testing.T, environment []string, args ...string) []string {
	t.Helper()
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Env = append(command.Environ(), environment...)
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(output))
}

func TestTheEngineUsesOnlyTheStandardLibrary(t *testing.T) {
	for _, path := range list(t, nil, "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", "./...") {
		if !strings.HasPrefix(path+"/", engine) {
			t.Errorf("the engine imports %s", path)
		}
	}
}

func TestTheModuleAvoidsLargePackages(t *testing.T) {
	paths := list(t, []string{"GOOS=wasip1", "GOARCH=wasm"}, "-deps", "./wasm")
	for _, large := range []string{"fmt", "encoding/json", "reflect", "time", "os", "regexp"} {
		if slices.Contains(paths, large) {
			t.Errorf("the WebAssembly module imports %s", large)
		}
	}
}

func TestTheCoreKnowsNoGame(t *testing.T) {
	for _, path := range list(t, nil, "-deps", "./board", "./rules", "./view") {
		if strings.HasPrefix(path, engine+"games") {
			t.Errorf("the core imports %s", path)
		}
	}
}
