// Package host serves a built site and a relay in production.
package host

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
)

// HealthPath answers 200 while there is a site to serve.
const HealthPath = "/healthz"

// shutdownTimeout is how long requests may take to finish once the server is told to stop.
const shutdownTimeout = 5 * time.Second

// Server serves a Site and a relay.
type Server struct {
	Site    *Site
	Limits  relay.Limits
	Proxies relay.Proxies
	Log     *log.Logger

	proxyHint sync.Once
}

// Serve answers on a listener until ctx ends. It then closes the streams and lets other requests finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	// A player has a stream, and a second connection for moves.
	gate := newGate(2*s.Limits.Total.Streams, 4*s.Limits.Visitor.Streams, s.Proxies)
	server := &http.Server{
		Handler:        s.Handler(ctx),
		ReadTimeout:    s.Limits.MessageTimeout,
		WriteTimeout:   2 * time.Minute,
		IdleTimeout:    30 * time.Second,
		MaxHeaderBytes: 8 << 10,
		ErrorLog:       s.Log,
		ConnState:      gate.track,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(gate.guard(listener)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(deadline); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// Handler returns the routes. Their relay runs until ctx ends.
func (s *Server) Handler(ctx context.Context) http.Handler {
	mailbox := relay.New(ctx, s.Limits, s.Proxies)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == HealthPath:
			s.health(w, mailbox.Usage())
		case strings.HasPrefix(r.URL.Path, relay.Path+"/") && !s.isPage(r):
			s.hintAtProxy(r)
			mailbox.ServeHTTP(w, r)
		default:
			s.Site.ServeHTTP(w, r)
		}
	})
}

// isPage lets a site have pages of its own below the relay's path: the relay's only GET is a stream.
func (s *Server) isPage(r *http.Request) bool {
	return (r.Method == http.MethodGet || r.Method == http.MethodHead) && !strings.HasSuffix(r.URL.Path, "/sse")
}

func (s *Server) health(w http.ResponseWriter, usage relay.Usage) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_, err := s.Site.Base()
	if err != nil {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(struct {
		Healthy bool `json:"healthy"`
		relay.Usage
	}{err == nil, usage})
}

func (s *Server) hintAtProxy(r *http.Request) {
	if r.Header.Get("X-Forwarded-For") == "" || len(s.Proxies) > 0 {
		return
	}
	if peer := relay.ParseAddress(r.RemoteAddr); peer.IsLoopback() || peer.IsPrivate() {
		s.proxyHint.Do(func() {
			s.Log.Printf("%s seems to be a proxy, and all its visitors share one limit. If it is yours, add --trusted-proxy %[1]s", peer)
		})
	}
}
