package crystal_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// vectors come from a separate, literal model of the rules.
type vectors struct {
	StartEdges, StartCenters []string
	Perft                    map[string]int
	Games                    []vectorGame
}

type vectorGame struct {
	Actions, Black, White, Legal []string
	Over                         bool
	Forbidden                    map[string]rules.Reason
	Area                         struct{ Black, White float64 }
	FlipsThatCaptured            int
}

func load(t *testing.T) (v vectors) {
	t.Helper()
	data, err := os.ReadFile("testdata/vectors.json")
	if err == nil {
		err = json.Unmarshal(data, &v)
	}
	if err != nil || len(v.Games) == 0 {
		t.Fatalf("no vectors: %v", err)
	}
	return v
}

func start() *rules.State {
	state, _ := crystal.Game{}.Start(rules.Setup{})
	return state
}

func sameSet(t *testing.T, what string, got, want []string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("%s:\ngot  %v\nwant %v", what, got, want)
	}
}

func TestStartingTiling(t *testing.T) {
	v, state := load(t), start()
	l := state.Layout()
	var edges []string
	for _, edge := range l.Edges {
		if state.Position.Joined(edge[0], edge[1]) {
			edges = append(edges, l.Name(edge[0])+"-"+l.Name(edge[1]))
		}
	}
	sameSet(t, "edges", edges, v.StartEdges)
	sameSet(t, "centers", l.Names(state.Game.Centers(&state.Position)), v.StartCenters)
}

func sequences(state *rules.State, length int) (count int) {
	legal, _ := state.Options()
	if length == 1 {
		return len(legal)
	}
	for _, action := range legal {
		next, _ := state.Play(action)
		count += sequences(next, length-1)
	}
	return count
}

func TestNumberOfActionSequences(t *testing.T) {
	v := load(t)
	for length := 1; length <= 3; length++ {
		if got, want := sequences(start(), length), v.Perft[strconv.Itoa(length)]; got != want {
			t.Errorf("length %d: got %d, want %d", length, got, want)
		}
	}
}

func TestRandomGames(t *testing.T) {
	for i, want := range load(t).Games {
		t.Run(strconv.Itoa(i), func(t *testing.T) { checkGame(t, want) })
	}
}

func checkGame(t *testing.T, want vectorGame) {
	state := picture.Play(t, start(), strings.Join(want.Actions, " "))
	l := state.Layout()
	legal, refused := state.Options()
	sameSet(t, "black", l.Names(state.Position.Points(board.Black)), want.Black)
	sameSet(t, "white", l.Names(state.Position.Points(board.White)), want.White)
	sameSet(t, "legal", rules.Names(l, legal), want.Legal)
	forbidden := map[string]rules.Reason{}
	for _, refusal := range refused {
		forbidden[refusal.Action.Name(l)] = refusal.Reason
	}
	if !maps.Equal(forbidden, want.Forbidden) || state.Over() != want.Over {
		t.Errorf("forbidden %v and over %v, want %v and %v", forbidden, state.Over(), want.Forbidden, want.Over)
	}
	if got := score.Of(state, nil).Score; got != [3]float64{0, want.Area.Black, want.Area.White} {
		t.Errorf("area %v, want %v", got[1:], want.Area)
	}
	captures := 0
	for past := state; past != nil; past = past.Prev {
		if past.Last.Kind == rules.Flip && len(past.Captured) > 0 {
			captures++
		}
	}
	if captures != want.FlipsThatCaptured {
		t.Errorf("%d flips captured, want %d", captures, want.FlipsThatCaptured)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name, before, action string
		want                 rules.Reason
	}{
		{"flipping straight back", "@e4", "@e4", rules.Repetition},
		{"a pass does not clear the history", "@e4 pass", "@e4", rules.Repetition},
		{"flipping back after a stone", "@e4 a1", "@e4", rules.Allowed},
		{"a hub has six spokes", "", "@e5", rules.NotACenter},
		{"the boundary", "", "@a2", rules.NotACenter},
		{"a center under a stone", "e4", "@e4", rules.Occupied},
		{"no resuming", "pass pass", "e5", rules.GameOver},
		{"a corner has two liberties", "a2 e5 b1", "a1", rules.Suicide},
	} {
		if _, got := picture.Try(picture.Play(t, start(), c.before), c.action); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAFlipTakesALibertyAway(t *testing.T) {
	const drawing = `
		    . . . . .
		   . . . . . .
		  . . . . . . .
		 . . . X . . . .
		. . . . . . . . .
		 . . X . . . . .
		  . . . . . . .
		   . . . . . .
		    . . . . .`
	// White's e3 is joined to d3, e2 and f3. Flipping e4 first would give it a fourth liberty.
	state := picture.Play(t, picture.Crystal(t, board.White, drawing), "e3 d3 @e4 e2 a1")
	if got := state.Layout().Names(state.Position.Liberties(state.Layout().Find("e3"))); !slices.Equal(got, []string{"e4"}) {
		t.Fatalf("liberties %v, want e4 alone", got)
	}
	if _, reason := picture.Try(picture.Play(t, state, "pass"), "@e4"); reason != rules.Suicide {
		t.Errorf("White's own flip: got %q, want suicide", reason)
	}
	sameSet(t, "captured", state.Layout().Names(picture.Play(t, state, "@e4").Captured), []string{"e3"})
}
