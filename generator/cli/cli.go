// Package cli is the hoshi command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// The exit statuses.
const (
	exitOK        = 0
	exitBadInput  = 1
	exitWrongCall = 2
)

// errReported ends a command that has already printed its diagnostics.
var errReported = errors.New("reported")

// wrongCall is a fault in the command line that only the command itself can see.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// Main runs the command line and returns the exit status. defaults holds the
// theme, the catalogs, the engine's source and the school.
func Main(defaults fs.FS) int {
	root := &cobra.Command{
		Use:   "hoshi",
		Short: "Turn a folder of Markdown into a school for the game of Go",
		Example: `  hoshi new my-site
  hoshi serve my-site
  hoshi build my-site`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	root.AddCommand(newNewCommand(defaults), newServeCommand(defaults), newBuildCommand(defaults), newCheckCommand(defaults), newI18nCommand(defaults))
	root.AddCommand(newHostCommand(), newReplayCommand(), newScoreCommand(), newReviewCommand(), newMineCommand(), newGTPCommand(), newVersionCommand())

	// Whatever fails before a command starts to run is a wrong call.
	started := false
	markStart(root, &started)
	command, err := root.ExecuteContextC(context.Background())

	var diagnostic *diag.Diagnostic
	switch {
	case err == nil:
		return exitOK
	case !started || errors.As(err, &wrongCall{}):
		fmt.Fprintf(os.Stderr, "hoshi: %v\nRun `%s --help` to see how to call it.\n", err, command.CommandPath())
		return exitWrongCall
	case errors.As(err, &diagnostic):
		fmt.Fprintln(os.Stderr, diagnostic)
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, "hoshi:", err)
	}
	return exitBadInput
}

func markStart(command *cobra.Command, started *bool) {
	if run := command.RunE; run != nil {
		command.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, child := range command.Commands() {
		markStart(child, started)
	}
}
