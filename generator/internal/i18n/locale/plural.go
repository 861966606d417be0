package locale

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

var categoryNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// category returns a number's CLDR plural category.
func category(tag language.Tag, n float64) string {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(n), 'f', -1, 64), ".")
	i, _ := strconv.Atoi(whole)
	f, _ := strconv.Atoi(fraction)
	return categoryNames[plural.Cardinal.MatchPlural(tag, i, len(fraction), len(fraction), f, f)]
}

// sampleLimit is past the last whole number at which a language's rule does something new.
const sampleLimit = 130

// samples returns the first whole number of each category, trying 0 last.
func samples(tag language.Tag) map[string]int {
	first := map[string]int{category(tag, 0): 0}
	for n := sampleLimit; n > 0; n-- {
		first[category(tag, float64(n))] = n
	}
	return first
}

// FractionCategory returns the plural category of 6.5 if no whole number has it,
// as in Polish and Russian. A PO formula cannot reach such a form, so it gets an entry of its own.
func FractionCategory(tag language.Tag) (string, bool) {
	name := category(tag, 6.5)
	_, shared := samples(tag)[name]
	return name, !shared
}

var usualFormulas = []string{
	"nplurals=1; plural=0;",
	"nplurals=2; plural=(n != 1);",
	"nplurals=2; plural=(n > 1);",
	"nplurals=2; plural=(n%10!=1 || n%100==11);",
	"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n==0 || n%100>=1 && n%100<=19 ? 1 : 2);",
	"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<11 || n%100>19) ? 1 : 2);",
	"nplurals=3; plural=(n%10==0 || n%100>=11 && n%100<=19 ? 0 : n%10==1 ? 1 : 2);",
	"nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
	"nplurals=4; plural=(n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3);",
	"nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
}

// PluralFormula returns the Plural-Forms field that sorts whole numbers as CLDR does for a language.
func PluralFormula(tag language.Tag) string {
	first := samples(tag)
	for _, formula := range usualFormulas {
		forms, _ := po.ParsePluralForms(formula)
		fits := forms.Count == len(first)
		for n := 0; fits && n <= sampleLimit; n++ {
			fits = forms.Index(n) == forms.Index(first[category(tag, float64(n))])
		}
		if fits {
			return formula
		}
	}
	// Only each category's first number is ever put to the formula, so naming those is enough.
	var numbers []int
	for _, n := range first {
		numbers = append(numbers, n)
	}
	slices.Sort(numbers)
	formula := ""
	for i, n := range numbers[:len(numbers)-1] {
		formula += fmt.Sprintf("n==%d ? %d : ", n, i)
	}
	return fmt.Sprintf("nplurals=%d; plural=(%s%d);", len(numbers), formula, len(numbers)-1)
}
