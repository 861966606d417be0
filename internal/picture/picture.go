// Package picture lets tests write positions as drawings.
package picture

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Go returns a game of Go set up as drawn, with X for Black, O for White and . for empty.
func Go(tb testing.TB, toPlay board.Color, drawing string) *rules.State {
	tb.Helper()
	rows := split(drawing)
	return setUp(tb, gogame.Game{}, rules.Setup{Width: len(rows[0]), Height: len(rows)}, toPlay, rows, nil)
}

// Crystal returns a game of CrystalGo set up as drawn, after flipping the named centers.
func Crystal(tb testing.TB, toPlay board.Color, drawing string, flips ...string) *rules.State {
	tb.Helper()
	return setUp(tb, crystal.Game{}, rules.Setup{}, toPlay, split(drawing), flips)
}

func split(drawing string) []string {
	var rows []string
	for line := range strings.Lines(strings.TrimSpace(drawing)) {
		rows = append(rows, strings.Join(strings.Fields(line), ""))
	}
	return rows
}

func setUp(tb testing.TB, game rules.Game, setup rules.Setup, toPlay board.Color, rows, flips []string) *rules.State {
	tb.Helper()
	state, reason := game.Start(setup)
	if reason != rules.Allowed {
		tb.Fatalf("cannot start the game: %s", reason)
	}
	edit, layout := rules.Edit{ToPlay: toPlay}, state.Layout()
	for _, name := range flips {
		edit.Flips = append(edit.Flips, layout.Find(name))
	}
	for row, points := range layout.Rows {
		if row >= len(rows) || len(rows[row]) != len(points) {
			tb.Fatalf("row %d of the picture needs %d points", row+1, len(points))
		}
		for column, p := range points {
			switch rows[row][column] {
			case 'X':
				edit.Black = append(edit.Black, p)
			case 'O':
				edit.White = append(edit.White, p)
			}
		}
	}
	state, reason = state.Edit(edit)
	if reason != rules.Allowed {
		tb.Fatalf("cannot set up the picture: %s", reason)
	}
	return state
}

// Play makes the actions, named with spaces between them, and fails the test if one is refused.
func Play(tb testing.TB, state *rules.State, actions string) *rules.State {
	tb.Helper()
	for name := range strings.FieldsSeq(actions) {
		var reason rules.Reason
		state, reason = Try(state, name)
		if reason != rules.Allowed {
			tb.Fatalf("%s is refused: %s", name, reason)
		}
	}
	return state
}

// Try makes one action by name.
func Try(state *rules.State, name string) (*rules.State, rules.Reason) {
	action, reason := rules.ParseAction(state.Layout(), name)
	if reason != rules.Allowed {
		return nil, reason
	}
	return state.Play(action)
}
