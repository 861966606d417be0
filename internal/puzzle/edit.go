package puzzle

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

const (
	// editsPerPuzzle is how many changes are tried on a race or a puzzle of life and death.
	editsPerPuzzle = 30
	// editNodes bounds the first look at a changed position, which is meant to be harder than most.
	editNodes = 3 * lifeGlanceNodes
	// leastHardGrade is where the games' own puzzles grow scarce.
	leastHardGrade = 7
)

// isWorthHardening reports whether a puzzle is of a kind that can be hard.
// An edit in CrystalGo would have to keep track of the flips.
func isWorthHardening(p *Puzzle) bool {
	return !p.Start.Game.Traits().Flips && (p.Goal.Kind.Enclosed() || slices.Contains(p.Themes, "race"))
}

// harden changes a puzzle a little at a time, and goes on from each change that seems to leave it
// about as hard or harder. Games seldom hold a hard problem or a seki, but are often a few stones from one.
func (s *search) harden(p *Puzzle, edits int) {
	const slack = 0.5 // a step down may lead further up
	tried := map[string]bool{p.ID(): true}
	for range edits {
		start := s.edited(p)
		if start == nil || s.stopped() {
			continue
		}
		id := (&Puzzle{Start: start}).ID()
		if tried[id] {
			continue
		}
		tried[id] = true
		if worth(p) >= leastHardGrade-1 && s.isObvious(start, p.Goal) {
			continue
		}
		draft := s.draftEdited(start, p.Goal)
		if draft == nil || worth(draft) < worth(p)-slack {
			continue
		}
		if worth(draft) >= leastHardGrade && s.wouldKeep(draft) {
			// A glance can miss a second solution, so the climb goes by the proof where there is one.
			draft = s.prove(start, draft.Goal)
			if draft == nil {
				continue
			}
			s.keepHardest(s.polish(draft))
		}
		if worth(draft) >= worth(p)-slack {
			p = draft
		}
	}
}

// isObvious reports whether the move that looks most natural works, or is too hard to read. That
// is quickly found, and rules out most changes to a hard puzzle.
func (s *search) isObvious(start *rules.State, goal solve.Goal) bool {
	if goal.Kind.Enclosed() {
		goal.Kind, goal.Result = kindFor(start, goal.Target, solve.Live, solve.Kill), solve.Outright
	}
	e, trial := s.exercise(start, goal, editNodes/2), &Puzzle{Start: start}
	s.naturalness(trial, e) // with no solution known, the tempting move is the most natural of all
	if trial.Tempting == rules.NoAction {
		return true
	}
	after, _ := start.Play(trial.Tempting)
	return e.Judge(after) != solve.Loses
}

// worth orders a puzzle and its relatives. A seki is rarer than its difficulty says.
func worth(p *Puzzle) float64 {
	const forSeki = 2
	if p.Goal.Result == solve.Seki {
		return p.difficulty + forSeki
	}
	return p.difficulty
}

// edited returns a puzzle's position with one or two stones in or beside the fight taken away or
// added. It returns nil if that would not look like a position from a game.
func (s *search) edited(p *Puzzle) *rules.State {
	pos, fight := p.Start.Position.Clone(), heart(p)
	owner := pos.At(p.Goal.Target)
	points := slices.Concat(fight, pos.Touching(fight, board.Empty))
	points = append(points, pos.Touching(points, owner.Opponent())...)
	if p.Goal.Kind.Enclosed() {
		// A wall that is whole looks composed, and keeps the fight inside.
		points = slices.DeleteFunc(points, func(point board.Point) bool { return isOuterWall(&pos, point, owner.Opponent()) })
	}
	for range 1 + s.random.IntN(2) {
		point := points[s.random.IntN(len(points))]
		color := board.Empty
		if pos.At(point) == board.Empty {
			color = [...]board.Color{owner, owner.Opponent()}[s.random.IntN(2)]
		}
		pos.Set(point, color)
	}
	if pos.At(p.Goal.Target) != owner || !isPlausible(&pos, &p.Start.Position) {
		return nil
	}
	const otherSideOneIn = 3
	player := p.Start.ToPlay
	if p.Goal.Kind.Enclosed() && s.random.IntN(otherSideOneIn) == 0 {
		player = player.Opponent()
	}
	return alone(p.Start, pos, player)
}

// isOuterWall reports whether a point holds a stone of the attacker's that is off the edge, and has room.
func isOuterWall(pos *board.Position, p board.Point, attacker board.Color) bool {
	const roomy = 4
	return pos.At(p) == attacker && !onEdge(pos, p) && len(pos.Liberties(p)) >= roomy
}

// isPlausible reports whether a changed position is legal, and no more of a lump or a litter than it was.
func isPlausible(pos, before *board.Position) bool {
	chains := allChains(pos)
	hasNoLiberty := func(chain []board.Point) bool { return len(pos.Liberties(chain[0])) == 0 }
	if slices.ContainsFunc(chains, hasNoLiberty) {
		return false
	}
	const fewChains = 9
	isLitter := len(chains) > max(len(allChains(before)), fewChains) || len(loneEdgeStones(pos)) > mostLoneEdgeStones || hasStrayStone(pos)
	return !isLitter && len(solidSquares(pos)) <= len(solidSquares(before))
}

// draftEdited returns the draft that a changed position makes, with a first estimate
// of its difficulty. It returns nil if there is none, or if the tempting move works too.
func (s *search) draftEdited(start *rules.State, goal solve.Goal) *Puzzle {
	var draft *Puzzle
	var e *exercise.Exercise
	if goal.Kind.Enclosed() {
		goal.Kind = kindFor(start, goal.Target, solve.Live, solve.Kill)
		draft, e = s.draftLife(start, goal, editNodes)
	} else {
		e = s.exercise(start, goal, glanceNodes)
		draft = draftOf(e, start, glanceNodes)
	}
	if draft == nil || goal.Kind.Enclosed() && len(e.Group()) < leastGroup || len(draft.Lines[0]) > longestLine {
		return nil
	}
	s.Describe(draft, e)
	tempted, _ := start.Play(draft.Tempting)
	e.Allow(editNodes)
	if tempted == nil || e.Judge(tempted) != solve.Loses {
		return nil
	}
	return draft
}

// sameIdea returns the place among those found of the puzzle with the same idea as p, or -1.
func (s *search) sameIdea(p *Puzzle) int {
	return slices.IndexFunc(s.found, func(other *Puzzle) bool { return ideaOf(other) == ideaOf(p) })
}

// wouldKeep reports whether a puzzle has a new idea, or is a grade harder than the one that has it.
func (s *search) wouldKeep(p *Puzzle) bool {
	same := s.sameIdea(p)
	return same < 0 || int(worth(p)) > int(worth(s.found[same]))
}

// keepHardest adds a puzzle to those found, in place of an easier one with the same idea.
func (s *search) keepHardest(p *Puzzle) {
	if isCluttered(p) || !s.wouldKeep(p) {
		return
	}
	same := s.sameIdea(p)
	if same >= 0 {
		s.found[same] = p
		return
	}
	s.ideas[ideaOf(p)] = true
	s.found = append(s.found, p)
}
