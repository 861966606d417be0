package build_test

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

var (
	unseenPattern = regexp.MustCompile(`(?s)<script.*?</script>|<[^>]*>`)
	spokenPattern = regexp.MustCompile(` (?:aria-label|alt|title|placeholder|data-definition)="([^"]*)"`)
	// A single word may be a name, such as CrystalGo or SGF.
	englishPattern = regexp.MustCompile(`[A-Za-z]{2,} [a-z]{2,}`)
)

func TestAJapaneseClubHasNoEnglish(t *testing.T) {
	b := succeed(t, files{
		"hoshi.yaml":       "title: 囲碁クラブ\nlanguages: [ja]\nschool: [go/capturing, go/ko]\n",
		"content/index.md": "# ようこそ\n\n[コウ](/lessons/go/ko/)を学びましょう。",
	})
	if b.report() != "" {
		t.Error(b.report())
	}
	b.has("lessons/go/ko/index.html", `<html lang="ja"`, "言語モデル")
	b.lacks("index.html", "言語モデル")
	b.lacks("sitemap.xml", "ladders", "glossary")
	for path, data := range b.files {
		if !strings.HasSuffix(path, ".html") {
			continue
		}
		b.lacks(path, `lang="en"`, "untranslated-notice")
		text := unseenPattern.ReplaceAllString(string(data), "|")
		for _, spoken := range spokenPattern.FindAllStringSubmatch(string(data), -1) {
			text += "|" + spoken[1]
		}
		if words := englishPattern.FindAllString(html.UnescapeString(text), 12); words != nil {
			t.Errorf("%s has English: %v", path, words)
		}
	}
}

func TestACopyOfTheSchoolIsStillEnglish(t *testing.T) {
	chapter, err := os.ReadFile(filepath.Join(testenv.Root(t), "lessons/go/capturing.md"))
	if err != nil {
		t.Fatal(err)
	}
	site := files{"hoshi.yaml": "title: 囲碁\nlanguages: [ja]\n", "lessons/go/capturing.md": string(chapter), "content/rules/index.md": "---\ntitle: Rules\n---\n"}
	b := succeed(t, site)
	b.lacks("lessons/go/capturing/index.html", `lang="en"`, "liberties.", ">Rules<")

	site["hoshi.yaml"] = "title: Verein\nlanguages: [de]\n"
	b = succeed(t, site)
	b.has("lessons/go/capturing/index.html", `<p lang="en" dir="ltr">`)
	if !strings.Contains(b.report(), "warning: Hoshi has no translation into de, so buttons, menus and the school's pages are in English") {
		t.Error(b.report())
	}
}

func TestAPageNamesItsOwnLanguage(t *testing.T) {
	site := files{"content/p.md": "---\ntitle: مرحبا!\nlang: ar\n---\nنص."}
	b := succeed(t, site)
	b.has("p/index.html", `<h1 lang="ar" dir="rtl">`, `<p lang="ar" dir="rtl">نص.</p>`, "<title>\u2067مرحبا!\u2069 · Test")
	b.lacks("p/index.html", "untranslated-notice")

	site["hoshi.yaml"], site["i18n/en.po"] = "title: Test\nlanguages: [en, ar]\n", "msgid \"نص.\"\nmsgstr \"Text.\"\n"
	b = succeed(t, site)
	b.has("p/index.html", "<p>Text.</p>")
	b.has("ar/p/index.html", "<p>نص.</p>")
}

func TestALogoOfAnyKind(t *testing.T) {
	b := succeed(t, files{"theme/assets/Logo.PNG": "picture"})
	b.has("index.html", `<img src="/assets/Logo-`, `<link rel="icon" href="/assets/Logo-`)
	if report := succeed(t, files{"logo.png": "picture"}).report(); !strings.Contains(report, "move it to theme/assets/logo.png") {
		t.Error(report)
	}
}
