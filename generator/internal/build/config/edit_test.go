package config_test

import (
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

func TestALanguageIsAddedInTheAuthorsStyle(t *testing.T) {
	for before, want := range map[string]string{
		"":                                "languages: [en, de]\n",
		"languages: [en, ja] # open\n":    "languages: [en, ja, de] # open\n",
		"languages: [\"en\"]":             "languages: [\"en\", de]",
		"languages: en\nbaseURL: /\n":     "languages: [en, de]\nbaseURL: /\n",
		"languages:\n  - en\n  - zh-Hans": "languages:\n  - en\n  - zh-Hans\n  - de",
	} {
		const title = "title: Club\n"
		settings := config.Load(fstest.MapFS{config.FileName: {Data: []byte(title + before)}}, &diag.Log{})
		if got := settings.WithLanguage("de"); got != title+want {
			t.Errorf("%q became %q", before, got)
		}
	}
}
