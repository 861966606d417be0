package gogame_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/peer"
)

func TestRandomGamesAgreeWithGNUGo(t *testing.T) {
	gnugo := peer.GNUGo(t)
	positions, refusals := 0, map[rules.Reason]int{}
	// 1,000 games, most on the small boards where captures and kos come thickest.
	for size, games := range map[int]int{2: 100, 3: 200, 4: 250, 5: 300, 7: 100, 9: 40, 13: 8, 19: 2} {
		random := rand.New(rand.NewPCG(uint64(size), 0))
		gnugo.Must(t, "boardsize %d", size)
		for game := range games {
			gnugo.Must(t, "clear_board")
			for state := start(t, rules.Setup{Width: size}); !state.Over() && state.Turns < 2*size*size; positions++ {
				legal, refused := state.Options()
				for _, refusal := range refused {
					refusals[refusal.Reason]++
				}
				compare(t, gnugo, state, legal)
				if t.Failed() {
					t.Fatalf("on %d×%d, in game %d after move %d", size, size, game, state.Turns)
				}
				state, _ = state.Play(legal[random.IntN(len(legal))])
				gnugo.Must(t, "play %s %s", state.Mover, state.Last.Name(state.Layout()))
			}
		}
	}
	t.Logf("%d positions, with refusals %v", positions, refusals)
	if refusals[rules.Ko] < 100 || refusals[rules.Suicide] < 100 {
		t.Error("the games hardly test the refusals")
	}
}

func compare(t *testing.T, gnugo *peer.Engine, state *rules.State, legal []rules.Action) {
	ours := rules.Names(state.Layout(), legal)
	theirs := append(strings.Fields(gnugo.Must(t, "all_legal %s", state.ToPlay)), "pass")
	slices.Sort(ours)
	slices.Sort(theirs)
	if !slices.Equal(ours, theirs) {
		t.Errorf("legal moves %v, but GNU Go has %v", ours, theirs)
	}
	mover := state.ToPlay.Opponent()
	if theirs := gnugo.Must(t, "captures %s", mover); theirs != strconv.Itoa(state.Captures[mover]) {
		t.Errorf("%s has captured %d, but GNU Go says %s", mover, state.Captures[mover], theirs)
	}
}
