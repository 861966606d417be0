// Package cpu is the computer player, and the analysis that the coach builds on.
// Go is searched with a network, and any other game with playouts: those of package
// rave if it is counted, and those of internal/plain if it is won on the board.
//
// A move is made in two stages. First a search runs (think.go), for as long as
// the strength allows (strength.go). Package internal/puct or package rave does
// that, and reports each move's worth and who will own each point. Then the
// move is chosen as a considerate person would choose it (choose.go), which is
// not always the search's favourite:
//
//   - outlook.go says what is settled, and so which moves look pointless.
//   - attention.go makes the lower strengths overlook moves as beginners do.
//   - ending.go closes borders, takes dead stones, and passes when that is right.
//
// The numbers that these go by are in thresholds.go.
package cpu

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/plain"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/puct"
	"github.com/hoshi-go/hoshi/engine/cpu/network"
	"github.com/hoshi-go/hoshi/engine/cpu/rave"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// CPU holds what is kept between moves. The zero value is ready to use, by one goroutine.
type CPU struct {
	net  *network.Network
	last *puct.Search // of the last move that was thought about by the clock
}

// Load reads a network's weights and reports whether they are sound. Only
// WebAssembly needs it: elsewhere they are built in.
func (c *CPU) Load(weights []byte) bool {
	c.net, c.last = network.Load(weights), nil
	return c.net != nil
}

// NeedsWeights reports whether Load would make it stronger on a state. Until then it uses playouts.
func (c *CPU) NeedsWeights(state *rules.State) bool {
	return suitsNetwork(state) && !c.usesNetwork(state)
}

func suitsNetwork(state *rules.State) bool {
	return state.Game == rules.Game(gogame.Game{}) && state.Setup.CaptureGoal == 0
}

func (c *CPU) usesNetwork(state *rules.State) bool {
	return suitsNetwork(state) && (c.net != nil || c.Load(builtinWeights()))
}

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
	// A visit costs about the same for each point, but never less than on a small board.
	points := max(state.Layout().Len(), 25)
	glance, second := 200, 1_500_000/points
	if c.usesNetwork(state) {
		glance, second = 8, 200_000/points
	}
	return Pace{Glance: glance, Slice: second / 200, Second: second}
}

// Analyze starts a search. The same state, seed and calls give the same results.
func (c *CPU) Analyze(state *rules.State, seed uint64) analysis.Search {
	if c.usesNetwork(state) {
		return puct.New(c.net, state, seed, nil)
	}
	if state.Rules.Counting == rules.NoCount {
		return plain.New(state, seed)
	}
	return rave.New(state, seed)
}

// resume is Analyze, but it starts from what the last call found.
func (c *CPU) resume(state *rules.State, seed uint64) analysis.Search {
	if !c.usesNetwork(state) {
		return c.Analyze(state, seed)
	}
	c.last = puct.New(c.net, state, seed, c.last)
	return c.last
}

// Evaluate is the cheapest useful look at a state.
func (c *CPU) Evaluate(state *rules.State) analysis.Result {
	search := c.Analyze(state, 0)
	if !c.usesNetwork(state) {
		search.Run(c.Pace(state).Glance)
	}
	return search.Result()
}
