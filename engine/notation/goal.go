package notation

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// ReadGoal returns the goal of a node, and whether it names as many stones as it needs, of one colour.
func ReadGoal(node *tree.Node, pos *board.Position) (goal solve.Goal, ok bool) {
	words := func(key string) []Line { return Line{Text: wire.Lower(Setting(node, key))}.Words() }
	named := slices.DeleteFunc(words("goal"), func(word Line) bool { return word.Text == "and" })
	goal.Target, goal.Other = board.NoPoint, board.NoPoint
	if len(named) == 0 {
		return goal, false
	}
	goal.Kind = solve.Kind(named[0].Text)
	if len(named) > 1 {
		goal.Target, goal.Other = pos.Layout.Find(named[1].Text), pos.Layout.Find(named[len(named)-1].Text)
	}
	isComplete := goal.Kind.Known() && goal.Target != board.NoPoint && goal.Other != board.NoPoint
	if !isComplete || goal.Kind.Paired() != (len(named) == 3) {
		return goal, false
	}
	goal.Within, goal.Liberties = number(Setting(node, "within")), number(Setting(node, "liberties"))
	goal.ByAtari = goal.Kind == solve.Capture && Setting(node, "by") != ""
	if goal.Kind.Enclosed() {
		goal.Result = solve.Status(wire.Lower(Setting(node, "result")))
		goal.Region = new(Faults).Region(pos, goal.Target, words("region"))
	}
	return goal, pos.At(goal.Target) != board.Empty && pos.At(goal.Other) == pos.At(goal.Target)
}

// NameGoal returns a goal as `goal:` takes it.
func NameGoal(l *board.Layout, goal solve.Goal) string {
	text := string(goal.Kind) + " " + l.Name(goal.Target)
	if goal.Kind.Paired() {
		text += " " + l.Name(goal.Other)
	}
	return text
}

// Player returns the side that a goal makes sense for.
func Player(goal solve.Goal, pos *board.Position) board.Color {
	if goal.Kind.Friendly() {
		return pos.At(goal.Target)
	}
	return pos.At(goal.Target).Opponent()
}

// Points reads names of points, and rectangles such as A1-C3. On a fault it adds it and returns nil.
func (f *Faults) Points(l *board.Layout, words []Line) (points []board.Point) {
	for _, word := range words {
		corners := word.split("-:–.[]")
		if len(corners) == 0 || len(corners) > 2 {
			corners = []Line{word}
		}
		from := f.Point(l, Line{Text: corners[0].Text, Offset: word.Offset})
		to := f.Point(l, Line{Text: corners[len(corners)-1].Text, Offset: word.Offset})
		if from == board.NoPoint || to == board.NoPoint {
			return nil
		}
		a, b := l.Sites[from], l.Sites[to]
		for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
			for column := min(a.Column, b.Column); column <= max(a.Column, b.Column); column++ {
				if p := l.At(column, row); p != board.NoPoint && !slices.Contains(points, p) {
					points = append(points, p)
				}
			}
		}
	}
	return points
}

// Region reads `region:`. Two points that could not hold a fight over the target are a rectangle's corners, as in `crop:`.
func (f *Faults) Region(pos *board.Position, target board.Point, words []Line) []board.Point {
	rectangle := func(from, to Line) []Line { return []Line{{Text: from.Text + "-" + to.Text, Offset: from.Offset}} }
	if len(words) == 3 && (wire.SameKey(words[1].Text, "to") || strings.Contains(dashes, words[1].Text)) {
		words = rectangle(words[0], words[2])
	}
	region := f.Points(pos.Layout, words)
	isOutside := func(p board.Point) bool { return !slices.Contains(region, p) }
	if len(region) == 2 && len(words) == 2 && slices.ContainsFunc(pos.Liberties(target), isOutside) {
		return f.Points(pos.Layout, rectangle(words[0], words[1]))
	}
	return region
}
