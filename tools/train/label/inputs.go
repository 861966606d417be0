package main

import (
	"encoding/binary"
	"math"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// The inputs of KataGo's networks (input version 7) that Japanese and Chinese
// rules use before the first two passes. The others are zero.
const (
	planeOnBoard    = 0
	planeOwn        = 1
	planeEnemy      = 2
	planeOneLiberty = 3
	planeKo         = 6
	planeLastMove   = 9
	planeLadder     = 14 // now, a move ago and two moves ago
	planeLadderMove = 17
	planeArea       = 18 // the mover's, then the opponent's

	globalLastPassed = 0
	globalKomi       = 5
	globalSuperko    = 6 // a pair: that there is one, and which
	globalTerritory  = 9
	globalSekiTax    = 10
	globalPassEnds   = 14
	globalKomiParity = 18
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
	if b.Area {
		const positional = 0.5
		globals[globalSuperko], globals[globalSuperko+1] = 1, positional
		globals[globalKomiParity] = komiParity(b)
		markArea(b, &planes)
	} else {
		globals[globalTerritory], globals[globalSekiTax] = 1, 1
	}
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

// komiParity is a triangle wave in the mover's komi, which rises through 0 wherever a draw is possible.
func komiParity(b *grid.Board) float32 {
	aboveDraw := float64(-grid.Sign(b.ToPlay)*b.Bonus) - float64(b.Len()%2)
	aboveDraw -= 2 * math.Floor(aboveDraw/2)
	switch {
	case aboveDraw < 0.5:
		return float32(aboveDraw)
	case aboveDraw < 1.5:
		return float32(1 - aboveDraw)
	}
	return float32(aboveDraw - 2)
}

// markArea marks each side's stones and the regions that they surround. KataGo
// also marks dead stones inside groups that could pass for ever, which this leaves out.
func markArea(b *grid.Board, planes *[grid.MaxCells]uint32) {
	empty, _ := gogame.Game{}.Start(rules.Setup{Width: b.Width, Height: b.Height})
	pos := &empty.Position
	for p := range b.Len() {
		pos.Set(board.Point(p), b.Cells[b.Cell(p)])
	}
	surrounded := pos.Surrounded()
	for side, color := range []board.Color{b.ToPlay, b.ToPlay.Opponent()} {
		for _, p := range append(pos.Points(color), surrounded[color]...) {
			planes[b.Cell(int(p))] |= 1 << (planeArea + side)
		}
	}
}
