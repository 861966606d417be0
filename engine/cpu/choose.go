package cpu

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// shortlist is the search's candidates as a person would sort them. Each list has the best first.
type shortlist struct {
	// winning, if not nil, wins the game at once.
	winning *analysis.Candidate
	// favourite is the search's first choice among the moves that manners allow. It may be the pass.
	favourite *analysis.Candidate
	// plain holds the moves whose purpose anyone can see.
	plain      []*analysis.Candidate
	selfAtaris []*analysis.Candidate
}

func (s *shortlist) favouriteIsPlain() bool { return len(s.plain) > 0 && s.plain[0] == s.favourite }

// choose turns the search into a move that a person would find well-mannered.
func (t *Thinking) choose() rules.Action {
	result := t.search.Result()
	if t.state.Rules.Counting == rules.NoCount && len(result.Candidates) > 0 {
		return result.Candidates[0].Action // all the manners below are about territory
	}
	view := newOutlook(t.state, &result, t.referee)
	if t.rung.careless > 0 && view.oneSided && t.state.Passes == 0 {
		view.unsettled = true // a beginner cannot see that all the opponent's stones will die, and plays on
	}
	moves := t.sortMoves(view)
	switch {
	case moves.winning != nil:
		return moves.winning.Action
	case moves.favourite == nil:
		return rules.PassAction
	}
	action := rules.NoAction
	// If the opponent sees nothing left and the search agrees, a move made by eye would only drag the game out.
	finished := t.state.Passes > 0 && view.goesToMarking() && moves.favourite.Action == rules.PassAction
	if t.skims && !finished {
		action = t.chooseByEye(moves, result.Lead)
	} else if moves.favouriteIsPlain() {
		action = t.vary(moves.plain)
	}
	if action == rules.NoAction {
		action = t.finish(moves, view)
	}
	if action == rules.PassAction {
		return view.closeBorder()
	}
	return action
}

func (t *Thinking) sortMoves(view *outlook) *shortlist {
	moves, pass := &shortlist{}, view.result.Find(rules.PassAction)
	for i := range view.result.Candidates {
		c := &view.result.Candidates[i]
		kind := view.classify(c.Action)
		allowed := kind != forbidden && (kind != idleFlip || moves.favourite == nil && t.savesGame(c))
		if moves.favourite == nil && allowed {
			moves.favourite = c
		}
		// A sacrifice that the search likes best, and that looks better than a pass, is meant.
		meant := kind == selfAtari && c == moves.favourite && c.Prior > pass.Prior
		switch {
		case kind == winning:
			moves.winning = c
			return moves
		case kind == purposeful || meant:
			moves.plain = append(moves.plain, c)
		case kind == selfAtari:
			moves.selfAtaris = append(moves.selfAtaris, c)
		}
	}
	// At the end, a stone that the search itself expects to die only hopes for a mistake.
	if moves.favourite != nil && view.invades(moves.favourite.Action) {
		lastHope := moves.plain == nil && moves.favourite.Value <= 0
		if t.state.Passes > 0 || lastHope {
			moves.favourite = pass
		}
	}
	return moves
}

// savesGame reports whether an action is clearly more likely to win than a pass. Playouts
// always promise a flip a few points more than the count, so its lead is no reason to make it.
func (t *Thinking) savesGame(c *analysis.Candidate) bool {
	return c.Visits > 0 && c.Value-t.read(rules.PassAction).Value > clearValue
}

// vary returns the first move, or in the opening any that is about as good.
func (t *Thinking) vary(moves []*analysis.Candidate) rules.Action {
	best := moves[0]
	if t.state.Turns >= variedTurns || best.Visits == 0 {
		return best.Action
	}
	weights := make([]float32, len(moves))
	for i, c := range moves {
		wellRead := c.Visits*variedVisits > best.Visits
		if wellRead && c.Value > best.Value-variedValue && c.Lead > best.Lead-variedLead {
			weights[i] = float32(c.Visits)
		}
	}
	return moves[max(0, t.dice.Weighted(weights))].Action
}

// finish chooses when the favourite is a pass or looks pointless. It prefers a
// plain move, then one that tidies the board, then a pass, unless that clearly loses something.
func (t *Thinking) finish(moves *shortlist, view *outlook) rules.Action {
	favourite := moves.favourite.Action
	for _, c := range moves.plain[:min(len(moves.plain), plainTries)] {
		if c.Action == favourite || t.nearlyAsGood(c.Action, favourite, view) {
			return c.Action
		}
	}
	// Without reading it would not have found the favourite.
	overlooks := t.skims && !view.uncounted()
	wouldPass := overlooks || favourite == rules.PassAction || t.nearlyAsGood(rules.PassAction, favourite, view)
	tidying := view.tidy(wouldPass)
	switch {
	case tidying == favourite:
		return favourite
	case tidying != rules.NoAction && t.nearlyAsGood(tidying, favourite, view):
		return tidying
	case wouldPass:
		return rules.PassAction
	}
	return favourite
}

// nearlyAsGood reports whether an action loses so little against the favourite that manners may decide.
func (t *Thinking) nearlyAsGood(a, favourite rules.Action, view *outlook) bool {
	best, try := t.read(favourite), t.read(a)
	tolerance := float32(clearLead)
	if view.mustCapture {
		tolerance *= playoutLeadFactor
	}
	if a != rules.PassAction {
		tolerance += max(0, float32(spareLeadShare*view.result.Lead))
	}
	return best.Lead-try.Lead < tolerance && best.Value-try.Value < view.spareValue(best)
}

// read returns an action's candidate, with enough visits to compare it: half a
// glance, or after a long search an eighth of that, but no more than two slices.
func (t *Thinking) read(a rules.Action) *analysis.Candidate {
	wanted := max(t.pace.Glance/2, min(t.visits/8, t.pace.Slice*2), 1)
	result := t.search.Result()
	missing := wanted - result.Find(a).Visits
	if missing > 0 {
		t.search.Probe(a, missing)
		result = t.search.Result()
	}
	return result.Find(a)
}
