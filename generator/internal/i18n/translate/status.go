package translate

import (
	"math"
	"slices"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

// InterfacePage stands for the interface's messages among a language's pages.
const InterfacePage = "(interface)"

// Coverage counts entries by their state.
type Coverage struct {
	Translated int `json:"translated"`
	Stale      int `json:"stale"`
	Missing    int `json:"missing"`
	// Percent is rounded down, so that 100 means all.
	Percent float64 `json:"percent"`
}

// PageStatus is the coverage of one file.
type PageStatus struct {
	File string `json:"file"`
	Coverage
}

// Status is the coverage of one language.
type Status struct {
	Language string `json:"language"`
	Coverage
	Pages []PageStatus `json:"pages"`
}

// add counts an entry, which is nil if it is borrowed with its translation.
func (c *Coverage) add(e *po.Entry) {
	switch {
	case e == nil || e.Usable():
		c.Translated++
	case e.Started() && e.HasFlag(po.Fuzzy):
		c.Stale++
	default:
		c.Missing++
	}
	c.Percent = math.Floor(1000*float64(c.Translated)/float64(c.Translated+c.Stale+c.Missing)) / 10
}

// Status counts a catalog that Merge returned.
func (s *Source) Status(tag string, merged *po.Catalog) Status {
	status := Status{Language: tag, Coverage: Coverage{Percent: 100}}
	index := merged.Index()
	for _, page := range s.Pages {
		counts, seen := PageStatus{File: page.Path}, map[po.Key]bool{}
		for _, t := range page.Texts {
			if s.Origins.Needs(t, tag) && !seen[t.EntryKey()] {
				seen[t.EntryKey()] = true
				counts.add(index[t.EntryKey()])
			}
		}
		if len(seen) > 0 {
			status.Pages = append(status.Pages, counts)
		}
	}
	messages := PageStatus{File: InterfacePage, Coverage: Coverage{Percent: 100}}
	for _, e := range s.entries(tag, locale.ChooseForms(language.Raw.Make(tag), merged).NeedsFractionEntry()) {
		if e.unneeded {
			continue
		}
		status.add(index[e.Key])
		if locale.IsMessage(e.Key) {
			messages.add(index[e.Key])
		}
	}
	status.Pages = append(status.Pages, messages)
	return status
}

// HasWork reports whether a language has anything to translate, were it only the interface.
func (s *Source) HasWork(tag string) bool {
	if tag != s.Language() || !locale.IsEnglish(tag) {
		return true
	}
	return slices.ContainsFunc(s.Pages, func(page Page) bool {
		return slices.ContainsFunc(page.Texts, func(t locale.Text) bool { return s.Origins.Needs(t, tag) })
	})
}
