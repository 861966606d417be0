// Package gtp serves the CPU over version 2 of the Go Text Protocol.
package gtp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Options says how the CPU plays.
type Options struct {
	Level    int
	Strength int           // if not 0, it stands in place of Level
	MoveTime time.Duration // the most that a move may take; a game's clock can lower it
	Seed     uint64
	Version  string
	Rules    string // a rule set's name; with "", a loaded file keeps its own
}

// maxLine is the longest command that is read, in bytes.
const maxLine = 1 << 16

// The failures that the protocol names.
var (
	errSyntax      = errors.New("syntax error")
	errUnknown     = errors.New("unknown command")
	errSize        = errors.New("unacceptable size")
	errIllegal     = errors.New("illegal move")
	errUndo        = errors.New("cannot undo")
	errNotEmpty    = errors.New("board not empty")
	errStoneCount  = errors.New("invalid number of stones")
	errVertexList  = errors.New("bad vertex list")
	errRules       = errors.New("unknown rules")
	errCannotLoad  = errors.New("cannot load file")
	errLineTooLong = fmt.Errorf("%w: the line is longer than %d bytes", errSyntax, maxLine)
)

// session is one controller's game.
type session struct {
	Options
	cpu      cpu.CPU
	commands map[string]command
	history  []*rules.State // the last is the present; undo stops at the first
	komi     float64
	games    uint64
	clocks   clocks
}

type command struct {
	needs int // arguments
	run   func(args []string) (string, error)
}

// mostArguments lists the commands that would do something other than what was meant if they ignored a further argument.
var mostArguments = map[string]int{
	"boardsize": 2, "rectangular_boardsize": 2, "komi": 1, "fixed_handicap": 1, "place_free_handicap": 1, "play": 2, "loadsgf": 2,
}

// Serve answers commands until quit or the end of the input.
func Serve(in io.Reader, out io.Writer, options Options) error {
	s := &session{Options: options, komi: gogame.Game{}.Traits().RuleSet(options.Rules).Komi}
	s.commands = s.allCommands()
	if err := s.start(gogame.DefaultSize, gogame.DefaultSize, 0); err != nil {
		return err
	}
	lines := bufio.NewReaderSize(in, maxLine)
	for {
		line, tooLong, err := lines.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		id, words := split(string(line))
		for more := tooLong; more && err == nil; {
			_, more, err = lines.ReadLine()
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if id == "" && len(words) == 0 {
			continue
		}
		answer, failure := "", errLineTooLong
		if !tooLong {
			answer, failure = s.answer(words)
		}
		status := "="
		if failure != nil {
			status, answer = "?", failure.Error()
		}
		_, err = fmt.Fprintf(out, "%s%s %s\n\n", status, id, answer)
		hasQuit := failure == nil && words[0] == "quit"
		if err != nil || hasQuit {
			return err
		}
	}
}

// split drops a line's comment and control characters, and returns its id and its words.
func split(line string) (id string, words []string) {
	line, _, _ = strings.Cut(line, "#")
	words = strings.Fields(strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == 0x7f || r == '\ufeff' {
			return -1
		}
		return r
	}, line))
	if len(words) > 0 && strings.Trim(words[0], "0123456789") == "" {
		id, words = words[0], words[1:]
	}
	if len(words) > 0 {
		words[0] = strings.ToLower(words[0])
	}
	return id, words
}

func (s *session) answer(words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	c, known := s.commands[words[0]]
	if !known {
		return "", errUnknown
	}
	if most, limited := mostArguments[words[0]]; len(words) <= c.needs || limited && len(words) > most+1 {
		return "", errSyntax
	}
	return c.run(words[1:])
}

func (s *session) allCommands() map[string]command {
	says := func(text func() string) command {
		return command{run: func([]string) (string, error) { return text(), nil }}
	}
	does := func(needs int, do func(args []string) error) command {
		return command{needs, func(args []string) (string, error) { return "", do(args) }}
	}
	return map[string]command{
		"protocol_version": says(func() string { return "2" }),
		"name":             says(func() string { return "Hoshi" }),
		"version":          says(func() string { return s.Version }),
		"quit":             says(func() string { return "" }),
		"list_commands":    says(func() string { return strings.Join(slices.Sorted(maps.Keys(s.commands)), "\n") }),
		"known_command": {1, func(args []string) (string, error) {
			_, known := s.commands[strings.ToLower(args[0])]
			return fmt.Sprint(known), nil
		}},

		"boardsize":             does(1, s.resize),
		"rectangular_boardsize": does(2, s.resize),
		"clear_board":           does(0, s.clear),
		"komi":                  does(1, s.setKomi),
		"kgs-rules":             does(1, s.setRules),
		"get_komi":              says(func() string { return fmt.Sprint(s.komi) }),
		"fixed_handicap":        {1, s.fixedHandicap},
		"place_free_handicap":   {1, s.placeFreeHandicap},
		"set_free_handicap":     does(0, s.setFreeHandicap),
		"loadsgf":               {1, s.load},

		"play":        does(2, s.play),
		"genmove":     {1, s.generate},
		"reg_genmove": {1, s.suggest},
		"undo":        does(0, s.undo),

		"time_settings":     does(3, s.clocks.set),
		"kgs-time_settings": does(1, s.clocks.setByKind),
		"time_left":         does(3, s.clocks.update),

		"showboard":         says(s.picture),
		"final_score":       says(func() string { return s.count().Result() }),
		"final_status_list": {1, s.statusList},
	}
}
