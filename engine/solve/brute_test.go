package solve_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

var rounds = flag.Int("rounds", 1, "multiplies the number of random positions")

// scatter plays random actions until about the given share of the board is filled.
func scatter(rng *rand.Rand, game rules.Game, setup rules.Setup, filled float64) *rules.State {
	s, _ := game.Start(setup)
	for n := s.Layout().Len(); float64(len(s.Position.Points(board.Empty))) > (1-filled)*float64(n) && s.Turns < 3*n; {
		legal, _ := s.Options()
		s, _ = s.Play(legal[rng.IntN(len(legal))])
		s.Passes = 0
	}
	return rules.NewState(game, *s.Setup, s.Position, board.Black)
}

// pickStone returns a stone of a colour whose group has from least to most liberties, or NoPoint.
func pickStone(rng *rand.Rand, s *rules.State, c board.Color, least, most int) board.Point {
	stones := s.Position.Points(c)
	for _, i := range rng.Perm(len(stones)) {
		if n := len(s.Position.Liberties(stones[i])); n >= least && n <= most {
			return stones[i]
		}
	}
	return board.NoPoint
}

func sorted(s *rules.State, actions []rules.Action) string {
	names := rules.Names(s.Layout(), actions)
	slices.Sort(names)
	return strings.Join(names, " ")
}

func draw(s *rules.State) string {
	var out strings.Builder
	for _, row := range s.Layout().Rows {
		out.WriteString("\n" + strings.Repeat(" ", s.Layout().Width-len(row)))
		for _, p := range row {
			out.WriteString([]string{". ", "X ", "O "}[s.Position.At(p)])
		}
	}
	return out.String()
}

// tally compares the solver's solutions with brute force's.
type tally struct {
	*testing.T
	positions, decisive int
}

func (t *tally) compare(s *rules.State, goal solve.Goal, b *brute, seekerWins func(*rules.State) bool) {
	t.Helper()
	var want []rules.Action
	legal := 0
	for _, a := range b.actions(s) {
		if next := b.play(s, a); next != nil {
			legal++
			if seekerWins(next) == (b.seeker == s.ToPlay) {
				want = append(want, a)
			}
		}
	}
	t.positions++
	if len(want) > 0 && len(want) < legal {
		t.decisive++
	}
	solver := solve.New(s, goal)
	got, proved := solver.Solutions()
	if solver.Goal.Result != goal.Result {
		got = nil // only a ko is to be had
	}
	// Brute force plays inside the region too, so it does not matter whether the answer holds beyond.
	if !proved && solver.Doubt().Cause != solve.Limit || sorted(s, got) != sorted(s, want) {
		t.Errorf("%+v on %s: got %q (proved: %v), want %q%s", goal, s.Layout().Name(goal.Target), sorted(s, got), proved, sorted(s, want), draw(s))
	}
}

func (t *tally) finish() {
	t.Helper()
	t.Logf("%d positions, %d in which the first move matters", t.positions, t.decisive)
	if t.decisive < 10 {
		t.Error("too few positions in which the first move matters")
	}
}

func TestCaptureWithinAgreesWithBruteForce(t *testing.T) {
	for name, c := range map[string]struct {
		game  rules.Game
		setup rules.Setup
	}{"go": {gogame.Game{}, rules.Setup{Width: 6}}, "crystal": {crystal.Game{}, rules.Setup{}}} {
		t.Run(name, func(t *testing.T) {
			rng, count := rand.New(rand.NewPCG(1, 1)), tally{T: t}
			for range 120 * *rounds {
				s := scatter(rng, c.game, c.setup, 0.5+0.3*rng.Float64())
				within := 1 + rng.IntN(4)
				if target := pickStone(rng, s, board.White, max(within-2, 1), min(within, 3)); target != board.NoPoint {
					b := bruteCapture(target, board.White)
					goal := solve.Goal{Kind: solve.Capture, Target: target, Within: within, Scope: solve.Sealed}
					count.compare(s, goal, b, func(next *rules.State) bool { return b.within(next, within-1) })
				}
			}
			count.finish()
		})
	}
}

func TestSealedCaptureAndSaveAgreeWithBruteForce(t *testing.T) {
	rng, count := rand.New(rand.NewPCG(2, 2)), tally{T: t}
	for i := range 80 * *rounds {
		s := scatter(rng, gogame.Game{}, rules.Setup{Width: 3 + i%3, Height: 3 + i%2}, 0.55+0.2*rng.Float64())
		kind, owner := solve.Capture, board.White
		if rng.IntN(2) == 0 {
			kind, owner = solve.Save, board.Black
		}
		if target := pickStone(rng, s, owner, 1, 3); target != board.NoPoint {
			b := bruteCapture(target, owner)
			if wins := b.graph(s); wins != nil {
				count.compare(s, solve.Goal{Kind: kind, Target: target, Scope: solve.Sealed}, b, func(next *rules.State) bool { return wins[keyOf(next)] })
			}
		}
	}
	count.finish()
}

// corner returns random stones in a corner that the attacker has walled in, and that corner's points.
func corner(rng *rand.Rand, owner board.Color) (*rules.State, []board.Point) {
	width := 3 + rng.IntN(3)
	height := 2 + rng.IntN(min(6-width, 2))
	for {
		s, _ := gogame.Game{}.Start(rules.Setup{Width: 7})
		var region []board.Point
		for p, site := range s.Layout().Sites {
			switch p := board.Point(p); {
			case site.Column < width && site.Row < height:
				region = append(region, p)
				rim := site.Column == width-1 || site.Row == height-1
				if roll := rng.IntN(10); roll < 2 || rim && roll < 7 {
					s.Position.Set(p, owner)
				} else if roll == 9 {
					s.Position.Set(p, owner.Opponent())
				}
			case site.Column <= width && site.Row <= height:
				s.Position.Set(p, owner.Opponent())
			}
		}
		if len(s.Position.Smothered(region, board.Black))+len(s.Position.Smothered(region, board.White)) == 0 {
			return s, region
		}
	}
}

func TestLifeAndDeathInARegionAgreesWithBruteForce(t *testing.T) {
	rng, count := rand.New(rand.NewPCG(3, 3)), tally{T: t}
	for range 150 * *rounds {
		goal, owner := solve.Goal{Kind: solve.Kill}, board.White
		if rng.IntN(2) == 0 {
			goal.Kind, owner = solve.Live, board.Black
		}
		b := &brute{seeker: owner.Opponent(), koMaster: board.White, threats: 6} // more than these positions can use
		if rng.IntN(2) == 0 {
			goal.Result, b.koMaster = solve.Ko, board.Black
		}
		s, region := corner(rng, owner)
		goal.Target, goal.Region = pickStone(rng, s, owner, 2, 9), region
		if goal.Target == board.NoPoint {
			continue
		}
		b.actions = func(s *rules.State) []rules.Action { return actionsAt(s, region, nil) }
		b.over = func(s *rules.State) (bool, bool) {
			gone := s.Position.At(goal.Target) != owner
			return gone, gone
		}
		if wins := b.graph(s); wins != nil {
			count.compare(s, goal, b, func(next *rules.State) bool { return wins[keyOf(next)] })
		}
	}
	count.finish()
}

func TestConnectWithinAgreesWithBruteForce(t *testing.T) {
	rng, count := rand.New(rand.NewPCG(4, 4)), tally{T: t}
	for range 60 * *rounds {
		s := scatter(rng, gogame.Game{}, rules.Setup{Width: 6}, 0.5+0.2*rng.Float64())
		p, q, within := pickStone(rng, s, board.Black, 2, 9), pickStone(rng, s, board.Black, 2, 9), 1+rng.IntN(3)
		if p == board.NoPoint || slices.Contains(s.Position.Group(p), q) {
			continue
		}
		b := &brute{seeker: board.Black, actions: localActions(p, q), over: func(now *rules.State) (bool, bool) {
			if now.Position.At(p) != board.Black || now.Position.At(q) != board.Black {
				return true, false
			}
			if !slices.Contains(now.Position.Group(p), q) {
				return false, false
			}
			return true, solve.New(now, solve.Goal{Kind: solve.Capture, Target: p, Scope: solve.Sealed}).Judge(now) == solve.Loses
		}}
		goal := solve.Goal{Kind: solve.Connect, Target: p, Other: q, Within: within, Scope: solve.Sealed}
		count.compare(s, goal, b, func(next *rules.State) bool { return b.within(next, within-1) })
	}
	count.finish()
}

// crystalPocket returns random stones in the top left of the hexagon, walled in by the attacker, and that pocket's points.
func crystalPocket(rng *rand.Rand, owner board.Color) (*rules.State, []board.Point) {
	for {
		s := scatter(rng, crystal.Game{}, rules.Setup{}, 0)
		for range rng.IntN(12) {
			centers := s.Game.Centers(&s.Position)
			s, _ = s.Edit(rules.Edit{Flips: []board.Point{centers[rng.IntN(len(centers))]}})
		}
		var region []board.Point
		for p, site := range s.Layout().Sites {
			switch p := board.Point(p); {
			case site.Row < 3 && site.Column < site.Row+3:
				region = append(region, p)
				if roll := rng.IntN(10); roll < 4 || site.Row == 2 {
					s.Position.Set(p, owner)
				}
			case site.Row < 4 && site.Column < site.Row+4:
				s.Position.Set(p, owner.Opponent())
			}
		}
		if pos := &s.Position; len(pos.Smothered(pos.Points(board.Black), board.Black))+len(pos.Smothered(pos.Points(board.White), board.White)) == 0 {
			return s, region
		}
	}
}

func TestCrystalLifeAndDeathAgreesWithBruteForce(t *testing.T) {
	rng, count := rand.New(rand.NewPCG(5, 5)), tally{T: t}
	for range 80 * *rounds {
		s, region := crystalPocket(rng, board.White)
		goal := solve.Goal{Kind: solve.Kill, Target: pickStone(rng, s, board.White, 2, 9), Region: region}
		if goal.Target == board.NoPoint {
			continue
		}
		b := &brute{seeker: board.Black, over: func(s *rules.State) (bool, bool) {
			gone := s.Position.At(goal.Target) != board.White
			return gone, gone
		}, actions: func(s *rules.State) []rules.Action { return actionsAt(s, region, region) }}
		wins, budget := map[rules.Action]bool{}, 8000
		for _, a := range b.actions(s) {
			if next := b.play(s, a); next != nil {
				wins[a] = b.exhaust(next, &budget)
			}
		}
		if budget >= 0 {
			count.compare(s, goal, b, func(next *rules.State) bool { return wins[next.Last] })
		}
	}
	count.finish()
}
