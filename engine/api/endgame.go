package api

import (
	"github.com/hoshi-go/hoshi/engine/endgame"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	endgameSliceNodes = 10_000
	// mostEndgameNodes leaves room for a poor move, after which there is more to read than the build had.
	mostEndgameNodes = 2 * endgame.DefaultNodes
)

// endgameAnswer judges the learner's last move in a `goal: win` exercise.
func (c *call) endgameAnswer() {
	c.solveEndgame(func(c *call, solver *endgame.Solver, state *rules.State, lastTry bool) bool {
		turn := endgame.Turn{Outcome: endgame.Unproved}
		if state.Prev != nil {
			turn = solver.Answer(state)
		}
		if solver.Nodes() <= 0 && !lastTry {
			return false
		}
		c.out.String("outcome", string(turn.Outcome))
		c.out.Number("loss", turn.Loss)
		c.out.Number("margin", turn.Margin)
		switch {
		case turn.Margin > 0:
			c.out.String("winner", state.Mover.String())
		case turn.Margin < 0:
			c.out.String("winner", state.Mover.Opponent().String())
		}
		c.out.Strings("line", rules.Names(state.Layout(), turn.Line))
		if turn.Counted {
			c.out.Strings("dead", state.Layout().Names(turn.Dead))
		}
		return true
	})
}

// endgameHint finds the learner's best move, if one is proved.
func (c *call) endgameHint() {
	c.solveEndgame(func(c *call, solver *endgame.Solver, state *rules.State, lastTry bool) bool {
		best := solver.Best(state)
		if solver.Nodes() <= 0 && !lastTry {
			return false
		}
		if best != nil {
			c.out.String("action", best.Last.Name(state.Layout()))
		}
		return true
	})
}

// solveEndgame starts a job that puts a question again and again, with a slice of
// nodes each time, until it reports that it has written its reply. The request has a
// "record", and in "from" how many of its actions only set the scene.
func (c *call) solveEndgame(question func(c *call, solver *endgame.Solver, state *rules.State, lastTry bool) bool) {
	r, states := c.replay()
	if r == nil {
		return
	}
	from := c.request.Get("from").Int()
	if from < 0 || from > r.Cursor {
		c.fail(string(record.BadField), "from")
		return
	}
	solver := endgame.New(states[from])
	if solver == nil {
		c.fail(string(record.BadField), "record")
		return
	}
	spent := 0
	c.job = func(c *call) (float64, bool) {
		solver.Allow(endgameSliceNodes)
		spent += endgameSliceNodes
		done := question(c, solver, states[r.Cursor], spent >= mostEndgameNodes)
		return float64(spent) / mostEndgameNodes, done
	}
}
