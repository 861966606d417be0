package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

// site is the folder that a command works on. No path or link can lead out of it.
type site struct {
	dir  string
	root *os.Root
	*build.Builder
	progress *progress
}

// openSite opens the folder in a command's arguments, or else the current one.
func openSite(defaults fs.FS, args []string) (*site, error) {
	s := &site{dir: ".", Builder: build.New(defaults, filecache.Dir()), progress: newProgress(os.Stderr)}
	s.Progress = s.progress.show
	s.Note = s.progress.note
	if len(args) > 0 {
		s.dir = args[0]
	}
	var err error
	s.root, err = os.OpenRoot(s.dir)
	if err != nil {
		return nil, fmt.Errorf("the folder %s cannot be opened: %w\nName a site's folder, or start a site with `hoshi new %[1]s`", s.dir, errors.Unwrap(err))
	}
	return s, nil
}

func (s *site) build(ctx context.Context, options build.Options, sink output.Sink) (*build.Result, error) {
	defer s.progress.clear()
	return s.Build(ctx, s.root.FS(), options, sink)
}

// report prints diagnostics with paths that lead from the working folder, so that editors can open them.
// It returns errReported if any is an error.
func (s *site) report(w io.Writer, diagnostics []*diag.Diagnostic) error {
	const mostWarnings = 50 // so that errors are not lost among them
	errorCount, warningCount := 0, 0
	for _, d := range diagnostics {
		if d.Severity == diag.Error {
			errorCount++
		} else {
			warningCount++
			if warningCount > mostWarnings {
				continue
			}
		}
		shown := *d
		shown.Path = filepath.Join(s.dir, d.Path)
		fmt.Fprintf(w, "%v\n\n", &shown)
	}
	if warningCount > mostWarnings {
		fmt.Fprintf(w, "%s not shown; `hoshi check --json` lists all.\n", counted(warningCount-mostWarnings, "more warning"))
	}
	if errorCount == 0 {
		return nil
	}
	fmt.Fprintf(w, "%s to mend.\n", counted(errorCount, "error"))
	return errReported
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// interruptible returns a context that ends at the first Ctrl+C. A second one ends the program.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func writeIndented(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
