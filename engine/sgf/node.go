package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/view"
)

// Next returns the node that follows on the main line, or nil.
func (n *Node) Next() *Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[0]
}

// Find returns the node's first property with a name, or nil.
func (n *Node) Find(name string) *Property {
	for i := range n.Properties {
		if n.Properties[i].Name == name {
			return &n.Properties[i]
		}
	}
	return nil
}

// info returns the first property with a name from here down the main line, or an empty one.
func (n *Node) info(name string) *Property {
	for ; n != nil; n = n.Next() {
		if property := n.Find(name); property != nil {
			return property
		}
	}
	return &Property{Values: []string{""}}
}

// Info returns a fact about the game, such as "PB" or "RE", on one line. It is "" if absent.
func (n *Node) Info(name string) string {
	return strings.ReplaceAll(n.info(name).Values[0], "\n", " ")
}

func (p *Property) text() string { return strings.Trim(p.Values[0], spaces) }

func (p *Property) fault(code record.Code, value string) *record.Fault {
	return &record.Fault{Code: code, Offset: p.Offset, Text: p.Name + "[" + excerpt(value) + "]"}
}

func point(l *board.Layout, value string) board.Point {
	value = strings.Trim(value, spaces)
	if !l.IsGrid() {
		return l.Find(value)
	}
	if len(value) != 2 {
		return board.NoPoint
	}
	column, row := int(value[0]|caseBit)-'a', int(value[1]|caseBit)-'a'
	return l.At(column, row)
}

// isNowhere reports whether a value is one of the ways to write a pass or an empty list.
func isNowhere(value string) bool {
	switch strings.Trim(value, spaces) {
	case "", "tt", "TT", "pass", "PASS", "Pass":
		return true
	}
	return false
}

// Points returns the distinct points that a property lists, with rectangles such as "aa:cc" filled in.
func (p *Property) Points(l *board.Layout) ([]board.Point, *record.Fault) {
	var points []board.Point
	var seen board.Set
	for _, value := range p.Values {
		if isNowhere(value) {
			continue
		}
		first, last, isRectangle := strings.Cut(value, ":")
		if !isRectangle {
			last = first
		}
		from, to := point(l, first), point(l, last)
		if from == board.NoPoint || to == board.NoPoint {
			return nil, p.fault(BadPoint, value)
		}
		if isRectangle && !l.IsGrid() {
			return nil, p.fault(BadPoint, value)
		}
		a, b := l.Sites[from], l.Sites[to]
		for _, row := range l.Rows[min(a.Row, b.Row) : max(a.Row, b.Row)+1] {
			for _, q := range row[min(a.Column, b.Column) : max(a.Column, b.Column)+1] {
				if seen.Add(q) {
					points = append(points, q)
				}
			}
		}
	}
	return points, nil
}

// Comment returns the node's comment, or "".
func (n *Node) Comment() string {
	var comments []string
	for _, property := range n.Properties {
		if property.Name == "C" {
			comments = append(comments, property.Values...)
		}
	}
	return strings.Trim(strings.Join(comments, "\n"), spaces)
}

// Apply returns the state after the node's set-up and its move. Prev leads back through its moves.
// To follow a whole game, use ReadTree.
func (n *Node) Apply(state *rules.State) (*rules.State, *record.Fault) {
	recorder := tree.Recorder{State: state}
	if fault := follow(&recorder, &nodeReader{layout: state.Layout()}, n); fault != nil {
		return nil, fault
	}
	return recorder.State, nil
}

// Scene draws the node's marks, labels, arrows and territory on the state that
// it leads to. Marks that are off the board are left out.
func (n *Node) Scene(state *rules.State) *view.Scene {
	var node tree.Node
	reader := nodeReader{layout: state.Layout()}
	reader.annotate(&node, n)
	return node.Scene(state)
}
