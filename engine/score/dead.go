package score

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score/internal/playout"
)

// A group's hold is how firmly it keeps its points in the playouts, from 1 to -1.
const (
	hopelessBelow = -0.6
	deadBelow     = -0.2
	aliveAbove    = 0.3
)

// A few stones that might still live in a wide territory have been left for dead, so they stay in doubt up to a higher hold.
const (
	mostStrays = 3
	strayBelow = 0.75
)

const playouts = 1000

// Dead returns the stones that a referee would take off the board. It looks at
// the position alone and always gives the same answer. A game that marks no
// dead stones has none.
func Dead(s *rules.State) []board.Point {
	if s.Rules.Ending != rules.AgreeOnDead {
		return nil
	}
	pos := &s.Position
	holds := holdsOf(pos)
	// Under area rules too: the attacker can remove every ko threat at no cost before starting the ko.
	ruleOnBentFours(pos, holds)
	var dead []board.Point
	for color := board.Black; color <= board.White; color++ {
		dead = append(dead, deadOf(pos, holds, color)...)
	}
	return dead
}

// deadOf judges one colour's stones. The players passed, so they saw closed
// borders, and that settles what the playouts leave in doubt.
func deadOf(pos *board.Position, holds []float64, color board.Color) []board.Point {
	stones := pos.Points(color)
	hopeless := filter(stones, func(p board.Point) bool { return holds[p] < hopelessBelow })
	weak := filter(stones, func(p board.Point) bool {
		isStray := holds[p] < strayBelow && len(pos.Group(p)) <= mostStrays
		return holds[p] < aliveAbove || isStray
	})
	if len(weak) == len(hopeless) {
		return hopeless
	}
	theirs := likelyDead(pos, holds, color.Opponent())
	ifAlive := territoryWithout(pos, hopeless, theirs).mended(color)
	ifDead := territoryWithout(pos, weak, theirs)
	return filter(weak, func(p board.Point) bool {
		if holds[p] < hopelessBelow {
			return true
		}
		seemsDead := holds[p] < deadBelow || isSwallowed(ifDead, holds, p)
		return seemsDead && !ifAlive.hasEyeSpace(p)
	})
}

func likelyDead(pos *board.Position, holds []float64, color board.Color) []board.Point {
	return filter(pos.Points(color), func(p board.Point) bool { return holds[p] < deadBelow })
}

// isSwallowed reports whether a stone, once removed, lies in territory behind a wall of safe stones.
func isSwallowed(s *territoryMap, holds []float64, p board.Point) bool {
	const leastWall = 5
	owner, _ := s.verdict(p)
	wall := s.living.Touching(s.living.Group(p), owner)
	isWallWeak := slices.ContainsFunc(wall, func(q board.Point) bool { return holds[q] < aliveAbove })
	return owner == s.pos.At(p).Opponent() && len(wall) >= leastWall && !isWallWeak
}

// hasEyeSpace reports whether a stone is out of atari, in a family that has walled off territory for two eyes.
func (s *territoryMap) hasEyeSpace(p board.Point) bool {
	const leastPoints = 4
	if len(s.pos.Liberties(p)) <= 1 {
		return false
	}
	color := s.living.At(p)
	territory := filter(s.spread([]board.Point{p}, color), func(q board.Point) bool {
		owner, _ := s.verdict(q)
		return owner == color && s.pos.At(q) == board.Empty
	})
	return len(territory) >= leastPoints
}

// mended returns the map with a colour's border closed, if it has a single gap that the players overlooked.
func (s *territoryMap) mended(color board.Color) *territoryMap {
	open := gaps(s.pos, s.living, color, &board.Set{})
	if len(open) != 1 {
		return s
	}
	return sealedTerritory(s.pos, s.living, open, color)
}

// ruleOnBentFours applies the Japanese ruling that a group whose only eye is a
// bent four in the corner is dead, though play would leave it as a seki.
func ruleOnBentFours(pos *board.Position, holds []float64) {
	const stones, points = 3, 5
	onEdge := func(p board.Point) bool { return len(pos.Neighbors(p)) < 4 }
	for _, corner := range pos.Layout.Listing() {
		attacker := pos.At(corner)
		if len(pos.Neighbors(corner)) != 2 || attacker == board.Empty {
			continue
		}
		defender, inside := attacker.Opponent(), pos.Group(corner)
		space := flood(pos, inside, func(_, to board.Point) bool { return pos.At(to) != defender })
		runsAlongEdge := len(space) == points && len(filter(space, onEdge)) == points
		if !runsAlongEdge || len(inside) != stones || len(pos.Liberties(corner)) != points-stones {
			continue
		}
		territory := territoryWithout(pos, inside, likelyDead(pos, holds, attacker))
		if territory.home[corner] == defender && territory.secure.Has(corner) {
			continue
		}
		for _, p := range territory.spread(inside, defender) {
			if pos.At(p) == defender {
				holds[p] = -1
			}
		}
		for _, p := range inside {
			holds[p] = 1
		}
	}
}

// territoryWithout maps the board with some stones of each colour taken for dead.
func territoryWithout(pos *board.Position, some, others []board.Point) *territoryMap {
	living := pos.Clone()
	for _, p := range slices.Concat(some, others) {
		living.Set(p, board.Empty)
	}
	return mapTerritory(pos, &living)
}

// holdsOf returns the hold of each stone's group. Unconditional life overrides the playouts.
func holdsOf(pos *board.Position) []float64 {
	owners, holds := Ownership(pos), make([]float64, pos.Layout.Len())
	certain := [3]board.Set{board.Black: unconditional(pos, board.Black), board.White: unconditional(pos, board.White)}
	for _, group := range append(pos.Groups(board.Black), pos.Groups(board.White)...) {
		color, hold := pos.At(group[0]), 0.0
		sign := [...]float64{board.Black: 1, board.White: -1}[color]
		for _, p := range group {
			hold += sign * owners[p] / float64(len(group))
		}
		if certain[color].Has(group[0]) {
			hold = 1
		} else if certain[color.Opponent()].Has(group[0]) {
			hold = -1
		}
		for _, p := range group {
			holds[p] = hold
		}
	}
	return holds
}

// Ownership estimates who ends up with each point of a Go position, from 1 for Black to -1 for White.
func Ownership(pos *board.Position) []float64 { return playout.Ownership(pos, playouts) }
