package build_test

import (
	"bytes"
	"maps"
	"os"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/internal/filecache"
	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestARebuildEqualsAFreshBuild(t *testing.T) {
	const exercise = "'''exercise\nid: a\nprompt: Tap.\ntap: liberties A1\n\n. .\nX .\n'''\n"
	dir, defaults := t.TempDir(), os.DirFS(testenv.Root(t))
	serve := func(b *build.Builder) built {
		var out output.Memory
		result, err := b.Build(t.Context(), os.DirFS(dir), build.Options{Serving: true, NoEngine: true}, &out)
		if err != nil {
			t.Fatal(err)
		}
		return built{t, result, out.Files}
	}
	running := build.New(defaults, filecache.Dir())
	for step, edit := range []files{
		{
			"hoshi.yaml": "title: Club\nlanguages: [en, de]\n", "content/a.md": page("[b](b.md#one), an eye <b>"), "content/b.md": page("## One"),
			"content/words.md": "---\ntitle: Words\nglossary: true\n---\nKo\n: A shape.", "lessons/one.md": page(""),
		},
		{},
		{"content/b.md": page("## One\nMore.")},
		{"lessons/one.md": page(exercise)},
		{"content/b.md": page("## Two")},
		{"content/a.md": page("[b](b.md#two), an eye <b>")},
		{"content/a.md": page("An eye.")},
		{"content/b.md": page("## Three")},
		{"content/b.md": "---\ntitle: Renamed\n---\n"},
		{"content/words.md": "---\ntitle: Words\nglossary: true\n---\nEye\n: A space."},
		{"i18n/de.po": "msgid \"An eye.\"\nmsgstr \"Ein Auge.\"\n"},
		{"content/c.md": page("")},
	} {
		testsite.Write(t, dir, edit)
		got, want := serve(running), serve(build.New(defaults, filecache.Dir()))
		if got.report() != want.report() || !maps.EqualFunc(got.files, want.files, bytes.Equal) || len(got.Exercises) != len(want.Exercises) {
			t.Errorf("step %d differs. Got:\n%s\nWant:\n%s", step, got.report(), want.report())
		}
	}
}
