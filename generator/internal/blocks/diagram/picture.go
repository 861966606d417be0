package diagram

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/view"
)

// Picture draws a scene as a block's body would, with coordinates, for translators.
func Picture(scene *view.Scene) string {
	layout := scene.Position.Layout
	var lines, letters []string
	for _, row := range layout.Rows {
		var cells []string
		letters = letters[:0:0]
		for _, p := range row {
			if !scene.Shows(p) {
				continue
			}
			note, stone := scene.Notes[p], scene.Position.At(p)
			symbol := notation.Symbol(stone, note.Mark)
			if note.Label != "" {
				symbol = note.Label
			}
			cells = append(cells, symbol)
			letters = append(letters, layout.Name(p)[:1])
		}
		if len(cells) == 0 {
			continue
		}
		if len(lines) == 0 && layout.IsGrid() {
			lines = append(lines, "   "+strings.Join(letters, " "))
		}
		// Gettext tools trim comments, so each line starts with its name.
		name := layout.Name(row[0])[:1] + strings.Repeat(" ", layout.Width-len(row))
		if layout.IsGrid() {
			name = (layout.Name(row[0])[1:] + " ")[:2]
		}
		lines = append(lines, name+" "+strings.Join(cells, " "))
	}
	if layout.IsGrid() {
		lines[0] = "+" + lines[0][1:]
	}
	return strings.Join(lines, "\n")
}
