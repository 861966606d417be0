package local

const certainScore = 127 // of a move that settles the position at once

// rater guesses how good the moves of one position are, in a chase or a connection.
type rater struct {
	*Search
	p                *position
	empty            mask
	target           mask // the target's chain
	liberties        mask // and its liberties
	second           mask // and the cells next to those
	near             mask
	killer, reply    cell
	open             tally
	routes, shortest mask
	slack            int // by how many moves a gap is short of a cut
}

func (s *Search) newRater(p *position, last cell) rater {
	r := rater{Search: s, p: p, empty: s.empty(p), target: s.flood(s.members, p.stones[Defender])}
	r.liberties = s.around(r.target).and(r.empty)
	r.second = s.around(r.liberties)
	r.open = s.neighbours(r.empty)
	r.killer, r.reply = s.favourites(p, last)
	if last != noCell {
		r.near = s.growSquare(only(last))
	}
	if s.aim == aimJoin {
		gap := s.gap(p, p.cutGap())
		r.slack = p.cutGap() - gap
		r.shortest, r.routes = s.routes(p, gap), s.routes(p, gap+1)
	}
	return r
}

func (r *rater) score(move cell) int {
	t := &r.tuning.scores[r.p.mover]
	switch {
	case move != noCell:
		return r.ratePoint(only(move)) + t.killer*oneIf(move == r.killer) + t.reply*oneIf(move == r.reply)
	case r.p.mover == Attacker && r.p.ko == noCell && r.facesThreats(r.p):
		return 0
	case r.p.mover == Defender && r.liberties.count() == 1:
		return certainScore // its refutation shows at once which other moves matter
	}
	return t.pass
}

func (r *rater) ratePoint(point mask) int {
	t, p := &r.tuning.scores[r.p.mover], r.p
	own, theirs := &r.chains[p.mover], &r.chains[p.mover.opponent()]
	captures, open := theirs.liberties[1].meets(point), r.open.at(point)
	if captures && p.mover == Attacker && r.liberties == point {
		return certainScore
	}
	score := t.open*open + t.near*oneIf(r.near.meets(point))
	score += t.capture*oneIf(captures) + t.atari*oneIf(theirs.liberties[2].meets(point)) + t.press*oneIf(theirs.liberties[3].meets(point))
	if !captures && open < 2 && r.isSelfAtari(point) {
		score += t.selfAtari
	} else {
		score += t.rescue*oneIf(own.liberties[1].meets(point)) + t.strengthen*oneIf(own.liberties[2].meets(point))
	}
	if p.mover == Defender && open == 0 && r.around(point).within(p.stones[Defender]) && !own.liberties[1].meets(point) {
		score += t.fillEye
	}
	if r.aim == aimJoin {
		return score + t.liberty*(oneIf(r.routes.meets(point))+oneIf(r.shortest.meets(point)))
	}
	score += t.second * oneIf(r.second.meets(point))
	if r.liberties.meets(point) {
		score += t.liberty + t.gain*min(r.gain(point), 3)
	}
	return score
}

func (r *rater) isSelfAtari(point mask) bool {
	chain := r.flood(point, r.p.stones[r.p.mover].or(point))
	return !chain.meets(r.anchors) && r.around(chain).and(r.empty).without(point).count() < 2
}

// gain returns how many liberties the target would gain from a stone on one of them.
func (r *rater) gain(point mask) int {
	joined := r.flood(point, r.p.stones[Defender].without(r.target).or(point))
	if joined.meets(r.anchors) {
		return 3
	}
	return r.around(joined).and(r.empty).without(r.liberties).count() - 1
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
