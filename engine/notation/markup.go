package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

const longestLabel = 3

// readPointers reads lines such as `{AR C3 E5} {LN A1 A5}`.
func (d *Diagram) readPointers(lines []Line) {
	for _, line := range lines {
		for rest := line; rest.Text != ""; {
			inside, _, isClosed := strings.Cut(rest.Text, "}")
			words := Line{Text: inside, Offset: rest.Offset}.split(spaces + "{")
			isPointer := len(words) == 3 && (wire.SameKey(words[0].Text, "AR") || wire.SameKey(words[0].Text, "LN"))
			if !isPointer || !isClosed || inside[0] != '{' {
				d.faults.add(BadPointer, line.Offset)
				break
			}
			pointer := view.Line{From: d.pointerEnd(words[1]), To: d.pointerEnd(words[2]), Arrow: wire.SameKey(words[0].Text, "AR")}
			d.Scene.Lines = append(d.Scene.Lines, pointer)
			rest = rest.after(len(inside) + len("}"))
		}
	}
}

// pointerEnd reads a point's name, or "column:row" counted from 1 at the drawing's top left.
func (d *Diagram) pointerEnd(word Line) board.Point {
	layout, crop := d.Start.Layout(), d.Scene.Crop
	if column, row, found := strings.Cut(word.Text, ":"); found {
		if p := layout.At(crop.Left+number(column)-1, crop.Top+number(row)-1); p != board.NoPoint {
			return p
		}
	}
	return d.faults.Point(layout, word)
}

// Annotate applies the settings' labels and crop to a scene.
func Annotate(scene *view.Scene, settings Settings) (faults Faults) {
	readLabels(scene, settings.Labels, &faults)
	if settings.Crop != nil {
		readCrop(scene, *settings.Crop, &faults)
	}
	return faults
}

// readLabels reads `C3=A D4=12`, which can label stones too.
func readLabels(scene *view.Scene, words []Line, faults *Faults) {
	for _, word := range words {
		name, label, _ := strings.Cut(word.Text, "=")
		if length := utf8.RuneCountInString(label); length == 0 || length > longestLabel {
			faults.add(BadLabel, word.Offset, word.Text, strconv.Itoa(longestLabel))
		} else if p := faults.Point(scene.Position.Layout, Line{Text: name, Offset: word.Offset}); p != board.NoPoint {
			scene.Notes[p].Label = label
		}
	}
}

// readCrop reads `A1 E5`, two opposite corners of the part to show.
func readCrop(scene *view.Scene, value Line, faults *Faults) {
	layout := scene.Position.Layout
	corners := value.split(separators + ":-")
	if len(corners) != 2 || !layout.IsGrid() {
		faults.add(BadCrop, value.Offset)
		return
	}
	p, q := faults.Point(layout, corners[0]), faults.Point(layout, corners[1])
	if p == board.NoPoint || q == board.NoPoint {
		return
	}
	a, b := layout.Sites[p], layout.Sites[q]
	scene.Crop = view.Crop{Left: min(a.Column, b.Column), Top: min(a.Row, b.Row), Right: max(a.Column, b.Column) + 1, Bottom: max(a.Row, b.Row) + 1}
}
