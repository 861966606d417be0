package tests

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// TestUnits runs each function that a file unit/*.test.ts exports. They run in
// a page of the school, which lends them storage, cryptography and the engine.
// A function may return a text, which is logged.
func TestUnits(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("unit/*.test.ts")
	if len(paths) == 0 {
		t.Fatal("there are no unit tests")
	}
	tab := browser.New(t)
	tab.Open(testsite.School(t))
	for _, path := range paths {
		bundle := api.Build(api.BuildOptions{EntryPoints: []string{path}, Bundle: true, GlobalName: "window.unit", Format: api.FormatIIFE})
		if len(bundle.Errors) > 0 {
			t.Fatal(bundle.Errors)
		}
		browser.Eval[bool](tab, string(bundle.OutputFiles[0].Contents)+";true")
		for _, name := range browser.Eval[[]string](tab, "Object.keys(unit)") {
			t.Run(fmt.Sprint(filepath.Base(path), "/", name), func(t *testing.T) {
				result := browser.Eval[struct{ Report, Failure string }](tab, `(async () => { localStorage.clear(); return unit[%s](); })()
					.then((report) => ({ report }), (error) => ({ failure: String(error) }))`, name)
				if result.Report != "" {
					t.Log(result.Report)
				}
				if result.Failure != "" {
					t.Error(result.Failure)
				}
			})
		}
	}
}
