package local

// refutation gathers the proof that every move of a position loses. Two facts
// spare it most of them:
//
//   - If a move loses to a proof whose zone it lies outside, it was no better
//     than a pass, and every move outside that zone loses in the same way.
//   - The seeker's moves outside the zones so far can be answered with a pass.
type refutation struct {
	proof
	urgent mask // where a move could still make a difference
}

func newRefutation() refutation {
	return refutation{proof: proof{winner: Nobody, loop: noLoop, move: noCell}, urgent: everywhere}
}

// matters reports whether a move could still win. A pass cannot once another idle move has lost.
func (r *refutation) matters(c *choice) bool {
	if c.move == noCell {
		return c.kind == waitingPass || r.urgent == everywhere
	}
	return r.urgent.has(c.move)
}

// weigh returns the most promising move, the effort for the position, and that
// of winning by the next best move. It returns nil if every move in the zone has lost.
func (r *refutation) weigh(choices []choice, t *tuning) (best *choice, total effort, runnerUp float32) {
	total.win, runnerUp = endless, endless
	var hardest float32
	needed := false
	for i := range choices {
		c := &choices[i]
		// Waiting for the threats to go helps only against a defence that uses one.
		if c.state != untried || !r.matters(c) || c.kind == waitingPass && !r.usesThreat {
			continue
		}
		needed = needed || c.move == noCell || r.zone.has(c.move)
		if win := c.win * r.penalty(c, t); win < total.win {
			best, total.win, runnerUp = c, win, total.win
		} else if win < runnerUp {
			runnerUp = win
		}
		total.loss += c.loss
		if c.loss > hardest {
			hardest = c.loss
		}
	}
	if !needed {
		return nil, total, 0
	}
	// Refutations overlap, so they cost less than their sum. The conversion keeps
	// the compiler from fusing operations, so that every machine searches alike.
	total.loss = min(hardest+float32(t.overlap*(total.loss-hardest)), huge)
	return best, total, runnerUp
}

// penalty says how much harder a move looks for lying outside what the refutations so far rest on.
func (r *refutation) penalty(c *choice, t *tuning) float32 {
	if r.height == 0 || c.move == noCell || r.zone.has(c.move) {
		return 1
	}
	return t.aside
}

// add takes in the proof that one move loses.
func (r *refutation) add(p *proof) {
	if p.move == noCell || !p.zone.has(p.move) {
		r.urgent = r.urgent.and(p.zone)
	}
	r.zone = r.zone.or(p.zone)
	r.loop, r.height = min(r.loop, p.loop), max(r.height, p.height)
	r.usesThreat = r.usesThreat || p.usesThreat
}

// widen completes the zone and reports whether it grew.
func (r *refutation) widen(s *Search, p *position) bool {
	before := r.zone
	if r.urgent == everywhere {
		// The winner means to pass, so the zone must hold every way of ending the fight.
		r.zone = r.zone.or(s.endings(p))
	}
	r.zone = s.anchor(r.zone.or(s.whyUnplayable(p, r.zone.and(r.urgent))), p)
	return r.zone != before
}

// whyUnplayable returns what keeps the mover from playing on some of the cells.
func (s *Search) whyUnplayable(p *position, cells mask) mask {
	empty := s.empty(p)
	closed := cells.and(empty).without(s.around(empty))
	if !closed.any() {
		return nowhere
	}
	var zone mask
	own, theirs := p.stones[p.mover], p.stones[p.mover.opponent()]
	for ; closed.any(); closed = closed.without(closed.first()) {
		point := closed.first()
		chain := s.flood(point, own.or(point))
		walls := s.around(chain).without(chain)
		if walls.meets(empty) || chain.meets(s.anchors) {
			continue
		}
		zone = zone.or(chain).or(walls)
		// The opponent's chains must keep another liberty, or the move would capture.
		zone = s.support(zone, s.flood(s.around(point), theirs), empty.without(point))
	}
	return zone
}

// retract turns the proof of a position into that of the move which led to it.
func (s *Search) retract(found *proof, before, after *position, move cell, captured mask) {
	found.move = move
	found.height++
	if move == noCell {
		if found.winner == before.mover {
			found.zone = s.anchor(found.zone, before)
		}
		return
	}
	found.usesThreat = found.usesThreat || move == before.ko
	wins := found.winner == before.mover
	if captured.any() {
		found.zone = found.zone.or(s.grow(captured.or(only(move))))
	}
	if captured.any() || wins {
		found.zone = s.anchor(found.zone.or(only(move)), after)
	}
	if wins {
		found.zone = s.anchor(found.zone, before)
	}
}

// anchor adds to a zone the whole of each chain in it, and a liberty, so that
// no move outside the zone can capture anything inside.
func (a *Arena) anchor(zone mask, p *position) mask {
	empty := a.empty(p)
	for _, stones := range p.stones {
		zone = a.support(zone, a.flood(zone, stones), empty)
	}
	return zone
}

// support adds some chains of one side to a zone, each with one of the given liberties.
func (a *Arena) support(zone, stones, liberties mask) mask {
	supported := a.flood(a.around(zone.and(liberties)).or(a.anchors), stones)
	for rest := stones.without(supported); rest.any(); {
		chain := a.flood(rest.first(), rest)
		rest = rest.without(chain)
		own := a.around(chain).and(liberties)
		if !own.meets(zone) {
			zone = zone.or(own.first())
		}
	}
	return zone.or(stones)
}
