package score

import "github.com/hoshi-go/hoshi/engine/board"

// wholeGroups returns the stones of every group that stands on one of the points.
func wholeGroups(pos *board.Position, points []board.Point) []board.Point {
	var stones []board.Point
	var seen board.Set
	for _, p := range points {
		if pos.At(p) == board.Empty || seen.Has(p) {
			continue
		}
		group := pos.Group(p)
		addAll(&seen, group)
		stones = append(stones, group...)
	}
	return stones
}

func addAll(set *board.Set, points []board.Point) {
	for _, p := range points {
		set.Add(p)
	}
}

func filter(points []board.Point, keep func(board.Point) bool) []board.Point {
	var kept []board.Point
	for _, p := range points {
		if keep(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// flood returns the starting points and all that can be reached from them by
// allowed steps, nearest first.
func flood(pos *board.Position, starts []board.Point, step func(from, to board.Point) bool) []board.Point {
	seen := board.SetOf(starts)
	reached := append([]board.Point(nil), starts...)
	for i := 0; i < len(reached); i++ {
		for _, q := range pos.Neighbors(reached[i]) {
			if !seen.Has(q) && step(reached[i], q) {
				seen.Add(q)
				reached = append(reached, q)
			}
		}
	}
	return reached
}
