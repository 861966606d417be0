package record

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// The members in this file were added to version 1 after records had been written.
// Such a record may use one of their keys for something of its own, so a value
// of the wrong form is no fault: it is kept in Extra, like any unknown member.

// readAddition stores an added member, and reports whether it is one.
func (r *Record) readAddition(key string, v *wire.Value, length int) bool {
	switch key {
	case "rules":
		name := wire.Lower(v.Text)
		if name == "" || r.Game.Traits().RuleSet(name) == nil {
			return false
		}
		r.Setup.Rules = name
		return true
	case "nosuperko":
		r.Setup.NoSuperko = v.True()
		return v.Kind == wire.Bool
	case "resigned":
		r.Resigned = board.ParseColor(v.Text)
		return r.Resigned != board.Empty
	case "resumedat":
		return r.readResumedAt(v, length)
	case "done":
		r.Done = readColors(v)
		return r.Done != nil
	case "sgf":
		r.Facts = readFacts(v)
		return r.Facts != nil
	}
	return false
}

func (r *Record) readResumedAt(v *wire.Value, length int) bool {
	sound := v.IsInt() && v.Int() >= 0 && v.Int() <= length
	if sound {
		r.ResumedAt = v.Int()
	}
	return sound
}

// readColors returns the distinct colours of a list, or nil if it is not a list of colours.
func readColors(list *wire.Value) []board.Color {
	if list.Kind != wire.List {
		return nil
	}
	colors := []board.Color{}
	for _, item := range list.Items {
		color := board.ParseColor(item.Text)
		if color == board.Empty {
			return nil
		}
		if !slices.Contains(colors, color) {
			colors = append(colors, color)
		}
	}
	return colors
}

// readFacts returns the members of an object, or nil unless all are texts under the names of SGF's game information.
func readFacts(object *wire.Value) []Fact {
	var facts []Fact
	for _, item := range object.Items {
		if item.Kind != wire.String || !slices.Contains(FactNames(), item.Key) {
			return nil
		}
		facts = append(facts, Fact{item.Key, item.Text})
	}
	return facts
}

// FactNames returns the names that a Fact can have: SGF's game information, less what a record has members for.
func FactNames() []string {
	return []string{"RU", "RE", "BR", "WR", "BT", "WT", "DT", "EV", "RO", "PC", "GN", "GC", "ON", "TM", "OT", "AN", "SO", "US", "CP"}
}

// upgradeEnding reads an ending as it was written before records had members for it.
func (r *Record) upgradeEnding() {
	// The table kept notes of its own, in which the computer agreed without being listed.
	if notes := r.source.Get("table"); r.Done == nil && notes.Get("done").Present() {
		r.Done = readColors(notes.Get("done"))
		r.readResumedAt(notes.Get("resumedAt"), len(r.Actions))
		if len(r.Done) == 1 && notes.Get("cpu").Get(r.Done[0].Opponent().String()).Present() {
			r.Done = append(r.Done, r.Done[0].Opponent())
		}
	}
	if !r.EndsInResignation() {
		r.Resigned = board.Empty
		return
	}
	// A player resigned out of turn through an edit that only gave them the turn.
	if r.Resigned != board.Empty || len(r.Edits) == 0 {
		return
	}
	last := r.Edits[len(r.Edits)-1]
	changes := len(last.Flips) + len(last.Empty) + len(last.Black) + len(last.White)
	if last.Before == len(r.Actions)-1 && changes == 0 {
		r.Resigned, r.Edits = last.ToPlay, r.Edits[:len(r.Edits)-1]
	}
}

// writeAdditions writes the added members that are no part of the set-up.
func (r *Record) writeAdditions(w *wire.Writer) {
	if r.Resigned != board.Empty {
		w.String("resigned", r.Resigned.String())
	}
	if r.ResumedAt > 0 {
		w.Int("resumedAt", r.ResumedAt)
	}
	if r.Done != nil {
		w.Strings("done", board.ColorNames(r.Done))
	}
	if len(r.Facts) > 0 {
		w.Object("sgf")
		for _, fact := range r.Facts {
			w.String(fact.Name, fact.Value)
		}
		w.Close()
	}
}

// replaces reports whether an added member is written under the key of an extra one.
func (r *Record) replaces(key string) bool {
	switch wire.Lower(key) {
	case "rules":
		return r.Setup.Rules != ""
	case "nosuperko":
		return r.Setup.NoSuperko
	case "resigned":
		return r.Resigned != board.Empty
	case "resumedat":
		return r.ResumedAt > 0
	case "done":
		return r.Done != nil
	case "sgf":
		return len(r.Facts) > 0
	}
	return false
}
