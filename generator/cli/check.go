package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
)

func newCheckCommand(defaults fs.FS) *cobra.Command {
	var asJSON bool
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
			result, err := s.build(cmd.Context(), options, output.Discard{})
			if err != nil {
				return err
			}
			if asJSON {
				if err := writeIndented(cmd.OutOrStdout(), result); err != nil || !result.Failed {
					return err
				}
				return errReported
			}
			if err := s.report(cmd.ErrOrStderr(), result.Diagnostics); err != nil {
				return err
			}
			proved := 0
			for _, exercise := range result.Exercises {
				if exercise.Proved {
					proved++
				}
			}
			fmt.Fprintf(cmd.OutOrStdout(), "No errors in %s and %s (%d proved).\n",
				counted(result.Pages, "page"), counted(len(result.Exercises), "exercise"), proved)
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the diagnostics and every exercise's solutions as JSON")
	cmd.Flags().BoolVar(&options.Drafts, "drafts", false, "include drafts")
	return cmd
}
