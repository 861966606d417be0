package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// writeBoard writes everything that the browser's live board needs to show a
// scene of a state: BoardView in theme/scripts/board/types.ts. It leaves out the
// skeleton if the request's "drawn" is the scene's shape.
func (c *call) writeBoard(key string, state *rules.State, scene *view.Scene) {
	w, l, shape := &c.out, state.Layout(), scene.Shape()
	w.Object(key)
	w.String("shape", shape)
	if shape != c.request.Get("drawn").Text {
		w.String("skeleton", scene.Skeleton())
	}
	scene.WriteFrame(w, "frame")
	w.String("toPlay", state.ToPlay.String())
	if state.Last.Kind != rules.None {
		w.Object("last")
		w.String("action", state.Last.Name(l))
		w.String("color", state.Mover.String())
		w.Strings("captured", l.Names(state.Captured))
		w.Close()
	}
	writeBoardGroups(w, &state.Position)
	writeBoardOptions(w, state)
	w.Close()
}

func writeBoardGroups(w *wire.Writer, pos *board.Position) {
	w.List("groups")
	for _, group := range append(pos.Groups(board.Black), pos.Groups(board.White)...) {
		w.Object("")
		w.Strings("stones", pos.Layout.Names(group))
		w.Strings("liberties", pos.Layout.Names(pos.Touching(group, board.Empty)))
		w.Close()
	}
	w.Close()
}

func writeBoardOptions(w *wire.Writer, state *rules.State) {
	l := state.Layout()
	var legal []rules.Action
	var refused []rules.Refusal
	if _, reason := state.Play(rules.PassAction); reason != rules.Allowed {
		w.String("stopped", string(reason))
	} else {
		legal, refused = state.Options()
	}
	w.Object("refused")
	for _, refusal := range refused {
		w.String(refusal.Action.Name(l), string(refusal.Reason))
	}
	w.Close()
	if !state.Game.Traits().Flips {
		return
	}
	w.Object("flips")
	for _, action := range legal {
		if action.Kind == rules.Flip {
			next, _ := state.Play(action)
			writeFlipPreview(w, next)
		}
	}
	w.Close()
	w.Object("links")
	for _, p := range l.Listing() {
		w.Strings(l.Name(p), l.Names(state.Position.Neighbors(p)))
	}
	w.Close()
}

// writeFlipPreview writes what the flip that led to next has changed.
func writeFlipPreview(w *wire.Writer, next *rules.State) {
	l, center := next.Layout(), next.Last.Point
	changed := func(e board.Edge) bool {
		return next.Position.Joined(e[0], e[1]) != next.Prev.Position.Joined(e[0], e[1])
	}
	w.Object(l.Name(center))
	w.Strings("joins", l.Names(next.Position.Neighbors(center)))
	w.Strings("captures", l.Names(next.Captured))
	w.List("edges")
	for i, edge := range l.Edges {
		if changed(edge) {
			w.Int("", i)
		}
	}
	w.Close()
	w.List("tiles")
	for i := range l.Tiles {
		if changed(l.Tiles[i].Diagonal) {
			w.Int("", i)
		}
	}
	w.Close()
	w.Close()
}
