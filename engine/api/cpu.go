package api

import (
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// cpuState is what the CPU keeps between requests.
type cpuState struct {
	cpu.CPU
	// goWithout lets the next request use playouts, since the weights could not be had.
	goWithout bool
}

// LoadWeights gives the CPU its network, after a reply with the code
// "needs-weights". If they are unsound or missing, the repeated request is
// answered without them, and a later one asks again.
func (e *Engine) LoadWeights(weights []byte) { e.cpu.goWithout = !e.cpu.Load(weights) }

// cpuReady reports whether the CPU can think about a state. If not, it fails
// the call so that the host fetches the weights.
func (c *call) cpuReady(state *rules.State) bool {
	ready := !c.engine.cpu.NeedsWeights(state) || c.engine.cpu.goWithout
	c.engine.cpu.goWithout = false
	if !ready {
		c.fail("needs-weights", "")
	}
	return ready
}

func (c *call) cpuMove() {
	state := c.state()
	if state == nil {
		return
	}
	options := cpu.Options{
		Level:    c.request.Get("level").Int(),
		Strength: c.request.Get("strength").Int(),
		Seed:     uint64(int64(c.request.Get("seed").Number)),
		Visits:   c.request.Get("visits").Int(),
		Clock:    c.engine.Clock,
	}
	if options.Strength < 0 || options.Strength > cpu.MaxStrength {
		c.fail("bad-request", "strength")
		return
	}
	if options.Strength == 0 && (options.Level < cpu.MinLevel || options.Level > cpu.MaxLevel) {
		c.fail("bad-request", "level")
		return
	}
	if _, reason := state.Play(rules.PassAction); reason != rules.Allowed {
		c.fail(string(reason), "")
		return
	}
	if !c.cpuReady(state) {
		return
	}
	thinking := c.engine.cpu.Think(state, options)
	c.job = func(c *call) (float64, bool) {
		progress, done := thinking.Step()
		if done {
			c.out.String("action", thinking.Action().Name(state.Layout()))
			c.out.Int("work", thinking.Work())
		}
		return progress, done
	}
}

// cpuPonder thinks on the opponent's time. It never asks for the weights: the CPU's own move does.
func (c *call) cpuPonder() {
	state := c.state()
	if state == nil {
		return
	}
	pondering := c.engine.cpu.Ponder(state)
	c.job = func(*call) (float64, bool) { return pondering.Step() }
}
