package lesson

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

const (
	mostWithin    = 200
	mostLiberties = 20
)

var goalKinds = []string{"capture", "save", "kill", "live", "connect", "cut"}

// readGoal reads an exercise that the solver proves.
func (r *reading) readGoal() {
	r.data.Kind = "goal"
	goal, ok := r.parseGoal()
	if !ok || !r.readLines() {
		return
	}
	r.stateGoal(goal)
	claims := r.claims()
	found := cached(r.proofs, func() finding { return prove(r.state, goal, claims) }, "goal", r.record().JSON(), r.data.Goal, claims)
	r.proved, r.data.Solutions, r.answerLine = found.Proved, found.Solutions, found.Line
	r.reportSlips(found.Slips)
	if found.Proved || slices.Contains(found.Solutions, "pass") {
		r.reportProof(goal, found)
	} else {
		r.fallBack(found)
	}
}

// stateGoal makes the exercise ask for a goal, and highlights its stones.
func (r *reading) stateGoal(goal solve.Goal) {
	l, pos := r.layout(), &r.state.Position
	for _, p := range []board.Point{goal.Target, goal.Other} {
		if !strings.Contains(r.look.Notes[p].Class, "target") {
			r.look.Tag("target", pos.Group(p)...)
		}
	}
	var w wire.Writer
	exercise.WriteGoal(&w, l, goal)
	r.data.Kind, r.data.Goal, r.goal = "goal", w.Bytes(), &goal
	r.defaultPrompt = say("lesson.goal."+string(goal.Kind), "point", l.Name(goal.Target), "other", l.Name(goal.Other))
}

func (r *reading) parseGoal() (goal solve.Goal, ok bool) {
	kind, rest := r.subject(goalKinds)
	goal.Kind = solve.Kind(kind)
	rest = slices.DeleteFunc(rest, func(word block.Line) bool { return strings.EqualFold(word.Text, "and") })
	if kind == "" || goal.Kind.Paired() && !r.expect(rest, 2, kind+" C3 E3") || !goal.Kind.Paired() && !r.expect(rest, 1, kind+" C3") {
		return goal, false
	}
	goal.Target, goal.Other = r.stone(rest[0]), r.stone(rest[len(rest)-1])
	if goal.Target == board.NoPoint || goal.Other == board.NoPoint || !r.checkTargets(goal, rest) {
		return goal, false
	}
	goal.Within = r.src.Int("within", 1, mostWithin, 0)
	goal.Liberties = r.src.Int("liberties", 2, mostLiberties, 0)
	goal.Result = solve.Status(r.src.Choice("result", "ko", "seki"))
	goal.Region, ok = r.readRegion(goal.Target)
	for key, fits := range map[string]bool{"result": goal.Kind.Enclosed(), "region": goal.Kind.Enclosed(), "liberties": !goal.Kind.Enclosed()} {
		if field := r.src.One(key); field != nil && !fits {
			r.log.Warnf(field.KeyAt, "`%s` has no effect on the goal `%s`", key, kind).Suggest("remove this line")
		}
	}
	if !goal.Kind.Enclosed() {
		goal.Result, goal.Region = solve.Outright, nil
	}
	if goal.Result == solve.Ko && r.state.Game.Traits().Flips {
		r.log.Errorf(r.src.One("result").Value.At, "this game has no ko fights, since no position may ever come back").Suggest("remove this line")
		return goal, false
	}
	return goal, ok
}

// readRegion reads `region:`. Two points that could not hold a fight over the target are a rectangle's corners, as in `crop:`.
func (r *reading) readRegion(target board.Point) ([]board.Point, bool) {
	field := r.src.One("region")
	if field == nil {
		return nil, true
	}
	list := words(field)
	if len(list) == 3 && slices.Contains([]string{"to", "-", "–"}, strings.ToLower(list[1].Text)) {
		list = []block.Line{{Text: list[0].Text + "-" + list[2].Text, At: list[0].At}}
	}
	region, ok := r.points(list)
	if len(region) == 2 && len(list) == 2 && r.leaks(target, region) {
		return r.points([]block.Line{{Text: list[0].Text + "-" + list[1].Text, At: list[0].At}})
	}
	return region, ok
}

// leaks reports whether a group has a liberty outside a region.
func (r *reading) leaks(target board.Point, region []board.Point) bool {
	return slices.ContainsFunc(r.state.Position.Liberties(target), func(p board.Point) bool { return !slices.Contains(region, p) })
}

// checkTargets reports whether the goal's stones are of the right colour. Without `play:`, they say who plays.
func (r *reading) checkTargets(goal solve.Goal, named []block.Line) bool {
	l, pos := r.layout(), &r.state.Position
	player := pos.At(goal.Target)
	if !goal.Kind.Friendly() {
		player = player.Opponent()
	}
	if r.src.One("play") == nil && len(r.moves) == 0 && len(r.lines) == 0 {
		r.giveTurn(player)
	}
	switch last := named[len(named)-1]; {
	case player != r.state.ToPlay:
		r.log.Errorf(named[0].At, "%s plays, and cannot `%s` the %s stone on %s", r.state.ToPlay, goal.Kind, pos.At(goal.Target), l.Name(goal.Target)).
			Suggest("name a %s stone, or write `play: %s`", pos.At(goal.Target).Opponent(), player)
	case pos.At(goal.Other) != pos.At(goal.Target):
		r.log.Errorf(last.At, "%s and %s are of different colours", l.Name(goal.Target), l.Name(goal.Other)).Suggest("name two %s stones", pos.At(goal.Target))
	case goal.Kind.Paired() && slices.Contains(pos.Group(goal.Target), goal.Other):
		r.log.Errorf(last.At, "%s and %s are already one group", l.Name(goal.Target), l.Name(goal.Other)).Suggest("name one stone of each of two groups")
	default:
		return true
	}
	return false
}

// reportProof says what is wrong, if anything, with a goal whose search ran to its end.
func (r *reading) reportProof(goal solve.Goal, found finding) {
	at, stated, player := r.field.Value.At, r.field.Value.Text, r.state.ToPlay
	switch {
	case slices.Contains(found.Solutions, "pass"):
		fault := r.log.Errorf(at, "the goal `%s` holds even if %s passes, so the learner has nothing to find", stated, player).
			Suggest("change the position so that %s would stop it by moving first", player.Opponent())
		if goal.Kind == solve.Capture {
			fault.Suggestion += ", or allow fewer moves with `within`"
		}
	case len(found.Solutions) == 0:
		fault := r.log.Errorf(at, "the goal `%s` cannot be reached", stated)
		if len(found.Line) > 0 {
			fault.Message += ": the likeliest try fails to " + recite(player, found.Line)
		}
		fault.Suggest("%s", r.adviseUnreachable(goal, found))
	case found.Outright:
		r.log.Warnf(r.src.One("result").Value.At, "%s can do better than %s here", player, goal.Result).
			Suggest("remove this line to ask for the best result, or change the position")
	}
	hidden := slices.DeleteFunc(slices.Clone(found.Solutions), func(name string) bool {
		p := r.layout().Find(strings.TrimPrefix(name, "@"))
		return p != board.NoPoint && r.look.Shows(p)
	})
	if len(hidden) > 0 && len(hidden) == len(found.Solutions) && !slices.Contains(hidden, "pass") {
		r.log.Errorf(at, "the solution, %s, is outside the part of the board that is shown", hidden[0]).Suggest("show more of the board")
	}
}

func (r *reading) adviseUnreachable(goal solve.Goal, found finding) string {
	liberties := r.state.Position.Liberties(goal.Target)
	switch {
	case goal.Kind == solve.Capture && len(liberties) >= max(goal.Liberties, solve.DefaultLiberties):
		return "a group with this many liberties counts as safe; for a race, set `liberties` above the number that it has"
	case found.Lesser != solve.Outright:
		return "the best result is " + string(found.Lesser) + "; add `result: " + string(found.Lesser) + "` to ask for that, or change the position"
	case goal.Within > 0 && (goal.Kind == solve.Capture || goal.Kind == solve.Connect):
		return "allow more moves with `within`, or change the position"
	case len(goal.Region) > 0 && r.leaks(goal.Target, goal.Region):
		return "add all of the group's liberties to `region`"
	}
	return "change the position or the goal"
}

// fallBack makes do with an exercise that was not proved: with the wins that were, or else with the author's lines.
func (r *reading) fallBack(found finding) {
	cause, advice := "the search was cut short", "make the fight smaller with `within`, `liberties: 3`, `region` or more stones"
	if found.Open {
		cause, advice = "the group is not enclosed in a small space", "wall it in, or list the points to search with `region`"
	}
	unconfirmed := func(l *line) bool { return l.Right && !slices.Contains(found.Solutions, l.Moves[0]) }
	if len(found.Solutions) > 0 && !slices.ContainsFunc(r.lines, unconfirmed) {
		r.log.Warnf(r.field.Value.At, "not proved: %s, so there may be other solutions than %s", cause, strings.Join(found.Solutions, ", ")).
			Suggest("%s", advice)
		return
	}
	r.data.Goal, r.data.Solutions = nil, nil
	if !slices.ContainsFunc(r.lines, func(l *line) bool { return l.Right }) {
		r.log.Errorf(r.field.Value.At, "not proved: %s, and there is no `solution` to fall back on", cause).
			Suggest("%s, or write out a `solution`", advice)
		return
	}
	r.log.Warnf(r.field.Value.At, "not proved: %s, so only your own lines are accepted", cause).Suggest("%s", advice)
	r.followLines()
}

func (r *reading) reportSlips(slips []slip) {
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
			fault.Message += ": it is refuted by " + recite(player.Opponent(), slip.Refutation)
		}
		if len(slip.Better) > 0 {
			fault.Suggest("%s reaches the goal here with: %s", player, strings.Join(slip.Better, " or "))
		}
	}
}
