package playout

import "github.com/hoshi-go/hoshi/engine/board"

// How often, in percent, each kind of answer is looked for. The rest of the time keeps the games varied.
const (
	atariRate    = 95
	vitalRate    = 90
	approachRate = 50
	shapeRate    = 90
)

// A chain with no more liberties than this is in a fight.
const shortOfBreath = 3

// choose returns a move, or 0 to pass. It answers the last move if it can.
func (p *player) choose(color board.Color, last cell) cell {
	p.choice, p.offered = 0, 0
	if last != 0 {
		if p.below(100) < atariRate {
			p.answerAtari(color, last)
		}
		if p.choice == 0 && p.below(100) < vitalRate {
			p.takeVitalPoint(color, last)
		}
		if p.choice == 0 && p.below(100) < approachRate {
			p.answerApproach(color, last)
		}
		if p.choice == 0 && p.below(100) < shapeRate {
			p.answerShape(color, last)
		}
	}
	if p.choice != 0 {
		return p.choice
	}
	return p.anywhere(color)
}

// offer enters a move in the draw, if it is sensible.
func (p *player) offer(c cell, color board.Color, weight int) {
	if !p.sensible(c, color) {
		return
	}
	p.offered += weight
	if p.below(p.offered) < weight {
		p.choice = c
	}
}

func (p *player) anywhere(color board.Color) cell {
	for left := p.freeCount; left > 0; left-- {
		i := p.below(left)
		c, other := p.free[i], p.free[left-1]
		if p.sensible(cell(c), color) {
			if vital := p.vitalPoint(cell(c)); vital != 0 && p.sensible(vital, color) {
				return vital
			}
			return cell(c)
		}
		p.free[i], p.free[left-1], p.slot[c], p.slot[other] = other, c, int16(left-1), int16(i)
	}
	return 0
}

// answerAtari saves the stones that the last move put in atari, or captures it.
func (p *player) answerAtari(color board.Color, last cell) {
	if ch := p.chain(last); ch.breath == 1 {
		p.offer(ch.liberties.after(0), color, ch.size)
	}
	for _, side := range &p.sides {
		if n := last + side; p.color[n] == color && p.chain(n).breath == 1 {
			p.attackNeighbours(n, 1)
			p.extend(n)
		}
	}
}

// answerApproach fights for the stones that the last move left short of liberties.
func (p *player) answerApproach(color board.Color, last cell) {
	if p.chain(last).breath == 2 {
		p.attack(last, 1)
	}
	for _, side := range &p.sides {
		if n := last + side; p.color[n] == color && p.chain(n).breath <= shortOfBreath {
			p.attackNeighbours(n, p.chain(n).breath)
			p.extend(n)
		}
	}
}

// extend offers the moves that give a chain more liberties.
func (p *player) extend(c cell) {
	ch := p.chain(c)
	var o outcome
	for liberty := ch.liberties.after(0); liberty != 0; liberty = ch.liberties.after(liberty) {
		p.try(liberty, p.color[c], &o)
		if o.breath > ch.breath {
			p.offer(liberty, p.color[c], ch.size)
		}
	}
}

// attackNeighbours attacks the chains beside c's that have at most so many liberties.
func (p *player) attackNeighbours(c cell, breath int) {
	var seen cellSet
	opponent := p.color[c].Opponent()
	for s, left := c, p.chain(c).size; left > 0; s, left = cell(p.next[s]), left-1 {
		for _, side := range &p.sides {
			if n := s + side; p.color[n] == opponent && p.chain(n).breath <= breath && !seen.has(cell(p.head[n])) {
				seen.add(cell(p.head[n]))
				p.attack(n, 2*p.chain(c).size)
			}
		}
	}
}

// attack offers the liberties of a chain, unless it would gain by running out at another.
func (p *player) attack(c cell, weight int) {
	ch := p.chain(c)
	var o outcome
	escape := 0
	for liberty := ch.liberties.after(0); liberty != 0; liberty = ch.liberties.after(liberty) {
		p.try(liberty, p.color[c], &o)
		if o.breath > ch.breath+1 || o.breath > ch.breath && ch.breath == 2 {
			if escape != 0 {
				return
			}
			escape = liberty
		}
	}
	for liberty := ch.liberties.after(0); liberty != 0; liberty = ch.liberties.after(liberty) {
		if escape == 0 || escape == liberty {
			p.try(liberty, p.color[c].Opponent(), &o)
			if o.breath > 1 || o.taken > 0 {
				p.offer(liberty, p.color[c].Opponent(), weight)
			}
		}
	}
}

func (p *player) takeVitalPoint(color board.Color, last cell) {
	for _, side := range &p.sides {
		if p.color[last+side] == empty {
			if vital := p.vitalPoint(last + side); vital != 0 {
				p.offer(vital, color, 1)
			}
		}
	}
}

// answerShape blocks, cuts and connects beside the last move.
func (p *player) answerShape(color board.Color, last cell) {
	for i := range 4 {
		for _, c := range [2]cell{last + p.sides[i], last + p.corners[i]} {
			if p.color[c] != empty {
				continue
			}
			if weight := p.urgency(c, color); weight > 0 {
				var o outcome
				p.try(c, color, &o)
				if o.breath > 1 {
					p.offer(c, color, weight)
				}
			}
		}
	}
}

// urgency weighs a move by the eight cells around it.
func (g *grid) urgency(c cell, color board.Color) (weight int) {
	opponent := color.Opponent()
	for i := range 4 {
		ahead, right, behind, left := g.color[c+g.sides[i]], g.color[c+g.sides[(i+1)&3]], g.color[c+g.sides[(i+2)&3]], g.color[c+g.sides[(i+3)&3]]
		aheadRight, aheadLeft := g.color[c+g.corners[i]], g.color[c+g.corners[(i+3)&3]]
		if ahead != empty && ahead != rim && ahead == right && aheadRight == ahead.Opponent() && (behind != ahead && left != ahead || behind == aheadRight || left == aheadRight) {
			weight += 4 // a cutting point, either side's
		}
		if ahead != opponent {
			continue
		}
		switch {
		case (left == color || left == rim) && (right == color || right == rim):
			weight += 6 // stops a push through
		case aheadLeft == color && aheadRight == color:
			weight += 6 // blocks a push
		case aheadLeft == color && (right == rim || left != opponent), aheadRight == color && (left == rim || right != opponent):
			weight += 2 // bends round
		}
	}
	return weight
}
