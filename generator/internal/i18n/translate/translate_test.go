package translate_test

import (
	"fmt"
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
	return &translate.Source{Title: "Test", Language: "en", Pages: []translate.Page{page}}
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
		catalog := (&translate.Source{Language: "en", Messages: messages}).Merge(c.tag, nil, nil)
		for i, form := range c.forms {
			catalog.Entries[0].Translations[i] = "{count} " + form
		}
		if c.fractions != "" {
			catalog.Entries[1].Translations[0] = "{count} " + c.fractions
		}
		language := locale.NewLanguage(c.tag, false, messages, catalog, nil)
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
