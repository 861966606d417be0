package cli

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
)

func newCheckCommand(defaults fs.FS) *cobra.Command {
	var asJSON, reprove bool
	options := build.Options{NoEngine: true}
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Check pages, links, exercises and translations, writing nothing",
		Example: `  hoshi check
  hoshi check my-site --json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := openSite(defaults, args)
			if err != nil {
				return err
			}
			defer s.root.Close()
			if reprove {
				s.Reprove()
			}
			result, err := s.build(cmd.Context(), options, output.Discard{})
			if err != nil {
				return err
			}
			if asJSON {
				err := writeIndented(cmd.OutOrStdout(), result)
				if err == nil && result.Failed {
					return errReported
				}
				return err
			}
			if err := s.report(cmd.ErrOrStderr(), result.Diagnostics); err != nil {
				return err
			}
			printSummary(cmd.OutOrStdout(), result, reprove)
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the diagnostics and every exercise's solutions as JSON")
	cmd.Flags().BoolVar(&reprove, "reprove", false, "trust no stored proof: prove every exercise and puzzle again")
	cmd.Flags().BoolVar(&options.Drafts, "drafts", false, "include drafts")
	return cmd
}

// printSummary says what a check without errors has found.
func printSummary(w io.Writer, result *build.Result, reproved bool) {
	proved := 0
	for _, exercise := range result.Exercises {
		if exercise.Proved {
			proved++
		}
		if exercise.Inferred {
			fmt.Fprintln(w, describeInference(exercise))
		}
	}
	fmt.Fprintf(w, "No errors in %s and %s (%d proved).\n", counted(result.Pages, "page"), counted(len(result.Exercises), "exercise"), proved)
	switch puzzles := counted(len(result.Puzzles), "puzzle"); {
	case len(result.Puzzles) == 0:
	case reproved:
		fmt.Fprintf(w, "Proved %s again.\n", puzzles)
	default:
		fmt.Fprintf(w, "Read %s, trusting the stored proofs; `--reprove` does them again.\n", puzzles)
	}
}

// describeInference says which goal the solver has chosen for an exercise.
func describeInference(exercise block.Report) string {
	goal := exercise.Goal
	if exercise.Result != "" {
		goal += " (" + exercise.Result + ")"
	}
	return fmt.Sprintf("%s: the goal of %s is taken to be: %s", cmp.Or(exercise.Source, exercise.File), exercise.ID, goal)
}
