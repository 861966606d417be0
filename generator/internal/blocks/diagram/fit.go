package diagram

import (
	"cmp"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// fit starts a game on the board that a drawing shows, and says which part of it that is.
func (d *drawing) fit(src *block.Source, game rules.Game) (*rules.State, view.Crop) {
	if len(game.Traits().Sizes) == 0 {
		state, _ := game.Start(rules.Setup{})
		layout := state.Layout()
		if len(d.rows) != len(layout.Rows) {
			src.Log.Errorf(d.rows[0][0].at, "this board has %d rows, but a `%s` board has %d", len(d.rows), game.Name(), len(layout.Rows)).
				Suggest("draw the whole board, starting with a row of %d points", len(layout.Rows[0]))
			return nil, view.Crop{}
		}
		if !d.checkRows(src, func(row int) int { return len(layout.Rows[row]) }) {
			return nil, view.Crop{}
		}
		return state, view.Crop{}
	}

	columns, rows := d.commonWidth(), len(d.rows)
	if d.looksHexagonal() {
		src.Log.Errorf(d.rows[0][0].at, "these rows make a hexagon, but a Go board is rectangular").Suggest("add the line `game: crystal`")
		return nil, view.Crop{}
	}
	if !d.checkRows(src, func(int) int { return columns }) {
		return nil, view.Crop{}
	}
	size := src.Int("size", 2, board.MaxGrid, d.size)
	if d.margins.found && (d.margins.left > 0 || d.margins.bottom > 0 || size > min(columns, rows)) {
		return d.fitByCoordinates(src, game, size)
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
		src.Log.Errorf(src.Body[0].At, "a board cannot be %d×%d", width, height).Suggest("use from 2 to %d points each way", board.MaxGrid)
		return nil, view.Crop{}
	}
	if columns > width || rows > height || cmp.Or(wholeWidth, width) != width || cmp.Or(wholeHeight, height) != height {
		src.Log.Errorf(d.rows[0][0].at, "these %d×%d points do not fit the edges of a %d×%d board", columns, rows, width, height).
			Suggest("correct the size; to show part of a board, draw only the edges that it touches, with `|` and `-`")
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
func (d *drawing) fitByCoordinates(src *block.Source, game rules.Game, size int) (*rules.State, view.Crop) {
	right, top := d.margins.left+d.commonWidth(), d.margins.bottom+len(d.rows)
	for _, usual := range []int{9, 13, board.MaxGrid} {
		if size == 0 && max(right, top) <= usual {
			size = usual
		}
	}
	if max(right, top) > size {
		src.Log.Errorf(src.Body[0].At, "these coordinates do not fit the board").Suggest("correct the size, or remove the letters and numbers")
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

func (d *drawing) checkRows(src *block.Source, want func(row int) int) bool {
	ok := true
	for i, row := range d.rows {
		if len(row) != want(i) {
			ok = false
			src.Log.Errorf(row[min(len(row)-1, want(i))].at, "this row has %d points, but it needs %d", len(row), want(i)).
				Suggest("write `.` for each empty point")
		}
	}
	return ok
}
