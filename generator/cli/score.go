package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

type scoreReport struct {
	Dead           []string            `json:"dead"`
	Open           []string            `json:"open"`
	Territory      byColor[[]string]   `json:"territory"`
	Score          byColor[float64]    `json:"score"`
	Result         string              `json:"result"`
	Prisoners      byColor[int]        `json:"prisoners"`
	Komi           float64             `json:"komi"`
	Neutral        map[string][]string `json:"neutral"`
	Rules          string              `json:"rules,omitempty"`
	HandicapPoints int                 `json:"handicapPoints,omitempty"`
	Notices        []string            `json:"notices,omitempty"`
}

func newScoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "score FILE",
		Short: "Count the last position of an SGF file or a record",
		Example: `  hoshi score game.sgf
  hoshi score game.sgf --dead A1,B2 --json
  hoshi score game.sgf --rules chinese`,
		Args: cobra.ExactArgs(1),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	names := command.Flags().StringArray("dead", nil, "the dead `stones`, such as A1,B2; --dead= means none (default: find them)")
	ruleSet := addRulesFlag(command, "default: those of the file")
	command.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := gamefile.Read(args[0])
		if err != nil {
			return err
		}
		if *ruleSet != "" && !file.UseRules(string(*ruleSet)) {
			return diag.Start(args[0]).Errorf("this is not a game of Go, so it has no %s rules", *ruleSet).Suggest("leave out --rules")
		}
		state, notices := file.Last(), file.Dropped()
		var dead []board.Point
		switch {
		case cmd.Flags().Changed("dead"):
			dead, err = parseDead(args[0], state, strings.Join(*names, ","))
			if err != nil {
				return err
			}
		case file.Record.Dead != nil:
			dead, notices = file.Record.DeadPoints(state.Layout()), append(notices, "the dead stones are those marked in the file")
		default:
			dead = score.Dead(state)
		}
		count := score.Of(state, dead)
		notices = append(notices, resultNotices(file, count)...)
		if *asJSON {
			return printGameJSON(cmd.OutOrStdout(), newScoreReport(state, count, notices))
		}
		_, err = io.WriteString(cmd.OutOrStdout(), countText(&state.Position, count)+noticesText(notices))
		return err
	}
	return command
}

// resultNotices says where the count is not the result that the game had.
func resultNotices(file *gamefile.File, count *score.Count) []string {
	state := file.Last()
	var stated string
	if file.Root != nil {
		stated = file.Root.Info("RE")
	}
	stated = cmp.Or(file.Record.Fact("RE"), stated)
	switch ending := file.Record.Ending(state); {
	case ending.Means == record.ByResignation:
		return []string{sideNames[state.Resigned] + " resigned, so this count did not decide the game"}
	case ending.Means == record.ByTime, ending.Means == record.ByForfeit:
		return []string{fmt.Sprintf("the file's result is %q, so this count did not decide the game", stated)}
	case count.Contradicts(stated):
		return []string{fmt.Sprintf("the file's result is %q; its players may have agreed on other dead stones, or counted by other rules", stated)}
	}
	return nil
}

func parseDead(path string, state *rules.State, list string) ([]board.Point, error) {
	var dead []board.Point
	for _, name := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		p, cause := state.Layout().Find(name), ""
		switch {
		case state.Rules.Ending != rules.AgreeOnDead:
			cause = "this game counts every stone on the board"
		case p == board.NoPoint:
			cause = gamefile.Why(rules.NoSuchPoint)
		case state.Position.At(p) == board.Empty:
			cause = "no stone is there"
		}
		if cause != "" {
			return nil, diag.Start(path).Errorf("%s cannot be dead: %s", name, cause).
				Suggest("take it out of --dead; `hoshi replay` shows the board")
		}
		dead = append(dead, p)
	}
	return dead, nil
}

func newScoreReport(state *rules.State, count *score.Count, notices []string) *scoreReport {
	l := state.Layout()
	report := &scoreReport{
		Dead: l.Names(count.Dead), Open: l.Names(count.Open),
		Territory: byColor[[]string]{l.Names(count.Territory[board.Black]), l.Names(count.Territory[board.White])},
		Score:     colorsOf(count.Score), Result: count.Result(), Prisoners: colorsOf(count.Prisoners), Komi: count.Komi,
		Neutral: map[string][]string{}, Rules: unusualRules(state), HandicapPoints: count.Handicap, Notices: notices,
	}
	for _, list := range count.ByReason() {
		report.Neutral[list.Code] = l.Names(list.Points)
	}
	return report
}

func countText(pos *board.Position, count *score.Count) string {
	letters := map[board.Point]byte{}
	for color, points := range count.Territory {
		for _, p := range points {
			letters[p] = ".bw"[color]
		}
	}
	for _, p := range count.Dead {
		letters[p] = ".xo"[pos.At(p)]
	}
	for _, p := range count.Open {
		letters[p] = '?'
	}
	var b strings.Builder
	b.WriteString(gamefile.Draw(pos, letters) + "\n")
	for color := board.Black; color <= board.White; color++ {
		fmt.Fprintf(&b, "%s (%c): %d territory (%c)", sideNames[color], gamefile.StoneLetters[color], len(count.Territory[color]), ".bw"[color])
		if count.Area {
			fmt.Fprintf(&b, " + %d on the board", count.Stones[color])
		} else {
			fmt.Fprintf(&b, " + %d captured + %d dead", count.Prisoners[color], count.DeadTaken[color])
		}
		if color == board.White {
			fmt.Fprintf(&b, " + %v komi", count.Komi)
		}
		if color == board.White && count.Handicap > 0 {
			fmt.Fprintf(&b, " + %d for the handicap", count.Handicap)
		}
		fmt.Fprintf(&b, " = %v\n", count.Score[color])
	}
	list := func(title string, points []board.Point) {
		if len(points) > 0 {
			fmt.Fprintf(&b, "%s: %s\n", title, strings.Join(pos.Layout.Names(points), " "))
		}
	}
	list("Dead stones", count.Dead)
	list("Eyes in seki, which count for nobody", count.Neutral[score.Seki])
	list("Inside groups without two eyes, which count for nobody", count.Unsettled)
	list("False eyes, which must be filled", count.Neutral[score.FalseEye])
	list("Gaps in a border (?), behind which nothing counts", count.Open)
	if count.Winner() == board.Empty {
		b.WriteString("Result: a draw\n")
	} else {
		fmt.Fprintf(&b, "Result: %s wins by %v (%s)\n", sideNames[count.Winner()], count.Margin(), count.Result())
	}
	return b.String()
}
