package diagram

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Programs print a board with its column letters and row numbers. In a block
// those would be read as stones and moves, so they are taken off first.

// columnLetters skips I, as boards do.
const columnLetters = "ABCDEFGHJKLMNOPQRST"

// margins is what the coordinates around a pasted grid say about it.
type margins struct {
	found bool
	// The column and the row of the bottom left point, counted from 0.
	left, bottom int
}

var (
	numberedRowPattern = regexp.MustCompile(`^([0-9０-９]{1,2})[\s\x{3000}]*([^0-9０-９].*)$`)
	lettersPattern     = regexp.MustCompile(`^[+\s]*([A-Za-z](?:\s*[A-Za-z])+)$`)
)

// stripCoordinates returns a grid's lines without the coordinates around them. Other drawings come back as they are.
func stripCoordinates(src *block.Source) ([]block.Line, margins) {
	lines := slices.Clone(src.Body)
	letters := ""
	if len(lines) > 2 {
		letters = lettersOf(lines[0])
		if letters != "" {
			lines = lines[1:]
		}
		if below := lettersOf(lines[len(lines)-1]); below != "" && (letters == "" || letters == below) {
			letters = below
			lines = lines[:len(lines)-1]
		}
	}
	found := margins{found: true, left: max(strings.Index(columnLetters, strings.ToUpper(letters)), 0)}
	rows, numbers := stripRowNumbers(lines)
	if numbers == nil {
		// Small letters alone may be a row of labels, unless they head a square.
		if letters == "" || letters != strings.ToUpper(letters) && len(lines) != len(letters) {
			return src.Body, margins{}
		}
		return lines, found
	}
	first, last := numbers[0], numbers[len(numbers)-1]
	// A few numbers down one side may be moves, unless letters or a square confirm that they are not.
	const surelyNotMoves = 5
	if letters == "" && len(numbers) < surelyNotMoves && (min(first, last) != 1 || countCells(rows[0]) != len(numbers)) {
		return src.Body, margins{}
	}
	if first > last {
		found.bottom = last - 1
	} else {
		src.Log.Warnf(lines[0].At, "these rows are numbered from the top, but Hoshi's row 1 is at the bottom").
			Suggest("remove the numbers, and check the points that the text names")
	}
	if strings.ContainsAny(letters, "Ii") {
		src.Log.Warnf(src.Body[0].At, "these columns have an I, but Hoshi's go from H to J").
			Suggest("remove the letters, and check the points that the text names")
	}
	return rows, found
}

// lettersOf returns a line's letters if they name neighbouring columns, or else "".
func lettersOf(line block.Line) string {
	if line.Text[0] == '.' { // most rows
		return ""
	}
	match := lettersPattern.FindStringSubmatch(width.Fold.String(line.Text))
	if match == nil {
		return ""
	}
	letters := strings.Join(strings.Fields(match[1]), "")
	upper := strings.ToUpper(letters)
	inOrder := strings.Contains(columnLetters, upper) || strings.HasPrefix("ABCDEFGHIJKLMNOPQRS", upper)
	if !inOrder || len(letters) < 3 {
		return ""
	}
	return letters
}

// stripRowNumbers takes the numbers off both ends of each row. They are nil
// unless every row has one, and they count up or down in steps of one.
func stripRowNumbers(lines []block.Line) (rows []block.Line, numbers []int) {
	for _, line := range lines {
		if edgePattern.MatchString(line.Text) {
			continue
		}
		match := numberedRowPattern.FindStringSubmatchIndex(line.Text)
		if match == nil {
			return nil, nil
		}
		written, rest := line.Text[:match[3]], line.Text[match[4]:]
		number, _ := strconv.Atoi(width.Fold.String(written))
		numbers = append(numbers, number)
		rows = append(rows, block.NewLine(withoutRightMargin(rest, written), line.At.Plus(match[4])))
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

var capturesPattern = regexp.MustCompile(`\s+(?:WHITE|BLACK) \([OX]\).*$`)

// withoutRightMargin drops a row's second number, and the captures that GNU Go prints after it.
func withoutRightMargin(row, number string) string {
	return strings.TrimSuffix(capturesPattern.ReplaceAllString(row, ""), number)
}

func countCells(row block.Line) int {
	return len([]rune(strings.Trim(strings.Join(strings.Fields(row.Text), ""), "|")))
}

// standIns holds the other characters that people draw boards with.
var standIns = strings.NewReplacer(
	"●", "X", "⚫", "X", "○", "O", "◯", "O", "⚪", "O", "·", ".", "・", ".", "。", ".", "╋", ",",
	"┌", ".", "┬", ".", "┐", ".", "├", ".", "┼", ".", "┤", ".", "└", ".", "┴", ".", "┘", ".",
	"┏", ".", "┯", ".", "┓", ".", "┠", ".", "┨", ".", "┗", ".", "┷", ".", "┛", ".",
	"…", "...", // a word processor's three dots
	"\ufe0f", "", // it asks for an emoji's colours
)

// symbolsOf returns the usual symbols that a character stands for.
func symbolsOf(r rune) string {
	if r < 0x80 {
		return string(r)
	}
	return standIns.Replace(width.Fold.String(string(r)))
}
