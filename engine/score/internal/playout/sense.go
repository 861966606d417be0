package playout

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// The largest eye space that a stone on its vital point can reduce to one eye.
const maxNakade = 6

// The largest eye space that the playouts look at as a whole.
const maxEyeSpace = 8

// sensible reports whether a move is legal, spoils no eye of its own and breaks no seki.
func (p *player) sensible(c cell, color board.Color) bool {
	counts := p.countAround(c)
	if counts[empty] >= 2 {
		return true
	}
	if c == p.Ko {
		return false
	}
	var o grid.Outcome
	if counts[color]+counts[rim] == 4 {
		// Even a false eye can hold a seki together, so it is filled only to gain liberties.
		weakest := grid.MaxCells
		for _, side := range &p.sides {
			if p.Cells[c+side] == color {
				weakest = min(weakest, p.Chain(c+side).LibertyCount)
			}
		}
		if weakest > 2 || weakest > 1 && p.IsEye(c, color) {
			return false
		}
		p.Try(c, color, &o)
		return o.LibertyCount > weakest
	}
	p.Try(c, color, &o)
	switch {
	case o.Taken > 0:
		return true
	case o.LibertyCount > 1:
		return counts[color.Opponent()] == 0 || !p.spoilsOnlyEye(c, color)
	case o.LibertyCount == 0 || o.Size > maxNakade:
		return false
	}
	return o.Size == 1 || p.isKillingSacrifice(c, color, &o)
}

// spoilsOnlyEye reports whether a move sets out to capture stones in a group's
// only eye space that would leave it a single eye. Left alone, they may be in seki.
func (p *player) spoilsOnlyEye(c cell, color board.Color) bool {
	var buffer [maxEyeSpace]cell
	for _, side := range &p.sides {
		n := c + side
		chain := p.Chain(n)
		isNakadeSize := chain.Size >= 3 && chain.Size <= maxNakade
		if p.Cells[n] != color.Opponent() || chain.LibertyCount != 2 || !isNakadeSize {
			continue
		}
		shape := p.gather(n, p.Cells[n], p.Cells[n], &buffer)
		if p.centre(shape) != grid.NoCell {
			space := p.gather(c, empty, p.Cells[n], &buffer)
			return len(space) == len(shape)+2 && !p.hasEyeBesides(space, color)
		}
	}
	return false
}

// hasEyeBesides reports whether a colour's chains round a space touch another that the opponent is shut out of.
func (p *player) hasEyeBesides(space []cell, color board.Color) bool {
	var liberties board.Set
	for _, s := range space {
		for _, side := range &p.sides {
			if p.Cells[s+side] == color {
				liberties.Merge(&p.Chain(s + side).Liberties)
			}
		}
	}
	for _, s := range space {
		liberties.Remove(p.Key(s))
	}
	var buffer [maxEyeSpace]cell
	for liberty := p.After(&liberties, grid.NoCell); liberty != grid.NoCell; liberty = p.After(&liberties, liberty) {
		if p.gather(liberty, empty, color.Opponent(), &buffer) != nil {
			return true
		}
	}
	return false
}

// isKillingSacrifice reports whether stones that put themselves in atari would
// leave their captor only one eye.
func (p *player) isKillingSacrifice(c cell, color board.Color, o *grid.Outcome) bool {
	opponent, last := color.Opponent(), p.After(&o.Liberties, grid.NoCell)
	if p.countAround(last)[opponent] == 0 {
		return false // its last liberty is an eye of its own
	}
	var buffer [maxEyeSpace]cell
	shape := p.gather(c, color, color, &buffer)
	if o.Size > 3 && p.centre(shape) == grid.NoCell {
		return false
	}
	// Stones that could join others instead are not shut in.
	var joined grid.Outcome
	p.Try(last, color, &joined)
	if joined.LibertyCount > 2 || joined.LibertyCount == 2 && joined.Size > o.Size {
		return false
	}
	for _, s := range shape {
		for _, side := range &p.sides {
			if p.Cells[s+side] != opponent {
				continue
			}
			chain := p.Chain(s + side)
			if chain.LibertyCount > fewLiberties {
				return false
			}
			for liberty := p.After(&chain.Liberties, grid.NoCell); liberty != grid.NoCell && o.Size > 2; liberty = p.After(&chain.Liberties, liberty) {
				if p.enclosedBy(liberty, opponent) {
					return false
				}
			}
		}
	}
	return true
}

// gather returns c and the cells of either of two colours joined to it, or nil if there are more than fit.
func (p *player) gather(c cell, color, other board.Color, buffer *[maxEyeSpace]cell) []cell {
	var seen board.Set
	seen.Add(p.Key(c))
	buffer[0] = c
	size := 1
	for i := 0; i < size; i++ {
		for _, side := range &p.sides {
			if n := buffer[i] + side; (p.Cells[n] == color || p.Cells[n] == other) && seen.Add(p.Key(n)) {
				if size == len(buffer) {
					return nil
				}
				buffer[size] = n
				size++
			}
		}
	}
	return buffer[:size]
}

// centre returns the vital point of a shape that can be reduced to one eye, or NoCell.
func (p *player) centre(shape []cell) cell {
	best, most, links := grid.NoCell, 0, 0
	for _, a := range shape {
		degree := 0
		for _, b := range shape {
			if d := max(a-b, b-a); d == 1 || d == p.sides[2] {
				degree++
			}
		}
		links += degree
		if degree > most {
			best, most = a, degree
		}
	}
	// Either the centre touches all the rest, or all but the far corner of a square.
	if size := len(shape); most == size-1 || most == size-2 && links == 2*size {
		return best
	}
	return grid.NoCell
}

// vitalPoint returns the point that decides the small eye space at c, or NoCell if there is none.
func (p *player) vitalPoint(c cell) cell {
	var buffer [maxEyeSpace]cell
	space := p.gather(c, empty, empty, &buffer)
	if len(space) < 3 || len(space) > maxNakade {
		return grid.NoCell
	}
	var black, white int8
	for _, s := range space {
		counts := p.countAround(s)
		black, white = black+counts[board.Black], white+counts[board.White]
	}
	if black > 0 && white > 0 {
		return grid.NoCell
	}
	return p.centre(space)
}
