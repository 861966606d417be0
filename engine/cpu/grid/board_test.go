package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func TestBoardFollowsTheRules(t *testing.T) {
	for seed, size := range [][2]int{{2, 2}, {3, 3}, {4, 4}, {5, 5}, {7, 4}, {2, 19}, {9, 9}, {19, 19}} {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		state, _ := gogame.Game{}.Start(rules.Setup{Width: size[0], Height: size[1], Rules: []string{gogame.Japanese, gogame.Chinese}[seed%2], NoSuperko: true})
		b := grid.FromState(state)
		for range 500 {
			legal, refused := state.Options()
			for _, r := range refused {
				if b.Legal(b.Move(r.Action)) {
					t.Fatalf("%v, turn %d: %v should be refused", size, state.Turns, r)
				}
			}
			for _, a := range legal {
				if c := b.Move(a); b.Action(c) != a || c != grid.Pass && !b.Legal(c) {
					t.Fatalf("%v, turn %d: %v should be legal", size, state.Turns, a)
				}
			}
			a := legal[rng.IntN(len(legal))]
			state, _ = state.Play(a)
			if b.Play(b.Move(a)) != len(state.Captured) || b != grid.FromState(state) {
				t.Fatalf("%v: the boards differ after turn %d", size, state.Turns)
			}
		}
	}
}

func TestLadder(t *testing.T) {
	state := picture.Go(t, board.Black, `
		. . . . . . .
		. . X X . . .
		. X O . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`)
	read := func(state *rules.State) (bool, [2]grid.Cell) {
		b := grid.FromState(state)
		c := b.Cell(int(state.Layout().Find("C5")))
		return b.Ladder(c, b.Liberties(c, 3))
	}
	b := grid.FromState(state)
	if caught, ataris := read(state); !caught || ataris[0]+ataris[1] != b.Cell(int(state.Layout().Find("C4"))) {
		t.Errorf("only C4 should start the ladder, but got %v, %v", caught, ataris)
	}
	if caught, _ := read(picture.Play(t, state, "C4")); !caught {
		t.Error("running should not help")
	}
	if caught, _ := read(picture.Play(t, state, "pass F3")); caught {
		t.Error("F3 should break the ladder")
	}
}
