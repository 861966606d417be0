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
	sacrifice          // it puts its own stones in atari
	pointless          // a pass, or a move in settled territory
	idleFlip           // it captures nothing, and the game is decided or late
	forbidden          // it fills a true eye, or starts a cycle that simple ko allows
)

const (
	// firmOwnership is where a point counts as settled. A pass by the opponent lowers it.
	// In the mover's walled-off territory, likelyOwnership is enough.
	firmOwnership, firmAfterPass, likelyOwnership = 0.8, 0.65, 0.4
	decidedValue                                  = 0.9
	// After lateTurns only flips that capture or decide the game are made, and after lastTurns no more tidying is done.
	lateTurns, lastTurns = 110, 160
)

// outlook reads a search's ownership as a person reads the board: what is settled, and what is left to do.
type outlook struct {
	state  *rules.State
	result *analysis.Result
	firm   float32
	byArea bool
	// dead holds the stones that a count would take off.
	dead []board.Point
	// counted holds the points without a living stone that a count would give the mover now.
	counted board.Set
	// open means that nothing is settled. oneSided means that only one side has anything, with much of the board unplayed.
	open, oneSided bool
}

func newOutlook(state *rules.State, result *analysis.Result) *outlook {
	o := &outlook{state: state, result: result, firm: firmOwnership, byArea: !state.Game.Traits().MarksDead}
	living := state.Position.Clone()
	if state.Passes > 0 {
		o.firm = firmAfterPass
	}
	n, played := state.Layout().Len(), state.Captures[board.Black]+state.Captures[board.White]
	lowest, highest := float32(1), float32(-1)
	for i, owner := range result.Ownership {
		p := board.Point(i)
		lowest, highest = min(lowest, owner), max(highest, owner)
		if color := living.At(p); color != board.Empty {
			played++
			if !o.byArea && owner*grid.Sign(color) < -likelyOwnership {
				o.dead = append(o.dead, p)
				living.Set(p, board.Empty)
			}
		}
	}
	o.counted = board.SetOf(living.Surrounded()[state.ToPlay])
	// On a small board one side owns everything from the first stone, in theory.
	// People still want their game. A race to capture has no territory at all.
	o.oneSided = played < n*3/4 && (lowest > -o.firm || highest < o.firm)
	o.open = o.oneSided && played < n/2 || state.Setup.CaptureGoal > 0
	return o
}

// own is the ownership of p from the mover's side.
func (o *outlook) own(p board.Point) float32 {
	return grid.Sign(o.state.ToPlay) * o.result.Ownership[p]
}

// settled reports whether p is firmly one side's and away from the border.
func (o *outlook) settled(p board.Point) bool {
	owner := o.own(p)
	for _, q := range o.state.Position.Neighbors(p) {
		if o.own(q)*owner <= 0 {
			return false
		}
	}
	return !o.open && (max(owner, -owner) > o.firm && !o.owed(p) || owner > likelyOwnership && o.counted.Has(p))
}

// invades reports whether an action puts a stone in the opponent's settled territory, other than as a ko threat.
func (o *outlook) invades(a rules.Action) bool {
	return a.Kind == rules.Place && !o.byArea && o.state.Ko == board.NoPoint && o.own(a.Point) < 0 && o.settled(a.Point)
}

// owed reports whether the mover should get p but an area count would not give it yet.
func (o *outlook) owed(p board.Point) bool {
	return o.byArea && !o.open && o.own(p) > o.firm && o.state.Position.At(p) != o.state.ToPlay && !o.counted.Has(p)
}

// uncounted reports whether the mover is owed any point.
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
	captures := len(next.Captured) > 0
	switch {
	case next.Winner() != board.Empty:
		return purposeful
	case o.repeats(next) || a.Kind == rules.Place && o.isEye(a.Point):
		return forbidden
	case a.Kind == rules.Flip && !captures && (max(o.result.Value, -o.result.Value) > decidedValue || o.state.Turns > lateTurns):
		return idleFlip
	case o.settled(a.Point):
		return pointless
	case a.Kind == rules.Place && !captures && len(next.Position.Liberties(a.Point)) == 1:
		return sacrifice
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
	pos, l := &o.state.Position, o.state.Layout()
	around := pos.Neighbors(p)
	for _, q := range around {
		if pos.At(q) != o.state.ToPlay {
			return false
		}
	}
	if !l.IsGrid() {
		group := board.SetOf(pos.Group(around[0]))
		for _, q := range around {
			if !group.Has(q) {
				return false
			}
		}
		return true
	}
	flaws, site := 0, l.Sites[p]
	if len(around) < 4 {
		flaws++
	}
	for corner := range 4 {
		q := l.At(site.Column+corner&1*2-1, site.Row+corner&2-1)
		if q != board.NoPoint && pos.At(q) == o.state.ToPlay.Opponent() {
			flaws++
		}
	}
	return flaws < 2
}
