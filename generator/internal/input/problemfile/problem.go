package problemfile

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

const (
	cropMargin = 2
	// longestSharedPrompt tells "Black to play in every problem" from a book's preface.
	longestSharedPrompt = 200
)

// Options say how to read a file that does not speak for itself.
type Options struct {
	Words    Words
	Unmarked Unmarked
	// Player starts a problem that has no moves and does not say who does. Empty stands for Black.
	Player board.Color
}

// Problem is a position and the author's lines.
type Problem struct {
	Start  *rules.State  // with the learner to play, and no past
	Flips  []board.Point // from the starting tiling
	Scene  *view.Scene   // with the author's marks, and cropped
	Prompt locale.Text   // its Source may be empty
	Lines  []*Variation  // none if the file gives no answer
	// Guess is the first move at which the file left several variations unmarked, so that the first was taken for right.
	Guess *diag.Place
	// OpenChoice is the first move of the learner's that is accepted beside another only because an earlier move is marked right.
	OpenChoice *diag.Place
}

// Read reads a problem, and warns of each variation that it has to cut. On any other fault it logs an error and returns nil.
func (e Entry) Read(options Options, log *diag.Log) *Problem {
	if e.Fault != nil {
		log.Add(e.Fault)
		return nil
	}
	if e.isBlank() {
		log.Errorf(e.At(), "this file has no stones and no moves").Suggest("set the problem up in an SGF editor, and save it again")
		return nil
	}
	p := &Problem{Prompt: e.prompt()}
	variations, fault := p.setUp(e, options)
	if fault != nil {
		log.Add(gamefile.Explain(e.Source, fault))
		return nil
	}
	w := &walker{source: e.Source, tree: variations, words: options.Words, rule: options.Unmarked, learner: p.Start.ToPlay, log: log}
	if !w.walkAll(p.Start) {
		return nil
	}
	p.Guess = w.settle()
	p.OpenChoice = w.openChoice
	p.Lines = w.lines
	if w.sawAnswer && !slices.ContainsFunc(p.Lines, func(l *Variation) bool { return l.Right }) {
		log.Errorf(e.At(), "the solution of this problem cannot be played").Suggest("correct its first move")
		return nil
	}
	if p.Start.Layout().IsGrid() {
		p.Scene.Crop = e.crop(p, w.played)
	}
	return p
}

func (e Entry) prompt() locale.Text {
	for _, node := range e.own {
		if text := e.comment(node); text.Source != "" {
			return text
		}
	}
	for _, node := range slices.Backward(e.shared) {
		if text := e.comment(node); text.Source != "" && len(text.Source) <= longestSharedPrompt {
			return text
		}
	}
	return locale.Text{}
}

func (e Entry) comment(node *sgf.Node) locale.Text {
	property := node.Find("C")
	if property == nil {
		return locale.Text{}
	}
	return locale.NewLiteral("prompt", withoutKeywords(node.Comment()), e.Source.At(property.Offset))
}

// setUp works out the position and its marks, and returns the variations as the children of an empty root.
func (p *Problem) setUp(e Entry, options Options) (*tree.Tree, *record.Fault) {
	var line []*sgf.Node
	for _, node := range slices.Backward(e.nodes()) {
		line = []*sgf.Node{{Properties: node.Properties, Children: line}}
	}
	position, fault := e.readTree(line)
	if fault != nil {
		return nil, fault
	}
	last := position.Root.End()
	state, fault := position.StateAt(last)
	if fault != nil {
		return nil, fault
	}
	variations, fault := e.readTree(e.last().Children)
	if fault != nil {
		return nil, fault
	}
	player := e.player(state.ToPlay, firstMovers(variations.Root), p.Prompt.Source, options.Player)
	p.Start = rules.NewState(state.Game, rules.Setup{Width: state.Setup.Width, Height: state.Setup.Height}, state.Position, player)
	p.Scene = view.NewScene(state.Position)
	for depth, node := range last.Path() {
		p.Flips = append(p.Flips, node.Flips...)
		if node.HasMove() && node.Action.Kind == rules.Flip {
			p.Flips = append(p.Flips, node.Action.Point)
		}
		for _, mark := range node.Marks {
			if depth > len(e.shared) {
				mark.Draw(p.Scene)
			}
		}
	}
	return variations, nil
}

// readTree reads nodes as the children of a root that only says which board they are on.
func (e Entry) readTree(children []*sgf.Node) (*tree.Tree, *record.Fault) {
	root := &sgf.Node{Children: children}
	for _, name := range []string{"GM", "SZ", "HV"} {
		if property := e.inherited(name); property != nil {
			root.Properties = append(root.Properties, *property)
		}
	}
	return sgf.ReadTree(root)
}

// inherited returns the problem's own property with a name, or else its chapter's or its book's.
func (e Entry) inherited(name string) *sgf.Property {
	for _, node := range slices.Backward(e.nodes()) {
		if property := node.Find(name); property != nil {
			return property
		}
	}
	return nil
}

// player returns who the learner is. The moves have the last word, since editors write PL whether or not it is meant.
func (e Entry) player(toPlay board.Color, movers []board.Color, prompt string, fallback board.Color) board.Color {
	stated := slices.ContainsFunc(e.nodes(), func(node *sgf.Node) bool { return has(node, "PL", "B", "W") })
	switch {
	case stated && (len(movers) == 0 || slices.Contains(movers, toPlay)):
		return toPlay
	case len(movers) > 0:
		return movers[0]
	case blackToPlay().MatchString(prompt):
		return board.Black
	case whiteToPlay().MatchString(prompt):
		return board.White
	case fallback != board.Empty:
		return fallback
	}
	return board.Black
}

// firstMovers returns who begins each variation below a node.
func firstMovers(node *tree.Node) (movers []board.Color) {
	for _, child := range node.Children {
		for child != nil && !child.HasMove() {
			child = child.Next()
		}
		if child != nil {
			movers = append(movers, child.Mover)
		}
	}
	return movers
}

// crop returns the part of the board that the file's VW asks for, or else the part where the problem takes place.
// Either way it holds every point that is played on.
func (e Entry) crop(p *Problem, played []board.Point) view.Crop {
	pos := &p.Start.Position
	l := pos.Layout
	var crop view.Crop
	if asked := e.viewPoints(l); len(asked) > 1 {
		crop = bounds(l, slices.Concat(asked, played))
	} else {
		marked := slices.DeleteFunc(slices.Clone(l.Listing()), func(q board.Point) bool { return p.Scene.Notes[q] == view.Note{} })
		crop = bounds(l, slices.Concat(played, marked, pos.Points(board.Black), pos.Points(board.White)))
		crop.Left, crop.Right = widen(crop.Left, crop.Right, l.Width)
		crop.Top, crop.Bottom = widen(crop.Top, crop.Bottom, l.Height)
	}
	if crop.Right <= crop.Left || crop == (view.Crop{Right: l.Width, Bottom: l.Height}) {
		return view.Crop{}
	}
	return crop
}

// viewPoints returns the points of the VW that is in force. An empty or damaged one has none.
func (e Entry) viewPoints(l *board.Layout) []board.Point {
	property := e.inherited("VW")
	if property == nil || strings.TrimSpace(property.Values[0]) == "" {
		return nil
	}
	points, _ := property.Points(l)
	return points
}

func bounds(l *board.Layout, points []board.Point) view.Crop {
	box := view.Crop{Left: l.Width, Top: l.Height}
	for _, p := range points {
		site := l.Sites[p]
		box.Left = min(box.Left, site.Column)
		box.Right = max(box.Right, site.Column+1)
		box.Top = min(box.Top, site.Row)
		box.Bottom = max(box.Bottom, site.Row+1)
	}
	return box
}

// widen adds a margin to a range of lines. An edge that is then near is part of the problem.
func widen(from, to, size int) (int, int) {
	from, to = from-cropMargin, to+cropMargin
	if from <= cropMargin {
		from = 0
	}
	if to >= size-cropMargin {
		to = size
	}
	return from, to
}
