package translate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

const builtInComment = "Model-translated, from Hoshi's built-in catalog."

// Merge returns a language's catalog brought up to date. It changes neither old
// nor builtIn, and either may be nil. Nothing that a translator wrote is dropped:
// an entry whose source changed turns fuzzy, and one whose source is gone turns obsolete.
func (s *Source) Merge(tag string, old, builtIn *po.Catalog) *po.Catalog {
	old = cmp.Or(old, po.NewCatalog())
	merged := &po.Catalog{Header: copyEntry(old.Header)}
	s.completeHeader(merged, tag)
	forms := locale.ChooseForms(language.Raw.Make(tag), merged)
	shipped := s.shippedEntries(builtIn)

	unused := map[po.Key]*po.Entry{}
	for _, e := range old.Entries {
		if unused[e.Key] == nil || !e.Obsolete {
			unused[e.Key] = e
		}
	}
	var unmatched []*po.Entry
	for _, e := range s.entries(tag, forms.NeedsFractionEntry()) {
		before := unused[e.Key]
		delete(unused, e.Key)
		// A copy of what is borrowed would hide the corrections of later releases.
		comesTranslated := e.borrowed && !s.ListBorrowed && shipped[e.Key] != nil
		if (e.unneeded || comesTranslated) && !isTranslatorsWork(before, shipped[e.Key]) {
			continue
		}
		merged.Entries = append(merged.Entries, e.Entry)
		if before != nil {
			inherit(e.Entry, before)
		} else {
			unmatched = append(unmatched, e.Entry)
		}
	}
	gone := slices.DeleteFunc(slices.Clone(old.Entries), func(e *po.Entry) bool {
		return unused[e.Key] != e || !e.Started() && len(e.Comments) == 0
	})
	for _, e := range pairChanged(unmatched, gone) {
		obsolete := copyEntry(e)
		obsolete.Obsolete, obsolete.Notes, obsolete.References = true, nil, nil
		merged.Entries = append(merged.Entries, obsolete)
	}
	fillFromShipped(merged, shipped)
	for _, e := range merged.Entries {
		for e.PluralID != "" && !e.Obsolete && len(e.Translations) < forms.Count {
			e.Translations = append(e.Translations, "")
		}
	}
	return merged
}

func copyEntry(e *po.Entry) *po.Entry {
	copied := *e
	copied.Translations = slices.Clone(e.Translations)
	copied.Flags = slices.Clone(e.Flags)
	copied.Comments = slices.Clone(e.Comments)
	return &copied
}

// completeHeader adds the fields that gettext wants. It writes no date, which would change at every update.
func (s *Source) completeHeader(c *po.Catalog, tag string) {
	for _, field := range [][2]string{
		{"Project-Id-Version", s.Title},
		{"PO-Revision-Date", "1970-01-01 00:00+0000"},
		{"Last-Translator", "none"},
		{"Language-Team", "none"},
		{"Language", strings.ReplaceAll(tag, "-", "_")},
		{"MIME-Version", "1.0"},
		{"Content-Type", "text/plain; charset=UTF-8"},
		{"Content-Transfer-Encoding", "8bit"},
		{"Plural-Forms", locale.PluralFormula(language.Raw.Make(tag))},
		{"X-Source-Language", s.Language()},
		{"X-Poedit-Basepath", ".."},
	} {
		// The file is written in UTF-8, whatever it was read in.
		if c.Field(field[0]) == "" || field[0] == "Content-Type" {
			c.SetField(field[0], strings.ReplaceAll(field[1], "\n", " "))
		}
	}
}

// inherit gives a new entry the translator's part of an old one.
func inherit(e, from *po.Entry) {
	from = copyEntry(from)
	e.Translations, e.Comments, e.Flags = from.Translations, from.Comments, from.Flags
	if from.HasFlag(po.Fuzzy) {
		e.Previous, e.PreviousPlural = from.Previous, from.PreviousPlural
	}
	// Line numbers are left as they were, or one new paragraph would change every entry below it.
	if e.Key == from.Key && slices.EqualFunc(e.References, from.References, func(a, b string) bool { return referencedFile(a) == referencedFile(b) }) {
		e.References = from.References
	}
	if e.PluralID == "" && len(e.Translations) > 1 {
		e.Comments = append(e.Comments, e.Translations[1:]...)
		e.Translations = e.Translations[:1]
	}
	if (e.ID != from.ID || e.PluralID != from.PluralID || e.Context != from.Context) && from.Started() {
		if !e.HasFlag(po.Fuzzy) {
			e.Flags = append([]string{po.Fuzzy}, e.Flags...)
		}
		if e.Previous.ID == "" {
			e.Previous, e.PreviousPlural = from.Key, from.PluralID
		}
	}
}

// shippedEntries returns the built-in translations that serve this site.
func (s *Source) shippedEntries(builtIn *po.Catalog) map[po.Key]*po.Entry {
	if builtIn == nil {
		return nil
	}
	shipped := builtIn.Index()
	maps.DeleteFunc(shipped, func(key po.Key, e *po.Entry) bool { return !e.Usable() || !locale.IsMessage(key) && !s.Origins.School })
	return shipped
}

// isTranslatorsWork reports whether an entry holds anything that did not come with Hoshi. Either may be nil.
func isTranslatorsWork(e, shipped *po.Entry) bool {
	if e == nil {
		return false
	}
	shipped = cmp.Or(shipped, &po.Entry{})
	hasOwnComment := slices.ContainsFunc(e.Comments, func(comment string) bool {
		return comment != builtInComment && !slices.Contains(shipped.Comments, comment)
	})
	return hasOwnComment || e.Started() && !slices.Equal(e.Translations, shipped.Translations)
}

// fillFromShipped starts untranslated entries from the built-in catalog.
func fillFromShipped(c *po.Catalog, shipped map[po.Key]*po.Entry) {
	for _, e := range c.Entries {
		from := shipped[e.Key]
		if from == nil || e.Obsolete || e.Started() || from.PluralID != e.PluralID {
			continue
		}
		e.Translations = slices.Clone(from.Translations)
		for _, comment := range append(slices.Clone(from.Comments), builtInComment) {
			if !slices.Contains(e.Comments, comment) {
				e.Comments = append(e.Comments, comment)
			}
		}
	}
}

// Template returns a catalog for no language, from which Weblate or msginit can start one.
func (s *Source) Template() *po.Catalog {
	template := s.Merge("und", nil, nil)
	template.SetField("Language", "")
	template.SetField("Plural-Forms", "nplurals=INTEGER; plural=EXPRESSION;")
	for _, e := range template.Entries {
		if e.PluralID != "" {
			e.Translations = []string{"", ""}
		}
	}
	return template
}
