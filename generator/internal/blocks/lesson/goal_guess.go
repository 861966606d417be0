package lesson

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// readTargets reads the words after a goal's kind: its stones, or `marked`, or nothing.
func (r *exerciseReader) readTargets(goal *solve.Goal, words []block.Line) bool {
	saysMarked := len(words) == 1 && strings.EqualFold(words[0].Text, "marked")
	if len(words) == 0 || saysMarked {
		return r.findTargets(goal, saysMarked)
	}
	count, example := 1, string(goal.Kind)+" C3"
	if goal.Kind.Paired() {
		count, example = 2, example+" E3"
	}
	if !r.expect(words, count, example) {
		return false
	}
	goal.Target = r.stone(words[0])
	goal.Other = r.stone(words[count-1])
	return goal.Target != board.NoPoint && goal.Other != board.NoPoint && r.checkTargets(*goal, words)
}

// markedStones returns the stones that carry a shape, by colour.
func (r *exerciseReader) markedStones() (marked [3][]board.Point) {
	for i, note := range r.drawing.Notes {
		p := board.Point(i)
		if color := r.state.Position.At(p); color != board.Empty && note.Mark != view.NoMark {
			marked[color] = append(marked[color], p)
		}
	}
	return marked
}

// findTargets chooses the stones of a goal that names none: the marked ones, or else those that it could be about.
func (r *exerciseReader) findTargets(goal *solve.Goal, mustBeMarked bool) bool {
	marked, at := r.markedStones(), r.field.Value.At
	ownerFor := func(player board.Color) board.Color {
		if goal.Kind.Friendly() {
			return player
		}
		return player.Opponent()
	}
	// Without `play:`, marks on stones of only one colour say who plays.
	other := r.state.ToPlay.Opponent()
	if r.turnIsOpen() && len(marked[ownerFor(r.state.ToPlay)]) == 0 && len(marked[ownerFor(other)]) > 0 {
		r.giveTurn(other)
	}
	owner := ownerFor(r.state.ToPlay)
	stones := marked[owner]
	switch {
	case goal.Kind.Paired():
		return r.findPair(goal, stones)
	case len(stones) == 0 && mustBeMarked:
		r.log.Errorf(at, "no %s stone is marked", owner).Suggest("mark the stones, or name one, as in `goal: %s C3`", goal.Kind)
		return false
	}
	candidates := exercise.Candidates(r.state, goal.Kind, stones)
	if len(candidates) == 0 && len(stones) == 0 && r.turnIsOpen() && goal.Kind.Enclosed() {
		r.giveTurn(other)
		candidates = exercise.Candidates(r.state, goal.Kind, nil)
	}
	if len(candidates) == 0 && len(stones) > 0 {
		candidates = []solve.Goal{{Kind: goal.Kind, Target: stones[0], Other: stones[0]}}
	}
	if len(candidates) == 0 {
		r.log.Errorf(at, "no %s group here is surrounded enough to be what `%s` is about", owner, goal.Kind).
			Suggest("name one of its stones, as in `goal: %s C3`", goal.Kind)
		return false
	}
	chosen, ok := r.choose(candidates)
	goal.Target = chosen.Target
	goal.Other = chosen.Other
	r.inferred = len(stones) == 0
	return ok
}

// choose returns the first of the goals that the player can reach, and would not by passing.
func (r *exerciseReader) choose(candidates []solve.Goal) (solve.Goal, bool) {
	if len(candidates) == 1 {
		return candidates[0], true
	}
	return proved(r, func(watch watcher) solve.Goal {
		chosen, _ := (&exercise.Guesser{Watch: watch}).Choose(r.state, candidates)
		return chosen
	}, "choose", candidates)
}

// findPair takes the two groups of `connect` or `cut` from the marked stones.
func (r *exerciseReader) findPair(goal *solve.Goal, stones []board.Point) bool {
	var firsts []board.Point
	for _, p := range stones {
		joined := func(first board.Point) bool { return slices.Contains(r.state.Position.Group(first), p) }
		if !slices.ContainsFunc(firsts, joined) {
			firsts = append(firsts, p)
		}
	}
	if len(firsts) != 2 {
		r.log.Errorf(r.field.Value.At, "`%s` is about two groups, and %d are marked", goal.Kind, len(firsts)).
			Suggest("mark a stone of each, or name them, as in `goal: %s C3 E3`", goal.Kind)
		return false
	}
	goal.Target, goal.Other = firsts[0], firsts[1]
	return true
}

// turnIsOpen reports whether nothing but the goal says who plays.
func (r *exerciseReader) turnIsOpen() bool {
	return r.src.One("play") == nil && len(r.moves) == 0 && len(r.lines) == 0
}

// inferGoal gives an SGF problem the goal that its right lines are proved to reach, and reports whether there is one.
func (r *exerciseReader) inferGoal() bool {
	for _, claims := range r.readingsOfFile() {
		found, _ := proved(r, func(watch watcher) exercise.Inference {
			return (&exercise.Guesser{Watch: watch}).Infer(r.state, claims)
		}, "infer", claims)
		if found.Agrees {
			r.field = &block.Field{Value: block.NewLine(notation.NameGoal(r.layout(), found.Goal), r.lines[0].places[0])}
			r.inferred = true
			r.proveGoal(found.Goal)
			return true
		}
		if found.Refuted > 0 && r.problem.guess == nil {
			line := r.lines[found.Refuted-1]
			r.log.Warnf(line.places[found.Move], "the file gives %s as right, but it is proved to lose if the goal is `%s`",
				line.Moves[found.Move], notation.NameGoal(r.layout(), found.Goal)).
				Suggest("the file's lines are followed as they are; if that is the goal, state it with `goal:`")
		}
	}
	return false
}

// readingsOfFile returns what the file's lines may claim. Where it marks none as right, any first move
// that it does not call wrong may be the answer.
func (r *exerciseReader) readingsOfFile() [][]exercise.Claim {
	const mostReadings = 4
	claims := r.claims()
	if r.problem.guess == nil {
		return [][]exercise.Claim{claims}
	}
	var readings [][]exercise.Claim
	var tried []rules.Action
	for i, claim := range claims {
		if !r.lines[i].guessed || len(claim.Actions) == 0 || slices.Contains(tried, claim.Actions[0]) || len(tried) == mostReadings {
			continue
		}
		tried = append(tried, claim.Actions[0])
		readings = append(readings, []exercise.Claim{{Actions: claim.Actions, Right: true, Yields: true}})
	}
	return readings
}
