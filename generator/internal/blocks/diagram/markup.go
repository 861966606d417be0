package diagram

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

var pointerPattern = regexp.MustCompile(`(?i)\{\s*(AR|LN)\s+([^\s}]+)\s+([^\s}]+)\s*\}`)

func (d *Diagram) readPointers(log *diag.Log, drawn *drawing) bool {
	ok := true
	for _, line := range drawn.pointers {
		if strings.TrimSpace(pointerPattern.ReplaceAllString(line.Text, "")) != "" {
			log.Errorf(line.At, "this is neither an arrow nor a line").Suggest("write `{AR C3 E5}` for an arrow or `{LN C3 E5}` for a line")
			ok = false
		}
		for _, match := range pointerPattern.FindAllStringSubmatchIndex(line.Text, -1) {
			from := d.pointerEnd(log, block.Line{Text: line.Text[match[4]:match[5]], At: line.At.Plus(match[4])})
			to := d.pointerEnd(log, block.Line{Text: line.Text[match[6]:match[7]], At: line.At.Plus(match[6])})
			ok = ok && from != board.NoPoint && to != board.NoPoint
			d.Scene.Lines = append(d.Scene.Lines, view.Line{From: from, To: to, Arrow: strings.EqualFold(line.Text[match[2]:match[3]], "AR")})
		}
	}
	return ok
}

// pointerEnd reads a point's name, or "column:row" counted from 1 at the drawing's top left.
func (d *Diagram) pointerEnd(log *diag.Log, word block.Line) board.Point {
	if x, y, found := strings.Cut(word.Text, ":"); found {
		column, _ := strconv.Atoi(x)
		row, _ := strconv.Atoi(y)
		if p := d.Start.Layout().At(d.Scene.Crop.Left+column-1, d.Scene.Crop.Top+row-1); p != board.NoPoint {
			return p
		}
	}
	return d.Point(log, word)
}

// readLabels reads `labels: C3=A D4=12`, which can label stones too.
func (d *Diagram) readLabels(src *block.Source) bool {
	const longest = 3
	field, ok := src.One("labels"), true
	if field == nil {
		return true
	}
	for _, word := range field.Words() {
		name, label, _ := strings.Cut(word.Text, "=")
		if length := utf8.RuneCountInString(label); length == 0 || length > longest {
			src.Log.Errorf(word.At, "`%s` is not a label", word.Text).Suggest("write a point, `=` and up to %d characters, as in `C3=A`", longest)
			ok = false
		} else if p := d.Point(src.Log, block.Line{Text: name, At: word.At}); p != board.NoPoint {
			d.Scene.Notes[p].Label = label
		} else {
			ok = false
		}
	}
	return ok
}

// readCrop reads `crop: A1 E5`, two opposite corners of the part to show.
func (d *Diagram) readCrop(src *block.Source) bool {
	field := src.One("crop")
	if field == nil {
		return true
	}
	layout := d.Start.Layout()
	corners := block.Line{Text: strings.NewReplacer(":", " ", "-", " ").Replace(field.Value.Text), At: field.Value.At}.Words()
	if len(corners) != 2 || !layout.IsGrid() {
		src.Log.Errorf(field.Value.At, "`crop` needs two opposite corners on a Go board").Suggest("write, for example, `crop: A1 E5`")
		return false
	}
	p, q := d.Point(src.Log, corners[0]), d.Point(src.Log, corners[1])
	if p == board.NoPoint || q == board.NoPoint {
		return false
	}
	a, b := layout.Sites[p], layout.Sites[q]
	d.Scene.Crop = view.Crop{Left: min(a.Column, b.Column), Top: min(a.Row, b.Row), Right: max(a.Column, b.Column) + 1, Bottom: max(a.Row, b.Row) + 1}
	return true
}
