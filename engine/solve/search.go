package solve

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	unlimited = 1 << 12 // moves left, when there is no limit
	maxPly    = 300
	maxDepth  = 4000
	noLoop    = maxPly + 1
)

// aim is what the seeker must bring about.
type aim uint8

const (
	takeOff  aim = iota // capture the target in the open
	enclose             // capture the target, playing only in the region
	makeEyes            // give the target two eyes, playing only in the region
	join                // join the two targets in a safe group
)

// fight is one question, with all that has been learnt about it.
type fight struct {
	*shared
	aim      aim
	seeker   board.Color
	koMaster board.Color // may retake a ko at once, as if never short of threats
	safety   *fight      // for join: can the joined group be captured?

	table   table
	prover  board.Color // for whom this round looks for a proof
	path    []uint64    // keys of the positions that lead here
	choices []choice    // a stack of the moves of those positions
	killers [maxPly + 1]rules.Action
}

// shared is what the fights of one solver have in common.
type shared struct {
	survey
	target, other board.Point
	owner         board.Color
	safe          int // liberties at which a group is neither weak nor catchable
	region        set
	flips         bool
	nodes         int // positions that may still be visited
	gaps          gaps
}

// proof says who wins from a position.
type proof struct {
	winner board.Color // Empty if that is not known
	move   rules.Action
	height int // the length of the proof's longest line
	// zone holds the points on which the proof rests. Nothing played elsewhere changes it.
	zone set
	// loop is the earliest ply whose position the proof relies on repeating.
	// Such a proof holds only below that ply, so it is not remembered.
	loop     int
	captures bool // a capture occurs in it
}

// solve deepens the search, for each side in turn, until it has a proof or no nodes.
func (f *fight) solve(s *rules.State, left int) proof {
	s = f.prepare(s)
	for depth := 1; depth < maxDepth && f.nodes > 0; depth += 1 + depth/5 {
		for _, f.prover = range [...]board.Color{f.seeker.Opponent(), f.seeker} {
			if p := f.search(s, left, depth); p.winner != board.Empty {
				return p
			}
		}
	}
	return proof{}
}

// prepare returns a copy of a state in which passes do not end the fight and
// the ko master is not bound by a ko.
func (f *fight) prepare(s *rules.State) *rules.State {
	copied := *s
	f.release(&copied)
	return &copied
}

func (f *fight) release(s *rules.State) {
	s.Passes = 0
	if s.ToPlay == f.koMaster {
		s.Ko = board.NoPoint
	}
}

// search looks for the prover's win, and may come upon the other side's. Only the
// prover's moves use up depth: the less likely the move, the more.
func (f *fight) search(s *rules.State, left, depth int) proof {
	f.nodes--
	key, exactKey := f.keys(s, left)
	known := f.table.find(key)
	if known.winner != board.Empty {
		return f.table.proof(known)
	}
	if f.flips {
		if e := f.table.find(exactKey); e.winner != board.Empty {
			return f.table.proof(e)
		}
	}
	ply, hint := len(f.path), known.move
	for i := ply - 2; i >= 0 && !f.flips; i -= 2 {
		if f.path[i] == key {
			return proof{winner: f.seeker.Opponent(), zone: everywhere, loop: i}
		}
	}
	if depth < int(known.tried[f.prover-1]) || f.nodes <= 0 || ply >= maxPly {
		return proof{}
	}
	if known.key == 0 {
		if p, over := f.judge(s, left); over {
			return p
		}
	}

	f.path = append(f.path, key)
	base := len(f.choices)
	p := f.expand(s, left, depth, hint)
	f.path, f.choices = f.path[:ply], f.choices[:base]

	if p.winner != board.Empty && p.loop >= ply {
		p.loop = noLoop
		if !p.captures || !f.flips {
			f.table.store(key, &p)
			return p
		}
		f.table.store(exactKey, &p)
	}
	e := f.table.claim(key)
	if p.move.Kind != rules.None {
		e.move = p.move
	}
	if p.winner == board.Empty && f.nodes > 0 {
		e.tried[f.prover-1] = int16(depth + 1)
	}
	return p
}

// judge reports whether the fight is over without further play.
func (f *fight) judge(s *rules.State, left int) (p proof, over bool) {
	f.look(&s.Position)
	p.loop = noLoop
	p.zone.add(f.target)
	switch {
	case f.aim == join:
		over = f.judgeJoin(s, left, &p)
	case s.Position.At(f.target) != f.owner:
		p.winner, over = f.owner.Opponent(), true
	case f.hasRoom(left, &p.zone) || f.hasTwoEyes(&p.zone):
		p.winner, over = f.owner, true
	}
	return p, over
}

// expand tries the moves of a position until one wins or all that matter have lost.
func (f *fight) expand(s *rules.State, left, depth int, hint rules.Action) proof {
	mover, ply := s.ToPlay, len(f.path)
	if mover == f.seeker && left < unlimited {
		left--
	}
	refuted := f.newRefutation(s)
	first, doubts := f.list(s, hint, f.killers[ply]), 0
	for end := len(f.choices); ; {
		c := refuted.next(f.choices[first:end])
		if c == nil {
			if refuted.widen(f.shared, s) {
				continue
			}
			break
		}
		action, cost := c.action, 0
		if mover == f.prover {
			cost = 2 * bits.Len(uint(doubts))
			if !c.forcing {
				cost++
			}
		}
		if cost > depth {
			refuted.doubt()
			doubts++
			continue
		}
		next, reason := s.Play(action)
		if reason != rules.Allowed {
			refuted.forbid(f.shared, s, action, reason)
			continue
		}
		f.release(next)
		p := f.search(next, left, depth-cost)
		if p.winner == board.Empty {
			if mover != f.prover {
				return proof{move: action}
			}
			refuted.doubt()
			doubts++
			continue
		}
		f.retract(&p, next)
		if p.winner == mover {
			f.killers[ply] = action
			f.anchor(&p.zone, s)
			return p
		}
		refuted.add(&p)
	}
	if doubts > 0 {
		return proof{}
	}
	return refuted.proof
}
