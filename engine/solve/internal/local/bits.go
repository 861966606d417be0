package local

import "math/bits"

// maxCells is how many points a window may have.
const maxCells = 128

// cell is a point of the window, numbered in reading order.
type cell int8

// noCell stands for a pass, and for the absence of a ko.
const noCell cell = -1

// mask is a set of cells. It is two words and not an array so that the compiler keeps it in registers.
type mask struct{ low, high uint64 }

var (
	nowhere    = mask{}
	everywhere = mask{^uint64(0), ^uint64(0)}
)

func only(c cell) mask {
	bit := uint64(1) << (uint(c) & 63)
	if c < 64 {
		return mask{low: bit}
	}
	return mask{high: bit}
}

func (m mask) and(o mask) mask     { return mask{m.low & o.low, m.high & o.high} }
func (m mask) or(o mask) mask      { return mask{m.low | o.low, m.high | o.high} }
func (m mask) without(o mask) mask { return mask{m.low &^ o.low, m.high &^ o.high} }
func (m mask) any() bool           { return m.low|m.high != 0 }
func (m mask) meets(o mask) bool   { return m.low&o.low|m.high&o.high != 0 }
func (m mask) within(o mask) bool  { return m.low&^o.low|m.high&^o.high == 0 }
func (m mask) count() int          { return bits.OnesCount64(m.low) + bits.OnesCount64(m.high) }

func (m mask) has(c cell) bool {
	word := m.low
	if c >= 64 {
		word = m.high
	}
	return word>>(uint(c)&63)&1 != 0
}

// first returns the set of the lowest cell alone.
func (m mask) first() mask {
	if m.low != 0 {
		return mask{low: m.low & -m.low}
	}
	return mask{high: m.high & -m.high}
}

// cell returns the lowest cell of a set that is not empty.
func (m mask) cell() cell {
	if m.low != 0 {
		return cell(bits.TrailingZeros64(m.low))
	}
	return cell(64 + bits.TrailingZeros64(m.high))
}

// forward and back move every cell by from 1 to 63 places.
func (m mask) forward(n uint) mask {
	return mask{m.low << (n & 63), m.high<<(n&63) | m.low>>(-n&63)}
}

func (m mask) back(n uint) mask {
	return mask{m.low>>(n&63) | m.high<<(-n&63), m.high >> (n & 63)}
}

// grid knows which cells of a window are neighbours.
type grid struct {
	width             uint
	all               mask
	notLeft, notRight mask // all but the first column, and all but the last
}

func (g *grid) up(m mask) mask    { return m.back(g.width) }
func (g *grid) down(m mask) mask  { return m.forward(g.width).and(g.all) }
func (g *grid) left(m mask) mask  { return m.back(1).and(g.notRight) }
func (g *grid) right(m mask) mask { return m.forward(1).and(g.notLeft) }

// around returns the cells that are next to a cell of m.
func (g *grid) around(m mask) mask {
	return g.up(m).or(g.down(m)).or(g.left(m)).or(g.right(m))
}

// grow returns m with the cells next to it.
func (g *grid) grow(m mask) mask { return m.or(g.around(m)) }

// growSquare returns m with the cells next to it, diagonals included.
func (g *grid) growSquare(m mask) mask {
	row := m.or(g.left(m)).or(g.right(m))
	return row.or(g.up(row)).or(g.down(row))
}

// flood returns the cells of area that are joined within it to a cell of seeds.
func (g *grid) flood(seeds, area mask) mask {
	width, notLeft, notRight := g.width, g.notLeft, g.notRight
	reached := seeds.and(area)
	for {
		sideways := reached.back(1).and(notRight).or(reached.forward(1).and(notLeft))
		next := reached.or(sideways).or(reached.back(width)).or(reached.forward(width)).and(area)
		if next == reached {
			return reached
		}
		reached = next
	}
}

// walk returns seeds with the cells that can be reached in so many steps through area.
func (g *grid) walk(seeds, area mask, steps int) mask {
	for range steps {
		seeds = seeds.or(g.around(seeds).and(area))
	}
	return seeds
}

// tally holds the cells that have at least one, two and three neighbours of some kind.
type tally struct{ one, two, three mask }

func tallyOf(a, b, c, d mask) tally {
	return tally{
		one:   a.or(b).or(c).or(d),
		two:   a.and(b).or(c.and(d)).or(a.or(b).and(c.or(d))),
		three: a.and(b).and(c.or(d)).or(c.and(d).and(a.or(b))),
	}
}

// neighbours counts for each cell its neighbours in m.
func (g *grid) neighbours(m mask) tally { return tallyOf(g.up(m), g.down(m), g.left(m), g.right(m)) }

// diagonals counts for each cell its diagonal neighbours in m.
func (g *grid) diagonals(m mask) tally {
	above, below := g.up(m), g.down(m)
	return tallyOf(g.left(above), g.right(above), g.left(below), g.right(below))
}

func (t *tally) at(c mask) int {
	switch {
	case t.three.meets(c):
		return 3
	case t.two.meets(c):
		return 2
	case t.one.meets(c):
		return 1
	}
	return 0
}
