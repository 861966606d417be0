package lesson

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// reportFinding tells the author what is wrong, if anything, with a goal as it was stated.
func (r *exerciseReader) reportFinding(stated solve.Goal, found *exercise.Finding) {
	r.reportSlips(found.Slips)
	if !found.Finished() {
		r.fallBack(found)
		return
	}
	r.reportSolutions(stated, found)
	if stated.Limited() && !found.Goal.Limited() {
		key := limitKey(stated)
		r.log.Warnf(r.src.One(key).KeyAt, "`%s` spoils this exercise, which is proved without it", key).Suggest("remove this line")
	}
	if !found.Proved && len(found.Solutions) > 0 && !found.Pointless() {
		r.warnOfLimit(found)
	}
}

func limitKey(goal solve.Goal) string {
	if goal.Kind.Enclosed() {
		return "region"
	}
	return "liberties"
}

// reportSolutions says what is wrong, if anything, with a goal whose search ran to its end.
func (r *exerciseReader) reportSolutions(goal solve.Goal, found *exercise.Finding) {
	at := r.field.Value.At
	stated := notation.NameGoal(r.layout(), goal)
	player := r.state.ToPlay
	switch {
	case found.Pointless():
		fault := r.log.Errorf(at, "the goal `%s` holds even if %s passes, so the learner has nothing to find", stated, player).
			Suggest("change the position so that %s would stop it by moving first", player.Opponent())
		if goal.Kind == solve.Capture {
			fault.Suggestion += ", or allow fewer moves with `within`"
		}
	case len(found.Solutions) == 0:
		fault := r.log.Errorf(at, "the goal `%s` cannot be reached", stated)
		if !found.Proved {
			fault.Message += " with this `" + limitKey(goal) + "`"
		}
		if len(found.Line) > 0 {
			fault.Message += ": the likeliest try fails to " + recite(player, r.answerLine)
		}
		fault.Suggest("%s", r.adviseUnreachable(goal, found))
	case found.Outright && r.src.One("result") != nil:
		r.log.Warnf(r.src.One("result").Value.At, "%s can do better than %s here", player, goal.Result).
			Suggest("remove this line to ask for the best result, or change the position")
	}
	shown := func(a rules.Action) bool { return a.Point == board.NoPoint || r.drawing.Shows(a.Point) }
	if len(found.Solutions) > 0 && !slices.ContainsFunc(found.Solutions, shown) {
		r.log.Errorf(at, "the solution, %s, is outside the part of the board that is shown", r.data.Solutions[0]).Suggest("show more of the board")
	}
}

func (r *exerciseReader) adviseUnreachable(goal solve.Goal, found *exercise.Finding) string {
	switch {
	case found.Lesser != solve.Outright:
		return "the best result is " + string(found.Lesser) + "; add `result: " + string(found.Lesser) + "` to ask for that, or change the position"
	case goal.Within > 0 && (goal.Kind == solve.Capture || goal.Kind == solve.Connect):
		return "allow more moves with `within`, or change the position"
	case goal.Limited():
		return "remove `" + limitKey(goal) + "`, which the solver does not need, or change the position"
	}
	return "change the position or the goal"
}

// warnOfLimit speaks of an exercise that is sound only within a limit.
func (r *exerciseReader) warnOfLimit(found *exercise.Finding) {
	goal := found.Goal
	limit := "only if the fight stays inside the group's own space"
	advice := "close the gaps in the wall, and give its stones more liberties"
	switch {
	case goal.Limited() && goal.Kind == solve.Capture && goal.Liberties == solve.DefaultLiberties-1:
		limit = "only with this `liberties`"
		advice = "remove `liberties`; if a ladder is the task, write `by: atari` in its place"
	case goal.Limited():
		limit = "only with this `" + limitKey(goal) + "`"
		advice = "remove `" + limitKey(goal) + "`, which the solver does not need"
	case !goal.Kind.Enclosed():
		limit = "only if four liberties make a group safe"
		advice = "change the position or the solution"
	}
	beyond := "and reading further was cut short"
	if slices.Contains(found.Doubt.Moves, rules.PassAction) {
		beyond = "and read further, the learner succeeds even by passing"
	} else if len(found.Doubt.Moves) > 0 {
		beyond = "and read further, the verdict on " + r.listActions(found.Doubt.Moves) + " changes"
	}
	r.log.Warnf(r.field.Value.At, "not proved: the answer is known %s, %s%s", limit, beyond, r.describeGaps(found.Doubt)).Suggest("%s", advice)
}

// listActions names the first few of some actions.
func (r *exerciseReader) listActions(actions []rules.Action) string {
	return firstFew(actionNames(r.layout(), actions))
}

func firstFew(names []string) string {
	const most = 6
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " and others"
	}
	return strings.Join(names, ", ")
}

func (r *exerciseReader) describeGaps(doubt solve.Doubt) string {
	if len(doubt.Gaps) == 0 {
		return ""
	}
	return "; the wall is open towards " + firstFew(r.layout().Names(doubt.Gaps))
}

// describeDoubt says why a search has not come to an end, and what the author can do.
func (r *exerciseReader) describeDoubt(doubt solve.Doubt) (cause, advice string) {
	advice = "add outer stones that close the gaps, or give the wall more liberties"
	switch doubt.Cause {
	case solve.TooOpen:
		cause = "the group is not enclosed in a space small enough to search"
	case solve.Boundary:
		cause = "the verdict on " + cmp.Or(r.listActions(doubt.Moves), "the first move") + " changes with how far the fight may spread"
	default:
		cause, advice = "the search was cut short", "make the fight smaller with more stones"
	}
	return cause + r.describeGaps(doubt), advice
}

// fallBack makes do with an exercise that was not proved: with the wins that were found, or else with the author's lines.
func (r *exerciseReader) fallBack(found *exercise.Finding) {
	cause, advice := r.describeDoubt(found.Doubt)
	unconfirmed := func(l *variation) bool { return l.Right && !slices.Contains(r.data.Solutions, l.Moves[0]) }
	if len(found.Solutions) > 0 && !found.Pointless() && !slices.ContainsFunc(r.lines, unconfirmed) {
		r.log.Warnf(r.field.Value.At, "not proved: %s; as far as it was read, %s reaches the goal", cause, r.listActions(found.Solutions)).
			Suggest("%s", advice)
		return
	}
	r.data.Goal, r.data.Solutions, r.data.Unproved = nil, nil, false
	if !slices.ContainsFunc(r.lines, func(l *variation) bool { return l.Right }) {
		r.log.Errorf(r.field.Value.At, "not proved: %s, and there is no `solution` to fall back on", cause).
			Suggest("%s, or write out a `solution`", advice)
		return
	}
	r.log.Warnf(r.field.Value.At, "not proved: %s, so only your own lines are accepted", cause).Suggest("%s", advice)
	r.followLines()
}

func (r *exerciseReader) reportSlips(slips []exercise.Slip) {
	for _, slip := range slips {
		line := r.lines[slip.Line]
		if line.fromFile {
			r.overrule(line, slip)
			continue
		}
		at, move, player := line.places[slip.Move], line.Moves[slip.Move], r.state.ToPlay
		if !line.Right {
			r.log.Errorf(at, "%s is given as a mistake, but it reaches the goal", move).Suggest("make it a `solution`, or change the position")
			continue
		}
		fault := r.log.Errorf(at, "the solution loses at %s", move).Suggest("change the position or the solution")
		if len(slip.Refutation) > 0 {
			fault.Message += ": it is refuted by " + recite(player.Opponent(), rules.Names(r.layout(), slip.Refutation))
		}
		if len(slip.Better) > 0 {
			fault.Suggest("%s reaches the goal here with: %s", player, strings.Join(actionNames(r.layout(), slip.Better), " or "))
		}
	}
}
