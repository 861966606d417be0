package api_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/hoshi-go/hoshi/engine/api"
)

type tableReply struct {
	Board struct {
		Shape, Skeleton, Stopped string
		Groups                   []struct{ Stones, Liberties []string }
		Refused                  map[string]string
		Flips                    map[string]struct {
			Joins        []string
			Edges, Tiles []int
		}
		Links map[string][]string
	}
	Movers string
	End    struct{ Outcome struct{ Winner string } }
	Boards []struct {
		Size      int
		Handicaps []int
	}
}

func askTable(t *testing.T, request string) tableReply {
	t.Helper()
	var reply struct{ Result *tableReply }
	text := new(api.Engine).Call(request)
	if err := json.Unmarshal(text, &reply); err != nil || reply.Result == nil {
		t.Fatalf("%s\nanswered %s (%v)", request, text, err)
	}
	return *reply.Result
}

func askPosition(t *testing.T, members, drawn string) tableReply {
	t.Helper()
	return askTable(t, `{"op":"position","drawn":"`+drawn+`","record":{"format":"hoshi-record","version":1,`+members+`}}`)
}

func TestPositionSendsTheSkeletonOnlyForANewShape(t *testing.T) {
	shape := askPosition(t, `"game":"go","actions":[]`, "").Board.Shape
	if askPosition(t, `"game":"go","actions":["E5"]`, shape).Board.Skeleton != "" {
		t.Error("the skeleton was sent again")
	}
	for _, other := range []string{`"game":"go","size":13`, `"game":"go","height":7`, `"game":"crystal"`} {
		if askPosition(t, other+`,"actions":[]`, shape).Board.Skeleton == "" {
			t.Errorf("%s came without its skeleton", other)
		}
	}
}

func TestPositionIsAtTheCursorAndKnowsTheEnd(t *testing.T) {
	got := askPosition(t, `"game":"go","actions":["A1","A2","B2","pass","C1","B1","E5","resign"],"cursor":6`, "")
	if want := map[string]string{"A1": "ko"}; !reflect.DeepEqual(got.Board.Refused, want) || got.Board.Stopped != "" {
		t.Errorf("refused %v, stopped %q; want %v", got.Board.Refused, got.Board.Stopped, want)
	}
	if got.Movers != "bwbwbwbw" || got.End.Outcome.Winner != "black" || len(got.Board.Groups) != 4 {
		t.Errorf("movers %q, winner %q, groups %v", got.Movers, got.End.Outcome.Winner, got.Board.Groups)
	}
}

func TestFlipPreviewsAgreeWithPlayingTheFlip(t *testing.T) {
	flips := askPosition(t, `"game":"crystal","actions":[]`, "").Board.Flips
	if len(flips) != 24 {
		t.Fatalf("%d flips at the start, want 24", len(flips))
	}
	for center, preview := range flips {
		after := askPosition(t, `"game":"crystal","actions":["@`+center+`"]`, "").Board
		if !reflect.DeepEqual(preview.Joins, after.Links[center]) || len(preview.Edges) != 6 || len(preview.Tiles) != 6 {
			t.Errorf("%s: previewed %+v, but it is then joined to %v", center, preview, after.Links[center])
		}
		if reason := after.Refused["@"+center]; reason != "repetition" {
			t.Errorf("flipping %s back is refused as %q", center, reason)
		}
	}
}

func TestSetupsOfferOnlyHandicapsThatFit(t *testing.T) {
	got := map[int][]int{}
	for _, board := range askTable(t, `{"op":"setups","game":"go"}`).Boards {
		got[board.Size] = board.Handicaps
	}
	all := []int{2, 3, 4, 5, 6, 7, 8, 9}
	if want := (map[int][]int{5: {}, 7: {2, 3, 4}, 9: {2, 3, 4, 5}, 13: all, 19: all}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
