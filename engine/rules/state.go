package rules

import "github.com/hoshi-go/hoshi/engine/board"

// State is a moment in a game. It does not change once made, so lines can share
// their past.
type State struct {
	Game     Game
	Setup    *Setup   // with the defaults filled in
	Rules    *RuleSet // the one that Setup names
	Position board.Position
	ToPlay   board.Color
	Captures [3]int      // stones taken by each colour
	Ko       board.Point // where ToPlay may not retake, or NoPoint
	Passes   int         // consecutive passes up to here
	Resigned board.Color // who resigned, or Empty
	Won      board.Color // whom the game has declared the winner, or Empty
	Turns    int         // actions so far

	Prev     *State // nil at the start
	Last     Action
	Mover    board.Color   // who made Last
	Captured []board.Point // by Last
}

// NewState returns the first state of a game, or nil if the game has no rule set
// of the set-up's name. Games call it from Start.
func NewState(game Game, setup Setup, pos board.Position, toPlay board.Color) *State {
	ruleSet := game.Traits().RuleSet(setup.Rules)
	if ruleSet == nil {
		return nil
	}
	return &State{Game: game, Setup: &setup, Rules: ruleSet, Position: pos, ToPlay: toPlay, Ko: board.NoPoint, Last: NoAction}
}

// Layout returns the board's layout.
func (s *State) Layout() *board.Layout { return s.Position.Layout }

// Winner returns who has won without a count, or Empty: by resignation, on the
// board, or by reaching the capture goal.
func (s *State) Winner() board.Color {
	goal := s.Setup.CaptureGoal
	switch {
	case s.Resigned != board.Empty:
		return s.Resigned.Opponent()
	case s.Won != board.Empty:
		return s.Won
	case goal > 0 && s.Captures[board.Black] >= goal:
		return board.Black
	case goal > 0 && s.Captures[board.White] >= goal:
		return board.White
	}
	return board.Empty
}

// Over reports whether someone has won or the last two actions are passes.
func (s *State) Over() bool { return s.Passes >= 2 || s.Winner() != board.Empty }

// Closed reports whether the game is over and cannot be resumed.
func (s *State) Closed() bool {
	return s.Winner() != board.Empty || s.Passes >= 2 && s.Rules.Ending == EndAtOnce
}

// Play returns the state after an action, or nil and why it is refused. In a
// game that marks dead stones, an action after two passes resumes play.
func (s *State) Play(a Action) (*State, Reason) {
	if s.Closed() {
		return nil, GameOver
	}
	if s.Turns >= MaxActions {
		return nil, ActionLimit
	}
	next := *s
	next.Prev, next.Last = s, a
	next.Mover, next.ToPlay = s.ToPlay, s.ToPlay.Opponent()
	next.Turns++
	// What held only for the last action lapses.
	next.Captured, next.Ko, next.Passes = nil, board.NoPoint, 0
	switch a.Kind {
	case Pass:
		next.Passes = s.Passes + 1
	case Resign:
		next.Resigned = s.ToPlay
	default:
		if a.Kind == None || a.Point < 0 || int(a.Point) >= s.Layout().Len() {
			return nil, NoSuchPoint
		}
		if a.Kind == Flip && !s.Game.Traits().Flips {
			return nil, NoFlips
		}
		if s.Position.At(a.Point) != board.Empty {
			return nil, Occupied
		}
		next.Position = s.Position.Clone()
		if reason := s.Game.Apply(&next, a); reason != Allowed {
			return nil, reason
		}
		if s.ForbidsRepeats() && next.repeats() {
			return nil, Repetition
		}
	}
	return &next, Allowed
}

// Resign returns the state after a player has resigned, whoever's turn it is.
func (s *State) Resign(loser board.Color) (*State, Reason) {
	next, reason := s.Play(ResignAction)
	if reason == Allowed {
		next.Mover, next.Resigned, next.ToPlay = loser, loser, loser.Opponent()
	}
	return next, reason
}

// Settle finishes an action that changed the liberties of the groups on the
// given points: it removes the opponent's groups that have none, and refuses
// if one of the mover's then has none. Games call it from Apply.
func (s *State) Settle(changed []board.Point) Reason {
	s.Captured = s.Position.Smothered(changed, s.Mover.Opponent())
	for _, p := range s.Captured {
		s.Position.Set(p, board.Empty)
	}
	s.Captures[s.Mover] += len(s.Captured)
	if len(s.Position.Smothered(changed, s.Mover)) > 0 {
		return Suicide
	}
	return Allowed
}

// PlaceStone puts the mover's stone on p and settles the captures. Games call it from Apply.
func (s *State) PlaceStone(p board.Point) Reason {
	s.Position.Set(p, s.Mover)
	var buffer [7]board.Point // the point and its neighbours, without an allocation
	changed := append(buffer[:0], p)
	return s.Settle(append(changed, s.Position.Neighbors(p)...))
}

// Refusal is an action that cannot be played, and why.
type Refusal struct {
	Action Action
	Reason Reason
}

// Options sorts the empty points, the flip centers and the pass into legal and
// refused. After two passes they are the options if play resumes; a closed game has none.
func (s *State) Options() (legal []Action, refused []Refusal) {
	if s.Closed() {
		return nil, nil
	}
	var tries []Action
	for _, p := range s.Layout().Listing() {
		if s.Position.At(p) == board.Empty {
			tries = append(tries, PlaceAt(p))
		}
	}
	for _, p := range s.Game.Centers(&s.Position) {
		tries = append(tries, FlipAt(p))
	}
	for _, a := range append(tries, PassAction) {
		if _, reason := s.Play(a); reason == Allowed {
			legal = append(legal, a)
		} else {
			refused = append(refused, Refusal{a, reason})
		}
	}
	return legal, refused
}

// Edit changes the board by hand, outside the turns. Its parts apply in order.
type Edit struct {
	Flips               []board.Point
	Empty, Black, White []board.Point
	ToPlay              board.Color // Empty leaves the turn as it is
}

// Edit returns the state with the changes made, or nil and why a flip cannot be
// made. It captures nothing and lifts any ko.
func (s *State) Edit(e Edit) (*State, Reason) {
	next := *s
	next.Position, next.Ko = s.Position.Clone(), board.NoPoint
	for _, p := range e.Flips {
		if !s.Game.Traits().Flips {
			return nil, NoFlips
		}
		if centers := board.SetOf(s.Game.Centers(&next.Position)); !centers.Has(p) {
			return nil, NotACenter
		}
		next.Position.ToggleEdges(p, s.Layout().Links(p))
	}
	for c, points := range [3][]board.Point{e.Empty, e.Black, e.White} {
		for _, p := range points {
			next.Position.Set(p, board.Color(c))
		}
	}
	if e.ToPlay != board.Empty {
		next.ToPlay = e.ToPlay
	}
	return &next, Allowed
}
