package puzzle

import (
	"math/rand/v2"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

const (
	// glanceNodes bounds the first look at a goal, which most fail.
	glanceNodes = 500
	// lifeGlanceNodes is the same for life and death, which is rarer and takes longer.
	lifeGlanceNodes = 1000
	// leastGroup is the fewest stones whose life makes a puzzle, and mostRoom the most empty points around them.
	leastGroup, mostRoom = 5, 24
	// plainPerGame is how many puzzles of a kind with no special theme are taken from one game.
	plainPerGame = 1
)

// search is the work on one game.
type search struct {
	*Miner
	random *rand.Rand
	flips  []board.Point // made so far in the game
	// used holds the stones that a puzzle of each kind has been about, since a fight lasts many moves.
	used     map[solve.Kind]*board.Set
	examined board.Set // the stones whose life has been looked at
	varied   board.Set // and those whose chase has been varied
	ideas    map[idea]bool
	plain    map[solve.Kind]int
	found    []*Puzzle
}

// idea is what makes puzzles the same to a learner: one move does the same to the same stones.
type idea struct {
	kind   solve.Kind
	target board.Point
	move   rules.Action
}

func ideaOf(p *Puzzle) idea { return idea{p.Goal.Kind, p.Goal.Target, p.Lines[0][0].Last} }

func (m *Miner) newSearch(seed uint64) *search {
	return &search{
		Miner: m, random: rand.New(rand.NewPCG(seed, 2)),
		used: map[solve.Kind]*board.Set{}, plain: map[solve.Kind]int{}, ideas: map[idea]bool{},
	}
}

// Find returns the puzzles in a game. The same states and seed give the same puzzles.
func (m *Miner) Find(states []*rules.State, seed uint64) []*Puzzle {
	s := m.newSearch(seed)
	for _, state := range states {
		if state.Last.Kind == rules.Flip {
			s.flips = append(s.flips, state.Last.Point)
		}
		if state.Last.Point != board.NoPoint && state.Ko == board.NoPoint && !m.stopped() {
			s.examine(state)
		}
	}
	return s.found
}

// alone returns a position with no past, for a player to move.
func alone(state *rules.State, pos board.Position, player board.Color) *rules.State {
	setup := rules.Setup{Width: state.Setup.Width, Height: state.Setup.Height}
	return rules.NewState(state.Game, setup, pos, player)
}

// examine tries the goals about the chains that the last move has touched.
func (s *search) examine(state *rules.State) {
	pos := &state.Position
	start := alone(state, *pos, state.ToPlay)
	var seen board.Set
	for _, p := range append([]board.Point{state.Last.Point}, pos.Layout.Links(state.Last.Point)...) {
		if pos.At(p) == board.Empty || seen.Has(p) {
			continue
		}
		for _, stone := range pos.Group(p) {
			seen.Add(stone)
		}
		if !s.tryLife(start, p) {
			s.tryChase(start, p)
		}
		s.tryPairs(start, p)
	}
}

// kindFor returns the one of two goals that suits the owner of the stone on p.
func kindFor(start *rules.State, p board.Point, own, opposing solve.Kind) solve.Kind {
	if start.Position.At(p) == start.ToPlay {
		return own
	}
	return opposing
}

func (s *search) tryChase(start *rules.State, p board.Point) {
	pos := &start.Position
	stones, liberties := len(pos.Group(p)), len(pos.Liberties(p))
	// A lone stone matters only if it cuts, and four liberties are a race only for a larger chain.
	const raceStones, raceLiberties = 4, 4
	matters := stones > 1 || isCuttingStone(pos, p)
	if !matters || liberties > raceLiberties || liberties == raceLiberties && stones < raceStones {
		return
	}
	if start.Game.Traits().Flips && liberties > 2 {
		return
	}
	hunt, capture := alone(start, *pos, pos.At(p).Opponent()), solve.Goal{Kind: solve.Capture, Target: p, Other: p}
	if liberties == 2 && !start.Game.Traits().Flips {
		if net := s.draftNet(hunt, capture); net != nil {
			s.compose(net, 4*glanceNodes)
		}
	}
	// A capture is worth finding whoever's turn it was, and more often has a point than an escape does.
	const escapeOneIn = 4
	s.try(hunt, capture)
	if !start.Game.Traits().Flips && liberties > 1 && !s.varied.Has(p) {
		s.varied.Merge(new(board.SetOf(pos.Group(p))))
		s.varyChase(start, p)
	}
	if pos.At(p) == start.ToPlay && stones > 1 && (start.Game.Traits().Flips || s.random.IntN(escapeOneIn) == 0) {
		s.try(start, solve.Goal{Kind: solve.Save, Target: p, Other: p})
	}
}

// isCuttingStone reports whether a stone touches two opposing chains.
func isCuttingStone(pos *board.Position, p board.Point) bool {
	opposing := pos.Touching([]board.Point{p}, pos.At(p).Opponent())
	return len(opposing) > 1 && slices.ContainsFunc(opposing[1:], func(q board.Point) bool { return !slices.Contains(pos.Group(opposing[0]), q) })
}

// tryPairs tries to connect or cut the chain on p and a sizeable friend nearby.
func (s *search) tryPairs(start *rules.State, p board.Point) {
	const leastChain, leastLiberties, oneIn = 2, 3, 2
	pos := &start.Position
	chain := pos.Group(p)
	// Such pairs are many, and few of them make a puzzle.
	if start.Game.Traits().Flips || len(chain) < leastChain || len(pos.Liberties(p)) < leastLiberties || s.random.IntN(oneIn) > 0 {
		return
	}
	between := pos.Touching(chain, board.Empty)
	between = append(between, pos.Touching(between, board.Empty)...)
	for _, q := range pos.Touching(between, pos.At(p)) {
		if !slices.Contains(chain, q) && len(pos.Group(q)) >= leastChain && len(pos.Liberties(q)) >= leastLiberties {
			s.try(start, solve.Goal{Kind: kindFor(start, p, solve.Connect, solve.Cut), Target: nearest(pos, chain, q), Other: q})
			return
		}
	}
}

// tryLife tries the life and death of the group on p, and reports whether it is one that is shut in.
func (s *search) tryLife(start *rules.State, p board.Point) bool {
	if len(start.Position.Group(p)) < 3 {
		return false
	}
	solver := solve.New(start, solve.Goal{Kind: solve.Live, Target: p, Other: p})
	room := mostRoom
	if start.Game.Traits().Flips {
		room /= 3
	}
	if !solver.ShutIn() || len(solver.Group()) < leastGroup || len(solver.Region()) > room || eyeSpace(start, solver.Group()) < 3 {
		return false
	}
	target := largestChain(&start.Position, solver.Group())
	goal := solve.Goal{Kind: kindFor(start, target, solve.Live, solve.Kill), Target: target, Other: target}
	// The group is looked at once for every few stones that it gains, and on its own, which is quicker.
	const newStones = 3
	if len(slices.DeleteFunc(slices.Clone(solver.Group()), s.examined.Has)) >= newStones {
		s.examined.Merge(new(board.SetOf(solver.Group())))
		corner := surroundings(start, solver.Group())
		s.tryResults(corner, goal)
		if !start.Game.Traits().Flips { // a variation's flips would have to be kept track of
			s.varyLife(corner, goal)
		}
	}
	return true
}

// eyeSpace counts the liberties of a group that touch no opposing stone, or only one that is nearly surrounded.
func eyeSpace(state *rules.State, group []board.Point) (points int) {
	pos, opponent := &state.Position, state.Position.At(group[0]).Opponent()
	isWall := func(q board.Point) bool { return len(pos.Liberties(q)) > 3 }
	for _, liberty := range pos.Touching(group, board.Empty) {
		if !slices.ContainsFunc(pos.Touching([]board.Point{liberty}, opponent), isWall) {
			points++
		}
	}
	return points
}

func largestChain(pos *board.Position, stones []board.Point) board.Point {
	return slices.MaxFunc(stones, func(a, b board.Point) int { return len(pos.Group(a)) - len(pos.Group(b)) })
}

// tryResults makes a puzzle of a group's life.
func (s *search) tryResults(start *rules.State, goal solve.Goal) {
	draft, _ := s.draftLife(start, goal, lifeGlanceNodes)
	if draft != nil {
		s.compose(draft, lifeGlanceNodes)
	}
}

// draftLife is draft, for the best result that the player can have.
func (s *search) draftLife(start *rules.State, goal solve.Goal, nodes int) (*Puzzle, *exercise.Exercise) {
	goal.Result = solve.Outright
	e := s.exercise(start, goal, nodes)
	if !e.ShutIn() || e.Judge(solve.Pass(start)) != solve.Loses {
		return nil, nil
	}
	switch e.Judge(start) {
	case solve.Unproved:
		return nil, nil
	case solve.Loses:
		goal.Result = e.Status(start)
		if goal.Result != solve.Ko && goal.Result != solve.Seki {
			return nil, nil
		}
	case solve.Wins:
		if goal.Kind == solve.Live && e.Status(start) == solve.Seki {
			goal.Result = solve.Seki
		}
	}
	if goal.Result != solve.Outright {
		e = s.exercise(start, goal, nodes)
	}
	return draftOf(e, start, nodes), e
}

// try makes a puzzle of a goal in the game itself, once for each fight.
func (s *search) try(start *rules.State, goal solve.Goal) {
	if s.used[goal.Kind] == nil {
		s.used[goal.Kind] = &board.Set{}
	}
	chain := start.Position.Group(goal.Target)
	if slices.ContainsFunc(chain, s.used[goal.Kind].Has) {
		return
	}
	draft := s.draft(start, goal, glanceNodes)
	if draft == nil {
		return
	}
	// The proof is the dear part, so what there is enough of is dropped first.
	if isPlain(draft) {
		s.plain[goal.Kind]++
		if s.plain[goal.Kind] > plainPerGame && !goal.Kind.Paired() {
			return
		}
	}
	s.used[goal.Kind].Merge(new(board.SetOf(chain)))
	s.compose(draft, glanceNodes)
}

// isPlain reports whether a draft shows no tactic, and is no race of some length either.
func isPlain(draft *Puzzle) bool {
	const raceLiberties, raceStones = 3, 3
	pos, target := &draft.Start.Position, draft.Goal.Target
	long := draft.Goal.Kind == solve.Capture && len(pos.Liberties(target)) >= raceLiberties && len(pos.Group(target)) >= raceStones
	return !long && len(tactics(draft)) == 0
}

// draft returns a puzzle that has had only a glance, or nil if moving first does not decide the goal.
func (s *search) draft(start *rules.State, goal solve.Goal, nodes int) *Puzzle {
	return draftOf(s.exercise(start, goal, nodes), start, nodes)
}

// compose trims a draft, proves it, and keeps it if it is sound, tidy and new. Then it looks for harder ones like it.
func (s *search) compose(draft *Puzzle, nodes int) {
	trimmed := s.trim(draft, nodes)
	if trimmed == nil || s.ideas[ideaOf(draft)] {
		return
	}
	s.ideas[ideaOf(draft)] = true
	p := s.prove(trimmed, draft.Goal)
	if p == nil && isNet(draft.Goal, draft.Lines[0]) {
		p = s.proveQuickNet(trimmed, draft.Goal)
	}
	if p == nil {
		return
	}
	p = s.polish(p)
	if !isCluttered(p) {
		p.Flips = shortened(s.flips)
		s.found = append(s.found, p)
	}
	if isWorthHardening(p) {
		s.harden(p, editsPerPuzzle)
	}
}

// proveQuickNet asks for a capture in a few moves, and returns the puzzle if only a net does that.
// On an empty board, nearly any loose move would capture in the end.
func (s *search) proveQuickNet(start *rules.State, goal solve.Goal) *Puzzle {
	for _, goal.Within = range []int{3, 4} {
		p := s.prove(start, goal)
		if p != nil && slices.Contains(p.Themes, "net") {
			return p
		}
	}
	return nil
}

// draftOf returns a puzzle of how the player reaches an exercise's goal, or nil if a pass would not lose it.
func draftOf(e *exercise.Exercise, start *rules.State, nodes int) *Puzzle {
	goal := e.Goal
	// The cheaper question goes first: most stones can neither be caught nor need saving.
	if goal.Kind.Friendly() && e.Judge(solve.Pass(start)) != solve.Loses {
		return nil
	}
	if e.Judge(start) != solve.Wins {
		return nil
	}
	e.Allow(4 * nodes)
	if e.Judge(solve.Pass(start)) != solve.Loses {
		return nil
	}
	e.Allow(3 * nodes)
	const longest = 15
	line := e.Line(start, longest)
	if len(line) == 0 {
		return nil
	}
	return &Puzzle{Start: start, Goal: goal, Lines: [][]*rules.State{line}}
}
