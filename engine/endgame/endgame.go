// Package endgame solves the last moves of a game of Go exactly: who wins, and
// by how much. docs/authors/endgames-and-openings.md says what it assumes.
//
// Read it in this order:
//   - settled.go sets aside the territories that are already sealed, and their walls.
//   - position.go plays on the rest, the open points, as bit masks.
//   - enclose.go takes out each territory as play closes it.
//   - search.go finds a position's value by alpha-beta, in the order of ordering.go.
//   - This file turns values into margins, and finish.go plays a game out to the count.
//   - turn.go answers a learner's move.
//
// A value is Black's area less White's at the end. Under area counting that is
// the whole story. Under territory counting a stone is no point, so each move
// costs its player one. After two passes comes a clean-up in which moves are
// free, so that nobody pays for taking dead stones off.
package endgame

import (
	"math"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// MaxOpen is the most points, empty or not, that may still be open.
	MaxOpen = 64
	// DefaultNodes is how many positions a new solver may visit. A phone must be able to repeat the search.
	DefaultNodes = 500_000
	// watchEvery is how many positions are visited between two calls of Watch.
	watchEvery = 4096
)

// Solver answers questions about an endgame and the states that follow from it.
// It remembers what it has proved, so a question that ran out of nodes can be asked again.
type Solver struct {
	// Watch, if set, hears how many more positions have been visited. If it returns false, the search is cut short for good.
	Watch func(visited int) (goOn bool)

	arena
	countsArea  bool
	table       map[key]entry
	territories map[key]bool // the verdicts of withstands
	path        []key        // the positions being searched, to notice a repetition
	stack       []option     // their moves
	history     [3][MaxOpen + 1]int32
	attempt     uint16
	nodes       int // that are left
	visited     int
	stopped     bool
}

// New returns a solver for a state of Go, or nil if more than MaxOpen points are open.
func New(start *rules.State) *Solver {
	s := &Solver{countsArea: start.Rules.Counting == rules.ByArea, table: map[key]entry{}, territories: map[key]bool{}, nodes: DefaultNodes}
	if !s.divide(&start.Position) {
		return nil
	}
	return s
}

// Allow sets how many more positions the solver may visit.
func (s *Solver) Allow(nodes int) { s.nodes = nodes }

// Nodes returns how many more positions the solver may visit.
func (s *Solver) Nodes() int { return s.nodes }

// Open returns the points that are neither sealed territory nor its walls.
func (s *Solver) Open() []board.Point { return s.points }

// Lead returns Black's final lead, komi included, if both sides play their best
// from a state. It reports false if the search was cut short, or if the result
// hangs on a rule about repetition.
func (s *Solver) Lead(state *rules.State) (lead float64, proved bool) {
	p := s.read(state)
	value, proved := s.value(&p)
	if !proved {
		return 0, false
	}
	return s.headStart(state) + float64(value), true
}

// headStart is the part of Black's lead that play on the open points cannot change.
func (s *Solver) headStart(state *rules.State) float64 {
	lead := len(s.sealed[board.Black]) - len(s.sealed[board.White])
	if !s.countsArea {
		lead -= len(state.Position.Points(board.Black)) - len(state.Position.Points(board.White))
		lead += state.Captures[board.Black] - state.Captures[board.White]
	}
	return float64(lead) - state.Compensation()
}

// Margin is Lead from one colour's point of view: above 0 it wins.
func (s *Solver) Margin(state *rules.State, color board.Color) (margin float64, proved bool) {
	lead, proved := s.Lead(state)
	return lead * float64(sign(color)), proved
}

// Winners returns the actions with which the player to move wins: moves on open points, and the pass.
func (s *Solver) Winners(state *rules.State) (winners []rules.Action, proved bool) {
	actions := []rules.Action{rules.PassAction}
	for _, p := range s.points {
		actions = append(actions, rules.PlaceAt(p))
	}
	for _, action := range actions {
		next, _ := state.Play(action)
		if next == nil {
			continue
		}
		// Asking whether the opponent can draw is less work than finding the margin.
		p := s.read(next)
		toDraw := int(math.Ceil(-s.headStart(next) * float64(sign(next.ToPlay))))
		switch s.ask(&p, toDraw) {
		case no:
			winners = append(winners, action)
		case unknown:
			return nil, false
		}
	}
	return winners, true
}
