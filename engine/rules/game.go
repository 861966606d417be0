// Package rules defines what a game is and takes turns in it. Each game's own
// rules are in a package under games.
//
// A Game (here) starts a State (state.go), and State.Play takes an Action (action.go) to the next one.
// Play does all that games share, and leaves to Game.Apply only what a stone or a flip does to the board.
// A RuleSet (ruleset.go) says which repetitions are forbidden, and how the game ends and is counted.
package rules

import "github.com/hoshi-go/hoshi/engine/board"

// MaxActions is the length at which play stops.
const MaxActions = 4096

// Setup is what is chosen before the first turn. The zero value is a game's default.
type Setup struct {
	Width, Height int // a Height of 0 makes the board square
	Handicap      int
	// FreeHandicap means that the handicap places no stones: an Edit does.
	FreeHandicap bool
	Komi         float64
	HasKomi      bool // without it, the game's usual komi applies
	// CaptureGoal, when above 0, ends the game once a player has captured that many stones.
	CaptureGoal int
	// Rules names one of the game's rule sets. "" is the first.
	Rules string
	// NoSuperko lets positions repeat under any rule set, as they do in some games from elsewhere.
	NoSuperko bool
}

// Traits are the ways in which games differ outside a single turn.
type Traits struct {
	// RuleSets lists the ways to play the game, the default first.
	RuleSets []RuleSet
	// MarksDead stands for the rule set of a game that lists none: with it, the players agree
	// on dead stones and count territory; without it, the area is counted at once.
	// To learn how a game in progress ends or is counted, ask State.Rules.
	MarksDead bool
	// Flips: the edges can change.
	Flips bool
	// Sizes lists the boards to offer, smallest first, or nothing if there is one board.
	Sizes []int
	// FairKomi is offered beside the usual komi, in a game where that favours Black. Otherwise it is 0.
	FairKomi float64
}

// Game is the rules of a turn, and what a game offers around them.
type Game interface {
	// Name is the game's code in records and Markdown.
	Name() string
	Traits() Traits
	// Start returns the state before the first turn.
	Start(Setup) (*State, Reason)
	// Centers returns the points at which a flip can be tried.
	Centers(*board.Position) []board.Point
	// Apply makes a placement or a flip. next.Prev is the state before it, and
	// next.Position is a private copy to change. A game that is won on the board sets next.Won.
	Apply(next *State, a Action) Reason
}
