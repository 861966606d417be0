package study

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Flaw is the code of why `hoshi check` would refuse a block.
type Flaw string

// The flaws.
const (
	NoLiberties Flaw = "no-liberties"
	IllegalLine Flaw = "illegal-line"
	NoTarget    Flaw = "no-target"
	OneGroup    Flaw = "one-group" // the two that are to be joined or cut
	WrongTurn   Flaw = "wrong-turn"
	Pointless   Flaw = "pointless"
	Unreachable Flaw = "unreachable"
	Unproved    Flaw = "unproved"
	FailingLine Flaw = "failing-line" // a `solution`
	WinningLine Flaw = "winning-line" // a `mistake`
	Unwritable  Flaw = "unwritable"   // the block cannot hold this position
)

// Report is a study as a block of Markdown, and what the solver makes of that.
type Report struct {
	Text string
	// Block is Text as it is read back. It is what has been proved, so the generator will prove the same.
	Block *notation.Document
	Start *rules.State

	Flaw   Flaw
	Points []board.Point  // that the flaw is about
	Line   []rules.Action // the same

	// These are nil unless there is a goal that could be put to the solver.
	Finding  *exercise.Finding
	Exercise *exercise.Exercise
}

// Prover writes and proves blocks. It keeps its last proof, since most changes leave the problem as it is.
type Prover struct {
	question string
	finding  exercise.Finding
	exercise *exercise.Exercise
}

// Report writes a draft and proves its goal, if it has one. It fails if the block's position cannot be reached.
func (p *Prover) Report(draft notation.Draft) (*Report, *record.Fault) {
	r := &Report{}
	if fault := r.write(&draft); fault != nil {
		return nil, fault
	}
	if r.Flaw != "" || r.Block.Kind == notation.Board {
		return r, nil
	}
	claims := r.checkPosition()
	if r.Flaw != "" || notation.Setting(r.Block.Start, "goal") == "" {
		return r, nil
	}
	goal := r.checkGoal()
	if r.Flaw != "" {
		return r, nil
	}
	p.prove(r, goal, claims)
	r.checkFinding(claims)
	if r.Flaw != "" {
		return r, nil
	}
	// Only now is it known what the crop must show, and which of the commented lines are right.
	for _, action := range r.Finding.Solutions {
		draft.Shown = append(draft.Shown, action.Point)
	}
	if r.Finding.Finished() {
		draft.Judge = r.judge
	}
	return r, r.write(&draft)
}

func (r *Report) write(draft *notation.Draft) (fault *record.Fault) {
	r.Text, fault = draft.Write()
	if fault != nil {
		return fault
	}
	r.Block, _ = notation.ReadDocument(r.Text)
	if r.Block != nil {
		r.Start, _ = r.Block.Tree.StateAt(r.Block.Start)
	}
	if r.Start == nil {
		r.Flaw = Unwritable
	}
	return nil
}

// checkPosition returns the author's lines, if they and the position are legal.
func (r *Report) checkPosition() (claims []exercise.Claim) {
	if r.Block.Kind == notation.Sequence {
		if _, fault := r.Block.Tree.StateAt(r.Block.Start.End()); fault != nil || r.Block.Start.Next() == nil {
			r.Flaw = Unwritable
		}
		return nil
	}
	r.Points = Smothered(&r.Start.Position)
	if len(r.Points) > 0 {
		r.Flaw = NoLiberties
		return nil
	}
	for _, variation := range notation.Variations(r.Block.Start, r.Start.ToPlay) {
		if After(r.Start, variation.Actions) == nil {
			r.Flaw, r.Line = IllegalLine, variation.Actions
		}
		claims = append(claims, exercise.Claim{Actions: variation.Actions, Right: variation.IsRight})
	}
	return claims
}

// After returns the state after some actions, or nil if one is illegal.
func After(state *rules.State, actions []rules.Action) *rules.State {
	for i := 0; i < len(actions) && state != nil; i++ {
		state, _ = state.Play(actions[i])
	}
	return state
}

func (r *Report) checkGoal() solve.Goal {
	pos := &r.Start.Position
	goal, ok := notation.ReadGoal(r.Block.Start, pos)
	switch {
	case !ok:
		r.Flaw = NoTarget
	case notation.Player(goal, pos) != r.Start.ToPlay:
		r.Flaw = WrongTurn
	case goal.Kind.Paired() && slices.Contains(pos.Group(goal.Target), goal.Other):
		r.Flaw = OneGroup
	}
	return goal
}

func (p *Prover) prove(r *Report, goal solve.Goal, claims []exercise.Claim) {
	l := r.Start.Layout()
	opening, _ := r.Block.Tree.Record(r.Block.Start)
	var question wire.Writer
	question.List("")
	question.String("", string(opening.JSON()))
	exercise.WriteGoal(&question, l, goal)
	for _, claim := range claims {
		question.Bool("", claim.Right)
		question.String("", strings.Join(rules.Names(l, claim.Actions), " "))
	}
	if text := string(question.Bytes()); text != p.question {
		found := exercise.Prove(r.Start, goal, claims, nil)
		*p = Prover{text, found, exercise.New(r.Start, found.Goal)}
	}
	r.Finding, r.Exercise = &p.finding, p.exercise
}

func (r *Report) checkFinding(claims []exercise.Claim) {
	found := r.Finding
	hasSolutions := len(found.Solutions) > 0 && !found.Pointless()
	hasOwnSolution := slices.ContainsFunc(claims, func(claim exercise.Claim) bool { return claim.Right })
	switch {
	case !found.Finished() && !hasSolutions && !hasOwnSolution:
		r.Flaw = Unproved
	case !found.Finished():
	case found.Pointless():
		r.Flaw = Pointless
	case !hasSolutions:
		r.Flaw, r.Line = Unreachable, found.Line
	case len(found.Slips) > 0:
		slip := found.Slips[0]
		r.Flaw, r.Line = WinningLine, claims[slip.Line].Actions[:slip.Move+1]
		if claims[slip.Line].Right {
			r.Flaw = FailingLine
		}
	}
}

// judge says whether each of the learner's moves in a line keeps the goal in reach.
func (r *Report) judge(line []rules.Action) (isRight, isKnown bool) {
	if After(r.Start, line) == nil {
		return false, false
	}
	for played := 1; played <= len(line); played += 2 {
		state := After(r.Start, line[:played])
		r.Exercise.Allow(nodesForALine)
		if verdict := r.Exercise.Judge(state); verdict != solve.Wins || r.Exercise.Over(state) {
			return verdict == solve.Wins, verdict != solve.Unproved
		}
	}
	return true, true
}

const (
	nodesForALine = 30_000
	// mostRefutations is how many failing moves are shown. They are the likeliest ones.
	mostRefutations = 16
)

// Try is one of the learner's moves, and the answer to it.
type Try struct {
	Move rules.Action
	exercise.Turn
}

// Tries returns the learner's winning moves in a state of the exercise, and the likeliest of those that fail.
func (r *Report) Tries(state *rules.State) (wins []rules.Action, failures []Try) {
	e := r.Exercise
	if state == r.Start {
		wins = r.Finding.Solutions
	}
	e.Allow(nodesForALine)
	if e.Judge(state) == solve.Unproved || e.Over(state) {
		return wins, nil
	}
	for _, next := range e.Successors(state) {
		isSettled := state == r.Start && (slices.Contains(wins, next.Last) || len(failures) >= mostRefutations)
		if isSettled || next.Last.Kind == rules.Pass {
			continue
		}
		e.Allow(nodesForALine)
		switch verdict := e.Judge(next); {
		case verdict == solve.Wins && state != r.Start:
			wins = append(wins, next.Last)
		case verdict == solve.Loses && len(failures) < mostRefutations:
			failures = append(failures, Try{next.Last, e.Answer(next)})
		}
	}
	return wins, failures
}

// Answer judges the learner's last move in a state of the exercise.
func (r *Report) Answer(state *rules.State) exercise.Turn {
	r.Exercise.Allow(nodesForALine)
	return r.Exercise.Answer(state)
}
