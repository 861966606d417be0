package general

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	unlimited = 1 << 12 // moves left, when there is no limit
	maxPly    = 300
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

// Fight is one question, with all that has been learnt about it.
type Fight struct {
	*shared
	tuning
	aim      aim
	seeker   board.Color
	koMaster board.Color // may retake a ko at once, as if never short of threats
	safety   *Fight      // for join: can the joined group be captured?

	table table
	ply   int16 // how many positions lead here
	// retake is the last ply of those at which the keeper, as ko master, took a ko straight back.
	retake int16
	// The move that last won at each ply, and in answer to each move. They are tried early.
	killers [maxPly + 1]rules.Action
	replies [3][maxPoints + 1]rules.Action
}

// shared is what the fights of one solver have in common.
type shared struct {
	groupFinder
	target, other board.Point
	owner         board.Color
	safe          int // liberties at which a group is neither weak nor catchable
	region        set
	wayOut        int // liberties outside the region with which the target has got out
	flips         bool
	budget        *int // positions that may still be visited
	progress      int  // counts what the search has learnt
	choices       []choice
	gaps          gaps
}

// proof says who wins from a position.
type proof struct {
	winner board.Color // Empty if that is not known
	move   rules.Action
	height int16 // the length of the proof's longest line
	// zone holds the points on which the proof rests. Nothing played elsewhere changes it.
	zone set
	// loop is the earliest ply whose position the proof relies on repeating.
	// Such a proof holds only below that ply, so it is not remembered.
	loop     int16
	captures bool // a capture occurs in it
}

// effort estimates how much work it would take to prove that a player wins, and that they lose.
type effort struct{ win, loss float32 }

const (
	huge    = 1e20
	endless = 1e30
)

// solve searches until it has a proof or no nodes.
func (f *Fight) solve(s *rules.State, left int) proof {
	f.retake = 0
	p, _ := f.search(f.prepare(s), left, effort{endless, endless})
	return p
}

// prepare returns a copy of a state in which passes do not end the fight and
// a seeker who is ko master is not bound by a ko.
func (f *Fight) prepare(s *rules.State) *rules.State {
	copied := *s
	f.release(&copied)
	return &copied
}

func (f *Fight) release(s *rules.State) {
	s.Passes = 0
	if f.koMaster == f.seeker && s.ToPlay == f.seeker {
		s.Ko = board.NoPoint
	}
}

// search is a depth-first proof-number search. It works on a position until it
// has a proof, or until the effort for the mover passes a limit.
func (f *Fight) search(s *rules.State, left int, limit effort) (proof, effort) {
	*f.budget--
	key, exactKey := f.keys(s, left)
	n := f.table.get(key)
	if f.flips {
		if exact := f.table.get(exactKey); exact != nil {
			n = exact
		}
	}
	fresh := n == nil
	switch {
	case !fresh && n.winner != board.Empty:
		return n.proof, effort{}
	case !fresh && n.ply > 0:
		return f.repeat(n), effort{}
	case f.ply >= maxPly:
		f.progress++
		return proof{}, effort{huge, huge}
	case fresh:
		f.progress++
		if p, over := f.judge(s, left); over {
			return p, effort{1, 1}
		}
		n = &node{key: key, open: &open{refutation: newRefutation(s), choices: f.list(s)}}
		f.table.add(n)
	}
	f.ply++
	n.ply = f.ply
	p, remaining := f.work(n, s, left, limit, fresh)
	if p.winner != board.Empty && p.loop >= n.ply {
		p.loop = noLoop
		if p.captures && f.flips {
			f.table.add(&node{key: exactKey, proof: p})
		} else {
			n.proof, n.open = p, nil
		}
		f.progress++
	}
	f.ply, n.ply = f.ply-1, 0
	return p, remaining
}

// work follows the most promising moves of a position until one wins, all that
// matter have lost, or the limit is passed.
func (f *Fight) work(n *node, s *rules.State, left int, limit effort, fresh bool) (proof, effort) {
	mover, progress, retake := s.ToPlay, f.progress, f.retake
	if mover == f.seeker && left < unlimited {
		left--
	}
	refuted := n.open.refutation // a copy, for what holds only on this path
	n.open.reopen()
	for {
		best, now, runnerUp := refuted.weigh(n.open.choices, f.overlap)
		if best == nil {
			if refuted.widen(f, s) {
				continue
			}
			return refuted.proof, effort{}
		}
		// Estimates go stale, and can grow without end around a ko, so every visit must learn something.
		if *f.budget <= 0 || (fresh || f.progress != progress) && (now.win > limit.win || now.loss > limit.loss) {
			return proof{}, now
		}
		var p proof
		f.retake = retake
		if next, reason := f.play(s, best.action); next == nil {
			p = f.forbid(s, best.action, reason)
		} else {
			var theirs effort
			p, theirs = f.search(next, left, effort{win: limit.loss - now.loss + best.loss, loss: min(limit.win, runnerUp*f.patience)})
			if p.winner == board.Empty {
				best.effort = effort{theirs.loss, theirs.win}
				continue
			}
			f.retract(&p, next)
		}
		if p.winner == mover {
			f.killers[n.ply], f.replies[mover][s.Last.Point+1] = p.move, p.move
			f.anchor(&p.zone, s)
			return p, effort{}
		}
		refuted.add(&p)
		best.state = refutedHere
		if p.loop == noLoop && (!p.captures || !f.flips) {
			best.state = refutedAlways
			n.open.add(&p)
		}
	}
}

func (f *Fight) play(s *rules.State, a rules.Action) (*rules.State, rules.Reason) {
	if s.ToPlay == f.koMaster && a.Kind == rules.Place && a.Point == s.Ko {
		threatened := *s
		s, threatened.Ko, f.retake = &threatened, board.NoPoint, f.ply
	}
	next, reason := s.Play(a)
	if next != nil {
		f.release(next)
	}
	return next, reason
}

// repeat judges a position that has come round again. Endless play is the keeper's
// win, unless it takes endless ko threats: a ko must be won, not just kept going.
func (f *Fight) repeat(n *node) proof {
	p := proof{winner: f.seeker.Opponent(), zone: everywhere, loop: n.ply}
	if f.retake >= n.ply {
		p.winner = f.seeker
	}
	return p
}

// judge reports whether the fight is over without further play.
func (f *Fight) judge(s *rules.State, left int) (p proof, over bool) {
	f.turnTo(&s.Position)
	p.loop = noLoop
	p.zone.add(f.target)
	switch {
	case f.aim == join:
		over = f.judgeJoin(s, left, &p)
	case s.Position.At(f.target) != f.owner:
		p.winner, over = f.owner.Opponent(), true
	case f.hasEscaped(left, &p.zone) || f.hasTwoEyes(&p.zone):
		p.winner, over = f.owner, true
	case f.aim != takeOff && !f.flips && f.hasOneEyeAtMost(&p.zone):
		p.winner, over = f.owner.Opponent(), true
	}
	return p, over
}
