// Package cpu is the computer player, and the analysis that the coach builds on.
package cpu

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/rave"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// CPU holds what is kept between moves. The zero value is ready to use, by one goroutine.
type CPU struct{}

// Pace says how many visits of a search make up some amount of work.
type Pace struct {
	// Glance is enough to tell who owns what.
	Glance int
	// Slice takes a few milliseconds in a browser.
	Slice int
	// Second takes about a second in a browser.
	Second int
}

// Pace returns the pace of Analyze on a state.
func (c *CPU) Pace(state *rules.State) Pace {
	second := 2_000_000 / state.Layout().Len()
	return Pace{Glance: 200, Slice: second / 200, Second: second}
}

// Analyze starts a search. The same state, seed and calls give the same results.
func (c *CPU) Analyze(state *rules.State, seed uint64) analysis.Search {
	return rave.New(state, seed)
}

// Evaluate is the cheapest useful look at a state.
func (c *CPU) Evaluate(state *rules.State) analysis.Result {
	search := c.Analyze(state, 0)
	search.Run(c.Pace(state).Glance)
	return search.Result()
}
