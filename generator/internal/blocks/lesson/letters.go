package lesson

import (
	"html"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

const (
	// opinionVisits is how long the network looks at each lettered point.
	opinionVisits = 24
	// strongDisagreement is how many points better it must find a `worse` move before it says so.
	// Its estimates are often out by two or three.
	strongDisagreement = 5
)

// lettered is one of the points that a learner chooses among.
type lettered struct {
	explained
	point board.Point
	line  *variation
}

// readLetters reads a choice among lettered points, which the author judges.
func (r *exerciseReader) readLetters() {
	r.data.Kind = "letters"
	r.showsTurn = true
	r.note = say("lesson.letters.judged")
	var choices []lettered
	for _, field := range withReasons(r.src, "best", "worse") {
		choice, ok := r.readLettered(field)
		if !ok {
			return
		}
		if slices.ContainsFunc(choices, func(other lettered) bool { return other.point == choice.point }) {
			r.log.Errorf(field.Value.At, "%s is given twice", r.layout().Name(choice.point)).Suggest("give each point one `best` or `worse` line")
			return
		}
		choices = append(choices, choice)
	}
	if len(r.src.All("worse")) == 0 {
		r.log.Errorf(r.field.KeyAt, "this question has no wrong point to choose").Suggest("add one with `worse`")
		return
	}
	r.giveLetters(choices)
	for _, choice := range choices {
		letter := r.drawing.Notes[choice.point].Label
		r.drawing.Tag("choice", choice.point)
		r.data.Lines = append(r.data.Lines, choice.line)
		r.options = append(r.options, option{func(block.Page) string { return html.EscapeString(letter) }, r.quote(choice.why), choice.line.Right})
		if choice.line.Right {
			r.data.Solutions = append(r.data.Solutions, choice.line.Moves[0])
		}
	}
	r.askSecondOpinion(choices)
}

// readLettered reads a letter or a point, and any moves that show what follows from it.
func (r *exerciseReader) readLettered(field explained) (choice lettered, ok bool) {
	moves := words(field.Field)
	if len(moves) > 0 {
		labelled := slices.IndexFunc(r.drawing.Notes, func(note view.Note) bool { return strings.EqualFold(note.Label, moves[0].Text) })
		switch {
		case labelled >= 0:
			moves[0].Text = r.layout().Name(board.Point(labelled))
		case len([]rune(moves[0].Text)) == 1:
			r.log.Errorf(moves[0].At, "there is no letter `%s` on the board", moves[0].Text).Suggest("draw it on an empty point, or name the point, as in `%s: C3`", field.Key)
			return choice, false
		}
	}
	if !r.addLine(field.Field, moves, 0) {
		return choice, false
	}
	choice = lettered{explained: field, line: r.lines[len(r.lines)-1]}
	choice.line.Right = field.Key == "best"
	choice.point = r.layout().Find(choice.line.Moves[0])
	switch {
	case choice.point == board.NoPoint:
		r.log.Errorf(moves[0].At, "`%s` cannot be given a letter", moves[0].Text).Suggest("name a point on which to place a stone")
	case !r.drawing.Shows(choice.point):
		r.log.Errorf(moves[0].At, "%s is outside the part of the board that is shown", moves[0].Text).Suggest("show more of the board")
	case field.why.Source == "":
		r.log.Errorf(field.KeyAt, "nothing tells the learner what this move does").Suggest("add a `why` on the next line")
	default:
		return choice, true
	}
	return choice, false
}

// giveLetters labels the points that have no letter, and sorts the choices by letter.
// The board's order decides, because the author's might give the answer away.
func (r *exerciseReader) giveLetters(choices []lettered) {
	notes := r.drawing.Notes
	slices.SortFunc(choices, func(a, b lettered) int { return int(a.point) - int(b.point) })
	letter := 'a'
	for _, choice := range choices {
		for ; notes[choice.point].Label == ""; letter++ {
			if !slices.ContainsFunc(notes, func(note view.Note) bool { return strings.EqualFold(note.Label, string(letter)) }) {
				notes[choice.point].Label = string(letter)
			}
		}
	}
	slices.SortFunc(choices, func(a, b lettered) int { return strings.Compare(notes[a.point].Label, notes[b.point].Label) })
}

// askSecondOpinion warns where the network much prefers a move that the author calls worse.
func (r *exerciseReader) askSecondOpinion(choices []lettered) {
	if r.state.Game.Traits().Flips {
		return // the network knows only Go
	}
	var points []board.Point
	for _, choice := range choices {
		points = append(points, choice.point)
	}
	leads := cached(r.proofs, func() []float32 { return estimateLeads(r.state, points) }, "letters", r.record().JSON(), points)
	for i, best := range choices {
		for j, worse := range choices {
			if best.line.Right && !worse.line.Right && leads[j]-leads[i] >= strongDisagreement {
				r.log.Warnf(worse.Value.At, "the computer estimates that %s is about %.0f points better than your best move, %s", worse.line.Moves[0], leads[j]-leads[i], best.line.Moves[0]).
					Suggest("look at the position again; this is an estimate, and you may well be right")
			}
		}
	}
}

// estimateLeads returns the lead that the network expects for the mover after a stone on each point.
func estimateLeads(state *rules.State, points []board.Point) []float32 {
	search := new(cpu.CPU).Analyze(state, 0)
	search.Run(1)
	for _, p := range points {
		search.Probe(rules.PlaceAt(p), opinionVisits)
	}
	result := search.Result()
	leads := make([]float32, len(points))
	for i, p := range points {
		leads[i] = result.Find(rules.PlaceAt(p)).Lead
	}
	return leads
}
