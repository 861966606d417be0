package sgf

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
)

// SGF knows nothing of CrystalGo, so its problems and trees use two properties of Hoshi's
// own. On a board that is no grid, points go by their names, and a flip is "@e4":
//
//	(;HV[crystal]HF[e4][c3]AB[a1][b2]AW[a2];B[@d3])
const (
	gameProperty  = "HV" // the game's name, as in a record
	flipsProperty = "HF" // the centers to flip, in order, before any stone is set up
)

func startOtherGame(root *Node, named *Property) (*rules.State, *record.Fault) {
	game := games.Find(named.text())
	if game == nil {
		return nil, &record.Fault{Code: record.UnknownGame, Offset: named.Offset, Text: excerpt(named.text())}
	}
	points, _ := komi(root)
	state, _ := game.Start(rules.Setup{Komi: points, HasKomi: true})
	return state, nil
}

// Flips returns the centers that the node flips before it sets up its stones, in order.
func (n *Node) Flips(l *board.Layout) []board.Point {
	property := n.Find(flipsProperty)
	if property == nil || l.IsGrid() {
		return nil
	}
	var centers []board.Point
	for _, value := range property.Values {
		centers = append(centers, point(l, value))
	}
	return centers
}

func (r *nodeReader) readFlips(node *tree.Node, n *Node) {
	centers := n.Flips(r.layout)
	r.setUp += len(centers)
	if i := slices.Index(centers, board.NoPoint); i >= 0 {
		property := n.Find(flipsProperty)
		keep(node, property, property.fault(BadPoint, property.Values[i]))
		return
	}
	node.Flips = centers
}

// readAction reads a move that is not a pass. Its Point is NoPoint if it is off the board.
func readAction(l *board.Layout, value string) rules.Action {
	center, isFlip := strings.CutPrefix(value, "@")
	if isFlip && !l.IsGrid() {
		return rules.FlipAt(point(l, center))
	}
	return rules.PlaceAt(point(l, value))
}
