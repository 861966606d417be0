package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
)

// maxTreePoints bounds the points that one tree sets up and marks, since seven
// bytes of a file can name a whole board. Further marks are kept but not drawn.
const maxTreePoints = 1_000_000

// ReadTree turns a parsed game into a tree, and loses none of its properties.
// It does not check the moves: a node that cannot be read or played has a fault when it is applied.
func ReadTree(root *Node) (*tree.Tree, *record.Fault) {
	start, fault := Start(root)
	if fault != nil {
		return nil, fault
	}
	type branch struct {
		node   *Node
		parent *tree.Node
	}
	reader := nodeReader{layout: start.Layout()}
	top := &tree.Node{}
	for pending := []branch{{root, top}}; len(pending) > 0; {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		last := b.parent
		for _, node := range reader.play(b.node) {
			last = last.Add(node)
		}
		if reader.setUp > maxTreePoints {
			return nil, &record.Fault{Code: TooMuchSetup, Offset: last.Offset}
		}
		reader.annotate(last, b.node)
		for i := len(b.node.Children) - 1; i >= 0; i-- {
			pending = append(pending, branch{b.node.Children[i], last})
		}
	}
	t := &tree.Tree{Game: start.Game, Setup: *start.Setup, Root: top.Next(), AllowsSuicide: ruleSetOf(root.Info("RU")).allowsSuicide}
	t.Root.Parent = nil
	if t.Setup.NoSuperko {
		t.Setup.NoSuperko = repeatsAPosition(*t)
	}
	return t, nil
}

// repeatsAPosition reports whether superko would refuse any of a tree's moves.
func repeatsAPosition(strict tree.Tree) bool {
	strict.Setup.NoSuperko = false
	repeats := false
	strict.Walk(func(v tree.Visit) bool {
		repeats = v.Fault != nil && v.Fault.Reason == rules.Repetition
		return !repeats
	})
	return repeats
}

// nodeReader gives the properties of nodes their meaning, and counts the points that they name.
type nodeReader struct {
	layout        *board.Layout
	setUp, marked int
}

// play reads what a node does to the board. A node with several moves becomes as many nodes.
func (r *nodeReader) play(n *Node) []*tree.Node {
	node := &tree.Node{}
	if len(n.Properties) > 0 {
		node.Offset = n.Properties[0].Offset
	}
	nodes := []*tree.Node{node}
	r.readFlips(node, n)
	r.readSetup(node, n)
	for i := range n.Properties {
		property := &n.Properties[i]
		if !isMove(property.Name) {
			continue
		}
		if node.HasMove() {
			node = &tree.Node{}
			nodes = append(nodes, node)
		}
		r.readMove(node, property)
	}
	if turn := n.Find("PL"); turn != nil {
		node.Turn = turnOf(turn)
	}
	return nodes
}

func isMove(name string) bool { return name == "B" || name == "W" }

func isSetup(name string) bool { return name == "AB" || name == "AW" || name == "AE" }

func turnOf(property *Property) board.Color {
	switch property.text() {
	case "B", "b", "1":
		return board.Black
	case "W", "w", "2":
		return board.White
	}
	return board.Empty
}

func (r *nodeReader) readSetup(node *tree.Node, n *Node) {
	var named board.Set
	var colors [board.MaxGrid * board.MaxGrid]board.Color
	var order []board.Point
	for i := range n.Properties {
		property := &n.Properties[i]
		if !isSetup(property.Name) {
			continue
		}
		points, fault := property.Points(r.layout)
		r.setUp += 1 + len(points)
		if len(points) == 0 {
			keep(node, property, fault)
		}
		for _, p := range points {
			colors[p] = board.ParseColor(property.Name[1:]) // of two properties that name a point, the later wins
			if named.Add(p) {
				order = append(order, p)
			}
		}
	}
	for _, p := range order {
		node.Stones[colors[p]] = append(node.Stones[colors[p]], p)
	}
}

func (r *nodeReader) readMove(node *tree.Node, property *Property) {
	action := rules.PassAction
	if !isNowhere(property.text()) {
		action = readAction(r.layout, property.text())
	}
	if action.Kind != rules.Pass && action.Point == board.NoPoint {
		keep(node, property, property.fault(BadPoint, property.text()))
		return
	}
	node.Mover, node.Action, node.Offset = board.ParseColor(property.Name), action, property.Offset
}

// keep stores a property as it was written, with the fault, if any, that kept it from being read.
func keep(node *tree.Node, property *Property, fault *record.Fault) {
	node.Extra = append(node.Extra, tree.Property{Name: property.Name, Values: property.Values})
	if node.Fault == nil {
		node.Fault = fault
	}
}

// annotate reads all that play leaves: the comment, the marks, and the properties that mean nothing to Hoshi.
func (r *nodeReader) annotate(node *tree.Node, n *Node) {
	node.Comment = n.Comment()
	if node.Comment != "" {
		node.CommentOffset = n.Find("C").Offset
	}
	for i := range n.Properties {
		property := &n.Properties[i]
		switch name := property.Name; {
		case isMove(name), isSetup(name), name == flipsProperty && !r.layout.IsGrid():
		case name == "C" && node.Comment != "":
		case name == "PL" && node.Turn != board.Empty:
		case markKinds[name] != "" && r.marked < maxTreePoints:
			r.readMarks(node, property)
		default:
			keep(node, property, nil)
		}
	}
}

// markKinds holds the properties that draw. L and M are from the first versions of the format.
var markKinds = map[string]tree.MarkKind{
	"CR": tree.Circle, "SQ": tree.Square, "TR": tree.Triangle, "MA": tree.Cross, "M": tree.Cross, "SL": tree.Selected,
	"LB": tree.Label, "L": tree.Label, "AR": tree.Arrow, "LN": tree.Segment,
	"TB": tree.BlackTerritory, "TW": tree.WhiteTerritory,
}

// readMarks keeps the values that draw nothing, such as points off the board, as they were written.
func (r *nodeReader) readMarks(node *tree.Node, property *Property) {
	before := len(node.Marks)
	unread := Property{Name: property.Name}
	var seen board.Set
	for i, value := range property.Values {
		marks := r.marksOf(property.Name, value, i)
		if len(marks) == 0 {
			unread.Values = append(unread.Values, value)
		}
		for _, mark := range marks {
			if seen.Add(mark.Point) || mark.Kind == tree.Label || mark.Kind.Joins() {
				node.Marks = append(node.Marks, mark)
			}
		}
	}
	r.marked += len(node.Marks) - before
	if unread.Values != nil {
		keep(node, &unread, nil)
	}
}

// marksOf reads one value of a property that draws.
func (r *nodeReader) marksOf(name, value string, index int) []tree.Mark {
	first, second, _ := strings.Cut(value, ":")
	mark := tree.Mark{Kind: markKinds[name], Point: point(r.layout, first)}
	switch {
	case mark.Point == board.NoPoint:
		return nil
	case name == "LB":
		mark.Text = second
	case name == "L":
		mark.Text = string(rune('a' + index%26))
	case mark.Kind.Joins():
		mark.To = point(r.layout, second)
		if mark.To == board.NoPoint {
			return nil
		}
	default:
		points, _ := (&Property{Values: []string{value}}).Points(r.layout)
		marks := make([]tree.Mark, len(points))
		for i, p := range points {
			marks[i] = tree.Mark{Kind: mark.Kind, Point: p}
		}
		return marks
	}
	return []tree.Mark{mark}
}
