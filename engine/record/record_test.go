package record_test

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const head = `{"format":"hoshi-record","version":1,`

func open(text string) (*record.Record, []*rules.State, *record.Fault) {
	r, fault := record.Parse(text)
	if fault != nil {
		return nil, nil, fault
	}
	states, fault := r.Replay()
	return r, states, fault
}

func version1(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestVersion1OpensAndIsWrittenBackWhole(t *testing.T) {
	r, states, fault := open(version1(t))
	if fault != nil {
		t.Fatal(fault)
	}
	stones := func(s *rules.State, c board.Color) string {
		return strings.Join(s.Layout().Names(s.Position.Points(c)), " ")
	}
	if stones(states[0], board.Black) != "C3 G7" || states[0].ToPlay != board.White {
		t.Errorf("the game starts with %s and %s to play", stones(states[0], board.Black), states[0].ToPlay)
	}
	if viewed := states[r.Cursor]; stones(viewed, board.White) != "A1 E5" || viewed.ToPlay != board.Black || !states[5].Over() {
		t.Errorf("the viewed position has %s and %s to play", stones(viewed, board.White), viewed.ToPlay)
	}
	var before, after any
	if json.Unmarshal([]byte(version1(t)), &before) != nil || json.Unmarshal(r.JSON(), &after) != nil || !reflect.DeepEqual(before, after) {
		t.Errorf("written back as %s", r.JSON())
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		text string
		want record.Fault
		at   string // the text at the fault's offset
	}{
		{head + `"game":"go" "actions":[]}`, record.Fault{Code: record.NotJSON}, `"actions"`},
		{`{"format":"other"}`, record.Fault{Code: record.NotARecord}, `"other"`},
		{`{"format":"hoshi-record","version":2}`, record.Fault{Code: record.NewerVersion}, "2"},
		{head + `"game":"chess","actions":[]}`, record.Fault{Code: record.UnknownGame, Text: "chess"}, `"chess"`},
		{head + `"game":"go"}`, record.Fault{Code: record.BadField, Text: "actions"}, "{"},
		{head + `"game":"go","actions":["A1"],"cursor":2}`, record.Fault{Code: record.BadField, Text: "cursor"}, "2"},
		{head + `"game":"go","actions":[],"komi":"6"}`, record.Fault{Code: record.BadField, Text: "komi"}, `"6"`},
		{head + `"game":"go","actions":[],"size":9,"size":13}`, record.Fault{Code: record.BadField, Text: "size"}, "13"},
		{head + `"game":"go","actions":[],"size":20}`, record.Fault{Code: record.BadSetup, Reason: rules.BadSize}, "20"},
		{head + `"game":"go","actions":[],"size":5,"handicap":2}`, record.Fault{Code: record.BadSetup, Reason: rules.BadHandicap}, "2}"},
		{head + `"game":"go","actions":[],"edits":[{"before":0,"black":["Z1"]}]}`, record.Fault{Code: record.BadSetup, Text: "Z1", Reason: rules.NoSuchPoint}, "[{"},
		{head + `"game":"go","actions":["A1"],"dead":["B2"]}`, record.Fault{Code: record.BadDead, Text: "B2"}, `["B2"]`},
		// An action after the cursor is checked too.
		{head + `"game":"go","cursor":0,"actions":["A1","a1"]}`, record.Fault{Code: record.BadAction, Move: 2, Text: "a1", Reason: rules.Occupied}, `"a1"`},
		{head + `"game":"go","actions":[` + strings.Repeat(`"pass",`, rules.MaxActions) + `"A1"]}`, record.Fault{Code: record.TooManyActions}, `"A1"`},
		{head + strings.Repeat(" ", record.MaxBytes), record.Fault{Code: record.TooLarge}, "{"},
	} {
		c.want.Offset = strings.Index(c.text, c.at)
		if _, _, got := open(c.text); got == nil || *got != c.want {
			t.Errorf("%.90s:\ngot  %+v\nwant %+v", c.text, got, c.want)
		}
	}
}

func TestARecordAsPeopleSaveIt(t *testing.T) {
	clean, _, _ := open(head + `"game":"go","size":9,"actions":["E5","pass"]}`)
	_, states, fault := open("\ufeff{\r\n\t\"Format\":\u3000\"hoshi-record\", \"VERSION\": 1.0, \"game\": \"Go\", \"komi\": null, \"Actions\": [\"ｅ５\", \" PASS\"]}\r\n")
	if want, _ := clean.Replay(); fault != nil || !states[2].Position.Equal(&want[2].Position) {
		t.Errorf("fault %+v", fault)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(version1(f))
	f.Add(head + `"game":"crystal","komi":0.5,"edits":[{"before":0,"flips":["e4"]}],"actions":["e5","@d5","pass","resign"],"cursor":2}`)
	f.Add(head + `"game":"go","size":3,"height":2,"captureGoal":1,"freeHandicap":true,"actions":["A1","A2","pass","B1"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, states, fault := open(text)
		if fault != nil {
			if fault.Offset < 0 || fault.Offset > len(text) {
				t.Fatalf("the fault %+v is outside the text", fault)
			}
			return
		}
		again, statesAgain, fault := open(string(r.JSON()))
		if fault != nil {
			t.Fatalf("%s does not open: %+v", r.JSON(), fault)
		}
		if last := len(states) - 1; again.Cursor != r.Cursor || !statesAgain[last].Position.Equal(&states[last].Position) {
			t.Fatalf("%s is another game", r.JSON())
		}
	})
}
