package local

// choice is a move to try. Its effort decides only the order of work, never a result.
type choice struct {
	effort
	move  cell
	state uint8
	score int8
	kind  uint8
}

// The kinds of a choice.
const (
	plainMove   = iota
	countedMove // uses up one of the position's spare moves
	waitingPass // the attacker's, to see whether the defender can wait too
)

// The states of a choice.
const (
	untried = iota
	refutedHere
	refutedAlways
)

const certainScore = 127 // of a move that settles the position at once

// area returns the cells on which the search plays. It needs s.chains.
func (s *Search) area(p *position) mask {
	empty := s.empty(p)
	if s.aim == aimLife {
		return s.lifeArea(p).and(empty)
	}
	return s.chaseArea(p).and(empty).and(s.playable)
}

// chaseArea returns the cells around the target, the chains that it could capture first, and those that they could.
func (s *Search) chaseArea(p *position) mask {
	empty := s.empty(p)
	hunted := s.flood(s.members, p.stones[Defender])
	liberties := s.around(hunted).and(empty)
	count := liberties.count()
	if s.aim == aimJoin {
		count = 2
	}
	// A chain matters if it has about as few liberties as the one that it races with.
	rivals := s.shortOfLiberties(p, Attacker, hunted, count+1)
	weakest := s.shortOfLiberties(p, Attacker, hunted, count)
	helpers := s.shortOfLiberties(p, Defender, weakest, min(count, 3)).without(hunted)
	// Stones beside a liberty may have to be captured before it can be filled.
	helpers = helpers.or(s.shortOfLiberties(p, Defender, liberties, 3).without(hunted))
	// An extension may lean on a chain, and a helper may be rescued by capturing one.
	others := s.shortOfLiberties(p, Attacker, liberties.or(helpers), 2)
	area := s.grow(liberties.or(s.around(weakest).and(empty)))
	return area.or(s.around(rivals.or(helpers).or(others)))
}

// shortOfLiberties returns the chains of a side that touch some cells and have at most so many liberties. It needs s.chains.
func (s *Search) shortOfLiberties(p *position, side Side, cells mask, most int) (found mask) {
	sorted, near := &s.chains[side], s.around(cells)
	last := len(sorted.stones) - 1
	var short mask
	for _, stones := range sorted.stones[:min(most+1, last)] {
		short = short.or(stones)
	}
	found = s.flood(near, short)
	for rest := near.and(sorted.stones[last]); most >= last && rest.any(); {
		chain := s.flood(rest.first(), sorted.stones[last])
		rest = rest.without(chain)
		if s.around(chain).and(s.empty(p)).count() <= most {
			found = found.or(chain)
		}
	}
	return found
}

// lifeArea leaves out the outer cells that the fight has not reached.
func (s *Search) lifeArea(p *position) mask {
	own, theirs := p.stones[p.mover].and(s.playable), p.stones[p.mover.opponent()].and(s.playable)
	blocks := s.exits.or(s.held[p.mover]).and(s.around(theirs))
	escapes := s.exits.and(s.around(own))
	if p.mover == Defender {
		return s.playable.or(blocks).or(escapes)
	}
	inner := s.playable.without(s.outer)
	reached := s.grow(inner).or(s.around(theirs.or(own.without(s.chains[Attacker].safe))))
	return s.playable.and(reached).or(blocks).or(escapes)
}

// affordable returns those of the moves that the position's spare moves allow, and those that use one up.
func (s *Search) affordable(p *position, moves, liberties mask) (allowed, counted mask) {
	switch {
	case s.aim == aimChase && p.mover == Attacker:
		counted = moves.without(s.forcing(liberties))
		if liberties.count() >= int(p.spare)+2 && !s.tireless {
			// Every spare move is needed to take a liberty.
			return moves.without(counted.without(liberties)), counted
		}
	case s.aim == aimJoin && p.mover == Defender:
		return s.affordableToJoin(p, moves)
	case s.aim == aimLife && p.mover == Defender:
		counted = moves.and(s.outer)
		if p.spare == 0 {
			return moves.without(counted), nowhere
		}
	}
	return moves, counted
}

// forcing returns the attacker's moves that cost no quiet move: those that put the target in atari or
// capture it, and those that get a chain out of atari. It needs s.chains.
func (s *Search) forcing(liberties mask) mask {
	endangered := &s.chains[Attacker]
	takeable := s.flood(s.around(endangered.stones[1]), s.chains[Defender].stones[1])
	moves := endangered.liberties[1].or(s.around(takeable))
	if liberties.count() <= 2 {
		moves = moves.or(liberties)
	}
	return moves
}

// legal returns those of the cells on which the mover may play. It needs s.chains.
func (s *Search) legal(p *position, cells mask) mask {
	own, theirs := &s.chains[p.mover], &s.chains[p.mover.opponent()]
	allowed := s.around(s.empty(p).or(own.safe)).or(theirs.liberties[1]).or(s.anchors)
	for _, liberties := range own.liberties[2:] {
		allowed = allowed.or(liberties)
	}
	if p.ko != noCell && (p.mover != s.koMaster || p.threats == 0) {
		allowed = allowed.without(only(p.ko))
	}
	return cells.and(allowed)
}

// list returns the moves of a position that judge has just seen, the likeliest first.
func (s *Search) list(p *position, last cell) []choice {
	s.chainsOf(p, Attacker, &s.chains[Attacker])
	s.chainsOf(p, Defender, &s.chains[Defender])
	r, scores := s.newRater(p, last), &s.tuning.scores[p.mover]
	killer, reply := s.killers[s.ply+1], s.replies[p.mover][int(last)+1]
	s.listed = s.listed[:0]
	moves, counted := s.affordable(p, s.legal(p, s.area(p)), r.liberties)
	for rest := moves; rest.any(); rest = rest.without(rest.first()) {
		move, score := rest.cell(), r.rate(rest.first())
		if move == killer {
			score += scores.killer
		}
		if move == reply {
			score += scores.reply
		}
		c := choice{move: move, score: int8(min(max(score, -certainScore), certainScore))}
		if counted.has(move) {
			c.kind = countedMove
		}
		s.insert(c)
	}
	switch {
	case p.mover == Attacker && p.ko == noCell && s.facesThreats(p):
		s.insert(choice{move: noCell, kind: waitingPass})
	case p.mover == s.seeker && p.ko == noCell: // the other side would just pass too
	case p.mover == Defender && s.aim != aimLife && r.liberties.count() == 1:
		s.insert(choice{move: noCell, score: certainScore}) // its refutation shows at once which other moves matter
	default:
		s.insert(choice{move: noCell, score: int8(scores.pass)})
	}
	s.estimate(p, &r)
	return s.listed
}

// estimate gives each listed move its first effort, from its rank and from how the position looks.
func (s *Search) estimate(p *position, r *rater) {
	t := s.tuning
	// ease is above 1 where things look good for the mover.
	ease := power(t.perLiberty, min(r.liberties.count(), 8)-3) * power(t.perEye, min(s.eyes.count(), 10)-4)
	if s.aim == aimJoin {
		ease = power(t.perLiberty, r.slack-2)
	}
	if p.mover == Attacker {
		ease = 1 / ease
	}
	guided := s.guidance(p)
	if guided.winner == p.mover.opponent() {
		ease /= t.trust
	}
	for i := range s.listed {
		c, rank, behind := &s.listed[i], float32(i), float32(0)
		if top := s.listed[0].score; top < certainScore {
			behind = float32(int(top) - int(c.score))
		}
		// The conversions keep the compiler from fusing operations, so that every machine searches alike.
		cost := 1 + float32(t.rankCost*rank) + float32(t.scoreCost*behind) + float32(t.steepCost*behind*behind)
		c.effort = effort{cost / ease, ease / (1 + rank)}
		switch {
		case guided.winner == p.mover && c.move == guided.move:
			c.effort = effort{1 / t.trust, t.trust}
		case guided.winner == p.mover:
			c.win *= t.trust * t.trust
		case guided.winner != Nobody && c.move == noCell && c.kind != waitingPass:
			c.win = 0 // where all is lost, the pass shows which moves need refuting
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

// guidance returns what the guide has proved about a position.
func (s *Search) guidance(p *position) proof {
	if s.Guide == nil || s.Guide.box != s.box {
		return unproved
	}
	narrow := *p
	narrow.spare -= s.spare - s.Guide.spare
	if n := s.Guide.table.get(narrow.key()); n != nil {
		return n.proof
	}
	return unproved
}

func (s *Search) insert(c choice) {
	i := len(s.listed)
	s.listed = append(s.listed, c)
	for ; i > 0 && s.listed[i-1].score < c.score; i-- {
		s.listed[i] = s.listed[i-1]
	}
	s.listed[i] = c
}

// rater guesses how good the moves of one position are.
type rater struct {
	*Search
	p                *position
	empty            mask
	target           mask // the target's chain
	liberties        mask // and its liberties
	second           mask // and the cells next to those
	near, wall       mask
	open             tally
	beside, across   tally // the possible eyes around each cell
	routes, shortest mask
	slack            int // by how many moves a gap is short of a cut
}

func (s *Search) newRater(p *position, last cell) rater {
	r := rater{Search: s, p: p, empty: s.empty(p), target: s.flood(s.members, p.stones[Defender])}
	r.liberties = s.around(r.target).and(r.empty)
	r.second = s.around(r.liberties)
	r.open = s.neighbours(r.empty)
	r.beside, r.across = s.neighbours(s.eyes), s.diagonals(s.eyes)
	r.wall = s.around(s.chains[Attacker].safe)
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

func (r *rater) rate(point mask) int {
	t, p := &r.tuning.scores[r.p.mover], r.p
	own, theirs := &r.chains[p.mover], &r.chains[p.mover.opponent()]
	captures, open := theirs.liberties[1].meets(point), r.open.at(point)
	if captures && p.mover == Attacker && r.aim != aimLife && r.liberties == point {
		return certainScore
	}
	score := t.open*open + t.besideEye*r.beside.at(point) + t.acrossEye*r.across.at(point)
	score += t.capture*oneIf(captures) + t.atari*oneIf(theirs.liberties[2].meets(point)) + t.press*oneIf(theirs.liberties[3].meets(point))
	score += t.eye*oneIf(r.eyes.meets(point)) + t.near*oneIf(r.near.meets(point)) + t.wall*oneIf(r.wall.meets(point))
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
