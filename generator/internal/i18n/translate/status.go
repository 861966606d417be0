package translate

import (
	"math"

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

func (c *Coverage) add(e *po.Entry) {
	switch {
	case e.Usable():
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
	status, index := Status{Language: tag}, merged.Index()
	for _, page := range s.pagesFor(tag) {
		counts, seen := PageStatus{File: page.Path}, map[po.Key]bool{}
		for _, t := range page.Texts {
			if !seen[t.EntryKey()] {
				seen[t.EntryKey()] = true
				counts.add(index[t.EntryKey()])
			}
		}
		status.Pages = append(status.Pages, counts)
	}
	messages := PageStatus{File: InterfacePage}
	for key, e := range index {
		status.add(e)
		if locale.IsMessage(key) {
			messages.add(e)
		}
	}
	status.Pages = append(status.Pages, messages)
	return status
}
