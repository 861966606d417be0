// Package view draws boards. A scene gives each element of a fixed SVG skeleton
// its state; the generator bakes that in, and the browser copies it onto the nodes.
package view

import (
	"strconv"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Mark is a shape drawn on a point.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	Circle
	Square
	Triangle
	Cross
)

var (
	markCodes = [...]string{"", "circle", "square", "triangle", "cross"}
	markPaths = [...]string{
		"",
		"M-23 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0",
		"M-21-21h42v42h-42z",
		"M0-28L24 14h-48z",
		"M-19-19l38 38m0-38l-38 38",
	}
)

// String returns the mark's code, such as "triangle".
func (m Mark) String() string { return markCodes[m] }

// Note is what a scene adds to one point.
type Note struct {
	Mark  Mark
	Label string
	Class string // further CSS classes, each after a space
}

// Crop is the columns and rows of a grid that are shown, counted from the top
// left. Right and Bottom are excluded. The zero value shows the whole board.
type Crop struct{ Left, Top, Right, Bottom int }

// Line is drawn over the board between two points.
type Line struct {
	From, To board.Point
	Arrow    bool
}

// Scene is a position and everything that is drawn on it.
type Scene struct {
	Position    board.Position
	Notes       []Note // by point
	Stars       []board.Point
	Lines       []Line
	Crop        Crop
	Coordinates bool
}

// NewScene returns a bare scene of a position.
func NewScene(pos board.Position) *Scene {
	return &Scene{Position: pos, Notes: make([]Note, pos.Layout.Len()), Stars: pos.Layout.Stars}
}

// SceneOf returns the scene of a moment in a game, with the classes "last" (a
// placement), "flipped" and "ko" on their points.
func SceneOf(s *rules.State) *Scene {
	scene := NewScene(s.Position)
	switch s.Last.Kind {
	case rules.Place:
		scene.Tag("last", s.Last.Point)
	case rules.Flip:
		scene.Tag("flipped", s.Last.Point)
	}
	if s.Ko != board.NoPoint {
		scene.Tag("ko", s.Ko)
	}
	return scene
}

// Tag gives points a CSS class.
func (s *Scene) Tag(class string, points ...board.Point) {
	for _, p := range points {
		s.Notes[p].Class += " " + class
	}
}

// Shows reports whether a point is inside the crop.
func (s *Scene) Shows(p board.Point) bool {
	site, c := s.Position.Layout.Sites[p], s.Crop
	return c == Crop{} || site.Column >= c.Left && site.Column < c.Right && site.Row >= c.Top && site.Row < c.Bottom
}

func (s *Scene) pointClass(p board.Point) string {
	note := s.Notes[p]
	class := "point " + s.Position.At(p).String() + note.Class
	if note.Mark != NoMark {
		class += " marked"
	}
	if note.Label != "" {
		class += " labelled"
	}
	if utf8.RuneCountInString(note.Label) > 2 {
		class += " long"
	}
	return class
}

// Shape is equal for scenes whose frames fit the same skeleton.
func (s *Scene) Shape() string {
	l, c := s.Position.Layout, s.Crop
	numbers := []int{l.Width, l.Height, len(l.Tiles), c.Left, c.Top, c.Right, c.Bottom, len(s.Stars)}
	for _, p := range s.Stars {
		numbers = append(numbers, int(p))
	}
	shape := strconv.FormatBool(s.Coordinates)
	for _, line := range s.Lines {
		numbers = append(numbers, int(line.From), int(line.To))
		shape += strconv.FormatBool(line.Arrow)
	}
	for _, n := range numbers {
		shape += " " + strconv.Itoa(n)
	}
	return shape
}

// WriteFrame writes the state of the live skeleton's elements, each list in
// document order: "points" has a class, a mark's path, a label and the mark's
// code for each point shown, and "edges" and "tiles" say which are present where edges can change.
func (s *Scene) WriteFrame(w *wire.Writer, key string) {
	l := s.Position.Layout
	w.Object(key)
	w.List("points")
	for i, note := range s.Notes {
		if p := board.Point(i); s.Shows(p) {
			w.Strings("", []string{s.pointClass(p), markPaths[note.Mark], note.Label, note.Mark.String()})
		}
	}
	w.Close()
	w.List("edges")
	if !l.IsGrid() {
		for _, edge := range l.Edges {
			w.Bool("", s.joined(edge))
		}
	}
	w.Close()
	w.List("tiles")
	for _, tile := range l.Tiles {
		w.Bool("", !s.joined(tile.Diagonal))
	}
	w.Close()
	w.Close()
}

func (s *Scene) joined(edge board.Edge) bool { return s.Position.Joined(edge[0], edge[1]) }
