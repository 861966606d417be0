// Package general proves fights by the rules of any game, on the whole board. It
// copies a state for each move, which makes it some ten times slower than package local.
//
// search.go plays a fight out, moves.go says what it tries, zone.go finds the
// moves that cannot matter, and the aim_*.go files say when it is over.
package general

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Setting is what the fights over one target have in common.
type Setting struct{ shared }

// NewSetting returns the setting for the stones on target and other, in which a group is safe with
// so many liberties. Its fights count the positions that they visit off the budget.
func NewSetting(start *rules.State, target, other board.Point, liberties int, budget *int) *Setting {
	s := &Setting{}
	s.target, s.other, s.owner = target, other, start.Position.At(target)
	s.safe, s.flips, s.budget = liberties, start.Game.Traits().Flips, budget
	return s
}

// Enclose sets the region of life and death, and returns its empty points. Without chosen points it is
// the target's own space, with the liberties of the opposing groups around it that have at most weak.
// The target has got out once it has more liberties than that outside the region.
func (s *Setting) Enclose(pos *board.Position, chosen []board.Point, weak int) []board.Point {
	s.turnTo(pos)
	s.region, s.wayOut = s.enclosure(chosen, weak), weak+1
	empty := s.holding(s.region, board.Empty)
	return empty.points()
}

// Capture returns the fight to capture the target in the open.
func (s *Setting) Capture() *Fight { return s.newFight(takeOff, s.owner.Opponent(), board.Empty) }

// Join returns the fight to connect the two stones in a group that cannot be captured.
func (s *Setting) Join() *Fight {
	f := s.newFight(join, s.owner, board.Empty)
	f.safety = s.Capture()
	return f
}

// Kill returns the fight to capture the target inside the region.
func (s *Setting) Kill(koMaster board.Color) *Fight {
	return s.newFight(enclose, s.owner.Opponent(), koMaster)
}

// Eyes returns the fight to give the target two eyes inside the region.
func (s *Setting) Eyes() *Fight { return s.newFight(makeEyes, s.owner, s.owner) }

func (v *shared) newFight(aim aim, seeker, koMaster board.Color) *Fight {
	f := &Fight{shared: v, tuning: openTuning, aim: aim, seeker: seeker, koMaster: koMaster}
	switch aim {
	case join:
		f.tuning = joinTuning
	case enclose, makeEyes:
		f.tuning = enclosedTuning
	}
	return f
}

// Unlimited is the number of moves left to a seeker who may take any number.
const Unlimited = unlimited

// Solve searches until it has a proof or no budget, with so many moves left to the seeker. It
// returns the winner or Empty, the mover's winning action if there is one, and the length of the longest line.
func (f *Fight) Solve(state *rules.State, left int) (winner board.Color, move rules.Action, height int) {
	p := f.solve(state, left)
	return p.winner, p.move, int(p.height)
}

// Over reports whether the fight has ended on the board, with no more to read.
func (f *Fight) Over(state *rules.State, left int) bool {
	_, over := f.judge(f.prepare(state), left)
	return over
}

// Moves returns the placements and flips that the search would try, the likeliest first.
func (f *Fight) Moves(state *rules.State) []rules.Action {
	fresh := f.newFight(f.aim, f.seeker, board.Empty) // a new fight has no favourite moves
	state = fresh.prepare(state)
	f.turnTo(&state.Position)
	if f.aim == join {
		f.measureGap(f.safe, &set{})
	}
	var actions []rules.Action
	for _, c := range fresh.list(state) {
		if c.action.Kind != rules.Pass {
			actions = append(actions, c.action)
		}
	}
	return actions
}
