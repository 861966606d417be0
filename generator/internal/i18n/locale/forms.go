package locale

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

// FormChoice says which of an entry's plural forms is shown for which numbers.
//
// Pages and browsers choose by CLDR category, since scores have fractions and a
// catalog's formula takes only whole numbers. So each category is given one form.
type FormChoice struct {
	Count      int            // the forms that an entry has
	ByCategory map[string]int // it lacks the category of fractions if that needs an entry of its own
	tag        language.Tag
}

// million has a form of its own in French, Spanish, Italian and Portuguese.
const million = 1_000_000

// ChooseForms reads a catalog's plural rule, or takes the language's usual one if it has none.
func ChooseForms(tag language.Tag, catalog *po.Catalog) FormChoice {
	rule, err := po.ParsePluralForms(catalog.Field("Plural-Forms"))
	if err != nil {
		rule, _ = po.ParsePluralForms(PluralFormula(tag))
	}
	choice := FormChoice{Count: rule.Count, ByCategory: map[string]int{}, tag: tag}
	for name, n := range samples(tag) {
		choice.ByCategory[name] = rule.Index(n)
	}
	reached := make([]bool, rule.Count)
	for n := range sampleLimit + 1 {
		reached[rule.Index(n)] = true
	}
	if _, taken := choice.ByCategory["many"]; !taken && !reached[rule.Index(million)] {
		choice.ByCategory["many"] = rule.Index(million)
	}
	reached[rule.Index(million)] = true
	// Crowdin adds a form that no whole number reaches.
	if fraction, differs := FractionCategory(tag); differs && slices.Contains(reached, false) {
		choice.ByCategory[fraction] = slices.Index(reached, false)
	}
	return choice
}

// NeedsFractionEntry reports whether fractions have a form that the plural entries lack.
func (c FormChoice) NeedsFractionEntry() bool {
	fraction, _ := FractionCategory(c.tag)
	_, has := c.ByCategory[fraction]
	return !has
}

// IsShown reports whether any number takes a form.
func (c FormChoice) IsShown(form int) bool {
	if form == c.Count && c.NeedsFractionEntry() {
		return true // see addMessages
	}
	for _, chosen := range c.ByCategory {
		if chosen == form {
			return true
		}
	}
	return false
}

// Numbers returns the whole and half numbers that take each form, as far as the language's rule does anything new.
func (c FormChoice) Numbers() [][]float64 {
	numbers := make([][]float64, c.Count)
	for halves := range 2*sampleLimit + 1 {
		n := float64(halves) / 2
		if form, ok := c.ByCategory[category(c.tag, n)]; ok {
			numbers[form] = append(numbers[form], n)
		}
	}
	return numbers
}
