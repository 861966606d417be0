package cpu

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/dice"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// The range of strengths.
const (
	MinLevel = 1
	MaxLevel = 3
)

// DefaultMillis is how long the top level thinks.
const DefaultMillis = 850

// Options says how to choose a move.
type Options struct {
	Level int // from MinLevel to MaxLevel
	Seed  uint64
	// Visits, when above 0, bounds the search by work alone, so that the move
	// depends on nothing but the state and the seed.
	Visits int
	// Clock returns milliseconds from any start. Without it, a second's usual work is done.
	Clock func() float64
	// Millis is the time for a move at the top level; 0 means DefaultMillis.
	Millis float64
}

// strength is how a level falls short of the search's best.
type strength struct {
	visits int // 0 is a glance
	// notices is the share of the sensible moves that it considers; 0 is all of them, with search.
	notices float32
	// relaxes makes it notice less the further ahead it is.
	relaxes bool
}

var (
	playoutStrengths = [MaxLevel]strength{{notices: 0.08, relaxes: true}, {visits: 500}, {}}
	networkStrengths = [MaxLevel]strength{{notices: 0.035, relaxes: true}, {notices: 0.6}, {}}
)

// Thinking is a move being chosen.
type Thinking struct {
	state    *rules.State
	options  Options
	strength strength
	search   analysis.Search
	pace     Pace
	dice     dice.Dice
	visits   int
	spent    float64 // milliseconds
	action   rules.Action
}

// Think starts to choose a move. In a closed game it is a pass.
func (c *CPU) Think(state *rules.State, o Options) *Thinking {
	// Mixing in the turn lets one seed serve a whole game.
	seed := dice.Mix(o.Seed) + uint64(state.Turns)
	t := &Thinking{state: state, pace: c.Pace(state), dice: dice.Dice(dice.Mix(seed)), action: rules.PassAction}
	t.strength = playoutStrengths[o.Level-1]
	if c.usesNetwork(state) {
		t.strength = networkStrengths[o.Level-1]
	}
	switch {
	case o.Level < MaxLevel:
		o.Visits = max(t.strength.visits, t.pace.Glance)
	case o.Visits > 0:
		o.Visits = max(o.Visits, t.pace.Glance)
	case o.Clock == nil:
		o.Visits = t.pace.Second
	case o.Millis == 0:
		o.Millis = DefaultMillis
	}
	t.options = o
	if o.Visits > 0 {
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
	o := &t.options
	if o.Visits > 0 {
		visits := min(t.pace.Slice, o.Visits-t.visits)
		t.search.Run(visits)
		t.visits += visits
		return float64(t.visits) / float64(o.Visits)
	}
	start := o.Clock()
	t.search.Run(t.pace.Slice)
	t.visits += t.pace.Slice
	t.spent += o.Clock() - start
	// A clock that stands still must not make it think for ever.
	const fastest = 50
	return max(t.spent, 1000*float64(t.visits)/float64(fastest*t.pace.Second)) / o.Millis
}

// decided reports whether the visits still to come could not change the favourite.
func (t *Thinking) decided(progress float64) bool {
	candidates := t.search.Result().Candidates
	return len(candidates) < 2 || float64(candidates[0].Visits-candidates[1].Visits) > float64(t.visits)*(1-progress)/progress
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
