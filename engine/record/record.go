// Package record is Hoshi's file format for a game: its set-up, its whole line
// of actions, how it ends, and the position being viewed.
//
// read.go and additions.go check a file's form, and write.go writes it. Replay, here, checks
// the game by playing it. ending.go then says which phase the line has reached, and who has won.
package record

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// The format's name and version, and the largest file that is read.
const (
	Format   = "hoshi-record"
	Version  = 1
	MaxBytes = 2 << 20
)

// Record is a game as written down. Nothing in it is known to be legal until Replay.
type Record struct {
	Game    rules.Game
	Setup   rules.Setup
	Players [3]string // names by colour
	Edits   []Edit    // in order of Before
	Actions []string
	Cursor  int // how many actions the viewed position comes after
	// Dead holds the stones marked dead at the end. Nil means that nobody has marked any yet.
	Dead []string
	// Done lists who has accepted Dead. Nil means that the record does not say: see Agreed.
	Done []board.Color
	// ResumedAt is the length of the line when play last resumed. Only later passes end the game again.
	ResumedAt int
	// Resigned is who made a final "resign". Empty means whoever was to play.
	Resigned board.Color
	// Facts holds what an SGF file said about the game, such as its date, the ranks and the result.
	Facts []Fact
	// Extra holds the members that the engine does not know, so that they survive a rewrite.
	Extra []*wire.Value
	// Offsets holds each action's byte offset in the file that it came from, if any.
	Offsets []int

	source *wire.Value // the JSON that it was read from, if any
}

// Edit is a rules.Edit with its points by name. It gives a starting position,
// set-up in mid-game, or a turn out of order.
type Edit struct {
	Before              int // the index of the action that follows it
	Flips               []string
	Empty, Black, White []string
	ToPlay              board.Color
}

// Code names a kind of fault.
type Code string

// The faults in a record.
const (
	TooLarge       Code = "too-large"
	NotJSON        Code = "not-json"
	NotARecord     Code = "not-a-record"
	NewerVersion   Code = "newer-version"
	UnknownGame    Code = "unknown-game"     // Text is the game
	BadField       Code = "bad-field"        // Text is the key
	TooManyActions Code = "too-many-actions" // past rules.MaxActions
	BadSetup       Code = "bad-setup"        // with a Reason, and in Text the point if one is at fault
	BadAction      Code = "bad-action"       // with a Reason, a Move, and in Text the action
	BadDead        Code = "bad-dead"         // Text is marked dead but holds no stone
)

// Fault is why a record cannot be read or replayed.
type Fault struct {
	Code   Code
	Offset int // bytes into the file
	Move   int // counted from 1
	Text   string
	Reason rules.Reason
}

// Replay validates the whole record. It returns the starting state and then the
// state after each action, each with the edits that precede the next action.
func (r *Record) Replay() ([]*rules.State, *Fault) { return r.ReplayFrom(nil) }

// ReplayFrom is Replay for a caller that already has the first of the states.
func (r *Record) ReplayFrom(states []*rules.State) ([]*rules.State, *Fault) {
	if len(r.Actions) > rules.MaxActions {
		return nil, &Fault{Code: TooManyActions, Offset: r.offset(rules.MaxActions)}
	}
	edits := r.Edits
	for len(states) <= len(r.Actions) {
		state, fault := r.next(states)
		for fault == nil && len(edits) > 0 && edits[0].Before <= len(states) {
			// Earlier edits are already in the states that the caller gave.
			if edits[0].Before == len(states) {
				state, fault = edits[0].apply(state)
			}
			edits = edits[1:]
		}
		if fault != nil {
			return nil, r.place(fault)
		}
		states = append(states, state)
	}
	state := states[len(r.Actions)]
	for _, name := range r.Dead {
		if p := state.Layout().Find(name); p == board.NoPoint || state.Position.At(p) == board.Empty {
			return nil, r.place(&Fault{Code: BadDead, Text: name})
		}
	}
	return states, nil
}

// next returns the state that follows the given ones, before any edits.
func (r *Record) next(states []*rules.State) (*rules.State, *Fault) {
	if len(states) == 0 {
		state, reason := r.Game.Start(r.Setup)
		if reason != rules.Allowed {
			return nil, &Fault{Code: BadSetup, Reason: reason}
		}
		return state, nil
	}
	i := len(states) - 1
	state := states[i]
	action, reason := rules.ParseAction(state.Layout(), r.Actions[i])
	switch {
	case reason != rules.Allowed:
	case action == rules.ResignAction && r.Resigned != board.Empty:
		state, reason = state.Resign(r.Resigned)
	default:
		state, reason = state.Play(action)
	}
	if reason != rules.Allowed {
		return nil, &Fault{Code: BadAction, Offset: r.offset(i), Move: i + 1, Text: r.Actions[i], Reason: reason}
	}
	return state, nil
}

// place points a fault in the set-up or the dead stones at the member that holds it.
func (r *Record) place(fault *Fault) *Fault {
	if r.source == nil || fault.Code == BadAction {
		return fault
	}
	key := "edits"
	switch {
	case fault.Code == BadDead:
		key = "dead"
	case fault.Reason == rules.BadSize:
		key = "size"
	case fault.Reason == rules.BadHandicap:
		key = "handicap"
	case fault.Reason == rules.BadRules:
		key = "rules"
	}
	fault.Offset = r.source.Get(key).Offset
	return fault
}

func (r *Record) offset(action int) int {
	if action < len(r.Offsets) {
		return r.Offsets[action]
	}
	return 0
}

// editLists are the keys of an edit's point lists, in the order of lists.
var editLists = [4]string{"flips", "empty", "black", "white"}

func (e *Edit) lists() [4]*[]string { return [4]*[]string{&e.Flips, &e.Empty, &e.Black, &e.White} }

func (e *Edit) apply(state *rules.State) (*rules.State, *Fault) {
	var points [4][]board.Point
	for i, names := range e.lists() {
		for _, name := range *names {
			p := state.Layout().Find(name)
			if p == board.NoPoint {
				return nil, &Fault{Code: BadSetup, Text: name, Reason: rules.NoSuchPoint}
			}
			points[i] = append(points[i], p)
		}
	}
	state, reason := state.Edit(rules.Edit{Flips: points[0], Empty: points[1], Black: points[2], White: points[3], ToPlay: e.ToPlay})
	if reason != rules.Allowed {
		return nil, &Fault{Code: BadSetup, Reason: reason}
	}
	return state, nil
}

// DeadPoints returns the stones marked dead in a record that Replay has accepted.
func (r *Record) DeadPoints(l *board.Layout) []board.Point {
	points := make([]board.Point, len(r.Dead))
	for i, name := range r.Dead {
		points[i] = l.Find(name)
	}
	return points
}
