// Package po reads and writes gettext catalogs without losing anything that a translator put in them.
package po

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Key identifies an entry.
type Key struct{ Context, ID string }

// NewKey returns a key in which no-break spaces are plain ones, since editors and web pages swap the two unseen.
func NewKey(context, id string) Key {
	return Key{strings.ReplaceAll(context, "\u00a0", " "), strings.ReplaceAll(id, "\u00a0", " ")}
}

// Entry is one message.
type Entry struct {
	Key
	PluralID     string
	Translations []string // one, or one for each plural form

	Comments   []string // the translator's
	Notes      []string // extracted, for the translator
	References []string
	Flags      []string
	// Previous is the source that a fuzzy translation was made for.
	Previous       Key
	PreviousPlural string
	Obsolete       bool

	At diag.Place // the first msgstr
}

// Fuzzy is the flag of a translation that needs another look.
const Fuzzy = "fuzzy"

// HasFlag reports whether the entry has a flag.
func (e *Entry) HasFlag(flag string) bool { return slices.Contains(e.Flags, flag) }

// Started reports whether any form has a translation.
func (e *Entry) Started() bool { return strings.TrimSpace(strings.Join(e.Translations, "")) != "" }

// Usable reports whether the entry is current and wholly translated.
func (e *Entry) Usable() bool {
	blank := func(text string) bool {
		return text == "" || strings.TrimSpace(text) == "" && strings.TrimSpace(e.ID) != ""
	}
	return !e.Obsolete && !e.HasFlag(Fuzzy) && len(e.Translations) > 0 && !slices.ContainsFunc(e.Translations, blank)
}

// Catalog is a PO file.
type Catalog struct {
	Header  *Entry // never nil
	Entries []*Entry
}

// NewCatalog returns a catalog with an empty header.
func NewCatalog() *Catalog { return &Catalog{Header: &Entry{Translations: []string{""}}} }

// Field returns a field of the header, or "".
func (c *Catalog) Field(name string) string {
	for line := range strings.Lines(c.Header.Translations[0]) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// SetField changes or adds a field of the header.
func (c *Catalog) SetField(name, value string) {
	lines := strings.FieldsFunc(c.Header.Translations[0], func(r rune) bool { return r == '\n' })
	i := slices.IndexFunc(lines, func(line string) bool {
		key, _, _ := strings.Cut(line, ":")
		return strings.EqualFold(strings.TrimSpace(key), name)
	})
	if i < 0 {
		i, lines = len(lines), append(lines, "")
	}
	lines[i] = name + ": " + value
	c.Header.Translations[0] = strings.Join(lines, "\n") + "\n"
}

// Index returns the entries that are not obsolete, by key.
func (c *Catalog) Index() map[Key]*Entry {
	index := make(map[Key]*Entry, len(c.Entries))
	for _, e := range c.Entries {
		if !e.Obsolete {
			index[e.Key] = e
		}
	}
	return index
}
