package notation

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/view"
)

// mostNumberedMoves is how many moves a new diagram numbers. After more, it shows only the position.
const mostNumberedMoves = 20

// Draft is what a block is written from.
type Draft struct {
	Tree *tree.Tree
	Node *tree.Node // the one being looked at
	// Source is the block that the tree was read from, or nil. All of it that has not changed is kept as it was typed.
	Source *Document
	// Judge says of a commented variation, which the author has not called right or wrong, which it is.
	// Without an answer, or without a Judge, the variation is left out.
	Judge func([]rules.Action) (isRight, isKnown bool)
	// Shown lists points that the crop must include, such as the solutions.
	Shown []board.Point
}

// Kind returns the kind of block that the draft makes.
func (d *Draft) Kind() string {
	switch {
	case Setting(StartOf(d.Node), "goal") != "":
		return Exercise
	case d.Source == nil || d.Source.hasGoal():
		return Board
	}
	return d.Source.Kind
}

// Start returns the node whose position the block shows first.
func (d *Draft) Start() *tree.Node {
	if d.Kind() == Sequence {
		return d.Tree.Root
	}
	return StartOf(d.Node)
}

// part is the lines that a block has for one key.
type part struct {
	key   string
	lines []string
}

// These stand for the drawing, and for the settings that list lines of play, among the keys of parts.
const bodyKey, linesKey = " body", " lines"

// parts holds a draft's in the order in which a new block has them.
type parts []part

func (p *parts) add(key, value string) {
	*p = append(*p, part{key, setting(key, value)})
}

func setting(key, value string) []string {
	if value == "" {
		return nil
	}
	return []string{key + ": " + value}
}

// get returns the lines for a key, and whether the draft has a say in that key.
func (p parts) get(key string) ([]string, bool) {
	for _, part := range p {
		if part.key == key {
			return part.lines, true
		}
	}
	return nil, false
}

// parts returns everything that the draft has a say in.
func (d *Draft) parts() (p parts, fault *record.Fault) {
	kind, start := d.Kind(), d.Start()
	state, fault := d.Tree.StateAt(start)
	if fault != nil {
		return nil, fault
	}
	l, goal := state.Layout(), Setting(start, "goal")
	if goal != "" && (d.Source == nil || d.Source.Kind != Exercise) {
		p.add("id", slug(goal, &state.Position))
	}
	p.add(textKey(kind), oneLine(start.Comment))

	base := d.drawnNode(start, state)
	drawn, _ := d.Tree.StateAt(base)
	moves, _ := MovesBetween(base, start, firstMover(base, start))
	lines, played := d.lines(start, state)
	scene := start.Scene(drawn)
	scene.Crop = d.crop(scene, append(played, moves...))
	sketched := draw(scene)

	p.add("game", nameUnless(state.Game.Name(), l.IsGrid()))
	p.add("size", sketched.size)
	p.add("flips", strings.Join(flipsUpTo(base, l), " "))
	p.add("crop", sketched.crop)
	p.add("labels", sketched.labels)
	switch kind {
	case Board:
		p.add("first", nameUnless("white", firstMover(base, start) != board.White))
		p.add("moves", strings.Join(rules.Names(l, moves), " "))
	case Sequence:
		p.add("first", nameUnless("white", firstMover(start, start.End()) != board.White))
	default:
		p.add("moves", strings.Join(rules.Names(l, moves), " "))
		p.add("play", nameUnless(state.ToPlay.String(), state.ToPlay == board.Black && len(moves) == 0))
	}
	if goal != "" {
		for _, setting := range GoalSettings {
			p.add(setting.Key, oneLine(Setting(start, setting.Key)))
		}
	}
	if goal != "" || kind == Sequence || kind == Exercise && d.Source.hasLines() {
		p = append(p, part{linesKey, lines})
	}
	return append(p, part{bodyKey, sketched.body}), nil
}

func nameUnless(name string, isUsual bool) string {
	if isUsual {
		return ""
	}
	return name
}

// firstMover returns who makes the first move on the way from a node to one below it, or Empty.
func firstMover(from, to *tree.Node) board.Color {
	for ; to != from; to = to.Parent {
		if to.Parent == from {
			return to.Mover
		}
	}
	return board.Empty
}

// drawnNode returns the node whose position is drawn. The moves from there to the start go into `moves`.
func (d *Draft) drawnNode(start *tree.Node, state *rules.State) *tree.Node {
	var run []*tree.Node // the moves that lead to the start in turn, the last first
	mover := start.Mover
	for node := start; node.Parent != nil && node.HasMove() && node.Mover == mover && !node.HasSetup(); node = node.Parent {
		run = append(run, node)
		mover = mover.Opponent()
	}
	written := 0
	if d.Source != nil {
		written = len(d.Source.Start.Path()) - 1
	}
	count := min(written, len(run))
	switch {
	case d.Kind() == Board:
		count = numberedMoves(run, max(written, mostNumberedMoves))
	case state.ToPlay == start.Mover:
		count = 0
	case state.Ko != board.NoPoint:
		count = min(max(count, 1), len(run))
	}
	if count == 0 {
		return start
	}
	return run[count-1].Parent
}

// numberedMoves returns how many of the last moves a diagram numbers: those of its variation, if they are few.
func numberedMoves(run []*tree.Node, most int) int {
	count := len(run)
	if branch := slices.IndexFunc(run, func(node *tree.Node) bool { return node.Parent.Next() != node }); branch >= 0 {
		count = branch + 1
	}
	if count > most {
		return 0
	}
	return count
}

// flipsUpTo names the flips that lead from the starting tiling to a node's, in order.
func flipsUpTo(last *tree.Node, l *board.Layout) (names []string) {
	for _, node := range last.Path() {
		for _, center := range node.Flips {
			names = append(names, l.Name(center))
		}
		if node.HasMove() && node.Action.Kind == rules.Flip {
			names = append(names, l.Name(node.Action.Point))
		}
	}
	return names
}

// lines returns the settings for what is played after the start, and all the actions in them.
func (d *Draft) lines(start *tree.Node, state *rules.State) (lines []string, played []rules.Action) {
	l := state.Layout()
	if d.Kind() == Sequence {
		mover := firstMover(start, start.End())
		for node := start.Next(); node != nil && node.HasMove() && node.Mover == mover && !node.HasSetup(); node = node.Next() {
			lines = append(lines, "move: "+oneLine(node.Action.Name(l)+" "+node.Comment))
			played = append(played, node.Action)
			mover = mover.Opponent()
		}
		return lines, played
	}
	if d.Kind() != Exercise {
		return nil, nil
	}
	for _, v := range Variations(start, state.ToPlay) {
		if !v.IsClaimed && d.Judge != nil {
			v.IsRight, v.IsClaimed = d.Judge(v.Actions)
		}
		if !v.IsClaimed {
			continue
		}
		key := "mistake"
		if v.IsRight {
			key = "solution"
		}
		lines = append(lines, setting(key, strings.Join(rules.Names(l, v.Actions), " "))...)
		lines = append(lines, setting("why", oneLine(v.End.Comment))...)
		played = append(played, v.Actions...)
	}
	return lines, played
}

// crop keeps the source's part of the board, as long as all that is new lies inside it.
func (d *Draft) crop(scene *view.Scene, played []rules.Action) view.Crop {
	needed := slices.Clone(d.Shown)
	for _, action := range played {
		if action.Point != board.NoPoint {
			needed = append(needed, action.Point)
		}
	}
	if d.Source == nil {
		return scene.CropToContents(needed...)
	}
	old := d.Source.diagram.Scene
	isHidden := func(p board.Point) bool { return !old.Shows(p) }
	isNewAndHidden := false
	for i, note := range scene.Notes {
		p := board.Point(i)
		isSame := scene.Position.At(p) == d.Source.diagram.Start.Position.At(p) && note.Mark == old.Notes[p].Mark && note.Label == old.Notes[p].Label
		isNewAndHidden = isNewAndHidden || !isSame && isHidden(p)
	}
	// A ladder may run out of the picture, but some solution has to be in it.
	hidesSolutions := len(d.Shown) > 0 && !slices.ContainsFunc(d.Shown, old.Shows)
	if isNewAndHidden || hidesSolutions {
		return scene.CropToContents(needed...)
	}
	return old.Crop
}
