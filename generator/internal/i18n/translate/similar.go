package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

// leastSimilarity is how alike two texts must be for one to count as an edit of the other.
const leastSimilarity = 0.6

// pairChanged gives each new entry the translation of the vanished one that it
// most likely replaced, best matches first. It returns the vanished ones that are left.
func pairChanged(fresh, gone []*po.Entry) []*po.Entry {
	if len(gone) == 0 {
		return nil
	}
	type match struct {
		fresh, gone *po.Entry
		score       float64
	}
	var matches []match
	gonePairs := make([][]uint64, len(gone))
	for i, e := range gone {
		gonePairs[i] = letterPairs(e.ID)
	}
	index := newCandidateIndex(gone)
	for position, e := range fresh {
		pairs := letterPairs(e.ID)
		for _, i := range index.candidates(e, float64(position)/float64(len(fresh))) {
			before := gone[i]
			if score := likeness(e, before, similarity(pairs, gonePairs[i])); score >= leastSimilarity {
				matches = append(matches, match{e, before, score})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	paired := map[*po.Entry]bool{}
	for _, m := range matches {
		if !paired[m.fresh] && !paired[m.gone] {
			paired[m.fresh], paired[m.gone] = true, true
			inherit(m.fresh, m.gone)
		}
	}
	return slices.DeleteFunc(gone, func(e *po.Entry) bool { return paired[e] })
}

// likeness adds what the entries' places say to what their texts say.
func likeness(e, before *po.Entry, texts float64) float64 {
	const nearlyTheSame = 0.8
	sameFile, sameLine := 0.1, 0.3
	// Among texts that are nearly the same, such as numbered prompts, places only break ties: lines move.
	if texts >= nearlyTheSame {
		texts++
		sameFile, sameLine = sameFile/1000, sameLine/1000
	}
	switch {
	case locale.IsMessage(e.Key) || locale.IsMessage(before.Key):
		if e.Context == before.Context {
			return 1 + texts
		}
		return 0
	case len(before.References) == 0:
		return texts
	case e.References[0] == before.References[0]:
		return texts + sameLine
	case referencedFile(e.References[0]) == referencedFile(before.References[0]):
		return texts + sameFile
	}
	return texts
}

// letterPairs returns a text's adjacent pairs of characters, sorted. Unlike words, they suit every script.
func letterPairs(text string) []uint64 {
	var pairs []uint64
	previous := ' '
	for _, r := range strings.ToLower(text) + " " {
		pairs = append(pairs, uint64(previous)<<32|uint64(r))
		previous = r
	}
	slices.Sort(pairs)
	return pairs
}

// similarity is the share of two sorted lists that they have in common.
func similarity(a, b []uint64) float64 {
	total, shared := len(a)+len(b), 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+2
		}
	}
	return float64(shared) / float64(total)
}
