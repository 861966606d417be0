package locale

import (
	"regexp"
	"strings"
)

// pseudoLocales translate by rule, to show strings that bypass the catalog:
// en-XA puts accents on every letter, and ar-XB runs right to left.
var pseudoLocales = map[string]func(string) string{
	"en-XA": pseudo("àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"),
	"ar-XB": pseudo("ابجدهفغحيخكلمنوپقرستعڤثشىزابجدهفغحيخكلمنوپقرستعڤثشىز"),
}

// IsPseudo reports whether a tag names a pseudo-locale, which needs no catalog.
func IsPseudo(tag string) bool { return pseudoLocales[tag] != nil }

// pseudoPattern matches what must stay as it is, or else one letter.
var pseudoPattern = regexp.MustCompile("\\{\\w+\\}|\\[\\[[^\\]|]*|\\]\\([^)]*\\)|\\]\\[[^\\]]*\\]|\\[\\^[^\\]]*\\]|<[^>]*>|&\\w+;|`[^`]*`|https?://\\S+|\\b[A-Ta-i]\\d+\\b|[A-Za-z]")

func pseudo(alphabet string) func(string) string {
	const latin = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letters := []rune(alphabet)
	return func(text string) string {
		return pseudoPattern.ReplaceAllStringFunc(text, func(match string) string {
			if len(match) > 1 {
				return match
			}
			return string(letters[strings.Index(latin, match)])
		})
	}
}
