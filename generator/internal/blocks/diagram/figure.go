package diagram

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// Texts returns the caption and the text alternative, where the author gave them.
func (d *Diagram) Texts() []locale.Text {
	return slices.DeleteFunc([]locale.Text{d.Caption, d.Alt}, func(t locale.Text) bool { return t.Source == "" })
}

// SVG returns the still picture with its text alternative.
func (d *Diagram) SVG(page block.Page) string { return d.Scene.Diagram(d.Describe(page)) }

// WriteFigure writes the picture and its caption.
func (d *Diagram) WriteFigure(w *bytes.Buffer, page block.Page) {
	w.WriteString(`<figure class="diagram">`)
	w.WriteString(d.SVG(page))
	if page.StudyURL() != "" {
		game := d.Tree()
		WriteStudyLink(w, page, game, len(game.Nodes())-1)
	}
	if d.Caption.Source != "" {
		w.WriteString("<figcaption>" + page.HTML(d.Caption) + "</figcaption>")
	}
	w.WriteString("</figure>")
}

// Describe returns the author's text alternative, or else says everything that the picture shows.
func (d *Diagram) Describe(page block.Page) string {
	if d.Alt.Source != "" {
		return page.Plain(d.Alt)
	}
	sentences := []string{Describe(d.Scene, page)}
	layout := d.Start.Layout()
	if len(d.Flips) > 0 {
		sentences = append(sentences, page.Message("diagram.flips", "points", list(page, layout.Names(d.Flips))))
	}
	for _, move := range d.Moves {
		sentences = append(sentences, describeMove(move, layout, page))
	}
	return strings.Join(sentences, " ")
}

func describeMove(move Move, layout *board.Layout, page block.Page) string {
	switch color := move.Color.String(); move.Action.Kind {
	case rules.Place:
		return page.Message("diagram.move."+color, "number", move.Number, "point", layout.Name(move.Action.Point))
	case rules.Flip:
		return page.Message("board.move.flip."+color, "point", layout.Name(move.Action.Point))
	default:
		return page.Message("board.move.pass." + color)
	}
}

// Describe says which board a scene shows, with its stones, marks, labels and lines.
func Describe(scene *view.Scene, page block.Page) string {
	layout := scene.Position.Layout
	sentences := []string{describeBoard(scene, page)}
	say := func(key string, chosen func(board.Point) bool) {
		var names []string
		for _, p := range layout.Listing() {
			if scene.Shows(p) && chosen(p) {
				names = append(names, layout.Name(p))
			}
		}
		if len(names) > 0 {
			sentences = append(sentences, page.Message(key, "points", list(page, names)))
		}
	}
	for _, color := range []board.Color{board.Black, board.White} {
		say("diagram.stones."+color.String(), func(p board.Point) bool { return scene.Position.At(p) == color })
	}
	for mark := view.Circle; mark <= view.Cross; mark++ {
		say("diagram.mark."+mark.String(), func(p board.Point) bool { return scene.Notes[p].Mark == mark })
	}
	for _, class := range []string{"dead", "territory-black", "territory-white"} {
		say("diagram.shown."+class, func(p board.Point) bool { return strings.Contains(scene.Notes[p].Class, class) })
	}
	for _, p := range layout.Listing() {
		if label := scene.Notes[p].Label; label != "" && scene.Shows(p) {
			sentences = append(sentences, page.Message("diagram.label", "label", label, "point", layout.Name(p)))
		}
	}
	for _, line := range scene.Lines {
		key := "diagram.line"
		if line.Arrow {
			key = "diagram.arrow"
		}
		sentences = append(sentences, page.Message(key, "from", layout.Name(line.From), "to", layout.Name(line.To)))
	}
	return strings.Join(sentences, " ")
}

func describeBoard(scene *view.Scene, page block.Page) string {
	layout, crop := scene.Position.Layout, scene.Crop
	switch {
	case !layout.IsGrid():
		return page.Message("diagram.hexagon")
	case crop == view.Crop{}:
		return page.Message("diagram.grid", "width", layout.Width, "height", layout.Height)
	}
	return page.Message("diagram.crop", "width", layout.Width, "height", layout.Height,
		"from", layout.Name(layout.At(crop.Left, crop.Bottom-1)), "to", layout.Name(layout.At(crop.Right-1, crop.Top)))
}

func list(page block.Page, names []string) string {
	return strings.Join(names, page.Message("list.separator"))
}
