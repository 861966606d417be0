package endgame

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
)

// The terms of promise.
const (
	perPoint       = 16 // for each point of the estimate
	perSettled     = 6  // for each point that the move decides
	selfAtariCosts = 4  // points
	enoughToSpare  = 1  // points beyond the target, after which more do not help
)

// promise guesses how good a move is, to try the likeliest first. It never changes a result.
// Among moves that seem to reach the target, those that settle most make the shortest proof.
func (s *Solver) promise(p, next *position, move, target int) int {
	surplus := s.influence(next, p.toPlay) - cost(p, move) - target
	if move != pass && s.inAtari(next, move) {
		surplus -= selfAtariCosts
	}
	settled := s.undecided(p).count() - s.undecided(next).count()
	return perPoint*min(surplus, enoughToSpare) + perSettled*settled + bits.Len32(uint32(s.history[p.toPlay][move]))
}

// inAtari reports whether the stone that has just been played can be captured at once.
func (s *Solver) inAtari(p *position, point int) bool {
	stones := p.loose[p.toPlay.Opponent()]
	if stones&bit(point) == 0 {
		return false
	}
	return (s.around(s.flood(bit(point), stones)) & s.empty(p)).count() == 1
}

// influence estimates a colour's lead: each point goes to whoever's living stones are nearer.
func (s *Solver) influence(p *position, color board.Color) int {
	opponent := color.Opponent()
	ours, theirs := s.linked(p, color), s.linked(p, opponent)
	lead := (p.owned[color] | ours).count() - (p.owned[opponent] | theirs).count()
	free := s.undecided(p) &^ (ours | theirs)
	ours, theirs = (p.safe[color]|s.around(ours))&free, (p.safe[opponent]|s.around(theirs))&free
	for ours|theirs != 0 {
		lead += ours.count() - theirs.count()
		free &^= ours | theirs
		// A point that both reach at once leads nowhere.
		ours, theirs = s.around(ours&^theirs)&free, s.around(theirs&^ours)&free
	}
	return lead
}

// linked returns a colour's loose stones that one move would join to a wall, and that are not in atari with the opponent to play.
func (s *Solver) linked(p *position, color board.Color) (stones mask) {
	empty := s.empty(p)
	for rest := p.loose[color]; rest != 0; {
		group := s.flood(bit(rest.first()), p.loose[color])
		rest &^= group
		liberties := s.around(group) & empty
		if liberties&p.safe[color] != 0 && (liberties.count() > 1 || p.toPlay == color) {
			stones |= group
		}
	}
	return stones
}
