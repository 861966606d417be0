package cpu

import (
	"cmp"

	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/dice"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// DefaultMillis is how long the top strength thinks.
const DefaultMillis = 850

// Options says how to choose a move.
type Options struct {
	// Level, from MinLevel to MaxLevel, counts only where Strength is 0.
	Level    int
	Strength int // from MinStrength to MaxStrength
	Seed     uint64
	// Visits, when above 0, bounds the top strength by work alone, so that the
	// move depends on nothing but the state and the seed.
	Visits int
	// Clock returns milliseconds from any start. Without it, the top strength does a second's usual work.
	Clock func() float64
	// Millis is the time for a move at the top strength; 0 means DefaultMillis.
	// The strengths above level 2 stop there too, if the machine is that slow.
	Millis float64
}

// Thinking is a move being chosen.
type Thinking struct {
	state   *rules.State
	rung    rung
	skims   bool // on this turn
	search  analysis.Search
	referee *referee
	pace    Pace
	dice    dice.Dice

	// The search ends at maxVisits, if that is above 0, or at maxMillis, if there is a clock.
	visits, maxVisits int
	millis, maxMillis float64
	clock             func() float64

	action rules.Action
}

// Think starts to choose a move. In a closed game it is a pass.
func (c *CPU) Think(state *rules.State, o Options) *Thinking {
	// Mixing in the turn lets one seed serve a whole game.
	seed := dice.Mix(o.Seed) + uint64(state.Turns)
	t := &Thinking{
		state: state, referee: &referee{state: state}, pace: c.Pace(state), dice: dice.Dice(dice.Mix(seed)),
		maxMillis: cmp.Or(o.Millis, DefaultMillis), action: rules.PassAction,
	}
	ladder := &playoutLadder
	if c.usesNetwork(state) {
		ladder = &networkLadder
	}
	strength := o.Strength
	if strength == 0 {
		strength = ladder.levels()[o.Level-MinLevel]
	}
	t.rung = ladder.rungs[strength-MinStrength]
	if c.usesNetwork(state) {
		t.rung.visits = t.rung.visitsOn(state.Layout().Len())
	}
	t.skims = t.dice.Fraction() < t.rung.skims
	switch {
	case strength <= ladder.steady:
		t.maxVisits = max(t.rung.visits, t.pace.Glance)
	case strength < MaxStrength:
		t.maxVisits, t.clock = max(t.rung.visits, t.pace.Glance), o.Clock
	case o.Visits > 0:
		t.maxVisits = max(o.Visits, t.pace.Glance)
	case o.Clock == nil:
		t.maxVisits = t.pace.Second
	default:
		t.clock = o.Clock
	}
	if t.maxVisits > 0 {
		t.search = c.Analyze(state, seed)
	} else {
		t.search = c.resume(state, seed)
	}
	return t
}

// Step thinks for some tens of milliseconds, and returns its progress from 0 to 1.
func (t *Thinking) Step() (progress float64, done bool) {
	const slices = 6
	for range slices {
		progress = t.slice()
		if progress >= 1 {
			break
		}
	}
	if progress < 1 && !t.decided(progress) {
		return progress, false
	}
	t.action = t.choose()
	return 1, true
}

func (t *Thinking) slice() (progress float64) {
	visits := t.pace.Slice
	if t.maxVisits > 0 {
		visits = min(visits, t.maxVisits-t.visits)
		progress = float64(t.visits+visits) / float64(t.maxVisits)
	}
	if t.clock == nil {
		t.run(visits)
		return progress
	}
	start := t.clock()
	t.run(visits)
	t.millis += t.clock() - start
	// A clock that stands still must not make it think for ever: no machine is this many times faster than a browser.
	const fastest = 50
	leastMillis := 1000 * float64(t.visits) / float64(fastest*t.pace.Second)
	return max(progress, max(t.millis, leastMillis)/t.maxMillis)
}

func (t *Thinking) run(visits int) {
	t.search.Run(visits)
	if t.visits == 0 && t.nearsMarking() {
		t.referee.count() // the choice will need it, so it comes out of the search's time
	}
	t.visits += visits
}

// nearsMarking reports whether the opponent has passed or the mover well may, in a game whose dead stones are then marked.
func (t *Thinking) nearsMarking() bool {
	if t.clock == nil || t.state.Rules.Ending != rules.AgreeOnDead {
		return false
	}
	result := t.search.Result()
	pass := result.Find(rules.PassAction)
	if t.state.Passes > 0 || pass != nil && pass.Prior > likelyPassPrior {
		return true
	}
	return t.sortMoves(newOutlook(t.state, &result, t.referee)).plain == nil
}

// decided reports whether the visits still to come could not change the favourite.
func (t *Thinking) decided(progress float64) bool {
	candidates := t.search.Result().Candidates
	if len(candidates) < 2 {
		return true
	}
	toCome := float64(t.visits) * (1 - progress) / progress
	return float64(candidates[0].Visits-candidates[1].Visits) > toCome
}

// Action returns the move, once Step is done.
func (t *Thinking) Action() rules.Action { return t.action }

// Work returns how many network evaluations or playouts went into the move.
func (t *Thinking) Work() int { return t.search.Result().Work }

// Move thinks to the end and returns the move.
func (c *CPU) Move(state *rules.State, o Options) rules.Action {
	t := c.Think(state, o)
	for {
		if _, done := t.Step(); done {
			return t.Action()
		}
	}
}
