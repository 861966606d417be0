package local

// Side is one of the two players, named after what they want for the target.
type Side uint8

// The sides. Nobody is the winner of what has not been proved.
const (
	Attacker Side = iota
	Defender
	Nobody
)

func (s Side) opponent() Side { return s ^ 1 }

// KoThreats is how often the side that has threats may take a ko straight back.
const KoThreats = 3

// position is a moment of the fight. It is small enough to be copied for each move.
type position struct {
	stones  [2]mask // by side
	mover   Side
	ko      cell
	threats int8 // those that the ko master has left
	// spare is how many more moves of the counted kind may be made: in a chase or a
	// connection the seeker's that are not atari, and in life and death the defender's outside the group's own room.
	spare int8
	// waited says that the defender has just passed while holding threats.
	waited bool
}

func (p *position) occupied() mask { return p.stones[Attacker].or(p.stones[Defender]) }

func (p *position) key() uint64 {
	key := uint64(p.mover) | uint64(uint8(p.ko))<<8 | uint64(p.threats)<<16 | uint64(uint8(p.spare))<<24
	if p.waited {
		key |= 2
	}
	key = scramble(key + 1)
	for _, stones := range p.stones {
		key = scramble(scramble(key^stones.low) ^ stones.high)
	}
	return key
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

func (a *Arena) empty(p *position) mask { return a.all.without(p.occupied()) }

// safe returns the stones of a side that are joined to an anchor, or have a liberty that the other side may not fill.
func (a *Arena) safe(p *position, side Side) mask {
	return a.flood(a.around(a.held[side]).or(a.anchors), p.stones[side])
}

// place puts a stone of the mover's on a cell where that is not suicide, and returns what it captures.
func (a *Arena) place(p *position, c cell) (captured mask) {
	stone, mover, opponent := only(c), p.mover, p.mover.opponent()
	p.stones[mover] = p.stones[mover].or(stone)
	empty, neighbours := a.empty(p), a.around(stone)
	// Most neighbours have a liberty or an anchor of their own, and need no closer look.
	supported := a.around(empty).or(a.anchors)
	for rest := neighbours.and(p.stones[opponent]).without(supported); rest.any(); {
		chain := a.flood(rest.first(), p.stones[opponent])
		rest = rest.without(chain)
		if !chain.meets(supported) {
			captured = captured.or(chain)
		}
	}
	p.ko = noCell
	if captured.count() == 1 && neighbours.within(p.stones[opponent]) && !stone.meets(a.anchors) {
		p.ko = captured.cell()
	}
	p.stones[opponent] = p.stones[opponent].without(captured)
	p.mover, p.waited = opponent, false
	return captured
}

// chains sorts the chains of one side that are not safe by their number of liberties.
type chains struct {
	safe mask
	// stones[n] and liberties[n] belong to the chains with n liberties; the last is for that many or more.
	stones, liberties [5]mask
}

func (a *Arena) chainsOf(p *position, side Side, into *chains) {
	empty := a.empty(p)
	*into = chains{safe: a.safe(p, side)}
	for rest := p.stones[side].without(into.safe); rest.any(); {
		chain := a.flood(rest.first(), rest)
		rest = rest.without(chain)
		liberties := a.around(chain).and(empty)
		n := min(liberties.count(), len(into.stones)-1)
		into.stones[n] = into.stones[n].or(chain)
		into.liberties[n] = into.liberties[n].or(liberties)
	}
}
