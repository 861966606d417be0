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

// capturing reports whether a winner is the one who takes the target off the board.
func (s *Solver) capturing(winner board.Color) bool {
	return (s.Goal.Kind == Capture || s.Goal.Kind == Save) && winner == s.owner.Opponent()
}

// length returns how long the fight goes on from a proved state.
func (s *Solver) length(state *rules.State, p *proof) int {
	if !s.capturing(p.winner) {
		return p.height + 1
	}
	if s.counter == nil {
		s.counter = s.generalChase(max(DefaultLiberties, s.Goal.Liberties)).main
	}
	for moves := 0; moves <= min(exactUpTo, s.left(state)); moves++ {
		if s.read(s.counter, glance, state, moves).winner == p.winner {
			return 2 * moves
		}
	}
	return max(p.height, 2*exactUpTo) + 1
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
		if next.Last.Kind == rules.Pass || s.probe(stare, Pass(next)).winner != state.ToPlay {
			continue
		}
		p := s.probe(4*stare, next)
		if score := 2*p.height + 64 - min(i, 32); p.winner == next.ToPlay && score > bestScore {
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
	toTheEnd := s.capturing(winner)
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
	if !s.Goal.Kind.Enclosed() && pos.At(s.Goal.Target) != s.owner || s.Goal.Kind.Paired() && pos.At(s.Goal.Other) != s.owner {
		return true
	}
	return !first && s.Over(state)
}
