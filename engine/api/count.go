package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// count counts the position at the cursor, with the request's "dead" or else the stones that score finds.
func (c *call) count() {
	r, states := c.replay()
	if r == nil {
		return
	}
	state := states[r.Cursor]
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
	count := score.Of(state, dead)
	writeCount(&c.out, state, count)
	if r.Cursor < len(r.Actions) {
		return
	}
	if r.Ending(state) == (record.Ending{Phase: record.Finished, Means: record.ByCount}) {
		writeOutcome(&c.out, record.ByCount, count.Winner(), count.Margin())
	}
	if stated := r.Fact("RE"); count.Contradicts(stated) {
		c.out.String("stated", stated)
	}
}

func writeCount(w *wire.Writer, state *rules.State, count *score.Count) {
	l, scene := state.Layout(), view.NewScene(state.Position)
	w.Bool("area", count.Area)
	w.String("rules", state.Rules.Name)
	w.Strings("dead", l.Names(count.Dead))
	w.Strings("open", l.Names(count.Open))
	scene.Tag("dead", count.Dead...)
	scene.Tag("open", count.Open...)
	komi, handicap := [3]float64{board.White: count.Komi}, [3]int{board.White: count.Handicap}
	for color := board.Black; color <= board.White; color++ {
		w.Object(color.String())
		w.Strings("territory", l.Names(count.Territory[color]))
		w.Int("stones", count.Stones[color])
		w.Int("prisoners", count.Prisoners[color])
		w.Int("dead", count.DeadTaken[color])
		w.Number("komi", komi[color])
		w.Int("handicap", handicap[color])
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
