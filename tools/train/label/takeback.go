package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
)

// A close game is played well, at the usual komi, and a move that loses it is
// taken back once it has been punished. Those are the positions that a search
// reads while a game is undecided, and ordinary games have few of them.
const (
	// Below smallestClose the usual komi is far from fair.
	smallestClose = 9
	// closeLead, times the board's side, is the largest lead in a position to go back to.
	closeLead = 0.3
	// punishTurns is for how many moves a larger lead is played out.
	punishTurns = 4
	// After mostTakeBacks to one position the game ends: it was not as close as it looked.
	mostTakeBacks = 2
)

// closeStyles leave out blind moves, which a search would not read.
var closeStyles = []style{{0.7, 0}, {0.9, 0}, {1.1, 0}, {1.3, 0}}

// bookmark is a position to go back to, with what the teacher said of it.
type bookmark struct {
	board   grid.Board
	moves   int
	ladders [grid.MaxCells]uint8
	logits  []float32

	takeBacks int
}

func newCloseGame(rng *rand.Rand, width, height int) *game {
	state, _ := gogame.Game{}.Start(drawRules(rng, width, height))
	g := &game{rng: rng, board: grid.FromState(state), staysClose: true, turnsLeft: width * height * 3 / 2}
	g.styles[board.Black] = closeStyles[rng.IntN(len(closeStyles))]
	g.styles[board.White] = g.styles[board.Black]
	return g
}

// keepClose remembers the position if it is close, or goes back to the last
// that was. It returns the teacher's logits for the position that is then on the board.
func (g *game) keepClose(logits []float32, lead float32) []float32 {
	isClose := math.Abs(float64(lead)) < closeLead*math.Sqrt(float64(g.board.Len()))
	switch mark := g.lastClose; {
	case isClose || mark == nil:
		g.lastClose = &bookmark{board: g.board, moves: len(g.moves), ladders: g.ladders, logits: slices.Clone(logits)}
	case len(g.moves)-mark.moves < punishTurns:
	case mark.takeBacks == mostTakeBacks:
		g.turnsLeft = 0
	default:
		g.board, g.moves, g.ladders = mark.board, g.moves[:mark.moves], mark.ladders
		mark.takeBacks++
		return mark.logits
	}
	return logits
}
