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
		b, chains := grid.FromState(state), grid.NewChains(&state.Position)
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
			if chains.Play(b.Move(a)) != len(state.Captured) || chains.Cells != b.Cells || chains.Ko != b.Ko {
				t.Fatalf("%v: the chains' board differs after turn %d", size, state.Turns)
			}
			checkChains(t, chains, &state.Position)
		}
	}
}

func checkChains(t *testing.T, chains *grid.Chains, pos *board.Position) {
	t.Helper()
	if len(chains.Free()) != len(pos.Points(board.Empty)) {
		t.Fatalf("%d cells are free", len(chains.Free()))
	}
	for _, group := range append(pos.Groups(board.Black), pos.Groups(board.White)...) {
		chain := chains.Chain(chains.Cell(int(group[0])))
		var liberties board.Set
		for c := chains.After(&chain.Liberties, grid.NoCell); c != grid.NoCell; c = chains.After(&chain.Liberties, c) {
			liberties.Add(board.Point(chains.Point(c)))
		}
		if liberties != board.SetOf(pos.Liberties(group[0])) || chain.LibertyCount != liberties.Len() || chain.Size != len(group) {
			t.Fatalf("the chain on %s is %+v", pos.Layout.Name(group[0]), chain)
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
	target := state.Layout().Find("C5")
	chase := b.Chase(b.Cell(int(target)))
	for _, move := range chase.Line {
		state = picture.Play(t, state, b.Action(move).Name(state.Layout()))
	}
	if !chase.Read || !chase.Caught || state.Position.At(target) != board.Empty {
		t.Errorf("%+v does not end in the capture", chase)
	}
}
