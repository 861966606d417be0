package lesson

import (
	"math"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// tilingSymmetries lists the ways to turn and mirror a hexagonal board that leave its
// starting tiling as it is. Each gives the new name of every point, and the first changes nothing.
// It returns nil for a grid, which the browser can turn by itself.
func tilingSymmetries(game rules.Game) (symmetries [][]string) {
	start, _ := game.Start(rules.Setup{})
	l := start.Layout()
	if l.IsGrid() {
		return nil
	}
	for _, mirrored := range []bool{false, true} {
		for sixths := range 6 {
			image := turnPoints(l, float64(sixths)*math.Pi/3, mirrored)
			changesEdge := func(edge board.Edge) bool {
				return start.Position.Joined(edge[0], edge[1]) != start.Position.Joined(image[edge[0]], image[edge[1]])
			}
			if slices.Contains(image, board.NoPoint) || slices.ContainsFunc(l.Edges, changesEdge) {
				continue
			}
			names := make([]string, len(image))
			for i, p := range image {
				names[i] = l.Name(p)
			}
			symmetries = append(symmetries, names)
		}
	}
	return symmetries
}

// turnPoints returns where each point lands when the board is turned about its middle, or NoPoint if that is on none.
func turnPoints(l *board.Layout, angle float64, mirrored bool) []board.Point {
	first, last := l.Sites[0], l.Sites[l.Len()-1]
	middleX := float64(first.X+last.X) / 2
	middleY := float64(first.Y+last.Y) / 2
	sin, cos := math.Sincos(angle)
	image := make([]board.Point, l.Len())
	for i, site := range l.Sites {
		dx, dy := float64(site.X)-middleX, float64(site.Y)-middleY
		if mirrored {
			dx = -dx
		}
		x, y := middleX+dx*cos-dy*sin, middleY+dx*sin+dy*cos
		image[i] = board.Point(slices.IndexFunc(l.Sites, func(other board.Site) bool {
			return math.Hypot(float64(other.X)-x, float64(other.Y)-y) < board.Step/4
		}))
	}
	return image
}
