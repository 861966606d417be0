package local

const maxEyes = 12

// twoEyes looks for stones among the given ones that can never be captured even if
// the defender only passes (Benson's test). It returns what that rests on, or nowhere.
func (a *Arena) twoEyes(p *position, wanted mask) mask {
	stones, empty := p.stones[Defender], a.empty(p)
	others := a.all.without(stones)
	// A space with an anchor, or with an empty point that touches no stone, is vital to no chain.
	spoilt := a.flood(empty.without(a.around(stones)).or(a.anchors), others)
	rest := others.without(spoilt)
	if rest.and(empty).count() < 2 {
		return nowhere
	}
	type eye struct{ space, walls mask }
	var eyes [maxEyes]eye
	var alive mask
	count := 0
	for ; rest.any() && count < maxEyes; count++ {
		space := a.flood(rest.first(), rest)
		rest = rest.without(space)
		eyes[count] = eye{space, a.around(space).and(stones)}
		alive = alive.or(eyes[count].walls)
	}
	if count < 2 {
		return nowhere
	}
	alive = a.flood(alive, stones)
	for before := nowhere; alive != before && alive.meets(wanted); {
		before = alive
		for unseen := alive; unseen.any(); {
			chain := a.flood(unseen.first(), unseen)
			unseen = unseen.without(chain)
			touched, vital := a.around(chain), 0
			for _, e := range eyes[:count] {
				if e.walls.within(alive) && e.space.and(empty).within(touched) {
					vital++
				}
			}
			if vital < 2 && !chain.meets(a.anchors) {
				alive = alive.without(chain)
			}
		}
	}
	if !alive.meets(wanted) {
		return nowhere
	}
	zone := alive
	for _, e := range eyes[:count] {
		if e.walls.within(alive) {
			zone = zone.or(e.space)
		}
	}
	return zone
}

// blockable is how many moves in a row the group must still need to get out,
// through gaps that all touch the wall, for the wall to count as holding.
const blockable = 3

// oneEyeAtMost looks for a sure death: the attacker can fill all of the group's
// space from the wall, but for a shape that gives one eye. It returns what that
// rests on, or nowhere. It leaves the points that could become eyes in s.eyes.
func (s *Search) oneEyeAtMost(p *position, group, free mask) mask {
	wall := s.wall(p)
	inside := s.all.without(wall).without(free).without(s.anchors)
	closed := s.outer.and(s.empty(p))
	waysOut := s.held[Defender].or(free)
	if p.spare == 0 {
		inside = inside.without(closed)
	} else {
		waysOut = waysOut.or(s.exits.without(wall))
	}
	reach := s.flood(group, inside)
	outside := wall.or(s.anchors.without(free).without(s.held[Defender]))
	space := reach.without(s.around(outside)).without(s.tooOpen(closed, p.spare))
	eyes := s.withoutFalseEyes(space.without(p.stones[Defender]), wall, p.stones[Attacker])
	s.eyes = eyes
	if eyes.count() > 6 || !s.isOneEye(eyes, p.stones[Attacker]) {
		return nowhere
	}
	// Stones that are given up leave room to play in again.
	main := s.flood(s.target, group)
	for rest := reach.and(p.stones[Defender]).without(main); rest.any(); {
		chain := s.flood(rest.first(), rest)
		rest = rest.without(chain)
		if chain.and(space).count() >= 3 {
			return nowhere
		}
	}
	if s.around(reach).meets(waysOut) && s.movesToReach(p, group, reach, waysOut) < blockable {
		return nowhere
	}
	return s.growSquare(reach).or(s.grow(wall.and(s.playable)))
}

// tooOpen returns the cells that have more neighbours among the closed ones than the defender has spare moves to fill.
func (s *Search) tooOpen(closed mask, spare int8) mask {
	neighbours := s.neighbours(closed)
	switch spare {
	case 0:
		return neighbours.one
	case 1:
		return neighbours.two.or(closed)
	case 2:
		return neighbours.three
	}
	return nowhere
}

// wall returns the attacker's safe stones, the chains that have more outer liberties
// than the defender has spare moves, and those that have two ways of joining them.
func (s *Search) wall(p *position) mask {
	wall, empty := s.safe(p, Attacker), s.empty(p)
	closed := s.outer.and(empty)
	for rest := s.around(closed).and(p.stones[Attacker]).without(wall); rest.any(); {
		chain := s.flood(rest.first(), p.stones[Attacker])
		rest = rest.without(chain)
		// On the edge, the defender's last two moves against a chain are not counted.
		liberties := s.around(chain).and(empty)
		if liberties.and(closed).count() > int(p.spare) && (!chain.meets(s.edge) || liberties.count() > 2) {
			wall = wall.or(chain)
		}
	}
	links := s.around(wall).or(s.exits).and(empty)
	for rest := s.around(links).and(p.stones[Attacker]).without(wall); rest.any(); {
		chain := s.flood(rest.first(), p.stones[Attacker])
		rest = rest.without(chain)
		// A link serves one chain only, or a move on it would threaten two.
		if own := s.around(chain).and(links); own.count() >= 2 {
			wall, links = wall.or(chain), links.without(some(own, 2))
		}
	}
	return wall
}

// movesToReach returns how many empty points, up to blockable, lie between a group and a goal.
func (s *Search) movesToReach(p *position, group, area, goal mask) int {
	stones := area.and(p.occupied())
	for moves := range blockable {
		group = s.flood(group, group.or(stones))
		beside := s.around(group)
		if beside.meets(goal.and(p.stones[Defender].or(s.held[Defender]))) {
			return moves
		}
		if beside.meets(goal) {
			return moves + 1
		}
		group = group.or(beside.and(area))
	}
	return blockable
}

// withoutFalseEyes leaves out the points whose diagonals the wall holds. Those that
// are part of a larger space stay if there are stones inside, which could make it a seki.
func (s *Search) withoutFalseEyes(eyes, wall, attackers mask) mask {
	diagonals := s.diagonals(wall)
	spoilt := diagonals.two.or(diagonals.one.and(s.edge))
	if sound := eyes.without(spoilt); sound.count() <= 2 && !eyes.meets(attackers) {
		return sound
	}
	return eyes.without(spoilt.without(s.around(eyes)))
}

// isOneEye reports whether a space gives no more than one eye, and no seki, whoever plays first.
func (a *Arena) isOneEye(space, attackers mask) bool {
	first := space.first()
	if space.count() <= 2 {
		return space.within(a.grow(first))
	}
	if right := a.right(first); space.within(first.or(right).or(a.down(first.or(right)))) && space.count() == 4 {
		return true // the square four
	}
	for rest := space.and(attackers); rest.any(); rest = rest.without(rest.first()) {
		vital := rest.first()
		star := a.grow(vital)
		extra := space.without(star)
		// One more point may lie on a diagonal, if it is a liberty of the stones at the vital point.
		bulky := extra.count() == 1 && !extra.meets(attackers) && extra.within(a.growSquare(vital)) &&
			a.around(extra).meets(star.and(attackers))
		if !extra.any() || bulky {
			return true
		}
	}
	return false
}
