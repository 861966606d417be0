package tree

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Recorder follows nodes down one line, and writes down what they do as a record's edits and actions.
type Recorder struct {
	State *rules.State
	// AllowsSuicide lets a group take itself off. That is written as a pass and an edit, and counted in Suicides.
	AllowsSuicide bool
	Suicides      int

	edits   []record.Edit
	actions []string
	offsets []int
}

// Record returns the line so far, viewed at its end.
func (r *Recorder) Record() *record.Record {
	return &record.Record{
		Game: r.State.Game, Setup: *r.State.Setup,
		Edits: r.edits, Actions: r.actions, Offsets: r.offsets, Cursor: len(r.actions),
	}
}

// Follow applies one more node.
func (r *Recorder) Follow(n *Node) *record.Fault {
	if n.Fault != nil {
		return n.Fault
	}
	if n.HasSetup() {
		placesHandicap := r.awaitsHandicap() && len(n.Stones[board.Black]) > 0
		if reason := r.setUp(n.Flips, n.Stones); reason != rules.Allowed {
			return &record.Fault{Code: record.BadSetup, Offset: n.Offset, Reason: reason}
		}
		if placesHandicap {
			r.giveTurn(board.White)
		}
	}
	if n.HasMove() {
		if fault := r.move(n); fault != nil {
			return fault
		}
	}
	if n.Turn != board.Empty {
		r.giveTurn(n.Turn)
	}
	return nil
}

func (r *Recorder) awaitsHandicap() bool {
	state := r.State
	return state.Turns == 0 && state.Setup.Handicap >= 2 && len(state.Position.Points(board.Empty)) == state.Layout().Len()
}

func (r *Recorder) setUp(flips []board.Point, stones [3][]board.Point) rules.Reason {
	next, reason := r.State.Edit(rules.Edit{Flips: flips, Empty: stones[board.Empty], Black: stones[board.Black], White: stones[board.White]})
	if reason != rules.Allowed {
		return reason
	}
	l := next.Layout()
	edit := record.Edit{Before: len(r.actions)}
	for _, p := range flips {
		edit.Flips = append(edit.Flips, l.Name(p)) // in their own order, since one flip makes the next possible
	}
	for color, names := range [3]*[]string{&edit.Empty, &edit.Black, &edit.White} {
		if len(stones[color]) > 0 {
			*names = l.Names(stones[color])
		}
	}
	r.State, r.edits = next, append(r.edits, edit)
	return rules.Allowed
}

func (r *Recorder) giveTurn(color board.Color) {
	if r.State.ToPlay == color {
		return
	}
	r.State, _ = r.State.Edit(rules.Edit{ToPlay: color})
	if len(r.edits) == 0 || r.edits[len(r.edits)-1].Before != len(r.actions) {
		r.edits = append(r.edits, record.Edit{Before: len(r.actions)})
	}
	r.edits[len(r.edits)-1].ToPlay = color
}

func (r *Recorder) move(n *Node) *record.Fault {
	r.giveTurn(n.Mover)
	reason := r.play(n.Action, n.Offset)
	if reason == rules.Suicide && r.AllowsSuicide {
		reason = r.playSuicide(n)
	}
	switch reason {
	case rules.Allowed:
		return nil
	case rules.ActionLimit:
		return &record.Fault{Code: record.TooManyActions, Offset: n.Offset}
	}
	return &record.Fault{
		Code: record.BadAction, Offset: n.Offset, Move: r.State.Turns + 1,
		Text: n.Action.Name(r.State.Layout()), Reason: reason,
	}
}

func (r *Recorder) play(action rules.Action, offset int) rules.Reason {
	next, reason := r.State.Play(action)
	if reason == rules.Allowed {
		r.State = next
		r.actions = append(r.actions, action.Name(next.Layout()))
		r.offsets = append(r.offsets, offset)
	}
	return reason
}

func (r *Recorder) playSuicide(n *Node) rules.Reason {
	pos := r.State.Position.Clone()
	pos.Set(n.Action.Point, n.Mover)
	if reason := r.play(rules.PassAction, n.Offset); reason != rules.Allowed {
		return reason
	}
	r.Suicides++
	return r.setUp(nil, [3][]board.Point{board.Empty: pos.Group(n.Action.Point)})
}

// FromRecord returns a record, given with its states from Replay, as a tree of one line.
// The root sets up any handicap stones. A resignation is no move, so it gets no node.
func FromRecord(r *record.Record, states []*rules.State) *Tree {
	first, last := states[0], states[len(states)-1]
	t := New(r.Game, *first.Setup)
	t.Setup.FreeHandicap = t.Setup.Handicap > 0
	empty, _ := t.Start()
	t.Root.describeEdits(r, empty, first)
	if t.Root.HasSetup() || first.ToPlay != board.Black {
		t.Root.Turn = first.ToPlay
	}
	node := t.Root
	for i, edited := range states[1:] {
		if edited.Last.Kind == rules.Resign {
			break
		}
		node = node.Add(&Node{Mover: edited.Mover, Action: edited.Last})
		played, _ := states[i].Play(edited.Last)
		// Elsewhere the next move shows whose turn it is.
		turnIsNews := edited == last && edited.ToPlay != played.ToPlay
		if turnIsNews || !played.Position.Equal(&edited.Position) {
			node = node.Add(&Node{Turn: edited.ToPlay})
			node.describeEdits(r, played, edited)
		}
	}
	return t
}

// describeEdits sets the node up to do what a record's edits did between two states.
func (n *Node) describeEdits(r *record.Record, from, to *rules.State) {
	l := to.Layout()
	for _, edit := range r.Edits {
		for _, name := range edit.Flips {
			if edit.Before == to.Turns {
				n.Flips = append(n.Flips, l.Find(name))
			}
		}
	}
	for i := range l.Len() {
		p := board.Point(i)
		if color := to.Position.At(p); color != from.Position.At(p) {
			n.Stones[color] = append(n.Stones[color], p)
		}
	}
}
