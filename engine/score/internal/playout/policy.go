package playout

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// How often, in percent, each kind of answer is looked for. The rest of the time keeps the games varied.
const (
	atariRate    = 95
	vitalRate    = 90
	approachRate = 50
	shapeRate    = 90
)

// A chain with no more liberties than this is in a fight.
const fewLiberties = 3

// choose returns a move, or NoCell to pass. It answers the last move if it can.
func (p *player) choose(color board.Color, last cell) cell {
	p.choice, p.offered = grid.NoCell, 0
	if last != grid.NoCell {
		if p.below(100) < atariRate {
			p.answerAtari(color, last)
		}
		if p.choice == grid.NoCell && p.below(100) < vitalRate {
			p.takeVitalPoint(color, last)
		}
		if p.choice == grid.NoCell && p.below(100) < approachRate {
			p.answerApproach(color, last)
		}
		if p.choice == grid.NoCell && p.below(100) < shapeRate {
			p.answerShape(color, last)
		}
	}
	if p.choice != grid.NoCell {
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
	for left := len(p.Free()); left > 0; left-- {
		i := p.below(left)
		c := p.Free()[i]
		if p.sensible(c, color) {
			if vital := p.vitalPoint(c); vital != grid.NoCell && p.sensible(vital, color) {
				return vital
			}
			return c
		}
		p.SwapFree(i, left-1) // so that it is not drawn again
	}
	return grid.NoCell
}

// answerAtari saves the stones that the last move put in atari, or captures it.
func (p *player) answerAtari(color board.Color, last cell) {
	if chain := p.Chain(last); chain.LibertyCount == 1 {
		p.offer(p.After(&chain.Liberties, grid.NoCell), color, chain.Size)
	}
	for _, side := range &p.sides {
		if n := last + side; p.Cells[n] == color && p.Chain(n).LibertyCount == 1 {
			p.attackNeighbours(n, 1)
			p.extend(n)
		}
	}
}

// answerApproach fights for the stones that the last move left short of liberties.
func (p *player) answerApproach(color board.Color, last cell) {
	if p.Chain(last).LibertyCount == 2 {
		p.attack(last, 1)
	}
	for _, side := range &p.sides {
		if n := last + side; p.Cells[n] == color && p.Chain(n).LibertyCount <= fewLiberties {
			p.attackNeighbours(n, p.Chain(n).LibertyCount)
			p.extend(n)
		}
	}
}

// extend offers the moves that give a chain more liberties.
func (p *player) extend(c cell) {
	chain := p.Chain(c)
	var o grid.Outcome
	for liberty := p.After(&chain.Liberties, grid.NoCell); liberty != grid.NoCell; liberty = p.After(&chain.Liberties, liberty) {
		p.Try(liberty, p.Cells[c], &o)
		if o.LibertyCount > chain.LibertyCount {
			p.offer(liberty, p.Cells[c], chain.Size)
		}
	}
}

// attackNeighbours attacks the chains beside c's that have at most so many liberties.
func (p *player) attackNeighbours(c cell, most int) {
	var seen board.Set
	opponent := p.Cells[c].Opponent()
	for s, left := c, p.Chain(c).Size; left > 0; s, left = p.Next(s), left-1 {
		for _, side := range &p.sides {
			if n := s + side; p.Cells[n] == opponent && p.Chain(n).LibertyCount <= most && seen.Add(p.Key(p.Head(n))) {
				p.attack(n, 2*p.Chain(c).Size)
			}
		}
	}
}

// attack offers the liberties of a chain, unless it would gain by running out at another.
func (p *player) attack(c cell, weight int) {
	chain := p.Chain(c)
	var o grid.Outcome
	escape := grid.NoCell
	for liberty := p.After(&chain.Liberties, grid.NoCell); liberty != grid.NoCell; liberty = p.After(&chain.Liberties, liberty) {
		p.Try(liberty, p.Cells[c], &o)
		if o.LibertyCount > chain.LibertyCount+1 || o.LibertyCount > chain.LibertyCount && chain.LibertyCount == 2 {
			if escape != grid.NoCell {
				return
			}
			escape = liberty
		}
	}
	for liberty := p.After(&chain.Liberties, grid.NoCell); liberty != grid.NoCell; liberty = p.After(&chain.Liberties, liberty) {
		if escape == grid.NoCell || escape == liberty {
			p.Try(liberty, p.Cells[c].Opponent(), &o)
			if o.LibertyCount > 1 || o.Taken > 0 {
				p.offer(liberty, p.Cells[c].Opponent(), weight)
			}
		}
	}
}

func (p *player) takeVitalPoint(color board.Color, last cell) {
	for _, side := range &p.sides {
		if p.Cells[last+side] == empty {
			if vital := p.vitalPoint(last + side); vital != grid.NoCell {
				p.offer(vital, color, 1)
			}
		}
	}
}

// answerShape blocks, cuts and connects beside the last move.
func (p *player) answerShape(color board.Color, last cell) {
	for i := range 4 {
		for _, c := range [2]cell{last + p.sides[i], last + p.corners[i]} {
			if p.Cells[c] != empty {
				continue
			}
			if weight := p.urgency(c, color); weight > 0 {
				var o grid.Outcome
				p.Try(c, color, &o)
				if o.LibertyCount > 1 {
					p.offer(c, color, weight)
				}
			}
		}
	}
}

// urgency weighs a move by the eight cells around it.
func (p *player) urgency(c cell, color board.Color) (weight int) {
	opponent := color.Opponent()
	for i := range 4 {
		side := func(turns int) board.Color { return p.Cells[c+p.sides[(i+turns)%4]] }
		ahead, right, behind, left := side(0), side(1), side(2), side(3)
		aheadRight, aheadLeft := p.Cells[c+p.corners[i]], p.Cells[c+p.corners[(i+3)%4]]
		isStone := ahead != empty && ahead != rim
		parted := isStone && ahead == right && aheadRight == ahead.Opponent()
		unguarded := behind != ahead && left != ahead || behind == aheadRight || left == aheadRight
		if parted && unguarded {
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
