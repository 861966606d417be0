package review

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// slicesAStep makes a step last some tens of milliseconds in a browser.
const slicesAStep = 6

// Evaluation is what a search has found out about one position.
type Evaluation struct {
	// Lead is Black's expected margin at the end, komi included.
	Lead float32
	// Ownership runs, by point, from -1 for surely White's to 1 for surely Black's.
	Ownership []float32

	state  *rules.State
	line   []rules.Action // the expected play
	visits int            // of the last finished search

	search            analysis.Search
	wanted, remaining int // the visits of the running search: in all, and still to make
	slice             int
}

// Look is the earlier name of Evaluation.
//
// Deprecated: use Evaluation.
type Look = Evaluation

// Estimate starts a short search of a state.
func Estimate(c *cpu.CPU, state *rules.State) *Evaluation {
	e := &Evaluation{state: state}
	e.start(c, c.Pace(state).Second/5)
	return e
}

// start asks for some visits in all, going on with the last search if that was kept.
func (e *Evaluation) start(c *cpu.CPU, visits int) {
	if e.search == nil {
		e.search, e.visits = c.Analyze(e.state, uint64(e.state.Turns)), 0
	}
	e.wanted, e.remaining = visits, visits-e.visits
	e.slice = max(1, slicesAStep*c.Pace(e.state).Slice)
}

// Step searches for some tens of milliseconds, and returns its progress from 0 to 1.
func (e *Evaluation) Step() (progress float64, done bool) {
	visits := min(e.slice, e.remaining)
	e.search.Run(visits)
	e.remaining -= visits
	if e.remaining > 0 {
		return 1 - float64(e.remaining)/float64(e.wanted), false
	}
	result := e.search.Result()
	e.Lead, e.Ownership, e.visits = leadOf(e.state, &result), result.Ownership, e.wanted
	if len(result.Candidates) > 0 {
		e.line = result.Candidates[0].Line
	}
	return 1, true
}

// leadOf returns Black's lead by a blend of a search's figures, which is steadier than any one of them.
func leadOf(state *rules.State, result *analysis.Result) float32 {
	mean := sign(state.ToPlay) * result.Lead
	if len(result.Candidates) == 0 {
		return mean
	}
	if state.Rules.Ending != rules.AgreeOnDead {
		// The mean counts the poor moves that were tried, and the favourite's figure counts its luck.
		return (mean + sign(state.ToPlay)*result.Candidates[0].Lead) / 2
	}
	// The network's ownership and its lead go wrong in different fights.
	owned := -float32(state.Compensation())
	for _, share := range result.Ownership {
		owned += share
	}
	if state.Rules.Counting == rules.ByTerritory {
		// Ownership is area, which less the stones played is territory.
		played := func(c board.Color) int { return len(state.Position.Points(c)) + state.Captures[c.Opponent()] }
		owned -= float32(played(board.Black) - played(board.White))
	}
	return (owned + mean) / 2
}

// Owned returns the points that will probably be a colour's and do not hold its stones yet.
func (e *Evaluation) Owned(color board.Color) (points []board.Point) {
	const probably = 0.5
	for p, share := range e.Ownership {
		if sign(color)*share > probably && e.state.Position.At(board.Point(p)) != color {
			points = append(points, board.Point(p))
		}
	}
	return points
}

// dead returns the stones on points that will probably be the opponent's.
func (e *Evaluation) dead() (stones []board.Point) {
	for color := board.Black; color <= board.White; color++ {
		for _, p := range e.Owned(color) {
			if e.state.Position.At(p) != board.Empty {
				stones = append(stones, p)
			}
		}
	}
	return stones
}

func sign(color board.Color) float32 {
	if color == board.Black {
		return 1
	}
	return -1
}
