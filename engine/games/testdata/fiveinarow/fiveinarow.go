// Package fiveinarow is a game for tests. Nothing is captured or counted: five stones in a line win.
package fiveinarow

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

var (
	layout   = board.NewGrid(9, 9)
	ruleSets = []rules.RuleSet{{Counting: rules.NoCount, Ending: rules.EndAtOnce}}
)

// Game is five in a row.
type Game struct{}

// Name implements rules.Game.
func (Game) Name() string { return "five" }

// Traits implements rules.Game.
func (Game) Traits() rules.Traits { return rules.Traits{RuleSets: ruleSets} }

// Centers implements rules.Game.
func (Game) Centers(*board.Position) []board.Point { return nil }

// Start implements rules.Game.
func (g Game) Start(rules.Setup) (*rules.State, rules.Reason) {
	return rules.NewState(g, rules.Setup{}, board.NewPosition(layout), board.Black), rules.Allowed
}

// Apply implements rules.Game.
func (Game) Apply(next *rules.State, a rules.Action) rules.Reason {
	next.Position.Set(a.Point, next.Mover)
	for _, way := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		if run(&next.Position, a.Point, way[0], way[1])+1+run(&next.Position, a.Point, -way[0], -way[1]) >= 5 {
			next.Won = next.Mover
		}
	}
	return rules.Allowed
}

// run counts the stones like the one on p that follow it in one direction.
func run(pos *board.Position, p board.Point, across, down int) int {
	site := layout.Sites[p]
	for steps := 1; ; steps++ {
		q := layout.At(site.Column+steps*across, site.Row+steps*down)
		if q == board.NoPoint || pos.At(q) != pos.At(p) {
			return steps - 1
		}
	}
}
