package diagram

import (
	"cmp"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// GameKeys are the settings that take a position from a game file.
var GameKeys = []string{"file", "move"}

// ReadPosition is Read for a block that may name a moment of a game in place of a drawing.
func ReadPosition(src *block.Source) *Diagram {
	named := cmp.Or(src.One("file"), src.One("sgf"))
	move := src.One("move")
	if named != nil {
		return readMoment(src, named)
	}
	if move != nil {
		src.Log.Errorf(move.KeyAt, "`move` picks a position from a game file, and this block names none").
			Suggest("add a line such as `file: my-game.sgf`; or, to play moves on the drawing, write `moves`")
		return nil
	}
	return Read(src)
}

// readMoment takes the position after `move:`, or else the last one in which play could go on.
func readMoment(src *block.Source, named *block.Field) *Diagram {
	if !standsAlone(src, named) {
		return nil
	}
	src.Withholds = true
	file := gamefile.Named(src, named.Value)
	if file == nil {
		return nil
	}
	last := len(file.States) - 1
	for last > 0 && file.States[last].Over() {
		last--
	}
	number := src.Int("move", 0, last, last)
	state := file.States[number]
	d := &Diagram{
		Start: state, Past: recordUpTo(file.Record, number), Scene: view.NewScene(state.Position.Clone()),
		Caption: src.Text("caption"), Alt: src.Text("alt"),
		file: src.At.File, offsets: slices.Repeat([]int{named.Value.At.Offset}, state.Layout().Len()),
	}
	d.Flips = flipsOf(d.Past, state.Layout())
	d.Scene.Coordinates = src.Bool("coordinates", true)
	faults := notation.Annotate(d.Scene, readMarkup(src))
	report(src.Log, src.At, src.Kind, faults)
	if faults.FirstError() != nil {
		return nil
	}
	return d
}

// standsAlone reports whether the block leaves the board and the stones to the file.
func standsAlone(src *block.Source, named *block.Field) bool {
	if len(src.Body) > 0 {
		src.Log.Errorf(src.Body[0].At, "this block has both a drawing and a `%s`", named.Key).Suggest("remove one of the two")
		return false
	}
	for _, field := range src.Fields {
		if field.Key != named.Key && slices.Contains([]string{"game", "size", "flips", "first", "sgf"}, field.Key) {
			src.Log.Errorf(field.KeyAt, "`%s` cannot go with `%s`, which gives the whole position", field.Key, named.Key).Suggest("remove this line")
			return false
		}
	}
	return true
}

// recordUpTo leaves out the later moves and the players' names, which the page must not give away.
func recordUpTo(whole *record.Record, moves int) *record.Record {
	edits := slices.DeleteFunc(slices.Clone(whole.Edits), func(edit record.Edit) bool { return edit.Before > moves })
	return &record.Record{Game: whole.Game, Setup: whole.Setup, Edits: edits, Actions: whole.Actions[:moves:moves], Cursor: moves}
}

// flipsOf returns the flips that lead from the starting tiling to a record's last, in order.
func flipsOf(r *record.Record, l *board.Layout) (centers []board.Point) {
	edits := r.Edits
	for i := 0; i <= len(r.Actions); i++ {
		for ; len(edits) > 0 && edits[0].Before == i; edits = edits[1:] {
			for _, name := range edits[0].Flips {
				centers = append(centers, l.Find(name))
			}
		}
		if i == len(r.Actions) {
			break
		}
		if action, _ := rules.ParseAction(l, r.Actions[i]); action.Kind == rules.Flip {
			centers = append(centers, action.Point)
		}
	}
	return centers
}
