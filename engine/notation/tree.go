package notation

import (
	"slices"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
)

// What a block says beyond its position is kept in the tree as SGF properties, so that it
// is undone, stored and shared with the rest.
const (
	// startProperty marks the node at which a learner starts, in a block without a goal.
	startProperty = "HP"
	// These mark the last move of a `solution` and of a `mistake`.
	rightProperty, wrongProperty = "TE", "BM"
)

// GoalSettings pairs the settings of a goal with the properties that hold them.
var GoalSettings = [...]struct{ Key, Property string }{
	{"goal", "HG"}, {"result", "HR"}, {"within", "HW"}, {"liberties", "HL"}, {"by", "HB"}, {"region", "HN"},
}

// Setting returns one of a node's GoalSettings, or "".
func Setting(node *tree.Node, key string) string {
	for _, setting := range GoalSettings {
		if setting.Key == key {
			value, _ := node.Find(setting.Property)
			return value
		}
	}
	return ""
}

func isStart(node *tree.Node) bool {
	_, isMarked := node.Find(startProperty)
	return isMarked || Setting(node, "goal") != ""
}

// StartOf returns the node that a block shows while another is being looked at:
// the start of the exercise that it is a variation of, or else that node itself.
func StartOf(node *tree.Node) *tree.Node {
	for above := node; above != nil; above = above.Parent {
		if isStart(above) {
			return above
		}
	}
	return node
}

// MoveStart makes an exercise that starts at one node start at another, with its prompt and marks.
func MoveStart(from, to *tree.Node) {
	if !isStart(from) {
		return
	}
	to.Comment, to.Marks, from.Comment = from.Comment, slices.Clone(from.Marks), ""
	names := []string{startProperty}
	for _, setting := range GoalSettings {
		names = append(names, setting.Property)
	}
	for _, name := range names {
		if value, found := from.Find(name); found {
			to.Set(name, value)
			from.Unset(name)
		}
	}
}

// Tree returns the diagram as a tree of one line, whose last node has the marks.
func (d *Diagram) Tree() *tree.Tree {
	t := d.bareTree(&d.Start.Position)
	node := t.Root
	marks := tree.MarksOf(d.Scene)
	for _, move := range d.Moves {
		node = node.Add(&tree.Node{Mover: move.Color, Action: move.Action})
		number := tree.Mark{Kind: tree.Label, Point: move.Action.Point, Text: strconv.Itoa(move.Number)}
		marks = slices.DeleteFunc(marks, func(mark tree.Mark) bool { return mark == number })
	}
	node.Marks = marks
	if _, fault := t.StateAt(node); fault != nil {
		// A still diagram may number its stones in an order that could not be played.
		t = d.bareTree(&d.Scene.Position)
		t.Root.Marks = tree.MarksOf(d.Scene)
	}
	return t
}

func (d *Diagram) bareTree(pos *board.Position) *tree.Tree {
	setup := d.Start.Setup
	t := tree.New(d.Start.Game, rules.Setup{Width: setup.Width, Height: setup.Height, Komi: setup.Komi, HasKomi: true})
	t.Root.Flips = d.Flips
	t.Root.Stones = [3][]board.Point{board.Black: pos.Points(board.Black), board.White: pos.Points(board.White)}
	if d.Start.ToPlay != board.Black {
		t.Root.Turn = d.Start.ToPlay
	}
	return t
}

// Variation is a line of an exercise that its author has marked or commented on.
type Variation struct {
	End     *tree.Node
	Actions []rules.Action
	// IsClaimed says that the author has called it right or wrong.
	IsClaimed, IsRight bool
}

// Variations returns them in the tree's order. The two sides take turns in each, starting with a player.
func Variations(start *tree.Node, player board.Color) (variations []Variation) {
	for _, node := range (&tree.Tree{Root: start}).Nodes()[1:] {
		_, isRight := node.Find(rightProperty)
		_, isWrong := node.Find(wrongProperty)
		if !isRight && !isWrong && node.Comment == "" {
			continue
		}
		if actions, ok := MovesBetween(start, node, player); ok {
			variations = append(variations, Variation{node, actions, isRight || isWrong, isRight && !isWrong})
		}
	}
	return variations
}

// MovesBetween returns the moves from a node to one below it, and whether there is nothing else
// on the way: the two sides take turns, starting with a player, and nothing is set up.
func MovesBetween(from, to *tree.Node, player board.Color) (actions []rules.Action, ok bool) {
	path := to.Path()
	for _, node := range path[slices.Index(path, from)+1:] {
		if node.HasSetup() || node.Mover != player {
			return nil, false
		}
		actions = append(actions, node.Action)
		player = player.Opponent()
	}
	return actions, true
}
