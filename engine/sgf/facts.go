package sgf

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// maxFact keeps an essay in GC from filling a browser's storage, in bytes.
const maxFact = 2000

// readFacts keeps what a file says about its game, where the record does not already say the same.
func readFacts(r *record.Record, root *Node, last *rules.State) {
	for _, name := range record.FactNames() {
		value := root.info(name).text()
		if value == "" || len(value) > maxFact || name == "RU" && ruleSetOf(value).exact {
			continue
		}
		r.Facts = append(r.Facts, record.Fact{Name: name, Value: value})
	}
	result := r.Fact("RE")
	side, how, _ := strings.Cut(wire.Lower(result), "+")
	winner := board.ParseColor(side)
	switch {
	case winner != board.Empty && strings.HasPrefix(how, "r") && !last.Closed() && last.Turns < rules.MaxActions:
		r.Actions, r.Offsets = append(r.Actions, "resign"), append(r.Offsets, root.info("RE").Offset)
		r.Cursor++
		r.Resigned = winner.Opponent()
		r.ForgetResult()
	case r.Dead != nil && last.Over() && score.OfRecord(r, last).Result() == result:
		r.ForgetResult()
	}
}

// tableProperty is Hoshi's own. It holds, as JSON, the members of a record that SGF has no
// place for, so that a game goes on where it stopped: XH[{"moves":40,"done":["black"]}].
const tableProperty = "XH"

// seatsMember is the extra member in which a table notes the computer's seat.
const seatsMember = "table"

// tableNotes returns the value of tableProperty, or "" if the file says everything without it.
func tableNotes(r *record.Record, ending record.Ending) string {
	var w wire.Writer
	w.Object("")
	moves := len(r.Actions)
	if r.EndsInResignation() {
		moves-- // SGF holds it as the result
	}
	w.Int("moves", moves)
	bare := len(w.Bytes())
	if r.Setup.CaptureGoal > 0 {
		w.Int("captureGoal", r.Setup.CaptureGoal)
	}
	if r.ResumedAt > 0 {
		w.Int("resumedAt", r.ResumedAt)
	}
	if r.Done != nil && ending.Phase == record.Counting {
		w.Strings("done", board.ColorNames(r.Done))
	}
	for _, member := range r.Extra {
		if member.Key == seatsMember {
			w.Value(seatsMember, member)
		}
	}
	if len(w.Bytes()) == bare {
		return ""
	}
	w.Close()
	return string(w.Bytes())
}

func readTableNotes(r *record.Record, root *Node) {
	notes, _ := wire.Parse(root.info(tableProperty).text())
	if notes == nil {
		return
	}
	if seats := notes.Get(seatsMember); seats.Present() {
		r.Extra = append(r.Extra, seats)
	}
	// Another program may have changed the game and kept the property.
	if notes.Get("moves").Int() != len(r.Actions) {
		return
	}
	r.ResumedAt = min(max(notes.Get("resumedAt").Int(), 0), len(r.Actions))
	if done := notes.Get("done"); done.Present() {
		r.Done = slices.DeleteFunc([]board.Color{board.Black, board.White}, func(color board.Color) bool {
			return !slices.Contains(done.Strings(), color.String())
		})
	}
	if goal := notes.Get("captureGoal").Int(); goal > 0 && goal <= rules.MaxActions {
		r.Setup.CaptureGoal = goal
		if _, fault := r.Replay(); fault != nil {
			r.Setup.CaptureGoal = 0
		}
	}
}
