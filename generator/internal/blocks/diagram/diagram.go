// Package diagram reads the position in a block, as a plain grid or a Sensei's
// Library diagram, and draws it as a figure. The engine's package notation does the
// reading; this one checks the settings, and puts the faults into words.
package diagram

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// Keys returns the settings that Read understands, followed by a block's own.
func Keys(more ...string) []string {
	return append([]string{"game", "size", "flips", "crop", "coordinates", "labels", "caption", "alt"}, more...)
}

// Diagram is a position as an author drew it.
type Diagram struct {
	// Start holds the stones that are drawn without a number. Nothing says that it is legal.
	Start *rules.State
	Flips []board.Point // from the starting tiling
	Moves []Move        // the numbered stones, in order
	// Past leads to Start, if that is a moment of a game. It is nil for a drawing.
	Past *record.Record
	// Scene is the picture: the numbered stones stand on it and capture nothing.
	Scene   *view.Scene
	Caption locale.Text // its Source may be empty
	Alt     locale.Text // its Source may be empty

	file    *diag.File
	offsets []int // by point: where it is drawn
}

// Move is a numbered move.
type Move struct {
	Number int
	Color  board.Color
	Action rules.Action
	At     diag.Place
}

// Read reads a block's position and the settings in Keys. On a fault it logs it and returns nil.
func Read(src *block.Source) *Diagram {
	game := games.All()[0]
	if src.One("game") != nil {
		game = games.Find(src.Choice("game", games.Names()...))
	}
	settings := readMarkup(src)
	settings.Game = game
	settings.First = board.ParseColor(src.Choice("first", "black", "white"))
	if game == nil {
		return nil
	}
	if len(game.Traits().Sizes) > 0 {
		settings.Size = src.Int("size", 2, board.MaxGrid, 0)
	}
	drawn, faults := notation.ReadDiagram(block.Plain(src.Body), settings)
	report(src.Log, src.At, src.Kind, faults)
	if drawn == nil {
		return nil
	}
	file := src.At.File
	d := &Diagram{
		Start: drawn.Start, Flips: drawn.Flips, Scene: drawn.Scene,
		Caption: src.Text("caption"), Alt: src.Text("alt"), file: file, offsets: drawn.Offsets,
	}
	if d.Caption.Source == "" {
		d.Caption = locale.NewText("caption", drawn.Title.Text, file.At(drawn.Title.Offset))
	}
	d.Scene.Coordinates = src.Bool("coordinates", d.Scene.Coordinates)
	for _, move := range drawn.Moves {
		d.Moves = append(d.Moves, Move{move.Number, move.Color, move.Action, file.At(move.Offset)})
	}
	return d
}

// readMarkup reads the settings that add to a drawing.
func readMarkup(src *block.Source) (settings notation.Settings) {
	if field := src.One("flips"); field != nil {
		settings.Flips = block.Plain(field.Words())
	}
	if field := src.One("labels"); field != nil {
		settings.Labels = block.Plain(field.Words())
	}
	if field := src.One("crop"); field != nil {
		crop := field.Value.Plain()
		settings.Crop = &crop
	}
	return settings
}

// Place returns where a point is drawn in the source.
func (d *Diagram) Place(p board.Point) diag.Place { return d.file.At(d.offsets[p]) }

// Point reads a point's name. On a fault it logs it and returns board.NoPoint.
func (d *Diagram) Point(log *diag.Log, word block.Line) board.Point {
	var faults notation.Faults
	p := faults.Point(d.Start.Layout(), word.Plain())
	report(log, word.At, "", faults)
	return p
}

// ReportPoints logs the faults that were found in some words that name points, and reports whether there were none.
func ReportPoints(log *diag.Log, words []block.Line, faults notation.Faults) bool {
	if len(faults) > 0 {
		report(log, words[0].At, "", faults)
	}
	return len(faults) == 0
}

// Action reads a point, a flip such as @e4, or "pass". On a fault it logs it and returns false.
func (d *Diagram) Action(log *diag.Log, word block.Line) (rules.Action, bool) {
	action, reason := rules.ParseAction(d.Start.Layout(), word.Text)
	if reason != rules.Allowed || action.Kind == rules.Resign {
		d.Point(log, block.Line{Text: strings.TrimPrefix(word.Text, "@"), At: word.At})
		return action, false
	}
	return action, true
}

// Played returns the state after the numbered moves, with their captures. If
// one is illegal it logs that and returns nil.
func (d *Diagram) Played(log *diag.Log) *rules.State {
	state := d.Start
	for _, move := range d.Moves {
		if state.ToPlay != move.Color {
			state, _ = state.Edit(rules.Edit{ToPlay: move.Color})
		}
		state = Play(log, state, move.Action, move.At)
		if state == nil {
			return nil
		}
	}
	return state
}

// Play makes an action that an author wrote. If it is refused, Play logs why and returns nil.
func Play(log *diag.Log, state *rules.State, action rules.Action, at diag.Place) *rules.State {
	next, reason := state.Play(action)
	if next == nil {
		log.Errorf(at, "%s cannot play %s: %s", state.ToPlay, action.Name(state.Layout()), gamefile.Why(reason)).
			Suggest("check the position and the order of the moves")
	}
	return next
}
