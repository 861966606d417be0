package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// byColor is a JSON object with a value for each player.
type byColor[T any] struct {
	Black T `json:"black"`
	White T `json:"white"`
}

func colorsOf[T any](values [3]T) byColor[T] {
	return byColor[T]{values[board.Black], values[board.White]}
}

type replayReport struct {
	Game      string                  `json:"game"`
	Size      int                     `json:"size,omitempty"`
	Height    int                     `json:"height,omitempty"`
	Komi      float64                 `json:"komi"`
	Handicap  int                     `json:"handicap"`
	Players   byColor[string]         `json:"players"`
	Moves     int                     `json:"moves"`
	Black     []string                `json:"black"`
	White     []string                `json:"white"`
	Captures  byColor[int]            `json:"captures"`
	ToPlay    string                  `json:"toPlay"`
	Over      bool                    `json:"over"`
	Resigned  string                  `json:"resigned,omitempty"`
	Legal     []string                `json:"legal"`
	Forbidden map[string]rules.Reason `json:"forbidden"`
	Rules     string                  `json:"rules,omitempty"`
	Notices   []string                `json:"notices,omitempty"`
}

func newReplayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Show the last position of an SGF file's main line or of a record",
		Example: `  hoshi replay game.sgf
  hoshi replay saved.json --json`,
		Args: cobra.ExactArgs(1),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := gamefile.Read(args[0])
		if err != nil {
			return err
		}
		report := newReplayReport(file)
		if *asJSON {
			return printGameJSON(cmd.OutOrStdout(), report)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), report.text(file.Last()))
		return err
	}
	return command
}

func newReplayReport(file *gamefile.File) *replayReport {
	state := file.Last()
	l, setup := state.Layout(), state.Setup
	report := &replayReport{
		Game: state.Game.Name(), Size: setup.Width, Komi: setup.Komi, Handicap: setup.Handicap,
		Players: colorsOf(file.Record.Players), Moves: file.LastPlayed().Turns,
		Black: l.Names(state.Position.Points(board.Black)), White: l.Names(state.Position.Points(board.White)),
		Captures: colorsOf(state.Captures), ToPlay: state.ToPlay.String(), Over: state.Over(),
		Legal: []string{}, Forbidden: map[string]rules.Reason{}, Rules: unusualRules(state), Notices: file.Dropped(),
	}
	if setup.Height != setup.Width {
		report.Height = setup.Height
	}
	if state.Resigned != board.Empty {
		report.Resigned = state.Resigned.String()
	}
	if !state.Over() && state.Turns < rules.MaxActions {
		legal, refused := state.Options()
		report.Legal = rules.Names(l, legal)
		for _, refusal := range refused {
			report.Forbidden[refusal.Action.Name(l)] = refusal.Reason
		}
	}
	return report
}

var sideNames = [3]string{board.Black: "Black", board.White: "White"}

func (r *replayReport) text(state *rules.State) string {
	var b strings.Builder
	b.WriteString(gamefile.Draw(&state.Position, nil) + "\n")
	for color, name := range [3]string{board.Black: r.Players.Black, board.White: r.Players.White} {
		if color == int(board.Empty) {
			continue
		}
		// Quoting keeps a name's control characters from the terminal.
		if strings.TrimSpace(name) != "" {
			name = " " + strconv.QuoteToGraphic(name)
		}
		fmt.Fprintf(&b, "%s (%c)%s has captured %d.\n", sideNames[color], gamefile.StoneLetters[color], name, state.Captures[color])
	}
	fmt.Fprintf(&b, "Moves: %d. Komi: %v. Handicap: %d.\n", r.Moves, r.Komi, r.Handicap)
	switch {
	case state.Resigned != board.Empty:
		fmt.Fprintf(&b, "%s resigned.\n", sideNames[state.Resigned])
	case state.Winner() != board.Empty:
		fmt.Fprintf(&b, "%s has captured enough to win.\n", sideNames[state.Winner()])
	case state.Over():
		b.WriteString("Both players passed. `hoshi score` counts the game.\n")
	default:
		fmt.Fprintf(&b, "%s to play.\n", sideNames[state.ToPlay])
	}
	return b.String() + noticesText(r.Notices)
}

func noticesText(notices []string) string {
	var b strings.Builder
	for _, notice := range notices {
		fmt.Fprintf(&b, "Note: %s.\n", notice)
	}
	return b.String()
}

func printGameJSON(out io.Writer, report any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
