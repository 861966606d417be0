package translate

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// IgnoreNumbers silences the warning about a changed number, as an entry's flag or in its
// comment. Poedit cannot set a flag and msgmerge drops those it does not know, but both keep comments.
const IgnoreNumbers = "ignore-numbers"

var (
	placeholderPattern = regexp.MustCompile(`\{\w+\}`)
	numberPattern      = regexp.MustCompile(`\d+(?:[.,٫]\d+)?`)
	thousandsPattern   = regexp.MustCompile(`(\d)[.,٬ \x{a0}\x{202f}](\d{3})\b`)
	markupPattern      = regexp.MustCompile(`<[A-Za-z/!][^<>@:]*[>:]`)
)

// fixed is what a translation must keep of its source.
type fixed struct{ placeholders, links, coordinates, numbers []string }

func fixedParts(text string, isMarkdown bool) fixed {
	f := fixed{placeholders: placeholderPattern.FindAllString(text, -1)}
	if isMarkdown {
		f.links, text = markdown.Targets(text)
	}
	text = strings.Map(asciiDigit, width.Fold.String(text))
	if !strings.ContainsAny(text, "0123456789") {
		return f
	}
	for _, span := range slices.Backward(markdown.Coordinates(text)) {
		f.coordinates, text = append(f.coordinates, text[span[0]:span[1]]), text[:span[0]]+" "+text[span[1]:]
	}
	for _, number := range numberPattern.FindAllString(thousandsPattern.ReplaceAllString(text, "$1$2"), -1) {
		f.numbers = append(f.numbers, strings.NewReplacer(",", ".", "٫", ".").Replace(number))
	}
	return f
}

// asciiDigit reads any script's digit, which Unicode keeps in runs from 0 to 9.
func asciiDigit(r rune) rune {
	if r < 0x80 || !unicode.IsDigit(r) {
		return r
	}
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

// Check reports each translation in use that loses or changes what it must keep.
func Check(tag string, catalog *po.Catalog, log *diag.Log) {
	parsed := language.Raw.Make(tag)
	if field := catalog.Field("Plural-Forms"); field != "" {
		if _, err := po.ParsePluralForms(field); err != nil {
			log.Warnf(catalog.Header.At, "the header's Plural-Forms cannot be read, so the usual one is used").
				Suggest(`write "Plural-Forms: %s\n"`, locale.PluralFormula(parsed))
		}
	}
	rule := locale.Forms(parsed, catalog)
	for _, e := range catalog.Entries {
		switch {
		case !e.Usable():
		case e.PluralID == "":
			checkForm(e, e.ID, e.Translations[0], log)
		case len(e.Translations) < rule.Count:
			log.Errorf(e.At, "this entry has %d of the language's %d plural forms", len(e.Translations), rule.Count).
				Suggest("run `hoshi i18n update`, then fill in the empty ones")
		default:
			for i, translation := range e.Translations {
				if forOneNumber(rule, i) {
					translation += " {count}" // such a form may say its number in words
				}
				checkForm(e, e.PluralID, translation, log)
			}
		}
	}
}

func forOneNumber(rule *po.PluralForms, form int) bool {
	count := 0
	for n := 1; n <= 200; n++ {
		if rule.Index(n) == form {
			count++
		}
	}
	return count <= 1
}

func checkForm(e *po.Entry, source, translation string, log *diag.Log) {
	isMarkdown := !locale.IsMessage(e.Key)
	want, got := fixedParts(source, isMarkdown), fixedParts(translation, isMarkdown)
	if e.PluralID != "" && !slices.Contains(want.placeholders, "{count}") {
		got.placeholders = missingFrom([]string{"{count}"}, got.placeholders)
	}
	compare := func(kind string, want, got []string) {
		lost, added := missingFrom(got, want), missingFrom(want, got)
		switch {
		case len(lost) > 0 && len(added) > 0:
			log.Errorf(e.At, "the translation has the %s `%s` where the source has `%s`", kind, added[0], lost[0]).Suggest("write `%s` exactly as it is", lost[0])
		case len(lost) > 0:
			log.Errorf(e.At, "the translation has lost the %s `%s`", kind, lost[0]).Suggest("put it back exactly as the source has it")
		case len(added) > 0:
			log.Errorf(e.At, "the translation has the %s `%s`, which the source does not", kind, added[0]).Suggest("remove it")
		}
	}
	compare("placeholder", want.placeholders, got.placeholders)
	compare("link", want.links, got.links)
	compare("coordinate", want.coordinates, got.coordinates)

	silenced := e.HasFlag(IgnoreNumbers) || strings.Contains(strings.Join(e.Comments, " "), IgnoreNumbers)
	if lost := missingFrom(got.numbers, want.numbers); len(lost) > 0 && !silenced {
		log.Warnf(e.At, "the source has the number %s, but the translation does not", lost[0]).
			Suggest("if the translation is right, add the flag `#, %s` or the comment `%[1]s` to this entry", IgnoreNumbers)
	}
	if markupPattern.MatchString(translation) && !markupPattern.MatchString(source) {
		log.Warnf(e.At, "HTML in a translation is shown as text").Suggest("use Markdown, such as **bold**")
	}
}

// missingFrom returns the items that are not in a set.
func missingFrom(set, items []string) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool { return slices.Contains(set, item) })
}
