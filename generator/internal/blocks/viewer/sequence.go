package viewer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// sequence builds the one line of a `sequence` block.
type sequence struct {
	viewer
	log      *diag.Log
	numbered bool
	notes    []view.Note // the author's marks and the numbers, as they now stand
}

func readSequence(src *block.Source) block.Block {
	src.Allow(diagram.Keys("first", "start", "move", "moves", "numbers")...)
	d := diagram.Read(src)
	if d == nil {
		return nil
	}
	s := &sequence{viewer: viewer{still: d}, log: src.Log, numbered: src.Bool("numbers", true), notes: slices.Clone(d.Scene.Notes)}
	drawn := d.Moves
	for _, move := range drawn {
		if note := &s.notes[move.Action.Point]; note.Label == strconv.Itoa(move.Number) {
			note.Label = ""
		}
	}
	d.Moves = nil
	s.add(step{parent: -1, state: d.Start, scene: s.sceneOf(d.Start), comment: src.Text("start")})
	for _, move := range drawn {
		if !s.play(move) {
			return nil
		}
	}
	for _, field := range src.Fields {
		ok := true
		switch field.Key {
		case "move":
			ok = s.readMove(field)
		case "moves":
			ok = s.playWords(field.Words())
		}
		if !ok {
			return nil
		}
	}
	if len(s.steps) == 1 {
		src.Log.Errorf(src.At, "this sequence has no moves").Suggest("add a line such as `move: C3 Black gives atari.`, or make it a `board` block")
		return nil
	}
	d.Scene = s.steps[len(s.steps)-1].scene
	return s.encode()
}

// readMove reads `move: C3 A comment.`, or `move: 2 A comment.` for a move that is already there.
func (s *sequence) readMove(field *block.Field) bool {
	words := field.Value.Words()
	if len(words) == 0 {
		s.log.Errorf(field.Value.At, "`move` needs a move").Suggest("write the point and then the comment, as in `move: C3 Black gives atari.`")
		return false
	}
	first, rest := words[0], *field
	first.Text = strings.TrimRight(first.Text, ":.")
	rest.Key = "comment"
	rest.Value = block.Line{At: field.Value.At}
	if len(words) > 1 {
		skip := words[1].At.Offset - field.Value.At.Offset
		rest.Value = block.NewLine(strings.TrimPrefix(strings.TrimLeft(field.Value.Text[skip:], "–—"), "- "), words[1].At)
	}
	index := len(s.steps)
	if number, err := strconv.Atoi(first.Text); err == nil {
		index = slices.IndexFunc(s.steps, func(s step) bool { return s.moved && s.number == number && s.comment.Source == "" })
		if index < 0 {
			s.log.Errorf(first.At, "there is no move %d, or it has a comment already", number).
				Suggest("give a number that is drawn on the board, or a point such as C3 for a further move")
			return false
		}
	} else if !s.playWords([]block.Line{first}) {
		return false
	}
	s.steps[index].comment = rest.Text()
	s.steps[index].comment.Picture = diagram.Picture(s.steps[index].scene)
	return true
}

func (s *sequence) playWords(words []block.Line) bool {
	for _, word := range words {
		last := s.steps[len(s.steps)-1]
		action, ok := s.still.Action(s.log, word)
		if !ok || !s.play(diagram.Move{Number: last.number + 1, Color: last.state.ToPlay, Action: action, At: word.At}) {
			return false
		}
	}
	return true
}

func (s *sequence) play(move diagram.Move) bool {
	parent := len(s.steps) - 1
	state := s.steps[parent].state
	if state.ToPlay != move.Color {
		state, _ = state.Edit(rules.Edit{ToPlay: move.Color})
	}
	state = diagram.Play(s.log, state, move.Action, move.At)
	if state == nil {
		return false
	}
	for _, p := range state.Captured {
		s.notes[p] = view.Note{}
	}
	if p := move.Action.Point; p != board.NoPoint {
		s.notes[p] = view.Note{}
		if s.numbered {
			s.notes[p].Label = strconv.Itoa(move.Number)
		}
	}
	s.still.Moves = append(s.still.Moves, move)
	s.add(step{parent: parent, state: state, scene: s.sceneOf(state), moved: true, number: move.Number})
	return true
}

func (s *sequence) sceneOf(state *rules.State) *view.Scene {
	scene, drawn := view.SceneOf(state), s.still.Scene
	scene.Stars = drawn.Stars
	scene.Lines = drawn.Lines
	scene.Crop = drawn.Crop
	scene.Coordinates = drawn.Coordinates
	for p, note := range s.notes {
		note.Class += scene.Notes[p].Class
		scene.Notes[p] = note
	}
	return scene
}
