package sgf

import (
	"slices"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/wire"
)

const movesPerLine = 12

// WriteTree writes a tree as FF[4] in UTF-8. Only Hoshi can read a game other than Go again.
func WriteTree(t *tree.Tree) (string, *record.Fault) {
	start, fault := t.Start()
	if fault != nil {
		return "", fault
	}
	w := writer{layout: start.Layout()}
	// Each node ends as many variations as began on the way down to it and have no more nodes.
	open := map[*tree.Node]int{}
	for _, node := range t.Nodes() {
		if node == t.Root || len(node.Parent.Children) > 1 {
			w.out = append(w.out, '(')
			open[node] = 1
		}
		if parent := node.Parent; node != t.Root && node == parent.Children[len(parent.Children)-1] {
			open[node] += open[parent]
		}
		if node == t.Root {
			w.node(withHeader(node, start))
		} else {
			w.node(node)
		}
		if len(node.Children) == 0 {
			for range open[node] {
				w.out = append(w.out, ')')
			}
			w.out = append(w.out, '\n')
		}
	}
	return string(w.out), nil
}

// withHeader returns a copy of a root whose extra properties describe the file and the set-up.
// What the root already says stays as it was written, if it is still true.
func withHeader(root *tree.Node, start *rules.State) *tree.Node {
	header := *root
	header.Extra = nil
	if isGo(start.Game) {
		header.Set("GM", "1")
	} else {
		header.Set(gameProperty, start.Game.Name())
	}
	header.Set("FF", "4")
	header.Set("CA", "UTF-8")
	stated := &Node{}
	for _, property := range root.Extra {
		stated.Properties = append(stated.Properties, Property{Name: property.Name, Values: property.Values})
		if !slices.Contains([]string{"GM", "FF", "CA", gameProperty}, property.Name) {
			header.Extra = append(header.Extra, property)
		}
	}
	if len(root.Extra) == 0 {
		header.Set("AP", application+":1")
	}
	setup := start.Setup
	if isGo(start.Game) && ruleSetOf(stated.Info("RU")).name != start.Rules.Name {
		header.Set("RU", ruleSetTitles[start.Rules.Name])
	}
	if start.Layout().IsGrid() {
		header.Set("SZ", sizeOf(start.Layout()))
	}
	if points, _ := komi(stated); points != setup.Komi {
		header.Set("KM", wire.FormatNumber(setup.Komi))
	}
	if handicap(stated) != setup.Handicap {
		header.Set("HA", strconv.Itoa(setup.Handicap))
	}
	if fixed := start.Position.Points(board.Black); len(fixed) > 0 {
		header.Stones[board.Black] = withFixedHandicap(root.Stones, fixed)
	}
	return &header
}

func isGo(game rules.Game) bool { return game.Name() == gogame.Game{}.Name() }

func sizeOf(l *board.Layout) string {
	if l.Height == l.Width {
		return strconv.Itoa(l.Width)
	}
	return strconv.Itoa(l.Width) + ":" + strconv.Itoa(l.Height)
}

// withFixedHandicap returns a root's black stones with the handicap's, since HA itself places none.
func withFixedHandicap(stones [3][]board.Point, fixed []board.Point) []board.Point {
	named := board.SetOf(slices.Concat(stones[:]...))
	return append(slices.DeleteFunc(fixed, named.Has), stones[board.Black]...)
}

func letter(color board.Color) string { return "EBW"[color : color+1] }

type writer struct {
	layout *board.Layout
	out    []byte
	moves  int
}

func (w *writer) node(n *tree.Node) {
	if n.HasMove() {
		if w.moves%movesPerLine == 0 && n.Parent != nil {
			w.out = append(w.out, '\n')
		}
		w.moves++
	}
	w.out = append(w.out, ';')
	switch {
	case !n.HasMove():
	case n.Action.Kind == rules.Place:
		w.property(letter(n.Mover), w.point(n.Action.Point))
	case n.Action.Kind == rules.Flip:
		w.property(letter(n.Mover), n.Action.Name(w.layout))
	default:
		w.property(letter(n.Mover), "")
	}
	marks := w.marks(n.Marks)
	for _, extra := range n.Extra {
		// A node names each property once, so marks that could not be read join those that could.
		at := slices.IndexFunc(marks, func(p tree.Property) bool { return p.Name == extra.Name })
		if at < 0 {
			w.property(extra.Name, extra.Values...)
		} else {
			marks[at].Values = append(marks[at].Values, extra.Values...)
		}
	}
	w.property(flipsProperty, w.points(n.Flips)...)
	for color, points := range n.Stones {
		w.property("A"+letter(board.Color(color)), w.points(points)...)
	}
	if n.Turn != board.Empty {
		w.property("PL", letter(n.Turn))
	}
	for _, property := range marks {
		w.property(property.Name, property.Values...)
	}
	if n.Comment != "" {
		w.property("C", n.Comment)
	}
}

// marks returns one property for each kind of mark.
func (w *writer) marks(marks []tree.Mark) []tree.Property {
	var properties []tree.Property
	for _, name := range [...]string{"CR", "SQ", "TR", "MA", "SL", "LB", "AR", "LN", "TB", "TW"} {
		var values []string
		for _, mark := range marks {
			if mark.Kind == markKinds[name] {
				values = append(values, w.mark(mark))
			}
		}
		if values != nil {
			properties = append(properties, tree.Property{Name: name, Values: values})
		}
	}
	return properties
}

func (w *writer) mark(mark tree.Mark) string {
	switch {
	case mark.Kind == tree.Label:
		return w.point(mark.Point) + ":" + mark.Text
	case mark.Kind.Joins():
		return w.point(mark.Point) + ":" + w.point(mark.To)
	}
	return w.point(mark.Point)
}

func (w *writer) point(p board.Point) string {
	site := w.layout.Sites[p]
	if !w.layout.IsGrid() {
		return site.Name
	}
	return string([]byte{byte('a' + site.Column), byte('a' + site.Row)})
}

func (w *writer) points(points []board.Point) []string {
	values := make([]string, len(points))
	for i, p := range points {
		values[i] = w.point(p)
	}
	return values
}

// property writes nothing if there are no values.
func (w *writer) property(name string, values ...string) {
	if len(values) > 0 {
		w.out = append(w.out, name...)
	}
	for _, value := range values {
		w.out = append(w.out, '[')
		for _, c := range []byte(value) {
			if c == ']' || c == '\\' {
				w.out = append(w.out, '\\')
			}
			w.out = append(w.out, c)
		}
		w.out = append(w.out, ']')
	}
}
