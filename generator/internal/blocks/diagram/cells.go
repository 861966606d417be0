package diagram

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// symbols holds, by colour, the cell for each mark.
var symbols = [3]string{board.Empty: ".CSTM", board.Black: "XB#YZ", board.White: "OW@QP"}

type cell struct {
	symbol rune
	at     diag.Place
}

// stone returns what a cell draws, if it is in symbols.
func (c cell) stone() (board.Color, view.Mark, bool) {
	for color, marks := range symbols {
		if mark := strings.IndexRune(marks, c.symbol); mark >= 0 {
			return board.Color(color), view.Mark(mark), true
		}
	}
	return board.Empty, view.NoMark, false
}

// sides says which edges of the board a drawing shows.
type sides struct{ left, top, right, bottom bool }

// drawing is the body of a block, before it is fitted to a board.
type drawing struct {
	rows     [][]cell
	sides    sides
	senseis  bool
	margins  margins
	pointers []block.Line // {AR p q} and {LN p q}

	first       board.Color
	coordinates bool
	size        int
	firstNumber int
	title       block.Line
}

var (
	headerPattern = regexp.MustCompile(`^([BW]?)(c?)(\d{0,3})(?:m(\d{1,4}))?(?:[\s\x{3000}]+|$)`)
	edgePattern   = regexp.MustCompile(`^[-+|–—\s]*[-–—][-+|–—\s]*$`)
	rowPattern    = regexp.MustCompile(`^(\|.*|.*\||[.,XO\s]+|(\S\s+)*[.,XO](\s+\S)+)$`)
)

func readDrawing(src *block.Source) (d *drawing, ok bool) {
	d, ok = &drawing{first: board.Black, firstNumber: 1}, true
	var lines []block.Line
	lines, d.margins = stripCoordinates(src)
	for i, line := range lines {
		if rest, found := strings.CutPrefix(line.Text, "$$"); found {
			d.senseis = true
			line = block.NewLine(rest, line.At.Plus(len("$$")))
			if i == 0 && d.readHeader(rest, line) {
				continue
			}
		}
		switch {
		case line.Text == "", line.Text[0] == '[': // Sensei's Library links a label with [a|Page]
		case line.Text[0] == '{':
			d.pointers = append(d.pointers, line)
		case edgePattern.MatchString(line.Text):
			d.sides.top = d.sides.top || len(d.rows) == 0
			d.sides.bottom = len(d.rows) > 0
		default:
			ok = d.readRow(src.Log, line) && ok
		}
	}
	if len(d.rows) == 0 && ok {
		src.Log.Errorf(src.At, "this `%s` block has no position", src.Kind).
			Suggest("after the settings and a blank line, draw rows such as `. X O .`")
		return nil, false
	}
	return d, ok
}

// readHeader reads a diagram's first line, unless that is already part of the board.
func (d *drawing) readHeader(raw string, line block.Line) bool {
	match := headerPattern.FindStringSubmatch(raw)
	if match == nil || strings.TrimSpace(match[0]) == "" {
		if edgePattern.MatchString(line.Text) || rowPattern.MatchString(line.Text) {
			return false
		}
		d.title = line
		return true
	}
	if match[1] == "W" {
		d.first = board.White
	}
	d.coordinates = match[2] != ""
	d.size, _ = strconv.Atoi(match[3])
	if match[4] != "" {
		d.firstNumber, _ = strconv.Atoi(match[4])
	}
	d.title = block.NewLine(raw[len(match[0]):], line.At.Plus(len(match[0])))
	return true
}

// cellsOf splits a line into its symbols, without spaces.
func cellsOf(line block.Line) []cell {
	var cells []cell
	for offset, r := range line.Text {
		if unicode.IsSpace(r) {
			continue
		}
		for _, symbol := range symbolsOf(r) {
			cells = append(cells, cell{symbol, line.At.Plus(offset)})
		}
	}
	return cells
}

func (c cell) isLabel() bool { return c.symbol >= 'a' && c.symbol <= 'z' || c.symbol == '?' }

func (d *drawing) readRow(log *diag.Log, line block.Line) bool {
	var row []cell
	cells := cellsOf(line)
	for i, c := range cells {
		_, _, known := c.stone()
		atEnd := i == 0 || i == len(cells)-1
		switch r := c.symbol; {
		case r == '|' && atEnd, r == '+' && atEnd && d.senseis:
			d.sides.left = d.sides.left || i == 0
			d.sides.right = d.sides.right || i > 0
		case r == '+':
			row = append(row, cell{',', c.at})
		case (r == '(' || r == ')') && d.margins.found: // around the last move
		case known, c.isLabel(), r == ',', r == '_', r >= '0' && r <= '9':
			row = append(row, c)
		default:
			log.Errorf(c.at, "`%c` means nothing on a board", r).
				Suggest("write `X` for Black, `O` for White, `.` for an empty point, or a small letter for a label")
			return false
		}
		if len(row) > board.MaxGrid || len(d.rows) >= board.MaxGrid {
			log.Errorf(c.at, "a board has at most %d points each way", board.MaxGrid).Suggest("remove the extra points")
			return false
		}
	}
	if len(row) > 0 {
		d.rows = append(d.rows, row)
	}
	return true
}

// commonWidth is the length of most rows, which makes the others the ones to blame.
func (d *drawing) commonWidth() int {
	counts, best := map[int]int{}, len(d.rows[0])
	for _, row := range d.rows {
		counts[len(row)]++
		if counts[len(row)] > counts[best] {
			best = len(row)
		}
	}
	return best
}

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
			symbol := string(symbols[stone][note.Mark])
			if note.Label != "" {
				symbol = note.Label
			}
			cells, letters = append(cells, symbol), append(letters, layout.Name(p)[:1])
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
