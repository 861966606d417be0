package review

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// shownLine is how much of a search's line is sure enough to show.
const shownLine = 5

// Moment is a move beside a better one.
type Moment struct {
	Move       int // counted from 1
	Color      board.Color
	PointsLost float64
	// Played and Better are lines of play that start with the two moves.
	Played, Better []rules.Action
	// Reason is empty unless it is proved. Points are the stones, gaps or eye that it speaks of.
	Reason Reason
	Points []board.Point
}

// moment compares the move with the first of another line.
func (m *move) moment(better []rules.Action) Moment {
	before, after := m.before.state, m.after.state
	moment := Moment{
		Move: m.number, Color: m.mover(), PointsLost: Round(max(0, m.loss())),
		Played: playable(before, append([]rules.Action{after.Last}, m.after.line...)),
		Better: playable(before, better),
	}
	if better[0] == after.Last {
		return moment
	}
	proof := Explain(before, after.Last, better[0], Clues{m.atStake, m.before.dead()})
	moment.Reason, moment.Points = proof.Reason, proof.Points
	if proof.AfterPlayed != nil {
		moment.Played = append(moment.Played[:1], proof.AfterPlayed...)
	}
	if proof.AfterBetter != nil {
		moment.Better = append(moment.Better[:1], proof.AfterBetter...)
	}
	return moment
}

// atStake reports whether the move makes some points much less likely to end as the mover's.
func (m *move) atStake(points []board.Point) bool {
	const swing = 0.3 // of the 2 between surely one's own and surely the opponent's
	var lost float32
	for _, p := range points {
		lost += m.before.Ownership[p] - m.after.Ownership[p]
	}
	return sign(m.mover())*lost > swing*float32(len(points))
}

// playable returns the start of a line, up to a pass or anything that the rules refuse.
func playable(state *rules.State, line []rules.Action) (kept []rules.Action) {
	for i, a := range line {
		state, _ = state.Play(a)
		if state == nil || i == shownLine || i > 0 && a == rules.PassAction {
			break
		}
		kept = append(kept, a)
	}
	return kept
}

// Verdict is one move being weighed.
type Verdict struct {
	// Moment is the outcome, once Step is done.
	Moment Moment

	move     move
	thinking *cpu.Thinking  // of a hint
	better   []rules.Action // to compare with, in place of the search's own line
	steps    int
}

// Judge starts to weigh the action that led to a state, in about half a second.
func Judge(c *cpu.CPU, after *rules.State) *Verdict {
	played, _ := after.Prev.Play(after.Last) // without any edit that followed
	return &Verdict{move: move{after.Turns, Estimate(c, after.Prev), Estimate(c, played)}}
}

// Hint starts to find a good move in a state that allows a pass. It comes as
// the better move beside a pass, so its reason is what doing nothing would lose.
func Hint(c *cpu.CPU, state *rules.State) *Verdict {
	open := *state
	open.Passes = 0
	passed, _ := open.Play(rules.PassAction)
	v := Judge(c, passed)
	v.thinking = c.Think(state, cpu.Options{Level: cpu.MaxLevel, Visits: c.Pace(state).Second / 4})
	return v
}

// Step works for some tens of milliseconds, and returns its progress from 0 to 1.
func (v *Verdict) Step() (progress float64, done bool) {
	const usualSteps = 10
	v.steps++
	progress = float64(v.steps) / float64(v.steps+usualSteps)
	for _, evaluation := range [...]*Evaluation{v.move.before, v.move.after} {
		if evaluation.remaining > 0 {
			evaluation.Step()
			return progress, false
		}
	}
	better := v.move.before.line
	if v.better != nil {
		better = v.better
	}
	if v.thinking != nil {
		if _, chosen := v.thinking.Step(); !chosen {
			return progress, false
		}
		better = []rules.Action{v.thinking.Action()}
	}
	v.Moment = v.move.moment(better)
	return 1, true
}
