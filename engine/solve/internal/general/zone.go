package general

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// refutation gathers the proof that every move of a position loses. Two facts
// spare it most of them:
//
//   - If a move loses to a proof whose zone it lies outside, it was no better
//     than a pass, and every move outside that zone loses in the same way.
//   - The keeper can answer with a pass any move outside the zones so far.
type refutation struct {
	proof
	urgent set // where a move could still make a difference
}

func newRefutation(s *rules.State) refutation {
	return refutation{proof: proof{winner: s.ToPlay.Opponent(), loop: noLoop}, urgent: everywhere}
}

// matters reports whether a move could still win. A pass cannot once another idle move has lost.
func (r *refutation) matters(a rules.Action) bool {
	if a.Kind == rules.Pass {
		return r.urgent == everywhere
	}
	return r.urgent.has(a.Point)
}

// weigh returns the most promising move, the effort for the position, and that
// of winning by the next best move. It returns nil if every move in the zone has lost.
func (r *refutation) weigh(choices []choice, overlap float32) (best *choice, total effort, runnerUp float32) {
	total.win, runnerUp = endless, endless
	var hardest float32
	needed := false
	for i := range choices {
		c := &choices[i]
		if c.state != untried || !r.matters(c.action) {
			continue
		}
		needed = needed || c.action.Kind == rules.Pass || r.zone.has(c.action.Point)
		if c.win < total.win {
			best, total.win, runnerUp = c, c.win, total.win
		} else if c.win < runnerUp {
			runnerUp = c.win
		}
		total.loss += c.loss
		if c.loss > hardest {
			hardest = c.loss
		}
	}
	if !needed {
		return nil, total, 0
	}
	// Refutations overlap, so they cost less than their sum.
	total.loss = min(hardest+float32(overlap*(total.loss-hardest)), huge)
	return best, total, runnerUp
}

// add takes in the proof that one move loses, or with no move that one is illegal.
func (r *refutation) add(p *proof) {
	if p.move.Kind == rules.Pass || p.move.Kind != rules.None && !p.zone.has(p.move.Point) {
		r.urgent.keep(&p.zone)
	}
	r.zone.join(&p.zone)
	r.loop, r.captures = min(r.loop, p.loop), r.captures || p.captures
	r.height = max(r.height, p.height)
}

// forbid returns as a proof whatever makes a move illegal.
func (v *shared) forbid(s *rules.State, a rules.Action, reason rules.Reason) proof {
	p := proof{loop: noLoop}
	if reason == rules.Repetition {
		p.zone = everywhere // any move anywhere makes the position a new one
		p.captures = a.Kind != rules.Flip || a != s.Last || len(s.Captured) > 0
		return p
	}
	v.turnTo(&s.Position)
	p.zone.addAll(s.Layout().Links(a.Point))
	around := p.zone
	p.zone.add(a.Point)
	for g := v.nextGroup(&around); g != nil; g = v.nextGroup(&around) {
		if g.libertyCount == 1 {
			v.addLinks(&p.zone, g.stones)
		}
		others := g.liberties
		others.drop(a.Point)
		addOneOf(&p.zone, others)
	}
	return p
}

// widen completes the zone and reports whether it grew.
func (r *refutation) widen(f *Fight, s *rules.State) bool {
	before := r.zone
	f.turnTo(&s.Position)
	r.zone.add(f.target)
	if r.urgent == everywhere {
		// The keeper means to pass, so the zone must hold every way of ending the fight.
		switch f.aim {
		case join:
			f.measureGap(f.safe, &r.zone)
		case makeEyes:
			r.zone.join(&f.region)
		}
	}
	f.anchor(&r.zone, s)
	if f.flips && r.zone != everywhere {
		// A flip next door could turn a point into a center.
		tried := r.zone
		tried.keep(&r.urgent)
		f.addLinks(&r.zone, f.holding(tried, board.Empty))
	}
	return r.zone != before
}

// retract turns the proof of a state into that of the move which led to it.
func (v *shared) retract(p *proof, s *rules.State) {
	p.move = s.Last
	p.height++
	if s.Last.Kind == rules.Pass {
		return
	}
	links := s.Layout().Links
	for _, q := range s.Captured {
		p.zone.add(q)
		p.zone.addAll(links(q))
	}
	captures, wins := len(s.Captured) > 0, p.winner == s.Mover
	// No position from before the target's capture can matter after it.
	p.captures = p.captures || captures && s.Position.At(v.target) == v.owner
	if captures || s.Last.Kind == rules.Flip && wins {
		p.zone.addAll(links(s.Last.Point))
	}
	if captures || wins {
		p.zone.add(s.Last.Point)
		v.anchor(&p.zone, s)
	}
}

// anchor adds to a zone the whole of each group in it, and a liberty, so that
// no move outside the zone can capture anything inside.
func (v *groupFinder) anchor(zone *set, s *rules.State) {
	if *zone == everywhere {
		return
	}
	v.turnTo(&s.Position)
	rest := *zone
	for g := v.nextGroup(&rest); g != nil; g = v.nextGroup(&rest) {
		zone.join(&g.stones)
		addOneOf(zone, g.liberties)
	}
}

func addOneOf(zone *set, points set) {
	if !zone.meets(&points) {
		if p := points.pop(); p >= 0 {
			zone.add(p)
		}
	}
}
