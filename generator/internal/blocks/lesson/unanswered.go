package lesson

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
)

// mostUnansweredSolutions tells a problem from a position in which many moves would do.
const mostUnansweredSolutions = 3

// solveUnanswered gives a problem that has no lines the goal of killing or living, if its prompt allows that
// and the goal is proved. It reports whether it has.
func (r *exerciseReader) solveUnanswered() bool {
	kinds := problemfile.KindsAsked(r.prompt.Source)
	marked := r.markedStones()
	var candidates []solve.Goal
	for _, kind := range kinds {
		candidates = append(candidates, exercise.Candidates(r.state, kind, slices.Concat(marked[:]...))...)
	}
	if len(candidates) == 0 {
		return false
	}
	goal, _ := r.choose(candidates)
	if !goal.Kind.Known() {
		return false // the build was stopped
	}
	claims := r.claims()
	found, _ := proved(r, func(watch watcher) exercise.Finding {
		return exercise.Prove(r.state, goal, claims, watch)
	}, "goal", encodeGoal(r.layout(), goal), claims)
	unfit := func(a rules.Action) bool { return a.Point == board.NoPoint || !r.drawing.Shows(a.Point) }
	if !found.Proved || len(found.Solutions) == 0 || len(found.Solutions) > mostUnansweredSolutions || slices.ContainsFunc(found.Solutions, unfit) {
		return false
	}
	r.field = &block.Field{Value: block.NewLine(notation.NameGoal(r.layout(), goal), r.problem.At())}
	r.inferred = true
	r.proveGoal(goal)
	if len(kinds) > 1 && r.prompt.Source != "" {
		r.note = r.defaultPrompt // the prompt is only a title, and the learner must know what is being judged
	}
	return true
}
