//go:build unix

package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
)

// longGame is the length within which games of CrystalGo should end.
const longGame = 200

// tally sums up a match's games.
type tally struct {
	games, long, turns int
	wins, blackWins    float64 // the first player's, and Black's; a draw is half
	// leads holds Black's lead in each game that was counted.
	leads []float64
	// withGaps is how many of those had an open border.
	withGaps int
}

// add counts a game, unless it has a winner already, and returns its result in words.
func (t *tally) add(end *rules.State, winner, firstColor board.Color) string {
	result := fmt.Sprint(winner, " won without a count")
	if winner == board.Empty {
		count := score.Of(end, score.Dead(end))
		winner, result = count.Winner(), fmt.Sprintf("%s with %d gaps", count.Result(), len(count.Open))
		t.leads = append(t.leads, count.Lead())
		if len(count.Open) > 0 {
			t.withGaps++
		}
	}
	points := [3]float64{0.5, 0.5, 0.5}
	if winner != board.Empty {
		points[winner], points[winner.Opponent()] = 1, 0
	}
	t.games, t.turns = t.games+1, t.turns+end.Turns
	t.wins, t.blackWins = t.wins+points[firstColor], t.blackWins+points[board.Black]
	if end.Turns > longGame {
		t.long++
	}
	return result
}

func (t *tally) print(names [2]string) {
	fmt.Printf("%s against %s: %s\n", names[0], names[1], share(t.wins, t.games))
	fmt.Printf("Black: %s\n", share(t.blackWins, t.games))
	fmt.Printf("%d actions a game; %d games took more than %d\n", t.turns/t.games, t.long, longGame)
	if len(t.leads) > 0 {
		slices.Sort(t.leads)
		fmt.Printf("%d games were counted, %d with an open border; Black's median lead was %g\n", len(t.leads), t.withGaps, t.leads[len(t.leads)/2])
	}
}

// share gives a win rate with its 95% Wilson interval.
func share(wins float64, games int) string {
	const z = 1.96
	n := float64(games)
	middle := (wins + z*z/2) / (n + z*z)
	margin := z / (n + z*z) * math.Sqrt(wins*(n-wins)/n+z*z/4)
	return fmt.Sprintf("%g of %d, %.0f%% (%.0f to %.0f%%)", wins, games, 100*wins/n, 100*(middle-margin), 100*(middle+margin))
}

// umpire ends games whose winner is clear, which saves about a third of a match between strong players.
type umpire struct {
	cpu    cpu.CPU
	leader board.Color
	turns  int // in a row in which the leader has been sure to win
}

// winner is asked after every turn. It returns Empty while the game should go on.
func (u *umpire) winner(state *rules.State) board.Color {
	const sureValue, sureTurns = 0.97, 6
	blackValue := grid.Sign(state.ToPlay) * u.cpu.Evaluate(state).Value
	leader := board.Empty
	if blackValue > sureValue {
		leader = board.Black
	} else if blackValue < -sureValue {
		leader = board.White
	}
	if leader != u.leader {
		u.leader, u.turns = leader, 0
	}
	u.turns++
	if u.turns < sureTurns {
		return board.Empty
	}
	return leader
}
