// Package playout plays a Go position out many times to see who keeps what.
// Unlike a player's playouts, these aim to keep a finished game as it stands:
// they answer threats (policy.go) and leave seki alone (sense.go).
package playout

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

type cell = grid.Cell

const (
	empty = board.Empty
	rim   = grid.Border
)

// Ownership plays a position out, each colour starting half of the games, and
// returns who held each point at the end, from 1 for Black to -1 for White.
func Ownership(pos *board.Position, games int) []float64 {
	start := grid.NewChains(pos)
	down := start.Stride
	p := &player{
		seed:    0x9e3779b97f4a7c15,
		sides:   [4]cell{-down, 1, down, -1},
		corners: [4]cell{1 - down, down + 1, down - 1, -1 - down},
	}
	owners := make([]float64, start.Len())
	for game := range games {
		p.Chains = *start
		p.ToPlay = board.Black + board.Color(game%2)
		p.finish(3 * start.Len())
		for i := range owners {
			owners[i] += [...]float64{board.Black: 1, board.White: -1}[p.owner(p.Cell(i))]
		}
	}
	for i := range owners {
		owners[i] /= float64(games)
	}
	return owners
}

// player plays both sides of one game after another.
type player struct {
	grid.Chains
	// The offsets of a cell's neighbours, clockwise. corners[i] lies between sides[i] and sides[i+1].
	sides, corners [4]cell
	seed           uint64
	choice         cell // drawn from the moves offered so far
	offered        int
}

// below returns a random number from 0 to n-1.
func (p *player) below(n int) int {
	p.seed = p.seed*6364136223846793005 + 1442695040888963407 // Knuth's linear congruential generator
	fraction := p.seed >> 32                                  // of 2³², from the better half of its bits
	return int((fraction * uint64(n)) >> 32)
}

func (p *player) finish(limit int) {
	last, passes := grid.NoCell, 0
	for ; passes < 2 && limit > 0; limit-- {
		last = p.choose(p.ToPlay, last)
		if last != grid.NoCell {
			p.Play(last)
			passes = 0
			continue
		}
		if p.Ko == grid.NoCell { // a pass that only waits out a ko ends nothing
			passes++
		}
		p.Play(grid.Pass)
	}
}

func (p *player) owner(c cell) board.Color {
	if p.Cells[c] != empty {
		return p.Cells[c]
	}
	switch counts := p.countAround(c); {
	case counts[board.White] == 0 && counts[board.Black] > 0:
		return board.Black
	case counts[board.Black] == 0 && counts[board.White] > 0:
		return board.White
	}
	return empty
}

// countAround counts a cell's neighbours by what they hold.
func (p *player) countAround(c cell) (counts [4]int8) {
	for _, side := range &p.sides {
		counts[p.Cells[c+side]&3]++ // the mask spares a check of the bounds
	}
	return counts
}

// enclosedBy reports whether a colour's stones stand on every side of c.
func (p *player) enclosedBy(c cell, color board.Color) bool {
	counts := p.countAround(c)
	return counts[color]+counts[rim] == 4
}
