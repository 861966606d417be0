// Package solve proves local goals: capturing and saving, life and death,
// connecting and cutting. docs/solver.md defines the goals and what is assumed.
//
// A guide to reading it:
//
//   - Every goal is a fight between a seeker, who must bring something about, and
//     a keeper, who wins if that never happens.
//   - A fight is read inside a scope: a boundary, or a limit on liberties. scope.go
//     lists a goal's scopes from narrow to wide, and proof.go widens until two agree.
//   - Two searches do the reading. internal/local is fast, and knows one part of a
//     Go board. internal/general plays by the rules of any game on the whole board,
//     and serves CrystalGo, long ladders and the limits that an author sets.
//   - line.go chooses the moves that are shown.
package solve

import "github.com/hoshi-go/hoshi/engine/board"

// Kind is the code of what a goal asks for.
type Kind string

// The goals.
const (
	Capture Kind = "capture"
	Save    Kind = "save"
	Kill    Kind = "kill"
	Live    Kind = "live"
	Connect Kind = "connect"
	Cut     Kind = "cut"
)

// Status is the code of how life and death ends.
type Status string

// The statuses. As a goal's Result, Outright asks for a clean kill or a sure life.
const (
	Outright Status = ""
	Dead     Status = "dead"
	Ko       Status = "ko"
	Seki     Status = "seki"
	Alive    Status = "alive"
)

// The bounds of a search.
const (
	// DefaultLiberties is how many liberties end a chase, in the narrowest scope.
	DefaultLiberties = 4
	// DefaultNodes is how many positions a solver may visit.
	DefaultNodes = 2_000_000
	// MaxRegion is the most empty points that a Goal's Region may have, or a group's space in CrystalGo.
	MaxRegion = 30
)

// Goal is what the player who moves first must achieve.
type Goal struct {
	Kind Kind
	// Target is a stone of the group at stake. Other is the second group of Connect and Cut.
	Target, Other board.Point
	// Within, when above 0, is how many moves Capture and Connect may take.
	Within int
	// Liberties, when above 0, is how many liberties make a group safe.
	Liberties int
	// Result is the lesser outcome, Ko or Seki, that satisfies Kill or Live. For the other
	// kinds, Ko means that nobody has ko threats; without it, the opponent has them.
	Result Status
	// Region replaces the boundary of Kill and Live.
	Region []board.Point
	// ByAtari makes it part of the task that each of the attacker's moves is atari, as in a ladder.
	ByAtari bool
	// Scope is the wider of the first two scopes in which the fight is read, counted from 1. Solutions
	// sets it to where the answer settled, so that play need not go through the narrower ones again.
	Scope int
}

// Sealed is the Scope in which a fight is never read beyond DefaultLiberties, or the group's own space.
const Sealed = -1

// Limited reports whether the goal has bounds that the solver did not choose.
func (g Goal) Limited() bool {
	if g.Kind.Enclosed() {
		return len(g.Region) > 0
	}
	return g.Liberties > 0 && !g.ByAtari
}

// Friendly reports whether the goal is about the player's own stones.
func (k Kind) Friendly() bool { return k == Save || k == Live || k == Connect }

// Enclosed reports whether the goal is one of life and death.
func (k Kind) Enclosed() bool { return k == Kill || k == Live }

// Paired reports whether the goal names two groups.
func (k Kind) Paired() bool { return k == Connect || k == Cut }

// Known reports whether the code is one of the goals.
func (k Kind) Known() bool { return k == Capture || k == Save || k.Enclosed() || k.Paired() }

// Verdict says whether a goal is reached.
type Verdict uint8

// The verdicts. Unproved means that the search was cut short.
const (
	Unproved Verdict = iota
	Wins
	Loses
)
