package build_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

// builder is shared, so that the theme is bundled once.
var builder *build.Builder

type files = map[string]string

type built struct {
	testing.TB
	*build.Result
	files map[string][]byte
}

func siteOf(source files) fs.FS {
	site := fstest.MapFS{"hoshi.yaml": {Data: []byte("title: Test\n")}}
	for name, text := range source {
		site[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return site
}

func attempt(tb testing.TB, source files) built {
	tb.Helper()
	if builder == nil {
		builder = build.New(os.DirFS(testenv.Root(tb)), "")
	}
	var out output.Memory
	result, err := builder.Build(tb.Context(), siteOf(source), build.Options{NoEngine: true}, &out)
	if err != nil {
		tb.Fatal(err)
	}
	return built{tb, result, out.Files}
}

func succeed(tb testing.TB, source files) built {
	tb.Helper()
	b := attempt(tb, source)
	if b.Result.Failed {
		tb.Fatal(b.report())
	}
	return b
}

func page(body string) string {
	return "---\ntitle: Page\n---\n" + strings.ReplaceAll(body, "'''", "```")
}

func (b built) report() string {
	var report strings.Builder
	for _, d := range b.Diagnostics {
		report.WriteString(d.Error() + "\n")
	}
	return report.String()
}

// main returns a page's main element, or the whole of any other file.
func (b built) main(path string) string {
	text := string(b.files[path])
	if start := strings.Index(text, "<main"); start >= 0 {
		return text[start:strings.Index(text, "</main>")]
	}
	return text
}

func (b built) has(path string, wanted ...string) {
	b.Helper()
	for _, want := range wanted {
		if !strings.Contains(string(b.files[path]), want) {
			b.Errorf("%s lacks %s\n%s", path, want, b.main(path))
		}
	}
}

func (b built) lacks(path string, unwanted ...string) {
	b.Helper()
	if b.files[path] == nil {
		b.Errorf("%s was not written", path)
	}
	for _, text := range unwanted {
		if strings.Contains(string(b.files[path]), text) {
			b.Errorf("%s has %s\n%s", path, text, b.main(path))
		}
	}
}
