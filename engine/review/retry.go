package review

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// An estimate is rough, so an answer may seem to lose a little and still be good.
const (
	forgivenPoints = 1
	// forgivenShare is of what the mistake lost.
	forgivenShare = 0.2
	// mostForgiven bounds that share, unless the answer is proved to reach the mistake's goal.
	mostForgiven = 3
)

// Answer is a second try at a mistake, being weighed.
type Answer struct {
	// Verdict's Moment compares the try with the mistake's better move.
	Verdict
	// Good is the outcome, once Step is done.
	Good bool

	mistake Moment
}

// Retry starts to weigh the action that led to a state, as an answer to a mistake in the state before it.
func Retry(c *cpu.CPU, after *rules.State, mistake Moment) *Answer {
	a := &Answer{Verdict: *Judge(c, after), mistake: mistake}
	a.better = mistake.Better
	return a
}

// Step works for some tens of milliseconds, and returns its progress from 0 to 1.
func (a *Answer) Step() (progress float64, done bool) {
	progress, done = a.Verdict.Step()
	if done {
		a.Good = a.isGood()
	}
	return progress, done
}

func (a *Answer) isGood() bool {
	before, after, mistake := a.move.before.state, a.move.after.state, &a.mistake
	if after.Last == mistake.Better[0] || after.Last == mistake.Played[0] {
		return after.Last == mistake.Better[0]
	}
	forgiven := max(forgivenPoints, forgivenShare*mistake.PointsLost)
	if mistake.isMendedBy(before, mistake.Better[0]) {
		if !mistake.isMendedBy(before, after.Last) {
			return false
		}
		// A stone that the goal needs may well be a sacrifice.
		if !mistake.isMendedBy(before, rules.PassAction) {
			return a.Moment.PointsLost <= forgiven
		}
	}
	isDead := after.Last.Kind == rules.Place && slices.Contains(a.move.after.dead(), after.Last.Point)
	return !isDead && !isWasted(after) && a.Moment.PointsLost <= min(forgiven, mostForgiven)
}

// isMendedBy reports whether an action is proved to do what the moment's reason says was missed.
// A reason that only finds fault with the move played has no such goal.
func (m *Moment) isMendedBy(before *rules.State, action rules.Action) bool {
	pos := &before.Position
	concerned := board.SetOf(m.Points)
	if len(m.Points) > 0 && pos.At(m.Points[0]) == board.Empty {
		// The points are an eye, and the stones around it are at stake.
		concerned = board.SetOf(append(pos.Touching(m.Points, board.Black), pos.Touching(m.Points, board.White)...))
	}
	atStake := func(stones []board.Point) bool { return slices.ContainsFunc(stones, concerned.Has) }
	q := newInquiry(before, m.Played[0], action, Clues{AtStake: atStake})
	if q.played == nil || q.better == nil || len(m.Points) == 0 {
		return false
	}
	switch m.Reason {
	case LeftInAtari:
		return q.leftInAtari()
	case Trapped:
		return q.trapped()
	case MissedCapture:
		return action != rules.PassAction && q.missedCapture()
	case GroupDies, MissedKill, FilledEye:
		return q.lifeAndDeath()
	case EyeExposed, MissedFlip:
		return q.missedFlip() || q.eyeExposed()
	case OpenBorder:
		return action.Kind == rules.Place && slices.Contains(m.Points, action.Point)
	case MissedCut, LeftCut:
		first := pos.Group(m.Points[0])
		other := slices.IndexFunc(m.Points, func(p board.Point) bool { return !slices.Contains(first, p) })
		return other > 0 && q.outcome(q.better, q.linkGoal(m.Points[0], m.Points[other])) == solve.Wins
	}
	return false
}

// isWasted reports whether the last action is faulty in itself, whatever else could have been played.
func isWasted(after *rules.State) bool {
	everything := Clues{AtStake: func([]board.Point) bool { return true }}
	q := newInquiry(after.Prev, after.Last, rules.PassAction, everything)
	p, _ := q.placed()
	if p == board.NoPoint {
		return q.opensOwnEye()
	}
	return takenForNothing(q.played, p) != nil || q.filledEye(false) || q.ladderRun(false)
}
