package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
)

// Comment returns the node's comment, or "".
func (n *Node) Comment() string {
	var comments []string
	for _, property := range n.Properties {
		if property.Name == "C" {
			comments = append(comments, property.Values...)
		}
	}
	return strings.Trim(strings.Join(comments, "\n"), spaces)
}

// Scene draws the node's marks, labels, arrows and territory on the state that
// it leads to. Marks that are off the board are left out.
func (n *Node) Scene(state *rules.State) *view.Scene {
	scene, l := view.SceneOf(state), state.Layout()
	for _, property := range n.Properties {
		switch property.Name {
		case "LB", "AR", "LN":
			drawPairs(scene, &property)
		case "CR", "SQ", "TR", "MA", "M", "SL", "L", "TB", "TW":
			points, _ := property.Points(l)
			for i, p := range points {
				drawPoint(scene, property.Name, p, i)
			}
		}
	}
	return scene
}

func drawPairs(scene *view.Scene, property *Property) {
	l := scene.Position.Layout
	for _, value := range property.Values {
		first, second, _ := strings.Cut(value, ":")
		switch from, to := point(l, first), point(l, second); {
		case from == board.NoPoint:
		case property.Name == "LB":
			scene.Notes[from].Label = second
		case to != board.NoPoint:
			scene.Lines = append(scene.Lines, view.Line{From: from, To: to, Arrow: property.Name == "AR"})
		}
	}
}

func drawPoint(scene *view.Scene, name string, p board.Point, index int) {
	switch note := &scene.Notes[p]; name {
	case "CR":
		note.Mark = view.Circle
	case "SQ", "SL":
		note.Mark = view.Square
	case "TR":
		note.Mark = view.Triangle
	case "MA", "M":
		note.Mark = view.Cross
	case "L":
		note.Label = string(rune('a' + index%26))
	default:
		owner := board.ParseColor(name[1:])
		if class := " territory-" + owner.String(); !strings.Contains(note.Class, class) {
			note.Class += class
			if scene.Position.At(p) == owner.Opponent() {
				note.Class += " dead"
			}
		}
	}
}
