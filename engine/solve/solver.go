package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Solver answers questions about one goal, in its starting position and in any
// that follows. It remembers what it has proved.
type Solver struct {
	Goal   Goal
	Player board.Color // whose goal it is

	shared
	start *rules.State
	main  *fight
	// The three fights that tell the statuses of life and death apart.
	killOutright, killByKo, eyes *fight
}

// New returns a solver for the player to move. The goal's points must hold
// stones of the colour that its kind implies.
func New(start *rules.State, goal Goal) *Solver {
	s := &Solver{Goal: goal, Player: start.ToPlay, start: start}
	s.target, s.other, s.owner = goal.Target, goal.Other, start.Position.At(goal.Target)
	s.safe, s.flips, s.nodes = DefaultLiberties, start.Game.Traits().Flips, DefaultNodes
	if goal.Liberties > 0 {
		s.safe = goal.Liberties
	}
	attacker := s.owner.Opponent()
	s.main = s.newFight(takeOff, attacker, board.Empty)
	switch {
	case goal.Kind.Paired():
		safety := s.main
		s.main = s.newFight(join, s.owner, board.Empty)
		s.main.safety = safety
	case goal.Kind.Enclosed():
		s.look(&start.Position)
		s.region = s.enclosure(goal.Region)
		s.killOutright = s.newFight(enclose, attacker, s.owner)
		s.killByKo = s.newFight(enclose, attacker, attacker)
		s.eyes = s.newFight(makeEyes, s.owner, s.owner)
		switch {
		case goal.Kind == Kill && goal.Result == Seki:
			s.main = s.eyes
		case (goal.Kind == Kill) == (goal.Result == Ko):
			s.main = s.killByKo
		default:
			s.main = s.killOutright
		}
	}
	return s
}

func (s *Solver) newFight(aim aim, seeker, koMaster board.Color) *fight {
	f := &fight{shared: &s.shared, temper: openTemper, aim: aim, seeker: seeker, koMaster: koMaster}
	switch aim {
	case join:
		f.temper = joinTemper
	case enclose, makeEyes:
		f.temper = enclosedTemper
	}
	return f
}

// Allow sets how many more positions the solver may visit.
func (s *Solver) Allow(nodes int) { s.nodes = nodes }

// Nodes returns how many more positions the solver may visit.
func (s *Solver) Nodes() int { return max(s.nodes, 0) }

// Region returns the empty points of a life-and-death goal's region.
func (s *Solver) Region() []board.Point {
	s.look(&s.start.Position)
	empty := s.holding(s.region, board.Empty)
	return empty.points()
}

// MovesMade returns how many moves the player has made on the way to a state.
func (s *Solver) MovesMade(state *rules.State) int { return (state.Turns - s.start.Turns + 1) / 2 }

// left returns how many more moves the seeker may make.
func (s *Solver) left(state *rules.State) int {
	if s.Goal.Within == 0 || s.Goal.Kind != Capture && s.Goal.Kind != Connect {
		return unlimited
	}
	return max(min(s.Goal.Within, maxPly)-s.MovesMade(state), 0)
}

func (s *Solver) prove(state *rules.State) proof { return s.main.solve(state, s.left(state)) }

// Judge says whether the player reaches the goal from a state, against the best resistance.
func (s *Solver) Judge(state *rules.State) Verdict {
	switch s.prove(state).winner {
	case board.Empty:
		return Unproved
	case s.Player:
		return Wins
	}
	return Loses
}

// Over reports whether the fight has ended on the board, with no more to read.
func (s *Solver) Over(state *rules.State) bool {
	_, over := s.main.judge(s.main.prepare(state), s.left(state))
	return over
}

// Successors returns the states after each legal action that the search tries,
// the likeliest first and the pass last.
func (s *Solver) Successors(state *rules.State) []*rules.State {
	f, live := s.newFight(s.main.aim, s.main.seeker, board.Empty), *state // a new fight has no favourite moves
	live.Passes = 0
	s.look(&live.Position)
	if f.aim == join {
		s.measureGap(s.safe, &set{})
	}
	var states []*rules.State
	for _, c := range f.list(&live) {
		if next, _ := live.Play(c.action); next != nil && c.action.Kind != rules.Pass {
			states = append(states, next)
		}
	}
	return append(states, pass(state))
}

// pass returns the state after a pass that does not end the game.
func pass(state *rules.State) *rules.State {
	live := *state
	live.Passes, live.Turns = 0, 0
	next, _ := live.Play(rules.PassAction)
	next.Turns = state.Turns + 1
	return next
}

// Solutions returns every first action that reaches the goal, the pass included.
// If the search was cut short, proved is false and there may be more.
func (s *Solver) Solutions() (actions []rules.Action, proved bool) {
	if s.Over(s.start) && s.Judge(s.start) == Loses && !s.Goal.Kind.Friendly() {
		return nil, true // it had escaped before the first move
	}
	if len(s.Region()) > MaxRegion {
		return nil, false
	}
	// The moves take turns, so that a hard one cannot starve the others.
	unproved := s.Successors(s.start)
	for share := 1000; len(unproved) > 0 && s.nodes > 0; share *= 2 {
		rest := unproved[:0]
		for _, next := range unproved {
			switch s.probe(share, next).winner {
			case s.Player:
				actions = append(actions, next.Last)
			case board.Empty:
				rest = append(rest, next)
			}
		}
		unproved = rest
	}
	return actions, len(unproved) == 0
}

// Status returns how a life-and-death goal's group fares from a state, or
// Outright if that is not proved.
func (s *Solver) Status(state *rules.State) Status {
	for i, f := range [...]*fight{s.killOutright, s.killByKo, s.eyes} {
		switch f.solve(state, unlimited).winner {
		case board.Empty:
			return Outright
		case f.seeker:
			return [...]Status{Dead, Ko, Alive}[i]
		}
	}
	return Seki
}
