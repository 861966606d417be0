package sgf

import (
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Export writes a game of Go, given with its states from Replay, as FF[4] in
// UTF-8. A game that ended in two passes gets its result and territory marks,
// by the record's dead stones or else by those that score finds.
func Export(r *record.Record, states []*rules.State) (string, *record.Fault) {
	first, last := states[0], states[len(states)-1]
	if !first.Layout().IsGrid() {
		return "", &record.Fault{Code: NotGo, Text: r.Game.Name()}
	}
	w := writer{layout: first.Layout(), out: []byte("(;GM[1]FF[4]CA[UTF-8]AP[" + application + ":1]RU[Japanese]")}
	var count *score.Count
	if last.Over() && !last.Closed() {
		count = score.OfRecord(r, last)
	}
	w.gameInfo(r, last, count)
	empty := board.NewPosition(w.layout)
	if w.setUp(&empty, &first.Position) || first.ToPlay != board.Black {
		w.text("PL", letter(first.ToPlay))
	}
	for i, edited := range states[1:] {
		played, _ := states[i].Play(edited.Last)
		if played.Last.Kind != rules.Resign {
			w.move(played)
		}
		turnIsNews := edited == last && edited.ToPlay != played.ToPlay
		if turnIsNews || !played.Position.Equal(&edited.Position) {
			w.out = append(w.out, ';')
			w.setUp(&played.Position, &edited.Position)
			w.text("PL", letter(edited.ToPlay))
		}
	}
	if count != nil {
		w.marks(count)
	}
	return string(append(w.out, ")\n"...)), nil
}

func letter(color board.Color) string { return "EBW"[color : color+1] }

type writer struct {
	layout *board.Layout
	out    []byte
}

func (w *writer) gameInfo(r *record.Record, last *rules.State, count *score.Count) {
	size := strconv.Itoa(w.layout.Width)
	if w.layout.Height != w.layout.Width {
		size += ":" + strconv.Itoa(w.layout.Height)
	}
	w.text("SZ", size)
	w.text("KM", wire.FormatNumber(last.Setup.Komi))
	w.text("HA", strconv.Itoa(last.Setup.Handicap))
	for color := board.Black; color <= board.White; color++ {
		if name := r.Players[color]; name != "" {
			w.text("P"+letter(color), name)
		}
	}
	switch {
	case count != nil:
		w.text("RE", count.Result())
	case last.Resigned != board.Empty:
		w.text("RE", letter(last.Winner())+"+R")
	case last.Closed():
		w.text("RE", letter(last.Winner())+"+")
	}
}

func (w *writer) text(name, value string) {
	w.out = append(append(w.out, name...), '[')
	for _, c := range []byte(value) {
		if c == ']' || c == '\\' {
			w.out = append(w.out, '\\')
		}
		w.out = append(w.out, c)
	}
	w.out = append(w.out, ']')
}

func (w *writer) points(name string, points []board.Point) {
	for _, p := range points {
		site := w.layout.Sites[p]
		w.text(name, string([]byte{byte('a' + site.Column), byte('a' + site.Row)}))
		name = ""
	}
}

// setUp writes the difference between two positions and reports whether there is any.
func (w *writer) setUp(from, to *board.Position) bool {
	before := len(w.out)
	for color := range board.White + 1 {
		var changed []board.Point
		for _, p := range to.Points(color) {
			if from.At(p) != color {
				changed = append(changed, p)
			}
		}
		w.points("A"+letter(color), changed)
	}
	return len(w.out) > before
}

func (w *writer) move(played *rules.State) {
	const movesPerLine = 12
	if played.Turns%movesPerLine == 1 {
		w.out = append(w.out, '\n')
	}
	w.out = append(w.out, ';')
	if played.Last.Kind == rules.Pass {
		w.text(letter(played.Mover), "")
	} else {
		w.points(letter(played.Mover), []board.Point{played.Last.Point})
	}
}

func (w *writer) marks(count *score.Count) {
	var covered board.Set
	for color := board.Black; color <= board.White; color++ {
		w.out = append(w.out, '\n')
		w.points("T"+letter(color), count.Territory[color])
		if count.Territory[color] == nil {
			w.text("T"+letter(color), "")
		}
		for _, p := range count.Territory[color] {
			covered.Add(p)
		}
	}
	for _, p := range count.Dead {
		if !covered.Has(p) {
			w.points(deadProperty, count.Dead)
			return
		}
	}
}
