package api

import (
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// cpuState is what the CPU keeps between requests.
type cpuState struct {
	cpu.CPU
}

// cpuOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) cpuOp(op string) bool {
	if op != "cpuMove" {
		return false
	}
	c.cpuMove()
	return true
}

func (c *call) cpuMove() {
	state := c.state()
	if state == nil {
		return
	}
	options := cpu.Options{
		Level:  c.request.Get("level").Int(),
		Seed:   uint64(int64(c.request.Get("seed").Number)),
		Visits: c.request.Get("visits").Int(),
		Clock:  c.engine.Clock,
	}
	if options.Level < cpu.MinLevel || options.Level > cpu.MaxLevel {
		c.fail("bad-request", "level")
		return
	}
	if _, reason := state.Play(rules.PassAction); reason != rules.Allowed {
		c.fail(string(reason), "")
		return
	}
	thinking := c.engine.cpu.Think(state, options)
	c.job = func(c *call) (float64, bool) {
		progress, done := thinking.Step()
		if done {
			c.out.String("action", thinking.Action().Name(state.Layout()))
		}
		return progress, done
	}
}
