package endgame

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
)

const (
	// A territory of this many points has room for two eyes, whatever its shape.
	// Nine are not enough: the square in the corner is a ko.
	pointsForTwoEyes = 10
	// A group may count on both of those eyes only if it has this many liberties there.
	shareOfTwoEyes = 4
)

// arena is the part of the board where play goes on. Its points are numbered from 0, as bits of a mask.
type arena struct {
	points    []board.Point
	all       mask
	neighbors [MaxOpen]mask
	byWall    [3]mask // the points next to a wall of each colour
	// sealed holds each colour's walls and the territory inside them.
	sealed [3][]board.Point
}

// divide splits a position into what is sealed and what is open, and reports whether the open part fits a mask.
func (a *arena) divide(pos *board.Position) bool {
	owner := make([]board.Color, pos.Layout.Len())
	for _, color := range []board.Color{board.Black, board.White} {
		a.sealed[color] = sealedBy(pos, color)
		for _, p := range a.sealed[color] {
			owner[p] = color
		}
	}
	for _, p := range pos.Layout.Listing() {
		if owner[p] == board.Empty {
			a.points = append(a.points, p)
		}
	}
	if len(a.points) > MaxOpen {
		return false
	}
	for i, p := range a.points {
		a.all |= bit(i)
		for _, q := range pos.Neighbors(p) {
			if owner[q] == board.Empty {
				a.neighbors[i] |= bit(slices.Index(a.points, q))
			} else {
				a.byWall[owner[q]] |= bit(i)
			}
		}
	}
	return true
}

// sealedBy returns a colour's walls and their territory. A wall is a group with
// two eyes in territory that only walls surround. As in Benson's algorithm, it
// starts from every group and drops those that fall short, until none does.
func sealedBy(pos *board.Position, color board.Color) []board.Point {
	walls := pos.Groups(color)
	territories := slices.DeleteFunc(pos.Groups(board.Empty), func(region []board.Point) bool {
		return pos.Surrounder(region) != color
	})
	for {
		weak := slices.IndexFunc(walls, func(group []board.Point) bool {
			return eyes(pos, group, territories) < 2 && !inside(pos, group, territories)
		})
		if weak < 0 {
			return append(slices.Concat(walls...), slices.Concat(territories...)...)
		}
		liberties := board.SetOf(pos.Touching(walls[weak], board.Empty))
		territories = slices.DeleteFunc(territories, func(region []board.Point) bool {
			return slices.ContainsFunc(region, liberties.Has)
		})
		walls = slices.Delete(walls, weak, weak+1)
	}
}

// inside reports whether a group touches nothing but some territories. It is then part of them, and needs no eyes of its own.
func inside(pos *board.Position, group []board.Point, territories [][]board.Point) bool {
	enclosed := board.SetOf(slices.Concat(territories...))
	exposed := slices.ContainsFunc(pos.Touching(group, board.Empty), func(p board.Point) bool { return !enclosed.Has(p) })
	return !exposed && len(pos.Touching(group, pos.At(group[0]).Opponent())) == 0
}

// eyes counts the eyes that a group is sure of in some territories.
func eyes(pos *board.Position, group []board.Point, territories [][]board.Point) int {
	liberties, total := board.SetOf(pos.Touching(group, board.Empty)), 0
	for _, region := range territories {
		touched := 0
		for _, p := range region {
			if liberties.Has(p) {
				touched++
			}
		}
		isLarge := len(region) >= pointsForTwoEyes && touched >= shareOfTwoEyes
		switch {
		case isLarge, touched == len(region) && dividingPoints(pos, region) >= 2:
			total += 2
		case touched > 0:
			total++
		}
	}
	return total
}

// dividingPoints counts the points on which a stone would split a region in two.
// With two of them, as in four in a row, the opponent cannot take both. The
// corner of the board does not count, because a stone there can start a ko.
func dividingPoints(pos *board.Position, region []board.Point) int {
	count, scratch := 0, pos.Clone()
	for i, p := range region {
		if len(region) < 3 || len(pos.Neighbors(p)) <= 2 {
			continue
		}
		scratch.Set(p, board.Black)
		another := region[(i+1)%len(region)]
		if len(scratch.Group(another)) < len(region)-1 {
			count++
		}
		scratch.Set(p, board.Empty)
	}
	return count
}
