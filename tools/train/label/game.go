package main

import (
	"math"
	"math/rand/v2"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// style is how one side strays from the teacher's policy.
type style struct {
	temperature float64
	random      float64 // the share of moves that are picked blindly
}

// styles run from the teacher's own play to that of someone's first game.
var styles = []style{
	{0.7, 0.005}, {0.8, 0.01}, {1, 0.01}, {1, 0.02}, {1, 0.03}, {1.2, 0.02}, {1.3, 0.04}, {1.6, 0.05}, {2, 0.15}, {2.5, 0.6},
}

// carefulStyles is how many of the styles keep a game close.
const carefulStyles = 4

// game is one game that the teacher plays against itself.
type game struct {
	rng     *rand.Rand
	board   grid.Board
	moves   []grid.Cell
	ladders [grid.MaxCells]uint8 // a bit for each of the last three positions
	styles  [3]style
	// balanced games move the komi to keep the result open, where the value has most to teach.
	balanced bool
	settled  int // positions in a row in which the teacher would mostly pass
}

func newGame(rng *rand.Rand, width, height int) *game {
	g := &game{rng: rng, board: grid.New(width, height, 6.5), balanced: rng.Float64() < 0.85}
	choice := styles
	if rng.Float64() < 0.6 {
		choice = styles[:carefulStyles]
	}
	g.styles[board.Black], g.styles[board.White] = choice[rng.IntN(len(choice))], choice[rng.IntN(len(choice))]
	b := &g.board
	switch kind := rng.Float64(); {
	case kind < 0.12 && min(width, height) >= 7:
		g.placeHandicap(2 + rng.IntN(4))
	case kind < 0.4:
		b.Bonus += float32(math.Round(rng.NormFloat64()*8)) / 2
	case kind < 0.6:
		// Scattered stones give openings that the teacher would never reach.
		for range 1 + rng.IntN(b.Len()/10+1) {
			if c := b.Cell(rng.IntN(b.Len())); b.Legal(c) {
				b.Play(c)
				g.moves = append(g.moves, c)
			}
		}
	}
	return g
}

func (g *game) placeHandicap(stones int) {
	b := &g.board
	near := board.StarInset(min(b.Width, b.Height))
	right, bottom := b.Width-1-near, b.Height-1-near
	b.Bonus, b.ToPlay = 0, board.White
	for _, at := range [][2]int{{near, bottom}, {right, near}, {near, near}, {right, bottom}, {b.Width / 2, b.Height / 2}}[:stones] {
		b.Put(b.Cell(at[1]*b.Width+at[0]), board.Black)
	}
}

// advance plays one move by the teacher's logits and reports whether the game goes on.
func (g *game) advance(logits []float32, lead float32) bool {
	b := &g.board
	spread := math.Sqrt(float64(b.Len())) / 4
	if g.balanced && math.Abs(float64(lead)) > 1.5*spread && g.rng.Float64() < 0.5 {
		shift := math.Round(2*(float64(lead)+g.rng.NormFloat64()*spread)) / 2
		limit := float32(16 * spread)
		b.Bonus = float32(math.Round(float64(2*max(-limit, min(limit, b.Bonus+grid.Sign(b.ToPlay)*float32(shift)))))) / 2
	}
	move, favourite := g.choose(logits)
	if favourite == grid.Pass {
		g.settled++
	}
	b.Play(move)
	g.moves = append(g.moves, move)
	return b.Recent != [2]grid.Cell{grid.Pass, grid.Pass} && g.settled < 8 && len(g.moves) < b.Len()*3/2
}

// choose samples a move by adding Gumbel noise, and also returns the teacher's first choice.
func (g *game) choose(logits []float32) (move, favourite grid.Cell) {
	b := &g.board
	style := g.styles[b.ToPlay]
	if g.rng.Float64() < style.random {
		style.temperature = 1000
	}
	best, highest := math.Inf(-1), float32(math.Inf(-1))
	for p, logit := range logits {
		c := grid.Pass
		if p < b.Len() {
			c = b.Cell(p)
			if !b.Legal(c) {
				continue
			}
		}
		if logit > highest {
			highest, favourite = logit, c
		}
		if score := float64(logit)/style.temperature - math.Log(g.rng.ExpFloat64()); score > best {
			best, move = score, c
		}
	}
	return move, favourite
}
