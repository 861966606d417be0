package cpu

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// A move that looks pointless is still made if it gains this much over a plain one.
	clearLead  = 1.2
	clearValue = 0.3
	// urgentPrior marks a move that the lower levels may make although it looks pointless.
	urgentPrior = 0.5
	// plainTries is how many plain moves are read before the search's favourite is trusted.
	plainTries = 3
	// For as many turns as a tenth of the points, every level notices enough to open away from the edge.
	openingShare, openingNotices = 10, 0.1
)

// choose turns the search into a move that a person would find well-mannered.
func (t *Thinking) choose() rules.Action {
	result := t.search.Result()
	view := newOutlook(t.state, &result)
	var favourite *analysis.Candidate
	var plain, rash []*analysis.Candidate
	for i := range result.Candidates {
		c := &result.Candidates[i]
		kind := view.classify(c.Action)
		if favourite == nil && kind != forbidden && (kind != idleFlip || t.savesGame(c)) {
			favourite = c
		}
		if kind == purposeful || kind == sacrifice && c == favourite && c.Prior > result.Find(rules.PassAction).Prior {
			plain = append(plain, c)
		} else if kind == sacrifice {
			rash = append(rash, c)
		}
	}
	// At the end, a stone that the search itself expects to die only hopes for a mistake.
	if favourite != nil && view.invades(favourite.Action) && (t.state.Passes > 0 || plain == nil) {
		favourite = result.Find(rules.PassAction)
	}
	switch {
	case favourite == nil:
		return rules.PassAction
	case t.strength.notices > 0:
		ease := t.ease(result.Lead)
		// A pass by the opponent makes anyone look again.
		careless := t.dice.Fraction() < ease && t.state.Passes == 0
		if careless && len(plain) > 0 {
			plain = append(plain, rash...)
		}
		if favourite.Prior > urgentPrior && favourite.Action.Kind == rules.Place && (plain == nil || plain[0] != favourite) {
			plain = append(plain, favourite)
		}
		if len(plain) > 0 {
			return t.bestNoticed(plain, t.strength.notices*(1-ease), careless)
		}
	case len(plain) > 0 && plain[0] == favourite:
		return t.vary(plain)
	}
	return t.finish(favourite.Action, plain, view)
}

// savesGame reports whether an action is clearly more likely to win than a pass. Playouts
// always promise a flip a few points more than the count, so its lead is no reason to make it.
func (t *Thinking) savesGame(c *analysis.Candidate) bool {
	return c.Visits > 0 && c.Value-t.read(rules.PassAction).Value > clearValue
}

// ease runs up to 1 as the level relaxes. Like a person, it looks harder when behind and grows careless when ahead.
func (t *Thinking) ease(lead float32) float32 {
	if !t.strength.relaxes {
		return 0
	}
	return analysis.Tanh(4 * lead / float32(t.state.Layout().Len()))
}

// bestNoticed returns the most natural of a random share of the moves. A careless look misses every atari.
func (t *Thinking) bestNoticed(moves []*analysis.Candidate, notices float32, careless bool) rules.Action {
	if t.state.Turns < t.state.Layout().Len()/openingShare {
		notices = max(notices, openingNotices)
	}
	var best *analysis.Candidate
	count := 1 + int(notices*float32(len(moves)-1)+t.dice.Fraction())
	for i := 0; i < len(moves) && count > 0; i++ {
		j := i + t.dice.Below(len(moves)-i)
		moves[i], moves[j] = moves[j], moves[i]
		if careless && t.touchesAtari(moves[i].Action) {
			continue
		}
		count--
		if best == nil || moves[i].Prior > best.Prior {
			best = moves[i]
		}
	}
	if best == nil {
		best = moves[0]
	}
	return best.Action
}

// touchesAtari reports whether an action is next to a group of either colour that has one liberty.
func (t *Thinking) touchesAtari(a rules.Action) bool {
	pos := &t.state.Position
	for _, p := range pos.Neighbors(a.Point) {
		if pos.At(p) != board.Empty && len(pos.Liberties(p)) == 1 {
			return true
		}
	}
	return false
}

// vary returns the first move, or in the opening any that is about as good.
func (t *Thinking) vary(moves []*analysis.Candidate) rules.Action {
	const openingTurns, asGood = 6, 0.04
	best, chosen, visits := moves[0], moves[0], 0
	for _, c := range moves {
		if t.state.Turns < openingTurns && c.Visits*5 > best.Visits && c.Value > best.Value-asGood && c.Lead > best.Lead-1 {
			visits += c.Visits
			if t.dice.Below(visits) < c.Visits {
				chosen = c
			}
		}
	}
	return chosen.Action
}

// finish chooses when the favourite is a pass or looks pointless. It prefers a
// plain move, then one that tidies the board, then a pass, unless that clearly loses something.
func (t *Thinking) finish(favourite rules.Action, plain []*analysis.Candidate, view *outlook) rules.Action {
	var tries []rules.Action
	for _, c := range plain[:min(len(plain), plainTries)] {
		tries = append(tries, c.Action)
	}
	if a := view.tidy(); a != rules.NoAction {
		tries = append(tries, a)
	}
	for _, a := range append(tries, rules.PassAction) {
		if a == favourite {
			break
		}
		best, try := t.read(favourite), t.read(a)
		tolerance := float32(clearLead)
		if view.byArea {
			tolerance *= 2 // playouts are rougher than the network
		}
		if a != rules.PassAction {
			tolerance += max(0, view.result.Lead/5) // a large lead can pay for a clear ending
		}
		if best.Lead-try.Lead < tolerance && best.Value-try.Value < clearValue {
			return a
		}
	}
	if t.strength.notices > 0 && !view.uncounted() {
		return rules.PassAction
	}
	return favourite
}

// read returns an action's candidate, with enough visits to compare it.
func (t *Thinking) read(a rules.Action) *analysis.Candidate {
	result := t.search.Result()
	if missing := max(t.pace.Glance/2, min(t.visits/8, t.pace.Slice*2), 1) - result.Find(a).Visits; missing > 0 {
		t.search.Probe(a, missing)
		result = t.search.Result()
	}
	return result.Find(a)
}
