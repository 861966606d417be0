package lesson

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// askStatus reads `ask: status`, and returns the answer's code, or "" on a fault.
func (r *exerciseReader) askStatus(word block.Line) string {
	goal := solve.Goal{Kind: solve.Live, Target: r.stone(word)}
	if goal.Target == board.NoPoint {
		return ""
	}
	region, ok := r.readRegion(goal.Target)
	if !ok {
		return ""
	}
	fateFor := func(goal solve.Goal) exercise.Fate {
		found, _ := proved(r, func(watch watcher) exercise.Fate { return exercise.FindFate(r.state, goal, watch) }, "status", goal)
		return found
	}
	r.drawing.Tag("target", solve.New(r.state, goal).Group()...)
	found := fateFor(goal)
	stated := r.src.One("solution")
	disputed := stated != nil && stated.Word() != found.Status
	if len(region) > 0 || found.Status == "" || disputed {
		goal.Region, goal.Scope = region, solve.Sealed
		found = r.reconcile(word, found, fateFor(goal))
	}
	if found.Status == "" {
		r.log.Errorf(word.At, "not proved: the group is not enclosed in a space small enough to search").
			Suggest("add outer stones that close the gaps, or make its space smaller")
		return ""
	}
	codes := []string{"alive", "dead", exercise.Unsettled}
	if !slices.Contains(codes, found.Status) {
		codes = slices.Insert(codes, 2, found.Status)
	}
	why := say("lesson.reason."+string(found.Reason), "point", found.Vital.Name(r.layout()))
	return r.offer("lesson.status.", codes, found.Status, why)
}

// reconcile chooses between a group's fate with the solver's own boundary, and sealed in its space or its `region`.
func (r *exerciseReader) reconcile(word block.Line, free, sealed exercise.Fate) exercise.Fate {
	bounds := "its own space"
	if r.src.One("region") != nil {
		bounds = "the `region`"
	}
	stated := r.src.One("solution")
	switch {
	case sealed.Status == "" || sealed.Status == free.Status:
		return free
	case free.Status == "":
		r.data.Unproved = true
		r.log.Warnf(word.At, "not proved: the group is %s if the fight stays inside %s, and reading further was cut short", sealed.Status, bounds).
			Suggest("add outer stones that close the gaps")
		return sealed
	case stated != nil && stated.Word() == sealed.Status:
		r.data.Unproved = true
		r.log.Warnf(word.At, "not proved: the group is %s only if the fight stays inside %s; on the whole board it is %s", sealed.Status, bounds, free.Status).
			Suggest("change the position or the `solution`")
		return sealed
	case r.src.One("region") != nil:
		r.log.Warnf(r.src.One("region").KeyAt, "the group is %s, but this `region` would make it %s, so it is not used", free.Status, sealed.Status).
			Suggest("remove this line")
	}
	return free
}
