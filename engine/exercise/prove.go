package exercise

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

const (
	// adviceNodes bounds each search that only improves a message.
	adviceNodes = 100_000
	// slowNodes is a proof long enough that a learner would wait for the first reply.
	slowNodes = 20_000
)

// Claim is a line of play that an author calls right or wrong, from the learner's first move on.
type Claim struct {
	Actions []rules.Action
	Right   bool
	// Yields says that the exercise stands even if the solver overrules this line.
	Yields bool
}

// Finding is all that the solver has to say of an exercise.
type Finding struct {
	// Goal is the one to play for. It has the scope in which it was read, and may have lost limits that spoilt it.
	Goal   solve.Goal
	Proved bool
	Doubt  solve.Doubt // why it is not
	// Solutions are in the order of their names.
	Solutions []rules.Action
	// Line is the best play, or if there is no solution the likeliest try and its refutation.
	Line     []rules.Action
	Slips    []Slip
	Lesser   solve.Status // what can be had when the goal cannot
	Outright bool         // more can be had than the goal asks for
	// Replies answers the first moves, if working that out takes long.
	Replies []Reply
}

// Slip is the move at which a claim is false.
type Slip struct {
	Line, Move int
	Refutation []rules.Action
	Better     []rules.Action
}

// Reply is the answer to a first move.
type Reply struct {
	Move rules.Action
	Turn
}

// Finished reports whether every first move has been read, if only within the goal's own limits.
func (f *Finding) Finished() bool { return f.Proved || f.Doubt.Cause == solve.Limit }

// Pointless reports whether the goal is reached by passing.
func (f *Finding) Pointless() bool { return slices.Contains(f.Solutions, rules.PassAction) }

// playable reports whether the finding makes an exercise that agrees with its author.
func (f *Finding) playable(claims []Claim) bool {
	overruled := slices.ContainsFunc(f.Slips, func(s Slip) bool { return !claims[s.Line].Yields })
	return len(f.Solutions) > 0 && !f.Pointless() && !overruled
}

// Prove finds the solutions of an exercise, and tests the author's claims. watch, which may be nil, is the solver's.
//
// An exercise that works only as a sealed position, with no look beyond four liberties or the group's
// own space, is returned as such and not proved. One that works only without its own limits loses them.
func Prove(start *rules.State, goal solve.Goal, claims []Claim, watch func(visited int) bool) Finding {
	found := proveAs(start, goal, claims, watch, solve.DefaultNodes)
	if found.playable(claims) || goal.ByAtari {
		return found
	}
	other := goal
	other.Region, other.Liberties = nil, 0
	if !goal.Limited() {
		other.Scope = solve.Sealed
	}
	second := proveAs(start, other, claims, watch, solve.DefaultNodes/4)
	if !second.Proved || !second.playable(claims) {
		return found
	}
	if other.Scope == solve.Sealed {
		second.Proved, second.Doubt = false, solve.Doubt{Cause: solve.Limit, Gaps: found.Doubt.Gaps}
		if found.Proved {
			second.Doubt.Moves = changedMoves(found, second)
		}
	}
	return second
}

// changedMoves returns the first moves that are solutions in only one of two findings, or else where the author's lines fail.
func changedMoves(wide, sealed Finding) []rules.Action {
	if wide.Pointless() {
		return []rules.Action{rules.PassAction}
	}
	return slices.DeleteFunc(slices.Concat(wide.Solutions, sealed.Solutions), func(a rules.Action) bool {
		return slices.Contains(wide.Solutions, a) && slices.Contains(sealed.Solutions, a)
	})
}

func proveAs(start *rules.State, goal solve.Goal, claims []Claim, watch func(int) bool, nodes int) (found Finding) {
	e := New(start, goal)
	e.Watch = watch
	e.Allow(nodes)
	found.Solutions, found.Proved = e.Solutions()
	found.Goal, found.Doubt = e.Goal, e.Doubt()
	sortByName(start.Layout(), found.Solutions)
	slow := nodes-e.Nodes() > slowNodes
	if !found.Finished() {
		return found
	}
	for i, claim := range claims {
		e.Allow(adviceNodes)
		if slip := e.test(claim); slip != nil {
			slip.Line = i
			found.Slips = append(found.Slips, *slip)
		}
	}
	e.Allow(adviceNodes)
	if len(found.Solutions) == 0 {
		if try := e.Best(start); try != nil {
			found.Line = append([]rules.Action{try.Last}, e.Answer(try).Line...)
		}
		found.Lesser = e.lesser()
		return found
	}
	found.Line = e.Solution(start)
	found.Outright = goal.Result != solve.Outright && e.CanDoBetter()
	if slow && !found.Pointless() {
		found.Replies = e.replies()
	}
	return found
}

// sortByName puts placements before flips, each in the order of the points' names, and the pass last.
func sortByName(l *board.Layout, actions []rules.Action) {
	rank := func(a rules.Action) int {
		switch a.Kind {
		case rules.Place:
			return slices.Index(l.Listing(), a.Point)
		case rules.Flip:
			return l.Len() + slices.Index(l.Listing(), a.Point)
		}
		return 2 * l.Len()
	}
	slices.SortFunc(actions, func(a, b rules.Action) int { return rank(a) - rank(b) })
}

// replies answers the likeliest first moves.
func (e *Exercise) replies() (replies []Reply) {
	const most = 16
	successors := e.Successors(e.start)
	for i, next := range successors[:len(successors)-1] {
		e.Allow(adviceNodes / 4)
		if i >= most && e.Judge(next) != solve.Wins {
			continue
		}
		if turn := e.Answer(next); turn.Outcome != Unproved && e.Nodes() > 0 {
			replies = append(replies, Reply{next.Last, turn})
		}
	}
	return replies
}

// test returns the first move at which a line is proved to differ from the author's claim, or nil.
func (e *Exercise) test(claim Claim) *Slip {
	state, last := e.start, 0
	for i, action := range claim.Actions {
		before := state
		state, _ = state.Play(action)
		if state == nil {
			return nil
		}
		if i%2 == 1 {
			continue
		}
		switch verdict := e.Judge(state); {
		case verdict == solve.Loses && claim.Right:
			slip := &Slip{Move: i, Refutation: e.Answer(state).Line}
			for _, next := range e.Successors(before) {
				if e.Judge(next) == solve.Wins {
					slip.Better = append(slip.Better, next.Last)
				}
			}
			sortByName(state.Layout(), slip.Better)
			return slip
		case verdict != solve.Wins && !claim.Right, verdict == solve.Wins && claim.Right && e.Over(state):
			return nil
		}
		last = i
	}
	if claim.Right {
		return nil
	}
	return &Slip{Move: last}
}

// CanDoBetter reports whether a goal that asks for a ko or a seki is proved to be reached outright.
func (e *Exercise) CanDoBetter() bool {
	if e.Goal.Kind == solve.Live && e.Goal.Result == solve.Seki {
		return e.Status(e.start) == solve.Alive
	}
	return e.reaches(solve.Outright)
}

func (e *Exercise) lesser() solve.Status {
	for _, result := range []solve.Status{solve.Ko, solve.Seki} {
		if e.Goal.Kind.Enclosed() && result != e.Goal.Result && e.reaches(result) {
			return result
		}
	}
	return solve.Outright
}

func (e *Exercise) reaches(result solve.Status) bool {
	goal := e.Goal
	goal.Result, goal.Scope = result, min(goal.Scope, 0)
	return e.aside(goal, adviceNodes).Judge(e.start) == solve.Wins
}
