package locale

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
)

func isRTL(tag language.Tag) bool {
	script, _ := tag.Script()
	return slices.Contains([]string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"}, script.String())
}

func direction(rtl bool) string {
	if rtl {
		return "rtl"
	}
	return "ltr"
}

// Direction returns "rtl" or "ltr".
func (l *Language) Direction() string { return direction(l.RTL) }

// AttributesOf returns the HTML attributes, after a space, for a text that is shown as it was written.
func (l *Language) AttributesOf(t Text) string {
	written := l.origins.Of(t)
	return ` lang="` + written + `" dir="` + direction(isRTL(language.Raw.Make(written))) + `"`
}

// Isolate returns the words of an untranslated text for a place where no element can give their direction.
func (l *Language) Isolate(words string, t Text) string {
	rtl := isRTL(language.Raw.Make(l.origins.Of(t)))
	if rtl == l.RTL {
		return words
	}
	return isolate(words, rtl)
}

var placeholderPattern = regexp.MustCompile(`\{\w+\}`)

// isolate makes a text run in its own direction. Without that, an English sentence
// on an Arabic page has its full stop in front. Words with a letter at each end need none.
func isolate(text string, rtl bool) string {
	const leftToRight, rightToLeft, end = "\u2066", "\u2067", "\u2069"
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	hasWords := strings.ContainsFunc(placeholderPattern.ReplaceAllString(text, ""), unicode.IsLetter)
	switch {
	case !hasWords, unicode.IsLetter(first) && unicode.IsLetter(last):
		return text
	case rtl:
		return rightToLeft + text + end
	}
	return leftToRight + text + end
}
