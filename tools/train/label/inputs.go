package main

import (
	"encoding/binary"
	"math"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// The inputs of KataGo's networks (input version 7) that Japanese rules use
// before the first two passes. The others are zero.
const (
	planeOnBoard    = 0
	planeOwn        = 1
	planeEnemy      = 2
	planeOneLiberty = 3
	planeKo         = 6
	planeLastMove   = 9
	planeLadder     = 14 // now, a move ago and two moves ago
	planeLadderMove = 17

	globalLastPassed = 0
	globalKomi       = 5
	globalTerritory  = 9
	globalSekiTax    = 10
	globalPassEnds   = 14
	globalCount      = 19

	historyLength = 5
)

// appendInputs appends the teacher's inputs: a mask of planes for each point,
// then the global inputs. Call it once for each position of a game, in order.
func (g *game) appendInputs(out []byte) []byte {
	b := &g.board
	var planes [grid.MaxCells]uint32
	for p := range b.Len() {
		c := b.Cell(p)
		g.ladders[c] = g.ladders[c] << 1 & 7
		if b.Cells[c] == board.Empty {
			continue
		}
		plane := planeOwn
		if b.Cells[c] != b.ToPlay {
			plane = planeEnemy
		}
		planes[c] |= 1 << plane
		liberties := b.Liberties(c, 4)
		if liberties.Count < 4 {
			planes[c] |= 1 << (planeOneLiberty + liberties.Count - 1)
		}
		if liberties.Count > 2 {
			continue
		}
		if caught, ataris := b.Ladder(c, liberties); caught {
			g.ladders[c] |= 1
			if plane == planeEnemy {
				planes[ataris[0]] |= 1 << planeLadderMove
				planes[ataris[1]] |= 1 << planeLadderMove
			}
		}
	}
	planes[b.Ko] |= 1 << planeKo

	var globals [globalCount]float32
	for age := range min(historyLength, len(g.moves)) {
		move := g.moves[len(g.moves)-1-age]
		planes[move] |= 1 << (planeLastMove + age)
		if move == grid.Pass {
			globals[globalLastPassed+age] = 1
		}
	}
	globals[globalKomi] = -grid.Sign(b.ToPlay) * b.Bonus / 20
	globals[globalTerritory], globals[globalSekiTax] = 1, 1
	globals[globalPassEnds] = globals[globalLastPassed]

	for p := range b.Len() {
		c := b.Cell(p)
		out = binary.LittleEndian.AppendUint32(out, planes[c]|1<<planeOnBoard|uint32(g.ladders[c])<<planeLadder)
	}
	for _, value := range globals {
		out = binary.LittleEndian.AppendUint32(out, math.Float32bits(value))
	}
	return out
}
