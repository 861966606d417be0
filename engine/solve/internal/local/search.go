package local

const (
	maxPly = 200
	noLoop = maxPly + 1

	// visitsPerNode is how many visits count as one of the budget, which is then worth
	// about the same time and memory as in the general search.
	visitsPerNode = 3

	// largeTable is the number of positions from which memory counts for more than time.
	largeTable = 50_000

	huge    = 1e20
	endless = 1e30
)

// Search is one question about an arena, with all that has been learnt about it.
type Search struct {
	*Arena
	// seeker must bring the end about: the other side wins if play goes on for ever.
	seeker   Side
	koMaster Side
	budget   *int // positions that may still be visited
	tuning   *tuning
	// Guide, if set, has read the same fight within narrower bounds. What it proved is tried first.
	Guide *Search
	// afterJoining reads whether two chains that have been joined can be caught.
	afterJoining *Search
	// Notebook, if set, collects what a fight for life proves.
	Notebook notebook

	table    table
	ply      int16
	visits   int
	progress int // counts what the search has learnt
	// The move that last won at each ply, and in answer to each move. They are tried early.
	killers [maxPly + 2]cell
	replies [2][maxCells + 1]cell
	// Room for the work on one position.
	listed     []choice
	chains     [2]chains
	eyes       mask
	describer  *describer
	prediction prediction
}

// proof says who wins from a position.
type proof struct {
	// zone holds the cells on which the proof rests. Nothing played elsewhere changes it.
	zone   mask
	height int16 // the length of the proof's longest line
	// loop is the earliest ply whose position the proof relies on repeating.
	// Such a proof holds only below that ply, so it is not remembered.
	loop       int16
	winner     Side
	move       cell
	usesThreat bool
}

var unproved = proof{winner: Nobody}

func wonBy(winner Side, zone mask) proof {
	return proof{winner: winner, zone: zone, loop: noLoop, move: noCell}
}

// effort estimates how much work it would take to prove that the mover wins, and that they lose.
type effort struct{ win, loss float32 }

// search is a depth-first proof-number search. It works on a position until it
// has a proof, or until the effort for the mover passes a limit.
func (s *Search) search(p *position, last cell, limit effort) (proof, effort) {
	s.visits++
	if s.visits%visitsPerNode == 0 {
		*s.budget--
	}
	key := p.key()
	n := s.table.get(key)
	fresh := n == nil
	switch {
	case !fresh && n.winner != Nobody:
		return n.proof, effort{}
	case !fresh && n.ply > 0:
		return proof{winner: s.seeker.opponent(), zone: everywhere, loop: n.ply}, effort{}
	case s.ply >= maxPly:
		s.progress++
		return unproved, effort{huge, huge}
	case fresh:
		s.progress++
		if ended := s.judge(p); ended.winner != Nobody {
			return ended, effort{}
		}
		n = s.table.add(key)
		n.refutation = newRefutation()
		s.open(n, p, last)
	case !n.isOpen():
		s.judge(p) // finds the possible eyes
		s.open(n, p, last)
	}
	visitsBefore := s.visits
	s.ply++
	n.ply = s.ply
	found, remaining := s.work(n, p, last, limit, fresh)
	if found.winner != Nobody && found.loop >= n.ply {
		found.loop = noLoop
		n.proof = found
		s.table.close(n)
		s.progress++
	} else if fresh && s.visits == visitsBefore && s.table.used > largeTable {
		// Most positions that look too hard at first sight are never seen again, and their moves would fill the memory.
		s.table.close(n)
	}
	if s.Notebook != nil {
		s.Notebook.worked(n, s.visits-visitsBefore)
	}
	s.ply--
	n.ply = 0
	return found, remaining
}

// open lists the moves of a position that judge has just seen.
func (s *Search) open(n *node, p *position, last cell) {
	s.table.open(n, s.list(p, last))
	if s.Notebook != nil {
		s.Notebook.opened(n.key, s, p.mover)
	}
}

// work follows the most promising moves of a position until one wins, all that
// matter have lost, or the limit is passed.
func (s *Search) work(n *node, p *position, last cell, limit effort, fresh bool) (proof, effort) {
	progress := s.progress
	refuted := n.refutation // a copy, for what holds only on this path
	choices := s.reopen(n)
	for {
		best, now, runnerUp := refuted.weigh(choices, s.tuning)
		if best == nil {
			if refuted.widen(s, p) {
				continue
			}
			refuted.winner = p.mover.opponent()
			return refuted.proof, effort{}
		}
		// Estimates go stale, and can grow without end around a ko, so every visit must learn something.
		learnt := fresh || s.progress != progress
		if *s.budget <= 0 || learnt && (now.win > limit.win || now.loss > limit.loss) {
			return unproved, now
		}
		next := *p
		captured := s.play(&next, best.move)
		if best.kind == countedMove && !s.tireless {
			next.spare--
		}
		theirLimit := effort{win: limit.loss - now.loss + best.loss, loss: min(limit.win, runnerUp*s.tuning.patience) / refuted.penalty(best, s.tuning)}
		found, theirs := s.search(&next, best.move, theirLimit)
		if found.winner == Nobody {
			best.effort = effort{theirs.loss + s.tuning.plyCost, theirs.win}
			continue
		}
		s.retract(&found, p, &next, best.move, captured)
		if found.winner == p.mover {
			s.killers[n.ply], s.replies[p.mover][int(last)+1] = best.move, best.move
			return found, effort{}
		}
		refuted.add(&found)
		best.state = refutedHere
		if found.loop == noLoop {
			best.state = refutedAlways
			n.add(&found)
		}
	}
}

// reopen drops the moves that are done with, and brings back those that lost only on another path.
func (s *Search) reopen(n *node) []choice {
	choices := s.table.choicesOf(n)
	kept := choices[:0]
	for _, c := range choices {
		if c.state != refutedAlways && n.matters(&c) {
			c.state = untried
			kept = append(kept, c)
		}
	}
	n.count = uint8(len(kept))
	return kept
}

// play makes a move that list has offered, and returns what it captures.
func (s *Search) play(p *position, move cell) mask {
	if move != noCell {
		if move == p.ko {
			p.threats--
		}
		return s.place(p, move)
	}
	// When both sides can wait, the attacker has time to remove every ko
	// threat first. This is why bent four in the corner is dead.
	if p.waited {
		p.threats = 0
	}
	p.waited = p.mover == Defender && p.ko == noCell && s.facesThreats(p)
	p.mover, p.ko = p.mover.opponent(), noCell
	return nowhere
}

// facesThreats reports whether the attacker must end the fight against a defender who has ko threats.
func (s *Search) facesThreats(p *position) bool {
	return s.seeker == Attacker && s.koMaster == Defender && p.threats > 0
}
