// Package crystal holds the rules of CrystalGo, in which a turn may flip the
// three tiles around a point instead of placing a stone.
package crystal

import (
	"sync"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	side          = 4
	interiorLinks = 6
	centerSpokes  = 3
)

// fairKomi gave Black about half of the CPU's games against itself: see docs/developers/cpu.md.
const fairKomi = 6.5

var ruleSets = []rules.RuleSet{{Counting: rules.ByArea, Repeats: rules.PositionalSuperko, Ending: rules.EndAtOnce}}

// Game is CrystalGo.
type Game struct{}

// Name implements rules.Game.
func (Game) Name() string { return "crystal" }

// Traits implements rules.Game.
func (Game) Traits() rules.Traits {
	return rules.Traits{RuleSets: ruleSets, Flips: true, FairKomi: fairKomi}
}

// Start implements rules.Game. There is one board and no handicap.
func (g Game) Start(setup rules.Setup) (*rules.State, rules.Reason) {
	if setup.Width != 0 || setup.Height != 0 {
		return nil, rules.BadSize
	}
	if setup.Handicap != 0 {
		return nil, rules.BadHandicap
	}
	if setup.Rules != "" {
		return nil, rules.BadRules
	}
	setup.HasKomi = true
	return rules.NewState(g, setup, startingTiling().Clone(), board.Black), rules.Allowed
}

// Centers implements rules.Game.
func (Game) Centers(pos *board.Position) []board.Point {
	var centers []board.Point
	for _, p := range pos.Layout.Listing() {
		if isCenter(pos, p) {
			centers = append(centers, p)
		}
	}
	return centers
}

func isCenter(pos *board.Position, p board.Point) bool {
	return pos.At(p) == board.Empty &&
		len(pos.Layout.Links(p)) == interiorLinks && len(pos.Neighbors(p)) == centerSpokes
}

// Apply implements rules.Game.
func (Game) Apply(next *rules.State, a rules.Action) rules.Reason {
	if a.Kind == rules.Flip {
		return flip(next, a.Point)
	}
	return next.PlaceStone(a.Point)
}

func flip(next *rules.State, center board.Point) rules.Reason {
	if !isCenter(&next.Position, center) {
		return rules.NotACenter
	}
	ring := next.Layout().Links(center)
	next.Position.ToggleEdges(center, ring)
	return next.Settle(ring)
}

// startingTiling is the one tiling with 24 flip centers. Every third point of
// the lattice, the middle among them, is a hub with all its spokes; the edges
// between other points are diagonals, and so is the edge inwards from each corner.
var startingTiling = sync.OnceValue(func() *board.Position {
	l := board.NewHexagon(side)
	middle := l.Sites[l.At(side, side)]
	const hubSpacing = 3 * board.Step / 2 // across the board, from one column of hubs to the next
	isHub := func(p board.Point) bool { return (l.Sites[p].X-middle.X)%hubSpacing == 0 }
	isCorner := func(p board.Point) bool { return len(l.Links(p)) == 3 }
	pos := board.NewPosition(l)
	for _, tile := range l.Tiles {
		a, b := tile.Diagonal[0], tile.Diagonal[1]
		if !isHub(a) && !isHub(b) || isCorner(a) || isCorner(b) {
			pos.ToggleEdges(a, []board.Point{b})
		}
	}
	return &pos
})
