package lesson

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// variation is a branch of the author's move tree, from the learner's first move on.
type variation struct {
	Moves []string `json:"moves"`
	Right bool     `json:"right"`
	Why   textID   `json:"why,omitempty"`
	// Branch marks a line that is there only for its comment, as other lines go on from it.
	Branch bool `json:"branch,omitempty"`
	// Choice marks a line that the opponent is to prefer.
	Choice bool `json:"choice,omitempty"`
	// Marks go with the comment. Each is a note, as exercise.WriteLook writes one: a point, a shape, a label and no class.
	Marks [][4]string `json:"marks,omitempty"`

	places   []diag.Place // by move
	fromFile bool
	guessed  bool // the file does not say whether it is right
}

// explained is a field with the `why:` that follows it.
type explained struct {
	*block.Field
	why locale.Text
}

// withReasons returns the fields that have one of the keys, in order.
func withReasons(src *block.Source, keys ...string) []explained {
	var list []explained
	for i, field := range src.Fields {
		switch {
		case slices.Contains(keys, field.Key):
			list = append(list, explained{Field: field})
		case field.Key != "why":
		case i > 0 && slices.Contains(keys, src.Fields[i-1].Key):
			list[len(list)-1].why = field.Text()
		default:
			src.Log.Errorf(field.KeyAt, "this `why` explains nothing").Suggest("put it right below a `%s` line", strings.Join(keys, "` or `"))
		}
	}
	return list
}

// readLines reads each `solution:` and `mistake:`, and reports whether all are legal.
func (r *exerciseReader) readLines() bool {
	for _, field := range withReasons(r.src, "solution", "mistake") {
		why, list := r.addText(field.why), words(field.Field)
		for more := true; more; {
			end := slices.IndexFunc(list, func(word block.Line) bool { return strings.EqualFold(word.Text, "or") })
			more = end >= 0
			if !more {
				end = len(list)
			}
			if !r.addLine(field.Field, list[:end], why) {
				return false
			}
			list = list[min(end+1, len(list)):]
		}
	}
	r.data.Lines = r.lines
	return true
}

func (r *exerciseReader) addLine(field *block.Field, moves []block.Line, why textID) bool {
	if len(moves) == 0 {
		r.log.Errorf(field.Value.At, "this `%s` is missing a move", field.Key).Suggest("write the moves of both sides in turn, as in `%s: C2 D2 E2`", field.Key)
		return false
	}
	added, state := &variation{Right: field.Key == "solution", Why: why}, r.state
	for _, word := range moves {
		action, ok := r.Action(r.log, word)
		if !ok {
			return false
		}
		state = diagram.Play(r.log, state, action, word.At)
		if state == nil {
			return false
		}
		added.Moves = append(added.Moves, action.Name(r.layout()))
		added.places = append(added.places, word.At)
	}
	r.lines = append(r.lines, added)
	return true
}

// claims returns the lines for the solver to check. One that only carries a comment claims nothing.
func (r *exerciseReader) claims() []exercise.Claim {
	claims := make([]exercise.Claim, len(r.lines))
	for i, l := range r.lines {
		claims[i].Right = true
		if !l.Branch {
			claims[i] = exercise.Claim{Actions: parseActions(r.layout(), l.Moves), Right: l.Right, Yields: l.fromFile}
		}
	}
	return claims
}

// parseActions reads moves that have been played once already.
func parseActions(l *board.Layout, names []string) []rules.Action {
	actions := make([]rules.Action, len(names))
	for i, name := range names {
		actions[i], _ = rules.ParseAction(l, name)
	}
	return actions
}

// readTree reads an exercise that has only the author's word for its answer.
func (r *exerciseReader) readTree() {
	if r.readLines() {
		r.followLines()
	}
}

func (r *exerciseReader) followLines() {
	r.data.Kind = "tree"
	r.data.Solutions = r.rightFirstMoves()
	r.answerLine = nil
	for _, l := range r.lines {
		if l.Right && len(l.Moves) > len(r.answerLine) && slices.Equal(l.Moves[:len(r.answerLine)], r.answerLine) {
			r.answerLine = l.Moves
		}
		if !l.Right && !l.Branch {
			r.checkMistake(l)
		}
	}
}

func (r *exerciseReader) rightFirstMoves() (moves []string) {
	for _, l := range r.lines {
		if l.Right && !slices.Contains(moves, l.Moves[0]) {
			moves = append(moves, l.Moves[0])
		}
	}
	return moves
}

// lastOwnMove returns the index of the learner's last move among so many. The learner's are the even ones.
func lastOwnMove(moves int) int {
	last := moves - 1
	return last - last%2
}

// checkMistake reports a mistake that a solution contradicts, or that leaves the learner without a reason.
func (r *exerciseReader) checkMistake(mistake *variation) {
	own := mistake.Moves[:lastOwnMove(len(mistake.Moves))+1]
	at := mistake.places[len(own)-1]
	switch {
	case slices.ContainsFunc(r.lines, func(l *variation) bool {
		return l.Right && len(l.Moves) >= len(own) && slices.Equal(l.Moves[:len(own)], own)
	}):
		if r.problem == nil {
			r.log.Errorf(at, "%s is both a mistake and part of a solution", own[len(own)-1]).Suggest("end the `mistake` on the move that goes wrong, or on its refutation")
		}
	case len(mistake.Moves) == 1 && mistake.Why == 0 && r.problem == nil:
		r.log.Errorf(at, "nothing tells the learner why %s is a mistake", own[0]).Suggest("add the opponent's answer, or a `why` on the next line")
	}
}
