package record

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// maxKomi keeps every score within what a number can show exactly.
const maxKomi = 1000

// largestNumber bounds a size or a handicap only loosely, since the game says which it takes.
const largestNumber = 1 << 30

// Parse reads a record's JSON. It checks the form; Replay checks the game.
func Parse(text string) (*Record, *Fault) {
	if len(text) > MaxBytes {
		return nil, &Fault{Code: TooLarge}
	}
	value, offset := wire.Parse(text)
	if value == nil {
		return nil, &Fault{Code: NotJSON, Offset: offset}
	}
	return FromValue(value)
}

// FromValue is Parse for JSON that has already been parsed.
func FromValue(v *wire.Value) (*Record, *Fault) {
	if wire.Lower(v.Get("format").Text) != Format {
		return nil, &Fault{Code: NotARecord, Offset: v.Get("format").Offset}
	}
	if version := v.Get("version"); version.Int() > Version {
		return nil, &Fault{Code: NewerVersion, Offset: version.Offset}
	}
	for _, key := range [...]string{"version", "game", "actions"} {
		if !v.Get(key).Present() {
			return nil, &Fault{Code: BadField, Offset: v.Offset, Text: key}
		}
	}
	game := v.Get("game")
	r := &Record{Game: games.Find(wire.Lower(game.Text)), Cursor: len(v.Get("actions").Items), source: v}
	if r.Game == nil {
		return nil, &Fault{Code: UnknownGame, Offset: game.Offset, Text: game.Text}
	}
	length, seen := r.Cursor, map[string]bool{}
	if length > rules.MaxActions {
		return nil, &Fault{Code: TooManyActions, Offset: v.Get("actions").Items[rules.MaxActions].Offset}
	}
	for _, member := range v.Items {
		key := wire.Lower(member.Key)
		isSound := !member.Present() || r.readMember(key, member, length)
		if seen[key] || !isSound {
			return nil, &Fault{Code: BadField, Offset: member.Offset, Text: member.Key}
		}
		seen[key] = true
	}
	r.upgradeEnding()
	return r, nil
}

// readMember stores one member and reports whether it is well formed.
func (r *Record) readMember(key string, v *wire.Value, length int) bool {
	switch key {
	case "format", "game":
	case "version":
		return v.Int() >= 1
	case "size":
		return readInt(&r.Setup.Width, v, 1, largestNumber)
	case "height":
		return readInt(&r.Setup.Height, v, 1, largestNumber)
	case "handicap":
		return readInt(&r.Setup.Handicap, v, 0, largestNumber)
	case "capturegoal":
		return readInt(&r.Setup.CaptureGoal, v, 0, rules.MaxActions)
	case "cursor":
		return readInt(&r.Cursor, v, 0, length)
	case "freehandicap":
		r.Setup.FreeHandicap = v.True()
		return v.Kind == wire.Bool
	case "komi":
		r.Setup.Komi, r.Setup.HasKomi = v.Number, true
		return v.Kind == wire.Number && v.Number >= -maxKomi && v.Number <= maxKomi
	case "players":
		black, white := v.Get("black"), v.Get("white")
		r.Players = [3]string{board.Black: black.Text, board.White: white.Text}
		return v.Kind == wire.Object && isTextOrAbsent(black) && isTextOrAbsent(white)
	case "actions":
		for _, item := range v.Items {
			r.Offsets = append(r.Offsets, item.Offset)
		}
		return readStrings(&r.Actions, v)
	case "dead":
		return readStrings(&r.Dead, v)
	case "edits":
		return r.readEdits(v, length)
	default:
		if !r.readAddition(key, v, length) {
			r.Extra = append(r.Extra, v)
		}
	}
	return true
}

func (r *Record) readEdits(list *wire.Value, length int) bool {
	earliest := 0
	for _, v := range list.Items {
		edit := Edit{ToPlay: board.ParseColor(v.Get("toPlay").Text)}
		inOrder := readInt(&edit.Before, v.Get("before"), earliest, length)
		hasBadTurn := v.Get("toPlay").Present() && edit.ToPlay == board.Empty
		if !inOrder || hasBadTurn {
			return false
		}
		for i, names := range edit.lists() {
			points := v.Get(editLists[i])
			isSound := !points.Present() || readStrings(names, points)
			if !isSound {
				return false
			}
		}
		r.Edits = append(r.Edits, edit)
		earliest = edit.Before
	}
	return list.Kind == wire.List
}

func isTextOrAbsent(v *wire.Value) bool { return v.Kind == wire.String || !v.Present() }

func readInt(into *int, v *wire.Value, least, most int) bool {
	*into = v.Int()
	return v.IsInt() && *into >= least && *into <= most
}

func readStrings(into *[]string, v *wire.Value) bool {
	for _, item := range v.Items {
		if item.Kind != wire.String {
			return false
		}
	}
	*into = v.Strings()
	return v.Kind == wire.List
}
