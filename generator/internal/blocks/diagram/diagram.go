// Package diagram reads the position in a block, as a plain grid or a Sensei's
// Library diagram, and draws it as a figure.
package diagram

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// Keys returns the settings that Read understands, followed by a block's own.
func Keys(more ...string) []string {
	return append([]string{"game", "size", "flips", "crop", "coordinates", "labels", "caption", "alt"}, more...)
}

// Diagram is a position as an author drew it.
type Diagram struct {
	// Start holds the stones that are drawn without a number. Nothing says that it is legal.
	Start *rules.State
	Flips []board.Point // from the starting tiling
	Moves []Move        // the numbered stones, in order
	// Past leads to Start, if that is a moment of a game. It is nil for a drawing.
	Past *record.Record
	// Scene is the picture: the numbered stones stand on it and capture nothing.
	Scene   *view.Scene
	Caption locale.Text // its Source may be empty
	Alt     locale.Text // its Source may be empty

	places []diag.Place // by point
}

// Move is a numbered move.
type Move struct {
	Number int
	Color  board.Color
	Action rules.Action
	At     diag.Place
}

// Read reads a block's position and the settings in Keys. On a fault it logs it and returns nil.
func Read(src *block.Source) *Diagram {
	game := games.All()[0]
	if src.One("game") != nil {
		game = games.Find(src.Choice("game", games.Names()...))
	}
	drawn, ok := readDrawing(src)
	if !ok || game == nil {
		return nil
	}
	if first := src.Choice("first", "black", "white"); first != "" {
		drawn.first = board.ParseColor(first)
	}
	state, crop := drawn.fit(src, game)
	if state == nil {
		return nil
	}
	d := &Diagram{Start: state, Caption: src.Text("caption"), Alt: src.Text("alt"), places: make([]diag.Place, state.Layout().Len())}
	if d.Caption.Source == "" {
		d.Caption = locale.NewText("caption", drawn.title.Text, drawn.title.At)
	}
	ok = d.readFlips(src)
	d.Scene = view.NewScene(d.Start.Position.Clone())
	d.Scene.Crop, d.Scene.Coordinates = crop, src.Bool("coordinates", drawn.coordinates || !drawn.senseis)
	for p := range d.places {
		d.places[p] = src.Body[0].At
	}
	ok = d.placeCells(src.Log, drawn) && ok
	ok = d.readRepeats(src.Log, drawn) && ok
	ok = d.readPointers(src.Log, drawn) && ok
	ok = d.readLabels(src) && ok
	if !d.readCrop(src) || !ok {
		return nil
	}
	slices.SortFunc(d.Moves, func(a, b Move) int { return cmp.Compare(a.Number, b.Number) })
	return d
}

// Place returns where a point is drawn in the source.
func (d *Diagram) Place(p board.Point) diag.Place { return d.places[p] }

// Point reads a point's name. On a fault it logs it and returns board.NoPoint.
func (d *Diagram) Point(log *diag.Log, word block.Line) board.Point {
	layout := d.Start.Layout()
	p := layout.Find(word.Text)
	if p == board.NoPoint {
		names := layout.Listing()
		fault := log.Errorf(word.At, "this board has no point `%s`", word.Text).
			Suggest("its points run from %s to %s", layout.Name(names[0]), layout.Name(names[len(names)-1]))
		if layout.IsGrid() {
			fault.Suggestion += "; row 1 is at the bottom, and there is no column I"
		}
	}
	return p
}

// Action reads a point, a flip such as @e4, or "pass". On a fault it logs it and returns false.
func (d *Diagram) Action(log *diag.Log, word block.Line) (rules.Action, bool) {
	action, reason := rules.ParseAction(d.Start.Layout(), word.Text)
	if reason != rules.Allowed || action.Kind == rules.Resign {
		d.Point(log, block.Line{Text: strings.TrimPrefix(word.Text, "@"), At: word.At})
		return action, false
	}
	return action, true
}

// Played returns the state after the numbered moves, with their captures. If
// one is illegal it logs that and returns nil.
func (d *Diagram) Played(log *diag.Log) *rules.State {
	state := d.Start
	for _, move := range d.Moves {
		if state.ToPlay != move.Color {
			state, _ = state.Edit(rules.Edit{ToPlay: move.Color})
		}
		state = Play(log, state, move.Action, move.At)
		if state == nil {
			return nil
		}
	}
	return state
}

// Play makes an action that an author wrote. If it is refused, Play logs why and returns nil.
func Play(log *diag.Log, state *rules.State, action rules.Action, at diag.Place) *rules.State {
	next, reason := state.Play(action)
	if next == nil {
		log.Errorf(at, "%s cannot play %s: %s", state.ToPlay, action.Name(state.Layout()), gamefile.Why(reason)).
			Suggest("check the position and the order of the moves")
	}
	return next
}

func (d *Diagram) readFlips(src *block.Source) bool {
	field := src.One("flips")
	if field == nil {
		return true
	}
	for _, word := range field.Words() {
		word.Text = strings.Trim(word.Text, "@[]")
		p := d.Point(src.Log, word)
		if p == board.NoPoint {
			return false
		}
		flipped, reason := d.Start.Edit(rules.Edit{Flips: []board.Point{p}})
		if flipped == nil {
			fault := src.Log.Errorf(word.At, "%s cannot be flipped: %s", word.Text, gamefile.Why(reason)).Suggest("add the line `game: crystal`")
			if centers := d.Start.Game.Centers(&d.Start.Position); len(centers) > 0 {
				fault.Suggest("at this moment the centers are %s", strings.Join(d.Start.Layout().Names(centers), " "))
			}
			return false
		}
		d.Start, d.Flips = flipped, append(d.Flips, p)
	}
	return true
}

func (d *Diagram) placeCells(log *diag.Log, drawn *drawing) bool {
	scene, ok := d.Scene, true
	var stones [3][]board.Point
	var smallStones []cell
	scene.Stars = slices.Clone(scene.Stars)
	for y, row := range drawn.rows {
		for x, c := range row {
			p := scene.Position.Layout.At(scene.Crop.Left+x, scene.Crop.Top+y)
			d.places[p] = c.at
			color, mark, known := c.stone()
			switch {
			case known:
				scene.Notes[p].Mark = mark
				stones[color] = append(stones[color], p)
			case c.symbol == ',':
				if !slices.Contains(scene.Stars, p) {
					scene.Stars = append(scene.Stars, p)
				}
			case c.symbol == '_':
				scene.Tag("blank", p)
			case c.isLabel():
				scene.Notes[p].Label = string(c.symbol)
				if c.symbol == 'x' || c.symbol == 'o' {
					smallStones = append(smallStones, c)
				}
			default:
				move := drawn.move((int(c.symbol-'0')+9)%10+drawn.firstNumber, p, c.at)
				ok = d.addMove(log, move) && ok
				color, scene.Notes[p].Label = move.Color, strconv.Itoa(move.Number)
			}
			scene.Position.Set(p, color)
		}
	}
	if len(smallStones) > 1 && len(stones[board.Black])+len(stones[board.White]) == 0 {
		log.Warnf(smallStones[0].at, "a small `%c` is a label, not a stone", smallStones[0].symbol).Suggest("write stones as capital `X` and `O`")
	}
	d.Start, _ = d.Start.Edit(rules.Edit{Black: stones[board.Black], White: stones[board.White], ToPlay: drawn.first})
	return ok
}

func (d *drawing) move(number int, p board.Point, at diag.Place) Move {
	color := d.first
	if (number-d.firstNumber)%2 != 0 {
		color = color.Opponent()
	}
	return Move{number, color, rules.PlaceAt(p), at}
}

func (d *Diagram) addMove(log *diag.Log, move Move) bool {
	if slices.ContainsFunc(d.Moves, func(other Move) bool { return other.Number == move.Number }) {
		log.Errorf(move.At, "move %d is on the board twice", move.Number).Suggest("give each move its own digit; `0` is the tenth")
		return false
	}
	d.Moves = append(d.Moves, move)
	return true
}

var repeatPattern = regexp.MustCompile(`\b[BW]?(\d+) at [BW]?(\d+|[a-z]|[A-Z]\d+)\b`)

// readRepeats reads each "5 at 1" in a diagram's title. Other uses of those words are left as prose.
func (d *Diagram) readRepeats(log *diag.Log, drawn *drawing) bool {
	title, ok := drawn.title, true
	for _, match := range repeatPattern.FindAllStringSubmatchIndex(title.Text, -1) {
		number, _ := strconv.Atoi(title.Text[match[2]:match[3]])
		target := title.Text[match[4]:match[5]]
		if slices.ContainsFunc(d.Moves, func(move Move) bool { return move.Number == number }) {
			continue
		}
		p := board.Point(slices.IndexFunc(d.Scene.Notes, func(note view.Note) bool { return note.Label == target }))
		if i := slices.IndexFunc(d.Moves, func(move Move) bool { return strconv.Itoa(move.Number) == target }); i >= 0 {
			p = d.Moves[i].Action.Point
		}
		if p == board.NoPoint {
			p = d.Start.Layout().Find(target)
		}
		if p != board.NoPoint {
			d.Moves = append(d.Moves, drawn.move(number, p, title.At.Plus(match[0])))
		} else if target != "a" { // "5 at a time"
			log.Errorf(title.At.Plus(match[4]), "the diagram has no `%s` for move %d to be played at", target, number).
				Suggest("name a number or a letter that is on the board")
			ok = false
		}
	}
	return ok
}
