package viewer

import (
	"bytes"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// question stops the reader at a step, to ask for the move that follows it.
type question struct {
	step   int
	prompt locale.Text // may be empty
}

// mainLineMove returns the step that a move of the main line leads to, or -1.
func (v *viewer) mainLineMove(number int) int {
	return slices.IndexFunc(v.steps, func(s step) bool { return !s.inVariation && s.moved && s.number == number && s.parent >= 0 })
}

// readQuestions reads each `ask: 17 Where would you play?`.
func (v *viewer) readQuestions(src *block.Source) {
	for _, field := range src.All("ask") {
		words := field.Value.Words()
		number := 0
		if len(words) > 0 {
			number, _ = strconv.Atoi(strings.TrimRight(words[0].Text, ".:"))
		}
		answer := v.mainLineMove(number)
		switch {
		case number <= 0:
			src.Log.Errorf(field.Value.At, "`ask` must start with the number of a move").Suggest("write, for example, `ask: 17 Where would you play?`")
		case answer < 0:
			src.Log.Errorf(field.Value.At, "move %d is not among the moves that are shown", number).Suggest("check the number, and `part` if there is one")
		case v.steps[answer].state.Last.Kind != rules.Place:
			src.Log.Errorf(field.Value.At, "move %d does not place a stone, so the reader cannot point to it", number).Suggest("ask for another move")
		case slices.ContainsFunc(v.questions, func(q question) bool { return q.step == v.steps[answer].parent }):
			src.Log.Errorf(field.Value.At, "move %d is asked for twice", number).Suggest("remove one of the two")
		default:
			before := v.steps[answer].parent
			prompt := afterFirstWord(field, words)
			prompt.Picture = diagram.Picture(v.steps[before].scene)
			v.questions = append(v.questions, question{before, prompt})
		}
	}
}

// afterFirstWord returns the rest of a field as a text.
func afterFirstWord(field *block.Field, words []block.Line) locale.Text {
	rest := *field
	rest.Value = block.Line{At: field.Value.At}
	if len(words) > 1 {
		skipped := words[1].At.Offset - field.Value.At.Offset
		rest.Value = block.Line{Text: field.Value.Text[skipped:], At: words[1].At}
	}
	return rest.Text()
}

// writeQuestion writes the question at a step, if there is one. The script finds it by its class.
func (v *viewer) writeQuestion(w *bytes.Buffer, page block.Page, index int) {
	for _, q := range v.questions {
		if q.step != index {
			continue
		}
		prompt := html.EscapeString(page.Message("viewer.ask"))
		if q.prompt.Source != "" {
			prompt = page.HTML(q.prompt)
		}
		fmt.Fprintf(w, `<li class="viewer-comment viewer-question" data-step="s%d"><span dir="auto">%s</span></li>`, index, prompt)
	}
}

// keepPart reads `part: 30-60`, and drops the steps before the first of those moves and after the last.
func (v *viewer) keepPart(src *block.Source) bool {
	field := src.One("part")
	if field == nil {
		return true
	}
	from, to, _ := strings.Cut(strings.ReplaceAll(field.Word(), "–", "-"), "-")
	first, _ := strconv.Atoi(strings.TrimSpace(from))
	last, _ := strconv.Atoi(strings.TrimSpace(to))
	if v.mainLineMove(first) < 0 || v.mainLineMove(last) < 0 || last < first {
		src.Log.Errorf(field.Value.At, "`%s` is not a part of this game", field.Value.Text).
			Suggest("write the numbers of its first and last moves, as in `part: 1-30`")
		return false
	}
	root := v.steps[v.mainLineMove(first)].parent
	kept, newIndex := []step{v.steps[root]}, map[int]int{root: 0}
	kept[0].parent = -1
	if first > 1 {
		kept[0].comment = locale.Text{} // it belongs to the part before
	}
	for i, s := range v.steps {
		parent, follows := newIndex[s.parent]
		// A variation is kept whole if it replaces one of the part's moves.
		if follows && (s.number <= last || v.steps[s.parent].inVariation) {
			s.parent, newIndex[i] = parent, len(kept)
			kept = append(kept, s)
		}
	}
	v.steps = kept
	return true
}
