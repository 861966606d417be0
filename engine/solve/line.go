package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// exactUpTo is the most moves for which a capture's length is worked out exactly.
const exactUpTo = 5

// length returns how long the fight goes on from a proved state.
func (s *Solver) length(state *rules.State, p *proof) int {
	if f := s.main; f.aim == takeOff && p.winner == f.seeker {
		for moves := 0; moves <= min(exactUpTo, s.left(state)) && 2*moves <= int(p.height); moves++ {
			if f.solve(state, moves).winner == f.seeker {
				return 2 * moves
			}
		}
	}
	return int(p.height) + 1
}

// Best returns the state after the mover's best action: the quickest win, or else
// the longest resistance. It returns nil if nothing is proved.
func (s *Solver) Best(state *rules.State) *rules.State {
	const win = 1 << 20
	mover, winner := state.ToPlay, s.prove(state).winner
	var best *rules.State
	bestScore := 0
	for i, next := range s.Successors(state) {
		p := s.prove(next)
		if p.winner == board.Empty || winner == mover && p.winner != mover && best != nil {
			continue
		}
		// Of two lines about as long, the likelier move looks more natural.
		score := 8*s.length(next, &p) + 64 - min(i, 7)
		if p.winner == mover {
			score = win - score - 2*min(i, 7)
		}
		if score > bestScore && (best == nil || next.Last.Kind != rules.Pass || p.winner == mover && bestScore < win/2) {
			best, bestScore = next, score
		}
	}
	return best
}

// Threat returns the state after the mover's toughest action that the other
// side, who is winning, must answer. It returns nil if there is none.
func (s *Solver) Threat(state *rules.State) *rules.State {
	var best *rules.State
	bestScore := 0
	for i, next := range s.Successors(state) {
		if next.Last.Kind == rules.Pass || s.prove(pass(next)).winner != state.ToPlay {
			continue
		}
		p := s.prove(next)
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
		if state == nil || s.prove(state).winner != winner {
			break
		}
		line = append(line, state)
	}
	for n := len(line); n > 0 && (line[n-1].Mover != winner || line[n-1].Last.Kind == rules.Pass); n-- {
		line = line[:n-1]
	}
	return line
}

// ended is Over, except that a line shows the first answer to a move that merely
// came too late, and the capture of a joined group.
func (s *Solver) ended(state *rules.State, first bool) bool {
	pos := &state.Position
	if pos.At(s.target) != s.owner || s.main.aim == join && pos.At(s.other) != s.owner {
		return true
	}
	return !first && s.Over(state)
}
