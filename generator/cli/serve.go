package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
	"github.com/hoshi-go/hoshi/generator/internal/servers/serve"
)

func newServeCommand(defaults fs.FS) *cobra.Command {
	var address string
	options := build.Options{Serving: true, Relay: relay.Path}
	cmd := &cobra.Command{
		Use:   "serve [DIR]",
		Short: "Show the site in a browser, and rebuild it on every save",
		Example: `  hoshi serve
  hoshi serve my-site --addr 127.0.0.1:9000 --drafts`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			listener, err := listen(address)
			if err != nil {
				return err
			}
			defer listener.Close()
			s, err := openSite(defaults, args)
			if err != nil {
				return err
			}
			defer func() { _ = s.root.Close() }() // by then it may be another
			if err := s.serve(cmd, listener, options); !errors.Is(err, context.Canceled) {
				return err
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "the host and port to listen on")
	cmd.Flags().BoolVar(&options.Drafts, "drafts", false, "include drafts")
	return cmd
}

func (s *site) serve(cmd *cobra.Command, listener net.Listener, options build.Options) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	dir := resolved(s.dir)
	watcher, err := serve.Watch(dir)
	if err != nil {
		return err
	}
	defer watcher.Close()

	preview := &serve.Preview{Editor: serve.NewEditor(dir)}
	routes := http.NewServeMux()
	routes.Handle("/", preview)
	routes.Handle(serve.EditorPath, preview.Editor)
	routes.Handle(relay.Path+"/", relay.Default(ctx))
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	var announce sync.Once

	for {
		var result *build.Result
		finished, err := watcher.Run(ctx, func(ctx context.Context) { result = s.rebuild(ctx, cmd, options, preview) })
		if finished {
			announce.Do(func() {
				go func() { _ = server.Serve(listener) }() // it ends when the server is closed
				fmt.Fprintf(cmd.OutOrStdout(), "Serving at http://%s%s (Ctrl+C stops)\n", listener.Addr(), result.Base)
			})
			watcher.Follow(result.Sources)
			err = watcher.Wait(ctx)
		}
		for err == nil && s.reopen(dir) != nil {
			missing := fmt.Sprintf("The folder %s is gone. The site will be built when it is back.\n", dir)
			fmt.Fprint(cmd.ErrOrStderr(), missing)
			preview.Fail(missing)
			err = watcher.Wait(ctx)
		}
		if err != nil {
			return err
		}
	}
}

// reopen opens the site's folder again if another has taken its place.
func (s *site) reopen(dir string) error {
	now, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if before, err := s.root.Stat("."); err == nil && os.SameFile(before, now) {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	_ = s.root.Close() // nothing was written through it
	s.root = root
	s.Forget()
	return nil
}

// rebuild shows a new build or its faults.
func (s *site) rebuild(ctx context.Context, cmd *cobra.Command, options build.Options, preview *serve.Preview) *build.Result {
	start, files := time.Now(), &output.Memory{}
	result, err := s.build(ctx, options, files)
	if ctx.Err() != nil {
		return result
	}
	var report strings.Builder
	if s.report(&report, result.Diagnostics) == nil && err != nil {
		fmt.Fprintln(&report, err)
	}
	fmt.Fprint(cmd.ErrOrStderr(), report.String())
	if result.Failed || err != nil {
		preview.Fail(report.String())
	} else {
		preview.Show(result.Base, files.Files)
		fmt.Fprintf(cmd.OutOrStdout(), "Built %s in %v.\n", counted(result.Pages, "page"), time.Since(start).Round(time.Millisecond))
	}
	return result
}
