package exercise

import (
	"cmp"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

const (
	// raceLiberties is the most that a chain may have for its capture to be a likely goal.
	raceLiberties = 6
	// mostCandidates is how many goals of one kind are tried.
	mostCandidates = 4
	// glanceNodes bounds the first look at a goal, and guessNodes all the work of a guess.
	glanceNodes, guessNodes = 40_000, 600_000
	// glanceScope is wide enough to be seldom wrong, and narrow enough to be quick.
	glanceScope = 2
)

// Candidates returns the goals of a kind that a position could be about, the likeliest first.
// The kind must name one group. Only chains with a stone among the given points count, unless there are none.
func Candidates(start *rules.State, kind solve.Kind, among []board.Point) []solve.Goal {
	owner, pos := start.ToPlay.Opponent(), &start.Position
	if kind.Friendly() {
		owner = start.ToPlay
	}
	chains := pos.Groups(owner)
	slices.SortStableFunc(chains, func(a, b []board.Point) int { return cmp.Compare(len(b), len(a)) })
	type candidate struct {
		goal   solve.Goal
		weight int
	}
	var found []candidate
	var seen board.Set
	for _, chain := range chains {
		chosen := len(among) == 0 || slices.ContainsFunc(chain, func(p board.Point) bool { return slices.Contains(among, p) })
		if !chosen || seen.Has(chain[0]) {
			continue
		}
		goal, liberties := solve.Goal{Kind: kind, Target: chain[0], Other: chain[0]}, len(pos.Liberties(chain[0]))
		if !kind.Enclosed() {
			if liberties <= raceLiberties && len(pos.Touching(chain, owner.Opponent())) > 0 {
				found = append(found, candidate{goal, 2*len(chain) - liberties})
			}
			continue
		}
		solver := solve.New(start, goal)
		if solver.ShutIn() {
			found = append(found, candidate{goal, len(solver.Group())})
			for _, p := range solver.Group() {
				seen.Add(p)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.weight, a.weight) })
	goals := make([]solve.Goal, len(found))
	for i, c := range found {
		goals[i] = c.goal
	}
	return goals
}

// Guesser finds the goal that an author has left unsaid. Its zero value is ready for one guess.
type Guesser struct {
	// Watch is passed on to each solver.
	Watch func(visited int) (goOn bool)
	spent int
}

// solver returns one that may visit so many positions, if the guess has that many left.
func (g *Guesser) solver(start *rules.State, goal solve.Goal, nodes int) *solve.Solver {
	s := solve.New(start, goal)
	s.Allow(min(nodes, guessNodes-g.spent))
	s.Watch = func(visited int) bool {
		g.spent += visited
		if g.Watch != nil && !g.Watch(visited) {
			g.spent = guessNodes
		}
		return g.spent < guessNodes
	}
	return s
}

// Choose returns the first of the goals that makes an exercise: the player can reach
// it, and would not by passing. Failing that it returns the first, and false.
func (g *Guesser) Choose(start *rules.State, goals []solve.Goal) (goal solve.Goal, sound bool) {
	for _, goal := range goals[:min(len(goals), 3*mostCandidates)] {
		glance := goal
		glance.Scope = glanceScope
		s := g.solver(start, glance, glanceNodes)
		if s.Judge(solve.Pass(start)) != solve.Wins && s.Judge(start) != solve.Loses {
			return goal, true
		}
	}
	if len(goals) > 0 {
		goal = goals[0]
	}
	return goal, false
}

// Suggest returns the likeliest goal for the player to move about the chain on a point, which must hold a stone.
func Suggest(start *rules.State, p board.Point) solve.Goal {
	kinds := [...]solve.Kind{solve.Kill, solve.Capture}
	if start.Position.At(p) == start.ToPlay {
		kinds = [...]solve.Kind{solve.Live, solve.Save}
	}
	goal := solve.Goal{Kind: kinds[0], Target: p, Other: p}
	solver := solve.New(start, goal)
	// A group with room for an eye is a matter of life and death; a few stones in the open are not.
	const leastStones = 4
	if !solver.ShutIn() || len(solver.Group()) < leastStones {
		goal.Kind = kinds[1]
	}
	return goal
}

// Inference is what Infer has found.
type Inference struct {
	// Goal is proved, and agrees with every right line, if Agrees is set.
	Goal   solve.Goal
	Agrees bool
	// Refuted is, failing that, the number from 1 of a right line that is proved to lose under
	// a Goal which the first right line reaches, and Move is the index of its losing action.
	Refuted, Move int
}

// Infer looks for a goal whose proof agrees with an author's lines, of which one at least must be right.
func (g *Guesser) Infer(start *rules.State, claims []Claim) (found Inference) {
	var right []rules.Action
	var played []board.Point
	for _, claim := range claims {
		if claim.Right && len(claim.Actions) > 0 {
			right = append(right, claim.Actions[0])
			played = append(played, pointsOf(claim.Actions)...)
		}
	}
	if len(right) == 0 || slices.Contains(right, rules.PassAction) {
		return found
	}
	for _, goal := range likelyGoals(start, played) {
		if !g.promises(start, goal, right[0]) {
			continue
		}
		s := g.solver(start, goal, guessNodes)
		solutions, proved := s.Solutions()
		if !proved || !fits(s.Goal, solutions, right, claims) {
			continue
		}
		line, move, verdict := firstSlip(s, start, claims)
		if verdict == solve.Wins {
			return Inference{Goal: s.Goal, Agrees: true}
		}
		if verdict == solve.Loses && found.Refuted == 0 && goal.Kind.Enclosed() && goal.Result == solve.Outright {
			found = Inference{Goal: s.Goal, Refuted: line + 1, Move: move}
		}
	}
	return found
}

func pointsOf(actions []rules.Action) (points []board.Point) {
	for _, action := range actions {
		if action.Point != board.NoPoint {
			points = append(points, action.Point)
		}
	}
	return points
}

// likelyGoals returns the goals about the stones near the given points: life and
// death before captures, since a capture is often only a step towards that.
func likelyGoals(start *rules.State, near []board.Point) (goals []solve.Goal) {
	pos := &start.Position
	around := append(pos.Touching(near, board.Empty), near...)
	touched := append(pos.Touching(around, board.Black), pos.Touching(around, board.White)...)
	// A race is often won far from the stones that it captures.
	for _, color := range [...]board.Color{board.Black, board.White} {
		for _, p := range pos.Touching(near, color) {
			touched = append(touched, pos.Touching(pos.Group(p), color.Opponent())...)
		}
	}
	if len(touched) == 0 {
		return nil
	}
	best := func(kind solve.Kind) []solve.Goal {
		all := Candidates(start, kind, touched)
		return all[:min(len(all), mostCandidates)]
	}
	size := func(goal solve.Goal) int { return len(solve.New(start, goal).Group()) }
	lifeAndDeath := append(best(solve.Kill), best(solve.Live)...)
	slices.SortStableFunc(lifeAndDeath, func(a, b solve.Goal) int { return cmp.Compare(size(b), size(a)) })
	lifeAndDeath = slices.DeleteFunc(lifeAndDeath, func(goal solve.Goal) bool {
		return Suggest(start, goal.Target).Kind != goal.Kind
	})
	goals = slices.Concat(lifeAndDeath, best(solve.Capture), best(solve.Save))
	if start.Game.Traits().Flips {
		return goals
	}
	for _, goal := range lifeAndDeath {
		goal.Result = solve.Ko
		goals = append(goals, goal)
		if goal.Kind == solve.Kill {
			goal.Result = solve.Seki
			goals = append(goals, goal)
		}
	}
	return goals
}

// promises reports whether, at a glance, a move reaches a goal that a pass does not.
func (g *Guesser) promises(start *rules.State, goal solve.Goal, move rules.Action) bool {
	after, _ := start.Play(move)
	if after == nil {
		return false
	}
	goal.Scope = glanceScope
	if !goal.Kind.Enclosed() {
		goal.Scope++ // a chase widens in smaller steps
	}
	s := g.solver(start, goal, glanceNodes)
	return s.Judge(solve.Pass(start)) != solve.Wins && s.Judge(after) != solve.Loses && g.spent < guessNodes
}

// fits reports whether a goal's solutions could be the answer that the author had in mind.
func fits(goal solve.Goal, solutions, right []rules.Action, claims []Claim) bool {
	unlisted := 0
	for _, action := range solutions {
		if slices.Contains(right, action) {
			continue
		}
		rejected := slices.ContainsFunc(claims, func(c Claim) bool { return len(c.Actions) > 0 && c.Actions[0] == action })
		if rejected || action == rules.PassAction {
			return false
		}
		unlisted++
	}
	// Books leave out the forcing moves that may come first. But where other
	// moves capture the same stones, those stones were probably not the point.
	const forcingMoves = 3
	allowed := 0
	if goal.Kind.Enclosed() {
		allowed = forcingMoves
	}
	return slices.Contains(solutions, right[0]) && unlisted <= allowed
}

// firstSlip returns the first of the learner's moves in a right line that is not proved to win, and its verdict.
func firstSlip(s *solve.Solver, start *rules.State, claims []Claim) (line, move int, verdict solve.Verdict) {
	for line, claim := range claims {
		state := start
		for move := 0; claim.Right && move < len(claim.Actions); move++ {
			state, _ = state.Play(claim.Actions[move])
			if state == nil {
				return line, move, solve.Unproved
			}
			if move%2 == 1 {
				continue
			}
			verdict = s.Judge(state)
			if verdict != solve.Wins {
				return line, move, verdict
			}
			if s.Over(state) {
				break
			}
		}
	}
	return 0, 0, solve.Wins
}
