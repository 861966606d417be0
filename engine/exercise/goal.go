package exercise

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// WriteGoal writes a goal as JSON, for a page to hand back to the engine.
func WriteGoal(w *wire.Writer, l *board.Layout, goal solve.Goal) {
	w.Object("")
	w.String("kind", string(goal.Kind))
	w.Strings("points", []string{l.Name(goal.Target), l.Name(goal.Other)})
	w.Int("within", goal.Within)
	w.Int("liberties", goal.Liberties)
	w.String("result", string(goal.Result))
	w.Strings("region", l.Names(goal.Region))
	if goal.ByAtari {
		w.Bool("byAtari", true)
	}
	w.Int("scope", goal.Scope)
	w.Close()
}

// ReadGoal is the reverse of WriteGoal. It reports whether the goal fits the position.
func ReadGoal(v *wire.Value, pos *board.Position) (goal solve.Goal, ok bool) {
	goal = solve.Goal{
		Kind: solve.Kind(v.Get("kind").Text), Result: solve.Status(v.Get("result").Text),
		Within: max(v.Get("within").Int(), 0), Liberties: v.Get("liberties").Int(), Region: findAll(pos.Layout, v.Get("region")),
	}
	goal.ByAtari, goal.Scope = v.Get("byAtari").True(), v.Get("scope").Int()
	points := findAll(pos.Layout, v.Get("points"))
	if len(points) != 2 || !goal.Kind.Known() {
		return goal, false
	}
	goal.Target, goal.Other = points[0], points[1]
	return goal, pos.At(goal.Target) != board.Empty && pos.At(goal.Other) == pos.At(goal.Target)
}
