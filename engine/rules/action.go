package rules

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Kind says what an action does.
type Kind uint8

// The kinds of action. None is the last action of a game that has not begun.
const (
	None Kind = iota
	Place
	Flip
	Pass
	Resign
)

// Action is one turn. Point is board.NoPoint unless it places or flips.
type Action struct {
	Kind  Kind
	Point board.Point
}

// The actions without a point.
var (
	NoAction     = Action{None, board.NoPoint}
	PassAction   = Action{Pass, board.NoPoint}
	ResignAction = Action{Resign, board.NoPoint}
)

// PlaceAt returns the action of placing a stone on p.
func PlaceAt(p board.Point) Action { return Action{Place, p} }

// FlipAt returns the action of flipping at the center p.
func FlipAt(p board.Point) Action { return Action{Flip, p} }

// Name returns the action as records write it: "E5", "@e4", "pass" or "resign".
func (a Action) Name(l *board.Layout) string {
	switch a.Kind {
	case Place:
		return l.Name(a.Point)
	case Flip:
		return "@" + l.Name(a.Point)
	case Pass:
		return "pass"
	case Resign:
		return "resign"
	}
	return ""
}

// Names returns the names of actions, in order. It is never nil.
func Names(l *board.Layout, actions []Action) []string {
	names := make([]string, len(actions))
	for i, a := range actions {
		names[i] = a.Name(l)
	}
	return names
}

const spaces = " \t\u00a0\u3000"

// IsResignation reports whether an action's name is "resign", in either letter case.
func IsResignation(name string) bool { return wire.SameKey(strings.Trim(name, spaces), "resign") }

// ParseAction reads an action's name, in either letter case.
func ParseAction(l *board.Layout, name string) (Action, Reason) {
	name = strings.Trim(name, spaces)
	if wire.SameKey(name, "pass") {
		return PassAction, Allowed
	}
	if wire.SameKey(name, "resign") {
		return ResignAction, Allowed
	}
	kind := Place
	if center, ok := strings.CutPrefix(name, "@"); ok {
		kind, name = Flip, center
	}
	p := l.Find(name)
	if p == board.NoPoint {
		return NoAction, NoSuchPoint
	}
	return Action{kind, p}, Allowed
}

// Reason is the code for why something is refused.
type Reason string

// Allowed is the absence of a refusal. The rest refuse an action or a set-up.
const (
	Allowed     Reason = ""
	NoSuchPoint Reason = "no-such-point"
	Occupied    Reason = "occupied"
	Suicide     Reason = "suicide"
	Ko          Reason = "ko"
	Repetition  Reason = "repetition"
	NotACenter  Reason = "not-a-center"
	NoFlips     Reason = "no-flips"
	GameOver    Reason = "game-over"
	ActionLimit Reason = "action-limit"
	BadSize     Reason = "bad-size"
	BadHandicap Reason = "bad-handicap"
	BadRules    Reason = "bad-rules"
)
