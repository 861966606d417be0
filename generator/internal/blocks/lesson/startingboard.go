package lesson

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// startingBoard is the legal position on which a learner starts, and how it is drawn.
type startingBoard struct {
	*diagram.Diagram
	state   *rules.State // after the moves that set the scene
	drawing *view.Scene  // the author's marks, on that position
	log     *diag.Log
	setup   rules.Setup
	moves   []*rules.State // after each of those moves
}

func boardKeys(more ...string) []string {
	return diagram.Keys(slices.Concat([]string{"prompt", "play", "moves"}, diagram.GameKeys, more)...)
}

// readStartingBoard reads the position, its numbered stones, `moves:` and `play:`. On a fault it logs it and returns nil.
func readStartingBoard(src *block.Source) *startingBoard {
	d := diagram.ReadPosition(src)
	if d == nil {
		return nil
	}
	for _, color := range []board.Color{board.Black, board.White} {
		pos := &d.Start.Position
		if stones := pos.Smothered(pos.Points(color), color); len(stones) > 0 {
			src.Log.Errorf(d.Place(stones[0]), "this position is illegal: the %s group on %s has no liberties", color, pos.Layout.Name(stones[0])).
				Suggest("take the group off the board, or leave an empty point next to it")
			return nil
		}
	}
	return newStartingBoard(src, d)
}

func newStartingBoard(src *block.Source, d *diagram.Diagram) *startingBoard {
	s := &startingBoard{Diagram: d, state: d.Start, log: src.Log, setup: *d.Start.Setup}
	player := board.ParseColor(src.Choice("play", "black", "white"))
	moves, ok := s.readMoves(src, player)
	for _, move := range moves {
		if s.state.ToPlay != move.Color {
			s.giveTurn(move.Color)
		}
		s.state = diagram.Play(s.log, s.state, move.Action, move.At)
		if s.state == nil {
			return nil
		}
		s.moves = append(s.moves, s.state)
	}
	if !ok {
		return nil
	}
	if player != board.Empty && player != s.state.ToPlay {
		s.giveTurn(player)
	}
	drawing := *d.Scene
	drawing.Position = s.state.Position
	drawing.Notes = slices.Clone(drawing.Notes)
	for _, move := range d.Moves {
		if p := move.Action.Point; drawing.Position.At(p) != move.Color {
			drawing.Notes[p].Label = ""
		}
	}
	s.drawing = &drawing
	return s
}

// readMoves returns the numbered stones and then `moves:`, whose last is by the player's opponent.
func (s *startingBoard) readMoves(src *block.Source, player board.Color) (moves []diagram.Move, ok bool) {
	field := src.One("moves")
	moves = slices.Clone(s.Moves)
	if field == nil {
		return moves, true
	}
	words, color := field.Words(), s.Start.ToPlay
	switch {
	case len(moves) > 0:
		color = moves[len(moves)-1].Color.Opponent()
	case player != board.Empty && len(words)%2 == 1:
		color = player.Opponent()
	case player != board.Empty:
		color = player
	}
	for _, word := range words {
		action, ok := s.Action(s.log, word)
		if !ok {
			return nil, false
		}
		moves = append(moves, diagram.Move{Color: color, Action: action, At: word.At})
		color = color.Opponent()
	}
	return moves, true
}

func (s *startingBoard) giveTurn(color board.Color) {
	s.state, _ = s.state.Edit(rules.Edit{ToPlay: color})
}

func (s *startingBoard) layout() *board.Layout { return s.state.Layout() }

// record returns the board as the browser's engine reads it.
func (s *startingBoard) record() *record.Record {
	l := s.layout()
	r, toPlay := s.startingRecord()
	turnTo := func(color board.Color) {
		if color != toPlay {
			r.Edits = append(r.Edits, record.Edit{Before: len(r.Actions), ToPlay: color})
		}
		toPlay = color.Opponent()
	}
	for _, after := range s.moves {
		turnTo(after.Mover)
		r.Actions = append(r.Actions, after.Last.Name(l))
	}
	turnTo(s.state.ToPlay)
	r.Cursor = len(r.Actions)
	return r
}

// startingRecord returns a new record that leads to Start, and who plays next in it.
// A moment of a game comes with its past, so that prisoners and a ko count as they did.
func (s *startingBoard) startingRecord() (*record.Record, board.Color) {
	r := &record.Record{Game: s.state.Game, Setup: s.setup}
	if s.Past != nil {
		r.Edits = slices.Clone(s.Past.Edits)
		r.Actions = slices.Clone(s.Past.Actions)
		return r, s.Start.ToPlay
	}
	l, start := s.layout(), &s.Start.Position
	edit := record.Edit{Black: l.Names(start.Points(board.Black)), White: l.Names(start.Points(board.White))}
	for _, p := range s.Flips {
		edit.Flips = append(edit.Flips, l.Name(p))
	}
	r.Edits = []record.Edit{edit}
	return r, board.Black
}

// stone reads the name of a point that must hold a stone. On a fault it logs it and returns board.NoPoint.
func (s *startingBoard) stone(word block.Line) board.Point {
	p := s.Point(s.log, word)
	if p != board.NoPoint && s.state.Position.At(p) == board.Empty {
		fault := s.log.Errorf(word.At, "there is no stone on %s", s.layout().Name(p)).Suggest("name any one stone of the group")
		if s.layout().IsGrid() {
			fault.Suggestion += "; row 1 is at the bottom, and there is no column I"
		}
		return board.NoPoint
	}
	return p
}

// points reads names of points, and rectangles such as A1-C3. On a fault it logs it and returns false.
func (s *startingBoard) points(words []block.Line) (points []board.Point, ok bool) {
	var faults notation.Faults
	points = faults.Points(s.layout(), block.Plain(words))
	return points, diagram.ReportPoints(s.log, words, faults)
}

// readKomi reads `komi:`.
func (s *startingBoard) readKomi(src *block.Source) {
	const most = 1000
	field := src.One("komi")
	if field == nil {
		return
	}
	komi, err := strconv.ParseFloat(strings.Replace(field.Word(), ",", ".", 1), 64)
	inRange := komi >= -most && komi <= most
	if err != nil || !inRange {
		s.log.Errorf(field.Value.At, "`komi` cannot be `%s`", field.Value.Text).Suggest("write a number, such as 6.5 or 0")
		return
	}
	s.setup.Komi = komi
}

// words returns a field's words without quotation marks and a closing full stop.
func words(field *block.Field) []block.Line {
	var list []block.Line
	for _, word := range field.Words() {
		word.Text = strings.Trim(word.Text, "\"'`“”‘’[].")
		if word.Text != "" {
			list = append(list, word)
		}
	}
	return list
}

// actionNames names actions in the order of the layout's listing, placements first.
func actionNames(l *board.Layout, actions []rules.Action) []string {
	rank := func(a rules.Action) int { return int(a.Kind)*l.Len() + slices.Index(l.Listing(), a.Point) }
	return rules.Names(l, slices.SortedFunc(slices.Values(actions), func(a, b rules.Action) int { return rank(a) - rank(b) }))
}

// recite writes out a line of play for a diagnostic: "black C2, white D2".
func recite(first board.Color, line []string) string {
	parts := make([]string, len(line))
	for i, name := range line {
		parts[i], first = first.String()+" "+name, first.Opponent()
	}
	return strings.Join(parts, ", ")
}
