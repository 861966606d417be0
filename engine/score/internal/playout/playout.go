package playout

import "github.com/hoshi-go/hoshi/engine/board"

// Ownership plays a position out, each colour starting half of the games, and
// returns who held each point at the end, from 1 for Black to -1 for White.
func Ownership(pos *board.Position, games int) []float64 {
	start, l := newGrid(pos), pos.Layout
	owners := make([]float64, l.Len())
	p := &player{seed: 0x9e3779b97f4a7c15}
	for game := range games {
		p.grid = *start
		p.finish(board.Black+board.Color(game&1), 3*l.Len())
		for i := range owners {
			owners[i] += [...]float64{0, 1, -1}[p.owner(cellOf(l, board.Point(i)))]
		}
	}
	for i := range owners {
		owners[i] /= float64(games)
	}
	return owners
}

// player plays both sides of one game after another.
type player struct {
	grid
	seed    uint64
	choice  cell // drawn from the moves offered so far
	offered int
}

// below returns a random number from 0 to n-1.
func (p *player) below(n int) int {
	p.seed = p.seed*6364136223846793005 + 1442695040888963407
	return int(p.seed >> 32 * uint64(n) >> 32)
}

func (p *player) finish(color board.Color, limit int) {
	last, passes := 0, 0
	for ; passes < 2 && limit > 0; limit-- {
		banned := p.ko != 0
		last = p.choose(color, last)
		if last != 0 {
			p.play(last, color)
			passes = 0
		} else {
			p.ko = 0
			if !banned {
				passes++
			}
		}
		color = color.Opponent()
	}
}

func (g *grid) owner(c cell) board.Color {
	if g.color[c] != empty {
		return g.color[c]
	}
	switch counts := g.around(c, &g.sides); {
	case counts[board.White] == 0 && counts[board.Black] > 0:
		return board.Black
	case counts[board.Black] == 0 && counts[board.White] > 0:
		return board.White
	}
	return empty
}
