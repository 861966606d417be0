package cpu

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// The lower rungs err as beginners do. They consider a few moves, mostly near
// the last stones played, and make the most natural of those. So they answer a
// small move while a large group is in danger elsewhere. On a careless turn they
// see no atari, and crowd in on the opponent's stones with too few liberties.

// chooseByEye picks among the plain moves without reading, or returns NoAction if there are none.
func (t *Thinking) chooseByEye(moves *shortlist, lead float32) rules.Action {
	ease := t.ease(lead)
	// A pass by the opponent makes anyone look again.
	careless := t.dice.Fraction() < t.rung.careless+ease && t.state.Passes == 0
	seen := append([]*analysis.Candidate(nil), moves.plain...)
	if careless && len(seen) > 0 {
		seen = append(seen, moves.selfAtaris...)
	}
	favourite := moves.favourite
	if favourite.Prior > urgentPrior && favourite.Action.Kind == rules.Place && !moves.favouriteIsPlain() {
		seen = append(seen, favourite)
	}
	if len(seen) == 0 {
		return rules.NoAction
	}
	notices := t.rung.notices * (1 - ease)
	if float32(t.state.Turns+1) <= openingShare*float32(t.state.Layout().Len()) {
		notices = max(notices, openingNotices)
	}
	count := 1 + int(float32(notices*float32(len(seen)-1))+t.dice.Fraction())
	if careless {
		return t.bestNoticed(seen, count, carelessPulls(t.state))
	}
	return t.bestNoticed(seen, count, attentivePulls(t.state))
}

// ease runs up to 1 as the rung relaxes. Like a person, it looks harder when behind and grows careless when ahead.
func (t *Thinking) ease(lead float32) float32 {
	comfortable := comfortableShare * float32(t.state.Layout().Len())
	return float32(t.rung.relaxes * analysis.Tanh(lead/comfortable))
}

// bestNoticed draws some of the moves, by the pulls of their points, and returns the most natural.
func (t *Thinking) bestNoticed(moves []*analysis.Candidate, count int, pulls []float32) rules.Action {
	weights := make([]float32, len(moves))
	for i, c := range moves {
		weights[i] = pulls[c.Action.Point]
	}
	var best *analysis.Candidate
	for range count {
		i := t.dice.Weighted(weights)
		if i < 0 {
			break
		}
		weights[i] = 0
		if best == nil || moves[i].Prior > best.Prior {
			best = moves[i]
		}
	}
	if best == nil {
		best = moves[0]
	}
	return best.Action
}

// attentivePulls returns how strongly each point draws the eye of a player who follows the game.
func attentivePulls(state *rules.State) []float32 {
	pulls := plainPulls(&state.Position)
	pullTowards(pulls, &state.Position, state.Last, pullOfLastMove[:])
	if state.Prev != nil {
		pullTowards(pulls, &state.Position, state.Prev.Last, pullOfOwnMove[:])
	}
	return pulls
}

// carelessPulls is the same for one who does not.
func carelessPulls(state *rules.State) []float32 {
	pos := &state.Position
	pulls := plainPulls(pos)
	for i := range pulls {
		p := board.Point(i)
		if touchesAtari(pos, p) {
			pulls[p] = 0
		}
		for _, q := range pos.Neighbors(p) {
			if pos.At(q) == state.ToPlay.Opponent() {
				pulls[p] *= pullOfEnemyStone
			}
		}
	}
	return pulls
}

// plainPulls is 1 everywhere but on the bare edge.
func plainPulls(pos *board.Position) []float32 {
	pulls := make([]float32, pos.Layout.Len())
	innerLinks := 0
	for p := range pulls {
		innerLinks = max(innerLinks, len(pos.Layout.Links(board.Point(p))))
	}
	for i := range pulls {
		p := board.Point(i)
		pulls[p] = 1
		if len(pos.Layout.Links(p)) < innerLinks && !touchesStone(pos, p) {
			pulls[p] = pullOfEmptyEdge
		}
	}
	return pulls
}

// pullTowards multiplies the pulls around an action by a factor for each number of steps from it.
func pullTowards(pulls []float32, pos *board.Position, a rules.Action, bySteps []float32) {
	if a.Kind != rules.Place && a.Kind != rules.Flip {
		return
	}
	ring := []board.Point{a.Point}
	reached := board.SetOf(ring)
	for _, factor := range bySteps[1:] {
		var next []board.Point
		for _, p := range ring {
			for _, q := range pos.Neighbors(p) {
				if reached.Add(q) {
					pulls[q] *= factor
					next = append(next, q)
				}
			}
		}
		ring = next
	}
}

func touchesStone(pos *board.Position, p board.Point) bool {
	for _, q := range pos.Neighbors(p) {
		if pos.At(q) != board.Empty {
			return true
		}
	}
	return false
}

// touchesAtari reports whether p is next to a group of either colour that has one liberty.
func touchesAtari(pos *board.Position, p board.Point) bool {
	for _, q := range pos.Neighbors(p) {
		if pos.At(q) != board.Empty && len(pos.Liberties(q)) == 1 {
			return true
		}
	}
	return false
}
