package score_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

type labelled struct {
	Dead, Either []string
	Result       string
	Unfinished   bool
	Territory    struct{ Black, White []string }

	state *rules.State
}

func (c *labelled) points(names []string) (points []board.Point) {
	for _, name := range names {
		points = append(points, c.state.Layout().Find(name))
	}
	return points
}

func outsideCases(t *testing.T, folder string) (cases map[string]*labelled) {
	t.Helper()
	dir := testenv.SharedData(t, folder)
	data, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for name, c := range cases {
		text, err := os.ReadFile(filepath.Join(dir, name))
		file, fault := sgf.Read(string(text))
		if err != nil || fault != nil {
			t.Fatal(name, err, fault)
		}
		c.state = file.Last()
	}
	return cases
}

func TestTerritoryOfComposedPositions(t *testing.T) {
	for name, c := range outsideCases(t, "scoring/counting") {
		count := score.Of(c.state, c.points(c.Dead))
		samePoints(t, c.state, name+", Black", count.Territory[board.Black], c.points(c.Territory.Black))
		samePoints(t, c.state, name+", White", count.Territory[board.White], c.points(c.Territory.White))
	}
}

func TestFinishedGamesHaveTheirResultsAndNoGaps(t *testing.T) {
	for name, c := range outsideCases(t, "scoring") {
		count := score.Of(c.state, c.points(c.Dead))
		if c.Result != "" && count.Result() != c.Result || !c.Unfinished && count.Open != nil {
			t.Errorf("%s: %s, want %s; open %v", name, count.Result(), c.Result, c.state.Layout().Names(count.Open))
		}
	}
}

func TestDeadStonesOfRealGames(t *testing.T) {
	type tally struct{ right, cases float64 }
	var small, all tally
	for name, c := range outsideCases(t, "scoring") {
		either := board.SetOf(c.points(c.Either))
		decided := func(points []board.Point) []string {
			return c.state.Layout().Names(slices.DeleteFunc(points, either.Has))
		}
		right := 1.0
		if !slices.Equal(decided(score.Dead(c.state)), decided(c.points(c.Dead))) {
			right = 0
			t.Log("wrong in", name)
		}
		all = (tally{all.right + right, all.cases + 1})
		if c.state.Layout().Width <= 13 {
			small = tally{small.right + right, small.cases + 1}
		}
	}
	if small.right < 0.92*small.cases || all.right < 0.88*all.cases {
		t.Errorf("right in %v of the small boards and %v of all", small, all)
	}
}
