package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/review"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// coachOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) coachOp(op string) bool {
	if op == "coachAtari" {
		c.coachAtari()
		return true
	}
	if op != "review" && op != "coachJudge" && op != "coachHint" && op != "coachEstimate" {
		return false
	}
	r, states := c.replay()
	if r == nil || !c.cpuReady(states[0]) {
		return true
	}
	state, cpu := states[r.Cursor], &c.engine.cpu.CPU
	switch op {
	case "review":
		c.job = reviewJob(review.New(cpu, states, board.ParseColor(c.request.Get("color").Text)), state.Layout())
	case "coachEstimate":
		c.job = estimateJob(review.Estimate(cpu, state), state.Layout())
	case "coachHint":
		if _, reason := state.Play(rules.PassAction); reason != rules.Allowed {
			c.fail(string(reason), "")
		} else {
			c.job = verdictJob(review.Hint(cpu, state), state.Layout())
		}
	default:
		if r.Cursor == 0 || state.Last == rules.ResignAction {
			c.fail(string(record.BadField), "cursor")
		} else {
			c.job = verdictJob(review.Judge(cpu, state), state.Layout())
		}
	}
	return true
}

func (c *call) coachAtari() {
	state := c.state()
	if state == nil {
		return
	}
	c.out.List("groups")
	for _, group := range review.NewAtaris(state) {
		c.out.Object("")
		c.out.Strings("stones", state.Layout().Names(group))
		c.out.String("liberty", state.Layout().Name(state.Position.Liberties(group[0])[0]))
		c.out.Close()
	}
	c.out.Close()
}

func reviewJob(r *review.Review, l *board.Layout) job {
	return func(c *call) (float64, bool) {
		progress, done := r.Step()
		if done {
			c.out.List("leads")
			for _, lead := range r.Leads() {
				c.out.Number("", lead)
			}
			c.out.Close()
			c.out.List("mistakes")
			for i := range r.Mistakes {
				c.writeMoment("", &r.Mistakes[i], l)
			}
			c.out.Close()
		}
		return progress, done
	}
}

func estimateJob(look *review.Look, l *board.Layout) job {
	return func(c *call) (float64, bool) {
		progress, done := look.Step()
		if done {
			c.out.Number("lead", review.Round(look.Lead))
			c.out.Strings("black", l.Names(look.Owned(board.Black)))
			c.out.Strings("white", l.Names(look.Owned(board.White)))
		}
		return progress, done
	}
}

func verdictJob(v *review.Verdict, l *board.Layout) job {
	return func(c *call) (float64, bool) {
		progress, done := v.Step()
		if done {
			c.writeMoment("moment", &v.Moment, l)
		}
		return progress, done
	}
}

func (c *call) writeMoment(key string, m *review.Moment, l *board.Layout) {
	w := &c.out
	w.Object(key)
	w.Int("move", m.Move)
	w.String("color", m.Color.String())
	w.Number("pointsLost", m.PointsLost)
	w.Strings("played", rules.Names(l, m.Played))
	w.Strings("better", rules.Names(l, m.Better))
	w.String("reason", string(m.Reason))
	w.Strings("points", l.Names(m.Points))
	w.Close()
}
