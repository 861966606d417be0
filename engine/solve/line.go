package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// exactUpTo is the most moves for which a capture's length is worked out exactly.
	exactUpTo = 5
	// Choosing between moves is a matter of taste, so each gets only so many nodes.
	glance, stare = 150, 2000
)

// within is solve with at most so many of the solver's nodes.
func (f *fight) within(nodes int, state *rules.State, left int) proof {
	reserve := max(f.nodes-nodes, 0)
	f.nodes -= reserve
	p := f.solve(state, left)
	f.nodes += reserve
	return p
}

func (s *Solver) probe(nodes int, state *rules.State) proof {
	return s.main.within(nodes, state, s.left(state))
}

// length returns how long the fight goes on from a proved state.
func (s *Solver) length(state *rules.State, p *proof) int {
	if f := s.main; f.aim == takeOff && p.winner == f.seeker {
		for moves := 0; moves <= min(exactUpTo, s.left(state)) && 2*moves <= int(p.height); moves++ {
			if f.within(glance, state, moves).winner == f.seeker {
				return 2 * moves
			}
		}
	}
	return int(p.height) + 1
}

// Best returns the state after the mover's best action: the quickest win, or else
// the longest resistance. It passes only if that alone wins or nothing else is
// legal, and returns nil if the state is not proved.
func (s *Solver) Best(state *rules.State) *rules.State {
	root := s.prove(state)
	wins := root.winner == state.ToPlay
	var best *rules.State
	bestScore := 0
	for i, next := range s.Successors(state) {
		if root.winner == board.Empty || best != nil && next.Last.Kind == rules.Pass {
			break
		}
		nodes := stare
		if wins && next.Last != root.move {
			nodes = glance
		} else if wins || best == nil {
			nodes = s.nodes
		}
		p := s.probe(nodes, next)
		if p.winner != root.winner {
			continue
		}
		// Of two lines about as long, the likelier move looks more natural.
		length := s.length(next, &p)
		if wins {
			length = -length
		}
		if score := 8*length - min(i, 7); best == nil || score > bestScore {
			best, bestScore = next, score
		}
	}
	return best
}

// Threat returns the state after the mover's toughest action that the other
// side, who is winning, must answer. It returns nil if it finds none.
func (s *Solver) Threat(state *rules.State) *rules.State {
	var best *rules.State
	bestScore := 0
	for i, next := range s.Successors(state) {
		if next.Last.Kind == rules.Pass || s.probe(stare, pass(next)).winner != state.ToPlay {
			continue
		}
		p := s.probe(4*stare, next)
		if score := 2*int(p.height) + 64 - min(i, 32); p.winner == next.ToPlay && score > bestScore {
			best, bestScore = next, score
		}
	}
	return best
}

// Line plays on from a proved state for at most the given number of actions,
// and returns each state on the way. It ends on an action of the winner, once the
// fight is over or the loser has no threat left. A capture in the open is played to its end.
func (s *Solver) Line(state *rules.State, limit int) []*rules.State {
	winner := s.prove(state).winner
	toTheEnd := s.main.aim == takeOff && winner == s.main.seeker
	var line []*rules.State
	for winner != board.Empty && len(line) < limit && !s.ended(state, len(line) == 0) {
		if state.ToPlay == winner || toTheEnd {
			state = s.Best(state)
		} else {
			state = s.Threat(state)
		}
		if state == nil {
			break
		}
		line = append(line, state)
	}
	for n := len(line); n > 0 && (line[n-1].Mover != winner || line[n-1].Last.Kind == rules.Pass); n-- {
		line = line[:n-1]
	}
	return line
}

// ended is Over, except that a line always shows the opponent's first answer.
func (s *Solver) ended(state *rules.State, first bool) bool {
	pos := &state.Position
	if pos.At(s.target) != s.owner || s.main.aim == join && pos.At(s.other) != s.owner {
		return true
	}
	return !first && s.Over(state)
}
