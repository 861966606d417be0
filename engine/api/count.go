package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// count counts the position at the cursor, with the request's "dead" or else the stones that score finds.
func (c *call) count() {
	state := c.state()
	if state == nil {
		return
	}
	dead, ok := c.points("dead", state.Layout())
	if !ok {
		return
	}
	if !c.request.Get("dead").Present() {
		dead = score.Dead(state)
	}
	if toggle := c.request.Get("toggle"); toggle.Present() {
		p := state.Layout().Find(toggle.Text)
		if p == board.NoPoint {
			c.fail(string(rules.NoSuchPoint), toggle.Text)
			return
		}
		dead = score.Toggle(&state.Position, dead, p)
	}
	writeCount(&c.out, state, score.Of(state, dead))
}

func writeCount(w *wire.Writer, state *rules.State, count *score.Count) {
	l, scene := state.Layout(), view.NewScene(state.Position)
	w.Bool("area", count.Area)
	w.Strings("dead", l.Names(count.Dead))
	w.Strings("open", l.Names(count.Open))
	scene.Tag("dead", count.Dead...)
	scene.Tag("open", count.Open...)
	for color := board.Black; color <= board.White; color++ {
		w.Object(color.String())
		w.Strings("territory", l.Names(count.Territory[color]))
		w.Int("stones", count.Stones[color])
		w.Int("prisoners", count.Prisoners[color])
		w.Int("dead", count.DeadTaken[color])
		w.Number("komi", [3]float64{board.White: count.Komi}[color])
		w.Number("total", count.Score[color])
		w.Close()
		scene.Tag("territory-"+color.String(), count.Territory[color]...)
	}
	w.Object("neutral")
	for _, list := range count.ByReason() {
		w.Strings(list.Code, l.Names(list.Points))
	}
	w.Close()
	if winner := count.Winner(); winner == board.Empty {
		w.Null("winner")
	} else {
		w.String("winner", winner.String())
	}
	w.Number("margin", count.Margin())
	w.String("result", count.Result())
	scene.WriteFrame(w, "frame")
}
