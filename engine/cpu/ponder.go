package cpu

import (
	"github.com/hoshi-go/hoshi/engine/cpu/internal/puct"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// ponderSeconds bounds the thinking on one turn of the opponent's, for the sake of batteries and of memory.
const ponderSeconds = 4

// Pondering is a search on the opponent's time. The next move at the top
// strength starts from what it has found about the move that was then played.
type Pondering struct {
	cpu          *CPU
	search       *puct.Search
	slice        int
	done, wanted int // visits
}

// Ponder starts to think about a state in which the opponent is to play.
// Only the network's search can be carried on, so with playouts there is nothing to do.
func (c *CPU) Ponder(state *rules.State) *Pondering {
	p := &Pondering{cpu: c}
	if c.usesNetwork(state) && !state.Over() {
		pace := c.Pace(state)
		c.resume(state, uint64(state.Turns))
		p.search, p.slice, p.wanted = c.last, pace.Slice, ponderSeconds*pace.Second
	}
	return p
}

// Step thinks for a few milliseconds, and returns its progress from 0 to 1.
// It is done as soon as another search has taken its findings over.
func (p *Pondering) Step() (progress float64, done bool) {
	if p.done >= p.wanted || p.cpu.last != p.search {
		return 1, true
	}
	p.search.Run(p.slice)
	p.done += p.slice
	return min(1, float64(p.done)/float64(p.wanted)), false
}
