package main

import (
	"math"
	"math/rand/v2"

	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// style is how one side strays from the teacher's policy.
type style struct {
	temperature float64
	random      float64 // the share of moves that are picked blindly
}

// styles run from the teacher's own play to that of someone's first game.
var styles = []style{
	{0.7, 0.005}, {0.8, 0.01}, {1, 0.01}, {1, 0.02}, {1, 0.03}, {1.2, 0.02}, {1.3, 0.04}, {1.6, 0.05}, {2, 0.15}, {2.5, 0.6},
}

// carefulStyles is how many of the styles keep a game close.
const carefulStyles = 4

const (
	// After any move there is a fightChance that play stays within fightReach of it, for up to longestFight turns.
	fightChance              = 0.02
	fightReach, longestFight = 2, 16
	// mostSettled ends a game whose players go on although the teacher would pass.
	mostSettled = 8
)

// game is one game that the teacher plays against itself.
type game struct {
	rng     *rand.Rand
	board   grid.Board
	moves   []grid.Cell
	ladders [grid.MaxCells]uint8 // a bit for each of the last three positions
	styles  [3]style
	// balanced games move the komi to keep the result open, where the value has most to teach.
	balanced  bool
	settled   int // positions in which the teacher would mostly pass
	turnsLeft int

	staysClose bool
	lastClose  *bookmark

	// For fightTurns more turns both sides keep to the fight, as people do long after the teacher would leave it.
	fight      region
	fightTurns int
}

// advance plays one move by the teacher's logits and reports whether the game goes on.
func (g *game) advance(logits []float32, lead float32) bool {
	b := &g.board
	spread := math.Sqrt(float64(b.Len())) / 4
	if g.balanced && math.Abs(float64(lead)) > 1.5*spread && g.rng.Float64() < 0.5 {
		g.rebalance(float64(lead), spread)
	}
	if g.staysClose {
		logits = g.keepClose(logits, lead)
	}
	move, favourite := g.choose(logits)
	if favourite == grid.Pass {
		g.settled++
	}
	b.Play(move)
	g.moves = append(g.moves, move)
	g.turnsLeft, g.fightTurns = g.turnsLeft-1, max(0, g.fightTurns-1)
	if !g.staysClose && g.fightTurns == 0 && move != grid.Pass && g.rng.Float64() < fightChance {
		x, y := b.Point(move)%b.Width, b.Point(move)/b.Width
		g.fight, g.fightTurns = region{x, y, x, y}.grown(fightReach), 1+g.rng.IntN(longestFight)
	}
	return b.Recent != [2]grid.Cell{grid.Pass, grid.Pass} && g.settled < mostSettled && g.turnsLeft > 0
}

// rebalance moves the komi so that the mover's lead becomes small. The spread is a typical small lead.
func (g *game) rebalance(lead, spread float64) {
	b := &g.board
	shift := float64(grid.Sign(b.ToPlay)) * (lead + g.rng.NormFloat64()*spread)
	limit := 16 * spread
	bonus := max(-limit, min(limit, float64(b.Bonus)+shift))
	b.Bonus = float32(math.Round(2*bonus) / 2)
}

// choose samples a move by adding Gumbel noise, and also returns the teacher's first choice.
func (g *game) choose(logits []float32) (move, favourite grid.Cell) {
	b := &g.board
	style := g.styles[b.ToPlay]
	if g.rng.Float64() < style.random {
		style.temperature = 1000
	}
	best, highest := math.Inf(-1), float32(math.Inf(-1))
	for p, logit := range logits {
		c := grid.Pass
		if p < b.Len() {
			c = b.Cell(p)
			if !b.Legal(c) {
				continue
			}
		}
		if logit > highest {
			highest, favourite = logit, c
		}
		score := float64(logit)/style.temperature - math.Log(g.rng.ExpFloat64())
		if g.fightTurns > 0 && (c == grid.Pass || !g.fight.has(p%b.Width, p/b.Width)) {
			score -= 1000 // only if nothing in the fight is legal
		}
		if score > best {
			best, move = score, c
		}
	}
	return move, favourite
}
