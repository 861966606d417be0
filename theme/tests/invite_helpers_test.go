package tests

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// inviteBuild builds a site with little but its tables, and returns its folder.
func inviteBuild(t *testing.T, settings string) string {
	return testsite.Build(t, map[string]string{"hoshi.yaml": "title: Club\n" + settings, "content/index.md": "---\ntitle: Club\n---\n"})
}

func inviteFreeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func inviteUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(browser.Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("this never held: %s", what)
		}
	}
}

// inviteRun starts a server program, waits for its address to answer, and returns a function that kills it.
func inviteRun(t *testing.T, address string, command ...string) (kill func()) {
	t.Helper()
	process := exec.Command(command[0], command[1:]...)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	})
	t.Cleanup(kill)
	inviteUntil(t, command[0]+" listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return kill
}

// inviteRelay is a relay of one topic that a test can look into and make unreliable.
type inviteRelay struct {
	site string

	sync.Mutex
	messages []string
	expired  int // how many of them are no longer given out
	streams  int
	// tooMany picks the messages that get 429, and refusals holds when they came.
	tooMany  func(message string) bool
	refusals []time.Time
	// holding keeps new messages from the readers.
	holding bool
}

func newInviteRelay(t *testing.T) *inviteRelay {
	relay, routes := &inviteRelay{}, http.NewServeMux()
	routes.Handle("/", testsite.Files(filepath.Join(inviteBuild(t, "relay: /relay\n"), "public")))
	routes.HandleFunc("POST /relay/{topic}", relay.post)
	routes.HandleFunc("GET /relay/{topic}/sse", relay.stream)
	server := httptest.NewServer(routes)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		for _, message := range relay.messages {
			if len(message) >= 4096 && !strings.HasPrefix(message, "oversized") {
				t.Errorf("a message has %d bytes", len(message))
			}
		}
	})
	relay.site = server.URL + testsite.Base
	return relay
}

func (r *inviteRelay) with(change func()) {
	r.Lock()
	defer r.Unlock()
	change()
}

func (r *inviteRelay) until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	inviteUntil(t, what, func() (held bool) { r.with(func() { held = holds() }); return held })
}

func (r *inviteRelay) add(messages ...string) {
	r.with(func() { r.messages = append(r.messages, messages...) })
}

func (r *inviteRelay) all() (messages []string) {
	r.with(func() { messages = slices.Clone(r.messages) })
	return messages
}

func (r *inviteRelay) post(w http.ResponseWriter, request *http.Request) {
	text, _ := io.ReadAll(request.Body)
	r.with(func() {
		if r.tooMany == nil || !r.tooMany(string(text)) {
			r.messages = append(r.messages, string(text))
			return
		}
		r.refusals = append(r.refusals, time.Now())
		w.WriteHeader(http.StatusTooManyRequests)
	})
}

func (r *inviteRelay) stream(w http.ResponseWriter, request *http.Request) {
	next, _ := strconv.Atoi(request.URL.Query().Get("since"))
	r.with(func() { r.streams++ })
	defer r.with(func() { r.streams-- })
	for request.Context().Err() == nil {
		r.with(func() {
			for next = max(next, r.expired); next < len(r.messages) && !r.holding; next++ {
				data, _ := json.Marshal(map[string]string{"id": strconv.Itoa(next + 1), "event": "message", "message": r.messages[next]})
				fmt.Fprintf(w, "data: %s\n\n", data)
			}
		})
		_ = http.NewResponseController(w).Flush()
		time.Sleep(10 * time.Millisecond)
	}
}

// inviteVisit opens a URL in a new profile.
func inviteVisit(t *testing.T, url string, options ...tableOption) *tablePage {
	t.Helper()
	p := &tablePage{browser.New(t)}
	for _, option := range options {
		option(p)
	}
	p.Open(url)
	return p
}

func (p *tablePage) inviteChoose(name string) {
	p.TB.Helper()
	p.Click("[data-invite=" + name + "]")
}

// inviteOffered returns the link in the dialog.
func (p *tablePage) inviteOffered() string {
	p.TB.Helper()
	p.Wait(".invite-dialog [readonly]")
	return p.text(tableQuery(".invite-dialog [readonly]") + ".value")
}

// inviteTake returns the link in the dialog, and closes it.
func (p *tablePage) inviteTake() string {
	p.TB.Helper()
	link := p.inviteOffered()
	p.inviteChoose("close")
	p.expectCount(".invite-dialog", 0)
	return link
}

// inviteFromForm has Ann press Invite link under the form.
func (p *tablePage) inviteFromForm() {
	p.TB.Helper()
	p.Wait(".table-form")
	p.fill(".table-form [name=name]", "Ann")
	p.Click(".table-form [data-do=invite]")
}

func (p *tablePage) inviteJoin(name string) {
	p.TB.Helper()
	p.fill(".invite-dialog [name=name]", name)
	p.inviteChoose("join")
}

func (p *tablePage) inviteExpect(state string) {
	p.TB.Helper()
	p.Wait(".invite-strip[data-state=" + state + "]")
}

// inviteMove makes the move that has a number, counted from 0, once the ones before it have arrived.
func (p *tablePage) inviteMove(number int, action string) {
	p.TB.Helper()
	p.expectMoves(number)
	p.expectStatus("Your turn")
	if action == "pass" {
		p.do("pass")
	} else {
		p.Click(tablePoint(action))
	}
	p.expectMoves(number + 1)
}

// inviteMoves has Black and White play on from a number of moves.
func inviteMoves(black, white *tablePage, from int, actions string) {
	black.TB.Helper()
	for i, action := range strings.Fields(actions) {
		[]*tablePage{black, white}[(from+i)%2].inviteMove(from+i, action)
	}
}

// invitePair seats Ann, with Black, and Bo at a live table.
func invitePair(t *testing.T, site string, options ...tableOption) (host, guest *tablePage, link string) {
	t.Helper()
	host = inviteVisit(t, site+"play/go/", options...)
	host.inviteFromForm()
	link = host.inviteTake()
	guest = inviteVisit(t, link, options...)
	guest.inviteJoin("Bo")
	guest.inviteExpect("seated")
	return host, guest, link
}
