package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/view"
)

const (
	firstSliceNodes = 4000
	// mostLessonNodes is some ten seconds, after which a learner is better off with "not proved".
	mostLessonNodes = 600_000
	replyNodes      = 100_000
)

// lessonStates returns where an exercise starts and where it stands. Each lesson op takes a "record",
// and in "from" how many of its actions only set the scene. On a fault it fails the call and returns nil.
func (c *call) lessonStates() (start, state *rules.State) {
	r, states := c.replay()
	if r == nil {
		return nil, nil
	}
	from := c.request.Get("from").Int()
	if from < 0 || from > r.Cursor {
		c.fail(string(record.BadField), "from")
		return nil, nil
	}
	return states[from], states[r.Cursor]
}

func (c *call) lessonAnswer() { c.startLessonSearch(false) }

func (c *call) lessonHint() { c.startLessonSearch(true) }

func (c *call) startLessonSearch(hint bool) {
	start, state := c.lessonStates()
	if start == nil {
		return
	}
	goal, ok := exercise.ReadGoal(c.request.Get("goal"), &start.Position)
	if !ok {
		c.fail(string(record.BadField), "goal")
		return
	}
	c.job = lessonSearch(exercise.New(start, goal), state, hint)
}

func (c *call) lessonBoard() {
	start, state := c.lessonStates()
	if start == nil {
		return
	}
	scene := exercise.SceneAsDrawn(exercise.ReadLook(c.request.Get("look"), start.Position), state)
	// "marks" is a look for the present position: the labels and shapes that the comments on show refer to.
	for p, note := range exercise.ReadLook(c.request.Get("marks"), state.Position).Notes {
		if note != (view.Note{}) {
			scene.Notes[p].Mark, scene.Notes[p].Label = note.Mark, note.Label
		}
	}
	c.writeBoard("board", state, scene)
	c.out.Bool("over", state.Over())
	if winner := state.Winner(); winner != board.Empty {
		c.out.String("winner", winner.String())
	}
}

// lessonSearch answers the learner's last move, or finds the next. The solver
// keeps its work, so the proof can be done in slices.
func lessonSearch(e *exercise.Exercise, state *rules.State, hint bool) job {
	spent, slice := 0, firstSliceNodes
	return func(c *call) (float64, bool) {
		e.Allow(slice)
		proved := e.Judge(state) != solve.Unproved
		spent, slice = spent+slice, slice+slice/16
		if !proved && spent < mostLessonNodes {
			return float64(spent) / mostLessonNodes, false
		}
		e.Allow(replyNodes)
		turn := exercise.Turn{Outcome: exercise.Unproved}
		switch {
		case !proved:
		case !hint:
			turn = e.Answer(state)
		default:
			if best := e.Best(state); best != nil && e.Judge(best) == solve.Wins {
				turn.Line = []rules.Action{best.Last}
			}
		}
		c.out.Strings("line", rules.Names(state.Layout(), turn.Line))
		if !hint {
			c.out.String("outcome", string(turn.Outcome))
			c.out.String("reason", string(turn.Reason))
			c.out.Strings("points", state.Layout().Names(turn.Points))
		}
		return 1, true
	}
}
