package locale

import (
	"cmp"
	"strings"
)

// English is the language of the interface and of the school.
const English = "en"

// IsEnglish reports whether a tag names English, of any region.
func IsEnglish(tag string) bool { return reads(tag, English) }

// reads reports whether a language is the one that a text is written in, or a regional form of it.
func reads(tag, written string) bool {
	return tag == written || strings.HasPrefix(tag, written+"-") && !IsPseudo(tag)
}

// Origins says which language each of a site's files is written in. The zero value is an English site.
type Origins struct {
	Site  string            // that of all the files that are not listed or borrowed
	Files map[string]string // by path
	// Borrowed reports whether a file comes from the school. It may be nil.
	Borrowed func(path string) bool
	// School says that the site has pages of the school, so that the built-in catalogs serve its English texts.
	School bool
}

// IsBorrowed reports whether a text comes from the school.
func (o Origins) IsBorrowed(t Text) bool {
	return o.Borrowed != nil && t.At.File != nil && o.Borrowed(t.At.File.Path)
}

// Of returns the language that a text is written in.
func (o Origins) Of(t Text) string {
	switch {
	case o.IsBorrowed(t):
		return English
	case t.At.File != nil && o.Files[t.At.File.Path] != "":
		return o.Files[t.At.File.Path]
	}
	return cmp.Or(o.Site, English)
}

// Needs reports whether a text must be translated for a language. A site may
// list two forms of its own language, but borrowed English serves every region.
func (o Origins) Needs(t Text, tag string) bool {
	if o.IsBorrowed(t) {
		return !IsEnglish(tag)
	}
	written := o.Of(t)
	if written == cmp.Or(o.Site, English) {
		return tag != written
	}
	return !reads(tag, written)
}
