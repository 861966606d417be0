package network

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// The input planes, as bit numbers. Where there is a pair, the mover's comes first.
const (
	planeOnBoard     = 0
	planeStone       = 1 // a pair
	planeLiberties   = 3 // 1 to 4 liberties for the mover's stones, then for the opponent's
	planeKo          = 11
	planeRecent      = 12 // the last move and the one before
	planeLadder      = 14 // a pair: the group is caught in a ladder
	planeLadderAtari = 16 // an atari here catches a group of the opponent's
	planeIllegal     = 17 // the mover cannot play here
	planeTight       = 18 // a stone here would have at most 1 liberty, or 2: the mover's, then the opponent's
	planeEye         = 22
	planeLargeGroup  = 23
	planeCount       = 24

	largeGroup = 5
	maxPoints  = board.MaxGrid * board.MaxGrid
)

// GlobalCount is the number of inputs that are not by point.
const GlobalCount = 5

// Places in Inputs.Globals.
const (
	globalBonus  = 0
	globalPassed = 3 // a pair: the last move and the one before
)

// Inputs is what the network sees, in training as in play.
type Inputs struct {
	// Planes holds a mask of planes for each cell.
	Planes [grid.MaxCells]uint32
	// Globals holds the points that the mover adds to the area (in twenties),
	// the same for the size of the board, that size, and whether each recent move was a pass.
	Globals [GlobalCount]float32
	// Area is 1 if the area is counted, or else 0.
	Area float32

	groupOf [grid.MaxCells]uint16 // 0 where there is no stone
	groups  [maxPoints + 1]grid.Liberties
	stones  [maxPoints]grid.Cell
}

// Legal reports whether the mover may play on a point.
func (in *Inputs) Legal(c grid.Cell) bool { return in.Planes[c]&(1<<planeIllegal) == 0 }

// Read computes the inputs of a board.
func (in *Inputs) Read(b *grid.Board) {
	first, end := b.Cell(0), b.Cell(b.Len()-1)+1
	clear(in.Planes[:end])
	clear(in.groupOf[:])
	groups := uint16(0)
	for c := first; c < end; c++ {
		if color := b.Cells[c]; color != board.Empty && color != grid.Border && in.groupOf[c] == 0 {
			groups++
			in.readGroup(b, c, groups)
		}
	}
	for c := first; c < end; c++ {
		if b.Cells[c] == board.Empty {
			in.readEmpty(b, c)
		}
	}
	in.Planes[b.Ko] |= 1<<planeKo | 1<<planeIllegal

	bonus, side := -grid.Sign(b.ToPlay)*b.Bonus, analysis.Sqrt(float32(b.Len()))
	in.Globals = [GlobalCount]float32{bonus / bonusUnit, analysis.Tanh(bonus / side), side/5 - 2}
	in.Area = 0
	if b.Area {
		in.Area = 1
	}
	for age, move := range b.Recent {
		in.Planes[move] |= 1 << (planeRecent + age)
		if move == grid.Pass {
			in.Globals[globalPassed+age] = 1
		}
	}
}

func (in *Inputs) readGroup(b *grid.Board, c grid.Cell, id uint16) {
	side := 0
	if b.Cells[c] != b.ToPlay {
		side = 1
	}
	stones, liberties := b.Group(in.stones[:0], c), b.Liberties(c, grid.MaxLiberties)
	mask := uint32(1<<planeOnBoard | 1<<planeIllegal | 1<<(planeStone+side))
	if len(stones) >= largeGroup {
		mask |= 1 << planeLargeGroup
	}
	if liberties.Count < grid.MaxLiberties {
		// A set-up position can hold a group with none.
		mask |= 1 << (planeLiberties + 4*side + max(liberties.Count-1, 0))
	}
	if liberties.Count == 1 || liberties.Count == 2 {
		if caught, ataris := b.Ladder(c, liberties); caught {
			mask |= 1 << (planeLadder + side)
			in.Planes[ataris[0]] |= uint32(side) << planeLadderAtari
			in.Planes[ataris[1]] |= uint32(side) << planeLadderAtari
		}
	}
	in.groups[id] = liberties
	for _, stone := range stones {
		in.Planes[stone], in.groupOf[stone] = mask, id
	}
}

func (in *Inputs) readEmpty(b *grid.Board, c grid.Cell) {
	mask, open := uint32(1<<planeOnBoard), 0
	for _, n := range b.Around(c) {
		if b.Cells[n] == board.Empty {
			open++
		}
	}
	for side, color := 0, b.ToPlay; side < 2 && open < 3; side, color = side+1, color.Opponent() {
		count := in.libertiesAfter(b, c, color)
		if count < 3 {
			mask |= 1 << (planeTight + 2*side + count/2)
		}
		if count == 0 && side == 0 {
			mask |= 1 << planeIllegal
		}
		if open == 0 && b.IsEye(c, color) {
			mask |= 1 << planeEye
		}
	}
	in.Planes[c] |= mask
}

// libertiesAfter counts up to three liberties of a stone on c. Of the stones
// that it would capture, only those next to it count.
func (in *Inputs) libertiesAfter(b *grid.Board, c grid.Cell, color board.Color) int {
	first, second := c, c
	for _, n := range b.Around(c) {
		gained := &in.groups[in.groupOf[n]]
		switch {
		case b.Cells[n] == color:
		case b.Cells[n] == board.Empty || gained.Count == 1:
			gained = &grid.Liberties{Count: 1, Cells: [grid.MaxLiberties]grid.Cell{n}}
		default:
			continue
		}
		for _, liberty := range gained.Cells[:gained.Count] {
			switch {
			case liberty == c || liberty == first || liberty == second:
			case first == c:
				first = liberty
			case second == c:
				second = liberty
			default:
				return 3
			}
		}
	}
	switch c {
	case first:
		return 0
	case second:
		return 1
	}
	return 2
}
