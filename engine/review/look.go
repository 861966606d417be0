package review

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// slicesAStep makes a step last some tens of milliseconds in a browser.
const slicesAStep = 6

// Look is what a search has found out about one position.
type Look struct {
	// Lead is Black's expected margin at the end, komi included.
	Lead float32
	// Ownership runs, by point, from -1 for surely White's to 1 for surely Black's.
	Ownership []float32

	state  *rules.State
	line   []rules.Action // the expected play
	visits int            // of the last finished search

	search         analysis.Search
	wanted, missed int // the visits of the running search: in all, and still to make
	slice          int
}

// Estimate starts a short look at a state.
func Estimate(c *cpu.CPU, state *rules.State) *Look {
	l := &Look{state: state}
	l.start(c, c.Pace(state).Second/5)
	return l
}

// start asks for some visits in all, going on with the last search if that was kept.
func (l *Look) start(c *cpu.CPU, visits int) {
	if l.search == nil {
		l.search, l.visits = c.Analyze(l.state, uint64(l.state.Turns)), 0
	}
	l.wanted, l.missed = visits, visits-l.visits
	l.slice = max(1, slicesAStep*c.Pace(l.state).Slice)
}

// Step searches for some tens of milliseconds, and returns its progress from 0 to 1.
func (l *Look) Step() (progress float64, done bool) {
	visits := min(l.slice, l.missed)
	l.search.Run(visits)
	l.missed -= visits
	if l.missed > 0 {
		return 1 - float64(l.missed)/float64(l.wanted), false
	}
	result := l.search.Result()
	l.Lead, l.Ownership, l.visits = leadOf(l.state, &result), result.Ownership, l.wanted
	if len(result.Candidates) > 0 {
		l.line = result.Candidates[0].Line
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
	// The network follows a fight better in its ownership than in its lead.
	owned := -float32(state.Compensation())
	for _, share := range result.Ownership {
		owned += share
	}
	if state.Rules.Counting == rules.ByTerritory {
		// Ownership is area, which less the stones played is territory.
		played := func(c board.Color) int { return len(state.Position.Points(c)) + state.Captures[c.Opponent()] }
		owned -= float32(played(board.Black) - played(board.White))
	}
	return (3*owned + mean) / 4
}

// Owned returns the points that will probably be a colour's and do not hold its stones yet.
func (l *Look) Owned(color board.Color) (points []board.Point) {
	const probably = 0.5
	for p, share := range l.Ownership {
		if sign(color)*share > probably && l.state.Position.At(board.Point(p)) != color {
			points = append(points, board.Point(p))
		}
	}
	return points
}

// dead returns the stones on points that will probably be the opponent's.
func (l *Look) dead() (stones []board.Point) {
	for color := board.Black; color <= board.White; color++ {
		for _, p := range l.Owned(color) {
			if l.state.Position.At(p) != board.Empty {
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
