// Package referee carries out what the players ask of a game: it applies an intent
// to a record, or refuses it. Every table, on one device or two, changes its game only so.
package referee

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Kind is what an intent asks for.
type Kind string

// The kinds of intent.
const (
	Play   Kind = "play"
	Pass   Kind = "pass"
	Resign Kind = "resign"
	// Undo takes back the player's last action and everything after it.
	Undo Kind = "undo"
	// Mark marks Stones dead or alive, and SetMarks makes them the only dead ones.
	Mark     Kind = "mark"
	SetMarks Kind = "setMarks"
	// Done accepts the dead stones. With Stones, it accepts only exactly those.
	Done   Kind = "done"
	Resume Kind = "resume"
)

// OutOfPlace refuses an intent that the phase or the turn does not allow.
const OutOfPlace record.Code = "out-of-place"

// Intent is one request of one player.
type Intent struct {
	Kind   Kind
	By     board.Color
	Action string // to Play
	// At is how many actions come before a Play or a Pass. Short of the line's end it must be the cursor, and the rest is replaced.
	At     int
	Stones []string
	Dead   bool
}

// Game is a record that Replay has accepted, and its states.
type Game struct {
	Record record.Record
	States []*rules.State
	// Computers lists the colours that accept whichever stones the other player calls dead.
	Computers []board.Color
}

// Apply returns the game after an intent. It changes nothing in the game that it is given.
func (g Game) Apply(intent Intent) (Game, *record.Fault) {
	if intent.By == board.Empty || !g.carryOut(intent) {
		return Game{}, &record.Fault{Code: OutOfPlace, Text: string(intent.Kind)}
	}
	states, fault := g.Record.ReplayFrom(slices.Clip(g.States))
	if fault != nil {
		return Game{}, fault
	}
	g.States = states
	if g.phase() == record.Counting && g.Record.Done == nil {
		g.Record.Done = []board.Color{} // so that the dead stones, once found, are not taken as agreed
	}
	return g, nil
}

func (g *Game) last() *rules.State { return g.States[len(g.States)-1] }

func (g *Game) phase() record.Phase { return g.Record.Ending(g.last()).Phase }

// carryOut changes the record and reports whether the intent is in place. Apply then checks the new actions and marks.
func (g *Game) carryOut(intent Intent) bool {
	phase := g.phase()
	switch intent.Kind {
	case Play:
		return !rules.IsResignation(intent.Action) && g.play(intent.By, intent.At, intent.Action)
	case Pass:
		return g.play(intent.By, intent.At, "pass")
	case Resign:
		return (phase == record.Playing || phase == record.Counting) && g.resign(intent.By)
	case Undo:
		return phase != record.Finished && g.undo(intent.By)
	case Mark, SetMarks:
		return phase == record.Counting && g.mark(intent)
	case Done:
		return phase == record.Counting && g.agree(intent.By, intent.Stones)
	case Resume:
		return phase == record.Counting && g.resume()
	}
	return false
}

// cut keeps the first actions, and nothing of the ending.
func (g *Game) cut(length int) {
	r := &g.Record
	r.Actions, g.States = slices.Clip(r.Actions[:length]), g.States[:length+1]
	if later := slices.IndexFunc(r.Edits, func(e record.Edit) bool { return e.Before > length }); later >= 0 {
		r.Edits = r.Edits[:later]
	}
	if r.ResumedAt > length {
		r.ResumedAt = 0
	}
	r.Cursor, r.Dead, r.Done, r.Resigned = length, nil, nil, board.Empty
	r.ForgetResult()
}

func (g *Game) play(by board.Color, at int, action string) bool {
	r := &g.Record
	goesOn := at == len(r.Actions) && g.phase() == record.Playing
	branches := at < len(r.Actions) && at == r.Cursor
	if !goesOn && !branches || g.States[at].ToPlay != by {
		return false
	}
	viewed := r.Cursor
	g.cut(at)
	r.Actions, r.Cursor = append(r.Actions, action), at+1
	if viewed < at {
		r.Cursor = viewed // someone who is looking back at earlier moves is not pulled away from them
	}
	return true
}

func (g *Game) resign(by board.Color) bool {
	r := &g.Record
	g.cut(len(r.Actions))
	r.Actions, r.Resigned = append(r.Actions, "resign"), by
	r.Cursor++
	return true
}

func (g *Game) undo(by board.Color) bool {
	for i := len(g.States) - 1; i > 0; i-- {
		if g.States[i].Mover == by {
			g.cut(i - 1)
			return true
		}
	}
	return false
}

func (g *Game) resume() bool {
	length := len(g.Record.Actions)
	g.cut(length)
	g.Record.ResumedAt = length
	return true
}

func (g *Game) mark(intent Intent) bool {
	r := &g.Record
	stones, known := g.points(intent.Stones)
	if !known {
		return false
	}
	dead := stones
	if intent.Kind == Mark {
		named := board.SetOf(stones)
		dead = slices.DeleteFunc(r.DeadPoints(g.last().Layout()), named.Has)
		if intent.Dead {
			dead = append(dead, stones...)
		}
	}
	r.Dead, r.Done = g.last().Layout().Names(dead), []board.Color{}
	r.ForgetResult()
	return true
}

func (g *Game) agree(by board.Color, seen []string) bool {
	r, l := &g.Record, g.last().Layout()
	if slices.Contains(r.Agreed(), by) {
		return false
	}
	if seen != nil {
		stones, known := g.points(seen)
		if !known || r.Dead != nil && board.SetOf(stones) != board.SetOf(r.DeadPoints(l)) {
			return false
		}
		r.Dead = l.Names(stones)
	}
	r.Done = append(slices.Clip(r.Done), by)
	if len(r.Done) == 1 && slices.Contains(g.Computers, by.Opponent()) {
		r.Done = append(r.Done, by.Opponent())
	}
	if len(r.Done) == 2 {
		r.ForgetResult()
	}
	return true
}

// points finds named points, and reports whether all are on the board.
func (g *Game) points(names []string) (points []board.Point, known bool) {
	for _, name := range names {
		points = append(points, g.last().Layout().Find(name))
	}
	return points, !slices.Contains(points, board.NoPoint)
}

// Rematch returns a new game with the same set-up and the same starting position.
func Rematch(r *record.Record) *record.Record {
	next := &record.Record{Game: r.Game, Setup: r.Setup, Players: r.Players, Extra: r.Extra}
	next.Setup.NoSuperko = false
	for _, edit := range r.Edits {
		if edit.Before == 0 {
			next.Edits = append(next.Edits, edit)
		}
	}
	return next
}

// Shared returns how many actions two games, given as their states, have in common
// from the start. It is -1 if they do not even start alike.
func Shared(a, b []*rules.State) int {
	first, other := a[0], b[0]
	alike := first.Game == other.Game && first.Layout() == other.Layout() && first.Rules == other.Rules &&
		first.Compensation() == other.Compensation() && first.ForbidsRepeats() == other.ForbidsRepeats() &&
		first.Setup.Handicap == other.Setup.Handicap && first.Setup.CaptureGoal == other.Setup.CaptureGoal
	if !alike {
		return -1
	}
	same := 0
	for same < min(len(a), len(b)) && sameMoment(a[same], b[same]) {
		same++
	}
	return same - 1
}

func sameMoment(a, b *rules.State) bool {
	return a.Last == b.Last && a.Mover == b.Mover && a.ToPlay == b.ToPlay && a.Ko == b.Ko && a.Position.Equal(&b.Position)
}
