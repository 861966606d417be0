package review

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/solve"
)

var sweepGames = flag.Int("sweep", 0, "ask for a hint and a verdict at every move of this many games, in place of a sample")

// TestSweep plays careless games, and checks each reason that the coach gives by other means than the coach's.
func TestSweep(t *testing.T) {
	t.Parallel()
	var c cpu.CPU
	given := map[Reason]int{}
	for seed := range uint64(max(*sweepGames, 2)) {
		rng := rand.New(rand.NewPCG(seed, 15))
		state, _ := []rules.Game{gogame.Game{}, crystal.Game{}, gogame.Game{}}[seed%3].Start(rules.Setup{})
		for !state.Over() && state.Turns < 100 {
			sensible := c.Move(state, cpu.Options{Level: 2, Seed: seed})
			played := sensible
			if rng.IntN(3) == 0 {
				legal, _ := state.Options()
				played = legal[rng.IntN(len(legal))]
			}
			next, _ := state.Play(played)
			for _, m := range advice(&c, next, sensible) {
				given[m.Reason]++
				if m.Reason != "" && !isTrue(state, &m) {
					l := state.Layout()
					t.Errorf("game %d, move %d: %s at %v is false of %s beside %s\n%s", seed, next.Turns, m.Reason,
						l.Names(m.Points), m.Played[0].Name(l), m.Better[0].Name(l), drawing(&state.Position))
				}
			}
			state = next
		}
	}
	t.Log(given)
	if len(given) < 4 {
		t.Errorf("too few reasons came up: %v", given)
	}
}

// advice returns the hint before a move and the verdict on it. The sample leaves out their searches, and takes every stone to be at stake.
func advice(c *cpu.CPU, after *rules.State, better rules.Action) (moments []Moment) {
	if *sweepGames > 0 {
		return []Moment{finish(Hint(c, after.Prev)), finish(Judge(c, after))}
	}
	for _, played := range []rules.Action{rules.PassAction, after.Last} {
		if played != better && after.Turns%6 < 2 {
			proof := Explain(after.Prev, played, better, Clues{AtStake: func([]board.Point) bool { return true }})
			moments = append(moments, Moment{Played: []rules.Action{played}, Better: []rules.Action{better}, Reason: proof.Reason, Points: proof.Points})
		}
	}
	return moments
}

func drawing(pos *board.Position) string {
	var out strings.Builder
	for _, row := range pos.Layout.Rows {
		for _, p := range row {
			out.WriteString([]string{". ", "X ", "O "}[pos.At(p)])
		}
		out.WriteString("\n")
	}
	return out.String()
}

// isTrue checks what a reason's sentence says, and what its hint says of the better move.
func isTrue(before *rules.State, m *Moment) bool {
	open := *before
	open.Passes = 0
	played, _ := open.Play(m.Played[0])
	better, _ := open.Play(m.Better[0])
	mover, p := before.ToPlay, m.Points[0]
	goal := func(kind solve.Kind) solve.Goal { return solve.Goal{Kind: kind, Target: p} }
	switch m.Reason {
	case LeftInAtari:
		return canBeTaken(played, p) && len(before.Position.Liberties(p)) == 1 && len(better.Position.Liberties(p)) > 1
	case SelfAtari:
		return canBeTaken(played, p) && slices.Contains(m.Points, played.Last.Point)
	case Trapped:
		return stands(played, played, goal(solve.Capture), solve.Wins) && stands(&open, better, goal(solve.Save), solve.Wins)
	case MissedCapture:
		return stands(&open, better, goal(solve.Capture), solve.Wins)
	case LadderRun:
		return fallsToAtaris(played, p, 2*played.Layout().Len())
	case LadderChase:
		return len(played.Position.Liberties(p)) == 1 && slices.ContainsFunc(replies(played), func(fled *rules.State) bool {
			return !fallsToAtaris(fled, p, 2*played.Layout().Len())
		})
	case FilledEye:
		return played.Last.Point == p && before.Position.Surrounder(before.Position.Group(p)) == mover && len(before.Position.Group(p)) == 1
	case GroupDies:
		return stands(played, played, goal(solve.Kill), solve.Wins) && stands(&open, better, goal(solve.Live), solve.Wins)
	case MissedKill:
		return stands(&open, better, goal(solve.Kill), solve.Wins) && stands(&open, played, goal(solve.Kill), solve.Loses)
	case MissedCut, LeftCut:
		link := goal(map[Reason]solve.Kind{MissedCut: solve.Cut, LeftCut: solve.Connect}[m.Reason])
		link.Other = m.Points[len(m.Points)-1]
		return stands(&open, better, link, solve.Wins) && stands(&open, played, link, solve.Loses)
	case OpenBorder:
		return closesABorder(before, m.Points, mover) && slices.Contains(m.Points, better.Last.Point)
	case OpenedEye:
		return isEye(before, p, mover) && !isEye(played, p, mover)
	case MissedFlip:
		return isEye(before, p, mover.Opponent()) && !isEye(better, p, mover.Opponent())
	case EyeExposed:
		return canBeOpened(played, p, mover) && !canBeOpened(better, p, mover)
	}
	return false
}

func replies(state *rules.State) (next []*rules.State) {
	legal, _ := state.Options()
	for _, action := range legal {
		reply, _ := state.Play(action)
		next = append(next, reply)
	}
	return next
}

func canBeTaken(state *rules.State, stone board.Point) bool {
	return slices.ContainsFunc(replies(state), func(reply *rules.State) bool { return slices.Contains(reply.Captured, stone) })
}

// fallsToAtaris reports whether the player to move takes a stone with nothing but ataris, whatever the replies.
func fallsToAtaris(state *rules.State, stone board.Point, moves int) bool {
	liberties := state.Position.Liberties(stone)
	return moves > 0 && len(liberties) <= 2 && slices.ContainsFunc(liberties, func(p board.Point) bool {
		chased, _ := state.Play(rules.PlaceAt(p))
		if chased == nil || slices.Contains(chased.Captured, stone) {
			return chased != nil
		}
		return len(chased.Position.Liberties(stone)) == 1 && !slices.ContainsFunc(replies(chased), func(fled *rules.State) bool {
			return !fallsToAtaris(fled, stone, moves-2)
		})
	})
}

func isEye(state *rules.State, p board.Point, owner board.Color) bool {
	return state.Position.Surrounder(state.Position.Group(p)) == owner
}

func canBeOpened(state *rules.State, eye board.Point, owner board.Color) bool {
	return isEye(state, eye, owner) && slices.ContainsFunc(replies(state), func(reply *rules.State) bool {
		return reply.Last.Kind == rules.Flip && !isEye(reply, eye, owner)
	})
}

// closesABorder reports whether the gaps are fewer than the mover's stones, and filling them makes territory.
func closesABorder(state *rules.State, gaps []board.Point, mover board.Color) bool {
	edit := rules.Edit{Black: gaps}
	if mover == board.White {
		edit = rules.Edit{White: gaps}
	}
	closed, _ := state.Edit(edit)
	dead := score.Dead(closed)
	gained := len(score.Of(closed, dead).Territory[mover]) > len(score.Of(state, dead).Territory[mover])
	return gained && len(gaps) < len(state.Position.Points(mover))
}

// stands reports whether a verdict on the goal of start's player survives a wider search: in a wide scope,
// with more nodes, and every legal move of the losing side, not only those near the fight.
func stands(start, state *rules.State, goal solve.Goal, verdict solve.Verdict) bool {
	goal.Scope = widerScope
	solver := solve.New(start, goal)
	solver.Allow(4 * proofNodes)
	states := []*rules.State{state}
	loserMoves := (state.ToPlay == start.ToPlay) == (verdict == solve.Loses)
	if loserMoves && state.Position.At(goal.Target) != board.Empty {
		states = append(states, replies(state)...)
	}
	return !slices.ContainsFunc(states, func(next *rules.State) bool {
		found := solver.Judge(next)
		return found != verdict && found != solve.Unproved
	})
}
