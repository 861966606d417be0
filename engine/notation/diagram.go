package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
)

// Settings are those of a block's fields that bear on its drawing.
type Settings struct {
	Game          rules.Game
	Size          int         // 0 leaves it to the drawing
	First         board.Color // who plays move 1; Empty leaves it to the drawing
	Flips, Labels []Line      // the words of those fields
	Crop          *Line
}

// Diagram is a position as an author drew it.
type Diagram struct {
	// Start holds the stones that are drawn without a number. Nothing says that it is legal.
	Start *rules.State
	Flips []board.Point // from the starting tiling
	Moves []Move        // the numbered stones, in order
	// Scene is the picture: the numbered stones stand on it and capture nothing.
	Scene   *view.Scene
	Title   Line  // of a `$$` diagram
	Offsets []int // by point: where it is drawn

	faults *Faults
}

// Move is a numbered move.
type Move struct {
	Number int
	Color  board.Color
	Action rules.Action
	Offset int
}

// ReadDiagram reads a plain grid or a Sensei's Library diagram. It returns nil if any of the faults is an error.
func ReadDiagram(body []Line, settings Settings) (*Diagram, Faults) {
	var faults Faults
	drawn := readDrawing(body, &faults)
	if drawn == nil {
		return nil, faults
	}
	drawn.first = cmp.Or(settings.First, drawn.first)
	drawn.size = cmp.Or(settings.Size, drawn.size)
	state, crop := drawn.fit(settings.Game)
	if state == nil {
		return nil, faults
	}
	d := &Diagram{Start: state, Title: drawn.title, Offsets: slices.Repeat([]int{drawn.offset}, state.Layout().Len()), faults: &faults}
	d.readFlips(settings.Flips)
	d.Scene = view.NewScene(d.Start.Position.Clone())
	d.Scene.Crop = crop
	d.Scene.Coordinates = drawn.coordinates || !drawn.senseis
	d.placeCells(drawn)
	d.readRepeats(drawn)
	d.readPointers(drawn.pointers)
	faults = append(faults, Annotate(d.Scene, settings)...)
	if faults.FirstError() != nil {
		return nil, faults
	}
	slices.SortFunc(d.Moves, func(a, b Move) int { return cmp.Compare(a.Number, b.Number) })
	return d, faults
}

func (d *Diagram) readFlips(words []Line) {
	layout := d.Start.Layout()
	for _, word := range words {
		word.Text = strings.Trim(word.Text, "@[]")
		p := d.faults.Point(layout, word)
		if p == board.NoPoint {
			return
		}
		flipped, reason := d.Start.Edit(rules.Edit{Flips: []board.Point{p}})
		if flipped == nil {
			centers := layout.Names(d.Start.Game.Centers(&d.Start.Position))
			*d.faults = append(*d.faults, Fault{BadFlip, word.Offset, append([]string{word.Text}, centers...), reason})
			return
		}
		d.Start = flipped
		d.Flips = append(d.Flips, p)
	}
}

func (d *Diagram) placeCells(drawn *drawing) {
	scene := d.Scene
	var stones [3][]board.Point
	var smallStones []cell
	scene.Stars = slices.Clone(scene.Stars)
	for y, row := range drawn.rows {
		for x, c := range row {
			p := scene.Position.Layout.At(scene.Crop.Left+x, scene.Crop.Top+y)
			d.Offsets[p] = c.offset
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
				nth := strings.IndexRune("1234567890", c.symbol)
				move := drawn.move(drawn.firstNumber+nth, p, c.offset)
				d.addMove(move)
				color = move.Color
				scene.Notes[p].Label = strconv.Itoa(move.Number)
			}
			scene.Position.Set(p, color)
		}
	}
	if len(smallStones) > 1 && len(stones[board.Black])+len(stones[board.White]) == 0 {
		d.faults.add(SmallStones, smallStones[0].offset, string(smallStones[0].symbol))
	}
	d.Start, _ = d.Start.Edit(rules.Edit{Black: stones[board.Black], White: stones[board.White], ToPlay: drawn.first})
}

func (d *drawing) move(number int, p board.Point, offset int) Move {
	color := d.first
	if (number-d.firstNumber)%2 != 0 {
		color = color.Opponent()
	}
	return Move{number, color, rules.PlaceAt(p), offset}
}

func (d *Diagram) hasMove(number int) bool {
	return slices.ContainsFunc(d.Moves, func(move Move) bool { return move.Number == number })
}

func (d *Diagram) addMove(move Move) {
	if d.hasMove(move.Number) {
		d.faults.add(MoveDrawnTwice, move.Offset, texts(move.Number)...)
		return
	}
	d.Moves = append(d.Moves, move)
}

// readRepeats reads each "5 at 1" in a diagram's title. Other uses of those words are left as prose.
func (d *Diagram) readRepeats(drawn *drawing) {
	for _, repeat := range findRepeats(drawn.title) {
		if d.hasMove(repeat.number) {
			continue
		}
		if p := d.findTarget(repeat.target.Text); p != board.NoPoint {
			d.Moves = append(d.Moves, drawn.move(repeat.number, p, repeat.offset))
		} else if repeat.target.Text != "a" { // "5 at a time"
			d.faults.add(BadRepeat, repeat.target.Offset, repeat.target.Text, strconv.Itoa(repeat.number))
		}
	}
}

// findTarget returns the point of a move's number, of a label or of a name.
func (d *Diagram) findTarget(target string) board.Point {
	if i := slices.IndexFunc(d.Moves, func(move Move) bool { return strconv.Itoa(move.Number) == target }); i >= 0 {
		return d.Moves[i].Action.Point
	}
	if i := slices.IndexFunc(d.Scene.Notes, func(note view.Note) bool { return note.Label == target }); i >= 0 {
		return board.Point(i)
	}
	return d.Start.Layout().Find(target)
}
