package lesson

import (
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// option is one answer of a multiple-choice question.
type option struct {
	label, why phrase
	right      bool
}

// readQuiz reads a question whose options and reasons are the author's.
func (r *exerciseReader) readQuiz() {
	r.data.Kind = "choice"
	r.showsTurn = r.src.One("play") != nil && r.startingBoard != nil
	fields := withReasons(r.src, "answer", "option")
	if len(fields) < 2 {
		r.src.Log.Errorf(r.field.KeyAt, "this question has only one answer to choose from").Suggest("add a wrong one with `option`")
	}
	for i, field := range fields {
		right, label := field.Key == "answer", field.Text()
		label.Role = "option" // translators need not be told which is right
		switch {
		case label.Source == "":
			r.src.Log.Errorf(field.KeyAt, "this `%s` is empty", field.Key).Suggest("write what the button says after the colon")
		case !right && field.why.Source == "":
			r.src.Log.Errorf(field.KeyAt, "nothing tells the learner why this option is wrong").Suggest("add a `why` on the next line")
		}
		r.options = append(r.options, option{r.quote(label), r.quote(field.why), right})
		if right {
			r.data.Solutions = append(r.data.Solutions, strconv.Itoa(i+1))
		}
	}
}

// readAsk reads a multiple-choice question that the engine answers and explains.
func (r *exerciseReader) readAsk() {
	r.data.Kind = "choice"
	subject, rest := r.subject([]string{"status", "legal", "winner"})
	var answer string
	switch {
	case subject == "status" && r.expect(rest, 1, "status C3"):
		answer = r.askStatus(rest[0])
	case subject == "legal" && r.expect(rest, 1, "legal C3"):
		answer = r.askLegal(rest[0])
	case subject == "winner" && r.expect(rest, 0, "winner"):
		answer = r.askWinner()
	}
	if answer == "" {
		return
	}
	r.proved, r.data.Solutions = !r.data.Unproved, []string{answer}
	if field := r.src.One("solution"); field != nil {
		r.checkSolution(field.Word())
	}
}

// offer adds an option for each code. All have the same reason, which states the facts.
func (r *exerciseReader) offer(prefix string, codes []string, answer string, why phrase) string {
	for _, code := range codes {
		r.options = append(r.options, option{say(prefix + code), why, code == answer})
	}
	return answer
}

func (r *exerciseReader) askLegal(word block.Line) string {
	action, ok := r.Action(r.log, word)
	if !ok {
		return ""
	}
	r.showsTurn = true
	r.markPoint(action.Point)
	after, reason := r.state.Play(action)
	answer, why := "yes", say("lesson.legal.breathes")
	switch {
	case after == nil:
		answer, why = "no", say("refusal."+string(reason))
	case len(after.Captured) > 0:
		why = say("lesson.legal.captures")
	}
	return r.offer("lesson.option.", []string{"yes", "no"}, answer, why)
}

func (r *exerciseReader) askWinner() string {
	count, answer := r.count(), "draw"
	if winner := count.Winner(); winner != board.Empty {
		answer = winner.String()
	}
	black := describeSum(count, board.Black)
	white := describeSum(count, board.White)
	why := func(page block.Page) string { return black(page) + " " + white(page) }
	return r.offer("lesson.winner.", []string{"black", "white", "draw"}, answer, why)
}
