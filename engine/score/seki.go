package score

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
)

// inSeki reports whether the family around an eye is in a stand-off: it shares liberties with
// an opposing family that has no two eyes either, and neither has anywhere else to go.
func (s *territoryMap) inSeki(eye board.Point) bool {
	rivals, isShutIn := s.rivalsOf(eye)
	for _, rival := range rivals {
		if _, alsoShutIn := s.rivalsOf(rival); isShutIn && alsoShutIn {
			return true
		}
	}
	return false
}

// rivalsOf returns stones without two eyes that can reach the liberties of the family at p.
// The family is shut in if it has no open space, and more than a last liberty.
func (s *territoryMap) rivalsOf(p board.Point) (rivals []board.Point, isShutIn bool) {
	stones := filter(s.family(p), func(q board.Point) bool { return !s.free(q) })
	liberties := s.living.Touching(stones, board.Empty)
	outside := filter(liberties, func(q board.Point) bool { return !s.enclosed.Has(q) })
	space := flood(s.living, outside, func(_, to board.Point) bool { return s.free(to) })
	rivals = filter(s.living.Touching(space, s.home[p].Opponent()), s.lacksTwoEyes)
	return rivals, len(liberties) > 1 && !slices.ContainsFunc(space, s.touchesNoStone)
}

// family returns the stones that can join up with those at or around p, and the points that only they can reach.
func (s *territoryMap) family(p board.Point) []board.Point {
	color := s.home[p]
	return filter(s.spread([]board.Point{p}, color), func(q board.Point) bool { return s.home[q] == color })
}

func (s *territoryMap) lacksTwoEyes(stone board.Point) bool {
	return !slices.ContainsFunc(s.family(stone), s.secure.Has)
}

func (s *territoryMap) touchesNoStone(p board.Point) bool {
	neighbors := s.living.Neighbors(p)
	return len(filter(neighbors, s.free)) == len(neighbors)
}
