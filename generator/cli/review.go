package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/review"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// reviewReasons puts each reason in words, around the points that it speaks of.
var reviewReasons = map[review.Reason]string{
	review.LeftInAtari:   "It leaves %s in atari, to be captured at once.",
	review.SelfAtari:     "It puts its own %s in atari.",
	review.Trapped:       "It lets %s be captured.",
	review.MissedCapture: "It misses a chance to capture %s.",
	review.LadderRun:     "It runs with %s in a ladder that ends in capture.",
	review.LadderChase:   "It chases %s in a ladder that does not work.",
	review.FilledEye:     "It fills its own eye at %s.",
	review.GroupDies:     "It lets the group %s be killed.",
	review.MissedKill:    "It misses a chance to kill the group %s.",
	review.MissedCut:     "It misses a chance to cut %s apart.",
	review.LeftCut:       "It lets %s be cut apart.",
	review.OpenBorder:    "It passes while the border is open at %s.",
	review.OpenedEye:     "It opens its own eye at %s.",
	review.EyeExposed:    "It lets a flip open the eye at %s.",
	review.MissedFlip:    "It misses a flip that opens the eye at %s.",
}

type reviewReport struct {
	Mistakes []reviewMistake `json:"mistakes"`
	Leads    []float64       `json:"leads"`
	Notices  []string        `json:"notices,omitempty"`
}

type reviewMistake struct {
	Move       int           `json:"move"`
	Color      string        `json:"color"`
	Played     string        `json:"played"`
	Better     string        `json:"better"`
	PointsLost float64       `json:"pointsLost"`
	Reason     review.Reason `json:"reason,omitempty"`
	Points     []string      `json:"points,omitempty"`
	PlayedLine []string      `json:"playedLine"`
	BetterLine []string      `json:"betterLine"`
}

func newReviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "Find the costliest mistakes in an SGF file or a record",
		Example: `  hoshi review game.sgf
  hoshi review game.sgf --color black`,
		Args: cobra.ExactArgs(1),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	colorName := command.Flags().String("color", "", "review only this `side`: black or white (default: both)")
	command.RunE = func(cmd *cobra.Command, args []string) error {
		learner := board.ParseColor(*colorName)
		if learner == board.Empty && cmd.Flags().Changed("color") {
			return wrongCallf("--color must be black or white, not %q", *colorName)
		}
		file, err := gamefile.Read(args[0])
		if err != nil {
			return err
		}
		report := newReviewReport(runReview(file.States, learner), file)
		if *asJSON {
			return printGameJSON(cmd.OutOrStdout(), report)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), report.text(file.States))
		return err
	}
	return command
}

func runReview(states []*rules.State, learner board.Color) *review.Review {
	r := review.New(&cpu.CPU{}, states, learner)
	bar := newProgress(os.Stderr)
	defer bar.clear()
	for {
		progress, done := r.Step()
		if done {
			return r
		}
		bar.show("Reviewing", int(100*progress), 100)
	}
}

func newReviewReport(r *review.Review, file *gamefile.File) *reviewReport {
	l := file.Last().Layout()
	report := &reviewReport{Mistakes: []reviewMistake{}, Leads: r.Leads(), Notices: file.Dropped()}
	for _, m := range r.Mistakes {
		report.Mistakes = append(report.Mistakes, reviewMistake{
			Move: m.Move, Color: m.Color.String(), Played: m.Played[0].Name(l), Better: m.Better[0].Name(l), PointsLost: m.PointsLost,
			Reason: m.Reason, Points: l.Names(m.Points), PlayedLine: rules.Names(l, m.Played), BetterLine: rules.Names(l, m.Better),
		})
	}
	return report
}

func (r *reviewReport) text(states []*rules.State) string {
	var b strings.Builder
	for _, m := range r.Mistakes {
		before := states[m.Move-1]
		fmt.Fprintf(&b, "Move %d: %s's %s loses about %v points; %s is better.\n", m.Move, sideNames[before.ToPlay], m.Played, m.PointsLost, m.Better)
		if m.Reason != "" {
			fmt.Fprintf(&b, reviewReasons[m.Reason]+"\n", strings.Join(m.Points, " "))
		}
		fmt.Fprintf(&b, "What follows (?): %s\nThe better way (!): %s\n", strings.Join(m.PlayedLine, " "), strings.Join(m.BetterLine, " "))
		played, _ := rules.ParseAction(before.Layout(), m.Played)
		better, _ := rules.ParseAction(before.Layout(), m.Better)
		b.WriteString(gamefile.Draw(&before.Position, map[board.Point]byte{played.Point: '?', better.Point: '!'}) + "\n\n")
	}
	if len(r.Mistakes) == 0 {
		b.WriteString("No costly move was found.\n")
	}
	return b.String() + noticesText(r.Notices)
}
