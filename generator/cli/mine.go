package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/mine"
)

func newMineCommand() *cobra.Command {
	var job mine.Job
	var game string
	command := &cobra.Command{
		Use:   "mine [FILE or FOLDER...] --out FILE.sgf",
		Short: "Find puzzles in game files, or in games that the computer plays",
		Example: `  hoshi mine club-night/ --out lessons/week-3.sgf
  hoshi mine --games 50 --seed 7 --out puzzles.sgf`,
		Args: func(_ *cobra.Command, args []string) error {
			job.Game = games.Find(strings.ToLower(game))
			switch {
			case job.Out == "":
				return errors.New("say where the puzzles go, as in --out puzzles.sgf")
			case job.Games < 0 || len(args) == 0 && job.Games == 0:
				return errors.New("name game files or a folder, or let the computer play, as in --games 20")
			case job.Game == nil:
				return fmt.Errorf("there is no game %q: use %s", game, strings.Join(games.Names(), " or "))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			job.Files, err = mine.List(args)
			if err != nil {
				return err
			}
			return runMine(cmd, job)
		},
	}
	command.Flags().StringVar(&job.Out, "out", "", "the SGF `file` to which the puzzles are added")
	command.Flags().IntVar(&job.Games, "games", 0, "also play this `number` of games, and mine those")
	command.Flags().StringVar(&game, "game", games.Names()[0], "which `game` the computer plays: "+strings.Join(games.Names(), " or "))
	command.Flags().Uint64Var(&job.Seed, "seed", 1, "another `number` gives other games")
	return command
}

func runMine(cmd *cobra.Command, job mine.Job) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	line := newProgress(os.Stderr)
	job.Warn = func(warning *diag.Diagnostic) {
		line.clear()
		fmt.Fprintln(cmd.ErrOrStderr(), warning.Error())
	}
	job.Progress = func(done, total, puzzles int) {
		line.note(fmt.Sprintf("Mining: %d of %s, %s so far", done, counted(total, "game"), counted(puzzles, "puzzle")))
	}
	summary, err := job.Run(ctx)
	line.clear()
	out := cmd.OutOrStdout()
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintf(out, "Stopped after %d of %s, with %s in %s. The same command goes on from there.\n",
			summary.Done, counted(summary.Total, "game"), counted(summary.Puzzles, "puzzle"), job.Out)
		return nil
	case err != nil:
		return err
	case summary.Total == summary.Skipped:
		return errors.New("there is no game that can be read here\nName SGF files, or a folder that holds some")
	case summary.Puzzles == 0:
		fmt.Fprintf(out, "No puzzle was found in %s, so nothing was written.\n", counted(summary.Total-summary.Skipped, "game"))
		return nil
	}
	fmt.Fprintf(out, "Found %s in %s. %s holds %s, which a `problems` block can show.\n", counted(summary.Added, "new puzzle"),
		counted(summary.Total-summary.Resumed-summary.Skipped, "game"), job.Out, counted(summary.Puzzles, "puzzle"))
	return nil
}
