package notation

import (
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Code names a kind of fault. The comment beside each lists its Details.
type Code string

// The errors.
const (
	NoPosition        Code = "no-position"
	BadSymbol         Code = "bad-symbol"       // the symbol
	TooManyPoints     Code = "too-many-points"  // the most there can be
	WrongRowCount     Code = "wrong-row-count"  // the rows drawn, the game, its rows, the points of its first
	WrongRowLength    Code = "wrong-row-length" // the points drawn, the points needed
	HexagonForGo      Code = "hexagon-for-go"
	BadSize           Code = "bad-size"         // the width, the height, the largest side
	EdgesDoNotFit     Code = "edges-do-not-fit" // the columns and the rows drawn, the width, the height
	MarginsDoNotFit   Code = "margins-do-not-fit"
	NoSuchPoint       Code = "no-such-point"         // the word, the first point, the last
	NoSuchPointOnGrid Code = "no-such-point-on-grid" // the same
	BadFlip           Code = "bad-flip"              // the word, then each center
	MoveDrawnTwice    Code = "move-drawn-twice"      // its number
	BadRepeat         Code = "bad-repeat"            // the target, the move's number
	BadPointer        Code = "bad-pointer"
	BadLabel          Code = "bad-label" // the word, the longest label
	BadCrop           Code = "bad-crop"
	// These come only from ReadDocument. The generator checks settings itself, and says more.
	BadSetting Code = "bad-setting"
	FromFile   Code = "from-file" // the block names a game file in place of a drawing
)

// The warnings.
const (
	SmallStones     Code = "small-stones" // the letter
	NumberedFromTop Code = "numbered-from-top"
	ColumnI         Code = "column-i"
)

// IsWarning reports whether a position can be used in spite of such a fault.
func (c Code) IsWarning() bool { return c == SmallStones || c == NumberedFromTop || c == ColumnI }

// Fault is something wrong at a place in a block.
type Fault struct {
	Code    Code
	Offset  int
	Details []string
	Reason  rules.Reason // of a BadFlip
}

// Faults collects them.
type Faults []Fault

func (f *Faults) add(code Code, offset int, details ...string) {
	*f = append(*f, Fault{Code: code, Offset: offset, Details: details})
}

// FirstError returns the first fault that is not a warning, or nil.
func (f *Faults) FirstError() *Fault {
	for i, fault := range *f {
		if !fault.Code.IsWarning() {
			return &(*f)[i]
		}
	}
	return nil
}

func texts(numbers ...int) []string {
	list := make([]string, len(numbers))
	for i, n := range numbers {
		list[i] = strconv.Itoa(n)
	}
	return list
}

// Point reads a point's name. If there is no such point, it adds a fault and returns board.NoPoint.
func (f *Faults) Point(l *board.Layout, word Line) board.Point {
	p := l.Find(word.Text)
	if p == board.NoPoint {
		code, all := NoSuchPoint, l.Listing()
		if l.IsGrid() {
			code = NoSuchPointOnGrid
		}
		f.add(code, word.Offset, word.Text, l.Name(all[0]), l.Name(all[len(all)-1]))
	}
	return p
}
