package record

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Phase is how far a game has come at the end of its line.
type Phase string

// The phases.
const (
	Playing  Phase = "playing"
	Counting Phase = "counting" // the players are marking dead stones
	Finished Phase = "finished"
	Stopped  Phase = "stopped" // at the limit on actions, with no result
)

// Means is how a game was decided.
type Means string

// The means. Only a file from elsewhere can state ByTime or ByForfeit.
const (
	ByCount       Means = "count"
	ByResignation Means = "resignation"
	ByCaptures    Means = "captures"
	ByPlay        Means = "play" // the game declared a winner, or was passed out with nothing to count
	ByTime        Means = "time"
	ByForfeit     Means = "forfeit"
)

// Ending is how a line stands after its last action.
type Ending struct {
	Phase Phase
	// Means is "" while play goes on. With ByCount, package score gives the winner.
	Means  Means
	Winner board.Color
}

// Ending returns how the line ends, given the last of the states from Replay.
func (r *Record) Ending(last *rules.State) Ending {
	if winner := last.Winner(); winner != board.Empty {
		return Ending{Finished, meansOf(last), winner}
	}
	if winner, means := r.statedWin(); winner != board.Empty {
		return Ending{Finished, means, winner}
	}
	passes := last.Passes
	if last.Rules.Ending == rules.AgreeOnDead {
		passes = min(passes, last.Turns-r.ResumedAt)
	}
	switch {
	case passes < 2 && last.Turns >= rules.MaxActions:
		return Ending{Phase: Stopped}
	case passes < 2:
		return Ending{Phase: Playing}
	case last.Rules.Counting == rules.NoCount:
		return Ending{Phase: Finished, Means: ByPlay}
	case last.Rules.Ending == rules.AgreeOnDead && len(r.Agreed()) < 2:
		return Ending{Phase: Counting, Means: ByCount}
	}
	return Ending{Phase: Finished, Means: ByCount}
}

func meansOf(won *rules.State) Means {
	switch {
	case won.Resigned != board.Empty:
		return ByResignation
	case won.Won != board.Empty:
		return ByPlay
	}
	return ByCaptures
}

// statedWin reads a result that the board cannot show, such as "W+T" or "B+Forfeit".
func (r *Record) statedWin() (board.Color, Means) {
	winner, how, _ := strings.Cut(wire.Lower(r.Fact("RE")), "+")
	switch {
	case strings.HasPrefix(how, "t"):
		return board.ParseColor(winner), ByTime
	case strings.HasPrefix(how, "f"):
		return board.ParseColor(winner), ByForfeit
	}
	return board.Empty, ""
}

// Agreed returns who has accepted the dead stones. Where a record lists dead stones and is silent about Done, both have.
func (r *Record) Agreed() []board.Color {
	if r.Done == nil && r.Dead != nil {
		return []board.Color{board.Black, board.White}
	}
	return r.Done
}

// Fact is something that an SGF file said about a game, under its name there, such as "DT" or "RE".
type Fact struct{ Name, Value string }

// Fact returns the value of one of the record's Facts, or "".
func (r *Record) Fact(name string) string {
	for _, fact := range r.Facts {
		if fact.Name == name {
			return fact.Value
		}
	}
	return ""
}

// ForgetResult removes the result that the record's file stated.
func (r *Record) ForgetResult() {
	r.Facts = slices.DeleteFunc(slices.Clone(r.Facts), func(fact Fact) bool { return fact.Name == "RE" })
}

// EndsInResignation reports whether the last action is "resign".
func (r *Record) EndsInResignation() bool {
	return len(r.Actions) > 0 && rules.IsResignation(r.Actions[len(r.Actions)-1])
}
