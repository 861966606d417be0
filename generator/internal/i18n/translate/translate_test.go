package translate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/translate"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

func source(text string) *translate.Source {
	file, page, offset := &diag.File{Path: "a.md", Text: text}, translate.Page{Path: "a.md"}, 0
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		page.Texts = append(page.Texts, locale.NewText("paragraph", paragraph, file.At(offset)))
		offset += len(paragraph) + 2
	}
	return &translate.Source{Title: "Test", Pages: []translate.Page{page}}
}

const original = "Black plays first.\n\nWhite gets a komi of 6.5 points for going second.\n\nTwo passes end the game."

func translatedCatalog() *po.Catalog {
	catalog := source(original).Merge("fr", nil, nil)
	for i, e := range catalog.Entries {
		e.Translations[0], e.Comments, e.Flags = fmt.Sprint("traduction ", i), []string{"checked"}, []string{"no-wrap"}
	}
	return catalog
}

func TestRewrappingChangesNothing(t *testing.T) {
	before := translatedCatalog()
	after := source(strings.Replace(original, "komi of", "komi\n  of", 1)).Merge("fr", before, nil)
	if string(after.Bytes()) != string(before.Bytes()) {
		t.Errorf("got\n%s", after.Bytes())
	}
}

func TestAChangeMakesOneEntryStale(t *testing.T) {
	changed := source(strings.Replace(original, "6.5", "7.5", 1))
	after := changed.Merge("fr", translatedCatalog(), nil)
	const want = "# checked\n#. paragraph\n#: a.md:3\n#, fuzzy, no-wrap\n#| msgid \"White gets a komi of 6.5 points for going second.\"\n" +
		"msgid \"White gets a komi of 7.5 points for going second.\"\nmsgstr \"traduction 1\"\n"
	if !strings.Contains(string(after.Bytes()), want) {
		t.Errorf("got\n%s", after.Bytes())
	}
	if got := changed.Status("fr", after).Coverage; got != (translate.Coverage{Translated: 2, Stale: 1, Percent: 66.6}) {
		t.Errorf("got %+v", got)
	}
	again := source(strings.Replace(original, "6.5", "8.5", 1)).Merge("fr", after, nil)
	if previous := again.Entries[1].Previous.ID; !strings.Contains(previous, "6.5") {
		t.Errorf("the previous source is %q, not the one that was translated", previous)
	}
}

func TestANewParagraphAddsOneEntry(t *testing.T) {
	before := translatedCatalog()
	after := source("Hello.\n\n"+original).Merge("fr", before, nil)
	after.Entries = after.Entries[1:]
	if string(after.Bytes()) != string(before.Bytes()) {
		t.Errorf("got\n%s", after.Bytes())
	}
}

func TestARemovedParagraphKeepsItsTranslation(t *testing.T) {
	removed := source("Black plays first.").Merge("fr", translatedCatalog(), nil)
	if !strings.Contains(string(removed.Bytes()), `#~ msgstr "traduction 2"`) {
		t.Errorf("got\n%s", removed.Bytes())
	}
	if e := source(original).Merge("fr", removed, nil).Entries[2]; !e.Usable() || e.Translations[0] != "traduction 2" {
		t.Errorf("got %+v", e)
	}
}

func TestPluralsWithHalfPoints(t *testing.T) {
	messages := []locale.Message{{Key: "points", Text: "{count} point", Plural: "{count} points"}}
	for _, c := range []struct {
		tag, fractions, want string
		forms                []string
	}{
		{"en", "", "0.5 points|1 point|1.5 points|2 points|5 points|6.5 points|21 points", nil},
		{"fr", "", "0,5 point|1 point|1,5 point|2 points|5 points|6,5 points|21 points", []string{"point", "points"}},
		{"pl", "punktu", "0,5 punktu|1 punkt|1,5 punktu|2 punkty|5 punktów|6,5 punktu|21 punktów", []string{"punkt", "punkty", "punktów"}},
		{"ru", "очка", "0,5 очка|1 очко|1,5 очка|2 очка|5 очков|6,5 очка|21 очко", []string{"очко", "очка", "очков"}},
	} {
		catalog := (&translate.Source{Messages: messages}).Merge(c.tag, nil, nil)
		for i, form := range c.forms {
			catalog.Entries[0].Translations[i] = "{count} " + form
		}
		if c.fractions != "" {
			catalog.Entries[1].Translations[0] = "{count} " + c.fractions
		}
		language := locale.NewLanguage(c.tag, locale.Origins{}, messages, catalog, nil)
		var got []string
		for _, count := range []float64{0.5, 1, 1.5, 2, 5, 6.5, 21} {
			text, _ := language.Message("points", "count", count)
			got = append(got, text)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s: got %q", c.tag, got)
		}
	}
}

// book returns many paragraphs that differ only in a few words, as the prompts of a problem book do.
func book(count int, ending string) []string {
	var paragraphs []string
	for i := range count {
		paragraphs = append(paragraphs, fmt.Sprintf("In problem %d, Black plays first and must find the vital point%s", i, ending))
	}
	return paragraphs
}

func translatedBook(count int) *po.Catalog {
	catalog := source(strings.Join(book(count, "."), "\n\n")).Merge("fr", nil, nil)
	for i, e := range catalog.Entries {
		e.Translations[0] = fmt.Sprintf("In problem %d,", i)
	}
	return catalog
}

func TestManyEditedParagraphsKeepTheirOwnTranslations(t *testing.T) {
	edited := book(1200, " of the group.")
	slices.Reverse(edited)
	for _, e := range source(strings.Join(edited, "\n\n")).Merge("fr", translatedBook(1200), nil).Entries {
		if !e.Started() || !e.HasFlag(po.Fuzzy) || !strings.HasPrefix(e.ID, e.Translations[0]) {
			t.Fatalf("got %+v", e)
		}
	}
}

func BenchmarkUpdateEditedParagraphs(b *testing.B) {
	for _, count := range []int{1000, 4000, 16000} {
		before, edited := translatedBook(count), source(strings.Join(book(count, " of the group."), "\n\n"))
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				edited.Merge("fr", before, nil)
			}
		})
	}
}

func TestEachPluralFormIsTestedAgainstItsNumbers(t *testing.T) {
	const crowdinPolish = "nplurals=4; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : n!=1 ? 2 : 3);"
	const weblateFrench = "nplurals=3; plural=(n == 0 || n == 1) ? 0 : n % 1000000 == 0 ? 1 : 2;"
	for _, c := range []struct{ tag, formula, forms, want string }{
		{"fr", "", "un point|{count} points", "warning: `un point` has no {count}, but is shown for 0, 0.5, 1, 1.5"},
		{"es", "", "un punto|{count} puntos", ""},
		{"ru", "", "одно очко|{count} очка|{count} очков", "error: the translation has lost the placeholder `{count}`"},
		{"pl", crowdinPolish, "punkt|{count} punkty|{count} punktów|{count} punktu", ""},
		{"pl", crowdinPolish, "punkt|{count} punkty|{count} punktów|pół punktu", "warning: `pół punktu` has no {count}"},
		{"fr", weblateFrench, "{count} point|{count} de points|{count} points", ""},
		{"de", "", "ein Punkt|{count} Punkte|{count} Punkten", "warning: the form msgstr[2] is never shown"},
		{"de", "nplurals=3; plural=(n==1 ? 0 : n==0 ? 1 : 2);", "ein Punkt|keine Punkte|{count} Punkte", "warning: the form msgstr[1] is never shown"},
	} {
		catalog, log := po.NewCatalog(), &diag.Log{}
		catalog.SetField("Plural-Forms", c.formula)
		catalog.Entries = []*po.Entry{{
			Key: po.NewKey("ui:points", "{count} point"), PluralID: "{count} points", Translations: strings.Split(c.forms, "|"), At: diag.Start("a.po"),
		}}
		translate.Check(c.tag, catalog, log)
		if got := fmt.Sprint(log.Sorted()); !strings.Contains(got, c.want) || c.want == "" && got != "[]" {
			t.Errorf("%s: want %q, got %s", c.forms, c.want, got)
		}
	}
}
