package playout

import "github.com/hoshi-go/hoshi/engine/board"

// The largest eye space that a stone on its vital point can reduce to one eye.
const maxNakade = 6

// The largest eye space that the playouts look at as a whole.
const maxEyeSpace = 8

// sensible reports whether a move is legal, spoils no eye of its own and breaks no seki.
func (g *grid) sensible(c cell, color board.Color) bool {
	counts := g.around(c, &g.sides)
	if counts[empty] >= 2 {
		return true
	}
	if c == g.ko {
		return false
	}
	var o outcome
	if counts[color]+counts[rim] == 4 {
		// Even a false eye can hold a seki together, so it is filled only to gain liberties.
		weakest := maxCells
		for _, side := range &g.sides {
			if g.color[c+side] == color {
				weakest = min(weakest, g.chain(c+side).breath)
			}
		}
		if weakest > 2 || weakest > 1 && g.isEye(c, color) {
			return false
		}
		g.try(c, color, &o)
		return o.breath > weakest
	}
	g.try(c, color, &o)
	switch {
	case o.taken > 0:
		return true
	case o.breath > 1:
		return counts[color.Opponent()] == 0 || !g.spoilsOnlyEye(c, color)
	case o.breath == 0 || o.size > maxNakade:
		return false
	}
	return o.size == 1 || g.isKillingSacrifice(c, color, &o)
}

// spoilsOnlyEye reports whether a move sets out to capture stones in a group's
// only eye space that would leave it a single eye. Left alone, they may be in seki.
func (g *grid) spoilsOnlyEye(c cell, color board.Color) bool {
	var room [maxEyeSpace]cell
	for _, side := range &g.sides {
		n := c + side
		if ch := g.chain(n); g.color[n] != color.Opponent() || ch.breath != 2 || ch.size < 3 || ch.size > maxNakade {
			continue
		}
		if shape := g.gather(n, g.color[n], g.color[n], &room); g.centre(shape) != 0 {
			space := g.gather(c, empty, g.color[n], &room)
			return len(space) == len(shape)+2 && !g.hasEyeBesides(space, color)
		}
	}
	return false
}

// hasEyeBesides reports whether a colour's chains round a space touch another that the opponent is shut out of.
func (g *grid) hasEyeBesides(space []cell, color board.Color) bool {
	var liberties cellSet
	for _, s := range space {
		for _, side := range &g.sides {
			if g.color[s+side] == color {
				liberties.merge(&g.chain(s + side).liberties)
			}
		}
	}
	for _, s := range space {
		liberties.remove(s)
	}
	var room [maxEyeSpace]cell
	for liberty := liberties.after(0); liberty != 0; liberty = liberties.after(liberty) {
		if g.gather(liberty, empty, color.Opponent(), &room) != nil {
			return true
		}
	}
	return false
}

// isKillingSacrifice reports whether stones that put themselves in atari would
// leave their captor only one eye.
func (g *grid) isKillingSacrifice(c cell, color board.Color, o *outcome) bool {
	opponent, last := color.Opponent(), o.liberties.after(0)
	if g.around(last, &g.sides)[opponent] == 0 {
		return false // its last liberty is an eye of its own
	}
	var room [maxEyeSpace]cell
	shape := g.gather(c, color, color, &room)
	if o.size > 3 && g.centre(shape) == 0 {
		return false
	}
	// Stones that could join others instead are not shut in.
	var joined outcome
	g.try(last, color, &joined)
	if joined.breath > 2 || joined.breath == 2 && joined.size > o.size {
		return false
	}
	for _, s := range shape {
		for _, side := range &g.sides {
			if g.color[s+side] != opponent {
				continue
			}
			ch := g.chain(s + side)
			if ch.breath > shortOfBreath {
				return false
			}
			for liberty := ch.liberties.after(0); liberty != 0 && o.size > 2; liberty = ch.liberties.after(liberty) {
				if g.enclosedBy(liberty, opponent) {
					return false
				}
			}
		}
	}
	return true
}

// gather returns c and the cells of either of two colours joined to it, or nil if there are more than fit.
func (g *grid) gather(c cell, color, other board.Color, room *[maxEyeSpace]cell) []cell {
	var seen cellSet
	seen.add(c)
	room[0] = c
	size := 1
	for i := 0; i < size; i++ {
		for _, side := range &g.sides {
			if n := room[i] + side; (g.color[n] == color || g.color[n] == other) && !seen.has(n) {
				if size == len(room) {
					return nil
				}
				seen.add(n)
				room[size] = n
				size++
			}
		}
	}
	return room[:size]
}

// centre returns the vital point of a shape that can be reduced to one eye, or 0.
func (g *grid) centre(shape []cell) cell {
	best, most, links := 0, 0, 0
	for _, a := range shape {
		degree := 0
		for _, b := range shape {
			if d := max(a-b, b-a); d == 1 || d == g.sides[2] {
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
	return 0
}

// vitalPoint returns the point that decides the small eye space at c, or 0 if there is none.
func (g *grid) vitalPoint(c cell) cell {
	var room [maxEyeSpace]cell
	space := g.gather(c, empty, empty, &room)
	if len(space) < 3 || len(space) > maxNakade {
		return 0
	}
	var black, white int8
	for _, s := range space {
		counts := g.around(s, &g.sides)
		black, white = black+counts[board.Black], white+counts[board.White]
	}
	if black > 0 && white > 0 {
		return 0
	}
	return g.centre(space)
}
