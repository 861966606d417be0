package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve/internal/general"
)

// Solver answers questions about one goal, in its starting position and in any
// that follows. It remembers what it has proved.
type Solver struct {
	Goal   Goal
	Player board.Color // whose goal it is
	// Watch, if set, is told many times a second how many more positions have been
	// visited. Once it returns false, nothing more is proved.
	Watch func(visited int) (goOn bool)

	start *rules.State
	owner board.Color // of the target
	nodes int         // positions that may still be visited

	stopped bool // by Watch

	makers []func() *scope
	scopes []*scope // those that have been made, by their place in the plan
	// current is the scope in which moves are chosen. It is nil if the fight fits none.
	current  *scope
	ladder   fight         // reads the ladders that leave a local search's part of the board
	tireless fight         // a second opinion on every chase
	counter  fight         // counts the moves of a capture
	tooOpen  []board.Point // a region that was too large to search
	doubt    Doubt
}

// New returns a solver for the player to move. The goal's points must hold
// stones of the colour that its kind implies.
func New(start *rules.State, goal Goal) *Solver {
	s := &Solver{Goal: goal, Player: start.ToPlay, start: start, owner: start.Position.At(goal.Target), nodes: DefaultNodes}
	s.replan()
	return s
}

func (s *Solver) replan() {
	s.makers, s.tireless = s.plan(), nil
	s.scopes = make([]*scope, len(s.makers))
	s.current = s.scope(s.firstScope())
}

// firstScope returns the place in the plan at which reading starts.
func (s *Solver) firstScope() int { return max(min(s.Goal.Scope, len(s.makers))-2, 0) }

// scope returns the scope at a place in the plan, or nil if the fight does not fit it.
func (s *Solver) scope(index int) *scope {
	if s.scopes[index] == nil {
		s.scopes[index] = s.makers[index]()
		if index > 0 {
			s.scopes[index].learnFrom(s.scopes[index-1])
		}
	}
	return s.scopes[index]
}

// Allow sets how many more positions the solver may visit.
func (s *Solver) Allow(nodes int) { s.nodes = nodes }

// Nodes returns how many more positions the solver may visit.
func (s *Solver) Nodes() int { return max(s.nodes, 0) }

// setAside leaves the solver at most so many nodes, until giveBack is called.
func (s *Solver) setAside(allBut int) (giveBack func()) {
	reserve := max(s.nodes-allBut, 0)
	s.nodes -= reserve
	return func() { s.nodes += reserve }
}

// Region returns the empty points inside the boundary of a fight that has one.
func (s *Solver) Region() []board.Point {
	if s.current == nil {
		return s.tooOpen
	}
	return s.current.region
}

// Group returns the stones whose fate the goal is about, as they stand at the start.
func (s *Solver) Group() []board.Point {
	if s.current == nil || !s.Goal.Kind.Enclosed() {
		return s.start.Position.Group(s.Goal.Target)
	}
	return s.current.group
}

// ShutIn reports whether the group of a life-and-death goal is surrounded, with no open space to run into.
func (s *Solver) ShutIn() bool { return s.current != nil && s.current.shutIn }

// HasWayOut reports whether the group of a life-and-death goal could also live by running out or linking up.
func (s *Solver) HasWayOut() bool { return s.current != nil && s.current.wayOut }

// MovesMade returns how many moves the player has made on the way to a state.
func (s *Solver) MovesMade(state *rules.State) int { return (state.Turns - s.start.Turns + 1) / 2 }

// left returns how many more moves the seeker may make.
func (s *Solver) left(state *rules.State) int {
	if !s.counted() {
		return general.Unlimited
	}
	const mostMoves = 300
	return max(min(s.Goal.Within, mostMoves)-s.MovesMade(state), 0)
}

// read works on a fight with at most so many of the solver's nodes. It pauses now and then for Watch.
func (s *Solver) read(f fight, nodes int, state *rules.State, left int) proof {
	const slice = 5000
	for {
		if s.stopped {
			return proof{}
		}
		giveBack := s.setAside(min(nodes, slice))
		granted := s.nodes
		found := f.solve(state, left)
		visited, gaveUp := granted-s.nodes, s.nodes > 0
		nodes -= visited
		giveBack()
		s.stopped = s.Watch != nil && !s.Watch(visited)
		if found.winner != board.Empty || gaveUp || nodes <= 0 || s.nodes <= 0 {
			return found
		}
	}
}

// probe reads the main fight of the current scope with at most so many nodes.
func (s *Solver) probe(nodes int, state *rules.State) proof {
	if s.current == nil {
		return proof{}
	}
	return s.read(s.current.main, nodes, state, s.left(state))
}

func (s *Solver) prove(state *rules.State) proof { return s.probe(s.nodes, state) }

func (s *Solver) verdict(winner board.Color) Verdict {
	switch winner {
	case board.Empty:
		return Unproved
	case s.Player:
		return Wins
	}
	return Loses
}

// Judge says whether the player reaches the goal from a state, against the best resistance.
func (s *Solver) Judge(state *rules.State) Verdict {
	return settle(s, func() Verdict { return s.verdict(s.prove(state).winner) })
}

// Status returns how a life-and-death goal's group fares from a state, or
// Outright if that is not proved.
func (s *Solver) Status(state *rules.State) Status {
	return settle(s, func() Status {
		winner := func(f fight) board.Color { return s.read(f, s.nodes, state, general.Unlimited).winner }
		steps := [...]struct {
			fight  fight
			seeker board.Color
			status Status
		}{{s.current.killOutright, s.owner.Opponent(), Dead}, {s.current.killByKo, s.owner.Opponent(), Ko}, {s.current.eyes, s.owner, Alive}}
		for _, step := range steps {
			if step.fight == nil {
				return Outright
			}
			switch winner(step.fight) {
			case board.Empty:
				return Outright
			case step.seeker:
				return step.status
			}
		}
		return Seki
	})
}

// WinsByKo reports whether a player who does not reach the goal outright from a state is
// proved to reach it by winning a ko. Status says the same of life and death.
func (s *Solver) WinsByKo(state *rules.State) bool {
	if s.current == nil || s.current.byKo == nil {
		return false
	}
	return s.read(s.current.byKo, s.nodes, state, general.Unlimited).winner == s.Player
}

// Over reports whether the fight has ended on the board, with no more to read.
func (s *Solver) Over(state *rules.State) bool {
	return s.current != nil && s.current.main.over(state, s.left(state))
}

// Successors returns the states after each legal action that the search tries,
// the likeliest first and the pass last.
func (s *Solver) Successors(state *rules.State) []*rules.State {
	if s.current == nil {
		return []*rules.State{Pass(state)}
	}
	live := *state
	live.Passes = 0
	var states []*rules.State
	for _, action := range s.current.main.moves(&live) {
		if next, _ := live.Play(action); next != nil {
			states = append(states, next)
		}
	}
	return append(states, Pass(state))
}

// Pass returns the state after a pass that does not end the game.
func Pass(state *rules.State) *rules.State {
	live := *state
	live.Passes, live.Turns = 0, 0
	next, _ := live.Play(rules.PassAction)
	next.Turns = state.Turns + 1
	return next
}
