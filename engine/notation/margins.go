package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/wire"
)

// Programs print a board with its column letters and row numbers. In a block
// those would be read as stones and moves, so they are taken off first.

// Boards skip the letter i, but some programs do not.
const (
	columnLetters = "abcdefghjklmnopqrst"
	lettersWithI  = "abcdefghijklmnopqrs"
)

// margins is what the coordinates around a pasted grid say about it.
type margins struct {
	found bool
	// The column and the row of the bottom left point, counted from 0.
	left, bottom int
}

// stripCoordinates returns a grid's lines without the coordinates around them. Other drawings come back as they are.
func stripCoordinates(body []Line, faults *Faults) ([]Line, margins) {
	lines, letters := stripLetters(body)
	found := margins{found: true, left: max(strings.Index(columnLetters, wire.Lower(letters)), 0)}
	rows, numbers := stripRowNumbers(lines)
	if numbers == nil {
		// Small letters alone may be a row of labels, unless they head a square.
		hasSmallLetters := strings.ContainsAny(letters, columnLetters+"i")
		if letters == "" || hasSmallLetters && len(lines) != len(letters) {
			return body, margins{}
		}
		return lines, found
	}
	first, last := numbers[0], numbers[len(numbers)-1]
	// A few numbers down one side may be moves, unless letters or a square confirm that they are not.
	const surelyNotMoves = 5
	if letters == "" && len(numbers) < surelyNotMoves && (min(first, last) != 1 || countCells(rows[0]) != len(numbers)) {
		return body, margins{}
	}
	if first > last {
		found.bottom = last - 1
	} else {
		faults.add(NumberedFromTop, lines[0].Offset)
	}
	if strings.ContainsAny(letters, "Ii") {
		faults.add(ColumnI, body[0].Offset)
	}
	return rows, found
}

// stripLetters takes off the column letters above and below a grid.
func stripLetters(lines []Line) ([]Line, string) {
	if len(lines) <= 2 {
		return lines, ""
	}
	letters := lettersOf(lines[0])
	if letters != "" {
		lines = lines[1:]
	}
	if below := lettersOf(lines[len(lines)-1]); below != "" && (letters == "" || letters == below) {
		return lines[:len(lines)-1], below
	}
	return lines, letters
}

// lettersOf returns a line's letters if they name neighbouring columns, or else "".
func lettersOf(line Line) string {
	if line.Text[0] == '.' { // most rows
		return ""
	}
	letters := strings.Join(strings.Fields(strings.TrimLeft(narrow(line.Text), "+"+spaces)), "")
	lower := wire.Lower(letters)
	inOrder := strings.Contains(columnLetters, lower) || strings.HasPrefix(lettersWithI, lower)
	if !inOrder || len(letters) < 3 {
		return ""
	}
	return letters
}

// stripRowNumbers takes the numbers off both ends of each row. They are nil
// unless every row has one, and they count up or down in steps of one.
func stripRowNumbers(lines []Line) (rows []Line, numbers []int) {
	for _, line := range lines {
		if isEdge(line.Text) {
			continue
		}
		written, rest := cutRun(line.Text, digits+"０１２３４５６７８９")
		if written == "" || rest == "" || utf8.RuneCountInString(written) > 2 {
			return nil, nil
		}
		numbers = append(numbers, number(narrow(written)))
		rows = append(rows, NewLine(withoutRightMargin(rest, written), line.Offset+len(written)))
	}
	if len(numbers) < 2 || slices.Min(numbers) < 1 {
		return nil, nil
	}
	step := numbers[1] - numbers[0]
	for i, number := range numbers {
		if step != 1 && step != -1 || number != numbers[0]+i*step {
			return nil, nil
		}
	}
	return rows, numbers
}

// withoutRightMargin drops a row's second number, and the captures that GNU Go prints after it.
func withoutRightMargin(row, number string) string {
	for _, captures := range []string{"WHITE (", "BLACK ("} {
		row, _, _ = strings.Cut(row, captures)
	}
	return strings.TrimSuffix(strings.TrimRight(row, spaces), number)
}

func countCells(row Line) int {
	return utf8.RuneCountInString(strings.Trim(strings.Join(strings.Fields(row.Text), ""), "|"))
}
