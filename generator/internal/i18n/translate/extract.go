// Package translate keeps catalogs in step with a site: it extracts, merges, checks and counts.
package translate

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

// Source is all that a site has to translate.
type Source struct {
	Title    string
	Language string
	Pages    []Page
	Messages []locale.Message
}

// Page is the texts of one file.
type Page struct {
	Path  string
	Texts []locale.Text
}

// maxReferences keeps a prompt that stands on every page from burying its entry.
const maxReferences = 5

// entries returns what a language's catalog should hold, untranslated: the pages in order, then the interface.
func (s *Source) entries(tag string) []*po.Entry {
	var entries []*po.Entry
	byKey := map[po.Key]*po.Entry{}
	for _, page := range s.pagesFor(tag) {
		for _, t := range page.Texts {
			e := byKey[t.EntryKey()]
			if e == nil {
				e = &po.Entry{Key: t.EntryKey(), Translations: []string{""}, Notes: []string{t.Role}}
				byKey[e.Key], entries = e, append(entries, e)
				if t.Picture != "" {
					e.Notes = append(e.Notes, strings.Split(t.Picture, "\n")...)
				}
			}
			sameFile := func(known string) bool { return referencedFile(known) == referencedFile(reference(t)) }
			if len(e.References) < maxReferences && !slices.ContainsFunc(e.References, sameFile) {
				e.References = append(e.References, reference(t))
			}
		}
	}
	_, fractionsDiffer := locale.FractionCategory(language.Raw.Make(tag))
	for _, m := range s.Messages {
		e := &po.Entry{Key: m.EntryKey(), PluralID: m.Plural, Translations: []string{""}, References: []string{m.File}}
		if m.Note != "" {
			e.Notes = []string{m.Note}
		}
		entries = append(entries, e)
		if m.Plural != "" && fractionsDiffer {
			notes := []string{"The form for a count with a fraction, such as 6.5."}
			entries = append(entries, &po.Entry{Key: m.FractionKey(), Translations: []string{""}, References: e.References, Notes: notes})
		}
	}
	return entries
}

// pagesFor returns no pages for the source language, whose catalog only changes the interface.
func (s *Source) pagesFor(tag string) []Page {
	if tag == s.Language {
		return nil
	}
	return s.Pages
}

func reference(t locale.Text) string {
	path := t.At.File.Path
	if strings.ContainsAny(path, " \t\u3000") {
		path = "\u2068" + path + "\u2069" // as gettext writes a name with spaces
	}
	return path + ":" + strconv.Itoa(t.At.Line())
}

func referencedFile(reference string) string {
	return strings.TrimSuffix(strings.TrimRight(reference, "0123456789"), ":")
}
