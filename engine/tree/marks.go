package tree

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
)

// MarkKind says what a mark draws.
type MarkKind string

// The kinds of mark.
const (
	Circle         MarkKind = "circle"
	Square         MarkKind = "square"
	Triangle       MarkKind = "triangle"
	Cross          MarkKind = "cross"
	Selected       MarkKind = "selected" // drawn as a square
	Label          MarkKind = "label"
	Arrow          MarkKind = "arrow"
	Segment        MarkKind = "line"
	BlackTerritory MarkKind = "territory-black"
	WhiteTerritory MarkKind = "territory-white"
)

// Mark is something drawn on the board at one node.
type Mark struct {
	Kind  MarkKind
	Point board.Point
	To    board.Point // where an Arrow or a Segment ends
	Text  string      // of a Label
}

// Joins reports whether a mark of this kind runs between two points.
func (k MarkKind) Joins() bool { return k == Arrow || k == Segment }

// Scene returns the state that the node leads to, with the node's marks on it.
func (n *Node) Scene(state *rules.State) *view.Scene {
	scene := view.SceneOf(state)
	for _, mark := range n.Marks {
		mark.Draw(scene)
	}
	return scene
}

// Draw adds the mark to a scene.
func (m Mark) Draw(scene *view.Scene) {
	note := &scene.Notes[m.Point]
	switch m.Kind {
	case Circle:
		note.Mark = view.Circle
	case Square, Selected:
		note.Mark = view.Square
	case Triangle:
		note.Mark = view.Triangle
	case Cross:
		note.Mark = view.Cross
	case Label:
		note.Label = m.Text
	case Arrow, Segment:
		scene.Lines = append(scene.Lines, view.Line{From: m.Point, To: m.To, Arrow: m.Kind == Arrow})
	case BlackTerritory:
		drawTerritory(scene, m.Point, board.Black)
	case WhiteTerritory:
		drawTerritory(scene, m.Point, board.White)
	}
}

func drawTerritory(scene *view.Scene, p board.Point, owner board.Color) {
	class := "territory-" + owner.String()
	if strings.Contains(scene.Notes[p].Class, class) {
		return
	}
	scene.Tag(class, p)
	if scene.Position.At(p) == owner.Opponent() {
		scene.Tag("dead", p)
	}
}

// MarksOf returns the marks that draw a scene's shapes, labels and lines.
func MarksOf(scene *view.Scene) (marks []Mark) {
	for i, note := range scene.Notes {
		if note.Mark != view.NoMark {
			marks = append(marks, Mark{Kind: MarkKind(note.Mark.String()), Point: board.Point(i)})
		}
		if note.Label != "" {
			marks = append(marks, Mark{Kind: Label, Point: board.Point(i), Text: note.Label})
		}
	}
	for _, line := range scene.Lines {
		kind := Segment
		if line.Arrow {
			kind = Arrow
		}
		marks = append(marks, Mark{Kind: kind, Point: line.From, To: line.To})
	}
	return marks
}
