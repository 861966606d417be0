package score

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
)

const (
	// An eye space with this many sound points is two eyes whatever its shape.
	pointsForTwoEyes = 8
	// Reading stops at these limits, and the defender gets the benefit of the doubt.
	maxSpace = 16
	maxReads = 20_000
)

// cells is a set of the points of one eye space.
type cells = uint16

// firstCell returns the set of only the lowest point of a set.
func firstCell(set cells) cells { return set & -set }

// eyeSpace is a small game: inside walls that cannot be captured, the defender
// moves first and tries to wall off eyes, and the attacker tries to stop that.
type eyeSpace struct {
	links   [maxSpace]cells
	all     cells
	walled  cells // beside the defender's walls
	outside cells // where the attacker's stones cannot be captured
	weak    cells // no eye may include these
	goal    int
	known   map[uint32]bool
}

// worth returns how many eyes a space gives, up to two. Unless exact, it stops at one.
func (s *territoryMap) worth(space []board.Point, exact bool) int {
	color := s.home[space[0]]
	inside := board.SetOf(space)
	unsound := func(p board.Point) bool { return s.free(p) && (s.weak.Has(p) || !inside.Has(p)) }
	sound := filter(space, func(p board.Point) bool { return !unsound(p) && filter(s.pos.Neighbors(p), unsound) == nil })
	points := flood(s.living, space, func(from, to board.Point) bool { return inside.Has(from) && s.free(to) })
	// Three dead stones or more may be a killing shape.
	isPlainlyTwo := len(sound) >= pointsForTwoEyes && len(filter(sound, s.holdsDead)) < 3
	if len(points) > maxSpace || isPlainlyTwo {
		return min(len(sound)/3+1, 2)
	}
	var game eyeSpace
	var attacker cells
	for i, p := range points {
		cell := cells(1) << i
		game.all |= cell
		if unsound(p) {
			game.weak |= cell
		}
		if !inside.Has(p) {
			game.outside |= cell
		}
		if s.pos.At(p) == color.Opponent() {
			attacker |= cell
		}
		for j, q := range points {
			if s.pos.Joined(p, q) {
				game.links[i] |= 1 << j
			}
		}
		if s.living.Touching(points[i:i+1], color) != nil {
			game.walled |= cell
		}
	}
	switch {
	case !game.makesEyes(1, attacker):
		return 0
	case exact && game.makesEyes(2, attacker):
		return 2
	}
	return 1
}

// makesEyes reports whether the defender, moving first against some stones of the attacker's, gets so many eyes.
func (g *eyeSpace) makesEyes(count int, attacker cells) bool {
	g.goal, g.known = count, map[uint32]bool{}
	return g.defend(0, attacker)
}

func (s *territoryMap) holdsDead(p board.Point) bool { return s.pos.At(p) != s.living.At(p) }

// defend reports whether the defender, to move, reaches the goal.
func (g *eyeSpace) defend(defender, attacker cells) bool {
	if g.achieved(defender) || len(g.known) > maxReads {
		return true
	}
	key := uint32(defender)<<maxSpace | uint32(attacker)
	if won, seen := g.known[key]; seen {
		return won
	}
	g.known[key] = false // going round in a circle makes no eye
	for moves := g.empty(defender, attacker); moves != 0; moves &^= firstCell(moves) {
		mine, theirs, legal := g.play(firstCell(moves), defender, attacker, g.walled, g.outside)
		if legal && !g.attack(mine, theirs) {
			g.known[key] = true
			return true
		}
	}
	return false
}

// attack reports whether the attacker, to move, can keep the defender from the goal.
func (g *eyeSpace) attack(defender, attacker cells) bool {
	if g.achieved(defender) {
		return false
	}
	for moves := g.empty(defender, attacker); moves != 0; moves &^= firstCell(moves) {
		mine, theirs, legal := g.play(firstCell(moves), attacker, defender, g.outside, g.walled)
		if legal && !g.defend(theirs, mine) {
			return true
		}
	}
	return !g.defend(defender, attacker)
}

func (g *eyeSpace) achieved(defender cells) bool {
	eyes := 0
	for rest := g.all &^ defender; rest != 0; {
		region := g.grow(firstCell(rest), rest)
		rest &^= region
		if region&g.weak == 0 {
			eyes++
		}
	}
	return eyes >= g.goal
}

// play places a stone and makes its captures. Stones joined to a side's anchors are safe.
func (g *eyeSpace) play(move, mine, theirs, myAnchors, theirAnchors cells) (_, _ cells, legal bool) {
	mine |= move
	theirs = g.surviving(theirs, theirAnchors, g.empty(mine, theirs))
	legal = g.surviving(mine, myAnchors, g.empty(mine, theirs))&move != 0
	return mine, theirs, legal
}

func (g *eyeSpace) empty(mine, theirs cells) cells { return g.all &^ (mine | theirs) }

// surviving returns the stones that are joined to an anchor or to a liberty.
func (g *eyeSpace) surviving(stones, anchors, empty cells) cells {
	return g.grow(stones&(anchors|g.beside(empty)), stones)
}

func (g *eyeSpace) beside(set cells) (next cells) {
	for ; set != 0; set &^= firstCell(set) {
		next |= g.links[bits.TrailingZeros16(set)]
	}
	return next
}

// grow returns the cells of within that are joined to the seeds.
func (g *eyeSpace) grow(seeds, within cells) cells {
	for fresh := seeds; fresh != 0; seeds |= fresh {
		fresh = g.beside(fresh) & within &^ seeds
	}
	return seeds
}
