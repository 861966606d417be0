package solve

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Cause is the code of why a goal is not proved.
type Cause string

// The causes.
const (
	// CutShort means that the search used up its positions.
	CutShort Cause = "cut-short"
	// TooOpen means that the fight spreads over more of the board than can be searched.
	TooOpen Cause = "too-open"
	// Boundary means that the answer changed each time the fight was read more widely.
	Boundary Cause = "boundary"
	// Limit means that the answer is another without the goal's Region or Liberties, or is not known.
	Limit Cause = "limit"
)

// Doubt says why Solutions has not proved a goal.
type Doubt struct {
	Cause Cause
	// Moves are the first actions that win in one scope and lose in the next.
	Moves []rules.Action
	// Gaps are the points at which the boundary is open.
	Gaps []board.Point
}

// Doubt returns what kept the last call of Solutions from a proof.
func (s *Solver) Doubt() Doubt { return s.doubt }

// settle asks a question in wider and wider scopes until two in a row give the same
// answer. It returns the zero answer, which means unproved, if none do.
func settle[Answer comparable](s *Solver, ask func() Answer) Answer {
	var unknown, before Answer
	if s.current == nil {
		return unknown
	}
	if len(s.makers) == 1 {
		return ask()
	}
	for index := s.firstScope(); index < len(s.makers); index++ {
		wider := s.scope(index)
		if wider == nil {
			break
		}
		s.current = wider
		answer := ask()
		if answer == unknown || answer == before {
			return answer
		}
		before = answer
	}
	return unknown
}

// Solutions returns every first action that reaches the goal, the pass included, and fixes Goal.Scope.
// If proved is false, there may be others, these may fail when read more widely, and Doubt says why.
//
// A capture, an escape, a cut or a connection that can be had only by a ko gets Ko as its Goal.Result.
func (s *Solver) Solutions() (actions []rules.Action, proved bool) {
	scope := s.Goal.Scope
	actions, proved = s.widen()
	if proved && len(actions) == 0 && s.WinsByKo(s.start) {
		s.Goal.Result, s.Goal.Scope = Ko, scope
		s.replan()
		actions, proved = s.widen()
	}
	if proved && s.Goal.Limited() {
		proved = s.holdsWithoutLimits(actions)
	}
	if proved {
		s.doubt = Doubt{}
	}
	return actions, proved
}

// Two scopes can agree and both be too narrow, so reading goes on while that is cheap.
const (
	cheapNodes = 2500    // the work so far, up to which one more scope is tried
	extraNodes = 15_000  // what that scope may take
	limitNodes = 300_000 // what the test of a goal's own limits may take
)

// openNodes is what the life of a group that is not shut in may take.
const openNodes = 200_000

// widen finds the solutions in wider and wider scopes, until two in a row agree.
func (s *Solver) widen() (actions []rules.Action, proved bool) {
	s.doubt = Doubt{Cause: TooOpen}
	if s.current == nil {
		return nil, false
	}
	if s.Goal.Kind.Enclosed() && !s.ShutIn() {
		// With the open board before it, a group's fight is short or endless.
		defer s.setAside(openNodes)()
	}
	allowed, first := s.nodes, s.firstScope()
	actions, finished := s.readFirstMoves(s.nodes)
	if !finished || len(s.makers) == 1 {
		return actions, finished
	}
	var changed []rules.Action
	for index := first + 1; index < len(s.makers); index++ {
		narrower, wider := s.current, s.scope(index)
		if wider == nil {
			break
		}
		nodes := s.nodes
		if proved {
			nodes = extraNodes
		}
		s.current = wider
		found, finished := s.readFirstMoves(nodes)
		if !finished && proved && slices.ContainsFunc(found, func(a rules.Action) bool { return !slices.Contains(actions, a) }) {
			proved = false // it has met a new solution, and so must go on
			found, finished = s.readFirstMoves(s.nodes)
		}
		if !finished {
			s.current, s.doubt.Moves = narrower, changed
			if len(s.doubt.Gaps) == 0 {
				s.doubt.Gaps = narrower.exits // the wider scope has taken in the whole of a small board
			}
			return actions, proved
		}
		s.scopes[index-1] = nil // its memory is needed
		s.Goal.Scope, changed, actions = index+1, difference(actions, found), found
		pointless := len(found) == 0 || slices.Contains(found, rules.PassAction)
		proved = len(changed) == 0 && (!pointless || index >= s.scopeForPointless(first, found))
		if proved && allowed-s.nodes > cheapNodes && (!pointless || allowed-s.nodes > limitNodes) {
			break
		}
	}
	s.doubt = Doubt{Cause: Boundary, Moves: changed, Gaps: s.current.exits}
	return actions, proved
}

// scopeForPointless returns how widely a goal must be read before it is said to have no
// solution, or to need no move. The narrow scopes all favour one side, so it takes a third.
// They favour the attacker of a group, so it is called dead as it stands only in the widest.
func (s *Solver) scopeForPointless(first int, solutions []rules.Action) int {
	widest := len(s.makers) - 1
	dead := (s.Goal.Kind == Live) == (len(solutions) == 0)
	if s.Goal.Kind.Enclosed() && dead {
		return widest
	}
	return min(first+2, widest)
}

// difference returns the actions that are in only one of two lists. Where
// passing wins in both, the other moves do not matter, and it is empty.
func difference(a, b []rules.Action) (changed []rules.Action) {
	if slices.Contains(a, rules.PassAction) && slices.Contains(b, rules.PassAction) {
		return nil
	}
	for _, action := range slices.Concat(a, b) {
		if !slices.Contains(a, action) || !slices.Contains(b, action) {
			changed = append(changed, action)
		}
	}
	return changed
}

// readFirstMoves returns the first actions that win in the current scope, and whether every one has been read.
func (s *Solver) readFirstMoves(nodes int) (actions []rules.Action, finished bool) {
	s.doubt = Doubt{Cause: CutShort, Gaps: s.current.exits}
	if s.Goal.Kind.Enclosed() && !s.ShutIn() {
		s.doubt.Cause = TooOpen
	}
	if s.Over(s.start) && s.prove(s.start).winner != s.Player && !s.Goal.Kind.Friendly() {
		return nil, true // it had escaped before the first move
	}
	// The moves take turns, so that a hard one cannot starve the others. The pass
	// goes first, since its refutation shows which moves are no better.
	unproved := s.Successors(s.start)
	unproved = slices.Concat(unproved[len(unproved)-1:], unproved[:len(unproved)-1])
	var matter *board.Set
	defer s.setAside(nodes)()
	for share := 500; len(unproved) > 0 && s.nodes > 0 && !s.stopped; share *= 2 {
		rest := unproved[:0]
		for _, next := range unproved {
			if matter != nil && !matter.Has(next.Last.Point) {
				continue
			}
			switch found := s.probe(share, next); found.winner {
			case s.Player:
				actions = append(actions, next.Last)
			case board.Empty:
				rest = append(rest, next)
			default:
				if next.Last == rules.PassAction && found.zone != nil {
					zone := board.SetOf(found.zone)
					matter = &zone
				}
			}
		}
		unproved = rest
	}
	return actions, len(unproved) == 0
}

// holdsWithoutLimits reports whether the solver's own boundary gives the same solutions as the goal's limits.
func (s *Solver) holdsWithoutLimits(actions []rules.Action) bool {
	goal := s.Goal
	goal.Region, goal.Liberties, goal.Scope = nil, 0, 0
	if !goal.Kind.Enclosed() {
		goal.Result = Ko // as under a limit on liberties, nobody has threats
	}
	free := New(s.start, goal)
	free.Watch, free.nodes = s.Watch, min(s.nodes, limitNodes)
	s.nodes -= free.nodes
	found, proved := free.Solutions()
	s.nodes += free.nodes
	changed := difference(actions, found)
	if proved && len(changed) == 0 {
		return true
	}
	s.doubt = Doubt{Cause: Limit, Gaps: free.doubt.Gaps}
	if proved {
		s.doubt.Moves = changed
	}
	return false
}
