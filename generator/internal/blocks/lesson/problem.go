package lesson

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

const (
	mostProblemMoves = 2000
	cropMargin       = 2
)

var (
	// goproblems.com writes RIGHT anywhere in a comment; other collections start it with a word or a plus.
	rightPattern  = regexp.MustCompile(`\bRIGHT\b|(?i)^(\+|(correct|right|success)\s*([.!:,]|answer|$))|^(正解|정해|정답)`)
	markerPattern = regexp.MustCompile(`\b(RIGHT|CHOICE|FORCE|NOTTHIS)\b|^\+`)
)

// problem is an SGF file being read as a move tree.
type problem struct {
	*reading
	source *diag.File
	moves  int
	used   board.Set // points that hold a stone at any time
}

// readProblem takes the position and the lines from an SGF file. On a fault it logs it and leaves no stage.
func (r *reading) readProblem(field *block.Field) {
	if len(r.src.Body) > 0 {
		r.src.Log.Errorf(r.src.Body[0].At, "this exercise has both a drawing and an `sgf` file").Suggest("remove one of the two")
		return
	}
	file := gamefile.Named(r.src, field.Value)
	if file == nil {
		return
	}
	p := &problem{reading: r, source: file.Source}
	node, state := p.readSetup()
	if node == nil {
		return
	}
	d := &diagram.Diagram{Start: state, Scene: node.Scene(state), Caption: r.src.Text("caption"), Alt: r.src.Text("alt")}
	d.Scene.Coordinates = r.src.Bool("coordinates", true)
	stage := newStage(r.src, d)
	if stage == nil || !p.walk(node, stage.state, &line{}) {
		return
	}
	if len(r.lines) == 0 {
		if r.src.One("goal") == nil {
			r.src.Log.Errorf(field.Value.At, "this file has no moves").Suggest("add the solution to it, or state a `goal`")
			return
		}
	} else if !slices.ContainsFunc(r.lines, func(l *line) bool { return l.Right }) {
		p.trustMainLine()
	}
	stage.look.Crop = p.crop(&state.Position)
	r.stage = stage
}

func isMove(node *sgf.Node) bool { return node.Find("B") != nil || node.Find("W") != nil }

// readSetup returns the last node before the first move, and its position.
func (p *problem) readSetup() (*sgf.Node, *rules.State) {
	node, _, fault := sgf.Parse(p.source.Text)
	var state *rules.State
	if fault == nil {
		state, fault = sgf.Start(node)
	}
	for fault == nil {
		state, fault = node.Apply(state)
		if fault != nil {
			break
		}
		if p.prompt.Source == "" {
			p.prompt = p.comment(node, "prompt")
		}
		next := node.Next()
		if next != nil && !isMove(next) {
			node = next
			continue
		}
		toPlay := state.ToPlay
		if next != nil {
			toPlay = board.White
			if next.Find("B") != nil {
				toPlay = board.Black
			}
		}
		return node, rules.NewState(state.Game, rules.Setup{Width: state.Setup.Width, Height: state.Setup.Height}, state.Position, toPlay)
	}
	p.src.Log.Add(gamefile.Explain(p.source, fault))
	return nil, nil
}

func (p *problem) comment(node *sgf.Node, role string) locale.Text {
	if property := node.Find("C"); property != nil {
		return locale.NewLiteral(role, markerPattern.ReplaceAllString(node.Comment(), ""), p.source.At(property.Offset))
	}
	return locale.Text{}
}

// walk adds a line for each end of the tree below a node, and for each comment on the way.
func (p *problem) walk(node *sgf.Node, state *rules.State, before *line) bool {
	for _, child := range node.Children {
		here := &line{Moves: slices.Clip(before.Moves), places: slices.Clip(before.places), Right: before.Right}
		after := state
		if isMove(child) {
			after = p.play(child, state, here)
			if after == nil {
				return false
			}
		}
		here.Right = (here.Right || marksRight(child, after, len(here.Moves))) && child.Find("BM") == nil && child.Find("WV") == nil
		here.Why = p.addText(p.comment(child, "why"))
		if len(here.Moves) > 0 && (len(child.Children) == 0 || here.Why != 0) {
			added := *here
			added.Branch = len(child.Children) > 0
			p.lines = append(p.lines, &added)
		}
		if !p.walk(child, after, here) {
			return false
		}
	}
	return true
}

func (p *problem) play(node *sgf.Node, state *rules.State, onto *line) *rules.State {
	at := p.source.At(node.Properties[0].Offset)
	after, fault := node.Apply(state)
	p.moves++
	switch {
	case fault != nil:
		p.src.Log.Add(gamefile.Explain(p.source, fault))
	case p.moves > mostProblemMoves:
		p.src.Log.Errorf(at, "a problem has at most %d moves", mostProblemMoves).Suggest("remove some variations")
	default:
		if plain, _ := state.Play(after.Last); plain == nil || !plain.Position.Equal(&after.Position) || plain.Mover != after.Mover {
			p.src.Log.Errorf(at, "in a problem the two sides must simply take turns, and here it is %s's", state.ToPlay).
				Suggest("remove this variation, or the stones that it adds")
			return nil
		}
		if after.Last.Point != board.NoPoint {
			p.used.Add(after.Last.Point)
		}
		onto.Moves, onto.places = append(onto.Moves, after.Last.Name(state.Layout())), append(onto.places, at)
		return after
	}
	return nil
}

func marksRight(node *sgf.Node, state *rules.State, moves int) bool {
	learner := state.ToPlay
	if moves%2 == 1 {
		learner = state.Mover
	}
	goodFor := "G" + strings.ToUpper(learner.String()[:1])
	return rightPattern.MatchString(node.Comment()) || rightPattern.MatchString(node.Info("N")) && node.Find("N") != nil ||
		node.Find(goodFor) != nil || node.Find("TE") != nil && moves%2 == 1 && len(node.Children) == 0
}

// trustMainLine serves files that mark no line as right. The main line is then
// the solution, with the variations in which only the opponent departs from it.
func (p *problem) trustMainLine() {
	main := p.lines[slices.IndexFunc(p.lines, func(l *line) bool { return !l.Branch })].Moves
	for _, l := range p.lines {
		shared := 0
		for shared < min(len(main), len(l.Moves)) && main[shared] == l.Moves[shared] {
			shared++
		}
		first := slices.IndexFunc(p.lines, func(other *line) bool {
			return !other.Branch && len(other.Moves) > shared && slices.Equal(other.Moves[:shared+1], l.Moves[:min(shared+1, len(l.Moves))])
		})
		l.Right = !l.Branch && (shared == len(main) || shared%2 == 1 && p.lines[first] == l)
	}
}

// crop returns the part of the board in which the problem takes place.
func (p *problem) crop(pos *board.Position) view.Crop {
	l := pos.Layout
	crop := view.Crop{Left: l.Width, Top: l.Height}
	for i, site := range l.Sites {
		if q := board.Point(i); p.used.Has(q) || pos.At(q) != board.Empty {
			crop.Left, crop.Right = min(crop.Left, site.Column-cropMargin), max(crop.Right, site.Column+1+cropMargin)
			crop.Top, crop.Bottom = min(crop.Top, site.Row-cropMargin), max(crop.Bottom, site.Row+1+cropMargin)
		}
	}
	// An edge that is near is part of the problem.
	reach := func(from, to, size int) (int, int) {
		if from <= cropMargin {
			from = 0
		}
		if to >= size-cropMargin {
			to = size
		}
		return from, to
	}
	crop.Left, crop.Right = reach(crop.Left, crop.Right, l.Width)
	crop.Top, crop.Bottom = reach(crop.Top, crop.Bottom, l.Height)
	if crop.Right <= crop.Left || crop == (view.Crop{Right: l.Width, Bottom: l.Height}) {
		return view.Crop{}
	}
	return crop
}
