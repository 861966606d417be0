package solve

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

func (f *fight) newRefutation(s *rules.State) refutation {
	r := refutation{proof: proof{winner: s.ToPlay.Opponent(), loop: noLoop}, urgent: everywhere}
	r.zone.add(f.target)
	if f.aim == join || f.aim == makeEyes {
		// These fights can be won by a quiet move, so the zone starts with all that could end them.
		f.look(&s.Position)
		r.zone.join(&f.region)
		if f.aim == join {
			r.zone.add(f.other)
			f.measureGap(f.safe, &r.zone)
		}
	}
	return r
}

// next returns the best move that is untried and could matter, or nil.
func (r *refutation) next(choices []choice) *choice {
	var best *choice
	for i := range choices {
		c := &choices[i]
		if c.tried || best != nil && c.score <= best.score {
			continue
		}
		if p := c.action.Point; p == board.NoPoint || r.urgent.has(p) && (r.zone.has(p) || r.height == 0) {
			best = c
		}
	}
	if best != nil {
		best.tried = true
	}
	return best
}

// add takes in the proof that one move loses.
func (r *refutation) add(p *proof) {
	if p.move.Kind == rules.Pass || !p.zone.has(p.move.Point) {
		r.urgent.keep(&p.zone)
	}
	r.zone.join(&p.zone)
	r.loop, r.captures = min(r.loop, p.loop), r.captures || p.captures
	if p.height > r.height {
		r.height, r.move = p.height, p.move
	}
}

// doubt notes a move whose result, and so whose zone, is unknown.
func (r *refutation) doubt() { r.zone = everywhere }

// forbid adds to the zone whatever makes a move illegal.
func (r *refutation) forbid(v *shared, s *rules.State, a rules.Action, reason rules.Reason) {
	if reason == rules.Repetition {
		// Any move anywhere makes the position a new one.
		r.zone = everywhere
		r.captures = r.captures || a.Kind != rules.Flip || a != s.Last || len(s.Captured) > 0
		return
	}
	v.look(&s.Position)
	var around set
	around.addAll(s.Layout().Links(a.Point))
	r.zone.join(&around)
	for g := v.nextGroup(&around); g != nil; g = v.nextGroup(&around) {
		if g.breaths == 1 {
			v.addLinks(&r.zone, g.stones)
		}
		others := g.liberties
		others.drop(a.Point)
		addOneOf(&r.zone, others)
	}
}

// widen completes the zone and reports whether it grew.
func (r *refutation) widen(v *shared, s *rules.State) bool {
	before := r.zone
	v.anchor(&r.zone, s)
	if v.flips && r.zone != everywhere {
		// A flip next door could turn a point into a center.
		open := r.zone
		open.keep(&r.urgent)
		v.look(&s.Position)
		v.addLinks(&r.zone, v.holding(open, board.Empty))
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
func (v *survey) anchor(zone *set, s *rules.State) {
	if *zone == everywhere {
		return
	}
	v.look(&s.Position)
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
