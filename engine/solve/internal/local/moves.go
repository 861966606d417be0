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
	fighting := theirs.or(own.without(s.chains[Attacker].safe))
	reached := s.grow(inner).or(s.walk(fighting, s.empty(p), s.reach))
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
		counted = moves.and(s.outer).without(s.freeOutside(p))
		if p.spare == 0 {
			return moves.without(counted), nowhere
		}
	}
	return moves, counted
}

// freeOutside returns the defender's moves that are not counted, wherever they are: those that capture, or
// get out of atari, and those that meet stones on the edge with an atari or by crawling past. It needs s.chains.
func (s *Search) freeOutside(p *position) mask {
	own, theirs := &s.chains[Defender], &s.chains[Attacker]
	ataris := s.around(s.flood(s.edge, theirs.stones[2]))
	beneath := p.stones[Attacker].and(s.edge).and(s.playable)
	crawls := s.growSquare(beneath).and(s.around(p.stones[Defender].without(s.edge))).without(s.edge)
	return own.liberties[1].or(theirs.liberties[1]).or(ataris).or(crawls)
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

// list returns the moves of a position that judge has just seen, each with its first effort.
func (s *Search) list(p *position, last cell) []choice {
	s.chainsOf(p, Attacker, &s.chains[Attacker])
	s.chainsOf(p, Defender, &s.chains[Defender])
	liberties := s.around(s.flood(s.members, p.stones[Defender])).and(s.empty(p))
	moves, counted := s.affordable(p, s.legal(p, s.area(p)), liberties)
	s.listed = s.listed[:0]
	for rest := moves; rest.any(); rest = rest.without(rest.first()) {
		c := choice{move: rest.cell()}
		if counted.has(c.move) {
			c.kind = countedMove
		}
		s.listed = append(s.listed, c)
	}
	switch {
	case p.mover == Attacker && p.ko == noCell && s.facesThreats(p):
		s.listed = append(s.listed, choice{move: noCell, kind: waitingPass})
	case p.mover == s.seeker && p.ko == noCell: // the other side would just pass too
	default:
		s.listed = append(s.listed, choice{move: noCell})
	}
	if s.aim == aimLife {
		s.predict(p, last, liberties)
	} else {
		s.rate(p, last)
	}
	return s.listed
}
