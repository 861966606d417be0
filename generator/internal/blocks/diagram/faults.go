package diagram

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// wordings holds the message and the suggestion for each fault. Each {} stands for the fault's next detail.
var wordings = map[notation.Code][2]string{
	notation.NoPosition:     {"this `{}` block has no position", "after the settings and a blank line, draw rows such as `. X O .`"},
	notation.BadSymbol:      {"`{}` means nothing on a board", "write `X` for Black, `O` for White, `.` for an empty point, or a small letter for a label"},
	notation.TooManyPoints:  {"a board has at most {} points each way", "remove the extra points"},
	notation.WrongRowCount:  {"this board has {} rows, but a `{}` board has {}", "draw the whole board, starting with a row of {} points"},
	notation.WrongRowLength: {"this row has {} points, but it needs {}", "write `.` for each empty point"},
	notation.HexagonForGo:   {"these rows make a hexagon, but a Go board is rectangular", "add the line `game: crystal`"},
	notation.BadSize:        {"a board cannot be {}×{}", "use from 2 to {} points each way"},
	notation.EdgesDoNotFit: {
		"these {}×{} points do not fit the edges of a {}×{} board",
		"correct the size; to show part of a board, draw only the edges that it touches, with `|` and `-`",
	},
	notation.MarginsDoNotFit:   {"these coordinates do not fit the board", "correct the size, or remove the letters and numbers"},
	notation.NoSuchPoint:       {"this board has no point `{}`", "its points run from {} to {}"},
	notation.NoSuchPointOnGrid: {"this board has no point `{}`", "its points run from {} to {}; row 1 is at the bottom, and there is no column I"},
	notation.BadFlip:           {"{} cannot be flipped", "add the line `game: crystal`"},
	notation.MoveDrawnTwice:    {"move {} is on the board twice", "give each move its own digit; `0` is the tenth"},
	notation.BadRepeat:         {"the diagram has no `{}` for move {} to be played at", "name a number or a letter that is on the board"},
	notation.BadPointer:        {"this is neither an arrow nor a line", "write `{AR C3 E5}` for an arrow or `{LN C3 E5}` for a line"},
	notation.BadLabel:          {"`{}` is not a label", "write a point, `=` and up to {} characters, as in `C3=A`"},
	notation.BadCrop:           {"`crop` needs two opposite corners on a Go board", "write, for example, `crop: A1 E5`"},

	notation.SmallStones: {"a small `{}` is a label, not a stone", "write stones as capital `X` and `O`"},
	notation.NumberedFromTop: {
		"these rows are numbered from the top, but Hoshi's row 1 is at the bottom",
		"remove the numbers, and check the points that the text names",
	},
	notation.ColumnI: {"these columns have an I, but Hoshi's go from H to J", "remove the letters, and check the points that the text names"},
}

// report logs the faults of a block of some kind, which starts at a place.
func report(log *diag.Log, start diag.Place, kind string, faults notation.Faults) {
	for _, fault := range faults {
		at, details := start.File.At(fault.Offset), fault.Details
		if fault.Code == notation.NoPosition {
			at, details = start, []string{kind}
		}
		message, details := fillIn(wordings[fault.Code][0], details)
		suggestion, centers := fillIn(wordings[fault.Code][1], details)
		if fault.Code == notation.BadFlip {
			message += ": " + gamefile.Why(fault.Reason)
		}
		if len(centers) > 0 {
			suggestion = "at this moment the centers are " + strings.Join(centers, " ")
		}
		add := log.Errorf
		if fault.Code.IsWarning() {
			add = log.Warnf
		}
		add(at, "%s", message).Suggest("%s", suggestion)
	}
}

// fillIn replaces each {} with a detail, and returns the details that are left.
func fillIn(template string, details []string) (string, []string) {
	parts := strings.Split(template, "{}")
	text := parts[0]
	for i, part := range parts[1:] {
		text += details[i] + part
	}
	return text, details[len(parts)-1:]
}
