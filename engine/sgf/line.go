package sgf

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// maxSetup bounds the set-up of one game, in points and properties, so that its record stays within the size limit.
const maxSetup = 50_000

// line follows nodes, and writes down what they do as a record's edits and actions.
type line struct {
	state   *rules.State
	edits   []record.Edit
	actions []string
	offsets []int
	setup   int
	// allowSuicide lets a group take itself off, as some rules do. It is written as a pass and an edit.
	allowSuicide bool
	suicides     int
}

func (l *line) follow(n *Node) *record.Fault {
	if fault := l.setUpFlips(n.Find(flipsProperty)); fault != nil {
		return fault
	}
	for i := range n.Properties {
		if fault := l.setUp(&n.Properties[i]); fault != nil {
			return fault
		}
	}
	for i := range n.Properties {
		if property := &n.Properties[i]; property.Name == "B" || property.Name == "W" {
			if fault := l.move(property); fault != nil {
				return fault
			}
		}
	}
	if turn := n.Find("PL"); turn != nil {
		switch turn.text() {
		case "B", "b", "1":
			l.giveTurn(board.Black)
		case "W", "w", "2":
			l.giveTurn(board.White)
		}
	}
	return nil
}

func (l *line) setUp(property *Property) *record.Fault {
	if property.Name != "AB" && property.Name != "AW" && property.Name != "AE" {
		return nil
	}
	points, fault := property.Points(l.state.Layout())
	l.setup += 1 + len(points)
	if l.setup > maxSetup {
		return &record.Fault{Code: TooMuchSetup, Offset: property.Offset}
	}
	if len(points) == 0 {
		return fault
	}
	isFirst := l.state.Turns == 0 && len(l.state.Position.Points(board.Empty)) == l.state.Layout().Len()
	color := board.ParseColor(property.Name[1:])
	l.put(points, color)
	if isFirst && color == board.Black && l.state.Setup.Handicap >= 2 {
		l.giveTurn(board.White)
	}
	return nil
}

// edit returns the edit before the next action. It starts another if the last one could not apply in order.
func (l *line) edit(fits func(*record.Edit) bool) *record.Edit {
	if last := len(l.edits) - 1; last < 0 || l.edits[last].Before != len(l.actions) || !fits(&l.edits[last]) {
		l.edits = append(l.edits, record.Edit{Before: len(l.actions)})
	}
	return &l.edits[len(l.edits)-1]
}

func (l *line) put(points []board.Point, color board.Color) {
	var lists [3][]board.Point
	lists[color] = points
	l.state, _ = l.state.Edit(rules.Edit{Empty: lists[board.Empty], Black: lists[board.Black], White: lists[board.White]})
	edit := l.edit(func(e *record.Edit) bool {
		return color == board.White || e.White == nil && (color == board.Black || e.Black == nil)
	})
	names := [3]*[]string{&edit.Empty, &edit.Black, &edit.White}[color]
	*names = append(*names, l.state.Layout().Names(points)...)
}

func (l *line) giveTurn(color board.Color) {
	if l.state.ToPlay != color {
		l.state, _ = l.state.Edit(rules.Edit{ToPlay: color})
		l.edit(func(*record.Edit) bool { return true }).ToPlay = color
	}
}

func (l *line) move(property *Property) *record.Fault {
	action, color := rules.PassAction, board.ParseColor(property.Name)
	if !isNowhere(property.text()) {
		action = readAction(l.state.Layout(), property.text())
		if action.Point == board.NoPoint {
			return property.fault(BadPoint, property.text())
		}
	}
	reason := l.play(color, action, property.Offset)
	if reason == rules.Suicide && l.allowSuicide {
		pos := l.state.Position.Clone()
		pos.Set(action.Point, color)
		reason = l.play(color, rules.PassAction, property.Offset)
		l.put(pos.Group(action.Point), board.Empty)
		l.suicides++
	}
	switch reason {
	case rules.Allowed:
		return nil
	case rules.ActionLimit:
		return &record.Fault{Code: record.TooManyActions, Offset: property.Offset}
	}
	return &record.Fault{
		Code: record.BadAction, Offset: property.Offset, Move: l.state.Turns + 1,
		Text: action.Name(l.state.Layout()), Reason: reason,
	}
}

func (l *line) play(color board.Color, action rules.Action, offset int) rules.Reason {
	l.giveTurn(color)
	next, reason := l.state.Play(action)
	if reason == rules.Allowed {
		l.state, l.actions, l.offsets = next, append(l.actions, action.Name(next.Layout())), append(l.offsets, offset)
	}
	return reason
}
