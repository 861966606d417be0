package markdown

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// Term is an entry of the glossary, in one language.
type Term struct {
	URL        string
	Definition string
}

// Glossary finds terms in prose. It holds the ways to write them by their first letter in lower case, longest first.
type Glossary map[rune][]form

type form struct {
	text string
	term *Term
}

// termForms splits "Liberty (liberties)" into the ways to write a term. There is always at least one.
func termForms(term string) []string {
	var forms []string
	for _, text := range strings.FieldsFunc(term, func(r rune) bool { return strings.ContainsRune("()（）,、，", r) }) {
		text = strings.TrimSpace(text)
		if text != "" {
			forms = append(forms, text)
		}
	}
	if forms == nil {
		return []string{term}
	}
	return forms
}

// AddTerms adds the translated entries of a document's definition lists. url is the document's.
func (g Glossary) AddTerms(doc *Document, language *locale.Language, url string) {
	for i, p := range doc.parts {
		if p.tag != "dt" {
			continue
		}
		next := slices.IndexFunc(doc.parts[i:], func(p part) bool { return p.kind == textPart && p.tag != "dt" })
		if next < 0 {
			continue
		}
		name, _, nameOK := language.Translate(p.text)
		definition, _, definitionOK := language.Translate(doc.parts[i+next].text)
		if !nameOK || !definitionOK {
			continue
		}
		_, name = Targets(name)
		_, definition = Targets(definition)
		term := &Term{url + "#" + p.id, definition}
		for _, text := range termForms(name) {
			// A single letter is no word, though a Chinese character or a Korean syllable can be.
			if first, size := utf8.DecodeRuneInString(text); size < len(text) || unicode.In(first, unicode.Han, unicode.Hangul) {
				first = unicode.ToLower(first)
				g[first] = append(g[first], form{text, term})
				slices.SortStableFunc(g[first], func(a, b form) int { return cmp.Compare(len(b.text), len(a.text)) })
			}
		}
	}
}

// find returns the first term in a text whose URL has not been seen, and where it is.
func (g Glossary) find(text string, seen map[string]bool) (term *Term, start, end int) {
	previous := ' '
	for i, r := range text {
		inWord := unicode.IsLetter(previous) && !locale.Unspaced(previous) && !locale.Unspaced(r)
		previous = r
		if inWord || i < end {
			continue
		}
		for _, f := range g[unicode.ToLower(r)] {
			stop := i + len(f.text)
			if stop > len(text) || !strings.EqualFold(text[i:stop], f.text) {
				continue
			}
			// East Asian words run on into their particles.
			if next, _ := utf8.DecodeRuneInString(text[stop:]); unicode.IsLetter(next) && !eastAsian(next) {
				continue
			}
			if stop == i+utf8.RuneLen(r) && !standsAlone(text[:i], text[stop:]) {
				continue
			}
			end = stop
			if !seen[f.term.URL] {
				return f.term, i, end
			}
			break
		}
	}
	return nil, 0, 0
}

// particlePattern matches the endings that a Korean noun takes within its word.
var particlePattern = regexp.MustCompile(`^(?:[은는이가을를의와과도만]|에[서는도]?|으?로|이?라[고는]|이에요|예요|입니다)(?:\P{Hangul}|$)`)

// standsAlone reports whether a single character between two texts is a word, and not part of a longer one.
func standsAlone(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	return !unicode.In(last, unicode.Han, unicode.Hangul) && (!unicode.In(first, unicode.Han, unicode.Hangul) || particlePattern.MatchString(after))
}
