package serve

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
)

// EditorPath is where theme/scripts/study/lesson-file.ts reads and saves blocks.
const EditorPath = "/_hoshi/block"

const (
	tokenHeader    = "Hoshi-Token"
	longestRequest = 1 << 20
)

// Editor lets the study board change blocks in a site's Markdown files. It answers only a page
// that this server has sent to this computer, which is the only kind that is told its token.
type Editor struct {
	dir   string
	token string
	lock  sync.Mutex
}

// NewEditor returns the editor of the site in a folder.
func NewEditor(dir string) *Editor { return &Editor{dir: dir, token: rand.Text()} }

// editRequest is EditRequest in lesson-file.ts.
type editRequest struct {
	Op    string `json:"op"` // "read", "replace" or "append"
	Place place  `json:"place"`
	Text  string `json:"text"`
}

// refusal is the code of why a request is not carried out. The study board has a message for each.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errForbidden  refusal = "forbidden"
	errBadRequest refusal = "bad-request"
	errNoSuchFile refusal = "no-such-file"
	errChanged    refusal = "changed"
	errEncoding   refusal = "encoding"
	errUnwritable refusal = "unwritable"
)

var statuses = map[refusal]int{
	errForbidden: http.StatusForbidden, errBadRequest: http.StatusBadRequest, errNoSuchFile: http.StatusNotFound,
	errChanged: http.StatusConflict, errEncoding: http.StatusUnprocessableEntity, errUnwritable: http.StatusInternalServerError,
}

// isLocal reports whether a request comes from this computer, and names it as the host. Another name
// would be a stranger's site whose address has been pointed here, or a tunnel from outside.
func isLocal(r *http.Request) bool {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil || !peer.Addr().Unmap().IsLoopback() {
		return false
	}
	host := (&url.URL{Host: r.Host}).Hostname()
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// tokenFor returns what a page needs in order to edit, or "" if it may not.
func (e *Editor) tokenFor(r *http.Request) string {
	if e == nil || !isLocal(r) {
		return ""
	}
	return e.token
}

func (e *Editor) allows(r *http.Request) bool {
	hasToken := subtle.ConstantTimeCompare([]byte(r.Header.Get(tokenHeader)), []byte(e.token)) == 1
	return r.Method == http.MethodPost && isLocal(r) && r.Header.Get("Origin") == "http://"+r.Host && hasToken
}

func (e *Editor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	reply, err := e.answer(w, r)
	if err != nil {
		code := errUnwritable
		errors.As(err, &code)
		w.WriteHeader(statuses[code])
		_ = json.NewEncoder(w).Encode(map[string]refusal{"refused": code}) // the page may have gone
		return
	}
	_ = json.NewEncoder(w).Encode(reply)
}

// editReply holds a block as it now stands in its file.
type editReply struct {
	Place place  `json:"place"`
	Text  string `json:"text"`
}

func (e *Editor) answer(w http.ResponseWriter, r *http.Request) (*editReply, error) {
	if !e.allows(r) {
		return nil, errForbidden
	}
	var request editRequest
	if json.NewDecoder(http.MaxBytesReader(w, r.Body, longestRequest)).Decode(&request) != nil {
		return nil, errBadRequest
	}
	e.lock.Lock()
	defer e.lock.Unlock()
	file, err := readMarkdown(e.dir, request.Place.File)
	if err != nil {
		return nil, err
	}
	at := request.Place
	switch {
	case request.Op == "append" && request.Text != "":
		at = file.append(request.Text)
	case !file.holds(at):
		return nil, errChanged
	case request.Op == "replace" && request.Text != "":
		at = file.replace(at, request.Text)
	case request.Op == "read":
		return &editReply{at, file.block(at)}, nil
	default:
		return nil, errBadRequest
	}
	return &editReply{at, file.block(at)}, file.save(e.dir)
}
