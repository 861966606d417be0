package review

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// largestEye is the most points that a flip is said to open as an eye.
const largestEye = 3

// dies returns how the opponent kills a group after the move, and whether the better move lets it live.
func (q *inquiry) dies(stone board.Point) (line []rules.Action, proved bool) {
	line, proved = q.shown(q.played, q.played, solve.Goal{Kind: solve.Kill, Target: stone})
	return line, proved && q.outcome(q.better, solve.Goal{Kind: solve.Live, Target: stone}) == solve.Wins
}

func (q *inquiry) filledEye(decisive bool) bool {
	p, _ := q.placed()
	if !q.counts(p, decisive) {
		return false
	}
	pos, eye := &q.before.Position, []board.Point{p}
	walls := pos.Touching(eye, q.mover)
	if len(walls) == 0 || len(walls) != len(pos.Neighbors(p)) {
		return false
	}
	if line, proved := q.dies(walls[0]); proved {
		return q.found(FilledEye, eye, line, nil)
	}
	// Between several groups the eye may be false, and filling it a connection.
	group := board.SetOf(pos.Group(walls[0]))
	for _, wall := range walls {
		if !group.Has(wall) {
			return false
		}
	}
	return q.found(FilledEye, eye, nil, nil)
}

func (q *inquiry) lifeAndDeath() bool {
	for _, group := range q.staked(q.mover, largestRegion) {
		if line, proved := q.dies(group[0]); proved {
			return q.found(GroupDies, group, line, nil)
		}
	}
	for _, group := range q.staked(q.mover.Opponent(), largestRegion) {
		if len(q.before.Position.Liberties(group[0])) == 1 {
			continue // that is a plain capture
		}
		goal := solve.Goal{Kind: solve.Kill, Target: group[0]}
		if line, killed := q.shown(q.before, q.better, goal); killed && q.outcome(q.played, goal) == solve.Loses {
			return q.found(MissedKill, group, nil, line)
		}
	}
	return false
}

// cut tries each pair of groups that the better move's stone would touch.
func (q *inquiry) cut() bool {
	if q.better.Last.Kind != rules.Place {
		return false
	}
	pos := &q.before.Position
	around := pos.Neighbors(q.better.Last.Point)
	for i, a := range around {
		for _, b := range around[:i] {
			if pos.At(a) == board.Empty || pos.At(a) != pos.At(b) {
				continue
			}
			first, second := pos.Group(a), pos.Group(b)
			if same := board.SetOf(first); same.Has(b) || !q.AtStake(first) && !q.AtStake(second) {
				continue
			}
			reason, goal := MissedCut, q.linkGoal(a, b)
			if goal.Kind == solve.Connect {
				reason = LeftCut
			}
			if q.outcome(q.better, goal) == solve.Wins && q.outcome(q.played, goal) == solve.Loses {
				return q.found(reason, append(first, second...), nil, nil)
			}
		}
	}
	return false
}

// linkGoal is to connect two groups if they are the mover's, and else to cut them.
func (q *inquiry) linkGoal(a, b board.Point) solve.Goal {
	if q.before.Position.At(a) == q.mover {
		return solve.Goal{Kind: solve.Connect, Target: a, Other: b}
	}
	return solve.Goal{Kind: solve.Cut, Target: a, Other: b}
}

// openBorder finds a pass with gaps in the mover's own border, one of which the better move fills.
func (q *inquiry) openBorder() bool {
	if q.played.Last != rules.PassAction || q.better.Last.Kind != rules.Place {
		return false
	}
	gaps := score.Gaps(q.before, q.Dead, q.mover)
	if len(gaps) > mostGaps || !slices.Contains(gaps, q.better.Last.Point) {
		return false
	}
	// The count may take other stones for dead than the search does, and then shows no such gap.
	counted := score.Gaps(q.before, score.Dead(q.before), q.mover)
	return slices.Equal(gaps, counted) && q.found(OpenBorder, gaps, nil, nil)
}

// openedEye returns a colour's eye that the flip into a state joined to the
// opponent's side, if the stones around it are at stake.
func (q *inquiry) openedEye(state *rules.State, owner board.Color) []board.Point {
	if state == nil || state.Last.Kind != rules.Flip {
		return nil
	}
	was, now := &state.Prev.Position, &state.Position
	for _, eye := range was.Groups(board.Empty) {
		if len(eye) > largestEye || was.Surrounder(eye) != owner || !q.AtStake(was.Touching(eye, owner)) {
			continue
		}
		for _, p := range eye {
			if len(now.Touching(now.Group(p), owner.Opponent())) > 0 {
				return eye
			}
		}
	}
	return nil
}

func (q *inquiry) opensOwnEye() bool {
	eye := q.openedEye(q.played, q.mover)
	return eye != nil && q.found(OpenedEye, eye, nil, nil)
}

func (q *inquiry) missedFlip() bool {
	prey := q.mover.Opponent()
	eye := q.openedEye(q.better, prey)
	return eye != nil && q.openedEye(q.played, prey) == nil && q.found(MissedFlip, eye, nil, nil)
}

func (q *inquiry) eyeExposed() bool {
	eye, flip := q.exposedEye(q.played)
	if eye == nil || q.better.Position.At(eye[0]) != board.Empty {
		return false
	}
	stillExposed, _ := q.exposedEye(q.better)
	return stillExposed == nil && q.found(EyeExposed, eye, []rules.Action{flip}, nil)
}

// exposedEye returns an eye of the mover's that the opponent can open from a state, and the flip that does it.
func (q *inquiry) exposedEye(state *rules.State) ([]board.Point, rules.Action) {
	for _, center := range state.Game.Centers(&state.Position) {
		flipped, _ := state.Play(rules.FlipAt(center))
		eye := q.openedEye(flipped, q.mover)
		if eye != nil {
			return eye, flipped.Last
		}
	}
	return nil, rules.NoAction
}
