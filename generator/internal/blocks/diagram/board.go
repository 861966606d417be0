package diagram

import (
	"bytes"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Kinds returns the `board` block: a still diagram.
func Kinds() block.Kinds { return block.Kinds{"board": readBoard} }

type boardBlock struct{ *Diagram }

func (b boardBlock) Scene() *view.Scene { return b.Diagram.Scene }

func (b boardBlock) Render(w *bytes.Buffer, page block.Page) { b.WriteFigure(w, page) }

func readBoard(src *block.Source) block.Block {
	src.Allow(append(Keys("first", "moves", "dead", "territory"), GameKeys...)...)
	d := ReadPosition(src)
	if d == nil || !d.readMoves(src) {
		return nil
	}
	if len(d.Moves) == 0 && d.Start.Last.Kind == rules.Place {
		d.Scene.Tag("last", d.Start.Last.Point)
	}
	d.readCount(src)
	return boardBlock{d}
}

// readMoves plays `moves:` on the position, with their captures, and numbers them.
func (d *Diagram) readMoves(src *block.Source) bool {
	field := src.One("moves")
	if field == nil {
		return true
	}
	state, number := d.Played(src.Log), 0
	if len(d.Moves) > 0 {
		number = d.Moves[len(d.Moves)-1].Number
	}
	for _, word := range field.Words() {
		action, ok := d.Action(src.Log, word)
		if !ok || state == nil {
			return false
		}
		number++
		d.Moves = append(d.Moves, Move{number, state.ToPlay, action, word.At})
		state = Play(src.Log, state, action, word.At)
		if state == nil {
			return false
		}
		for _, p := range state.Captured {
			d.Scene.Notes[p].Label = ""
		}
		if action.Point != board.NoPoint {
			d.Scene.Notes[action.Point].Label = strconv.Itoa(number)
		}
		d.Scene.Position = state.Position
	}
	return true
}

// readCount shows `dead:` stones and, with `territory: yes`, what the engine counts for each side.
func (d *Diagram) readCount(src *block.Source) {
	var dead []board.Point
	if field := src.One("dead"); field != nil {
		for _, word := range field.Words() {
			switch p := d.Point(src.Log, word); {
			case p == board.NoPoint:
			case d.Scene.Position.At(p) == board.Empty:
				src.Log.Errorf(word.At, "there is no stone on %s", word.Text).Suggest("name one stone of each dead group")
			default:
				dead = append(dead, d.Scene.Position.Group(p)...)
			}
		}
	}
	d.Scene.Tag("dead", dead...)
	if src.Bool("territory", false) {
		count := score.Of(rules.NewState(d.Start.Game, *d.Start.Setup, d.Scene.Position, d.Start.ToPlay), dead)
		for _, color := range []board.Color{board.Black, board.White} {
			d.Scene.Tag("territory-"+color.String(), count.Territory[color]...)
		}
	}
}
