// Package translate keeps catalogs in step with a site: it extracts, merges, checks and counts.
//
// A Source lists the entries that a site needs (extract.go). Merge (merge.go) fills them from the old
// catalog, and pairs each edited text with the one that it replaced (similar.go, candidates.go).
package translate

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Source is all that a site has to translate.
type Source struct {
	Title    string
	Origins  locale.Origins
	Pages    []Page
	Messages []locale.Message
	// Unused holds the keys of the messages for what the site does not offer.
	Unused map[string]bool
	// ListBorrowed puts borrowed texts in a catalog even if they come translated, so that they can be corrected.
	ListBorrowed bool
}

// Language returns the language that the site is written in.
func (s *Source) Language() string { return cmp.Or(s.Origins.Site, locale.English) }

// Page is the texts of one file.
type Page struct {
	Path  string
	Texts []locale.Text
	// Prominent says that most visitors see it, so that it is translated early.
	Prominent bool
}

// maxReferences keeps a prompt that stands on every page from burying its entry.
const maxReferences = 5

// wanted is an entry that a catalog may hold, untranslated.
type wanted struct {
	*po.Entry
	borrowed bool // only the school has this text
	unneeded bool // the site can do without, but what a translator has written for it is kept
}

// The files of messages that are seen most: on every page, and on the first board that a visitor meets.
var (
	frameMessages = []string{"site.yaml"}
	boardMessages = []string{"lessons.yaml", "board.yaml", "table.yaml"}
)

// entries returns what a language's catalog may hold, with what most visitors see first.
func (s *Source) entries(tag string, fractionEntries bool) []*wanted {
	list := &entryList{source: s, tag: tag, fractionEntries: fractionEntries, byKey: map[po.Key]*wanted{}}
	list.addMessages(frameMessages)
	list.addPages(true)
	list.addMessages(boardMessages)
	list.addPages(false)
	for _, m := range s.Messages {
		list.addMessage(m)
	}
	return list.entries
}

type entryList struct {
	source          *Source
	tag             string
	fractionEntries bool

	entries []*wanted
	byKey   map[po.Key]*wanted
	lines   lineCounter
}

func (l *entryList) add(e *wanted) {
	l.byKey[e.Key] = e
	l.entries = append(l.entries, e)
}

func (l *entryList) addPages(prominent bool) {
	for _, page := range l.source.Pages {
		if page.Prominent != prominent {
			continue
		}
		for _, t := range page.Texts {
			if l.source.Origins.Needs(t, l.tag) {
				l.addText(t)
			}
		}
	}
}

func (l *entryList) addText(t locale.Text) {
	origins := l.source.Origins
	e := l.byKey[t.EntryKey()]
	if e == nil {
		e = &wanted{Entry: &po.Entry{Key: t.EntryKey(), Translations: []string{""}, Notes: []string{t.Role}}, borrowed: true}
		if written := origins.Of(t); written != l.source.Language() {
			e.Notes[0] += ", written in " + written
		}
		if t.Picture != "" {
			e.Notes = append(e.Notes, strings.Split(t.Picture, "\n")...)
		}
		l.add(e)
	}
	e.borrowed = e.borrowed && origins.IsBorrowed(t)
	file := t.At.File.Path
	if strings.ContainsAny(file, " \t\u3000") {
		file = "\u2068" + file + "\u2069" // as gettext writes a name with spaces
	}
	isListed := slices.ContainsFunc(e.References, func(known string) bool { return referencedFile(known) == file })
	if len(e.References) < maxReferences && !isListed {
		e.References = append(e.References, file+":"+strconv.Itoa(l.lines.lineOf(t.At)))
	}
}

func (l *entryList) addMessages(files []string) {
	for _, file := range files {
		for _, m := range l.source.Messages {
			if path.Base(m.File) == file {
				l.addMessage(m)
			}
		}
	}
}

func (l *entryList) addMessage(m locale.Message) {
	if l.byKey[m.EntryKey()] != nil {
		return
	}
	// An English site may reword its interface in a catalog. To any other site, English comes free.
	comesFree := locale.IsEnglish(l.tag) && !locale.IsEnglish(l.source.Language()) && !m.Own
	unneeded := comesFree || l.source.Unused[m.Key]
	e := &po.Entry{Key: m.EntryKey(), PluralID: m.Plural, Translations: []string{""}, References: []string{m.File}}
	if m.Note != "" {
		e.Notes = []string{m.Note}
	}
	l.add(&wanted{Entry: e, unneeded: unneeded})
	if m.Plural != "" {
		notes := []string{"The form for a count with a fraction, such as 6.5."}
		fraction := &po.Entry{Key: m.FractionKey(), Translations: []string{""}, References: e.References, Notes: notes}
		l.add(&wanted{Entry: fraction, unneeded: unneeded || !l.fractionEntries})
	}
}

// lineCounter counts on from the last place, since counting from the top for each text is quadratic.
type lineCounter struct {
	last diag.Place
	line int
}

func (c *lineCounter) lineOf(at diag.Place) int {
	at.Offset = min(max(at.Offset, 0), len(at.File.Text))
	switch {
	case at.File != c.last.File:
		c.line = at.Line()
	case at.Offset >= c.last.Offset:
		c.line += strings.Count(at.File.Text[c.last.Offset:at.Offset], "\n")
	default:
		c.line -= strings.Count(at.File.Text[at.Offset:c.last.Offset], "\n")
	}
	c.last = at
	return c.line
}

func referencedFile(reference string) string {
	return strings.TrimSuffix(strings.TrimRight(reference, "0123456789"), ":")
}
