// Package locale gives each language of a site its texts, messages, numbers and dates.
//
// A Text (text.go) is an author's writing, and is found in a catalog by its words. A Message
// (messages.go) is a piece of the interface, and is found by its key. A Language (language.go) answers
// for both, from the site's catalog and then the built-in one (catalogs.go). Origins (origins.go) says
// which language a text was written in, and FormChoice (forms.go) which plural form a number takes.
package locale

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

// Language is one language of a site.
type Language struct {
	Tag    string
	Name   string // in the language itself
	RTL    bool
	Source bool // it is the site's first language
	// ModelTranslated says that the site's catalog declares a language model as its translator.
	ModelTranslated bool

	tag      language.Tag
	pseudo   func(string) string
	origins  Origins
	entries  map[po.Key]*po.Entry
	shipped  map[po.Key]*po.Entry // the built-in catalog, if the site has pages of the school
	messages map[string]forms
	english  map[string]bool // the messages that have no translation
	// fallbacks counts those of them that the site has not reworded itself.
	fallbacks int
}

// forms holds a message's text and, if that depends on a count, its text for each plural category.
type forms struct {
	other      string
	byCategory map[string]string
}

// changed returns the forms after a change to each text.
func (f forms) changed(change func(string) string) forms {
	changed := forms{change(f.other), maps.Clone(f.byCategory)}
	for category, text := range f.byCategory {
		changed.byCategory[category] = change(text)
	}
	return changed
}

// ModelField is the header field that marks a catalog as model-translated, with the value "yes".
const ModelField = "X-Model-Translated"

// NewLanguage puts a language together from the site's catalog and, for the
// interface and the school, the built-in one. Either may be nil.
func NewLanguage(tag string, origins Origins, messages []Message, site, builtIn *po.Catalog) *Language {
	parsed := language.Raw.Make(tag)
	l := &Language{
		Tag: tag, Name: SelfName(parsed), RTL: isRTL(parsed), Source: tag == cmp.Or(origins.Site, English), origins: origins,
		tag: parsed, pseudo: pseudoLocales[tag], messages: make(map[string]forms, len(messages)), english: map[string]bool{},
	}
	for _, catalog := range []*po.Catalog{builtIn, site} {
		if catalog != nil {
			l.addMessages(messages, catalog)
		}
	}
	if builtIn != nil && origins.School {
		l.shipped = builtIn.Index()
	}
	if site != nil {
		l.entries = site.Index()
		l.ModelTranslated = strings.EqualFold(site.Field(ModelField), "yes")
	}
	for _, m := range messages {
		if _, translated := l.messages[m.Key]; translated {
			continue
		}
		english := forms{other: m.Text}
		if m.Plural != "" {
			english = forms{m.Plural, map[string]string{"one": m.Text, "other": m.Plural}}
		}
		if l.pseudo != nil {
			english = english.changed(l.pseudo)
		} else if l.RTL && !m.Own {
			english = english.changed(func(text string) string { return isolate(text, false) })
		}
		l.messages[m.Key], l.english[m.Key] = english, true
		if !m.Own {
			l.fallbacks++
		}
	}
	return l
}

// SelfName returns a language's name in itself.
func SelfName(tag language.Tag) string {
	name := []rune(display.Self.Name(tag))
	if len(name) == 0 || IsPseudo(tag.String()) {
		return tag.String()
	}
	if base, _ := tag.Base(); base.String() == "ka" { // Georgian has capitals, but not at the start of a word
		return string(name)
	}
	return cases.Upper(tag).String(string(name[0])) + string(name[1:])
}

func (l *Language) addMessages(messages []Message, catalog *po.Catalog) {
	entries := catalog.Index()
	choice := ChooseForms(l.tag, catalog)
	fraction, fractionsDiffer := FractionCategory(l.tag)
	for _, m := range messages {
		e := entries[m.EntryKey()]
		if e == nil || !e.Usable() || e.PluralID != m.Plural {
			continue
		}
		last := len(e.Translations) - 1
		if m.Plural == "" {
			l.messages[m.Key] = forms{other: e.Translations[last]}
			continue
		}
		translated := map[string]string{"other": e.Translations[last]}
		for name, form := range choice.ByCategory {
			translated[name] = e.Translations[min(form, last)]
		}
		own := entries[m.FractionKey()]
		switch {
		case !fractionsDiffer:
		case own != nil && own.Usable():
			translated[fraction] = own.Translations[0]
		case !choice.NeedsFractionEntry():
		case len(e.Translations) > choice.Count:
			translated[fraction] = e.Translations[choice.Count] // Crowdin's form, without its header
		case translated["few"] != "":
			translated[fraction] = translated["few"] // the nearest form in the Slavic languages
		}
		l.messages[m.Key] = forms{translated["other"], translated}
	}
}

// LacksInterface reports whether most of the interface falls back to English for readers of another language.
func (l *Language) LacksInterface() bool {
	return !IsEnglish(l.Tag) && l.pseudo == nil && 2*l.fallbacks > len(l.messages)
}

// Translate returns a text in this language and whether it is so. If not, it is the source.
// The entry is nil unless the text came from a catalog.
func (l *Language) Translate(t Text) (text string, entry *po.Entry, ok bool) {
	switch {
	case !l.origins.Needs(t, l.Tag) || !t.Translatable():
		return t.Source, nil, true
	case l.pseudo != nil:
		return l.pseudo(t.Source), nil, true
	}
	key := t.EntryKey()
	entry = cmp.Or(l.entries[key], l.entries[po.NewKey("", t.Source)])
	if (entry == nil || !entry.Usable()) && IsEnglish(l.origins.Of(t)) {
		entry = l.shipped[key]
	}
	if entry == nil || !entry.Usable() {
		return t.Source, nil, false
	}
	return entry.Translations[0], entry, true
}

// IsShipped reports whether an entry from Translate is of the built-in catalog, which is model-translated.
func (l *Language) IsShipped(entry *po.Entry) bool {
	return entry != nil && l.shipped[entry.Key] == entry
}

// Message returns an interface message, given pairs of a placeholder's name and its value.
func (l *Language) Message(key string, values ...any) (string, error) {
	message, known := l.messages[key]
	if !known {
		return "", fmt.Errorf("no message has the key %q", key)
	}
	text := message.other
	if len(values) == 0 {
		return text, nil
	}
	var replacements []string
	for pair := range slices.Chunk(values, 2) {
		name := fmt.Sprint(pair[0])
		value := fmt.Sprint(pair[len(pair)-1])
		if _, isText := pair[len(pair)-1].(string); !isText {
			n, _ := strconv.ParseFloat(value, 64)
			value = l.Number(n)
			if form, ok := message.byCategory[l.category(key, n)]; ok && name == "count" {
				text = form
			}
		}
		replacements = append(replacements, "{"+name+"}", value)
	}
	return fill(text, replacements), nil
}

// fill replaces placeholders in one pass, so that a value is never taken for one.
func fill(text string, replacements []string) string {
	var filled strings.Builder
	for {
		start := strings.IndexByte(text, '{')
		length := strings.IndexByte(text[start+1:], '}') + 2
		if start < 0 || length < 2 {
			return filled.String() + text
		}
		value := text[start : start+length]
		if i := slices.Index(replacements, value); i%2 == 0 {
			value = replacements[i+1]
		}
		filled.WriteString(text[:start] + value)
		text = text[start+length:]
	}
}

func (l *Language) category(key string, n float64) string {
	if l.english[key] {
		return category(language.English, n)
	}
	return category(l.tag, n)
}

// Number writes a number as this language does.
func (l *Language) Number(n float64) string {
	return message.NewPrinter(l.tag).Sprint(number.Decimal(n))
}

// Date writes a day as this language does. Where the catalog does not say how, it uses ISO 8601.
func (l *Language) Date(day time.Time) string {
	if base, _ := l.tag.Base(); l.english["date.long"] && base.String() != "en" && l.pseudo == nil {
		return day.Format(time.DateOnly)
	}
	month, _ := l.Message("date.month." + strings.ToLower(day.Month().String()))
	text, _ := l.Message("date.long", "day", day.Day(), "month", month, "year", strconv.Itoa(day.Year()))
	return text
}

// ScriptCatalog returns the messages as the browser's scripts load them.
// It holds those whose keys are wanted, or all if wanted is nil.
func (l *Language) ScriptCatalog(wanted func(key string) bool) any {
	messages, untranslated := map[string]any{}, []string{}
	for key, message := range l.messages {
		if wanted != nil && !wanted(key) {
			continue
		}
		messages[key] = message.other
		if len(message.byCategory) > 1 {
			messages[key] = message.byCategory
			if l.english[key] {
				untranslated = append(untranslated, key)
			}
		}
	}
	slices.Sort(untranslated)
	return map[string]any{"messages": messages, "untranslated": untranslated}
}
