// Package novice is a scripted beginner at Go, against which level 1 is tuned.
package novice

import (
	"math/rand/v2"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Move captures if it can, else gets out of atari, else plays at random but
// not in its own eyes. In place of a random move it answers a pass with a pass,
// unless it is stubborn.
func Move(state *rules.State, rng *rand.Rand, stubborn bool) rules.Action {
	b := grid.FromState(state)
	var captures, escapes, others []grid.Cell
	for _, p := range state.Position.Points(board.Empty) {
		c := b.Cell(int(p))
		if !b.Legal(c) {
			continue
		}
		switch next := b; {
		case next.Play(c) > 0:
			captures = append(captures, c)
		case touchesAtari(&b, c) && next.Liberties(c, 2).Count > 1:
			escapes = append(escapes, c)
		case !b.IsEye(c, b.ToPlay) && (stubborn || state.Passes == 0):
			others = append(others, c)
		}
	}
	for _, moves := range [][]grid.Cell{captures, escapes, others} {
		if len(moves) > 0 {
			return b.Action(moves[rng.IntN(len(moves))])
		}
	}
	return rules.PassAction
}

func touchesAtari(b *grid.Board, c grid.Cell) bool {
	for _, n := range b.Around(c) {
		if b.Cells[n] == b.ToPlay && b.Liberties(n, 2).Count == 1 {
			return true
		}
	}
	return false
}
