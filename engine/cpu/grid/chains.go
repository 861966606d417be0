package grid

import "github.com/hoshi-go/hoshi/engine/board"

// Chain is a group of stones.
type Chain struct {
	Liberties          board.Set // by Key
	LibertyCount, Size int
}

// Chains is a Board that keeps every chain's liberties up to date. It is large, so
// it suits one long game better than a search. Change it only with its own Play.
type Chains struct {
	Board
	head, next [MaxCells]Cell  // a stone's chain, and the ring of its stones
	chains     [MaxCells]Chain // by head
	free       [MaxCells]Cell  // the empty cells, in no order
	slot       [MaxCells]int16 // where each empty cell is in free
	freeCount  int
}

// NewChains returns the chains of a position of Go.
func NewChains(pos *board.Position) *Chains {
	l := pos.Layout
	g := &Chains{Board: New(l.Width, l.Height, 0)}
	for _, p := range l.Listing() {
		g.addFree(g.Cell(int(p)))
	}
	for _, p := range l.Listing() {
		if pos.At(p) != board.Empty {
			g.put(g.Cell(int(p)), pos.At(p))
		}
	}
	return g
}

// Chain returns the chain of the stone on c.
func (g *Chains) Chain(c Cell) *Chain { return &g.chains[g.head[c]] }

// Head returns the stone that stands for the chain on c.
func (g *Chains) Head(c Cell) Cell { return g.head[c] }

// Next returns the next stone of c's chain. They form a ring.
func (g *Chains) Next(c Cell) Cell { return g.next[c] }

// Free returns the empty cells. Only SwapFree may reorder them.
func (g *Chains) Free() []Cell { return g.free[:g.freeCount] }

// SwapFree exchanges two of the empty cells in Free.
func (g *Chains) SwapFree(i, j int) {
	g.free[i], g.free[j] = g.free[j], g.free[i]
	g.slot[g.free[i]], g.slot[g.free[j]] = int16(i), int16(j)
}

func (g *Chains) isStone(c Cell) bool { return g.Cells[c] == board.Black || g.Cells[c] == board.White }

func (g *Chains) addFree(c Cell) {
	g.free[g.freeCount], g.slot[c] = c, int16(g.freeCount)
	g.freeCount++
}

// put adds a stone and captures nothing.
func (g *Chains) put(c Cell, color board.Color) {
	g.freeCount--
	g.SwapFree(int(g.slot[c]), g.freeCount)
	g.Put(c, color)
	g.head[c], g.next[c], g.chains[c] = c, c, Chain{Size: 1}
	around := g.Around(c)
	for _, n := range &around {
		if g.Cells[n] == board.Empty {
			g.chains[c].Liberties.Add(g.Key(n))
			g.chains[c].LibertyCount++
		} else if chain := g.Chain(n); g.isStone(n) && chain.Liberties.Has(g.Key(c)) {
			chain.Liberties.Remove(g.Key(c))
			chain.LibertyCount--
		}
	}
	for _, n := range &around {
		if g.Cells[n] == color && g.head[n] != g.head[c] {
			g.join(g.head[n], g.head[c])
		}
	}
}

func (g *Chains) join(keep, lose Cell) {
	if g.chains[keep].Size < g.chains[lose].Size {
		keep, lose = lose, keep
	}
	kept := &g.chains[keep]
	kept.Liberties.Merge(&g.chains[lose].Liberties)
	kept.LibertyCount = kept.Liberties.Len()
	kept.Size += g.chains[lose].Size
	for stone := lose; g.head[stone] != keep; stone = g.next[stone] {
		g.head[stone] = keep
	}
	g.next[keep], g.next[lose] = g.next[lose], g.next[keep]
}

// Play makes a legal move or passes, and returns how many stones it captured.
func (g *Chains) Play(c Cell) int {
	mover := g.ToPlay
	g.ToPlay, g.Ko, g.Recent = mover.Opponent(), NoCell, [2]Cell{c, g.Recent[0]}
	if c == Pass {
		return 0
	}
	g.put(c, mover)
	before := g.freeCount
	for _, n := range g.Around(c) {
		if g.Cells[n] == mover.Opponent() && g.Chain(n).LibertyCount == 0 {
			g.capture(n, mover)
		}
	}
	captured := g.freeCount - before
	if chain := g.Chain(c); captured == 1 && chain.Size == 1 && chain.LibertyCount == 1 {
		g.Ko = g.free[before]
	}
	return captured
}

func (g *Chains) capture(c Cell, by board.Color) {
	for ; g.Cells[c] != board.Empty; c = g.next[c] {
		g.take(c)
		g.addFree(c)
		for _, n := range g.Around(c) {
			if chain := g.Chain(n); g.Cells[n] == by && chain.Liberties.Add(g.Key(c)) {
				chain.LibertyCount++
			}
		}
	}
}

// Outcome is what a move would leave: its chain, and how many stones it takes.
// Only the captured stones beside it count as liberties.
type Outcome struct {
	Chain
	Taken int
}

// Try works out the outcome of a stone on c, without playing it.
func (g *Chains) Try(c Cell, color board.Color, o *Outcome) {
	*o = Outcome{Chain: Chain{Size: 1}}
	var met [4]Cell // the chains around c, each of which counts once
	for i, n := range g.Around(c) {
		if g.Cells[n] == board.Empty {
			o.Liberties.Add(g.Key(n))
		}
		if !g.isStone(n) {
			continue
		}
		head, chain := g.head[n], g.Chain(n)
		size := chain.Size
		if head == met[0] || head == met[1] || head == met[2] {
			size = 0
		}
		met[i] = head
		if g.Cells[n] == color {
			o.Liberties.Merge(&chain.Liberties)
			o.Size += size
		} else if chain.LibertyCount == 1 {
			o.Liberties.Add(g.Key(n))
			o.Taken += size
		}
	}
	o.Liberties.Remove(g.Key(c))
	o.LibertyCount = o.Liberties.Len()
}
