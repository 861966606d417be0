package view

import "github.com/hoshi-go/hoshi/engine/board"

const (
	// cropMargin is how many empty lines a crop leaves around what it shows.
	cropMargin = 2
	// A crop that would hide no more than this many lines on one side runs to the edge.
	leastHiddenLines = 2
)

// CropToContents returns the part of a grid that holds the scene's stones and marks, and some
// more points, with a margin around them. It is the whole board if that is hardly larger.
func (s *Scene) CropToContents(more ...board.Point) Crop {
	l := s.Position.Layout
	used := board.SetOf(more)
	for _, line := range s.Lines {
		used.Add(line.From)
		used.Add(line.To)
	}
	crop := Crop{Left: l.Width, Top: l.Height}
	for i, site := range l.Sites {
		p, note := board.Point(i), s.Notes[i]
		if used.Has(p) || s.Position.At(p) != board.Empty || note.Mark != NoMark || note.Label != "" {
			crop.Left, crop.Right = min(crop.Left, site.Column), max(crop.Right, site.Column+1)
			crop.Top, crop.Bottom = min(crop.Top, site.Row), max(crop.Bottom, site.Row+1)
		}
	}
	if !l.IsGrid() || crop.Right == 0 {
		return Crop{}
	}
	crop.Left, crop.Right = widen(crop.Left, crop.Right, l.Width)
	crop.Top, crop.Bottom = widen(crop.Top, crop.Bottom, l.Height)
	if crop == (Crop{Right: l.Width, Bottom: l.Height}) {
		return Crop{}
	}
	return crop
}

// widen adds the margin to both ends of a span of lines.
func widen(from, to, lines int) (int, int) {
	from, to = from-cropMargin, to+cropMargin
	if from <= leastHiddenLines {
		from = 0
	}
	if to >= lines-leastHiddenLines {
		to = lines
	}
	return from, to
}
