package cpu

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/rave"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
)

const (
	// spareLead is the lead from which points are spent on proving stones dead.
	spareLead = 4
	// Stones are plainly dead when they die by this margin in so many playouts.
	plainlyDead, doubtPlayouts = 0.15, 150
)

// tidy returns the best move that gains nothing but that the count needs, or NoAction.
func (o *outlook) tidy() rules.Action {
	var wanted board.Set
	switch {
	case o.byArea && o.uncounted():
		for p := range o.result.Ownership {
			if o.owed(board.Point(p)) {
				wanted.Add(board.Point(p))
			}
		}
	case !o.byArea && !o.open:
		wanted = o.looseEnds()
	}
	for _, c := range o.result.Candidates {
		if c.Action.Kind == rules.Pass || !wanted.Has(c.Action.Point) || o.classify(c.Action) == forbidden {
			continue
		}
		next, _ := o.state.Play(c.Action)
		if c.Action.Kind == rules.Flip && !o.loosens(next) {
			continue
		}
		if o.byArea || len(next.Position.Liberties(c.Action.Point)) > 1 {
			return c.Action
		}
	}
	return rules.NoAction
}

// loosens reports whether the flip that led to next leaves its center with fewer of the opponent's stones around it.
func (o *outlook) loosens(next *rules.State) bool {
	center := []board.Point{next.Last.Point}
	return len(next.Position.Touching(center, next.ToPlay)) < len(o.state.Position.Touching(center, next.ToPlay))
}

// looseEnds returns the gaps in borders, and the liberties of the opponent's
// dead stones that a beginner, or the program that marks them, would take for alive.
func (o *outlook) looseEnds() (ends board.Set) {
	for _, p := range score.Of(o.state, o.dead).Open {
		if o.own(p) > -o.firm {
			ends.Add(p)
		}
	}
	if o.result.Lead < spareLead || o.dead == nil {
		return ends
	}
	playouts := rave.New(o.state, 0)
	playouts.Run(doubtPlayouts)
	pos, ownership := &o.state.Position, playouts.Result().Ownership
	for _, p := range o.dead {
		doubtful := grid.Sign(o.state.ToPlay)*ownership[p] < plainlyDead || o.oneSided && o.state.Passes == 0
		for _, q := range pos.Neighbors(p) {
			if doubtful && pos.At(p) != o.state.ToPlay {
				ends.Add(q)
			}
		}
	}
	return ends
}
