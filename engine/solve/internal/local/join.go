package local

// judgeJoin ends a fight to connect the target with the other member.
func (s *Search) judgeJoin(p *position) proof {
	if !s.members.within(p.stones[Defender]) {
		return wonBy(Attacker, s.members)
	}
	if s.members.within(s.flood(s.target, p.stones[Defender])) {
		// The joined chain must not be one that can be caught.
		if s.afterJoining == nil {
			chase := *s.Arena
			chase.aim, chase.members = aimChase, s.target
			s.afterJoining = chase.NewSearch(Attacker, s.koMaster, s.budget)
		}
		joined := *p
		joined.spare = s.spare
		found, _ := s.afterJoining.search(&joined, noCell, effort{endless, endless})
		found.zone = s.anchor(found.zone.or(s.members), p)
		return found
	}
	if s.gap(p, p.cutGap()) < p.cutGap() {
		return unproved
	}
	return wonBy(Attacker, s.anchor(s.routes(p, p.cutGap()).or(s.members), p))
}

// affordableToJoin is affordable for the side that would connect. It needs s.chains.
func (s *Search) affordableToJoin(p *position, moves mask) (allowed, counted mask) {
	own, theirs := &s.chains[Defender], &s.chains[Attacker]
	widest := p.cutGap() - 1
	routes := s.routes(p, widest)
	one, other := s.flood(s.target, p.stones[Defender]), s.flood(s.members.without(s.target), p.stones[Defender])
	joining := s.around(one).and(s.around(other))
	free := joining.or(own.liberties[1]).or(theirs.liberties[1]).or(theirs.liberties[2].and(routes))
	if p.spare == 0 {
		return moves.and(free), nowhere
	}
	// With a move to spare, a net may be cast or a weak member strengthened.
	if s.gap(p, widest) < widest {
		nets := s.around(theirs.liberties[2].and(routes))
		routes = routes.or(nets).or(own.liberties[2])
	}
	return moves.and(free.or(routes)), moves.without(free)
}

const longestGap = 8

// cutGap returns the gap that the defender can no longer close: ataris do for two moves, and each spare move for one.
func (p *position) cutGap() int { return min(int(p.spare)+3, longestGap-1) }

// spread returns, for each number of moves in a row up to most, the cells that the defender could
// join to start with them: one for each empty point, and one for each liberty of a chain in the way.
func (s *Search) spread(p *position, start mask, most int) (reached [longestGap + 1]mask) {
	empty, own := s.empty(p).and(s.playable), p.stones[Defender]
	obstacles := &s.chains[Attacker]
	reached[0] = s.flood(start, own)
	for moves := 1; moves <= most; moves++ {
		next := s.grow(reached[moves-1]).and(empty).or(reached[moves-1])
		for liberties := 1; liberties <= min(moves, len(obstacles.stones)-2); liberties++ {
			taken := s.flood(s.around(reached[moves-liberties]), obstacles.stones[liberties])
			next = next.or(taken).or(s.around(taken).and(empty))
		}
		reached[moves] = next.or(s.flood(s.around(next), own))
	}
	return reached
}

// gap returns how many moves in a row would join the two members, up to most.
func (s *Search) gap(p *position, most int) int {
	s.chainsOf(p, Attacker, &s.chains[Attacker])
	reached := s.spread(p, s.target, most-1)
	for moves := range most {
		if s.members.within(reached[moves]) {
			return moves
		}
	}
	return most
}

// routes returns the cells on the ways of joining the members in up to so many moves.
func (s *Search) routes(p *position, most int) (cells mask) {
	s.chainsOf(p, Attacker, &s.chains[Attacker])
	out, back := s.spread(p, s.target, most), s.spread(p, s.members.without(s.target), most)
	for moves := 1; moves <= most; moves++ {
		cells = cells.or(out[moves].and(back[most+1-moves]))
	}
	obstacles := s.flood(s.around(out[0]).and(s.around(back[0])).or(cells), p.stones[Attacker].without(s.chains[Attacker].safe))
	return cells.or(s.grow(obstacles))
}
