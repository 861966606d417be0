package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// SGF knows nothing of CrystalGo, so its problems use two properties of Hoshi's
// own. On a board that is no grid, points go by their names, and a flip is "@e4":
//
//	(;HV[crystal]HF[e4][c3]AB[a1][b2]AW[a2];B[@d3])
const (
	gameProperty  = "HV" // the game's name, as in a record
	flipsProperty = "HF" // the centers to flip, in order, before any stone is set up
)

func startOtherGame(named *Property) (*rules.State, *record.Fault) {
	game := games.Find(named.text())
	if game == nil {
		return nil, &record.Fault{Code: record.UnknownGame, Offset: named.Offset, Text: excerpt(named.text())}
	}
	state, _ := game.Start(rules.Setup{})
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

func (l *line) setUpFlips(property *Property) *record.Fault {
	layout := l.state.Layout()
	if property == nil || layout.IsGrid() {
		return nil
	}
	l.setup += len(property.Values)
	if l.setup > maxSetup {
		return &record.Fault{Code: TooMuchSetup, Offset: property.Offset}
	}
	for _, value := range property.Values {
		center := point(layout, value)
		if center == board.NoPoint {
			return property.fault(BadPoint, value)
		}
		flipped, reason := l.state.Edit(rules.Edit{Flips: []board.Point{center}})
		if flipped == nil {
			return &record.Fault{Code: record.BadSetup, Offset: property.Offset, Text: layout.Name(center), Reason: reason}
		}
		l.state = flipped
		edit := l.edit(func(e *record.Edit) bool { return e.Empty == nil && e.Black == nil && e.White == nil })
		edit.Flips = append(edit.Flips, layout.Name(center))
	}
	return nil
}

// readAction reads a move that is not a pass. Its Point is NoPoint if it is off the board.
func readAction(l *board.Layout, value string) rules.Action {
	center, isFlip := strings.CutPrefix(value, "@")
	if isFlip && !l.IsGrid() {
		return rules.FlipAt(point(l, center))
	}
	return rules.PlaceAt(point(l, value))
}
