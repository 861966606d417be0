// Package solve proves local goals: capturing and saving, life and death,
// connecting and cutting. docs/solver.md defines the goals and the bounds.
//
// Every goal is a fight between a seeker, who must bring something about, and a
// keeper, who wins if that never happens. search.go plays the fight out, zone.go
// finds the moves that cannot matter, and the aim_*.go files say when it is over.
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
	// DefaultLiberties is how many liberties make a group safe.
	DefaultLiberties = 4
	// DefaultNodes is how many positions a solver may visit.
	DefaultNodes = 2_000_000
	// MaxRegion is the most empty points that a life-and-death region may have.
	MaxRegion = 30
)

// Goal is what the player who moves first must achieve.
type Goal struct {
	Kind Kind
	// Target is a stone of the group at stake. Other is the second group of Connect and Cut.
	Target, Other board.Point
	// Within, when above 0, is how many moves Capture and Connect may take.
	Within int
	// Liberties replaces DefaultLiberties when above 0.
	Liberties int
	// Result is the lesser outcome, Ko or Seki, that satisfies Kill or Live.
	Result Status
	// Region replaces the enclosed region of Kill and Live.
	Region []board.Point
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
