package gtp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

var vertexPattern = regexp.MustCompile(`^(?i)[a-hj-z][1-9][0-9]?$`)

// state returns the present position with the present komi and rules, which may change in mid-game.
func (s *session) state() *rules.State {
	state := *s.history[len(s.history)-1]
	setup := *state.Setup
	setup.Komi, state.Setup = s.komi, &setup
	if s.Rules != "" {
		setup.Rules = s.Rules
		state.Rules = state.Game.Traits().RuleSet(s.Rules)
	}
	return &state
}

// turnOf returns the position with a colour to play, whether or not it is that colour's turn.
func (s *session) turnOf(word string) (*rules.State, error) {
	state, color := s.state(), board.ParseColor(word)
	if color == board.Empty {
		return nil, errSyntax
	}
	if color != state.ToPlay {
		state, _ = state.Edit(rules.Edit{ToPlay: color})
	}
	return state, nil
}

func (s *session) advance(state *rules.State, a rules.Action) error {
	next, reason := state.Play(a)
	switch reason {
	case rules.Allowed:
		s.history = append(s.history, next)
		return nil
	case rules.ActionLimit:
		return fmt.Errorf("%w: a game has at most %d moves", errIllegal, rules.MaxActions)
	}
	return errIllegal
}

func (s *session) play(args []string) error {
	state, err := s.turnOf(args[0])
	if err != nil {
		return err
	}
	a, _ := rules.ParseAction(state.Layout(), args[1])
	if a.Kind != rules.Place && a.Kind != rules.Pass && !vertexPattern.MatchString(args[1]) {
		return errSyntax
	}
	return s.advance(state, a)
}

func (s *session) think(state *rules.State) rules.Action {
	start := time.Now()
	// The search leaves some of its time for reading out a pass.
	limit := min(s.MoveTime, s.clocks.allowance(state)) * cpu.DefaultMillis / 1000
	return s.cpu.Move(state, cpu.Options{
		Level: s.Level, Strength: s.Strength, Seed: s.Seed + s.games<<32, Millis: max(limit.Seconds()*1000, 1),
		Clock: func() float64 { return time.Since(start).Seconds() * 1000 },
	})
}

func (s *session) generate(args []string) (string, error) {
	state, err := s.turnOf(args[0])
	if err != nil {
		return "", err
	}
	start, a := time.Now(), s.think(state)
	s.clocks.spend(state.ToPlay, time.Since(start))
	return a.Name(state.Layout()), s.advance(state, a)
}

func (s *session) suggest(args []string) (string, error) {
	state, err := s.turnOf(args[0])
	if err != nil {
		return "", err
	}
	return s.think(state).Name(state.Layout()), nil
}

func (s *session) undo([]string) error {
	if len(s.history) == 1 {
		return errUndo
	}
	s.history = s.history[:len(s.history)-1]
	return nil
}

func (s *session) count() *score.Count { return score.Of(s.state(), score.Dead(s.state())) }

// statusList answers with a line for each group that has the status.
func (s *session) statusList(args []string) (string, error) {
	wanted := strings.ToLower(args[0])
	if !slices.Contains([]string{"alive", "dead", "seki"}, wanted) {
		return "", errSyntax
	}
	pos, count := &s.state().Position, s.count()
	var lines []string
	for _, group := range append(pos.Groups(board.Black), pos.Groups(board.White)...) {
		if statusOf(pos, count, group) == wanted {
			lines = append(lines, strings.Join(pos.Layout.Names(group), " "))
		}
	}
	return strings.Join(lines, "\n"), nil
}

// statusOf tells a seki by a liberty that neither side can fill without going into atari.
func statusOf(pos *board.Position, count *score.Count, group []board.Point) string {
	if slices.Contains(count.Dead, group[0]) {
		return "dead"
	}
	status := "alive"
	for _, p := range pos.Touching(group, board.Empty) {
		if slices.Contains(count.Territory[pos.At(group[0])], p) {
			return "alive"
		}
		if len(pos.Touching([]board.Point{p}, pos.At(group[0]).Opponent())) > 0 &&
			isSelfAtari(pos, p, board.Black) && isSelfAtari(pos, p, board.White) {
			status = "seki"
		}
	}
	return status
}

func isSelfAtari(pos *board.Position, p board.Point, color board.Color) bool {
	after := pos.Clone()
	after.Set(p, color)
	return len(after.Liberties(p)) < 2
}

func (s *session) picture() string {
	state := s.state()
	return fmt.Sprintf("\n%sBlack (X) has captured %d, White (O) %d.",
		gamefile.Draw(&state.Position, nil), state.Captures[board.Black], state.Captures[board.White])
}
