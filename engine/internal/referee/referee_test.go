package referee_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/internal/referee"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/sgf"
)

func open(t *testing.T, text string) referee.Game {
	t.Helper()
	if !strings.HasPrefix(text, "(") && !strings.HasPrefix(text, "{") {
		text = `{"format":"hoshi-record","version":1,` + text + "}"
	}
	file, fault := sgf.Read(text)
	if fault != nil {
		t.Fatalf("%s: %+v", text, fault)
	}
	return referee.Game{Record: *file.Record, States: file.States}
}

// follow applies intents written as "b play E5, w pass, b mark E5", and returns the first refusal.
func follow(game referee.Game, script string) (referee.Game, *record.Fault) {
	for step := range strings.SplitSeq(script, ",") {
		words := strings.Fields(step)
		intent := referee.Intent{By: board.ParseColor(words[0]), Kind: referee.Kind(words[1]), At: game.Record.Cursor, Dead: true}
		if len(words) > 2 {
			intent.Action, intent.Stones = words[2], words[2:]
		}
		next, fault := game.Apply(intent)
		if fault != nil {
			return game, fault
		}
		game = next
	}
	return game, nil
}

func ending(game referee.Game) record.Ending {
	return game.Record.Ending(game.States[len(game.States)-1])
}

const (
	newGo  = `"game":"go","size":5,"actions":[]`
	passed = "b play C3, w play A1, b pass, w pass"
)

var (
	playing  = record.Ending{Phase: record.Playing}
	counting = record.Ending{Phase: record.Counting, Means: record.ByCount}
	counted  = record.Ending{Phase: record.Finished, Means: record.ByCount}
)

func won(means record.Means, winner board.Color) record.Ending {
	return record.Ending{Phase: record.Finished, Means: means, Winner: winner}
}

func TestEachEndingSurvivesBothKindsOfFile(t *testing.T) {
	for script, want := range map[string]record.Ending{
		"b pass":                               playing,
		passed:                                 counting,
		passed + ", b mark A1, b done":         counting,
		passed + ", b mark A1, b done, w done": counted,
		passed + ", b done, w mark A1, w done": counting,
		passed + ", w resume":                  playing,
		passed + ", w resume, b pass":          playing,
		passed + ", w resume, b pass, w pass":  counting,
		passed + ", w undo":                    playing,
		passed + ", w resign":                  won(record.ByResignation, board.Black),
		"w resign":                             won(record.ByResignation, board.Black),
		"b resign":                             won(record.ByResignation, board.White),
	} {
		game, fault := follow(open(t, newGo), script)
		if fault != nil {
			t.Fatalf("%s: %+v", script, fault)
		}
		exported, _ := sgf.Export(&game.Record, game.States)
		for _, text := range []string{string(game.Record.JSON()), exported} {
			if again := open(t, text); ending(again) != want || len(again.Record.Edits) > 0 {
				t.Errorf("%s: %s opens as %v, want %v", script, text, ending(again), want)
			}
		}
		if strings.Contains(exported, "RE[") != (want.Phase == record.Finished) {
			t.Errorf("%s is exported as %s", script, exported)
		}
	}
}

func TestIntentsOutOfPlaceAreRefused(t *testing.T) {
	for _, script := range []string{
		"w play C3", "b play resign", "b undo", "b done", "b resume", "b mark A1", "b shrug", "x pass",
		passed + ", b play B2", passed + ", b done, b done", passed + ", b mark A1, w done C3", passed + ", b mark Z9",
		passed + ", b done, w done, b resume", "b play C3, w resign, b undo", "b resign, w resign",
	} {
		if _, fault := follow(open(t, newGo), script); fault == nil || fault.Code != referee.OutOfPlace {
			t.Errorf("%s: got %+v", script, fault)
		}
	}
	if _, fault := follow(open(t, newGo), "b play C3, w play C3"); fault == nil || fault.Code != record.BadAction {
		t.Errorf("an illegal move: got %+v", fault)
	}
}

func TestTheComputerAcceptsTheMarks(t *testing.T) {
	game := open(t, newGo)
	game.Computers = []board.Color{board.White}
	game, _ = follow(game, passed+", b done")
	if ending(game) != counted {
		t.Errorf("got %v", ending(game))
	}
}

func TestEndingsAsTheyWereFirstWritten(t *testing.T) {
	const marked = `"game":"go","actions":["A1","pass","pass"],"dead":["A1"]`
	for members, want := range map[string]record.Ending{
		marked: counted,
		marked + `,"table":{"cpu":{},"done":["black"]}`:                                 counting,
		marked + `,"table":{"cpu":{"white":2},"done":["black"]}`:                        counted,
		marked + `,"done":"at last","resigned":true`:                                    counted,
		`"game":"go","actions":["pass","pass"],"table":{"done":[],"resumedAt":2}`:       playing,
		`"game":"go","actions":["E5","Resign"],"edits":[{"before":1,"toPlay":"black"}]`: won(record.ByResignation, board.White),
		`"game":"crystal","actions":["pass","pass"]`:                                    counted,
		"(;SZ[9]RE[W+Time];B[aa])":                                                      won(record.ByTime, board.White),
	} {
		game := open(t, members)
		if again := open(t, string(game.Record.JSON())); ending(game) != want || ending(again) != want {
			t.Errorf("%s: got %v and then %v, want %v", members, ending(game), ending(again), want)
		}
	}
}

func TestPlayingEarlierInTheLineTakesTheResultAway(t *testing.T) {
	game := open(t, "(;SZ[9]RE[W+T]DT[1846-09-11];B[aa];W[bb])")
	game.Record.Cursor = 1
	game, _ = follow(game, "w play E5")
	if ending(game) != playing || game.Record.Fact("RE") != "" || game.Record.Fact("DT") == "" || len(game.Record.Actions) != 2 {
		t.Errorf("got %s", game.Record.JSON())
	}
}

func TestARematchKeepsTheStartWhoeverResignedFirst(t *testing.T) {
	const start = `"game":"go","rules":"chinese","edits":[{"before":0,"black":["C3"]}`
	resigned, _ := follow(open(t, start+`],"actions":[]`), "w resign")
	asFirstWritten := open(t, start+`,{"before":0,"toPlay":"white"}],"actions":["resign"]`)
	fresh := open(t, start+`],"actions":[]`)
	want := string(fresh.Record.JSON())
	for _, game := range []referee.Game{resigned, asFirstWritten} {
		if got := string(referee.Rematch(&game.Record).JSON()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestShared(t *testing.T) {
	held := open(t, `"game":"go","actions":["E5","C3"]`)
	for members, want := range map[string]int{
		`"actions":["e5","C3","G7"],"size":9,"rules":"japanese"`:      2,
		`"actions":["E5","G7"]`:                                       1,
		`"actions":["E5","C3"],"edits":[{"before":1,"black":["A1"]}]`: 0,
		`"actions":["E5","C3"],"komi":0`:                              -1,
		`"actions":["E5","C3"],"komi":6.5,"rules":"chinese"`:          -1,
	} {
		if got := referee.Shared(held.States, open(t, `"game":"go",`+members).States); got != want {
			t.Errorf("%s: got %d, want %d", members, got, want)
		}
	}
}
