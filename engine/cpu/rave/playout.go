package rave

import "github.com/hoshi-go/hoshi/engine/board"

// Chances in a playout, out of 100.
const (
	tacticChance    = 90 // of answering an atari
	flipChance      = 4  // of a flip in place of a random stone on a center
	sacrificeChance = 25 // of letting a few stones go into atari, which killing needs
	smallSacrifice  = 3
)

// isEye reports whether only groups of a colour adjoin p, and none is in atari.
func (g *graph) isEye(p move, color board.Color) bool {
	for _, q := range g.sites[p].joined() {
		if g.sites[q].color != color || g.group(q).inAtari() {
			return false
		}
	}
	return true
}

// libertySet collects up to three distinct liberties.
type libertySet struct {
	count  int
	points [3]move
}

func (s *libertySet) add(p move) {
	for _, known := range s.points[:s.count] {
		if known == p {
			return
		}
	}
	if s.count < len(s.points) {
		s.points[s.count] = p
		s.count++
	}
}

// gather adds the liberties of the group on q, other than except, until there are limit.
func (g *graph) gather(s *libertySet, q, except move, limit int) {
	for left := g.group(q).size; left > 0 && s.count < limit; q, left = g.sites[q].next, left-1 {
		for _, r := range g.sites[q].joined() {
			if g.sites[r].color == board.Empty && r != except {
				s.add(r)
			}
		}
	}
}

// selfAtari returns how many of the mover's stones a stone on p would leave in
// atari while capturing nothing.
func (g *graph) selfAtari(p move) int {
	var liberties libertySet
	joined := g.sites[p].joined()
	for _, q := range joined {
		if color := g.sites[q].color; color == board.Empty {
			liberties.add(q)
		} else if color != g.toPlay && g.group(q).inAtari() {
			return 0
		}
	}
	stones := 1
	for i, q := range joined {
		if liberties.count < 2 && g.sites[q].color == g.toPlay && !g.touches(joined[:i], q) {
			g.gather(&liberties, q, p, 2)
			stones += int(g.group(q).size)
		}
	}
	if liberties.count >= 2 {
		return 0
	}
	return stones
}

// rescue returns a move that gets the mover's group on q out of atari, or noMove.
func (g *graph) rescue(q move) move {
	for stone, left := q, g.group(q).size; left > 0; stone, left = g.sites[stone].next, left-1 {
		for _, r := range g.sites[stone].joined() {
			if g.sites[r].color == g.toPlay.Opponent() && g.group(r).inAtari() && g.group(r).lastLiberty() != g.banned {
				return g.group(r).lastLiberty()
			}
		}
	}
	if exit := g.group(q).lastLiberty(); g.canPlace(exit) && g.selfAtari(exit) == 0 {
		return exit
	}
	return noMove
}

// tactic returns the capture or rescue of the largest group that the last move left in atari.
func (g *graph) tactic() move {
	best, stake := noMove, int16(0)
	var buffer [7]move
	var near []move
	switch {
	case g.last < flipBase:
		near = append(append(buffer[:0], g.last), g.sites[g.last].joined()...)
	case g.last < pass:
		near = g.sites[g.last-flipBase].links[:]
	}
	for _, q := range near {
		group := g.group(q)
		if g.sites[q].color == board.Empty || group.size <= stake || !group.inAtari() {
			continue
		}
		m := group.lastLiberty()
		if group.color == g.toPlay {
			m = g.rescue(q)
		}
		if m != noMove && m != g.banned {
			best, stake = m, group.size
		}
	}
	return best
}

// opensEye reports whether p is an eye of the opponent's that a flip would spoil.
func (g *graph) opensEye(p move) bool {
	if !g.isCenter(p) || !g.isEye(p, g.toPlay.Opponent()) {
		return false
	}
	for _, q := range g.sites[p].links[centerSpokes:] {
		if g.sites[q].color != g.toPlay.Opponent() {
			return true
		}
	}
	return false
}

// playoutMove picks a quick, plausible move.
func (s *Search) playoutMove() move {
	g := s.board
	if s.dice.Below(100) < tacticChance || s.captureGoal > 0 {
		if m := g.tactic(); m != noMove {
			return m
		}
	}
	if m := s.replies[g.toPlay][g.last]; m < flipBase && g.sites[m].color == board.Empty &&
		g.canPlace(m) && !g.isEye(m, g.toPlay) && g.selfAtari(m) == 0 {
		return m
	}
	for left := g.empties; left > 0; left-- {
		// A rejected point goes to the end of the list, so that each is tried once.
		i := s.dice.Below(left)
		p, last := g.empty[i], g.empty[left-1]
		if m := s.moveAt(p); m != noMove {
			return m
		}
		g.empty[i], g.empty[left-1] = last, p
		g.sites[last].slot, g.sites[p].slot = int16(i), int16(left-1)
	}
	return pass
}

// moveAt returns what a playout does on drawing the empty point p, or noMove.
func (s *Search) moveAt(p move) move {
	g := s.board
	if g.isEye(p, g.toPlay) {
		return noMove
	}
	if !g.canPlace(p) {
		if g.opensEye(p) && g.canFlip(p) {
			return flipBase + p
		}
		return noMove
	}
	if g.isCenter(p) && s.dice.Below(100) < flipChance && g.canFlip(p) {
		return flipBase + p
	}
	lost := g.selfAtari(p)
	if lost > 0 && (s.captureGoal > 0 || lost > smallSacrifice || lost > 1 && s.dice.Below(100) >= sacrificeChance) {
		return noMove
	}
	return p
}

// owners fills in whose area each point is: a stone, or a region that adjoins one colour.
func (g *graph) owners(owner []board.Color) {
	for p := range g.sites {
		owner[p] = g.sites[p].color
	}
	// Black and White are bits, which spread until a region holds all that it adjoins.
	for spreading := true; spreading; {
		spreading = false
		for _, p := range g.empty[:g.empties] {
			for _, q := range g.sites[p].joined() {
				if owner[q]&^owner[p] != 0 {
					owner[p] |= owner[q]
					spreading = spreading || g.sites[q].color == board.Empty || g.hasEmptyNeighbor(p)
				}
			}
		}
	}
}

func (g *graph) hasEmptyNeighbor(p move) bool {
	for _, q := range g.sites[p].joined() {
		if g.sites[q].color == board.Empty {
			return true
		}
	}
	return false
}
