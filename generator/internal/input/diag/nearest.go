package diag

import "strings"

// Nearest returns the choice that a word is most likely a slip for, or "".
func Nearest(word string, choices []string) string {
	typed := []rune(strings.ToLower(word))
	const lettersPerSlip, mostSlips = 4, 4
	best := ""
	limit := min((len(typed)+lettersPerSlip/2)/lettersPerSlip, mostSlips)
	for _, choice := range choices {
		meant := []rune(strings.ToLower(choice))
		if max(len(meant)-len(typed), len(typed)-len(meant)) > limit {
			continue
		}
		d := distance(typed, meant)
		winsTie := d == limit && (best == "" || choice < best)
		if d < len(typed) && (d < limit || winsTie) {
			best, limit = choice, d
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b []rune) int {
	older := make([]int, len(b)+1)
	previous := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
