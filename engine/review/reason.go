package review

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// Reason is the code for what is wrong with a move. docs/developers/coach.md says what each proves.
type Reason string

// The reasons.
const (
	LeftInAtari   Reason = "left-in-atari"
	SelfAtari     Reason = "self-atari"
	Trapped       Reason = "trapped"
	MissedCapture Reason = "missed-capture"
	LadderRun     Reason = "ladder-run"
	LadderChase   Reason = "ladder-chase"
	FilledEye     Reason = "filled-eye"
	GroupDies     Reason = "group-dies"
	MissedKill    Reason = "missed-kill"
	MissedCut     Reason = "missed-cut"
	LeftCut       Reason = "left-cut"
	OpenBorder    Reason = "open-border"
	OpenedEye     Reason = "opened-eye"
	EyeExposed    Reason = "eye-exposed"
	MissedFlip    Reason = "missed-flip"
)

const (
	// proofNodes bounds one proof, and allNodes all that are tried for a move.
	proofNodes = 5_000
	allNodes   = 60_000
	// largestRegion is the most empty points in which life and death is read out.
	largestRegion = 9
	longestProof  = 15
	// widerScope is where a fight is read a second time.
	widerScope = 4
	// mostGaps is how many gaps a border may have. With more, the game is still being played out.
	mostGaps = 3
)

// Clues are what the search believes. They choose among true reasons, and prove none.
type Clues struct {
	// AtStake reports whether the move changes who will own some points.
	AtStake func(points []board.Point) bool
	Dead    []board.Point
}

// Proof is a reason, with the points that it speaks of and the play that shows it.
type Proof struct {
	Reason                   Reason
	Points                   []board.Point
	AfterPlayed, AfterBetter []rules.Action
}

// inquiry compares the states after two actions.
type inquiry struct {
	Clues
	Proof
	before, played, better *rules.State
	mover                  board.Color
	nodes                  int
}

func newInquiry(before *rules.State, played, better rules.Action, clues Clues) *inquiry {
	q := &inquiry{Clues: clues, before: before, mover: before.ToPlay, nodes: allNodes}
	q.played, _ = before.Play(played)
	q.better, _ = before.Play(better)
	return q
}

// Explain returns why an action is worse than another, or nothing if it cannot prove that.
func Explain(before *rules.State, played, better rules.Action, clues Clues) Proof {
	q := newInquiry(before, played, better, clues)
	switch {
	case q.played == nil || q.better == nil:
	case q.played.Closed():
		_ = q.missedCapture() || q.openBorder()
	default:
		// What decides the fate of stones comes first, and then what merely wastes the move.
		_ = q.filledEye(true) || q.ladderRun(true) || q.selfAtari(true) || q.leftInAtari() ||
			q.opensOwnEye() || q.missedFlip() || q.eyeExposed() ||
			q.ladderChase(true) || q.lifeAndDeath() || q.missedCapture() || q.trapped() || q.openBorder() || q.cut() ||
			q.filledEye(false) || q.ladderRun(false) || q.selfAtari(false) || q.ladderChase(false)
	}
	return q.Proof
}

func (q *inquiry) found(reason Reason, points []board.Point, afterPlayed, afterBetter []rules.Action) bool {
	q.Proof = Proof{reason, points, afterPlayed, afterBetter}
	return true
}

// staked returns a colour's groups that the move puts at stake and that have at most some liberties, the largest first.
func (q *inquiry) staked(color board.Color, liberties int) (groups [][]board.Point) {
	pos := &q.before.Position
	for _, group := range pos.Groups(color) {
		if len(pos.Touching(group, board.Empty)) > liberties || !q.AtStake(group) {
			continue
		}
		groups = append(groups, group)
	}
	slices.SortStableFunc(groups, func(a, b []board.Point) int { return len(b) - len(a) })
	return groups
}

// prove says whether the player to move in start reaches a goal from a state that is start or follows it.
func (q *inquiry) prove(start, state *rules.State, goal solve.Goal) (solve.Verdict, *solve.Solver) {
	solver := solve.New(start, goal)
	isTooOpen := goal.Kind.Enclosed() && (!solver.ShutIn() || len(solver.Region()) > largestRegion)
	if q.nodes <= 0 || isTooOpen {
		return solve.Unproved, nil
	}
	verdict := q.judge(solver, state)
	if verdict == solve.Unproved {
		return verdict, solver
	}
	// The first scopes hold one side back. Their verdict stands unless a wider one overturns it.
	goal.Scope = widerScope
	wider := q.judge(solve.New(start, goal), state)
	// Stones that look safe are so often lost that the wider reading of an escape must finish.
	mustFinish := verdict == solve.Wins && goal.Kind == solve.Save
	if wider != verdict && (wider != solve.Unproved || mustFinish) {
		return solve.Unproved, solver
	}
	return verdict, solver
}

// judge asks a solver for its verdict, at the inquiry's expense.
func (q *inquiry) judge(solver *solve.Solver, state *rules.State) solve.Verdict {
	allowed := min(proofNodes, max(q.nodes, 0))
	solver.Allow(allowed)
	verdict := solver.Judge(state)
	if verdict == solve.Wins && solver.Goal.Kind.Friendly() && state.Game.Traits().Flips {
		verdict = judgeEveryReply(solver, state)
	}
	q.nodes -= allowed - solver.Nodes()
	return verdict
}

// judgeEveryReply tries every legal reply on stones that seem safe. Where edges move, a move from outside the fight can matter.
func judgeEveryReply(solver *solve.Solver, state *rules.State) solve.Verdict {
	legal, _ := state.Options()
	for _, action := range legal {
		reply, _ := state.Play(action)
		verdict := solver.Judge(reply)
		if verdict != solve.Wins {
			return verdict
		}
	}
	return solve.Wins
}

// outcome is prove for the mover's goal after one of the two actions.
func (q *inquiry) outcome(state *rules.State, goal solve.Goal) solve.Verdict {
	verdict, _ := q.prove(q.before, state, goal)
	return verdict
}

// shown returns the play by which a goal is reached from a state, and whether it is proved to be.
func (q *inquiry) shown(start, state *rules.State, goal solve.Goal) (line []rules.Action, proved bool) {
	verdict, solver := q.prove(start, state, goal)
	if verdict != solve.Wins {
		return nil, false
	}
	solver.Allow(2 * proofNodes)
	for _, next := range solver.Line(state, longestProof) {
		line = append(line, next.Last)
	}
	return line, true
}
