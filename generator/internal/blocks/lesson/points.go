package lesson

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
)

// tapsByPoint is the most points of territory that are tapped one by one. More go a region at a time.
const tapsByPoint = 12

var (
	sharedSubjects = []string{"liberties", "group", "neighbors", "neighbours", "atari", "captures", "forbidden", "centers", "centres", "dead", "territory", "neutral"}
	tapSubjects    = append([]string{"points"}, sharedSubjects...)
	countSubjects  = append([]string{"groups", "stones", "score"}, sharedSubjects...)
	spellings      = strings.NewReplacer("neighbours", "neighbors", "centres", "centers")
)

// readTap reads an exercise in which the learner picks out points.
func (r *exerciseReader) readTap() {
	r.data.Kind = "tap"
	subject, rest := r.subject(tapSubjects)
	units, ok := r.findUnits(spellings.Replace(subject), rest)
	if !ok {
		return
	}
	points := slices.Concat(units...)
	if len(points) == 0 {
		r.log.Errorf(r.field.Value.At, "this position has nothing to tap for `%s`", r.field.Value.Text).Suggest("change the position or the question")
	}
	if i := slices.IndexFunc(units, func(unit []board.Point) bool { return !slices.ContainsFunc(unit, r.drawing.Shows) }); i >= 0 {
		r.log.Errorf(r.field.Value.At, "%s is part of the answer, but it is not shown", r.layout().Name(units[i][0])).Suggest("show more of the board")
	}
	if subject == "territory" && len(points) <= tapsByPoint {
		units = singly(points)
	}
	r.setUnits(units)
	r.proved = subject != "points"
	r.data.Solutions = r.layout().Names(points)
	if field := r.src.One("solution"); field != nil {
		if given, ok := r.points(words(field)); ok {
			r.checkSolution(strings.Join(r.layout().Names(given), " "))
		}
	}
}

// readCount reads a "how many?" exercise.
func (r *exerciseReader) readCount() {
	r.data.Kind = "count"
	subject, rest := r.subject(countSubjects)
	units, ok := r.findUnits(spellings.Replace(subject), rest)
	if !ok {
		return
	}
	if subject != "groups" && subject != "atari" {
		units = singly(slices.Concat(units...))
	}
	r.setUnits(units)
	answer := strconv.Itoa(len(units))
	if subject == "score" {
		count, color := r.count(), board.ParseColor(rest[0].Text)
		answer = strconv.FormatFloat(count.Score[color], 'f', -1, 64)
		r.working = describeSum(count, color)
	}
	r.proved, r.data.Solutions = true, []string{answer}
	if field := r.src.One("solution"); field != nil {
		r.checkSolution(strings.Replace(field.Word(), ",", ".", 1))
	}
}

// checkSolution compares the author's optional `solution:` with the engine's answer.
func (r *exerciseReader) checkSolution(given string) {
	if computed := strings.Join(r.data.Solutions, " "); given != computed {
		r.log.Errorf(r.src.One("solution").Value.At, "the answer is %s, not %s", computed, given).Suggest("correct the position or this line")
	}
}

func (r *exerciseReader) setUnits(units [][]board.Point) {
	for _, unit := range units {
		r.data.Units = append(r.data.Units, r.layout().Names(unit))
	}
}

func singly(points []board.Point) (units [][]board.Point) {
	for _, p := range slices.Sorted(slices.Values(points)) {
		units = append(units, []board.Point{p})
	}
	return units
}

// findUnits returns the points that a question is about, in the sets that one tap picks.
func (r *exerciseReader) findUnits(subject string, rest []block.Line) (units [][]board.Point, ok bool) {
	pos := &r.state.Position
	r.data.Subject = subject
	switch subject {
	case "":
		return nil, false
	case "points":
		points, ok := r.points(rest)
		return singly(points), ok
	case "liberties", "group", "neighbors", "captures":
		if !r.expect(rest, 1, subject+" C3") {
			return nil, false
		}
		points, ok := r.pointsAround(subject, rest[0])
		return singly(points), ok
	case "centers":
		return singly(r.state.Game.Centers(pos)), r.expect(rest, 0, subject)
	case "forbidden":
		r.showsTurn = true
		var points []board.Point
		for _, action := range r.refused("") {
			if !slices.Contains(points, action.Point) {
				points = append(points, action.Point)
			}
		}
		return singly(points), r.expect(rest, 0, subject)
	case "neutral":
		return singly(slices.Concat(r.count().Neutral[:]...)), r.expect(rest, 0, subject)
	}
	colors := []board.Color{board.Black, board.White}
	if len(rest) > 0 || subject == "score" {
		if !r.expect(rest, 1, subject+" black") {
			return nil, false
		}
		colors = []board.Color{board.ParseColor(rest[0].Text)}
		if colors[0] == board.Empty {
			r.log.Errorf(rest[0].At, "`%s` is not a colour", rest[0].Text).Suggest("write `black` or `white`")
			return nil, false
		}
		r.data.Color = colors[0].String()
	}
	for _, color := range colors {
		units = append(units, r.unitsOf(subject, color)...)
	}
	return units, true
}

func (r *exerciseReader) pointsAround(subject string, word block.Line) ([]board.Point, bool) {
	pos := &r.state.Position
	switch subject {
	case "captures":
		r.showsTurn = true
		if action, ok := r.Action(r.log, word); ok {
			if after := diagram.Play(r.log, r.state, action, word.At); after != nil {
				r.markPoint(action.Point)
				return after.Captured, true
			}
		}
	case "neighbors":
		if p := r.Point(r.log, word); p != board.NoPoint {
			r.markPoint(p)
			return pos.Neighbors(p), true
		}
	default:
		p := r.stone(word)
		if p == board.NoPoint {
			break
		}
		if subject == "group" {
			r.markPoint(p)
			return pos.Group(p), true
		}
		r.drawing.Tag("target", pos.Group(p)...)
		return pos.Liberties(p), true
	}
	return nil, false
}

func (r *exerciseReader) markPoint(p board.Point) {
	if p != board.NoPoint {
		r.drawing.Tag("target", p)
	}
}

func (r *exerciseReader) unitsOf(subject string, color board.Color) [][]board.Point {
	pos := &r.state.Position
	groups := pos.Groups(color)
	switch subject {
	case "atari":
		return slices.DeleteFunc(groups, func(group []board.Point) bool { return len(pos.Liberties(group[0])) != 1 })
	case "dead":
		dead := r.count().Dead
		return slices.DeleteFunc(groups, func(group []board.Point) bool { return !slices.Contains(dead, group[0]) })
	case "territory", "score":
		count, regions := r.count(), pos.Clone()
		owned := count.Territory[color]
		if subject == "score" && count.Area {
			owned = append(owned, pos.Points(color)...)
		}
		// Paint what is owned, to find its connected parts.
		for _, p := range regions.Layout.Listing() {
			regions.Set(p, board.Empty)
		}
		for _, p := range owned {
			regions.Set(p, color)
		}
		return regions.Groups(color)
	}
	return groups
}

// refused returns the actions shown that the rules forbid for a reason, or for any given "".
func (r *exerciseReader) refused(reason rules.Reason) []rules.Action {
	var actions []rules.Action
	_, refusals := r.state.Options()
	for _, refusal := range refusals {
		if p := refusal.Action.Point; p != board.NoPoint && r.drawing.Shows(p) && (reason == "" || reason == refusal.Reason) {
			actions = append(actions, refusal.Action)
		}
	}
	return actions
}

// readTry reads an exercise that is solved by trying a forbidden move.
func (r *exerciseReader) readTry() {
	r.data.Kind = "try"
	subject, rest := r.subject([]string{"forbidden", "suicide", "ko", "repetition"})
	if subject == "" || !r.expect(rest, 0, subject) {
		return
	}
	actions := r.refused(rules.Reason(strings.TrimPrefix(subject, "forbidden")))
	if len(actions) == 0 {
		r.log.Errorf(r.field.Value.At, "%s has no such forbidden move here", r.state.ToPlay).
			Suggest("check `play`; a ko or a repetition needs the moves that lead to it, as in `moves: C3`")
	}
	r.proved = true
	r.data.Solutions = actionNames(r.layout(), actions)
	r.showsTurn = true
}

// count counts the position, with the author's `dead:` stones or else those that the engine finds.
func (r *exerciseReader) count() *score.Count {
	const mostPrisoners = 999
	r.readKomi(r.src)
	state := *r.state
	state.Setup = &r.setup
	if field := r.src.One("prisoners"); field != nil {
		list := words(field)
		for i, color := range []board.Color{board.Black, board.White} {
			n := -1
			if len(list) == 2 {
				if parsed, err := strconv.Atoi(list[i].Text); err == nil {
					n = parsed
				}
			}
			if n < 0 || n > mostPrisoners {
				r.log.Errorf(field.Value.At, "`prisoners` cannot be `%s`", field.Value.Text).
					Suggest("write how many stones Black has taken and then how many White has, as in `prisoners: 2 0`")
			}
			state.Captures[color] = n
		}
	}
	var dead []board.Point
	if field := r.src.One("dead"); field == nil {
		dead = cached(r.proofs, func() []board.Point { return score.Dead(r.state) }, "dead", r.record().JSON())
	} else if field.Word() != "none" {
		for _, word := range words(field) {
			if p := r.stone(word); p != board.NoPoint {
				dead = append(dead, p)
			}
		}
	}
	count := score.Of(&state, dead)
	if len(count.Open) > 0 && r.data.Subject != "dead" {
		r.log.Warnf(r.field.Value.At, "the count may surprise you: a border is still open at %s", strings.Join(r.layout().Names(count.Open), " ")).
			Suggest("close it with a stone")
	}
	return count
}

func describeSum(count *score.Count, color board.Color) phrase {
	komi, handicap := 0.0, 0
	if color == board.White {
		komi, handicap = count.Komi, count.Handicap
	}
	stones, territory, total := count.Stones[color], len(count.Territory[color]), count.Score[color]
	switch {
	case !count.Area:
		prisoners := count.Prisoners[color] + count.DeadTaken[color]
		return say("lesson.sum.territory."+color.String(), "territory", territory, "prisoners", prisoners, "komi", komi, "total", total)
	case handicap > 0:
		return say("lesson.sum.area.handicap", "stones", stones, "territory", territory, "komi", komi, "handicap", handicap, "total", total)
	case komi != 0:
		return say("lesson.sum.area.komi", "stones", stones, "territory", territory, "komi", komi, "total", total)
	}
	return say("lesson.sum.area."+color.String(), "stones", stones, "territory", territory, "total", total)
}
