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

// brute is a goal written as the manual words it, to be played out with no pruning.
type brute struct {
	seeker, koMaster board.Color
	over             func(s *rules.State) (ended, seekerWins bool)
	actions          func(s *rules.State) []rules.Action
}

func (b *brute) play(s *rules.State, a rules.Action) *rules.State {
	// The ko master has more threats than these positions can use. The slot that no colour has counts them.
	const threats = 6
	if s.ToPlay == b.koMaster && a == rules.PlaceAt(s.Ko) && s.Captures[board.Empty] < threats {
		threatened := *s
		s, threatened.Ko = &threatened, board.NoPoint
		s.Captures[board.Empty]++
	}
	next, _ := s.Play(a)
	if next != nil {
		next.Passes = 0
	}
	return next
}

// within is plain minimax, with the seeker's moves limited.
func (b *brute) within(s *rules.State, left int) bool {
	if ended, wins := b.over(s); ended || left == 0 {
		return wins
	}
	seeking := s.ToPlay == b.seeker
	if seeking {
		left--
	}
	for _, a := range b.actions(s) {
		if next := b.play(s, a); next != nil && b.within(next, left) == seeking {
			return seeking
		}
	}
	return !seeking
}

type stateKey struct {
	hash    uint64
	ko      board.Point
	toPlay  board.Color
	threats int
}

func keyOf(s *rules.State) stateKey {
	return stateKey{s.Position.Hash(), s.Ko, s.ToPlay, s.Captures[board.Empty]}
}

// graph visits every state that can be reached and works back from the ends. It
// returns those that the seeker wins, or nil if there are too many.
func (b *brute) graph(start *rules.State) map[stateKey]bool {
	const tooMany = 30_000
	wins, parents, open := map[stateKey]bool{}, map[stateKey][]stateKey{keyOf(start): nil}, map[stateKey]int{}
	var won []stateKey
	for queue := []*rules.State{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if ended, win := b.over(s); ended {
			if wins[keyOf(s)] = win; win {
				won = append(won, keyOf(s))
			}
			continue
		}
		for _, a := range b.actions(s) {
			if next := b.play(s, a); next != nil {
				if _, seen := parents[keyOf(next)]; !seen {
					queue = append(queue, next)
				}
				parents[keyOf(next)] = append(parents[keyOf(next)], keyOf(s))
				open[keyOf(s)]++
			}
		}
		if len(parents) > tooMany {
			return nil
		}
	}
	for ; len(won) > 0; won = won[1:] {
		for _, parent := range parents[won[0]] {
			if open[parent]--; !wins[parent] && (parent.toPlay == b.seeker || open[parent] == 0) {
				wins[parent], won = true, append(won, parent)
			}
		}
	}
	return wins
}

func actionsAt(s *rules.State, places, centers []board.Point) []rules.Action {
	actions := []rules.Action{rules.PassAction}
	for _, p := range s.Position.Points(board.Empty) {
		if slices.Contains(places, p) {
			actions = append(actions, rules.PlaceAt(p))
		}
	}
	for _, p := range s.Game.Centers(&s.Position) {
		if slices.Contains(centers, p) {
			actions = append(actions, rules.FlipAt(p))
		}
	}
	return actions
}

func localActions(targets ...board.Point) func(*rules.State) []rules.Action {
	return func(s *rules.State) []rules.Action {
		pos := &s.Position
		var stones []board.Point
		for _, target := range targets {
			stones = append(stones, pos.Group(target)...)
			for _, p := range pos.Touching(pos.Group(target), pos.At(target).Opponent()) {
				if len(pos.Liberties(p)) < solve.DefaultLiberties {
					stones = append(stones, pos.Group(p)...)
				}
			}
		}
		places := pos.Touching(stones, board.Empty)
		places = append(places, pos.Touching(places, board.Empty)...)
		centers := slices.Clone(places)
		for _, p := range stones {
			centers = append(centers, pos.Layout.Links(p)...)
		}
		return actionsAt(s, places, centers)
	}
}

func bruteCapture(target board.Point, owner board.Color) *brute {
	return &brute{seeker: owner.Opponent(), actions: localActions(target), over: func(s *rules.State) (bool, bool) {
		if s.Position.At(target) != owner {
			return true, true
		}
		return s.ToPlay != owner && len(s.Position.Liberties(target)) >= solve.DefaultLiberties, false
	}}
}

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
			if legal++; seekerWins(next) == (b.seeker == s.ToPlay) {
				want = append(want, a)
			}
		}
	}
	if t.positions++; len(want) > 0 && len(want) < legal {
		t.decisive++
	}
	got, proved := solve.New(s, goal).Solutions()
	if !proved || sorted(s, got) != sorted(s, want) {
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
					goal := solve.Goal{Kind: solve.Capture, Target: target, Within: within}
					count.compare(s, goal, b, func(next *rules.State) bool { return b.within(next, within-1) })
				}
			}
			count.finish()
		})
	}
}

func TestCaptureAndSaveAgreeWithBruteForce(t *testing.T) {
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
				count.compare(s, solve.Goal{Kind: kind, Target: target}, b, func(next *rules.State) bool { return wins[keyOf(next)] })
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

func TestLifeAndDeathAgreesWithBruteForce(t *testing.T) {
	rng, count := rand.New(rand.NewPCG(3, 3)), tally{T: t}
	for range 150 * *rounds {
		goal, owner := solve.Goal{Kind: solve.Kill}, board.White
		if rng.IntN(2) == 0 {
			goal.Kind, owner = solve.Live, board.Black
		}
		b := &brute{seeker: owner.Opponent(), koMaster: board.White}
		if rng.IntN(2) == 0 {
			goal.Result, b.koMaster = solve.Ko, board.Black
		}
		s, region := corner(rng, owner)
		if goal.Target, goal.Region = pickStone(rng, s, owner, 2, 9), region; goal.Target == board.NoPoint {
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
			return true, solve.New(now, solve.Goal{Kind: solve.Capture, Target: p}).Judge(now) == solve.Loses
		}}
		goal := solve.Goal{Kind: solve.Connect, Target: p, Other: q, Within: within}
		count.compare(s, goal, b, func(next *rules.State) bool { return b.within(next, within-1) })
	}
	count.finish()
}
