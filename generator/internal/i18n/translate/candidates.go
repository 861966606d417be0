package translate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
)

// Comparing each new text with each vanished one is quadratic. So a new text is
// compared only with those that share its rarest phrases, its place in the order, or its line.
const (
	phraseBytes    = 8  // about a word and a half, or nearly three Chinese characters
	commonPhrase   = 20 // a phrase in more texts than this tells nothing
	mostByPhrases  = 6
	neighbourRange = 4
	// Up to this many vanished entries, all are compared.
	fewEntries = 32
)

// candidateIndex finds the vanished entries that a new one may have replaced, as indexes.
type candidateIndex struct {
	count    int
	byPhrase map[string][]int32
	byPlace  map[string][]int32
}

func newCandidateIndex(gone []*po.Entry) *candidateIndex {
	index := &candidateIndex{count: len(gone), byPhrase: map[string][]int32{}, byPlace: map[string][]int32{}}
	note := func(list map[string][]int32, key string, i int32) {
		// One more than is useful shows that the key is common.
		if known := list[key]; len(known) <= commonPhrase && !slices.Contains(known, i) {
			list[key] = append(known, i)
		}
	}
	for i, e := range gone {
		note(index.byPlace, placeOf(e), int32(i))
		for _, phrase := range phrases(e.ID) {
			note(index.byPhrase, phrase, int32(i))
		}
	}
	return index
}

func placeOf(e *po.Entry) string {
	if locale.IsMessage(e.Key) || len(e.References) == 0 {
		return e.Context
	}
	return e.References[0]
}

// phrases returns the few bytes from the start of each word, and from each character of a script without spaces.
func phrases(text string) []string {
	text = strings.ToLower(text)
	var found []string
	previous := ' '
	for i, r := range text {
		if previous == ' ' || r >= 0x0e00 { // Thai is the first such script
			found = append(found, text[i:min(i+phraseBytes, len(text))])
		}
		previous = r
	}
	return found
}

// candidates returns the entries to compare with one that is some share of the way through the new ones.
func (x *candidateIndex) candidates(e *po.Entry, share float64) []int32 {
	votes := map[int32]int{}
	for _, phrase := range phrases(e.ID) {
		if holders := x.byPhrase[phrase]; len(holders) <= commonPhrase {
			for _, i := range holders {
				votes[i] += commonPhrase / len(holders)
			}
		}
	}
	found := slices.SortedFunc(maps.Keys(votes), func(a, b int32) int { return cmp.Or(votes[b]-votes[a], int(a-b)) })
	found = append(found[:min(len(found), mostByPhrases)], x.byPlace[placeOf(e)]...)
	middle, reach := int(share*float64(x.count)), neighbourRange
	if x.count <= fewEntries {
		reach = fewEntries
	}
	for i := max(middle-reach, 0); i < min(middle+reach+1, x.count); i++ {
		found = append(found, int32(i))
	}
	slices.Sort(found)
	return slices.Compact(found)
}
