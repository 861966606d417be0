package score

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score/internal/playout"
)

var Playouts = 1000
var DeadBelow = -0.2

// Dead returns the stones that a referee would take off the board. It looks at
// the position alone and always gives the same answer. A game that marks no
// dead stones has none.
func Dead(s *rules.State) []board.Point {
	if !s.Game.Traits().MarksDead {
		return nil
	}
	pos := &s.Position
	owners := Ownership(pos)
	certain := [3]board.Set{board.Black: unconditional(pos, board.Black), board.White: unconditional(pos, board.White)}
	var dead []board.Point
	for color := board.Black; color <= board.White; color++ {
		for _, group := range pos.Groups(color) {
			if certain[color].Has(group[0]) {
				continue
			}
			if certain[color.Opponent()].Has(group[0]) || hold(owners, group, color) < DeadBelow {
				dead = append(dead, group...)
			}
		}
	}
	return dead
}

// Ownership estimates who ends up with each point of a Go position, from 1 for Black to -1 for White.
func Ownership(pos *board.Position) []float64 { return playout.Ownership(pos, Playouts) }

// hold is how firmly a colour owns some points, from 1 to -1.
func hold(owners []float64, points []board.Point, color board.Color) float64 {
	sum := 0.0
	for _, p := range points {
		sum += owners[p]
	}
	if color == board.White {
		sum = -sum
	}
	return sum / float64(len(points))
}
