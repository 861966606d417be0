package cli

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/servers/host"
	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
)

func newHostCommand() *cobra.Command {
	var (
		address   string
		proxies   []string
		server    = &host.Server{Limits: relay.DefaultLimits()}
		megabytes = server.Limits.Total.Bytes >> 20
	)
	cmd := &cobra.Command{
		Use:   "host [DIR]",
		Short: "Serve the built site, with a relay for live tables",
		Example: `  hoshi build && hoshi host --addr :8080
  hoshi host my-site --trusted-proxy 127.0.0.1`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			server.Proxies, err = relay.ParseProxies(proxies)
			if err != nil {
				return wrongCallf("--trusted-proxy: %w", err)
			}
			limits := &server.Limits
			if min(megabytes, limits.Total.Streams, limits.Visitor.Streams, limits.Burst) < 1 || !(limits.Rate > 0) {
				return wrongCallf("every limit must be above 0")
			}
			limits.Total.Bytes = megabytes << 20
			limits.Total.Topics = max(limits.Total.Topics, 2*limits.Total.Streams)
			limits.Visitor.Topics = max(limits.Visitor.Topics, 2*limits.Visitor.Streams)
			return runHost(cmd, server, cmp.Or(append(args, ".")...), address)
		},
	}
	flags, limits := cmd.Flags(), &server.Limits
	flags.StringVar(&address, "addr", "127.0.0.1:8080", "the host and port to listen on")
	flags.StringSliceVar(&proxies, "trusted-proxy", nil, "the addresses or ranges of proxies whose X-Forwarded-For names the visitor")
	flags.IntVar(&megabytes, "relay-memory", megabytes, "megabytes of stored messages")
	flags.IntVar(&limits.Total.Streams, "streams", limits.Total.Streams, "open streams in all: one for each player or spectator")
	flags.IntVar(&limits.Visitor.Streams, "visitor-streams", limits.Visitor.Streams, "open streams from one address")
	flags.IntVar(&limits.Burst, "visitor-burst", limits.Burst, "requests to the relay that one address may make at once")
	flags.Float64Var(&limits.Rate, "visitor-rate", limits.Rate, "requests a second that one address may make after its burst")
	return cmd
}

func runHost(cmd *cobra.Command, server *host.Server, dir, address string) error {
	listener, err := listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	public := filepath.Join(dir, "public")
	server.Site = host.NewSite(public)
	server.Log = log.New(cmd.ErrOrStderr(), "", log.LstdFlags)
	base, err := server.Site.Base()
	if err != nil {
		return fmt.Errorf("there is no built site in %s: %w\nRun `hoshi build %s` first", public, err, dir)
	}
	// Nearly all of the heap is long-lived, and by default Go lets it double between collections.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40)
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	fmt.Fprintf(cmd.OutOrStdout(), "Serving at http://%s%s (Ctrl+C stops)\n", listener.Addr(), base)
	return server.Serve(ctx, listener)
}
