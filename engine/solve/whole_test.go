package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// These comparisons give the solver no limit, and brute force every move.

const koThreats = 3

func winsAfter(wins map[stateKey]bool) func(*rules.State) bool {
	return func(next *rules.State) bool { return wins[keyOf(next)] }
}

func TestCaptureAndSaveAgreeWithBruteForceWithNoLimit(t *testing.T) {
	t.Parallel()
	rng, count := rand.New(rand.NewPCG(6, 6)), tally{T: t}
	for range 60 * *rounds {
		owner, kind := board.White, solve.Capture
		if rng.IntN(2) == 0 {
			owner, kind = board.Black, solve.Save
		}
		s, region := corner(rng, owner)
		target := pickStone(rng, s, owner, 1, 3)
		if target == board.NoPoint {
			continue
		}
		b := &brute{seeker: owner.Opponent(), koMaster: board.White, threats: koThreats, waits: true}
		b.actions = func(s *rules.State) []rules.Action { return actionsAt(s, region, nil) }
		b.over = func(s *rules.State) (bool, bool) {
			gone := s.Position.At(target) != owner
			return gone, gone
		}
		if wins := b.graph(s); wins != nil {
			count.compareVerdicts(s, solve.Goal{Kind: kind, Target: target, Scope: 6}, b, winsAfter(wins))
		}
	}
	count.finish()
}

func TestLifeAndDeathOfAWholeGroupAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	rng, count := rand.New(rand.NewPCG(7, 7)), tally{T: t}
	for range 110 * *rounds {
		goal, owner := solve.Goal{Kind: solve.Kill}, board.White
		if rng.IntN(2) == 0 {
			goal.Kind, owner = solve.Live, board.Black
		}
		b := &brute{seeker: owner.Opponent(), koMaster: board.White, threats: koThreats, waits: true}
		if rng.IntN(2) == 0 {
			goal.Result, b.koMaster = solve.Ko, board.Black
		}
		s, region := corner(rng, owner)
		goal.Target = pickStone(rng, s, owner, 2, 9)
		group := s.Position.Points(owner)
		if goal.Target == board.NoPoint || len(solve.New(s, goal).Group()) != len(group) {
			continue
		}
		b.actions = func(s *rules.State) []rules.Action { return actionsAt(s, region, nil) }
		b.over = func(s *rules.State) (bool, bool) {
			gone := !slices.ContainsFunc(group, func(p board.Point) bool { return s.Position.At(p) == owner })
			return gone, gone
		}
		if wins := b.graph(s); wins != nil {
			count.compareVerdicts(s, goal, b, winsAfter(wins))
		}
	}
	count.finish()
}

// compareVerdicts has the solver judge each of brute force's first moves, also those that it would not have listed.
func (t *tally) compareVerdicts(s *rules.State, goal solve.Goal, b *brute, seekerWins func(*rules.State) bool) {
	t.Helper()
	solver, verdicts := solve.New(s, goal), map[solve.Verdict]bool{}
	for _, a := range b.actions(s) {
		next := b.play(s, a)
		if next == nil || a == rules.PassAction { // to the solver, a first pass is no waiting
			continue
		}
		want := solve.Loses
		if seekerWins(next) == (b.seeker == s.ToPlay) {
			want = solve.Wins
		}
		verdicts[want] = true
		if got := solver.Judge(next); got != want {
			t.Errorf("%s %s %s after %s: got %v, want %v%s", goal.Kind, s.Layout().Name(goal.Target), goal.Result, a.Name(s.Layout()), got, want, draw(s))
			break
		}
	}
	t.positions++
	if len(verdicts) == 2 {
		t.decisive++
	}
}
