package problemfile

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

const (
	mostMoves = 2000
	mostNodes = 50_000
)

// Variation is a line of play, from the learner's first move on.
type Variation struct {
	Moves  []string
	Places []diag.Place // by move
	Right  bool
	// CommentOnly marks a line that is neither right nor wrong: it is there for its comment and marks.
	CommentOnly bool
	// Guessed marks a line that the file calls neither right nor wrong, in a problem that has a Guess.
	Guessed bool
	// Choice marks a line that the author wants the opponent to take.
	Choice  bool
	Comment locale.Text // on the last move
	Marks   []Mark      // on the last move

	verdict verdict
}

// Mark is a label or a shape that a move's comment points to.
type Mark struct {
	Point string
	view.Note
}

// walker turns the variations of a problem into lines.
type walker struct {
	source  *diag.File
	tree    *tree.Tree
	words   Words
	rule    Unmarked
	learner board.Color
	log     *diag.Log

	lines        []*Variation
	played       []board.Point // or marked
	moves, nodes int
	sawAnswer    bool // some node is marked right, even if it had to be cut
	sawWV        bool
	openChoice   *diag.Place // see Problem.OpenChoice
}

// walkAll reports whether the problem is within the limits.
func (w *walker) walkAll(start *rules.State) bool {
	for _, child := range w.tree.Root.Children {
		w.walk(child, start, &Variation{})
	}
	if w.isTooLarge() {
		w.log.Errorf(w.place(w.tree.Root.Next()), "a problem has at most %d moves", mostMoves).Suggest("remove some variations")
	}
	return !w.isTooLarge()
}

func (w *walker) isTooLarge() bool { return w.moves > mostMoves || w.nodes > mostNodes }

func (w *walker) place(node *tree.Node) diag.Place { return w.source.At(node.Offset) }

// walk adds a line for each end of the tree from a node on, and one for each comment on the way.
func (w *walker) walk(node *tree.Node, state *rules.State, before *Variation) {
	w.nodes++
	if w.isTooLarge() {
		return
	}
	here := &Variation{Moves: slices.Clip(before.Moves), Places: slices.Clip(before.Places), Choice: before.Choice}
	after := w.apply(node, state, here)
	if after == nil {
		w.keepCutVerdict(node, before)
		return
	}
	here.Choice = here.Choice || hasKeyword(node.Comment, "CHOICE")
	here.Comment = remark(w.source, node)
	here.Marks = marks(node, after)
	for _, mark := range here.Marks {
		w.played = append(w.played, state.Layout().Find(mark.Point))
	}
	hasMoves := len(here.Moves) > 0
	if hasMoves && (here.Comment.Source != "" || here.Marks != nil) && len(node.Children) > 0 {
		commented := *here
		commented.CommentOnly = true
		w.lines = append(w.lines, &commented)
	}
	first := len(w.lines)
	for _, child := range w.offered(node.Children) {
		w.walk(child, after, here)
	}
	if hasMoves && len(w.lines) == first {
		w.lines = append(w.lines, here)
	}
	w.judge(node, here, first)
}

// offered leaves out the opponent's answers that are marked NOTTHIS, if there are others.
func (w *walker) offered(variations []*tree.Node) []*tree.Node {
	others := slices.DeleteFunc(slices.Clone(variations), func(node *tree.Node) bool {
		return node.HasMove() && node.Mover != w.learner && hasKeyword(node.Comment, "NOTTHIS")
	})
	if len(others) == 0 {
		return variations
	}
	return others
}

// apply plays a node's move, if it has one, and adds it to the line. If that cannot be done it warns and returns nil.
func (w *walker) apply(node *tree.Node, state *rules.State, onto *Variation) *rules.State {
	if !node.HasMove() && !node.HasSetup() && node.Fault == nil {
		return state
	}
	after, fault := w.tree.Apply(node, state)
	at := w.place(node)
	var problem *diag.Diagnostic
	switch {
	case fault != nil:
		problem = gamefile.Explain(w.source, fault)
	case !node.HasMove() && after.Position.Equal(&state.Position):
		return state
	case node.HasMove() && node.Mover != state.ToPlay:
		problem = at.Errorf("in a problem the two sides take turns, and here it is %s's", state.ToPlay).
			Suggest("add the missing move or a pass, or remove this variation")
	case node.HasSetup() && !isPlainMove(state, after):
		problem = at.Errorf("stones cannot be added or removed in the middle of a problem").Suggest("make this position a problem of its own")
	}
	if problem != nil {
		problem.Severity = diag.Warning
		problem.Message += "; the variation stops before this"
		w.log.Add(problem)
		return nil
	}
	if after.ToPlay == state.ToPlay {
		after, _ = state.Play(after.Last) // without the node's PL
	}
	w.moves++
	if after.Last.Point != board.NoPoint {
		w.played = append(w.played, after.Last.Point)
	}
	onto.Moves = append(onto.Moves, after.Last.Name(state.Layout()))
	onto.Places = append(onto.Places, at)
	return after
}

func isPlainMove(before, after *rules.State) bool {
	if after.Turns == before.Turns {
		return false
	}
	plain, _ := before.Play(after.Last)
	return plain != nil && plain.Position.Equal(&after.Position)
}

// keepCutVerdict keeps the verdict of a variation that is cut at a node, so that cutting never turns a right line wrong.
func (w *walker) keepCutVerdict(node *tree.Node, before *Variation) {
	cut := &Variation{Moves: before.Moves, Places: before.Places, Choice: before.Choice}
	for pending := []*tree.Node{node}; len(pending) > 0 && cut.verdict != right; pending = pending[1:] {
		cut.verdict = max(cut.verdict, w.words.judge(pending[0], w.learner))
		pending = append(pending, pending[0].Children...)
	}
	isOtherSidesStart := len(before.Moves) == 0 && node.HasMove() && node.Mover != w.learner
	w.sawAnswer = w.sawAnswer || cut.verdict == right && !isOtherSidesStart
	// A verdict on a move of the learner's that is cut says nothing against the moves before it.
	isAboutRest := cut.verdict == right || len(cut.Moves)%2 == 1
	if len(cut.Moves) > 0 && cut.verdict != unmarked && isAboutRest {
		w.lines = append(w.lines, cut)
	}
}

// judge passes a node's verdict on to the lines through it, which are those from an index on.
// What the file says further down a line overrules it.
func (w *walker) judge(node *tree.Node, here *Variation, first int) {
	said := w.words.judge(node, w.learner)
	w.sawWV = w.sawWV || hasProperty(node, "WV")
	below := slices.DeleteFunc(slices.Clone(w.lines[first:]), func(l *Variation) bool { return l.CommentOnly })
	switch {
	case said == unmarked:
	case said == wrong:
		for _, l := range below {
			if l.verdict != right {
				l.verdict = wrong
			}
		}
	case slices.ContainsFunc(below, func(l *Variation) bool { return l.verdict.isGood() }):
		// The file marks the right continuations, so the others are not.
	default:
		w.approve(said, node, here, below)
	}
}

// approve deals with the last mark for "right" on a line. On a first move, as a
// title or as "good move" it covers all that follows. Elsewhere it ends the problem.
func (w *walker) approve(said verdict, node *tree.Node, here *Variation, below []*Variation) {
	covers := said == praised || len(here.Moves) <= 1 || !node.HasMove() || node.Comment == ""
	var approved []*Variation
	for _, l := range below {
		switch {
		case l.verdict == unmarked && (covers || l == here):
			l.verdict = said
			approved = append(approved, l)
		case !covers:
			l.CommentOnly = true
		}
	}
	w.narrow(approved)
	if len(approved) == 0 && said == right && len(here.Moves) > 0 {
		w.lines = append(w.lines, &Variation{Moves: here.Moves, Places: here.Places, Choice: here.Choice, verdict: right})
	}
}

// narrow deals with a choice that the learner has among lines that one earlier mark covers.
func (w *walker) narrow(covered []*Variation) {
	alternative := followMainLine(covered)
	if w.rule == GuessFirst && w.openChoice == nil {
		w.openChoice = alternative
	}
	for _, l := range covered {
		if w.rule == First && !l.Right {
			l.verdict = unmarked
		}
	}
}

// marks returns the labels and shapes of a node.
func marks(node *tree.Node, state *rules.State) (found []Mark) {
	if len(node.Marks) == 0 {
		return nil
	}
	for i, note := range node.Scene(state).Notes {
		p := board.Point(i)
		// Some editors circle every move as it is played.
		isCursor := p == state.Last.Point && note.Mark == view.Circle && node.Comment == ""
		if note.Label != "" || note.Mark != view.NoMark && !isCursor {
			found = append(found, Mark{state.Layout().Name(p), view.Note{Mark: note.Mark, Label: note.Label}})
		}
	}
	return found
}
