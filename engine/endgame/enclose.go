package endgame

import "github.com/hoshi-go/hoshi/engine/board"

// territoryNodes bounds the test of one territory. One that needs more stays in the main search.
const territoryNodes = 3000

// enclose gives a colour each region, of those that hold one of some points, that
// it has shut off and in which the opponent cannot live. Taking such regions out
// keeps the search from multiplying their moves with everything else.
func (s *Solver) enclose(p *position, color board.Color, points mask) {
	undecided := s.undecided(p)
	for points &= undecided; points != 0; {
		region := s.flood(bit(points.first()), undecided)
		points &^= region
		shutOff := region&p.safe[color.Opponent()] == 0 && region&p.safe[color] != 0
		if !shutOff {
			continue
		}
		mayTest := p.invader == board.Empty // one test does not start another
		if s.holdsOneEyeAtMost(region&^p.safe[color]) || mayTest && s.withstands(p, color, region) {
			s.own(p, color, region)
		}
	}
}

// holdsOneEyeAtMost takes the points of a region that do not touch its walls. No other can become an invader's eye.
func (s *Solver) holdsOneEyeAtMost(inner mask) bool {
	return inner.count() <= 1 || inner.count() == 2 && s.neighbors[inner.first()]&inner != 0
}

// withstands reports whether a colour keeps all of a region, though the opponent moves first and wins every ko.
func (s *Solver) withstands(p *position, color board.Color, region mask) bool {
	invader := color.Opponent()
	alone := position{toPlay: invader, phase: cleaningUp, ko: pass, invader: invader}
	alone.owned[color], alone.safe[color] = s.all&^region, p.safe[color]
	alone.loose[color], alone.loose[invader] = p.loose[color]&region, p.loose[invader]&region
	k := s.keyOf(&alone)
	verdict, known := s.territories[k]
	if known {
		return verdict
	}
	// The test has nodes of its own, so that its verdict does not depend on how many are left.
	before := s.nodes
	s.nodes = territoryNodes
	onePoint := 1 - s.all.count()
	verdict = s.search(&alone, onePoint) == no
	s.nodes = before - (territoryNodes - s.nodes)
	s.territories[k] = verdict
	return verdict
}
