package notation

import (
	"cmp"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
)

// fit starts a game on the board that a drawing shows, and says which part of it that is.
func (d *drawing) fit(game rules.Game) (*rules.State, view.Crop) {
	if len(game.Traits().Sizes) == 0 {
		state, _ := game.Start(rules.Setup{})
		layout := state.Layout()
		if len(d.rows) != len(layout.Rows) {
			d.faults.add(WrongRowCount, d.rows[0][0].offset, strconv.Itoa(len(d.rows)), game.Name(), strconv.Itoa(len(layout.Rows)), strconv.Itoa(len(layout.Rows[0])))
			return nil, view.Crop{}
		}
		if !d.checkRows(func(row int) int { return len(layout.Rows[row]) }) {
			return nil, view.Crop{}
		}
		return state, view.Crop{}
	}

	columns, rows := d.commonWidth(), len(d.rows)
	if d.looksHexagonal() {
		d.faults.add(HexagonForGo, d.rows[0][0].offset)
		return nil, view.Crop{}
	}
	if !d.checkRows(func(int) int { return columns }) {
		return nil, view.Crop{}
	}
	size := d.size
	if d.margins.found && (d.margins.left > 0 || d.margins.bottom > 0 || size > min(columns, rows)) {
		return d.fitByCoordinates(game, size)
	}
	shown := d.sides
	if d.margins.found || !d.senseis && shown == (sides{}) {
		shown = sides{true, true, true, true}
	}
	wholeWidth, wholeHeight := whole(shown.left, shown.right, columns), whole(shown.top, shown.bottom, rows)
	width := cmp.Or(size, wholeWidth, wholeHeight, board.MaxGrid)
	height := cmp.Or(size, wholeHeight, wholeWidth, board.MaxGrid)
	state, _ := game.Start(rules.Setup{Width: width, Height: height})
	if state == nil {
		d.faults.add(BadSize, d.offset, texts(width, height, board.MaxGrid)...)
		return nil, view.Crop{}
	}
	edgesAgree := cmp.Or(wholeWidth, width) == width && cmp.Or(wholeHeight, height) == height
	if columns > width || rows > height || !edgesAgree {
		d.faults.add(EdgesDoNotFit, d.rows[0][0].offset, texts(columns, rows, width, height)...)
		return nil, view.Crop{}
	}
	if columns == width && rows == height {
		return state, view.Crop{}
	}
	left, top := offset(shown.left, shown.right, width-columns), offset(shown.top, shown.bottom, height-rows)
	return state, view.Crop{Left: left, Top: top, Right: left + columns, Bottom: top + rows}
}

// fitByCoordinates puts a part of a board where its coordinates say. Without a
// size, the board is the smallest usual one that has those points.
func (d *drawing) fitByCoordinates(game rules.Game, size int) (*rules.State, view.Crop) {
	right, top := d.margins.left+d.commonWidth(), d.margins.bottom+len(d.rows)
	for _, usual := range []int{9, 13, board.MaxGrid} {
		if size == 0 && max(right, top) <= usual {
			size = usual
		}
	}
	if max(right, top) > size {
		d.faults.add(MarginsDoNotFit, d.offset)
		return nil, view.Crop{}
	}
	state, _ := game.Start(rules.Setup{Width: size, Height: size})
	return state, view.Crop{Left: d.margins.left, Top: size - top, Right: right, Bottom: size - d.margins.bottom}
}

// whole returns the points drawn along an axis if both of its edges are shown, or else 0.
func whole(near, far bool, drawn int) int {
	if near && far {
		return drawn
	}
	return 0
}

// offset sets a crop against the edge that it shows, or else in the middle.
func offset(near, far bool, spare int) int {
	switch {
	case near:
		return 0
	case far:
		return spare
	}
	return spare / 2
}

func (d *drawing) looksHexagonal() bool {
	return len(d.rows) == 9 && len(d.rows[0]) == 5 && len(d.rows[4]) == 9
}

func (d *drawing) checkRows(want func(row int) int) bool {
	ok := true
	for i, row := range d.rows {
		if len(row) != want(i) {
			ok = false
			d.faults.add(WrongRowLength, row[min(len(row)-1, want(i))].offset, texts(len(row), want(i))...)
		}
	}
	return ok
}
