package lesson

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
)

const (
	mostWithin    = 200
	mostLiberties = 20
)

var goalKinds = []string{"capture", "save", "kill", "live", "connect", "cut"}

// readGoal reads an exercise that the solver proves.
func (r *exerciseReader) readGoal() {
	r.data.Kind = "goal"
	goal, ok := r.parseGoal()
	if ok && r.readLines() {
		r.proveGoal(goal)
	}
}

// proveGoal makes the exercise one of reaching a goal, and reports what the solver has against it.
func (r *exerciseReader) proveGoal(goal solve.Goal) {
	r.stateGoal(goal)
	claims := r.claims()
	found, ok := proved(r, func(watch watcher) exercise.Finding {
		return exercise.Prove(r.state, goal, claims, watch)
	}, "goal", r.data.Goal, claims)
	if !ok {
		return
	}
	l := r.layout()
	r.proved = found.Proved
	r.data.Solutions = rules.Names(l, found.Solutions)
	r.answerLine = rules.Names(l, found.Line)
	r.data.Goal = encodeGoal(l, found.Goal)
	r.data.Unproved = !found.Proved
	for _, reply := range found.Replies {
		r.data.Replies = append(r.data.Replies, firstReply{
			reply.Move.Name(l), reply.Outcome, rules.Names(l, reply.Line), reply.Reason, l.Names(reply.Points),
		})
	}
	r.reportFinding(goal, &found)
}

// firstReply is the engine's answer to a first move, worked out in advance.
type firstReply struct {
	Move    string           `json:"move"`
	Outcome exercise.Outcome `json:"outcome"`
	Line    []string         `json:"line"`
	Reason  exercise.Reason  `json:"reason"`
	Points  []string         `json:"points,omitempty"`
}

func encodeGoal(l *board.Layout, goal solve.Goal) []byte {
	var w wire.Writer
	exercise.WriteGoal(&w, l, goal)
	return w.Bytes()
}

// stateGoal makes the exercise ask for a goal, and highlights its stones.
func (r *exerciseReader) stateGoal(goal solve.Goal) {
	l, pos := r.layout(), &r.state.Position
	stones := pos.Group(goal.Other)
	if goal.Kind.Enclosed() {
		stones = solve.New(r.state, goal).Group()
	}
	for _, p := range append(stones, pos.Group(goal.Target)...) {
		if !strings.Contains(r.drawing.Notes[p].Class, "target") {
			r.drawing.Tag("target", p)
		}
	}
	r.data.Kind = "goal"
	r.data.Goal = encodeGoal(l, goal)
	r.goal = &goal
	r.defaultPrompt = say("lesson.goal."+string(goal.Kind), "point", l.Name(goal.Target), "other", l.Name(goal.Other))
}

func (r *exerciseReader) parseGoal() (goal solve.Goal, ok bool) {
	kind, rest := r.subject(goalKinds)
	goal.Kind = solve.Kind(kind)
	rest = slices.DeleteFunc(rest, func(word block.Line) bool { return strings.EqualFold(word.Text, "and") })
	if kind == "" || !r.readTargets(&goal, rest) {
		return goal, false
	}
	goal.ByAtari = r.src.Choice("by", "atari") != ""
	goal.Within = r.src.Int("within", 1, mostWithin, 0)
	goal.Liberties = r.src.Int("liberties", 2, mostLiberties, 0)
	goal.Result = solve.Status(r.src.Choice("result", "ko", "seki"))
	goal.Region, ok = r.readRegion(goal.Target)
	lifeAndDeath := goal.Kind.Enclosed()
	goal.ByAtari = goal.ByAtari && goal.Kind == solve.Capture
	for key, fits := range map[string]bool{"result": lifeAndDeath, "region": lifeAndDeath, "liberties": !lifeAndDeath, "by": goal.Kind == solve.Capture} {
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

// readRegion reads `region:`. On a fault it logs it and returns false.
func (r *exerciseReader) readRegion(target board.Point) ([]board.Point, bool) {
	field := r.src.One("region")
	if field == nil {
		return nil, true
	}
	var faults notation.Faults
	region := faults.Region(&r.state.Position, target, block.Plain(words(field)))
	return region, diagram.ReportPoints(r.log, words(field), faults)
}

// checkTargets reports whether the goal's stones are of the right colour. Without `play:`, they say who plays.
func (r *exerciseReader) checkTargets(goal solve.Goal, named []block.Line) bool {
	l, pos := r.layout(), &r.state.Position
	player := notation.Player(goal, pos)
	if r.turnIsOpen() {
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
