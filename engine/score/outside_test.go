package score_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/internal/peer"
	"github.com/hoshi-go/hoshi/internal/picture"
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
	// These are the figures in the README and in docs/developers/counting.md.
	if small.right < small.cases*46/47 || all.right < all.cases*98/101 {
		t.Errorf("right in %v of the small boards and %v of all", small, all)
	}
}

// GNU Go cannot be told which stones are dead, so Hoshi counts with those that GNU Go finds.
func TestChineseCountsEqualGNUGos(t *testing.T) {
	t.Parallel()
	gnugo, dir := peer.GNUGo(t, "--chinese-rules", "--never-resign", "--seed", "1"), testenv.SharedData(t, "scoring")
	var games, withSeki int
	for name, c := range outsideCases(t, "scoring") {
		// GNU Go takes seconds for a large board.
		if c.Unfinished || c.state.Layout().Width > 9 && os.Getenv("HOSHI_ALL_GAMES") == "" {
			continue
		}
		toPlay := gnugo.Must(t, "loadsgf %s", filepath.Join(dir, name))
		gnugo.Must(t, "komi %v", c.state.Setup.Komi) // it has a default of its own
		state := fillNeutralPoints(t, gnugo, c.state, board.ParseColor(toPlay))
		want := gnugo.Must(t, "final_score")
		status := func(kind string) []board.Point {
			return c.points(strings.Fields(gnugo.Must(t, "final_status_list %s", kind)))
		}
		count := score.Of(state, status("dead"))
		if len(status("seki")) > 0 {
			// GNU Go gives nobody the eyes of a seki, though Chinese rules count them.
			withSeki++
			for _, p := range status("dame") {
				for color, territory := range count.Territory {
					if slices.Contains(territory, p) {
						count.Score[color]--
					}
				}
			}
		}
		if count.Contradicts(want) {
			t.Errorf("%s: %s, but GNU Go counts %s", name, count.Result(), want)
		}
		games++
	}
	t.Logf("%d games, %d of them with a seki", games, withSeki)
}

// fillNeutralPoints lets GNU Go play on under Chinese rules until both sides pass. Most
// of the games were counted by territory, and their last neutral points are worth area.
func fillNeutralPoints(t *testing.T, gnugo *peer.Engine, last *rules.State, toPlay board.Color) *rules.State {
	t.Helper()
	state, _ := last.Edit(rules.Edit{ToPlay: toPlay})
	state.Rules, state.Passes, state.Resigned = state.Game.Traits().RuleSet(gogame.Chinese), 0, board.Empty
	for state.Passes < 2 {
		state = picture.Play(t, state, gnugo.Must(t, "genmove %s", state.ToPlay))
	}
	return state
}
