package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
)

const defaultOutput = "public"

func newBuildCommand(defaults fs.FS) *cobra.Command {
	var out, baseURL string
	var options build.Options
	cmd := &cobra.Command{
		Use:   "build [DIR]",
		Short: "Write the site, ready to publish",
		Long:  "Write the site, ready to publish. The previous one stays whole unless the build succeeds.",
		Example: `  hoshi build
  hoshi build my-site --out /var/www/go --base-url https://example.org/go/`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if baseURL != "" {
				base, err := config.ParseBaseURL(baseURL)
				if err != nil {
					return wrongCallf("--base-url cannot be %q: %w", baseURL, err)
				}
				options.Base = &base
			}
			s, err := openSite(defaults, args)
			if err != nil {
				return err
			}
			defer s.root.Close()
			return s.publish(cmd, out, options)
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the folder to write (default DIR/public)")
	cmd.Flags().StringVar(&baseURL, "base-url", "", "the site's address or path, in place of baseURL in hoshi.yaml")
	cmd.Flags().BoolVar(&options.Drafts, "drafts", false, "include drafts")
	return cmd
}

func (s *site) publish(cmd *cobra.Command, out string, options build.Options) error {
	// A build makes much garbage and keeps little, so fewer collections cost few megabytes.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(115)
	}
	start := time.Now()
	out, err := s.outputFolder(out)
	if err != nil {
		return err
	}
	folder, err := output.NewFolder(out)
	if err != nil {
		return err
	}
	defer folder.Close()
	ctx, stop := interruptible(cmd)
	defer stop()
	result, err := s.build(ctx, options, folder)
	if faults := s.report(cmd.ErrOrStderr(), result.Diagnostics); faults != nil {
		return faults
	}
	if err != nil {
		return fmt.Errorf("%w\nThe build stopped, and %s is as it was", err, out)
	}
	if err := folder.Publish(); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Built %s into %s in %v.\n", counted(result.Pages, "page"), out, time.Since(start).Round(time.Millisecond))
	reportPublished(cmd.OutOrStdout(), result)
	return nil
}

// reportPublished says what was left out, and how much a visitor's browser will fetch unasked.
func reportPublished(w io.Writer, result *build.Result) {
	const mostNamed = 3
	if count := len(result.LeftOut); count > 0 {
		names := strings.Join(result.LeftOut[:min(count, mostNamed)], ", ")
		if count > mostNamed {
			names += ", …"
		}
		fmt.Fprintf(w, "Left out %s that no published page shows whole or links to: %s\n", counted(count, "file"), names)
	}
	offline := result.Offline
	fmt.Fprintf(w, "A visitor keeps %.1f MB for use offline, of a budget of %g MB.\n",
		float64(offline.Bytes)/config.Megabyte, float64(offline.Budget)/config.Megabyte)
	if offline.Deferred > 0 {
		fmt.Fprintf(w, "%s did not fit, and will be kept once opened. `offline:` in %s sets the budget.\n", counted(offline.Deferred, "file"), config.FileName)
	}
}

// outputFolder returns where to write, unless the site itself or its sources are there.
func (s *site) outputFolder(out string) (string, error) {
	if out == "" {
		out = filepath.Join(s.dir, defaultOutput)
		_, err := s.root.Stat(defaultOutput)
		if info, linkErr := os.Lstat(out); linkErr == nil && info.Mode()&fs.ModeSymlink != 0 && err != nil {
			return "", fmt.Errorf("%s is a link that leads out of the site's folder: to write there, name the place with --out", out)
		}
	}
	dir, target := resolved(s.dir), resolved(out)
	if output.Contains(target, dir) {
		return "", wrongCallf("%s holds the site's own files, so it cannot be the output: choose another folder", out)
	}
	for _, source := range config.Sources {
		if output.Contains(filepath.Join(dir, source), target) {
			return "", wrongCallf("%s is among the site's sources, so it cannot be the output: choose another folder", out)
		}
	}
	return out, nil
}

// resolved returns an absolute path without links, as far as it exists.
func resolved(path string) string {
	path, _ = filepath.Abs(path)
	direct, err := filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) && filepath.Dir(path) != path {
		return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
	} else if err != nil {
		return path
	}
	return direct
}
