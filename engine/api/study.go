package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/internal/study"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// lastStudy is the last study that was read. Stepping through one asks for the same text again and again.
type lastStudy struct {
	text string
	tree *tree.Tree
}

// study returns the study in the request's "sgf", at its node "at". On a fault it fails the call and returns nil.
func (c *call) study() *study.Study {
	last, text := &c.engine.lastStudy, c.request.Get("sgf").Text
	if last.tree == nil || text != last.text {
		read, fault := study.Read(text)
		if fault != nil {
			c.fault = fault
			return nil
		}
		*last = lastStudy{text, read.Tree}
	}
	s := &study.Study{Tree: last.tree}
	s.GoTo(c.request.Get("at").Int())
	return s
}

// studyState returns the position that a study shows. On a fault it fails the call and returns nil.
func (c *call) studyState() *rules.State {
	s := c.study()
	if s == nil {
		return nil
	}
	state, fault := s.State()
	if fault != nil {
		c.fault = fault
		return nil
	}
	return state
}

// studyOpen makes a study of a "record", of a "text", or else of the empty board of a "game".
// A damaged text gets a result too, since its fault has a place.
func (c *call) studyOpen() {
	switch {
	case c.request.Get("record").Present():
		c.openRecord()
	case c.request.Get("text").Present():
		c.openText(c.request.Get("text").Text)
	default:
		c.openEmpty()
	}
}

func (c *call) openEmpty() {
	name := c.request.Get("game").Text
	game := games.Find(name)
	if game == nil {
		c.fail(string(record.UnknownGame), name)
		return
	}
	s := study.New(game, rules.Setup{Width: c.request.Get("size").Int()})
	if s == nil {
		c.fail(string(record.BadField), "size")
		return
	}
	c.writeOpened(s)
}

// openRecord also takes an exercise's "look", whose marks go on the position after "from" actions.
func (c *call) openRecord() {
	start, _ := c.lessonStates()
	if start == nil {
		return
	}
	r, states := c.replay()
	s := study.OfRecord(r, states)
	if look := c.request.Get("look"); look.Present() {
		s.GoToMove(c.request.Get("from").Int())
		s.Node.Marks = tree.MarksOf(exercise.ReadLook(look, start.Position))
		s.GoToMove(r.Cursor)
	}
	c.writeOpened(s)
}

// longestBlock is far more than any block of Markdown has.
const longestBlock = 100_000

func (c *call) openText(text string) {
	if len(text) <= longestBlock && notation.IsMeantAsBlock(text) {
		c.openBlock(text)
		return
	}
	if sgf.IsRecord(text) {
		file, fault := sgf.Read(text)
		if fault != nil {
			c.writePlacedFault(text, fault)
			return
		}
		c.writeOpened(study.OfRecord(file.Record, file.States))
		return
	}
	file := study.ReadFile(text)
	c.out.Strings("games", file.Games)
	c.out.Int("at", 0)
	c.out.Int("damaged", file.Damaged)
	if file.Fault != nil {
		c.writePlacedFault(text, file.Fault)
	}
}

func (c *call) writeOpened(s *study.Study) {
	var text string
	text, c.fault = sgf.WriteTree(s.Tree)
	c.out.Strings("games", []string{text})
	c.out.Int("at", s.Index())
	c.out.Int("damaged", 0)
}

// studyShow makes the request's "edit", if it has one, and describes the node that is then on show.
func (c *call) studyShow() {
	s := c.study()
	if s == nil {
		return
	}
	if edit := c.request.Get("edit"); edit.Present() {
		c.editStudy(s, edit)
	}
	state, fault := s.State()
	if state == nil {
		c.fault = fault
		return
	}
	w := &c.out
	w.Int("at", s.Index())
	writeExerciseStart(w, s)
	w.String("comment", s.Node.Comment)
	w.Int("move", state.Turns)
	w.Object("captures")
	w.Int("black", state.Captures[board.Black])
	w.Int("white", state.Captures[board.White])
	w.Close()
	w.Object("players")
	w.String("black", s.Info("PB"))
	w.String("white", s.Info("PW"))
	w.Close()
	if fault != nil {
		c.writePlacedFault("", fault)
	}
	if c.request.Get("outline").True() {
		writeOutline(w, s.Tree, state.Layout())
	}
	scene := s.Node.Scene(state)
	scene.Coordinates = true
	if c.request.Get("numbered").True() && fault == nil {
		s.NumberMoves(scene)
	}
	if c.request.Get("cropped").True() {
		scene.Crop = scene.CropToContents()
	}
	c.writeBoard("board", state, scene)
}

// writeExerciseStart writes the number of the node at which the exercise on show starts, and its goal's settings.
func writeExerciseStart(w *wire.Writer, s *study.Study) {
	start := study.Study{Tree: s.Tree, Node: notation.StartOf(s.Node)}
	w.Int("start", start.Index())
	w.Object("settings")
	for _, setting := range notation.GoalSettings {
		if value := notation.Setting(start.Node, setting.Key); value != "" {
			w.String(setting.Key, value)
		}
	}
	w.Close()
}

// writeOutline writes, for each node in the order of Nodes, its parent's number, who moves, the move, and whether it has notes.
func writeOutline(w *wire.Writer, t *tree.Tree, l *board.Layout) {
	numbers := map[*tree.Node]int{nil: -1}
	w.List("outline")
	for i, node := range t.Nodes() {
		numbers[node] = i
		w.Object("")
		w.Int("parent", numbers[node.Parent])
		if node.HasMove() {
			w.String("color", node.Mover.String())
			w.String("action", node.Action.Name(l))
		}
		if node.Comment != "" || len(node.Marks) > 0 {
			w.Bool("noted", true)
		}
		w.Close()
	}
	w.Close()
}

// editStudy writes the study's new text, or why the edit is refused.
func (c *call) editStudy(s *study.Study, edit *wire.Value) {
	// The tree is about to differ from the text that it was read from.
	c.engine.lastStudy = lastStudy{}
	if reason := applyEdit(s, edit); reason != rules.Allowed {
		c.out.String("refused", string(reason))
		return
	}
	var text string
	text, c.fault = sgf.WriteTree(s.Tree)
	c.out.String("sgf", text)
}

// unknownEdit refuses an edit that the engine does not have.
const unknownEdit rules.Reason = "unknown-edit"

func applyEdit(s *study.Study, edit *wire.Value) rules.Reason {
	start, _ := s.Start() // the tree has been read, so it has one
	l := start.Layout()
	switch kind := edit.Get("type").Text; kind {
	case "play":
		action, reason := rules.ParseAction(l, edit.Get("action").Text)
		if reason != rules.Allowed || action.Kind == rules.Resign {
			return rules.NoSuchPoint
		}
		return s.Play(action)
	case "turn":
		s.Node.Turn = board.ParseColor(edit.Get("color").Text)
	case "comment":
		s.Node.Comment = edit.Get("text").Text
	case "goal":
		s.SetGoal(func(key string) string { return edit.Get("settings").Get(key).Text })
	case "remove":
		s.Remove()
	case "promote":
		s.Promote()
	default:
		return applyTool(s, kind, l.Find(edit.Get("point").Text), l.Find(edit.Get("to").Text))
	}
	return rules.Allowed
}

// applyTool makes an edit that is about a point.
func applyTool(s *study.Study, tool string, p, to board.Point) rules.Reason {
	kind := tree.MarkKind(tool)
	if p == board.NoPoint || kind.Joins() && to == board.NoPoint {
		return rules.NoSuchPoint
	}
	switch tool {
	case "black", "white":
		return s.SetStone(p, board.ParseColor(tool))
	case "erase":
		return s.Erase(p)
	case "flip":
		return s.Flip(p)
	case "letter":
		s.Mark(tree.Mark{Kind: tree.Label, Point: p, Text: s.NextLetter()})
	case "number":
		s.Mark(tree.Mark{Kind: tree.Label, Point: p, Text: s.NextNumber()})
	case "circle", "square", "triangle", "cross":
		s.Mark(tree.Mark{Kind: kind, Point: p})
	case "arrow":
		s.Mark(tree.Mark{Kind: kind, Point: p, To: to})
	default:
		return unknownEdit
	}
	return rules.Allowed
}
