package main

import (
	"math"
	"math/rand/v2"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// The shares of games. The kinds of start exclude each other, and the rest start as usual.
const (
	chineseShare  = 0.35
	balancedShare = 0.85
	carefulShare  = 0.6

	handicapShare  = 0.08
	oddKomiShare   = 0.08
	scatteredShare = 0.08
	// These games are a tenth as long as the others, so they give about a sixth of the positions.
	besiegedShare = 0.65
)

func newGame(rng *rand.Rand, width, height int) *game {
	g := &game{rng: rng, balanced: rng.Float64() < balancedShare, turnsLeft: width * height * 3 / 2}
	choice := styles
	if rng.Float64() < carefulShare {
		choice = styles[:carefulStyles]
	}
	g.styles[board.Black], g.styles[board.White] = choice[rng.IntN(len(choice))], choice[rng.IntN(len(choice))]

	setup := drawRules(rng, width, height)
	kind := rng.Float64()
	if kind < handicapShare {
		setup.Handicap = 2 + rng.IntN(gogame.MostHandicap(width)-1)
	}
	state, _ := gogame.Game{}.Start(setup)
	if state == nil { // the board has no points for that handicap
		setup.Handicap = 0
		state, _ = gogame.Game{}.Start(setup)
	}
	g.board = grid.FromState(state)
	switch {
	case kind < handicapShare:
	case kind < handicapShare+oddKomiShare:
		g.board.Bonus += float32(math.Round(rng.NormFloat64()*8)) / 2
	case kind < handicapShare+oddKomiShare+scatteredShare:
		g.scatter()
	case kind > 1-besiegedShare && min(width, height) >= 9:
		g.besiege()
	}
	return g
}

// drawRules returns an even game's set-up under one of the rule sets.
func drawRules(rng *rand.Rand, width, height int) rules.Setup {
	setup := rules.Setup{Width: width, Height: height}
	if rng.Float64() < chineseShare {
		setup.Rules = gogame.Chinese
	}
	return setup
}

// scatter plays random stones, for openings that the teacher would never reach.
func (g *game) scatter() {
	b := &g.board
	for range 1 + g.rng.IntN(b.Len()/10+1) {
		c := b.Cell(g.rng.IntN(b.Len()))
		if b.Legal(c) {
			b.Play(c)
			g.moves = append(g.moves, c)
		}
	}
}

// besiege sets up a problem of life and death, in a corner or on a side: a
// ragged wall around a little eye space, inside a wall of the other colour.
// The short game that follows stays there.
func (g *game) besiege() {
	const gapChance, strayChance, turns = 0.2, 0.12, 16
	b := &g.board
	space := region{left: 0, top: 0, right: 2 + g.rng.IntN(4), bottom: g.rng.IntN(3)}
	if g.rng.IntN(3) == 0 && b.Width > space.right+6 {
		shift := 3 + g.rng.IntN(b.Width-space.right-6)
		space.left, space.right = space.left+shift, space.right+shift
	}
	inner, outer := space.grown(1), space.grown(2)
	defender := board.Black + board.Color(g.rng.IntN(2))
	for p := range b.Len() {
		x, y, luck := p%b.Width, p/b.Width, g.rng.Float64()
		color := board.Empty
		switch {
		case space.has(x, y):
			if luck < strayChance {
				color = board.Black + board.Color(g.rng.IntN(2))
			}
		case inner.has(x, y):
			if luck > gapChance {
				color = defender
			}
		case outer.has(x, y) && luck > gapChance/2:
			color = defender.Opponent()
		}
		// Playing the stones, out of turn, keeps the position legal.
		b.ToPlay = color
		if color != board.Empty && b.Legal(b.Cell(p)) {
			b.Play(b.Cell(p))
		}
	}
	b.ToPlay, b.Ko, b.Recent = board.Black+board.Color(g.rng.IntN(2)), grid.NoCell, [2]grid.Cell{}
	g.fight, g.fightTurns, g.turnsLeft, g.balanced = inner, turns, turns, true
}

// region is a rectangle of points, its edges included. It may reach beyond the board.
type region struct{ left, top, right, bottom int }

func (r region) has(x, y int) bool { return r.left <= x && x <= r.right && r.top <= y && y <= r.bottom }

func (r region) grown(by int) region {
	return region{r.left - by, r.top - by, r.right + by, r.bottom + by}
}
