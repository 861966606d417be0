package translate

import (
	"math"
	"regexp"
	"slices"
	"strconv"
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
type fixed struct{ placeholders, links, names, coordinates, numbers []string }

func fixedParts(text string, isMarkdown bool) fixed {
	f := fixed{placeholders: placeholderPattern.FindAllString(text, -1)}
	if isMarkdown {
		var targets []string
		targets, text = markdown.Targets(text)
		for _, target := range targets {
			if name, ok := markdown.NameOf(target); ok {
				f.names = append(f.names, "[["+name+"]]")
			} else {
				f.links = append(f.links, target)
			}
		}
	}
	text = strings.Map(asciiDigit, width.Fold.String(text))
	if !strings.ContainsAny(text, "0123456789") {
		return f
	}
	for _, span := range slices.Backward(markdown.Coordinates(text)) {
		f.coordinates = append(f.coordinates, text[span[0]:span[1]])
		text = text[:span[0]] + " " + text[span[1]:]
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
	forms := locale.ChooseForms(parsed, catalog)
	numbers := forms.Numbers()
	for _, e := range catalog.Entries {
		switch {
		case !e.Usable():
		case e.PluralID == "":
			checkForm(e, e.ID, e.Translations[0], log)
		case len(e.Translations) < forms.Count:
			log.Errorf(e.At, "this entry has %d of the language's %d plural forms", len(e.Translations), forms.Count).
				Suggest("run `hoshi i18n update`, then fill in the empty ones")
		default:
			checkPlural(e, forms, numbers, log)
		}
	}
}

// checkPlural tests each form against the numbers that it is shown for.
func checkPlural(e *po.Entry, forms locale.FormChoice, numbers [][]float64, log *diag.Log) {
	const count = "{count}"
	for i, translation := range e.Translations {
		var covered []float64
		if i < len(numbers) {
			covered = numbers[i]
		}
		repeatsAnother := slices.Contains(slices.Delete(slices.Clone(e.Translations), i, i+1), translation)
		if !forms.IsShown(i) && !repeatsAnother {
			log.Warnf(e.At, "the form msgstr[%d] is never shown: by Unicode's rules for the language, no number takes it", i).
				Suggest("word the other forms to suit all their numbers, and check the header's Plural-Forms")
		}
		// A form for one number may say it in words.
		if countWhole(covered) <= 1 && !strings.Contains(translation, count) {
			if len(covered) > 1 && strings.Contains(e.PluralID, count) {
				log.Warnf(e.At, "`%s` has no %s, but is shown for %s", translation, count, listNumbers(covered)).
					Suggest("write %s in place of the number", count)
			}
			translation += " " + count
		}
		checkForm(e, e.PluralID, translation, log)
	}
}

// countWhole counts the whole numbers above 0.
func countWhole(numbers []float64) int {
	count := 0
	for _, n := range numbers {
		if n > 0 && n == math.Trunc(n) {
			count++
		}
	}
	return count
}

func listNumbers(numbers []float64) string {
	const mostListed = 4
	var words []string
	for _, n := range numbers[:min(len(numbers), mostListed)] {
		words = append(words, strconv.FormatFloat(n, 'f', -1, 64))
	}
	if len(numbers) > mostListed {
		words = append(words, "…")
	}
	return strings.Join(words, ", ")
}

func checkForm(e *po.Entry, source, translation string, log *diag.Log) {
	isMarkdown := !locale.IsMessage(e.Key)
	want := fixedParts(source, isMarkdown)
	got := fixedParts(translation, isMarkdown)
	if e.PluralID != "" && !slices.Contains(want.placeholders, "{count}") {
		got.placeholders = missingFrom([]string{"{count}"}, got.placeholders)
	}
	compare(e, "placeholder", want.placeholders, got.placeholders, log)
	compare(e, "link", want.links, got.links, log)
	compare(e, "link", want.names, got.names, log.Lenient())
	compare(e, "coordinate", want.coordinates, got.coordinates, log)

	silenced := e.HasFlag(IgnoreNumbers) || strings.Contains(strings.Join(e.Comments, " "), IgnoreNumbers)
	if lost := missingFrom(got.numbers, want.numbers); len(lost) > 0 && !silenced {
		log.Warnf(e.At, "the source has the number %s, but the translation does not", lost[0]).
			Suggest("if the translation is right, add the flag `#, %s` or the comment `%[1]s` to this entry", IgnoreNumbers)
	}
	if markupPattern.MatchString(translation) && !markupPattern.MatchString(source) {
		log.Warnf(e.At, "HTML in a translation is shown as text").Suggest("use Markdown, such as **bold**")
	}
}

// compare reports the first thing of some kind that a translation has lost or added.
func compare(e *po.Entry, kind string, want, got []string, log *diag.Log) {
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

// missingFrom returns the items that are not in a set.
func missingFrom(set, items []string) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool { return slices.Contains(set, item) })
}
