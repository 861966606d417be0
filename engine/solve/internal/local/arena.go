// Package local proves fights in one part of a Go board, on bitboards.
//
// A guide to reading it:
//
//   - An Arena is the part of the board in which a fight is played, and what is
//     assumed about the rest. arena.go makes the open ones, for chases and cuts.
//     boundary.go makes the walled ones, for races and for life and death.
//   - A Search plays the fight out (search.go). moves.go says what it tries, and zone.go
//     which moves cannot matter.
//   - order.go says what is tried first. It asks rater.go in a chase or a connection, and in life
//     and death predictor.go, a small network that sees what pattern.go describes.
//   - judge.go, eyes.go and join.go say when the fight is over.
//   - bits.go, window.go and position.go are the board, and table.go the memory.
package local

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// aim is what a fight is about.
type aim uint8

const (
	aimChase aim = iota // catching the target in the open, before it has liberties enough
	aimLife             // the life of the whole group inside a boundary
	aimJoin             // connecting the target with another stone
)

// Ladder reads a ladder on the whole board, and reports whether it catches the target.
type Ladder func(*rules.State) bool

// Arena is where a fight is played.
type Arena struct {
	*window
	// ShutIn says that the group of a fight for life has no open space to run into.
	ShutIn bool
	// WayOut says that it may reach an exit or a safe friend all the same.
	WayOut bool

	aim      aim
	defender board.Color
	target   mask
	members  mask // the stones at stake when the fight starts
	playable mask
	// anchors are the cells whose stones can never be captured, nor those joined to them.
	anchors mask
	// exits are the empty anchors just outside the boundary, where a group gets out.
	exits mask
	// held are the empty cells outside the boundary on which only one side may play.
	held [2]mask
	// outer holds the cells on which a move of the defender's is counted.
	outer mask
	// reach is how far from a stone the attacker may play there.
	reach int
	// spare is how many counted moves a position starts with.
	spare int8
	// tireless says that counted moves are never used up, so that only liberties end a chase.
	tireless bool

	ladder  Ladder
	ladders map[uint64]bool // by the position's key, whether the target is caught
	root    *rules.State    // the state being asked about, for what lies outside the window
}

func newArena(pos *board.Position, aim aim, middle []board.Point, members ...board.Point) *Arena {
	w := newWindow(pos.Layout, middle)
	if w == nil {
		return nil
	}
	return &Arena{
		window: w, aim: aim, defender: pos.At(members[0]),
		target: w.maskOf(members[:1]), members: w.maskOf(members),
		playable: w.all.without(w.rim), anchors: w.rim,
	}
}

// NewChase returns the arena for catching the chain on target with ataris and so many
// other moves. Once it has run some way, only a ladder can catch it. It returns nil if the chain is too large.
func NewChase(pos *board.Position, target board.Point, quiet int, ladder Ladder) *Arena {
	chain := pos.Group(target)
	a := newArena(pos, aimChase, append(pos.Touching(chain, board.Empty), chain...), target)
	if a == nil || a.grow(a.maskOf(chain)).meets(a.rim) {
		return nil
	}
	a.spare, a.ladder = int8(quiet), ladder
	return a
}

// Tireless returns a copy of a chase in which the attacker may make any number of moves, and the target is out with four liberties.
func (a *Arena) Tireless() *Arena {
	chase := *a
	chase.spare, chase.tireless, chase.ladders = 1, true, nil
	return &chase
}

// NewJoin returns the arena for connecting two stones with ataris and so many other moves. It returns nil if they are too far apart.
func NewJoin(pos *board.Position, target, other board.Point, quiet int) *Arena {
	a := newArena(pos, aimJoin, []board.Point{target, other}, target, other)
	if a == nil || a.grow(a.members).meets(a.rim) {
		return nil
	}
	a.spare = int8(quiet)
	return a
}

// NewSearch returns a search in which the seeker must end the fight, and the ko master, who may
// be Nobody, has threats. It counts the positions that it visits off the budget.
func (a *Arena) NewSearch(seeker, koMaster Side, budget *int) *Search {
	return &Search{Arena: a, seeker: seeker, koMaster: koMaster, budget: budget, tuning: &tunings[a.aim]}
}

// Playable returns the points inside the boundary.
func (a *Arena) Playable() []board.Point { return a.points(a.playable) }

// Exits returns the points at which the boundary is open.
func (a *Arena) Exits() []board.Point { return a.points(a.exits) }

// Members returns the stones that are at stake.
func (a *Arena) Members() []board.Point { return a.points(a.members) }

// Holds reports whether a state's fight is still inside the window, which a ladder can leave.
func (a *Arena) Holds(state *rules.State) bool {
	chain := a.flood(a.target, a.holding(&state.Position, a.defender))
	return a.aim != aimChase || !a.grow(chain).meets(a.rim)
}

// Result is what a search has proved about a state.
type Result struct {
	Winner board.Color  // Empty if that is not known
	Move   rules.Action // how the player to move wins, if they do
	Height int          // the length of the proof's longest line
	// Zone holds the points on which the proof rests.
	Zone []board.Point
}

// Solve searches until it has a proof or no budget.
func (s *Search) Solve(state *rules.State) Result {
	p := s.positionOf(state)
	found, _ := s.search(&p, noCell, effort{endless, endless})
	if found.winner == Nobody {
		return Result{}
	}
	return Result{s.colorOf(found.winner), s.action(found.move), int(found.height), s.points(found.zone)}
}

// Over reports whether the fight has ended on the board, with no more to read.
func (s *Search) Over(state *rules.State) bool {
	p := s.positionOf(state)
	return s.judge(&p).winner != Nobody
}

// Moves returns the placements that the search would try, the likeliest first.
func (s *Search) Moves(state *rules.State) []rules.Action {
	fresh := s.NewSearch(s.seeker, Nobody, s.budget) // a new search has no favourite moves
	fresh.killers[1], fresh.replies[Attacker][0], fresh.replies[Defender][0] = noCell, noCell, noCell
	p := fresh.positionOf(state)
	p.spare = maxCells / 2 // the first move is free
	if s.aim == aimLife {
		fresh.judge(&p) // finds the possible eyes
	}
	choices := fresh.list(&p, noCell)
	sortByScore(choices)
	var actions []rules.Action
	for _, c := range choices {
		if c.move != noCell {
			actions = append(actions, s.action(c.move))
		}
	}
	return actions
}

func (a *Arena) action(move cell) rules.Action {
	if move == noCell {
		return rules.PassAction
	}
	return rules.PlaceAt(a.point(move))
}

func (a *Arena) colorOf(side Side) board.Color {
	if side == Defender {
		return a.defender
	}
	return a.defender.Opponent()
}

func (s *Search) positionOf(state *rules.State) position {
	s.root = state
	p := position{ko: s.cellAt(state.Ko), spare: s.spare}
	if state.ToPlay == s.defender {
		p.mover = Defender
	}
	if s.koMaster != Nobody {
		p.threats = KoThreats
	}
	for _, side := range [...]Side{Attacker, Defender} {
		// A stone where only the other side may play is no better than a pass.
		p.stones[side] = s.holding(&state.Position, s.colorOf(side)).without(s.held[side.opponent()])
	}
	return p
}

// judgeLadder decides a chase that has come to the rim of the window.
func (s *Search) judgeLadder(p *position, chain, liberties mask) proof {
	most := 2
	if p.mover == Defender {
		most = 1
	}
	if liberties.count() > most || s.ladder == nil {
		return wonBy(Defender, chain.or(liberties))
	}
	key := p.key()
	caught, known := s.ladders[key]
	if !known {
		caught = s.ladder(s.stateOf(p))
		if s.ladders == nil {
			s.ladders = map[uint64]bool{}
		}
		s.ladders[key] = caught
	}
	zone := s.anchor(s.walk(chain, s.all, 2), p)
	if caught {
		return wonBy(Attacker, zone)
	}
	return wonBy(Defender, zone)
}

// stateOf returns a position as part of the whole board.
func (s *Search) stateOf(p *position) *rules.State {
	edit := rules.Edit{Empty: s.points(s.empty(p)), ToPlay: s.colorOf(p.mover)}
	edit.Black, edit.White = s.points(p.stones[Attacker]), s.points(p.stones[Defender])
	if s.defender == board.Black {
		edit.Black, edit.White = edit.White, edit.Black
	}
	state, _ := s.root.Edit(edit)
	return state
}
