package record

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// JSON returns the record as a file.
func (r *Record) JSON() []byte {
	var w wire.Writer
	r.Write(&w, "")
	return w.Bytes()
}

// Write writes the record as a member of a larger message.
func (r *Record) Write(w *wire.Writer, key string) {
	w.Object(key)
	w.String("format", Format)
	w.Int("version", Version)
	w.String("game", r.Game.Name())
	r.writeSetup(w)
	if r.Players != [3]string{} {
		w.Object("players")
		w.String("black", r.Players[board.Black])
		w.String("white", r.Players[board.White])
		w.Close()
	}
	if len(r.Edits) > 0 {
		w.List("edits")
		for i := range r.Edits {
			r.Edits[i].write(w)
		}
		w.Close()
	}
	w.Strings("actions", r.Actions)
	w.Int("cursor", r.Cursor)
	if r.Dead != nil {
		w.Strings("dead", r.Dead)
	}
	r.writeAdditions(w)
	for _, member := range r.Extra {
		if !r.replaces(member.Key) {
			w.Value(member.Key, member)
		}
	}
	w.Close()
}

// LimitExtra drops each extra member that would bring them past a number of bytes in all.
func (r *Record) LimitExtra(most int) {
	var kept []*wire.Value
	for _, member := range r.Extra {
		var w wire.Writer
		w.Value("", member)
		if size := len(member.Key) + len(w.Bytes()); size <= most {
			kept, most = append(kept, member), most-size
		}
	}
	r.Extra = kept
}

func (r *Record) writeSetup(w *wire.Writer) {
	setup := r.Setup
	if start, _ := r.Game.Start(setup); start != nil {
		setup = *start.Setup // a file should not depend on defaults
	}
	if setup.Width != 0 {
		w.Int("size", setup.Width)
		if setup.Height != 0 && setup.Height != setup.Width {
			w.Int("height", setup.Height)
		}
		w.Int("handicap", setup.Handicap)
	}
	if setup.FreeHandicap {
		w.Bool("freeHandicap", true)
	}
	if setup.Rules != "" {
		w.String("rules", setup.Rules)
	}
	if setup.NoSuperko {
		w.Bool("noSuperko", true)
	}
	if setup.HasKomi {
		w.Number("komi", setup.Komi)
	}
	if setup.CaptureGoal > 0 {
		w.Int("captureGoal", setup.CaptureGoal)
	}
}

func (e *Edit) write(w *wire.Writer) {
	w.Object("")
	w.Int("before", e.Before)
	for i, names := range e.lists() {
		if len(*names) > 0 {
			w.Strings(editLists[i], *names)
		}
	}
	if e.ToPlay != board.Empty {
		w.String("toPlay", e.ToPlay.String())
	}
	w.Close()
}
