package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// The kinds of block that are read in ways of their own. A `sandbox` and a `match` are read like an exercise.
const (
	Board    = "board"
	Exercise = "exercise"
	Sequence = "sequence"
)

// Document is a whole block, as it was written and as a tree.
type Document struct {
	Kind string
	Tree *tree.Tree
	// Start is the node whose position the block shows first.
	Start *tree.Node

	Block
	text    string
	fences  [2]string // the lines that open and close it, if they name its kind
	raw     []string  // the lines between them
	lines   []Line    // the same, trimmed
	diagram *Diagram
	faults  Faults
}

// ReadDocument reads the first fenced block of a text, or else a drawing without fences.
// It reads only what the study board can change: `hoshi check` judges the rest.
func ReadDocument(text string) (*Document, *Fault) {
	d := &Document{text: text}
	d.unfence()
	d.Block = Split(d.lines)
	if d.Kind == "" {
		d.guessKind()
	}
	if d.Field("file") != nil || d.Field("sgf") != nil || d.Kind == "game" || d.Kind == "problems" {
		return nil, &Fault{Code: FromFile}
	}
	settings := d.settings()
	if settings.Game == nil {
		return nil, &Fault{Code: BadSetting, Offset: d.Field("game").Value.Offset}
	}
	d.diagram, d.faults = ReadDiagram(d.Body, settings)
	if d.diagram == nil {
		return nil, d.faults.FirstError()
	}
	switch d.Kind {
	case Board:
		d.readBoard()
	case Sequence:
		d.readSequence()
	default:
		d.readExercise()
	}
	if fault := d.faults.FirstError(); fault != nil {
		return nil, fault
	}
	return d, nil
}

func isFence(text string) bool {
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

// unfence finds the block's lines and, if its fence is one of Hoshi's, its kind.
func (d *Document) unfence() {
	offset := 0
	for _, raw := range strings.Split(d.text, "\n") {
		d.raw = append(d.raw, strings.TrimSuffix(raw, "\r"))
		d.lines = append(d.lines, NewLine(raw, offset))
		offset += len(raw) + 1
	}
	first := slices.IndexFunc(d.lines, func(line Line) bool { return isFence(line.Text) })
	if first < 0 {
		d.keepDiagram()
		return
	}
	marks, info := cutRun(d.lines[first].Text, "`~")
	end := first + 1
	closesFence := func(line Line) bool { return strings.HasPrefix(line.Text, marks) && consistsOf(line.Text, "`~") }
	for end < len(d.lines) && !closesFence(d.lines[end]) {
		end++
	}
	kind, _, _ := strings.Cut(wire.Lower(strings.TrimLeft(narrow(info), spaces)), " ")
	if slices.Contains([]string{Board, Exercise, Sequence, "sandbox", "match", "game", "problems"}, kind) {
		d.Kind = kind
		d.fences = [2]string{d.raw[first], marks}
		if end < len(d.raw) {
			d.fences[1] = d.raw[end]
		}
	}
	d.raw, d.lines = d.raw[first+1:end], d.lines[first+1:end]
}

// keepDiagram leaves out the prose that was copied with a `$$` diagram, and the end of the last line.
func (d *Document) keepDiagram() {
	isDiagram := func(line Line) bool { return strings.HasPrefix(line.Text, "$$") }
	first, end := 0, len(d.lines)
	if at := slices.IndexFunc(d.lines, isDiagram); at >= 0 {
		first, end = at, at
		for end < len(d.lines) && isDiagram(d.lines[end]) {
			end++
		}
	}
	for end > first && d.lines[end-1].Text == "" {
		end--
	}
	d.raw, d.lines = d.raw[first:end], d.lines[first:end]
}

func (d *Document) guessKind() {
	d.Kind = Board
	if d.Field("goal") != nil || d.Field("prompt") != nil {
		d.Kind = Exercise
	}
}

func (d *Document) settings() Settings {
	settings := Settings{Game: games.All()[0], Size: number(d.word("size")), First: board.ParseColor(d.word("first"))}
	if d.Field("game") != nil {
		settings.Game = games.Find(d.word("game"))
	}
	if field := d.Field("flips"); field != nil {
		settings.Flips = field.Words()
	}
	if field := d.Field("labels"); field != nil {
		settings.Labels = field.Words()
	}
	if field := d.Field("crop"); field != nil {
		settings.Crop = &field.Value
	}
	return settings
}

// textKey returns the setting that holds the comment on a block's first position.
func textKey(kind string) string {
	switch kind {
	case Board:
		return "caption"
	case Sequence:
		return "start"
	}
	return "prompt"
}

func (d *Document) readText() {
	if field := d.Field(textKey(d.Kind)); field != nil {
		d.Start.Comment = field.Text()
	} else if d.Kind == Board {
		d.Start.Comment = d.diagram.Title.Text
	}
}

// play adds moves below a node, and returns the last. The two sides take turns.
func (d *Document) play(node *tree.Node, mover board.Color, words []Line) *tree.Node {
	layout := d.diagram.Start.Layout()
	for _, word := range words {
		action, reason := rules.ParseAction(layout, word.Text)
		if reason != rules.Allowed || action.Kind == rules.Resign {
			d.faults.Point(layout, word)
			break
		}
		node = node.Play(mover, action)
		mover = mover.Opponent()
	}
	return node
}

func (d *Document) moverAfter(node *tree.Node) board.Color {
	if node.HasMove() {
		return node.Mover.Opponent()
	}
	return d.diagram.Start.ToPlay
}

// playOpening makes the tree of the drawing, plays `moves` on it, and starts the block there.
func (d *Document) playOpening(firstMover func(drawn *tree.Node, moves int) board.Color) {
	d.Tree = d.diagram.Tree()
	drawn, moves := d.Tree.Root.End(), d.words("moves")
	marks := drawn.Marks
	drawn.Marks = nil
	d.Start = d.play(drawn, firstMover(drawn, len(moves)), moves)
	d.Start.Marks = marks
	d.readText()
}

func (d *Document) readBoard() {
	d.playOpening(func(drawn *tree.Node, _ int) board.Color { return d.moverAfter(drawn) })
}

func (d *Document) readSequence() {
	d.Tree = d.diagram.Tree()
	d.Start = d.Tree.Root
	last := d.Start.End()
	last.Marks, d.Start.Marks = nil, slices.Clone(last.Marks)
	d.readText()
	for _, field := range d.Fields {
		words := field.Value.Words()
		switch {
		case field.Key == "moves":
			last = d.play(last, d.moverAfter(last), field.Words())
		case field.Key == "move" && len(words) > 0:
			words[0].Text = strings.TrimRight(words[0].Text, ":.")
			node := d.numberedNode(words[0].Text)
			if node == nil {
				last = d.play(last, d.moverAfter(last), words[:1])
				node = last
			}
			if len(words) > 1 {
				node.Comment = strings.TrimLeft(field.Text()[words[1].Offset-field.Value.Offset:], dashes+spaces)
			}
		}
	}
}

// numberedNode returns the node of the move that a word numbers, or nil.
func (d *Document) numberedNode(word string) *tree.Node {
	index := number(word)
	if len(d.diagram.Moves) > 0 {
		index -= d.diagram.Moves[0].Number - 1
	}
	if line := d.Tree.Nodes(); isNumber(word) && index > 0 && index < len(line) {
		return line[index]
	}
	return nil
}

// hasGoal reports whether the block has a goal that the solver proves.
func (d *Document) hasGoal() bool { return solve.Kind(d.word("goal")).Known() }

// hasLines reports whether the block's `solution` and `mistake` are lines of play, as they are not in a count.
func (d *Document) hasLines() bool {
	isOtherForm := slices.ContainsFunc([]string{"goal", "best", "tap", "count", "ask", "try", "answer"}, func(key string) bool { return d.Field(key) != nil })
	return d.Kind == Exercise && (d.hasGoal() || !isOtherForm)
}

func (d *Document) readExercise() {
	player := board.ParseColor(d.word("play"))
	d.playOpening(func(drawn *tree.Node, moves int) board.Color {
		switch {
		case drawn.HasMove() || player == board.Empty:
			return d.moverAfter(drawn)
		case moves%2 == 1: // the last is the opponent's
			return player.Opponent()
		}
		return player
	})
	if d.hasGoal() {
		d.readGoal()
	} else {
		d.Start.Set(startProperty, "1")
	}
	state, fault := d.Tree.StateAt(d.Start)
	if fault != nil {
		d.faults.add(BadSetting, d.Field("moves").Value.Offset)
		return
	}
	if goal, ok := ReadGoal(d.Start, &state.Position); ok && player == board.Empty && !d.Start.HasMove() {
		player = Player(goal, &state.Position)
	}
	if player != board.Empty && player != state.ToPlay {
		d.Start.Turn = player
	}
	if d.hasLines() {
		d.readLines(cmp.Or(player, state.ToPlay))
	}
}

func (d *Document) readGoal() {
	for _, setting := range GoalSettings {
		var words []string
		for _, word := range d.words(setting.Key) {
			words = append(words, word.Text)
		}
		if len(words) > 0 {
			d.Start.Set(setting.Property, strings.Join(words, " "))
		}
	}
}

// readLines makes a variation of each `solution` and `mistake`, with its `why` as the comment.
func (d *Document) readLines(player board.Color) {
	for i, field := range d.Fields {
		if !isLineKey(field.Key) {
			continue
		}
		for words := bareWords(field); len(words) > 0; {
			end := slices.IndexFunc(words, func(word Line) bool { return wire.SameKey(word.Text, "or") })
			if end < 0 {
				end = len(words)
			}
			if node := d.play(d.Start, player, words[:end]); node != d.Start {
				d.claim(node, i)
			}
			words = words[min(end+1, len(words)):]
		}
	}
}

func isLineKey(key string) bool { return key == "solution" || key == "mistake" }

// claim marks the end of the line in the field with an index.
func (d *Document) claim(end *tree.Node, index int) {
	if d.Fields[index].Key == "solution" {
		end.Set(rightProperty, "1")
	} else {
		end.Set(wrongProperty, "1")
	}
	if next := index + 1; next < len(d.Fields) && d.Fields[next].Key == "why" {
		end.Comment = d.Fields[next].Text()
	}
}

// ID returns the block's `id`, or "".
func (d *Document) ID() string {
	if field := d.Field("id"); field != nil {
		return strings.Trim(field.Value.Text, `"'`)
	}
	return ""
}

// Crop returns the part of the board that the block shows.
func (d *Document) Crop() view.Crop { return d.diagram.Scene.Crop }

// IsMeantAsBlock reports whether a text has a fence or a row of points before anything that starts a game file.
func IsMeantAsBlock(text string) bool {
	for raw := range strings.SplitSeq(text, "\n") {
		line := NewLine(raw, 0)
		if strings.HasPrefix(line.Text, "{") || strings.Contains(line.Text, "(;") || line.Text == "(" {
			return false
		}
		cells := cellsOf(line)
		isOfPoints := len(cells) > 1 && !slices.ContainsFunc(cells, func(c cell) bool { return !strings.ContainsRune(".,XO", c.symbol) })
		if isFence(line.Text) || isPlainRow(line.Text) || isOfPoints {
			return true
		}
	}
	return false
}
