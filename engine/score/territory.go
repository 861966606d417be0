package score

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
)

// territoryMap works out Japanese territory once the dead stones are known. Stones
// that can join up form a family. A family's eye spaces are its territory if
// they are worth two eyes; if not, it can only be alive in seki.
type territoryMap struct {
	pos    *board.Position // as played
	living *board.Position // without the dead stones

	gates    [3]board.Set  // the narrows that each colour holds
	home     []board.Color // the colour that alone can reach each point, or Empty
	enclosed board.Set     // the free points in spaces that touch one colour only
	weak     board.Set     // the points of eye spaces that cannot become eyes
	eyes     board.Set     // the other points of spaces that are worth an eye
	unpaid   board.Set     // the weak points that must be filled in the end
	secure   board.Set     // the free points of families with two eyes
}

func mapTerritory(pos, living *board.Position) *territoryMap {
	s := &territoryMap{pos: pos, living: living, home: make([]board.Color, pos.Layout.Len())}
	surrounded := living.Surrounded()
	s.enclosed = board.SetOf(append(surrounded[board.Black], surrounded[board.White]...))
	s.findHomes()
	var seen board.Set
	for i, color := range s.home {
		if p := board.Point(i); color != board.Empty && !seen.Has(p) {
			// Adding a point reports whether it is new, so no point is judged with two families.
			family := filter(s.family(p), seen.Add)
			s.judge(family)
		}
	}
	return s
}

// verdict returns whose territory a free point is, or Empty and why it is nobody's.
func (s *territoryMap) verdict(p board.Point) (board.Color, Why) {
	switch {
	case !s.enclosed.Has(p):
		return board.Empty, Dame
	case !s.secure.Has(p):
		return board.Empty, Seki
	case s.unpaid.Has(p):
		return board.Empty, FalseEye
	}
	return s.home[p], Dame
}

func (s *territoryMap) free(p board.Point) bool { return s.living.At(p) == board.Empty }

func (s *territoryMap) findHomes() {
	for _, p := range s.pos.Points(board.Empty) {
		for color := board.Black; color <= board.White; color++ {
			if holdsNarrows(s.living, p, color) {
				s.gates[color].Add(p)
			}
		}
	}
	black := board.SetOf(s.spread(s.living.Points(board.Black), board.Black))
	white := board.SetOf(s.spread(s.living.Points(board.White), board.White))
	for i := range s.home {
		switch p := board.Point(i); {
		case black.Has(p) && !white.Has(p):
			s.home[p] = board.Black
		case white.Has(p) && !black.Has(p):
			s.home[p] = board.White
		}
	}
}

// spread returns where a colour can get to: up to the opponent's stones, and into its narrows but not through.
func (s *territoryMap) spread(starts []board.Point, color board.Color) []board.Point {
	opponent := color.Opponent()
	return flood(s.living, starts, func(from, to board.Point) bool {
		return s.living.At(to) != opponent && !s.gates[opponent].Has(from)
	})
}

// judge finds a family's false eyes and whether it has two real ones.
func (s *territoryMap) judge(family []board.Point) {
	free := filter(family, s.free)
	for _, p := range free {
		if s.isLink(p) {
			s.weak.Add(p)
		}
	}
	var seen board.Set
	total := 0
	for _, p := range free {
		if seen.Has(p) {
			continue
		}
		space := flood(s.living, []board.Point{p}, func(_, to board.Point) bool { return s.free(to) && s.home[to] == s.home[p] })
		worth := s.worth(space, total < 2)
		total += worth
		for _, q := range space {
			seen.Add(q)
			if worth > 0 && !s.weak.Has(q) {
				s.eyes.Add(q)
			}
		}
	}
	if total < 2 {
		return
	}
	for _, p := range free {
		s.secure.Add(p)
		if s.weak.Has(p) && s.isLink(p) {
			s.markUnpaid(p)
		}
	}
}

// markUnpaid notes a point that must be filled. A dead stone there must be
// captured first, which fills the points beside it too.
func (s *territoryMap) markUnpaid(p board.Point) {
	s.unpaid.Add(p)
	if s.pos.At(p) != board.Empty {
		for _, q := range s.pos.Neighbors(p) {
			s.unpaid.Add(q)
		}
	}
}

// isLink reports whether p is at the tip of an eye space and some stones beside
// it depend on it: by no other way do they reach its other sides, or one of the eyes found so far.
func (s *territoryMap) isLink(p board.Point) bool {
	color := s.home[p]
	sides := filter(s.living.Neighbors(p), func(q board.Point) bool { return s.home[q] == color })
	if len(filter(sides, s.free)) > 1 {
		return false
	}
	for _, side := range sides {
		if s.free(side) {
			continue
		}
		reached := flood(s.living, []board.Point{side}, func(from, to board.Point) bool {
			if s.home[to] == board.Empty {
				return !s.gates[color.Opponent()].Has(to) && (s.home[from] == board.Empty || !s.free(from))
			}
			return to != p && s.home[to] == color && (s.home[from] == color || !s.free(to))
		})
		around := board.SetOf(reached)
		reachesAllSides := len(filter(sides, around.Has)) == len(sides)
		if !reachesAllSides && !slices.ContainsFunc(reached, s.eyes.Has) {
			return true
		}
	}
	return false
}

// offBoard is the colour of a point beyond the edge.
const offBoard = board.White + 1

// holdsNarrows reports whether p is a gap in a colour's wall that the opponent
// cannot push through, because the push can be blocked.
func holdsNarrows(living *board.Position, p board.Point, color board.Color) bool {
	site := living.Layout.Sites[p]
	for _, o := range orientations {
		at := func(along, through int) board.Color {
			columns, rows := o.apply(along, through)
			q := living.Layout.At(site.Column+columns, site.Row+rows)
			if q == board.NoPoint {
				return offBoard
			}
			return living.At(q)
		}
		if blocksPush(at, color) {
			return true
		}
	}
	return false
}

// orientation is one of the eight ways to lay a shape on the board.
type orientation struct {
	alongSign, throughSign int
	transposed             bool
}

var orientations = [...]orientation{
	{1, 1, false}, {-1, 1, false}, {1, -1, false}, {-1, -1, false},
	{1, 1, true}, {-1, 1, true}, {1, -1, true}, {-1, -1, true},
}

func (o orientation) apply(along, through int) (columns, rows int) {
	along, through = along*o.alongSign, through*o.throughSign
	if o.transposed {
		return through, along
	}
	return along, through
}

// blocksPush is holdsNarrows in one orientation. at gives what stands some steps from
// the gap: along the wall, and through the gap in the direction of the push.
func blocksPush(at func(along, through int) board.Color, color board.Color) bool {
	if at(1, 0) != color {
		return false
	}
	isClear := func(along, through int) bool { return at(along, through) == color || at(along, through) == board.Empty }
	clearBehind := isClear(0, 1) && isClear(1, 1)
	otherSide := at(-1, 0)
	switch {
	case otherSide == color && at(0, -1) == offBoard: // a one-point jump along the edge
		return isClear(0, 1)
	case otherSide == offBoard && clearBehind, otherSide == color && clearBehind && isClear(-1, 1):
		return at(1, 1) == color || isClear(0, -1)
	case at(-1, 1) == color && at(-1, -1) == color: // a knight's move to each of two stones
		return clearBehind && isClear(-1, 0) && isClear(0, -1) && isClear(1, -1)
	}
	return false
}
