package local

import "slices"

// This file gives the listed moves their order and their first efforts. Nothing here can change a result.

// favourites returns the move that last won at this ply, and the one that last won against the opponent's move.
func (s *Search) favourites(p *position, last cell) (killer, reply cell) {
	return s.killers[s.ply+1], s.replies[p.mover][int(last)+1]
}

// How much of a prediction goes into an effort, in percent of its logarithm.
const (
	valueToWin, valueToLoss = 40, 25
	scoreToWin, scoreToLoss = 60, 25
	// surestValue keeps a wrong guess from hiding a move for long.
	surestValue = 6 * logarithmUnit
	// scoreStep makes a predicted score fit a choice's.
	scoreStep = logarithmUnit / 8
)

// predict orders the moves of a fight for life. The liberties are the group's.
func (s *Search) predict(p *position, last cell, liberties mask) {
	if s.describer == nil {
		s.describer = newDescriber(s.Arena)
	}
	s.describer.describe(s, p, last, liberties)
	if len(s.listed) == 0 {
		return
	}
	guess := &s.prediction
	predictors()[p.mover].predict(s.describer, guess)
	top := slices.Max(guess.scores)
	var rivals float32 // how many moves are as good as the best, in effect
	for _, score := range guess.scores {
		rivals += odds(score-top, 100)
	}
	value := min(max(guess.value, -surestValue), surestValue)
	best := effort{odds(-value, valueToWin) * rivals, odds(value, valueToLoss) / rivals}
	for i, score := range guess.scores {
		behind := top - score
		s.listed[i].score = -int8(min(behind/scoreStep, certainScore))
		s.listed[i].effort = effort{best.win * odds(behind, scoreToWin), best.loss * odds(-behind, scoreToLoss)}
	}
	s.followGuide(p, best)
}

// rate orders the moves of a chase or a connection, by their rank and by how the position looks.
func (s *Search) rate(p *position, last cell) {
	t, r := s.tuning, s.newRater(p, last)
	for i := range s.listed {
		s.listed[i].score = int8(min(max(r.score(s.listed[i].move), -certainScore), certainScore))
	}
	sortByScore(s.listed)
	// ease is above 1 where things look good for the mover.
	ease := power(t.perLiberty, min(r.liberties.count(), 8)-3)
	if s.aim == aimJoin {
		ease = power(t.perLiberty, r.slack-2)
	}
	if p.mover == Attacker {
		ease = 1 / ease
	}
	for i := range s.listed {
		c, rank, behind := &s.listed[i], float32(i), float32(0)
		if top := s.listed[0].score; top < certainScore {
			behind = float32(int(top) - int(c.score))
		}
		// The conversions keep the compiler from fusing operations, so that every machine searches alike.
		cost := 1 + float32(t.rankCost*rank) + float32(t.scoreCost*behind) + float32(t.steepCost*behind*behind)
		c.effort = effort{cost / ease, ease / (1 + rank)}
	}
	s.followGuide(p, effort{1, 1})
}

// sortByScore puts the best first. There are few, and a library's sort would cost the browser more to load.
func sortByScore(choices []choice) {
	for i := range choices {
		for j := i; j > 0 && choices[j-1].score < choices[j].score; j-- {
			choices[j-1], choices[j] = choices[j], choices[j-1]
		}
	}
}

func power(base float32, exponent int) float32 {
	result := float32(1)
	for range exponent {
		result *= base
	}
	for range -exponent {
		result /= base
	}
	return result
}

// followGuide makes it look easy to prove what the guide has proved. best is the effort of a move that looks good.
func (s *Search) followGuide(p *position, best effort) {
	guided, trust := s.guidance(p), s.tuning.trust
	if guided.winner == Nobody {
		return
	}
	for i := range s.listed {
		c := &s.listed[i]
		switch {
		case guided.winner == p.mover && c.move == guided.move:
			c.effort = effort{best.win / trust, best.loss * trust}
		case guided.winner == p.mover:
			c.win *= trust * trust
		case c.move == noCell && c.kind != waitingPass:
			c.effort = effort{0, c.loss / trust} // where all is lost, the pass shows which moves need refuting
		default:
			c.effort = effort{c.win * trust, c.loss / trust}
		}
	}
}

// guidance returns what the guide has proved about a position.
func (s *Search) guidance(p *position) proof {
	if s.Guide == nil || s.Guide.box != s.box {
		return unproved
	}
	narrow := *p
	narrow.spare -= s.spare - s.Guide.spare
	if s.aim == aimLife {
		narrow.spare = max(narrow.spare, 0) // a guess from fewer moves outside is better than none
	}
	if n := s.Guide.table.get(narrow.key()); n != nil {
		return n.proof
	}
	return unproved
}
