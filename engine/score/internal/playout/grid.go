// Package playout plays a Go position out many times to see who keeps what.
// Unlike a player's playouts, these aim to keep a finished game as it stands:
// they answer threats and leave seki alone.
package playout

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
)

// A cell indexes the grid, which has a rim all round. Cell 0 is on the rim and stands for none.
type cell = int

const (
	maxCells = (board.MaxGrid+2)*(board.MaxGrid+1) + 1
	words    = (maxCells + 63) / 64
	empty    = board.Empty
	rim      = board.White + 1
)

type cellSet [words]uint64

func (s *cellSet) has(c cell) bool { return s[c>>6]>>(c&63)&1 != 0 }
func (s *cellSet) add(c cell)      { s[c>>6] |= 1 << (c & 63) }
func (s *cellSet) remove(c cell)   { s[c>>6] &^= 1 << (c & 63) }

func (s *cellSet) merge(other *cellSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *cellSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// after returns the first member above c, or 0.
func (s *cellSet) after(c cell) cell {
	c++
	if word := s[c>>6] >> (c & 63); word != 0 {
		return c + bits.TrailingZeros64(word)
	}
	for i := c>>6 + 1; i < words; i++ {
		if s[i] != 0 {
			return i<<6 + bits.TrailingZeros64(s[i])
		}
	}
	return 0
}

type chain struct {
	liberties    cellSet
	breath, size int // how many liberties and stones
}

// grid is a Go board that keeps every chain's liberties up to date.
type grid struct {
	sides, corners [4]int // offsets; corners[i] lies between sides[i] and sides[i+1]
	color          [maxCells]board.Color
	head, next     [maxCells]int16 // a stone's chain, and the ring of its stones
	chains         [maxCells]chain // by head
	free, slot     [maxCells]int16 // the empty cells, and where each is in that list
	freeCount      int
	ko             cell
}

func cellOf(l *board.Layout, p board.Point) cell {
	return (l.Sites[p].Row+1)*(l.Width+1) + l.Sites[p].Column + 1
}

func newGrid(pos *board.Position) *grid {
	l, g := pos.Layout, &grid{}
	down := l.Width + 1
	g.sides, g.corners = [4]int{-down, 1, down, -1}, [4]int{1 - down, down + 1, down - 1, -1 - down}
	for c := range g.color {
		g.color[c] = rim
	}
	for _, p := range l.Listing() {
		g.vacate(cellOf(l, p))
	}
	for _, p := range l.Listing() {
		if pos.At(p) != empty {
			g.put(cellOf(l, p), pos.At(p))
		}
	}
	return g
}

func (g *grid) chain(c cell) *chain { return &g.chains[g.head[c]] }

func (g *grid) isStone(c cell) bool { return g.color[c]-1 < 2 }

func (g *grid) vacate(c cell) {
	g.color[c], g.free[g.freeCount], g.slot[c] = empty, int16(c), int16(g.freeCount)
	g.freeCount++
}

// put adds a stone and captures nothing.
func (g *grid) put(c cell, color board.Color) {
	g.freeCount--
	last := g.free[g.freeCount]
	g.free[g.slot[c]], g.slot[last] = last, g.slot[c]
	g.color[c], g.head[c], g.next[c], g.chains[c] = color, int16(c), int16(c), chain{size: 1}
	for _, side := range &g.sides {
		if n := c + side; g.color[n] == empty {
			g.chains[c].liberties.add(n)
			g.chains[c].breath++
		} else if ch := g.chain(n); g.isStone(n) && ch.liberties.has(c) {
			ch.liberties.remove(c)
			ch.breath--
		}
	}
	for _, side := range &g.sides {
		if n := c + side; g.color[n] == color && g.head[n] != g.head[c] {
			g.join(g.head[n], g.head[c])
		}
	}
}

func (g *grid) join(keep, lose int16) {
	if g.chains[keep].size < g.chains[lose].size {
		keep, lose = lose, keep
	}
	kept := &g.chains[keep]
	kept.liberties.merge(&g.chains[lose].liberties)
	kept.breath, kept.size = kept.liberties.count(), kept.size+g.chains[lose].size
	for s := lose; g.head[s] != keep; s = g.next[s] {
		g.head[s] = keep
	}
	g.next[keep], g.next[lose] = g.next[lose], g.next[keep]
}

// play makes a legal move.
func (g *grid) play(c cell, color board.Color) {
	g.put(c, color)
	before := g.freeCount
	for _, side := range &g.sides {
		if n := c + side; g.color[n] == color.Opponent() && g.chain(n).breath == 0 {
			g.capture(n, color)
		}
	}
	g.ko = 0
	if ch := g.chain(c); g.freeCount == before+1 && ch.size == 1 && ch.breath == 1 {
		g.ko = cell(g.free[before])
	}
}

func (g *grid) capture(c cell, by board.Color) {
	for ; g.color[c] != empty; c = cell(g.next[c]) {
		g.vacate(c)
		for _, side := range &g.sides {
			if ch := g.chain(c + side); g.color[c+side] == by && !ch.liberties.has(c) {
				ch.liberties.add(c)
				ch.breath++
			}
		}
	}
}

// outcome is what a move would leave: the liberties and size of its chain, and
// how many stones it takes. Only the captured stones beside it count as liberties.
type outcome struct {
	chain
	taken int
}

func (g *grid) try(c cell, color board.Color, o *outcome) {
	*o = outcome{chain: chain{size: 1}}
	var seen [4]int16
	for i, side := range &g.sides {
		n := c + side
		if !g.isStone(n) {
			if g.color[n] == empty {
				o.liberties.add(n)
			}
			continue
		}
		head, ch := g.head[n], g.chain(n)
		size := ch.size
		if head == seen[0] || head == seen[1] || head == seen[2] {
			size = 0
		}
		seen[i] = head
		if g.color[n] == color {
			o.liberties.merge(&ch.liberties)
			o.size += size
		} else if ch.breath == 1 {
			o.liberties.add(n)
			o.taken += size
		}
	}
	o.liberties.remove(c)
	o.breath = o.liberties.count()
}

// around counts a cell's neighbours by what they hold.
func (g *grid) around(c cell, offsets *[4]int) (counts [4]int8) {
	for _, offset := range offsets {
		counts[g.color[c+offset]&3]++
	}
	return counts
}

// enclosedBy reports whether a colour's stones stand on every side of c.
func (g *grid) enclosedBy(c cell, color board.Color) bool {
	counts := g.around(c, &g.sides)
	return counts[color]+counts[rim] == 4
}

// isEye reports whether c is enclosed and the opponent does not hold its corners.
func (g *grid) isEye(c cell, color board.Color) bool {
	if !g.enclosedBy(c, color) {
		return false
	}
	counts := g.around(c, &g.corners)
	return counts[color.Opponent()]+min(counts[rim], 1) < 2
}
