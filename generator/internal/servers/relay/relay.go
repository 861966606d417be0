// Package relay is a mailbox for live tables. It speaks a subset of ntfy's HTTP protocol, and knows nothing of Go.
//
// This file holds the two requests: post a message to a topic, and stream a topic's messages. All
// state is in store.go, where each topic is counted twice: against its maker and against the whole relay.
package relay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// Path is where `hoshi serve` and `hoshi host` mount the relay.
const Path = "/relay"

// MaxMessage is the size of the longest message, in bytes.
const MaxMessage = 4095

const sweepInterval = 10 * time.Second

var topicName = regexp.MustCompile(`^[-_A-Za-z0-9]{1,64}$`)

// refusal is an answer other than 200.
type refusal struct {
	status int
	reason string
}

var (
	noSuchPath   = &refusal{http.StatusNotFound, "use POST /TOPIC or GET /TOPIC/sse, where TOPIC is 1 to 64 letters, digits, - and _"}
	wrongMethod  = &refusal{http.StatusMethodNotAllowed, "use POST /TOPIC or GET /TOPIC/sse"}
	tooLong      = &refusal{http.StatusRequestEntityTooLarge, "a message must be under 4096 bytes"}
	notText      = &refusal{http.StatusBadRequest, "a message must be UTF-8 text, and not empty"}
	unfinished   = &refusal{http.StatusRequestTimeout, "the message did not arrive whole"}
	tooFast      = &refusal{http.StatusTooManyRequests, "too many requests from your address"}
	tooManyOpen  = &refusal{http.StatusTooManyRequests, "too many streams from your address"}
	tooManyNames = &refusal{http.StatusTooManyRequests, "too many topics from your address"}
	full         = &refusal{http.StatusServiceUnavailable, "the relay is full"}
)

// Relay is the handler for requests below Path.
type Relay struct {
	limits  Limits
	proxies Proxies
	store   *store
	stopped <-chan struct{}
}

// Default returns a relay with the default limits, for requests below Path. It runs until ctx ends.
func Default(ctx context.Context) http.Handler { return New(ctx, DefaultLimits(), nil) }

// New returns a relay that runs until ctx ends, and then closes its streams.
func New(ctx context.Context, limits Limits, proxies Proxies) *Relay {
	r := &Relay{limits: limits, proxies: proxies, store: newStore(limits), stopped: ctx.Done()}
	go func() {
		ticker := time.NewTicker(sweepInterval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				r.store.sweep()
			case <-ctx.Done():
				return
			}
		}
	}()
	return r
}

// Usage reports what the relay holds.
func (r *Relay) Usage() Usage { return r.store.usage() }

func (r *Relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	header := w.Header()
	// Nothing here depends on cookies, and a site on another host may use this relay.
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	refused := r.route(w, request)
	if refused == nil {
		return
	}
	if refused.status == http.StatusTooManyRequests || refused == full {
		header.Set("Retry-After", "5")
		header.Set("Access-Control-Expose-Headers", "Retry-After")
	}
	header.Set("Content-Type", "application/json")
	w.WriteHeader(refused.status)
	fmt.Fprintf(w, "{\"http\":%d,\"error\":%q}\n", refused.status, refused.reason)
}

func (r *Relay) route(w http.ResponseWriter, request *http.Request) *refusal {
	name, isStream := strings.CutSuffix(strings.TrimPrefix(request.URL.Path, Path+"/"), "/sse")
	allowed := http.MethodPost
	if isStream {
		allowed = http.MethodGet
	}
	switch {
	case !topicName.MatchString(name):
		return noSuchPath
	case request.Method == http.MethodOptions:
		w.Header().Set("Access-Control-Allow-Methods", allowed)
		w.Header().Set("Access-Control-Allow-Headers", "*")
		w.WriteHeader(http.StatusNoContent)
		return nil
	case request.Method != allowed:
		w.Header().Set("Allow", allowed)
		return wrongMethod
	case isStream:
		return r.stream(w, request, name)
	}
	return r.publish(w, request, name)
}

func (r *Relay) publish(w http.ResponseWriter, request *http.Request, name string) *refusal {
	from := r.proxies.Visitor(request)
	if refused := r.store.admit(from); refused != nil {
		return refused
	}
	if request.ContentLength > MaxMessage {
		w.Header().Set("Connection", "close")
		return tooLong
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(r.limits.MessageTimeout)) // not every writer has one
	text, err := io.ReadAll(http.MaxBytesReader(w, request.Body, MaxMessage))
	var overflow *http.MaxBytesError
	switch {
	case errors.As(err, &overflow):
		return tooLong
	case err != nil:
		return unfinished
	case len(text) == 0 || !utf8.Valid(text):
		return notText
	}
	posted := newMessage("message", name, string(text))
	if refused := r.store.add(from, name, posted); refused != nil {
		return refused
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, posted.json) // it is stored even if the sender has left
	return nil
}

// stream sends a topic's messages until the reader leaves or stalls. With poll=1 it ends after the stored ones.
func (r *Relay) stream(w http.ResponseWriter, request *http.Request, name string) *refusal {
	from, query := r.proxies.Visitor(request), request.URL.Query()
	if refused := r.store.admit(from); refused != nil {
		return refused
	}
	since, poll := query.Get("since"), query.Get("poll") == "1"
	if poll && since == "" {
		since = "all"
	}
	reader, refused := r.store.subscribe(from, name, since)
	if refused != nil {
		return refused
	}
	defer r.store.unsubscribe(reader)

	w.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds messages back
	control := http.NewResponseController(w)
	// A stream outlasts the server's own deadlines, and so does its last chunk.
	_ = control.SetReadDeadline(time.Time{})
	extend := func() { _ = control.SetWriteDeadline(time.Now().Add(r.limits.MessageTimeout)) }
	defer extend()
	send := func(start string, m *message) bool {
		extend()
		_, err := io.WriteString(w, start+m.json+"\n")
		return err == nil && control.Flush() == nil
	}
	keepalive := time.NewTicker(r.limits.Keepalive)
	defer keepalive.Stop()
	alive := true
	if !poll {
		alive = send("event: open\ndata: ", newMessage("open", name, ""))
	}
	for alive {
		next, overrun := r.store.next(reader)
		if next != nil {
			alive = send("data: ", next)
			continue
		}
		if overrun || poll {
			break
		}
		select {
		case <-reader.wake:
		case <-keepalive.C:
			alive = send("event: keepalive\ndata: ", newMessage("keepalive", name, ""))
		case <-request.Context().Done():
			alive = false
		case <-r.stopped:
			alive = false
		}
	}
	return nil
}
