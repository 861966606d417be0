package cli

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/starter"
)

func newNewCommand(defaults fs.FS) *cobra.Command {
	var full bool
	var lesson string
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a site, or add a lesson to one",
		Example: `  hoshi new my-site
  hoshi new my-school --full
  hoshi new my-site --lesson week-1`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := append(args, ".")[0]
			if lesson != "" {
				file, err := starter.Lesson(dir, lesson)
				if err == nil {
					fmt.Fprintf(cmd.OutOrStdout(), "Added %s.\n", filepath.Join(dir, file))
				}
				return err
			}
			if len(args) == 0 {
				return wrongCallf("name a folder for the site, as in `hoshi new my-site`")
			}
			var school fs.FS
			if full {
				school = defaults
			}
			if err := starter.Site(dir, school); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Started a site in %s. To see it, run:\n\n  hoshi serve %[1]s\n", dir)
			return nil
		},
	}
	cmd.Flags().BoolVar(&full, "full", false, "copy the whole school, to rewrite it; to borrow it and get its corrections, set school: in hoshi.yaml")
	cmd.Flags().StringVar(&lesson, "lesson", "", "add a lesson with this path under lessons/, from a template")
	cmd.MarkFlagsMutuallyExclusive("full", "lesson")
	return cmd
}
