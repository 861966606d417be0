package gtp

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// maxKomi is more than any board is worth.
const maxKomi = 1000

func parseCount(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 {
		return 0, errSyntax
	}
	return n, nil
}

// start begins a game. The caller places the stones of a handicap.
func (s *session) start(width, height, handicap int) error {
	setup := rules.Setup{Width: width, Height: height, Handicap: handicap, FreeHandicap: true, Rules: s.Rules}
	state, reason := gogame.Game{}.Start(setup)
	if reason != rules.Allowed || width == 0 || height == 0 {
		return errSize
	}
	s.history = []*rules.State{state}
	s.games++
	s.clocks.reset()
	return nil
}

// resize takes one side, or a width and a height.
func (s *session) resize(args []string) error {
	width, widthErr := parseCount(args[0])
	height, heightErr := parseCount(args[len(args)-1])
	if widthErr != nil || heightErr != nil {
		return errSyntax
	}
	return s.start(width, height, 0)
}

func (s *session) clear([]string) error {
	l := s.state().Layout()
	return s.start(l.Width, l.Height, 0)
}

func (s *session) setKomi(args []string) error {
	komi, err := strconv.ParseFloat(args[0], 64)
	if err != nil || math.IsNaN(komi) || math.Abs(komi) > maxKomi {
		return errSyntax
	}
	s.komi = komi
	return nil
}

// setRules changes the rule set, also for the game in progress.
func (s *session) setRules(args []string) error {
	name := strings.ToLower(args[0])
	if (gogame.Game{}).Traits().RuleSet(name) == nil {
		return errRules
	}
	s.Rules = name
	return nil
}

// putHandicap starts the game again with black stones on the points, and returns their names.
func (s *session) putHandicap(points []board.Point) (string, error) {
	state := s.state()
	if len(state.Position.Points(board.Empty)) < state.Layout().Len() {
		return "", errNotEmpty
	}
	if len(points) < 2 {
		return "", errStoneCount
	}
	if err := s.start(state.Layout().Width, state.Layout().Height, len(points)); err != nil {
		return "", err
	}
	s.history[0], _ = s.history[0].Edit(rules.Edit{Black: points, ToPlay: board.White})
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = state.Layout().Name(p)
	}
	return strings.Join(names, " "), nil
}

func (s *session) fixedHandicap(args []string) (string, error) {
	count, err := parseCount(args[0])
	if err != nil {
		return "", err
	}
	return s.putHandicap(gogame.HandicapPoints(s.state().Layout(), count))
}

// placeFreeHandicap takes the star points, and then the network's choices.
// As the protocol allows, it places fewer than asked rather than crowd the board.
func (s *session) placeFreeHandicap(args []string) (string, error) {
	count, err := parseCount(args[0])
	if err != nil {
		return "", err
	}
	l := s.state().Layout()
	if count < 2 || count >= l.Len() {
		return s.putHandicap(nil)
	}
	var points []board.Point
	for stars := count; points == nil && stars >= 2; stars-- {
		points = gogame.HandicapPoints(l, stars)
	}
	for len(points) < min(count, max(2, l.Len()/4)) {
		// A komi that keeps the game close keeps the network's choices meaningful.
		state, _ := gogame.Game{}.Start(rules.Setup{Width: l.Width, Height: l.Height, HasKomi: true, Komi: float64(min(10*len(points), l.Len()/2))})
		state, _ = state.Edit(rules.Edit{Black: points})
		candidates := s.cpu.Evaluate(state).Candidates
		if candidates[0].Action == rules.PassAction {
			candidates = candidates[1:]
		}
		points = append(points, candidates[0].Action.Point)
	}
	return s.putHandicap(points)
}

func (s *session) setFreeHandicap(args []string) error {
	var points []board.Point
	l := s.state().Layout()
	for _, name := range args {
		p := l.Find(name)
		if p == board.NoPoint || slices.Contains(points, p) {
			return errVertexList
		}
		points = append(points, p)
	}
	if len(points) < 2 || len(points) == l.Len() {
		return errVertexList
	}
	_, err := s.putHandicap(points)
	return err
}

// load sets up the position before the move with the given number, or else the last, and answers whose turn it is.
func (s *session) load(args []string) (string, error) {
	before := math.MaxInt
	if len(args) > 1 {
		var err error
		before, err = parseCount(args[1])
		if err != nil {
			return "", err
		}
	}
	file, err := gamefile.Read(args[0])
	if problem := (*diag.Diagnostic)(nil); errors.As(err, &problem) {
		cause, _, _ := strings.Cut(problem.Error(), "\n") // a blank line would end the answer
		return "", fmt.Errorf("%w: %s", errCannotLoad, cause)
	}
	if err != nil || file.Record.Game != rules.Game(gogame.Game{}) {
		return "", fmt.Errorf("%w: it is not a game of Go", errCannotLoad)
	}
	s.history = slices.Clone(file.States[:max(1, min(before, len(file.States)))])
	if s.state().Resigned != board.Empty {
		s.history = s.history[:len(s.history)-1]
	}
	s.komi = s.history[0].Setup.Komi
	return s.state().ToPlay.String(), nil
}
