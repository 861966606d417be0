package notation

import (
	"strings"
	"unicode"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/view"
)

// symbols holds, by colour, the cell for each mark.
var symbols = [3]string{board.Empty: ".CSTM", board.Black: "XB#YZ", board.White: "OW@QP"}

// Symbol returns the character that draws a point.
func Symbol(color board.Color, mark view.Mark) string { return symbols[color][mark : mark+1] }

type cell struct {
	symbol rune
	offset int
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

func (c cell) isLabel() bool { return c.symbol >= 'a' && c.symbol <= 'z' || c.symbol == '?' }

// sides says which edges of the board a drawing shows.
type sides struct{ left, top, right, bottom bool }

// drawing is the body of a block, before it is fitted to a board.
type drawing struct {
	faults   *Faults
	offset   int // of its first line
	rows     [][]cell
	sides    sides
	senseis  bool // its lines start with $$, as in Sensei's Library
	margins  margins
	pointers []Line // {AR p q} and {LN p q}

	first       board.Color
	coordinates bool
	size        int
	firstNumber int
	title       Line
}

// readDrawing returns nil if the rows cannot be read.
func readDrawing(body []Line, faults *Faults) *drawing {
	d, ok := &drawing{faults: faults, first: board.Black, firstNumber: 1}, true
	var lines []Line
	lines, d.margins = stripCoordinates(body, faults)
	for i, line := range lines {
		if rest, found := strings.CutPrefix(line.Text, "$$"); found {
			d.senseis = true
			line = line.after(len("$$"))
			if i == 0 && d.readHeader(rest, line) {
				continue
			}
		}
		switch {
		case line.Text == "", line.Text[0] == '[': // Sensei's Library links a label with [a|Page]
		case line.Text[0] == '{':
			d.pointers = append(d.pointers, line)
		case isEdge(line.Text):
			d.sides.top = d.sides.top || len(d.rows) == 0
			d.sides.bottom = len(d.rows) > 0
		default:
			ok = d.readRow(line) && ok
		}
	}
	if !ok {
		return nil
	}
	if len(d.rows) == 0 {
		faults.add(NoPosition, 0)
		return nil
	}
	d.offset = body[0].Offset
	return d
}

// readHeader reads a diagram's first line, unless that is already part of the board.
func (d *drawing) readHeader(raw string, line Line) bool {
	options, length := cutHeader(raw)
	if length == 0 && (isEdge(line.Text) || isRow(line.Text)) {
		return false
	}
	if options.white {
		d.first = board.White
	}
	d.coordinates, d.size = options.coordinates, number(options.size)
	if options.firstNumber != "" {
		d.firstNumber = number(options.firstNumber)
	}
	d.title = line.after(length)
	return true
}

// cellsOf splits a line into its symbols, without spaces.
func cellsOf(line Line) []cell {
	cells := make([]cell, 0, min(len(line.Text), board.MaxGrid+2))
	for i, r := range line.Text {
		if unicode.IsSpace(r) {
			continue
		}
		for _, symbol := range symbolsOf(r) {
			cells = append(cells, cell{symbol, line.Offset + i})
		}
	}
	return cells
}

// symbolsOf returns the usual symbols that a character stands for, since people draw boards with many others.
func symbolsOf(r rune) string {
	switch {
	case r < 0x80:
		return string(r)
	case strings.ContainsRune("●⚫", r):
		return "X"
	case strings.ContainsRune("○◯⚪￮", r):
		return "O"
	case strings.ContainsRune("·・･。｡┌┬┐├┼┤└┴┘┏┯┓┠┨┗┷┛", r):
		return "."
	case r == '╋':
		return ","
	case r == '…': // a word processor's three dots
		return "..."
	case r == '\ufe0f': // it asks for an emoji's colours
		return ""
	}
	return narrow(string(r))
}

func (d *drawing) readRow(line Line) bool {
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
			row = append(row, cell{',', c.offset})
		case (r == '(' || r == ')') && d.margins.found: // around the last move
		case known, c.isLabel(), r == ',', r == '_', r >= '0' && r <= '9':
			row = append(row, c)
		default:
			d.faults.add(BadSymbol, c.offset, string(r))
			return false
		}
		if len(row) > board.MaxGrid || len(d.rows) >= board.MaxGrid {
			d.faults.add(TooManyPoints, c.offset, texts(board.MaxGrid)...)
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
	var counts [board.MaxGrid + 1]int
	best := len(d.rows[0])
	for _, row := range d.rows {
		counts[len(row)]++
		if counts[len(row)] > counts[best] {
			best = len(row)
		}
	}
	return best
}
