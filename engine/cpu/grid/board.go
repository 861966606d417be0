// Package grid is the fast Go board. A Board is cheap to copy, for the network's
// inputs and its search. Chains adds each group's liberties, kept up to date, for
// playouts that ask about them at every move. A property test holds both equal to the rules.
package grid

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Cell indexes a board that has a border: rows are Stride apart, and one
// border column lies between them.
type Cell int16

// The moves that are not points. Both lie on the border.
const (
	NoCell Cell = 0
	Pass   Cell = 1
)

// MaxCells is the number of cells of the largest board, border included.
const MaxCells = (board.MaxGrid+2)*(board.MaxGrid+1) + 2

// Border is the colour of the cells around the board.
const Border board.Color = 3

// Board is a moment in a game of Go. Copy it by assignment.
type Board struct {
	Cells         [MaxCells]board.Color
	Width, Height int
	Stride        Cell
	ToPlay        board.Color
	Ko            Cell
	Recent        [2]Cell // the last move and the one before
	// Bonus is what White adds to the area to get the Japanese count: komi, and
	// a point for each stone that Black has played more than White.
	// Under area rules it is only what White is given.
	Bonus float32
	// Area says that the area is counted, so a stone costs nothing.
	Area bool
	// Hash is equal for equal stones.
	Hash uint64
}

// New returns an empty board with Black to play.
func New(width, height int, komi float32) Board {
	b := Board{Width: width, Height: height, Stride: Cell(width + 1), ToPlay: board.Black, Bonus: komi}
	for c := range b.Cells {
		b.Cells[c] = Border
	}
	for p := range b.Len() {
		b.Cells[b.Cell(p)] = board.Empty
	}
	return b
}

// FromState returns the board of a state of Go.
func FromState(s *rules.State) Board {
	l := s.Layout()
	b := New(l.Width, l.Height, float32(s.Setup.Komi)+float32(s.Captures[board.White]-s.Captures[board.Black]))
	if s.Rules.Counting == rules.ByArea {
		b.Area, b.Bonus = true, float32(s.Compensation())
	}
	for p := range b.Len() {
		if color := s.Position.At(board.Point(p)); color != board.Empty {
			b.Put(b.Cell(p), color)
		}
	}
	b.ToPlay = s.ToPlay
	if s.Ko != board.NoPoint {
		b.Ko = b.Cell(int(s.Ko))
	}
	// Moves out of turn would read as the wrong side's.
	for i, mover := 0, s.ToPlay.Opponent(); i < len(b.Recent) && s != nil && s.Mover == mover; i++ {
		b.Recent[i], s, mover = b.Move(s.Last), s.Prev, mover.Opponent()
	}
	return b
}

// Len is the number of points.
func (b *Board) Len() int { return b.Width * b.Height }

// Cell returns the cell of the point with an index in reading order.
func (b *Board) Cell(point int) Cell { return Cell(point+point/b.Width) + b.Stride + 1 }

// Point is the inverse of Cell. The pass comes after the last point.
func (b *Board) Point(c Cell) int {
	if c == Pass {
		return b.Len()
	}
	c -= b.Stride + 1
	return int(c - c/b.Stride)
}

// Key is what stands for a cell of the board in a board.Set, which has no room for the first row of the border.
func (b *Board) Key(c Cell) board.Point { return board.Point(c - b.Stride) }

// After returns a set's first cell after c, or NoCell. After NoCell comes the first of all.
func (b *Board) After(set *board.Set, c Cell) Cell {
	key := set.After(max(b.Key(c), board.NoPoint))
	if key == board.NoPoint {
		return NoCell
	}
	return Cell(key) + b.Stride
}

// Move returns the cell of an action.
func (b *Board) Move(a rules.Action) Cell {
	switch a.Kind {
	case rules.Place:
		return b.Cell(int(a.Point))
	case rules.Pass:
		return Pass
	}
	return NoCell
}

// Action is the inverse of Move.
func (b *Board) Action(c Cell) rules.Action {
	if c == Pass {
		return rules.PassAction
	}
	return rules.PlaceAt(board.Point(b.Point(c)))
}

// Around returns the four neighbours of a point.
func (b *Board) Around(c Cell) [4]Cell { return [4]Cell{c - b.Stride, c - 1, c + 1, c + b.Stride} }

// Corners returns the four diagonal neighbours of a point.
func (b *Board) Corners(c Cell) [4]Cell {
	return [4]Cell{c - b.Stride - 1, c - b.Stride + 1, c + b.Stride - 1, c + b.Stride + 1}
}

// Sign is 1 for Black and -1 for White.
func Sign(c board.Color) float32 { return 3 - 2*float32(c) }

// Put sets a stone on an empty point, capturing nothing.
func (b *Board) Put(c Cell, color board.Color) {
	b.Cells[c] = color
	b.Hash ^= hashOf(c, color)
	if !b.Area {
		b.Bonus += Sign(color)
	}
}

// Legal reports whether the player to move may put a stone on c.
func (b *Board) Legal(c Cell) bool {
	if b.Cells[c] != board.Empty || c == b.Ko {
		return false
	}
	around := b.Around(c)
	for _, n := range around {
		if b.Cells[n] == board.Empty {
			return true
		}
	}
	for _, n := range around {
		if b.Cells[n] != Border && (b.Cells[n] == b.ToPlay) == (b.Liberties(n, 2).Count > 1) {
			return true
		}
	}
	return false
}

// Play makes a legal move or passes, and returns how many stones it captured.
func (b *Board) Play(c Cell) int {
	mover, enemy := b.ToPlay, b.ToPlay.Opponent()
	b.ToPlay, b.Ko, b.Recent = enemy, NoCell, [2]Cell{c, b.Recent[0]}
	if c == Pass {
		return 0
	}
	b.Put(c, mover)
	captured, last, enclosed := 0, NoCell, true
	for _, n := range b.Around(c) {
		enclosed = enclosed && (b.Cells[n] == enemy || b.Cells[n] == Border)
		if b.Cells[n] == enemy && b.Liberties(n, 1).Count == 0 {
			captured, last = captured+b.remove(n, enemy), n
		}
	}
	if captured == 1 && enclosed {
		b.Ko = last
	}
	return captured
}

func (b *Board) take(c Cell) {
	b.Hash ^= hashOf(c, b.Cells[c])
	b.Cells[c] = board.Empty
}

func (b *Board) remove(c Cell, color board.Color) int {
	b.take(c)
	count := 1
	for _, n := range b.Around(c) {
		if b.Cells[n] == color {
			count += b.remove(n, color)
		}
	}
	return count
}

// IsEye reports whether c is a true one-point eye of a colour, by its diagonals.
func (b *Board) IsEye(c Cell, color board.Color) bool {
	for _, n := range b.Around(c) {
		if b.Cells[n] != color && b.Cells[n] != Border {
			return false
		}
	}
	var count [4]int
	for _, n := range b.Corners(c) {
		count[b.Cells[n]]++
	}
	return count[color.Opponent()]+min(count[Border], 1) < 2
}

func hashOf(c Cell, color board.Color) uint64 {
	x := (uint64(c)<<2 | uint64(color)) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	return x ^ x>>27
}
