package review

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// shortestLadder is how many more moves make a chase a ladder.
const shortestLadder = 5

// capture returns the state after the player to move takes the group on p with a stone, or nil.
func capture(state *rules.State, p board.Point) *rules.State {
	liberties := state.Position.Liberties(p)
	if len(liberties) != 1 {
		return nil
	}
	next, _ := state.Play(rules.PlaceAt(liberties[0]))
	return next
}

// NewAtaris returns the groups of the player to move that the last action put in atari.
func NewAtaris(state *rules.State) (groups [][]board.Point) {
	for _, group := range state.Position.Groups(state.ToPlay) {
		inAtari := len(state.Position.Liberties(group[0])) == 1
		if inAtari && state.Prev != nil && len(state.Prev.Position.Liberties(group[0])) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

// placed returns where the move put a stone, and whether that stone joined a group that was in atari.
func (q *inquiry) placed() (p board.Point, fled bool) {
	if q.played.Last.Kind != rules.Place {
		return board.NoPoint, false
	}
	p, pos := q.played.Last.Point, &q.before.Position
	for _, stone := range pos.Touching([]board.Point{p}, q.mover) {
		fled = fled || len(pos.Liberties(stone)) == 1
	}
	return p, fled
}

// counts reports whether a fault of the placed stone will do. If only a decisive one will, its group must be at stake.
func (q *inquiry) counts(p board.Point, decisive bool) bool {
	if p == board.NoPoint {
		return false
	}
	group := q.played.Position.Group(p)
	return !decisive || len(group) > 1 && q.AtStake(group[1:])
}

func (q *inquiry) leftInAtari() bool {
	for _, group := range q.staked(q.mover, 1) {
		taken := capture(q.played, group[0])
		freed := len(q.better.Position.Liberties(group[0])) > 1
		if taken != nil && freed && q.outcome(q.better, solve.Goal{Kind: solve.Save, Target: group[0]}) != solve.Loses {
			return q.found(LeftInAtari, group, []rules.Action{taken.Last}, nil)
		}
	}
	return false
}

func (q *inquiry) selfAtari(decisive bool) bool {
	p, fled := q.placed()
	if fled || !q.counts(p, decisive) {
		return false
	}
	taken := takenForNothing(q.played, p)
	return taken != nil && q.found(SelfAtari, q.played.Position.Group(p), []rules.Action{taken.Last}, nil)
}

// takenForNothing is capture, unless as many stones can be taken straight back: a snapback is no slip.
func takenForNothing(state *rules.State, p board.Point) *rules.State {
	taken := capture(state, p)
	if taken == nil {
		return nil
	}
	back := capture(taken, taken.Last.Point)
	if back != nil && len(back.Captured) >= len(taken.Captured) {
		return nil
	}
	return taken
}

func (q *inquiry) trapped() bool {
	for _, group := range q.staked(q.mover, solve.DefaultLiberties) {
		line, caught := q.shown(q.played, q.played, solve.Goal{Kind: solve.Capture, Target: group[0]})
		if caught && q.outcome(q.better, solve.Goal{Kind: solve.Save, Target: group[0]}) == solve.Wins {
			return q.found(Trapped, group, line, nil)
		}
	}
	return false
}

func (q *inquiry) missedCapture() bool {
	prey := q.mover.Opponent()
	// Where no stones are marked dead, a pass lets the opponent end the game with them still counting.
	lastChance := q.played.Passes > 0 && q.played.Rules.Ending == rules.EndAtOnce || q.played.Closed()
	for _, group := range q.staked(prey, solve.DefaultLiberties-1) {
		goal := solve.Goal{Kind: solve.Capture, Target: group[0]}
		if q.played.Position.At(group[0]) != prey || !lastChance && q.outcome(q.played, goal) != solve.Loses {
			continue
		}
		if line, caught := q.shown(q.before, q.better, goal); caught {
			return q.found(MissedCapture, group, nil, line)
		}
	}
	return false
}

func (q *inquiry) ladderRun(decisive bool) bool {
	p, fled := q.placed()
	if !fled || !q.counts(p, decisive) {
		return false
	}
	line, caught, read := readLadder(q.played, p)
	return read && caught && q.found(LadderRun, q.played.Position.Group(p), line, nil)
}

func (q *inquiry) ladderChase(decisive bool) bool {
	p, _ := q.placed()
	if p == board.NoPoint {
		return false
	}
	pos := &q.played.Position
	for _, stone := range pos.Touching([]board.Point{p}, q.mover.Opponent()) {
		if len(pos.Liberties(stone)) != 1 || decisive && !q.AtStake(pos.Group(stone)) {
			continue
		}
		line, caught, read := readLadder(q.played, stone)
		// The ladder reader takes a ko for an escape, so the solver has a say too.
		if read && !caught && q.outcome(q.played, solve.Goal{Kind: solve.Capture, Target: stone}) != solve.Wins {
			return q.found(LadderChase, pos.Group(stone), line, nil)
		}
	}
	return false
}

// readLadder plays out the chase of a group. It is read if it is long enough to
// be called a ladder and was followed to every end. Where edges can move there are no ladders.
func readLadder(state *rules.State, target board.Point) (line []rules.Action, caught, read bool) {
	if state.Game.Traits().Flips {
		return nil, false, false
	}
	b := grid.FromState(state)
	chase := b.Chase(b.Cell(int(target)))
	for _, move := range chase.Line {
		// The grid knows nothing of superko.
		state, _ = state.Play(b.Action(move))
		if state == nil {
			return nil, false, false
		}
		line = append(line, state.Last)
	}
	return line, chase.Caught, chase.Read && len(line) >= shortestLadder
}
