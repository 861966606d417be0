package cpu

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
)

// referee gives the count that the players would be shown if the game ended
// now. That takes many playouts, so it is made once, and only around a pass.
type referee struct {
	state     *rules.State
	counted   *score.Count
	territory [3]board.Set
}

func (r *referee) count() *score.Count {
	if r.counted == nil {
		r.counted = score.Of(r.state, score.Dead(r.state))
		for color, points := range r.counted.Territory {
			r.territory[color] = board.SetOf(points)
		}
	}
	return r.counted
}

// ownerOf returns whose territory p is, or Empty.
func (r *referee) ownerOf(p board.Point) board.Color {
	r.count()
	for color := board.Black; color <= board.White; color++ {
		if r.territory[color].Has(p) {
			return color
		}
	}
	return board.Empty
}

// goesToMarking reports whether two passes would lead to marking dead stones, with territory to mark them in.
func (o *outlook) goesToMarking() bool { return !o.mustCapture && !o.unsettled }

// conceded reports whether the opponent has passed and p is territory by the
// count. A pass would end the game so, and a stone there only puts that off.
func (o *outlook) conceded(p board.Point) bool {
	if o.state.Passes == 0 || !o.goesToMarking() {
		return false
	}
	owner := o.referee.ownerOf(p)
	if owner == board.Empty {
		return false
	}
	agreement := grid.Sign(owner) * o.result.Ownership[p]
	if len(o.referee.count().Open) > 0 {
		return agreement > 0 // the pass came early, and the count may mean little
	}
	return agreement > -overrulingOwnership
}

// closeBorder has the last word before a pass. It returns a move on a gap that
// the count would point out, if the mover can play one safely, or else the pass.
func (o *outlook) closeBorder() rules.Action {
	if !o.goesToMarking() {
		return rules.PassAction
	}
	var gaps board.Set
	for _, p := range o.referee.count().Open {
		// A stone on the opponent's side of a gap is no border: it would just die.
		if o.own(p) > -o.firm {
			gaps.Add(p)
		}
	}
	closing := o.bestAt(&gaps)
	if closing == rules.NoAction {
		return rules.PassAction
	}
	return closing
}

// tidy returns the best move that the search sees no gain in but that the count needs, or NoAction.
// Only before a pass is it worth the time that the referee takes.
func (o *outlook) tidy(beforePass bool) rules.Action {
	var wanted board.Set
	switch {
	case o.uncounted():
		for p := range o.result.Ownership {
			if o.owed(board.Point(p)) {
				wanted.Add(board.Point(p))
			}
		}
	case o.goesToMarking():
		wanted = board.SetOf(slices.Concat(o.neutralPoints(), o.libertiesOfDoubtfulDead(beforePass)))
	}
	return o.bestAt(&wanted)
}

// bestAt returns the search's first choice among the safe moves on some points, or NoAction.
func (o *outlook) bestAt(points *board.Set) rules.Action {
	for _, c := range o.result.Candidates {
		if c.Action.Kind == rules.Pass || !points.Has(c.Action.Point) || o.classify(c.Action) == forbidden {
			continue
		}
		next, _ := o.state.Play(c.Action)
		if c.Action.Kind == rules.Flip && !o.loosens(next) {
			continue
		}
		if o.mustCapture || len(next.Position.Liberties(c.Action.Point)) > 1 {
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

// neutralPoints returns the gaps in borders, and the points between the colours too if a stone there scores.
func (o *outlook) neutralPoints() []board.Point {
	count := score.Of(o.state, o.dead)
	points := count.Open
	if count.Area {
		points = append(points, count.Neutral[score.Dame]...)
	}
	return slices.DeleteFunc(points, func(p board.Point) bool { return o.own(p) <= -o.firm })
}

// libertiesOfDoubtfulDead returns the liberties of the opponent's dead stones
// that the count, or a beginner who has nothing else on the board, would take for alive.
func (o *outlook) libertiesOfDoubtfulDead(beforePass bool) []board.Point {
	stillFighting := o.oneSided && o.state.Passes == 0
	if o.result.Lead < spareLead || !stillFighting && !beforePass {
		return nil
	}
	pos := &o.state.Position
	var doubtful []board.Point
	for _, p := range o.dead {
		if pos.At(p) != o.state.ToPlay && (stillFighting || !slices.Contains(o.referee.count().Dead, p)) {
			doubtful = append(doubtful, p)
		}
	}
	return pos.Touching(doubtful, board.Empty)
}
