package relay_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
)

type event struct {
	ID, Event, Topic, Message string
	Time                      int64
}

// call answers a request from the visitor with a number, without a network.
func call(h http.Handler, visitor int, method, path, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, relay.Path+path, strings.NewReader(body))
	request.RemoteAddr = fmt.Sprintf("192.0.2.%d:4000", visitor)
	recorder := httptest.NewRecorder()
	h.ServeHTTP(recorder, request)
	return recorder
}

func post(t *testing.T, h http.Handler, visitor int, topic, text string, status int) (posted event) {
	t.Helper()
	answer := call(h, visitor, http.MethodPost, "/"+topic, text)
	if err := json.Unmarshal(answer.Body.Bytes(), &posted); err != nil || answer.Code != status {
		t.Fatalf("POST to %s: %d %s, want %d", topic, answer.Code, answer.Body, status)
	}
	return posted
}

func nextEvent(stream *bufio.Reader) (e event, err error) {
	for {
		line, err := stream.ReadString('\n')
		if err != nil {
			return e, err
		}
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			return e, json.Unmarshal([]byte(data), &e)
		}
	}
}

func stored(h http.Handler, topic string) (texts []string) {
	stream := bufio.NewReader(call(h, 99, http.MethodGet, "/"+topic+"/sse?poll=1", "").Body)
	for e, err := nextEvent(stream); err == nil; e, err = nextEvent(stream) {
		texts = append(texts, e.Message)
	}
	return texts
}

func limited(t *testing.T, change func(*relay.Limits)) *relay.Relay {
	limits := relay.DefaultLimits()
	change(&limits)
	return relay.New(t.Context(), limits, nil)
}

func serve(t *testing.T, h http.Handler) string {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return server.URL + relay.Path
}

func listen(t *testing.T, url string, status int) *bufio.Reader {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { response.Body.Close() })
	if response.StatusCode != status || response.Header.Get("Access-Control-Allow-Origin") != "*" {
		t.Fatalf("GET %s: %s %v", url, response.Status, response.Header)
	}
	return bufio.NewReader(response.Body)
}

func TestAStreamHasTheStoredMessagesAndThenNewOnes(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	r := relay.Default(ctx)
	url := serve(t, r)
	first := post(t, r, 1, "a", "one", 200)
	second := post(t, r, 1, "a", "two\n\ndata: \"二\"", 200)
	post(t, r, 1, "b", "elsewhere", 200)
	if first.Event != "message" || first.Topic != "a" || first.Message != "one" || len(first.ID) != 12 || first.Time == 0 {
		t.Fatalf("the answer to a POST is %+v", first)
	}
	backlogs := map[string][]event{"all": {first, second}, first.ID: {second}, second.ID: {}, "": {}, "forgotten123": {first, second}}
	streams := map[string]*bufio.Reader{}
	for since := range backlogs {
		streams[since] = listen(t, url+"/a/sse?since="+since, 200)
	}
	third := post(t, r, 2, "a", "three", 200)
	for since, backlog := range backlogs {
		if opening, _ := nextEvent(streams[since]); opening.Event != "open" {
			t.Errorf("since=%s starts with %+v", since, opening)
		}
		for _, want := range append(backlog, third) {
			if got, err := nextEvent(streams[since]); got != want {
				t.Errorf("since=%s: got %+v (%v), want %+v", since, got, err, want)
			}
		}
	}
	stop()
	if _, err := io.ReadAll(streams["all"]); err != nil {
		t.Errorf("the stream did not end cleanly: %v", err)
	}
}

func TestRefusals(t *testing.T) {
	r := relay.Default(t.Context())
	for _, c := range []struct {
		method, path, body string
		status             int
	}{
		{"POST", "/a", strings.Repeat("x", 4095), 200},
		{"POST", "/a", strings.Repeat("x", 4096), http.StatusRequestEntityTooLarge},
		{"POST", "/a", "", 400},
		{"POST", "/a", "\xff", 400},
		{"POST", "/", "x", 404},
		{"POST", "/a/b", "x", 404},
		{"POST", "/" + strings.Repeat("a", 65), "x", 404},
		{"POST", "/a/sse", "x", 405},
		{"DELETE", "/a", "", 405},
		{"OPTIONS", "/a", "", 204},
	} {
		if got := call(r, 1, c.method, c.path, c.body).Code; got != c.status {
			t.Errorf("%s %s with %d bytes: got %d, want %d", c.method, c.path, len(c.body), got, c.status)
		}
	}
	// A body of unknown length is cut off too.
	response, err := http.Post(serve(t, r)+"/a", "text/plain", io.MultiReader(strings.NewReader(strings.Repeat("x", 5000))))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge || len(stored(r, "a")) != 1 {
		t.Errorf("got %s, and the topic has %d messages", response.Status, len(stored(r, "a")))
	}
}

func TestEachVisitorHasARate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := limited(t, func(l *relay.Limits) { l.Burst, l.Rate = 2, 1 })
		post(t, r, 1, "a", "x", 200)
		post(t, r, 1, "a", "x", 200)
		if answer := call(r, 1, "GET", "/a/sse", ""); answer.Code != 429 || answer.Header().Get("Retry-After") == "" {
			t.Errorf("got %d %v", answer.Code, answer.Header())
		}
		post(t, r, 2, "a", "x", 200)
		time.Sleep(time.Second)
		post(t, r, 1, "a", "x", 200)
		post(t, r, 1, "a", "x", 429)
	})
}

func TestTopicsAndVisitorsAreBoundedAndExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := limited(t, func(l *relay.Limits) { l.Visitor.Topics, l.Total.Topics, l.Visitors = 2, 3, 3 })
		post(t, r, 1, "a", "x", 200)
		post(t, r, 1, "b", "x", 200)
		post(t, r, 1, "c", "x", 429)
		time.Sleep(time.Hour)
		post(t, r, 1, "c", "x", 200) // in place of a
		post(t, r, 2, "d", "x", 200)
		post(t, r, 3, "e", "x", 200) // in place of b
		post(t, r, 4, "e", "x", 503)
		time.Sleep(11 * time.Hour)
		post(t, r, 2, "d", "y", 200)
		if got := r.Usage().Topics; got != 3 {
			t.Errorf("%d topics, want 3", got)
		}
		time.Sleep(2 * time.Hour)
		if got := stored(r, "d"); r.Usage().Topics != 1 || !slices.Equal(got, []string{"x", "y"}) {
			t.Errorf("%+v, and the topic in use has %q", r.Usage(), got)
		}
		time.Sleep(13 * time.Hour)
		if r.Usage() != (relay.Usage{}) {
			t.Errorf("left over: %+v", r.Usage())
		}
	})
}

func TestMemoryIsBoundedAndAFloodLosesItsOwnMessagesFirst(t *testing.T) {
	r := limited(t, func(l *relay.Limits) { l.TopicBytes, l.Visitor.Bytes, l.Total.Bytes = 10_000, 20_000, 50_000 })
	text := strings.Repeat("x", 4000)
	post(t, r, 1, "quiet", "kept", 200)
	for i := range 100 {
		post(t, r, 2, fmt.Sprint("loud", i/5), fmt.Sprint(i, text), 200)
	}
	if got := stored(r, "loud19"); !slices.Equal(got, []string{"98" + text, "99" + text}) {
		t.Errorf("the last topic has %d messages, want the latest two", len(got))
	}
	if got := stored(r, "quiet"); len(got) != 1 || r.Usage().Bytes > 21_000 {
		t.Errorf("%+v, and the quiet topic has %q", r.Usage(), got)
	}
	for visitor := range 90 {
		post(t, r, visitor, fmt.Sprint("crowd", visitor), text, 200)
	}
	if used := r.Usage().Bytes; used > 50_000 || used < 40_000 {
		t.Errorf("%d bytes are stored", used)
	}
}

func TestStreamsAreBoundedAndKeepTheirTopics(t *testing.T) {
	r := limited(t, func(l *relay.Limits) { l.Visitor.Streams, l.Total.Streams, l.Total.Topics = 1, 2, 1 })
	url := serve(t, r)
	listen(t, url+"/a/sse", 200)
	listen(t, url+"/a/sse", 429)
	post(t, r, 1, "b", "x", 503)

	r = limited(t, func(l *relay.Limits) { l.Total.Streams = 1 })
	url = serve(t, r)
	listen(t, url+"/a/sse", 200)
	listen(t, url+"/b/sse", 503)
}

func TestAnIdleStreamIsKeptAlive(t *testing.T) {
	url := serve(t, limited(t, func(l *relay.Limits) { l.Keepalive = time.Millisecond }))
	stream := listen(t, url+"/a/sse", 200)
	for _, want := range []string{"open", "keepalive", "keepalive"} {
		if got, err := nextEvent(stream); got.Event != want {
			t.Fatalf("got %+v (%v), want %s", got, err, want)
		}
	}
}

func TestAReaderThatStallsIsDropped(t *testing.T) {
	r := limited(t, func(l *relay.Limits) { l.MessageTimeout, l.Burst = 50*time.Millisecond, 1e6 })
	listen(t, serve(t, r)+"/a/sse", 200)
	text := strings.Repeat("x", 4000)
	for sent := 0; r.Usage().Streams > 0; sent++ {
		if sent == 50_000 {
			t.Fatal("the reader is still there")
		}
		post(t, r, 1, "a", text, 200)
		if sent%50 == 0 {
			time.Sleep(time.Millisecond) // lets the stream fill its socket
		}
	}
}

func visitorOf(proxies relay.Proxies, peer string, forwarded ...string) string {
	return proxies.Visitor(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": forwarded}}).String()
}

func TestOnlyTrustedProxiesNameTheVisitor(t *testing.T) {
	proxies, err := relay.ParseProxies([]string{"127.0.0.1", " 10.0.0.0/8"})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:80", "192.0.2.9", "192.0.2.1"},
		{"127.0.0.1:80", "192.0.2.9", "192.0.2.9"},
		{"127.0.0.1:80", "192.0.2.8, 192.0.2.9, 10.1.1.1", "192.0.2.9"},
		{"127.0.0.1:80", "192.0.2.8\n192.0.2.9:123", "192.0.2.9"},
		{"[::ffff:127.0.0.1]:80", "2001:db8:1:2:3::4", "2001:db8:1:2::"},
		{"127.0.0.1:80", "192.0.2.8, unknown", "127.0.0.1"},
		{"127.0.0.1:80", "", "127.0.0.1"},
	} {
		if got := visitorOf(proxies, c.peer, strings.Split(c.forwarded, "\n")...); got != c.want {
			t.Errorf("%s for %q: got %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
	if _, err := relay.ParseProxies([]string{"nginx"}); err == nil {
		t.Error("a name passed for an address")
	}
}

// FuzzForwardedFor holds that nothing a visitor writes in the header changes whom the proxy names.
func FuzzForwardedFor(f *testing.F) {
	f.Add("192.0.2.8, ,[::1]:80")
	proxies, _ := relay.ParseProxies([]string{"127.0.0.1"})
	f.Fuzz(func(t *testing.T, claimed string) {
		visitorOf(proxies, "127.0.0.1:80", claimed)
		if got := visitorOf(proxies, "127.0.0.1:80", claimed+", 192.0.2.9"); got != "192.0.2.9" {
			t.Fatalf("got %s", got)
		}
	})
}
