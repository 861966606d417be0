package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/hoshi-go/hoshi/generator/cli"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"hoshi": func() { os.Exit(cli.Main(os.DirFS(os.Getenv("HOSHI_TEST_DEFAULTS")))) },
	})
}

// TestScripts runs testdata/*.txtar. `status N COMMAND…` is `exec` with an exact exit status.
func TestScripts(t *testing.T) {
	root := testenv.Root(t)
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	cache := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOSHI_TEST_DEFAULTS", root)
			env.Setenv("HOSHI_CACHE", filepath.Join(cache, "hoshi"))
			env.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("got %s, want %s", got, args[0])
	}
}
