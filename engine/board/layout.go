// Package board holds what every game shares: a layout of points and possible
// edges, and a position of stones and the edges now present.
package board

import "strconv"

// Point indexes a layout's points in reading order, from the top left.
type Point int16

// NoPoint stands for the absence of a point.
const NoPoint Point = -1

// Step is the length of an edge in drawing units.
const Step = 100

// Site is where a point is and what it is called.
type Site struct {
	Name        string
	Column, Row int // counted from 0 at the top left, within the point's own row
	X, Y        int // drawing units
}

// Edge joins two points, the lower index first.
type Edge [2]Point

// Tile is the rhombus that shows while its short diagonal is absent.
type Tile struct {
	Diagonal    Edge
	Corners     [4]Point
	Orientation int // 0, 1 or 2
}

// Layout is the part of a board that never changes.
type Layout struct {
	Width, Height int // the longest row, and the number of rows
	Sites         []Site
	Rows          [][]Point
	Edges         []Edge // every possible edge
	Tiles         []Tile // none on a grid
	Stars         []Point

	links   [][]Point
	listing []Point
	byName  map[string]Point
}

// MaxGrid is the longest side of a grid.
const MaxGrid = 19

const columnLetters = "ABCDEFGHJKLMNOPQRST"

// NewGrid returns a rectangular layout with GTP point names. Each side must be
// from 1 to MaxGrid.
func NewGrid(width, height int) *Layout {
	l := &Layout{Width: width, Height: height}
	for row := range height {
		for column := range width {
			name := columnLetters[column:column+1] + strconv.Itoa(height-row)
			p := l.add(Site{name, column, row, column * Step, row * Step})
			if column > 0 {
				l.join(p-1, p)
			}
			if row > 0 {
				l.join(l.At(column, row-1), p)
			}
		}
	}
	for column := range width {
		for row := height - 1; row >= 0; row-- {
			l.listing = append(l.listing, l.At(column, row))
		}
	}
	l.markStars()
	return l
}

// StarInset is how many lines lie between a corner star point and the edge of
// a grid with this side.
func StarInset(side int) int {
	if side >= 13 {
		return 3
	}
	return 2
}

func (l *Layout) markStars() {
	side := l.Width
	if side != l.Height {
		return
	}
	lines := []int{StarInset(side), side - 1 - StarInset(side)}
	switch {
	case side < 7:
		lines = nil
	case side >= 15 && side%2 == 1:
		lines = append(lines, side/2)
	}
	for _, row := range lines {
		for _, column := range lines {
			l.Stars = append(l.Stars, l.At(column, row))
		}
	}
	if side%2 == 1 && side >= 5 && side != 7 && side < 15 {
		l.Stars = append(l.Stars, l.At(side/2, side/2))
	}
}

// NewHexagon returns a hexagon of the triangular lattice, with rows named from
// "a" and points numbered from the left.
func NewHexagon(side int) *Layout {
	const rowHeight = 87 // Step × sin 60°
	l := &Layout{Width: 2*side + 1, Height: 2*side + 1}
	for row := range l.Height {
		missing := max(row-side, side-row)
		for column := range l.Width - missing {
			name := string(rune('a'+row)) + strconv.Itoa(column+1)
			site := Site{name, column, row, column*Step + missing*Step/2, row * rowHeight}
			p := l.add(site)
			l.listing = append(l.listing, p)
			for q, earlier := range l.Sites[:p] {
				dx, dy := site.X-earlier.X, site.Y-earlier.Y
				if dx*dx+dy*dy < 2*Step*Step {
					l.join(Point(q), p)
				}
			}
		}
	}
	for _, edge := range l.Edges {
		l.addTile(edge)
	}
	return l
}

func (l *Layout) addTile(diagonal Edge) {
	var tips []Point
	for _, p := range l.links[diagonal[0]] {
		if contains(l.links[diagonal[1]], p) {
			tips = append(tips, p)
		}
	}
	if len(tips) < 2 {
		return // on the perimeter
	}
	from, to := l.Sites[diagonal[0]], l.Sites[diagonal[1]]
	orientation := 0
	if from.Y != to.Y {
		orientation = 1
		if to.X < from.X {
			orientation = 2
		}
	}
	l.Tiles = append(l.Tiles, Tile{diagonal, [4]Point{diagonal[0], tips[0], diagonal[1], tips[1]}, orientation})
}

func (l *Layout) add(site Site) Point {
	p := Point(len(l.Sites))
	l.Sites = append(l.Sites, site)
	l.links = append(l.links, nil)
	if site.Column == 0 {
		l.Rows = append(l.Rows, nil)
	}
	l.Rows[site.Row] = append(l.Rows[site.Row], p)
	if l.byName == nil {
		l.byName = map[string]Point{}
	}
	l.byName[foldName(site.Name)] = p
	return p
}

func (l *Layout) join(a, b Point) {
	l.Edges = append(l.Edges, Edge{a, b})
	l.links[a] = append(l.links[a], b)
	l.links[b] = append(l.links[b], a)
}

// IsGrid reports whether the layout is rectangular.
func (l *Layout) IsGrid() bool { return len(l.Tiles) == 0 }

// Len is the number of points.
func (l *Layout) Len() int { return len(l.Sites) }

// At returns the point in a column and row counted from the top left, or NoPoint.
func (l *Layout) At(column, row int) Point {
	if row < 0 || row >= len(l.Rows) || column < 0 || column >= len(l.Rows[row]) {
		return NoPoint
	}
	return l.Rows[row][column]
}

// Links returns every point that an edge could join to p. Callers must not change it.
func (l *Layout) Links(p Point) []Point { return l.links[p] }

// Name returns a point's name, such as "C3" or "e5".
func (l *Layout) Name(p Point) string { return l.Sites[p].Name }

// Find returns the point with a name in either letter case, or NoPoint.
func (l *Layout) Find(name string) Point {
	if p, ok := l.byName[foldName(name)]; ok {
		return p
	}
	return NoPoint
}

// Listing returns every point in the order of their names. Callers must not change it.
func (l *Layout) Listing() []Point { return l.listing }

// Names returns the names of a set of points in order. It is never nil.
func (l *Layout) Names(points []Point) []string {
	chosen := make([]bool, l.Len())
	for _, p := range points {
		chosen[p] = true
	}
	names := make([]string, 0, len(points))
	for _, p := range l.listing {
		if chosen[p] {
			names = append(names, l.Name(p))
		}
	}
	return names
}

// foldName lowers a point's name and reads full-width letters and digits as ASCII.
func foldName(name string) string {
	folded := make([]byte, 0, 8)
	for _, r := range name {
		if r >= '！' && r <= '～' {
			r -= '！' - '!'
		}
		if r >= 'A' && r <= 'Z' {
			r += 'a' - 'A'
		}
		folded = append(folded, byte(min(r, 0xff)))
	}
	return string(folded)
}

func contains(points []Point, p Point) bool {
	for _, q := range points {
		if q == p {
			return true
		}
	}
	return false
}
