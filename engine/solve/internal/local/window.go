package local

import "github.com/hoshi-go/hoshi/engine/board"

// window is the rectangle of the board that fits into a mask.
type window struct {
	grid
	layout *board.Layout
	box    box
	// rim is the outermost line on each side where the board goes on. Nobody plays there.
	rim mask
	// edge is the board's own first line.
	edge mask
}

// box is a rectangle of columns and rows, with its last column and row included.
type box struct{ left, top, right, bottom int }

func (b box) width() int { return b.right - b.left + 1 }
func (b box) cells() int { return b.width() * (b.bottom - b.top + 1) }

func boxAround(l *board.Layout, points []board.Point) box {
	b := box{left: l.Width, top: l.Height}
	for _, p := range points {
		site := l.Sites[p]
		b = box{min(b.left, site.Column), min(b.top, site.Row), max(b.right, site.Column), max(b.bottom, site.Row)}
	}
	return b
}

// newWindow returns the largest window that has the points in its middle, or nil if they do not fit.
func newWindow(l *board.Layout, points []board.Point) *window {
	b := boxAround(l, points)
	if b.cells() > maxCells {
		return nil
	}
	for before := (box{left: -1}); b != before; {
		before = b
		for _, step := range [...]box{{left: -1}, {right: 1}, {top: -1}, {bottom: 1}} {
			wider := box{b.left + step.left, b.top + step.top, b.right + step.right, b.bottom + step.bottom}
			onBoard := wider.left >= 0 && wider.top >= 0 && wider.right < l.Width && wider.bottom < l.Height
			if onBoard && wider.cells() <= maxCells {
				b = wider
			}
		}
	}
	w := &window{layout: l, box: b}
	w.width = uint(b.width())
	for i := range b.cells() {
		w.classify(cell(i))
	}
	return w
}

func (w *window) classify(c cell) {
	p, here := w.point(c), only(c)
	site := w.layout.Sites[p]
	w.all = w.all.or(here)
	if site.Column > w.box.left {
		w.notLeft = w.notLeft.or(here)
	}
	if site.Column < w.box.right {
		w.notRight = w.notRight.or(here)
	}
	if len(w.layout.Links(p)) < 4 {
		w.edge = w.edge.or(here)
	}
	for _, q := range w.layout.Links(p) {
		if w.cellAt(q) == noCell {
			w.rim = w.rim.or(here)
		}
	}
}

func (w *window) point(c cell) board.Point {
	return w.layout.At(w.box.left+int(c)%w.box.width(), w.box.top+int(c)/w.box.width())
}

// cellAt returns noCell for a point outside the window.
func (w *window) cellAt(p board.Point) cell {
	if p == board.NoPoint {
		return noCell
	}
	site, b := w.layout.Sites[p], w.box
	if site.Column < b.left || site.Column > b.right || site.Row < b.top || site.Row > b.bottom {
		return noCell
	}
	return cell((site.Row-b.top)*b.width() + site.Column - b.left)
}

func (w *window) maskOf(points []board.Point) (m mask) {
	for _, p := range points {
		if c := w.cellAt(p); c != noCell {
			m = m.or(only(c))
		}
	}
	return m
}

func (w *window) points(m mask) []board.Point {
	var points []board.Point
	for m = m.and(w.all); m.any(); m = m.without(m.first()) {
		points = append(points, w.point(m.cell()))
	}
	return points
}

// holding returns the cells on which a position has a colour.
func (w *window) holding(pos *board.Position, color board.Color) (m mask) {
	for i := range w.box.cells() {
		if pos.At(w.point(cell(i))) == color {
			m = m.or(only(cell(i)))
		}
	}
	return m
}
