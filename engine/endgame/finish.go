package endgame

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
)

// longestLine stops best play that goes round in circles.
const longestLine = 4 * MaxOpen

// Ending is best play up to two passes, and the count that follows.
type Ending struct {
	Line  []rules.Action
	Count *score.Count
}

// Best returns the state after a best action, or nil if none is proved.
func (s *Solver) Best(state *rules.State) *rules.State {
	p := s.read(state)
	var best *rules.State
	s.choose(&p, func(move int) bool {
		action := rules.PassAction
		if move != pass {
			action = rules.PlaceAt(s.points[move])
		}
		best, _ = state.Play(action)
		return best != nil
	})
	return best
}

// choose offers each best move in turn, the most natural first, until one is accepted.
func (s *Solver) choose(p *position, accept func(move int) bool) bool {
	value, proved := s.value(p)
	if !proved {
		return false
	}
	for _, o := range s.naturalOrder(p) {
		if s.ask(&o.next, replyTarget(p, o.move, value*sign(p.toPlay))) == no && accept(o.move) {
			return true
		}
	}
	return false
}

// naturalOrder lists the legal moves as a person would prefer them, were they
// equally good: solid moves on a border, then loose ones, then passing, and only then giving stones away.
func (s *Solver) naturalOrder(p *position) []option {
	var solid, loose, sacrifices []option
	for moves := s.empty(p); moves != 0; moves = moves.rest() {
		move := moves.first()
		next, legal := s.play(p, move)
		o := option{next, move, s.influence(&next, p.toPlay)}
		joinsWall := next.owned[p.toPlay]&bit(move) != 0
		givenAway := next.owned[p.toPlay.Opponent()]&bit(move) != 0 || s.inAtari(&next, move)
		switch {
		case !legal:
		case joinsWall && (s.contested(p, move) || s.neighbors[move]&p.loose[p.toPlay] != 0):
			solid = append(solid, o)
		case !givenAway && s.contested(p, move):
			loose = append(loose, o)
		default:
			sacrifices = append(sacrifices, o)
		}
	}
	sortByPromise(solid)
	sortByPromise(loose)
	sortByPromise(sacrifices)
	passed, _ := s.play(p, pass)
	return slices.Concat(solid, loose, []option{{next: passed, move: pass}}, sacrifices)
}

// contested reports whether both colours can reach an empty point.
func (s *Solver) contested(p *position, point int) bool {
	return s.reach(p, board.Black)&s.reach(p, board.White)&bit(point) != 0
}

// Quiet reports whether both players could pass without changing the result.
func (s *Solver) Quiet(state *rules.State) bool {
	lead, proved := s.Lead(state)
	for proved && state.Passes < 2 {
		state, _ = state.Play(rules.PassAction)
		if state == nil {
			return false
		}
		var after float64
		after, proved = s.Lead(state)
		proved = proved && after == lead
	}
	return proved
}

// Finish plays a game out and counts it as any other game is counted. It returns nil if that is not proved.
//
// The count can differ from Lead where rule books make exceptions, as for the
// eyes of a seki. Callers that show both must compare them.
func (s *Solver) Finish(state *rules.State) *Ending {
	ending := &Ending{}
	for state.Passes < 2 {
		state = s.Best(state)
		if state == nil || len(ending.Line) == longestLine {
			return nil
		}
		ending.Line = append(ending.Line, state.Last)
	}
	dead, proved := s.dead(state)
	if !proved {
		return nil
	}
	ending.Count = score.Of(state, dead)
	return ending
}

// dead returns the stones whose points the opponent would own after a clean-up.
func (s *Solver) dead(state *rules.State) (stones []board.Point, proved bool) {
	p := s.read(state)
	for moves := 0; p.phase != ended; moves++ {
		before := p
		moved := s.choose(&before, func(move int) bool {
			p, _ = s.play(&before, move)
			return true
		})
		if !moved || moves == longestLine {
			return nil, false
		}
	}
	for i, point := range s.points {
		color := state.Position.At(point)
		if color != board.Empty && s.reach(&p, color)&bit(i) == 0 {
			stones = append(stones, point)
		}
	}
	return stones, true
}
