package puzzle

import (
	"math"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// MaxGrade is the hardest, for about 8 kyu. Grade 1 is for someone who has done the first chapter.
const MaxGrade = 10

// naturalness returns the share of the computer's first glance that goes to the
// solutions, among the moves of the fight. It sets the tempting move: the wrong one that gets most.
func (m *Miner) naturalness(p *Puzzle, e *exercise.Exercise) float64 {
	glance := m.cpu.Evaluate(p.Start)
	var right, all, tempting float64
	p.Tempting = rules.NoAction
	for rank, next := range e.Successors(p.Start) {
		candidate := glance.Find(next.Last)
		if candidate == nil || next.Last == rules.PassAction {
			continue
		}
		// A learner sees less than the network, and is drawn to what the solver tries first: ataris and liberties.
		const naive = 0.15
		weight := float64(candidate.Prior) + naive/float64((1+rank)*(1+rank))
		all += weight
		if p.isSolution(next.Last) {
			right += weight
		} else if weight > tempting {
			p.Tempting, tempting = next.Last, weight
		}
	}
	return right / max(all, math.SmallestNonzeroFloat32)
}

// What each thing that makes a problem hard for people adds to its grade. The weights are a judgement, not a measurement.
const (
	perMove         = 0.6 // for each move after the first that the player must find, up to mostMoves
	mostMoves       = 4
	perSurprise     = 0.55 // for each halving of the answer's naturalness, up to mostSurprise
	mostSurprise    = 5
	perLiberty      = 0.7  // for each liberty of the target's beyond the first, in a capture or an escape
	perEyePoint     = 0.3  // for each point of a group's eye space beyond three
	perChain        = 0.25 // for each further weak chain that must be kept in mind
	perRefutingMove = 0.5  // for each move that it takes to see that the tempting one fails, in life and death
	forLongRace     = 1.5  // with two liberties a side, there is little to count
	forSacrifice    = 1.0
	forQuietMove    = 0.6 // for a first move that is not atari and captures nothing
)

// kindWeights is what a theme adds because it has to be learnt first.
var kindWeights = map[string]float64{"kill": 2, "live": 2, "race": 1, "ko": 1.5, "seki": 1.5, "connect": 0.3, "cut": 0.3}

// difficulty estimates how hard a puzzle is. Its whole part is the grade, up to MaxGrade.
func difficulty(p *Puzzle, e *exercise.Exercise, naturalness float64) float64 {
	line, pos := lineToRead(p, e), &p.Start.Position
	moves := min(len(line)/2, mostMoves)
	if slices.Contains(p.Themes, "ladder") {
		moves = min(moves, 2) // its moves are all alike
	}
	score := 1 + perMove*float64(moves) + perSurprise*min(-math.Log2(naturalness), mostSurprise)
	for _, theme := range p.Themes {
		score += kindWeights[theme]
	}
	if slices.Contains(p.Themes, "race") && len(pos.Liberties(p.Goal.Target)) > 2 {
		score += forLongRace
	}
	switch {
	case p.Goal.Kind.Enclosed():
		score += perEyePoint * float64(min(max(eyeSpace(p.Start, e.Group())-3, 0), 5))
		score += perRefutingMove * float64(refutingMoves(p, e))
	case !p.Goal.Kind.Paired():
		score += perLiberty * float64(min(len(pos.Liberties(p.Goal.Target))-1, 4))
	}
	score += perChain * float64(min(max(weakChains(pos)-1, 0), 4))
	if anyMove(isSacrifice)(p.Goal, line) {
		score += forSacrifice
	}
	if p.Goal.Kind == solve.Capture && isQuiet(line[0]) {
		score += forQuietMove
	}
	return score
}

// lineToRead returns the play that must be foreseen. In life and death that is more than is played: such
// a puzzle ends after a few right moves, or as soon as it comes to a ko or a seki.
func lineToRead(p *Puzzle, e *exercise.Exercise) []*rules.State {
	line := p.Lines[0]
	missing := 2*mostMoves + 1 - len(line)
	if !p.Goal.Kind.Enclosed() || missing <= 0 {
		return line
	}
	e.Allow(3 * lifeGlanceNodes)
	return slices.Concat(line, e.Line(line[len(line)-1], missing))
}

// refutingMoves returns how many more moves the opponent needs after the first answer to the tempting move.
func refutingMoves(p *Puzzle, e *exercise.Exercise) int {
	const longest = 7
	if p.Tempting == rules.NoAction {
		return 0
	}
	tempted, _ := p.Start.Play(p.Tempting)
	e.Allow(3 * lifeGlanceNodes)
	return len(e.Line(tempted, longest)) / 2
}

func weakChains(pos *board.Position) (count int) {
	for _, chain := range allChains(pos) {
		if len(pos.Liberties(chain[0])) <= 2 {
			count++
		}
	}
	return count
}

func isSacrifice(_ solve.Goal, after *rules.State) bool {
	return len(after.Captured) == 0 && len(after.Position.Liberties(after.Last.Point)) == 1
}

func isQuiet(after *rules.State) bool {
	pos := &after.Position
	inAtari := func(p board.Point) bool { return len(pos.Liberties(p)) == 1 }
	return len(after.Captured) == 0 && !slices.ContainsFunc(pos.Touching([]board.Point{after.Last.Point}, after.ToPlay), inAtari)
}
