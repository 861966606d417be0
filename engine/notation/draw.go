package notation

import (
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// leastLetteredColumns is how many letters it takes for a line to be read as coordinates.
const leastLetteredColumns = 3

// sketch is a scene as the body of a block, with the settings that it needs.
type sketch struct {
	body               []string
	size, crop, labels string
}

// draw writes a scene so that ReadDiagram reads the same one.
func draw(scene *view.Scene) (s sketch) {
	l, crop := scene.Position.Layout, scene.Crop
	whole := view.Crop{Right: l.Width, Bottom: l.Height}
	if crop == whole {
		crop = view.Crop{}
	}
	isInCorner := (crop.Left == 0 || crop.Right == l.Width) && (crop.Top == 0 || crop.Bottom == l.Height)
	// Pasted coordinates are recognised only around rows alone, without arrows.
	canBeLettered := crop.Right-crop.Left >= leastLetteredColumns && crop.Bottom-crop.Top > 1 && len(scene.Lines) == 0
	canBeCut := crop != view.Crop{} && l.Width == l.Height && !hidesSomething(scene) && (isInCorner || canBeLettered)
	drawn := crop
	if canBeCut {
		s.size = strconv.Itoa(l.Width)
	} else {
		drawn = whole
	}
	if !canBeCut && crop != (view.Crop{}) {
		s.crop = l.Name(l.At(crop.Left, crop.Bottom-1)) + " " + l.Name(l.At(crop.Right-1, crop.Top))
	}

	rows := s.drawRows(scene, drawn)
	switch {
	case !l.IsGrid():
		for i, row := range rows {
			s.body = append(s.body, strings.Repeat(" ", l.Width-len(l.Rows[i]))+row)
		}
	case canBeCut && !isInCorner:
		s.body = withCoordinates(rows, l, drawn)
	case canBeCut || !strings.Contains(rows[0], ".") || !strings.Contains(rows[len(rows)-1], "."):
		// Without edges, a row such as "O P Q" would be taken for the letters of columns.
		s.body = withEdges(rows, sides{drawn.Left == 0, drawn.Top == 0, drawn.Right == l.Width, drawn.Bottom == l.Height})
	default:
		s.body = rows
	}
	for _, line := range scene.Lines {
		kind := "LN"
		if line.Arrow {
			kind = "AR"
		}
		s.body = append(s.body, "{"+kind+" "+l.Name(line.From)+" "+l.Name(line.To)+"}")
	}
	return s
}

func hidesSomething(scene *view.Scene) bool {
	for i, note := range scene.Notes {
		p := board.Point(i)
		if !scene.Shows(p) && (scene.Position.At(p) != board.Empty || note.Mark != view.NoMark) {
			return true
		}
	}
	return false
}

// drawRows returns the rows of a part of the board, and lists the labels that cannot stand in them.
func (s *sketch) drawRows(scene *view.Scene, part view.Crop) (rows []string) {
	l := scene.Position.Layout
	var labels []string
	for y, points := range l.Rows {
		var cells []string
		for x, p := range points {
			isDrawn := x >= part.Left && x < part.Right && y >= part.Top && y < part.Bottom
			cell, label := Symbol(scene.Position.At(p), scene.Notes[p].Mark), writableLabel(scene.Notes[p].Label)
			if isDrawn && cell == "." && isDrawnLetter(label) {
				cell = label
			} else if label != "" {
				labels = append(labels, l.Name(p)+"="+label)
			}
			if isDrawn {
				cells = append(cells, cell)
			}
		}
		if len(cells) > 0 {
			rows = append(rows, strings.Join(cells, " "))
		}
	}
	s.labels = strings.Join(labels, " ")
	return rows
}

// isDrawnLetter leaves out x and o, which look like stones.
func isDrawnLetter(label string) bool {
	return len(label) == 1 && label[0] >= 'a' && label[0] <= 'z' && label != "x" && label != "o"
}

// writableLabel returns as much of a label as `labels:` can hold.
func writableLabel(label string) string {
	words := NewLine(label, 0).Words()
	if len(words) == 0 {
		return ""
	}
	letters := []rune(words[0].Text)
	return string(letters[:min(len(letters), longestLabel)])
}

func withEdges(rows []string, shown sides) (lines []string) {
	edge := strings.Repeat("-", len(rows[0]))
	var before, after string
	if shown.left {
		before, edge = "| ", "+-"+edge
	}
	if shown.right {
		after, edge = " |", edge+"-+"
	}
	if shown.top {
		lines = append(lines, edge)
	}
	for _, row := range rows {
		lines = append(lines, before+row+after)
	}
	if shown.bottom {
		lines = append(lines, edge)
	}
	return lines
}

func withCoordinates(rows []string, l *board.Layout, part view.Crop) (lines []string) {
	letters := "  "
	for x := part.Left; x < part.Right; x++ {
		letters += " " + l.Name(l.At(x, 0))[:1]
	}
	for i, row := range rows {
		number := strconv.Itoa(l.Height - part.Top - i)
		lines = append(lines, strings.Repeat(" ", 2-len(number))+number+" "+row)
	}
	return append(lines, letters)
}

// oneLine joins a comment's lines, since Markdown shows them as one, and a further line might look like a row.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// slug makes an id of a goal, with a few letters that tell its position from others.
func slug(goal string, pos *board.Position) string {
	const base, length = 36, 4
	suffix := strconv.FormatUint(pos.Hash()|1<<63, base)
	return strings.ReplaceAll(wire.Lower(oneLine(goal)), " ", "-") + "-" + suffix[len(suffix)-length:]
}
