package cpu

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// purpose is how a move looks to a person.
type purpose uint8

const (
	purposeful purpose = iota
	winning            // it wins the game at once
	selfAtari          // it puts its own stones in atari
	pointless          // a pass, or a move in settled territory
	idleFlip           // it captures nothing, and the game is decided or late
	forbidden          // it fills a true eye, starts a cycle that simple ko allows, or reopens what a pass has closed
)

// outlook reads a search's ownership as a person reads the board: what is settled, and what is left to do.
type outlook struct {
	state   *rules.State
	result  *analysis.Result
	referee *referee
	// firm is the ownership from which a point is settled.
	firm float32
	// mustCapture says that nobody marks dead stones, so they must be taken before the end.
	mustCapture bool
	// dead holds the stones that the search expects a count to take off.
	dead []board.Point
	// enclosed holds the points, empty or under dead stones, that the mover's stones alone surround.
	enclosed board.Set
	// oneSided means that only one side has anything, with much of the board unplayed.
	oneSided bool
	// unsettled means that nothing counts as settled.
	unsettled bool
}

func newOutlook(state *rules.State, result *analysis.Result, referee *referee) *outlook {
	o := &outlook{state: state, result: result, referee: referee, firm: firmOwnership, mustCapture: state.Rules.Ending == rules.EndAtOnce}
	if state.Passes > 0 {
		o.firm = firmAfterPass
	}
	living := state.Position.Clone()
	played := state.Captures[board.Black] + state.Captures[board.White]
	blackHasSome, whiteHasSome := false, false
	for i, owner := range result.Ownership {
		p := board.Point(i)
		blackHasSome = blackHasSome || owner >= o.firm
		whiteHasSome = whiteHasSome || owner <= -o.firm
		color := living.At(p)
		if color == board.Empty {
			continue
		}
		played++
		if !o.mustCapture && owner*grid.Sign(color) < -likelyOwnership {
			o.dead = append(o.dead, p)
			living.Set(p, board.Empty)
		}
	}
	o.enclosed = board.SetOf(living.Surrounded()[state.ToPlay])
	// On a small board one side owns everything from the first stone, in theory.
	// People still want their game. A race to capture has no territory at all.
	points := state.Layout().Len()
	o.oneSided = played < points*3/4 && (!blackHasSome || !whiteHasSome)
	o.unsettled = o.oneSided && played < points/2 || state.Setup.CaptureGoal > 0
	return o
}

// own is the ownership of p from the mover's side.
func (o *outlook) own(p board.Point) float32 {
	return grid.Sign(o.state.ToPlay) * o.result.Ownership[p]
}

// settled reports whether p is firmly one side's and away from the border.
func (o *outlook) settled(p board.Point) bool {
	if o.unsettled {
		return false
	}
	owner := o.own(p)
	for _, q := range o.state.Position.Neighbors(p) {
		if o.own(q)*owner <= 0 {
			return false
		}
	}
	firm := max(owner, -owner) > o.firm && !o.owed(p)
	return firm || owner > likelyOwnership && o.enclosed.Has(p)
}

// spareValue is how much of the favourite's value may go for the sake of manners. A place often
// looks settled only because the search will play there, so a game still to be won spares little.
func (o *outlook) spareValue(favourite *analysis.Candidate) float32 {
	if o.state.Passes > 0 || o.mustCapture || favourite.Value < hopelessValue {
		return clearValue
	}
	return slightValue
}

// invades reports whether an action puts a stone in the opponent's settled territory, other than as a ko threat.
func (o *outlook) invades(a rules.Action) bool {
	return a.Kind == rules.Place && !o.mustCapture && o.state.Ko == board.NoPoint && o.own(a.Point) < 0 && o.settled(a.Point)
}

// owed reports whether the mover should get p, but would not if the game ended with the board as it stands.
func (o *outlook) owed(p board.Point) bool {
	return o.mustCapture && !o.unsettled && o.own(p) > o.firm && o.state.Position.At(p) != o.state.ToPlay && !o.enclosed.Has(p)
}

// uncounted reports whether the mover is owed any point, and there is still time to take it.
func (o *outlook) uncounted() bool {
	for p := range o.result.Ownership {
		if o.owed(board.Point(p)) {
			return o.state.Turns < lastTurns
		}
	}
	return false
}

func (o *outlook) classify(a rules.Action) purpose {
	if a.Kind == rules.Pass {
		return pointless
	}
	next, _ := o.state.Play(a)
	places, captures := a.Kind == rules.Place, len(next.Captured) > 0
	decided := max(o.result.Value, -o.result.Value) > decidedValue
	switch {
	case next.Winner() == o.state.ToPlay:
		return winning
	case o.repeats(next) || places && (o.isEye(a.Point) || o.conceded(a.Point)):
		return forbidden
	case !places && !captures && (decided || o.state.Turns > lateTurns):
		return idleFlip
	case o.settled(a.Point):
		return pointless
	case places && !captures && len(next.Position.Liberties(a.Point)) == 1:
		return selfAtari
	}
	return purposeful
}

func (o *outlook) repeats(next *rules.State) bool {
	for past := o.state; past != nil; past = past.Prev {
		if past.Position.Hash() == next.Position.Hash() {
			return true
		}
	}
	return false
}

// isEye reports whether p is a one-point eye of the mover's that never needs filling.
func (o *outlook) isEye(p board.Point) bool {
	pos, layout := &o.state.Position, o.state.Layout()
	around := pos.Neighbors(p)
	for _, q := range around {
		if pos.At(q) != o.state.ToPlay {
			return false
		}
	}
	if layout.IsGrid() {
		return !isFalseEye(pos, p, o.state.ToPlay)
	}
	// Without diagonals to go by, the eye must lie in one group.
	group := board.SetOf(pos.Group(around[0]))
	for _, q := range around {
		if !group.Has(q) {
			return false
		}
	}
	return true
}

// isFalseEye reports whether the opponent holds two of an eye's diagonals, or on the edge one.
func isFalseEye(pos *board.Position, p board.Point, color board.Color) bool {
	flaws, site := 0, pos.Layout.Sites[p]
	if len(pos.Neighbors(p)) < 4 {
		flaws++
	}
	for _, step := range [...]struct{ across, down int }{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		diagonal := pos.Layout.At(site.Column+step.across, site.Row+step.down)
		if diagonal != board.NoPoint && pos.At(diagonal) == color.Opponent() {
			flaws++
		}
	}
	return flaws >= 2
}
