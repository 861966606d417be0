package score

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
)

// unconditional returns what a colour keeps even if it always passes, by
// Benson's algorithm: its groups with two vital regions, and those regions.
func unconditional(pos *board.Position, color board.Color) board.Set {
	regions, groups := regionsAround(pos, color), pos.Groups(color)
	var dropped board.Set
	for {
		var kept board.Set
		settled := true
		for _, group := range groups {
			if dropped.Has(group[0]) {
				continue
			}
			vital := vitalRegions(pos, group, regions, &dropped)
			if len(vital) < 2 {
				addAll(&dropped, group)
				settled = false // the regions that it borders no longer help other groups
				continue
			}
			addAll(&kept, group)
			addAll(&kept, slices.Concat(vital...))
		}
		if settled {
			return kept
		}
	}
}

// regionsAround returns the parts into which a colour's stones cut the board. Each starts with an empty point.
func regionsAround(pos *board.Position, color board.Color) (regions [][]board.Point) {
	var seen board.Set
	for _, p := range pos.Points(board.Empty) {
		if seen.Has(p) {
			continue
		}
		region := flood(pos, []board.Point{p}, func(_, to board.Point) bool { return pos.At(to) != color })
		addAll(&seen, region)
		regions = append(regions, region)
	}
	return regions
}

// vitalRegions returns the regions in which every empty point is a liberty of a group, and that no dropped group borders.
func vitalRegions(pos *board.Position, group []board.Point, regions [][]board.Point, dropped *board.Set) (vital [][]board.Point) {
	liberties := board.SetOf(pos.Touching(group, board.Empty))
	isOutOfReach := func(p board.Point) bool { return pos.At(p) == board.Empty && !liberties.Has(p) }
	for _, region := range regions {
		if slices.ContainsFunc(region, isOutOfReach) {
			continue
		}
		border := pos.Touching(region, pos.At(group[0]))
		if !slices.ContainsFunc(border, dropped.Has) {
			vital = append(vital, region)
		}
	}
	return vital
}
