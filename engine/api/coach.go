package api

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/review"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// coached is replay for an op that needs the CPU. On a fault it fails the call and returns nil.
func (c *call) coached() (*record.Record, []*rules.State) {
	r, states := c.replay()
	if r == nil || !c.cpuReady(states[0]) {
		return nil, nil
	}
	return r, states
}

func (c *call) review() {
	r, states := c.coached()
	if r == nil {
		return
	}
	color := board.ParseColor(c.request.Get("color").Text)
	c.job = reviewJob(review.New(&c.engine.cpu.CPU, states, color), states[0].Layout())
}

func (c *call) coachEstimate() {
	r, states := c.coached()
	if r == nil {
		return
	}
	state := states[r.Cursor]
	c.job = estimateJob(review.Estimate(&c.engine.cpu.CPU, state), state.Layout())
}

func (c *call) coachHint() {
	r, states := c.coached()
	if r == nil {
		return
	}
	state := states[r.Cursor]
	if _, reason := state.Play(rules.PassAction); reason != rules.Allowed {
		c.fail(string(reason), "")
		return
	}
	c.job = verdictJob(review.Hint(&c.engine.cpu.CPU, state), state.Layout())
}

func (c *call) coachJudge() {
	r, states := c.coached()
	if r == nil {
		return
	}
	state := states[r.Cursor]
	if r.Cursor == 0 || state.Last == rules.ResignAction {
		c.fail(string(record.BadField), "cursor")
		return
	}
	c.job = verdictJob(review.Judge(&c.engine.cpu.CPU, state), state.Layout())
}

// coachRetry weighs the action before the cursor as an answer to the request's "mistake".
func (c *call) coachRetry() {
	r, states := c.coached()
	if r == nil {
		return
	}
	state := states[r.Cursor]
	mistake, ok := readMoment(c.request.Get("mistake"), state.Layout())
	if !ok || r.Cursor == 0 || state.Last == rules.ResignAction {
		c.fail(string(record.BadField), "mistake")
		return
	}
	answer := review.Retry(&c.engine.cpu.CPU, state, mistake)
	c.job = func(c *call) (float64, bool) {
		progress, done := answer.Step()
		if done {
			c.out.Bool("good", answer.Good)
			c.writeMoment("moment", &answer.Moment, state.Layout())
		}
		return progress, done
	}
}

// readMoment reads what writeMoment wrote, with only the first action of each line.
func readMoment(value *wire.Value, l *board.Layout) (m review.Moment, ok bool) {
	m.Reason, m.PointsLost = review.Reason(value.Get("reason").Text), value.Get("pointsLost").Number
	for _, name := range value.Get("points").Items {
		m.Points = append(m.Points, l.Find(name.Text))
	}
	firstAction := func(key string) []rules.Action {
		line := value.Get(key).Items
		if len(line) == 0 {
			return nil
		}
		action, reason := rules.ParseAction(l, line[0].Text)
		if reason != rules.Allowed {
			return nil
		}
		return []rules.Action{action}
	}
	m.Played, m.Better = firstAction("played"), firstAction("better")
	return m, m.Played != nil && m.Better != nil && !slices.Contains(m.Points, board.NoPoint)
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

func estimateJob(estimate *review.Evaluation, l *board.Layout) job {
	return func(c *call) (float64, bool) {
		progress, done := estimate.Step()
		if done {
			c.out.Number("lead", review.Round(estimate.Lead))
			c.out.Strings("black", l.Names(estimate.Owned(board.Black)))
			c.out.Strings("white", l.Names(estimate.Owned(board.White)))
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
