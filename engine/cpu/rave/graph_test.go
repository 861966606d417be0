package rave

import (
	"math/rand/v2"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/rules"
)

func TestGraphFollowsTheRules(t *testing.T) {
	for _, game := range games.All() {
		for seed := range uint64(15) {
			rng := rand.New(rand.NewPCG(seed, 0))
			state, _ := game.Start(rules.Setup{})
			g := newGraph(state)
			for !state.Over() && state.Turns < 250 {
				compareOptions(t, g, state)
				legal, _ := state.Options()
				a := legal[rng.IntN(len(legal))]
				state, _ = state.Play(a)
				g.play(moveOf(a))
				if g.hash != hashOf(&state.Position) || g.captures != state.Captures {
					t.Fatalf("%s, seed %d: the boards differ after turn %d", game.Name(), seed, state.Turns)
				}
			}
			compareAreas(t, g, state)
		}
	}
}

func compareOptions(t *testing.T, g *graph, state *rules.State) {
	t.Helper()
	for _, p := range state.Position.Points(board.Empty) {
		for a, allowed := range map[rules.Action]bool{rules.PlaceAt(p): g.canPlace(move(p)), rules.FlipAt(p): g.canFlip(move(p))} {
			// The search, not the graph, keeps track of repetition.
			if _, reason := state.Play(a); reason != rules.Repetition && allowed != (reason == rules.Allowed) {
				t.Fatalf("turn %d: %s is %q, but the graph says %v", state.Turns, a.Name(state.Layout()), reason, allowed)
			}
		}
	}
}

func compareAreas(t *testing.T, g *graph, state *rules.State) {
	t.Helper()
	owner := make([]board.Color, len(g.sites))
	g.owners(owner)
	for color, points := range state.Position.Surrounded() {
		for _, p := range points {
			if owner[p]%3 != board.Color(color) {
				t.Fatalf("%s belongs to %s, but the graph says %d", state.Layout().Name(p), board.Color(color), owner[p])
			}
		}
	}
}

func BenchmarkPlayout(b *testing.B) {
	for _, game := range games.All() {
		b.Run(game.Name(), func(b *testing.B) {
			state, _ := game.Start(rules.Setup{})
			search := New(state, 1)
			for b.Loop() {
				search.Run(1)
			}
		})
	}
}
