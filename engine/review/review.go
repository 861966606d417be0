// Package review is the coach: it finds a game's costliest moves by search, and
// gives a reason for each where the rules or the solver can prove one.
//
// What is estimated and what is proved are kept apart. evaluation.go estimates one
// position, and review.go ranks a game's moves by how far those estimates fall.
// moment.go sets a move beside a better one; a hint is the same with a pass as the
// move. reason.go then tries each reason in turn, from captures.go and shapes.go,
// and uses the estimates only to choose which stones to ask about. retry.go
// weighs a second try at a mistake.
package review

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// Moments is the most mistakes that are reported for a colour.
	Moments = 3
	// leastLoss is the points below which a move is no mistake.
	leastLoss = 1.5
	// repeatWithin is how many moves apart two mistakes with one remedy count as the same.
	repeatWithin = 6
	// seconds is the most work for a small board, as a browser would take it.
	seconds = 6
)

// rounds look ever deeper at ever fewer of the costliest moves. A glance can
// miss a loss, so the first also takes moves that seemed to gain a little.
var rounds = [...]struct {
	each, inAll int // moves, for a colour and for both
	share       int // of a second, for each position
	least       float32
}{{6, 10, 28, -5}, {Moments, 2 * Moments, 10, leastLoss}, {2, 2, 3, leastLoss}}

// move is an action between the evaluations on each side of it.
type move struct {
	number        int
	before, after *Evaluation
}

func (m *move) mover() board.Color { return m.before.state.ToPlay }

func (m *move) isBest() bool {
	return len(m.before.line) == 0 || m.before.line[0] == m.after.state.Last
}

// loss is how far the mover's lead falls. The search's own choice loses nothing, whatever turns up after it.
func (m *move) loss() float32 {
	if m.isBest() {
		return 0
	}
	return sign(m.mover()) * (m.before.Lead - m.after.Lead)
}

// Review is a game being looked over. It is bounded by work, so a game always gets the same review.
type Review struct {
	// Mistakes holds up to Moments for each colour, the worst first, once Step is done.
	Mistakes []Moment

	cpu         *cpu.CPU
	learner     board.Color
	evaluations []*Evaluation // of each position in turn, and then of those that an edit hides
	moves       []move

	second, glance int // in visits
	glanced        int // how many of the evaluations
	spent, allowed int // visits after the glances
	running        *Evaluation
	unexplained    []*move
	searched       bool
}

// New starts to review a game's states, as record.Replay returns them, for the
// mistakes of one colour, or of both given board.Empty.
func New(c *cpu.CPU, states []*rules.State, learner board.Color) *Review {
	if last := len(states) - 1; states[last].Last.Kind == rules.Resign {
		states = states[:last]
	}
	r := &Review{cpu: c, learner: learner}
	for _, state := range states {
		r.evaluations = append(r.evaluations, &Evaluation{state: state})
	}
	for i, next := range states[1:] {
		m := move{i + 1, r.evaluations[i], r.evaluations[i+1]}
		// Stones set up after a move, or a turn out of order, are not that move's doing.
		played, _ := states[i].Play(next.Last)
		if played.ToPlay != next.ToPlay || played.Position.Hash() != next.Position.Hash() {
			m.after = &Evaluation{state: played}
			r.evaluations = append(r.evaluations, m.after)
		}
		r.moves = append(r.moves, m)
	}
	// A large board gets more time, as its visits are slower.
	const smallBoard = 100
	pace := c.Pace(states[0])
	r.second = pace.Second * max(states[0].Layout().Len(), smallBoard) / smallBoard
	r.glance = max(pace.Glance/2, min(r.second/len(r.evaluations), r.second/rounds[0].share))
	r.allowed = (seconds - 1) * r.second
	return r
}

// Step works for some tens of milliseconds, and returns its progress from 0 to 1.
func (r *Review) Step() (progress float64, done bool) {
	if r.running == nil && !r.searched {
		r.startNextSearch()
	}
	switch {
	case r.running != nil:
		if _, finished := r.running.Step(); finished {
			if r.spent == 0 {
				r.running.search = nil // too many glances to keep
			}
			r.running = nil
		}
	case len(r.unexplained) > 0:
		m := r.unexplained[0]
		r.unexplained = r.unexplained[1:]
		r.Mistakes = append(r.Mistakes, m.moment(m.before.line))
	default:
		return 1, true
	}
	return r.progress(), false
}

func (r *Review) progress() float64 {
	const glancesPercent, roundsPercent = 40, 55
	glances := glancesPercent * r.glanced / len(r.evaluations)
	// The rounds end when the ranking settles, so their part can only be approached.
	deeper := roundsPercent * r.spent / (r.spent + r.second)
	return float64(glances+deeper) / 100
}

// startNextSearch starts the next search, or ends the searching.
func (r *Review) startNextSearch() {
	if r.glanced < len(r.evaluations) {
		r.running = r.evaluations[r.glanced]
		r.running.start(r.cpu, r.glance)
		r.glanced++
		return
	}
	for _, round := range rounds {
		visits := r.second / round.share
		moves := r.costliest(round.each, round.least)
		for _, m := range moves[:min(len(moves), round.inAll)] {
			for _, e := range [...]*Evaluation{m.before, m.after} {
				if e.visits < visits && r.spent < r.allowed {
					r.running = e
					r.spent += visits - e.visits
					e.start(r.cpu, visits)
					return
				}
			}
		}
	}
	r.unexplained, r.searched = r.costliest(Moments, leastLoss), true
}

// costliest returns up to a number of moves for each colour that lose at least some points, the worst first.
// Of those that overlook the same move turn after turn, it keeps the worst.
func (r *Review) costliest(each int, least float32) (chosen []*move) {
	var counts [3]int
	for {
		var worst *move
		for i := range r.moves {
			m := &r.moves[i]
			wanted := counts[m.mover()] < each && r.learner != m.mover().Opponent()
			isCostly := m.loss() >= least && !m.isBest()
			isWorst := worst == nil || m.loss() > worst.loss()
			if wanted && isCostly && isWorst && !m.repeats(chosen) {
				worst = m
			}
		}
		if worst == nil {
			return chosen
		}
		chosen = append(chosen, worst)
		counts[worst.mover()]++
	}
}

func (m *move) repeats(others []*move) bool {
	for _, other := range others {
		near := max(m.number-other.number, other.number-m.number) <= repeatWithin
		if near && m.mover() == other.mover() && m.before.line[0] == other.before.line[0] {
			return true
		}
	}
	return false
}

// Leads returns Black's lead at the start and after each move, once Step is done.
func (r *Review) Leads() []float64 {
	leads := make([]float64, len(r.moves)+1)
	for i := range leads {
		leads[i] = Round(r.evaluations[i].Lead)
	}
	return leads
}

// Round returns an estimate to the nearest half point.
func Round(points float32) float64 {
	if points < 0 {
		return 0 - Round(-points)
	}
	return float64(int(2*points+0.5)) / 2
}

// Finish steps to the end.
func (r *Review) Finish() *Review {
	for done := false; !done; {
		_, done = r.Step()
	}
	return r
}
