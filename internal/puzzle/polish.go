package puzzle

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// What a book would still print. Weak play leaves more lumps, and more stones on the edge.
const (
	mostSolidSquares   = 1
	mostLoneEdgeStones = 2
	mostChains         = 11
	// A cut is a small matter, and is lost among many stones.
	mostStonesForPair = 16
	// Life and death is trimmed to more stones than this, since polish takes some away.
	mostStonesPolished = 25
	mostExtent         = 6
)

// polish takes away each stone of a lump, and each lone stone on the edge, if the puzzle is the same without it.
func (m *Miner) polish(p *Puzzle) *Puzzle {
	for _, stone := range clutter(&p.Start.Position) {
		isNamed := stone == p.Goal.Target || stone == p.Goal.Other
		if isNamed || !slices.Contains(clutter(&p.Start.Position), stone) {
			continue
		}
		pos := p.Start.Position.Clone()
		pos.Set(stone, board.Empty)
		start := alone(p.Start, pos, p.Start.ToPlay)
		if len(allChains(&pos)) > len(allChains(&p.Start.Position)) || !m.stillDecides(p, start, lifeGlanceNodes) {
			continue
		}
		without := m.prove(start, p.Goal)
		if without != nil && isSamePuzzle(p, without) {
			p = without
		}
	}
	return p
}

// isSamePuzzle reports whether b has the themes of a, and no solution that a lacks.
func isSamePuzzle(a, b *Puzzle) bool {
	isNew := func(line []*rules.State) bool { return !a.isSolution(line[0].Last) }
	return slices.Equal(a.Themes, b.Themes) && !slices.ContainsFunc(b.Lines, isNew)
}

func isCluttered(p *Puzzle) bool {
	pos := &p.Start.Position
	if !pos.Layout.IsGrid() {
		return false
	}
	stones := slices.Concat(pos.Points(board.Black), pos.Points(board.White))
	if p.Goal.Kind.Paired() && len(stones) > mostStonesForPair || p.Goal.Kind.Enclosed() && len(stones) > mostStonesPolished {
		return true
	}
	if p.Goal.Kind.Enclosed() && hasOutpost(pos, pos.At(p.Goal.Target)) {
		return true
	}
	// Only a ladder, or a net with its ladder breakers, has a use for stones far apart.
	mayScatter := p.Goal.Kind.Enclosed() || slices.Contains(p.Themes, "ladder") || slices.Contains(p.Themes, "net")
	if !mayScatter && extent(pos.Layout, stones) > mostExtent {
		return true
	}
	isLumpy := len(solidSquares(pos)) > mostSolidSquares
	return isLumpy || len(loneEdgeStones(pos)) > mostLoneEdgeStones || hasStrayStone(pos) || len(allChains(pos)) > mostChains
}

// hasOutpost reports whether a side has a lone stone on the first two lines that has nothing to do with its
// others. A proof may count a link to it as life, although the stone would not live itself.
func hasOutpost(pos *board.Position, color board.Color) bool {
	l := pos.Layout
	return slices.ContainsFunc(pos.Groups(color), func(chain []board.Point) bool {
		stone := chain[0]
		isLow := slices.ContainsFunc(l.Links(stone), func(p board.Point) bool { return onEdge(pos, p) })
		near := append(pos.Touching(pos.Liberties(stone), color), diagonals(l, stone)...)
		isFriend := func(p board.Point) bool { return p != stone && pos.At(p) == color }
		return len(chain) == 1 && isLow && !slices.ContainsFunc(near, isFriend)
	})
}

// extent returns how far apart two of the stones are at most.
func extent(l *board.Layout, stones []board.Point) (steps int) {
	for _, a := range stones {
		for _, b := range stones {
			steps = max(steps, distance(l, a, b))
		}
	}
	return steps
}

// hasStrayStone reports whether a lone stone on the edge is one that nobody would have played: in
// the very corner with no friend near, or with no other stone around it at all.
func hasStrayStone(pos *board.Position) bool {
	l := pos.Layout
	return slices.ContainsFunc(loneEdgeStones(pos), func(stone board.Point) bool {
		if len(l.Links(stone)) == 2 {
			return pos.At(diagonals(l, stone)[0]) != pos.At(stone)
		}
		isTaken := func(p board.Point) bool { return pos.At(p) != board.Empty }
		return !slices.ContainsFunc(slices.Concat(l.Links(stone), diagonals(l, stone)), isTaken)
	})
}

func clutter(pos *board.Position) []board.Point {
	if !pos.Layout.IsGrid() {
		return nil
	}
	stones := append(loneEdgeStones(pos), slices.Concat(solidSquares(pos)...)...)
	slices.Sort(stones)
	return slices.Compact(stones)
}

func allChains(pos *board.Position) [][]board.Point {
	return append(pos.Groups(board.Black), pos.Groups(board.White)...)
}

func loneEdgeStones(pos *board.Position) (stones []board.Point) {
	for _, chain := range allChains(pos) {
		if len(chain) == 1 && onEdge(pos, chain[0]) {
			stones = append(stones, chain[0])
		}
	}
	return stones
}

// solidSquares returns the squares of four stones of one colour.
func solidSquares(pos *board.Position) (squares [][]board.Point) {
	l := pos.Layout
	for _, site := range l.Sites {
		column, row := site.Column, site.Row
		square := []board.Point{l.At(column, row), l.At(column+1, row), l.At(column, row+1), l.At(column+1, row+1)}
		color := pos.At(square[0])
		differs := func(p board.Point) bool { return p == board.NoPoint || pos.At(p) != color }
		if color != board.Empty && !slices.ContainsFunc(square, differs) {
			squares = append(squares, square)
		}
	}
	return squares
}
