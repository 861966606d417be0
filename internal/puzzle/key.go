package puzzle

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
)

// ID names a puzzle. Puzzles that differ only by turning, mirroring or a swap of colours have the
// same one, and so do those of Go that are moved along the board or put on another size.
func (p *Puzzle) ID() string {
	turns := 4
	if !p.Start.Layout().IsGrid() {
		turns = 6
	}
	var views []string
	for turn := range turns {
		for _, mirror := range []float64{1, -1} {
			views = append(views, p.view(2*math.Pi*float64(turn)/float64(turns), mirror))
		}
	}
	sum := sha256.Sum256([]byte(slices.Min(views)))
	const length = 8
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:length])
}

// view describes the position as seen from one side: where each stone is from the first, and how near the edge it is.
func (p *Puzzle) view(angle, mirror float64) string {
	pos, l := &p.Start.Position, p.Start.Layout()
	sin, cos := math.Sincos(angle)
	type mark struct {
		x, y float64
		what string
	}
	var marks []mark
	add := func(x, y float64, what string) {
		marks = append(marks, mark{mirror*x*cos - y*sin, mirror*x*sin + y*cos, what})
	}
	for i, site := range l.Sites {
		if color := pos.At(board.Point(i)); color != board.Empty {
			const near = 3
			fromEdge := min(site.Column, site.Row, len(l.Rows[site.Row])-1-site.Column, l.Height-1-site.Row, near)
			add(float64(site.X), float64(site.Y), fmt.Sprint(color == p.Start.ToPlay, fromEdge))
		}
	}
	for _, tile := range l.Tiles {
		if a, b := tile.Diagonal[0], tile.Diagonal[1]; pos.Joined(a, b) {
			add(float64(l.Sites[a].X+l.Sites[b].X)/2, float64(l.Sites[a].Y+l.Sites[b].Y)/2, "edge")
		}
	}
	left, top := math.Inf(1), math.Inf(1)
	for _, m := range marks {
		left, top = min(left, m.x), min(top, m.y)
	}
	// Every mark lies on a multiple of a quarter step across, and of half a row down.
	across, down := board.Step/4.0, float64(l.Sites[l.Rows[1][0]].Y)/2
	described := make([]string, len(marks))
	for i, m := range marks {
		described[i] = fmt.Sprint(math.Round((m.x-left)/across), math.Round((m.y-top)/down), " ", m.what)
	}
	slices.Sort(described)
	return strings.Join(described, ",")
}
