package exercise

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// SceneAsDrawn returns the scene of a state in the look of the author's drawing. A mark
// stays while its point is unchanged, and the crop while all play is inside it.
func SceneAsDrawn(drawing *view.Scene, state *rules.State) *view.Scene {
	scene := view.SceneOf(state)
	scene.Stars, scene.Lines, scene.Crop, scene.Coordinates = drawing.Stars, drawing.Lines, drawing.Crop, drawing.Coordinates
	for i, note := range drawing.Notes {
		switch p := board.Point(i); {
		case drawing.Position.At(p) == state.Position.At(p):
			note.Class += scene.Notes[p].Class
			scene.Notes[p] = note
		case !drawing.Shows(p):
			scene.Crop = view.Crop{}
		}
	}
	return scene
}

// Dress is the earlier name of SceneAsDrawn.
//
// Deprecated: use SceneAsDrawn.
func Dress(drawing *view.Scene, state *rules.State) *view.Scene { return SceneAsDrawn(drawing, state) }

// WriteLook writes how a drawing looks: its crop, marks and lines, and not its position.
func WriteLook(w *wire.Writer, drawing *view.Scene) {
	numbers := func(key string, values ...int) {
		w.List(key)
		for _, n := range values {
			w.Int("", n)
		}
		w.Close()
	}
	l, crop := drawing.Position.Layout, drawing.Crop
	w.Object("")
	w.Bool("coordinates", drawing.Coordinates)
	numbers("crop", crop.Left, crop.Top, crop.Right, crop.Bottom)
	w.List("stars")
	for _, p := range drawing.Stars {
		w.String("", l.Name(p))
	}
	w.Close()
	w.List("notes")
	for p, note := range drawing.Notes {
		if note != (view.Note{}) {
			w.Strings("", []string{l.Name(board.Point(p)), note.Mark.String(), note.Label, note.Class})
		}
	}
	w.Close()
	w.List("lines")
	for _, line := range drawing.Lines {
		kind := "line"
		if line.Arrow {
			kind = "arrow"
		}
		w.Strings("", []string{l.Name(line.From), l.Name(line.To), kind})
	}
	w.Close()
	w.Close()
}

// ReadLook is the reverse of WriteLook. It leaves out whatever does not fit the position.
func ReadLook(v *wire.Value, pos board.Position) *view.Scene {
	drawing, l := view.NewScene(pos), pos.Layout
	drawing.Coordinates, drawing.Stars = v.Get("coordinates").True(), findAll(l, v.Get("stars"))
	if sides := v.Get("crop").Items; len(sides) == 4 {
		drawing.Crop = view.Crop{Left: sides[0].Int(), Top: sides[1].Int(), Right: sides[2].Int(), Bottom: sides[3].Int()}
	}
	for _, item := range v.Get("notes").Items {
		if points, parts := findAll(l, item), item.Items; len(points) > 0 && len(parts) == 4 {
			note := view.Note{Label: parts[2].Text, Class: parts[3].Text}
			for mark := view.Circle; mark <= view.Cross; mark++ {
				if mark.String() == parts[1].Text {
					note.Mark = mark
				}
			}
			drawing.Notes[points[0]] = note
		}
	}
	for _, item := range v.Get("lines").Items {
		if ends := findAll(l, item); len(ends) == 2 && len(item.Items) == 3 {
			drawing.Lines = append(drawing.Lines, view.Line{From: ends[0], To: ends[1], Arrow: item.Items[2].Text == "arrow"})
		}
	}
	return drawing
}

func findAll(l *board.Layout, names *wire.Value) []board.Point {
	var points []board.Point
	for _, name := range names.Items {
		if p := l.Find(name.Text); p != board.NoPoint {
			points = append(points, p)
		}
	}
	return points
}
