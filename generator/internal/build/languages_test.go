package build_test

import (
	"strconv"
	"strings"
	"testing"
)

func translated(body string, pairs ...string) files {
	catalog := ""
	for i := 0; i < len(pairs); i += 2 {
		catalog += "msgid " + strconv.Quote(pairs[i]) + "\nmsgstr " + strconv.Quote(pairs[i+1]) + "\n\n"
	}
	return files{
		"hoshi.yaml":       "title: Test\nbaseURL: /go/\nlanguages: [en, ar]\n",
		"content/rules.md": page("## Ko\n"),
		"content/p.md":     page(body),
		"i18n/ar.po":       catalog,
	}
}

func TestAParagraphFallsBackAlone(t *testing.T) {
	source := translated("## Head\n\nSee [ko](rules#ko).\n\nMissing.\n\nStale.\n", "Head", "رأس", "See [ko](rules#ko).", "انظر [كو](rules#ko).")
	source["i18n/ar.po"] += "#, fuzzy\nmsgid \"Stale.\"\nmsgstr \"قديم\"\n"
	b := succeed(t, source)
	b.has("ar/p/index.html", `<html lang="ar" dir="rtl"`, `<h2 id="head">رأس`, `<p>انظر <a href="/go/ar/rules/#ko">كو</a>.</p>`,
		`<p lang="en" dir="ltr">Missing.</p>`, `<p lang="en" dir="ltr">Stale.</p>`, `class="untranslated-notice"`,
		`hreflang="en" href="/go/p/"`, `hreflang="x-default"`, "العربية", "/messages.ar-")
	b.lacks("ar/p/index.html", "قديم", "messages.en-")
	b.lacks("p/index.html", "untranslated-notice", "رأس")
}

func TestATranslationCannotAddMarkup(t *testing.T) {
	const attack = `"><img src=x onerror=alert(1)><script>alert(1)</script>`
	b := succeed(t, translated("One.\n\nTwo.\n\n'''board\nalt: Alt\n\n. .\n. .\n'''", "One.", attack, "Two.", "# A\n\n```board\n```", "Alt", attack, "Page", attack))
	if main := b.main("ar/p/index.html"); strings.Contains(main, "<img") || strings.Contains(main, "<script") || strings.Count(main, "<h1") != 1 || strings.Contains(main, "<pre") {
		t.Error(main)
	}
}

func TestATranslationKeepsWhatMustNotChange(t *testing.T) {
	for _, c := range [][3]string{
		{"Play C3.", "Juega C4.", "error: the translation has the coordinate `C4` where the source has `C3`"},
		{"Flip e4.", "Gira.", "error: the translation has lost the coordinate `e4`"},
		{"See [ko](rules.md).", "Mira ko.", "error: the translation has lost the link `rules.md`"},
		{"Hi.", "[Hola](javascript:alert(1))", "error: the translation has the link `javascript:alert(1)`, which the source does not"},
		{"Hi {name}.", "Hola {nombre}.", "error: the translation has the placeholder `{nombre}` where the source has `{name}`"},
		{"Komi is 6.5.", "コミは6目半。", "warning: the source has the number 6.5"},
		{"Komi is 6.5 at C3.", "Ｃ３で 6,5", ""},
		{"Komi is 6.5.", "٦٫٥", ""},
		{"4,096 moves", "4096 jugadas", ""},
	} {
		report := attempt(t, translated(c[0], c[0], c[1])).report()
		if c[2] == "" && report != "" || c[2] != "" && !strings.HasPrefix(report, "i18n/ar.po:2:1: "+c[2]) {
			t.Errorf("%s: want %q, got %q", c[1], c[2], report)
		}
	}
	for _, silencer := range []string{"#, ignore-numbers\n", "# ignore-numbers\n"} {
		source := translated("Komi is 6.5.", "Komi is 6.5.", "コミは6目半。")
		source["i18n/ar.po"] = silencer + source["i18n/ar.po"]
		if report := attempt(t, source).report(); report != "" {
			t.Error(report)
		}
	}
}
