package local

// judge returns the proof of a fight that is over without further play, and else unproved.
func (s *Search) judge(p *position) proof {
	switch s.aim {
	case aimChase:
		return s.judgeChase(p)
	case aimJoin:
		return s.judgeJoin(p)
	}
	return s.judgeEnclosed(p)
}

// endings returns the cells on which the seeker could end the fight if the other side only passed.
func (s *Search) endings(p *position) mask {
	switch {
	case s.aim == aimJoin:
		return s.routes(p, p.cutGap()).or(s.members)
	case s.seeker == Defender:
		return s.playable
	}
	return s.members
}

func (s *Search) judgeChase(p *position) proof {
	chain := s.flood(s.target, p.stones[Defender])
	if !chain.any() {
		return wonBy(Attacker, s.target)
	}
	liberties := s.around(chain).and(s.empty(p))
	// Each spare move takes at most one liberty, and ataris take the last two.
	enough := int(p.spare) + 3
	if liberties.count() >= enough || chain.meets(s.anchors) {
		return wonBy(Defender, chain.or(some(liberties, enough)))
	}
	if liberties.meets(s.rim) {
		return s.judgeLadder(p, chain, liberties)
	}
	if zone := s.twoEyes(p, chain); zone.any() {
		return wonBy(Defender, zone)
	}
	return unproved
}

// some returns the first n cells of a set.
func some(m mask, n int) (chosen mask) {
	for range n {
		chosen = chosen.or(m.without(chosen).first())
	}
	return chosen
}

func (s *Search) judgeEnclosed(p *position) proof {
	free := s.safe(p, Defender)
	if saved := free.and(s.members); saved.meets(s.target) || 2*saved.count() > s.members.count() {
		return wonBy(Defender, s.flood(saved, free))
	}
	group := s.flood(s.members, p.stones[Defender].without(free))
	if !group.any() {
		return wonBy(Attacker, s.grow(s.members))
	}
	if zone := s.twoEyes(p, p.stones[Defender].without(free).without(s.outer)); zone.any() {
		return wonBy(Defender, zone)
	}
	if zone := s.oneEyeAtMost(p, group, free); zone.any() {
		return wonBy(Attacker, zone)
	}
	return unproved
}
