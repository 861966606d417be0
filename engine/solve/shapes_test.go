package solve_test

import (
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// shape is a white group in the lower left corner or on the lower side of a 19×19 board, inside
// a wall as books draw it, with its known status when Black plays first and when White does.
type shape struct {
	name, target           string
	blackFirst, whiteFirst solve.Status
	rows                   string
}

const (
	dead  = solve.Dead
	ko    = solve.Ko
	alive = solve.Alive
)

var shapes = []shape{
	{"the L group", "B3", dead, dead, `
		. X X X X . .
		. O O O X . .
		. . . O X . .
		. . . . . . .`},
	{"the first L+1 group", "B3", dead, alive, `
		. X X X X . . .
		. O O O X X . .
		. . . O O X . .
		. . . . . . . .`},
	{"the second L+1 group", "B3", dead, alive, `
		. X X . . . .
		. O X X X . .
		. O O O X . .
		. . . O X . .
		. . . . . . .`},
	{"the J group", "C3", dead, alive, `
		. X X X X . . . .
		. X O O X X X . .
		. O . . O O X . .
		. . . . . . . . .`},
	{"the tripod group", "C3", alive, alive, `
		. . X . . . . .
		. . X . . . . .
		. . X . . . . .
		. . X X . . . .
		. O O X X X X .
		. . . O . . . .
		. . . . . . . .`},
	{"the door group", "D3", dead, dead, `
		. . . . . . . . . . .
		. . X X X X X X . . .
		. . X O O O O X . . .
		X . X O . . O X . X .
		. . . . . . . . . . .`},
	{"a one-space notcher four wide", "D2", dead, dead, `
		. . . X X X X X . . . .
		. . X X O O O X X . . .
		X . X O O . O X . X . .
		. . . . . . . . . . . .`},
	{"a one-space notcher five wide", "D2", dead, alive, `
		. . . X X X X X . . . .
		. . X X O O O X X . . .
		X . X O O . O O X . X .
		. . . . . . . . . . . .`},
	{"a one-space notcher seven wide", "D2", alive, alive, `
		. . . . X X X X X . . . . .
		. . X X X O O O X X X . . .
		X . X O O O . O O O X . X .
		. . . . . . . . . . . . . .`},
	{"a two-space notcher five wide", "D2", dead, dead, `
		. . . X X X X X X . . .
		. . X X O O O O X . . .
		X . X O O . . O X . X .
		. . . . . . . . . . . .`},
	{"a two-space notcher six wide", "D2", dead, alive, `
		. . . X X X X X X . . . .
		. . X X O O O O X X . . .
		X . X O O . . O O X . X .
		. . . . . . . . . . . . .`},
	{"a two-space notcher seven wide", "D2", alive, alive, `
		. . . X X X X X X . . . . .
		. . X X O O O O X X X . . .
		X . X O O . . O O O X . X .
		. . . . . . . . . . . . . .`},
	{"rectangular six with no liberty", "A3", dead, alive, `
		X X X X X .
		O O O O X .
		. . . O X .
		. . . O X .`},
	{"rectangular six with one liberty", "A3", ko, alive, `
		. . . . . .
		X X X X X .
		O O O O X .
		. . . O X X
		. . . O . X`},
	{"rectangular six with two liberties", "A3", alive, alive, `
		X X X X X .
		O O O O X X
		. . . O . X
		. . . O . X`},
	{"bent four in the corner", "A4", dead, dead, `
		X X X . . . .
		O O X . . . .
		. O X X X X .
		X O O O O X .
		X X . O . X .`},
}

func TestClassicShapesHaveTheirKnownStatus(t *testing.T) {
	t.Parallel()
	for _, shape := range shapes {
		t.Run(shape.name, func(t *testing.T) {
			t.Parallel()
			start, solver := problem{size: 19, rows: shape.rows, goal: "kill " + shape.target}.setUp(t)
			whiteFirst, _ := start.Edit(rules.Edit{ToPlay: board.White})
			got := [2]solve.Status{solver.Status(start), solver.Status(whiteFirst)}
			if got[0] == solve.Seki {
				got[0] = alive // as the books count it
			}
			if want := [2]solve.Status{shape.blackFirst, shape.whiteFirst}; got != want {
				t.Errorf("got %q, want %q%s", got, want, draw(start))
			}
		})
	}
}
