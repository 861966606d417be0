package locale_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

func catalog(t *testing.T, text string) *po.Catalog {
	t.Helper()
	log := &diag.Log{}
	read := po.Read("a.po", []byte(text), log)
	if read == nil {
		t.Fatal(log.Sorted())
	}
	return read
}

var messages = []locale.Message{
	{Key: "points", Text: "{count} point", Plural: "{count} points"},
	{Key: "promise", Text: "No tracking."},
	{Key: "close", Text: "Close"},
	{Key: "date.long", Text: "{day} {month} {year}"},
	{Key: "date.month.march", Text: "March"},
}

func TestCrowdinsExtraFormIsForFractions(t *testing.T) {
	const polish = "nplurals=4; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : n!=1 ? 2 : 3);"
	for _, c := range []struct{ tag, formula, forms, want string }{
		{"pl", polish, "punkt punkty punktów punktu", "1 punkt|2 punkty|5 punktów|6,5 punktu"},
		{"pl", "", "punkt punkty punktów punktu", "1 punkt|2 punkty|5 punktów|6,5 punktu"},
		{"cs", "nplurals=4; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 3;", "bod body bodu bodů", "1 bod|2 body|5 bodů|6,5 bodu"},
	} {
		text := fmt.Sprintf("msgid \"\"\nmsgstr \"Plural-Forms: %s\\n\"\n\n", c.formula)
		text += "msgctxt \"ui:points\"\nmsgid \"{count} point\"\nmsgid_plural \"{count} points\"\n"
		for i, form := range strings.Fields(c.forms) {
			text += fmt.Sprintf("msgstr[%d] \"{count} %s\"\n", i, form)
		}
		language := locale.NewLanguage(c.tag, locale.Origins{}, messages, catalog(t, text), nil)
		var got []string
		for _, count := range []float64{1, 2, 5, 6.5} {
			words, _ := language.Message("points", "count", count)
			got = append(got, words)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s: got %q", c.tag, got)
		}
	}
}

func TestACatalogIsFoundUnderOtherProgramsNames(t *testing.T) {
	for _, c := range []struct{ languages, files, want string }{
		{"pt-BR", "pt_BR.po pt_PT.po", "i18n/pt_BR.po []"},
		{"pt-BR", "PT-br.PO template.pot", "i18n/PT-br.PO []"},
		{"pt-BR", "pt_BR.po pt-BR.po", "i18n/pt-BR.po [i18n/pt_BR.po]"},
		{"pt-BR pt", "pt.po", "i18n/pt-BR.po []"},
		{"zh-Hans", "zh_CN.po zh_TW.po", "i18n/zh_CN.po []"},
		{"de", "de-DE.po de_CH.po", "i18n/de-DE.po []"},
		{"sr-Latn", "sr.po sr@latin.po", "i18n/sr@latin.po []"},
	} {
		site, languages := fstest.MapFS{}, strings.Fields(c.languages)
		for name := range strings.FieldsSeq(c.files) {
			site["i18n/"+name] = &fstest.MapFile{}
		}
		found, others := locale.FindCatalog(site, languages[0], languages)
		if got := fmt.Sprint(found, " ", others); got != c.want {
			t.Errorf("%s among %s: got %s", c.languages, c.files, got)
		}
	}
}

func TestATextIsTranslatedFromTheLanguageOfItsFile(t *testing.T) {
	origins := locale.Origins{
		Site: "ja", Files: map[string]string{"french.md": "fr"}, School: true,
		Borrowed: func(path string) bool { return path == "school.md" },
	}
	own := catalog(t, "msgid \"Two.\"\nmsgstr \"own\"\n")
	shipped := catalog(t, "msgid \"One.\"\nmsgstr \"shipped\"\n\nmsgid \"Two.\"\nmsgstr \"shipped\"\n")
	for _, c := range []struct{ tag, file, text, want string }{
		{"ja", "own.md", "One.", "One. true"},
		{"ja", "school.md", "One.", "shipped true"},
		{"ja", "school.md", "Two.", "own true"},
		{"ja", "school.md", "Three.", "Three. false"},
		{"ja", "french.md", "One.", "One. false"},
		{"fr", "french.md", "Two.", "Two. true"},
		{"en-GB", "school.md", "Two.", "Two. true"},
		{"en-GB", "own.md", "Two.", "own true"},
	} {
		text, _, ok := locale.NewLanguage(c.tag, origins, nil, own, shipped).Translate(locale.NewText("paragraph", c.text, diag.Start(c.file)))
		if got := fmt.Sprint(text, " ", ok); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestEnglishKeepsItsPunctuationOnARightToLeftPage(t *testing.T) {
	for _, c := range [][3]string{{"ar", "promise", "\u2066No tracking.\u2069"}, {"ar", "close", "Close"}, {"de", "promise", "No tracking."}} {
		if got, _ := locale.NewLanguage(c[0], locale.Origins{}, messages, nil, nil).Message(c[1]); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}

func TestADateIsNeverInAnotherLanguagesWords(t *testing.T) {
	day := time.Date(2026, time.March, 4, 0, 0, 0, 0, time.UTC)
	for tag, want := range map[string]string{"en": "4 March 2026", "de": "2026-03-04"} {
		if got := locale.NewLanguage(tag, locale.Origins{}, messages, nil, nil).Date(day); got != want {
			t.Errorf("%s: got %q", tag, got)
		}
	}
}

func TestUnwrap(t *testing.T) {
	for source, want := range map[string]string{"a\n  b\tc": "a b c", "a  \nb": "a\\\nb", "囲碁は\n楽しい": "囲碁は楽しい", "바둑은\n좋다": "바둑은 좋다"} {
		if got := locale.Unwrap(source); got != want {
			t.Errorf("%q: got %q", source, got)
		}
	}
}
