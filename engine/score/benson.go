package score

import "github.com/hoshi-go/hoshi/engine/board"

// unconditional returns what a colour keeps even if it always passes, by
// Benson's algorithm: its groups with two vital regions, and those regions.
func unconditional(pos *board.Position, color board.Color) board.Set {
	var regions [][]board.Point
	var seen board.Set
	for _, p := range pos.Points(board.Empty) {
		if !seen.Has(p) {
			region := flood(pos, []board.Point{p}, func(_, to board.Point) bool { return pos.At(to) != color })
			regions = append(regions, filter(region, seen.Add))
		}
	}
	groups := pos.Groups(color)
	var doomed board.Set
	for {
		var kept board.Set
		settled := true
		for _, group := range groups {
			if doomed.Has(group[0]) {
				continue
			}
			liberties := board.SetOf(pos.Touching(group, board.Empty))
			outOfReach := func(p board.Point) bool { return pos.At(p) == board.Empty && !liberties.Has(p) }
			held, vital := group, 0
			for _, region := range regions {
				if liberties.Has(region[0]) && filter(region, outOfReach) == nil && filter(pos.Touching(region, color), doomed.Has) == nil {
					held, vital = append(held[:len(held):len(held)], region...), vital+1
				}
			}
			if vital < 2 {
				filter(group, doomed.Add)
				settled = false
			}
			filter(held, kept.Add)
		}
		if settled {
			return kept
		}
	}
}
