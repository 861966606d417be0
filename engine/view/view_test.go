package view_test

import (
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func frameOf(t *testing.T, scene *view.Scene) (points [][]string) {
	t.Helper()
	var w wire.Writer
	scene.WriteFrame(&w, "")
	var frame struct{ Points [][]string }
	if err := json.Unmarshal(w.Bytes(), &frame); err != nil {
		t.Fatal(err)
	}
	return frame.Points
}

func TestASceneShowsTheLastMoveAndTheKo(t *testing.T) {
	state := picture.Play(t, picture.Go(t, board.Black, `
		. X O .
		X O . O
		. X O .`), "C2")
	points := frameOf(t, view.SceneOf(state))
	for name, want := range map[string]string{"C2": "point black last", "B2": "point empty ko", "D2": "point white"} {
		if got := points[state.Layout().Find(name)][0]; got != want {
			t.Errorf("%s has the class %q, want %q", name, got, want)
		}
	}
}

func TestAFrameHasAnEntryForEachPointOfItsSkeleton(t *testing.T) {
	for _, game := range games.All() {
		state, _ := game.Start(rules.Setup{})
		whole, cropped := view.SceneOf(state), view.SceneOf(state)
		cropped.Crop = view.Crop{Left: 1, Right: 4, Bottom: 3}
		for _, scene := range []*view.Scene{whole, cropped} {
			if drawn, listed := strings.Count(scene.Skeleton(), "data-point="), len(frameOf(t, scene)); drawn != listed {
				t.Errorf("%s: %d points are drawn and %d listed", game.Name(), drawn, listed)
			}
		}
		if whole.Shape() == cropped.Shape() {
			t.Errorf("%s: a crop leaves the shape as it is", game.Name())
		}
	}
}

func TestALabelStaysText(t *testing.T) {
	const label = `<b a="#">&`
	scene := view.SceneOf(picture.Go(t, board.Black, "X .\n. O"))
	scene.Notes[1].Label = label
	var drawn struct {
		Name   string `xml:"aria-label,attr"`
		Inside string `xml:",innerxml"`
	}
	if err := xml.Unmarshal([]byte(scene.Diagram(label)), &drawn); err != nil || drawn.Name != label || strings.Contains(drawn.Inside, "<b ") {
		t.Errorf("%v in %+v", err, drawn)
	}
}
