// Package serve shows an author the site while it is being written.
package serve

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// EventsPath streams the preview's status to theme/scripts/reload.ts.
const EventsPath = "/_hoshi/events"

// Preview serves the last good build, and tells open pages about each new one. The zero value has no site yet.
type Preview struct {
	// Editor, if there is one, gives its token to the pages that may have it.
	Editor *Editor

	lock    sync.Mutex
	current snapshot
	changed chan struct{} // closed at the next change
}

type snapshot struct {
	Version string `json:"version"` // of the files
	Faults  string `json:"faults"`  // of the last build, if it failed

	token string // of the editor, for the page being sent
	base  string
	files map[string][]byte
	// earlier keeps the previous build's files for pages that are still loading.
	earlier map[string][]byte
}

// Show serves a new build under a base path.
func (p *Preview) Show(base string, files map[string][]byte) {
	version := strconv.FormatInt(time.Now().UnixNano(), 36)
	if plain, err := url.PathUnescape(base); err == nil {
		base = plain
	}
	p.update(func(s *snapshot) {
		*s = snapshot{Version: version, base: base, files: files, earlier: s.files}
	})
}

// Fail shows a build's faults over the last good site.
func (p *Preview) Fail(faults string) { p.update(func(s *snapshot) { s.Faults = faults }) }

func (p *Preview) update(change func(*snapshot)) {
	p.lock.Lock()
	defer p.lock.Unlock()
	change(&p.current)
	if p.changed != nil {
		close(p.changed)
		p.changed = nil
	}
}

func (p *Preview) read() (snapshot, <-chan struct{}) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.changed == nil {
		p.changed = make(chan struct{})
	}
	return p.current, p.changed
}

func (p *Preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	s, _ := p.read()
	s.token = p.Editor.tokenFor(r)
	name, inside := strings.CutPrefix(r.URL.Path, s.base)
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch {
	case r.URL.Path == EventsPath:
		p.stream(w, r)
	case s.files == nil:
		s.showFaults(w)
	case !inside && (r.URL.Path == "/" || r.URL.Path+"/" == s.base):
		http.Redirect(w, r, (&url.URL{Path: s.base}).String(), http.StatusFound)
	case inside && s.files[name] != nil:
		s.send(w, r, name, s.files[name])
	case inside && strings.HasPrefix(name, "assets/") && s.earlier[name] != nil:
		s.send(w, r, name, s.earlier[name])
	case inside && s.files[name+"/index.html"] != nil:
		http.Redirect(w, r, (&url.URL{Path: r.URL.Path + "/", RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
	default:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(s.stamp(s.files["404.html"]))
	}
}

// stamp tells a page which build it came from, so that it misses none that comes while it loads,
// and whether it may edit.
func (s snapshot) stamp(page []byte) []byte {
	start := `<html data-build="` + s.Version + `" `
	if s.token != "" {
		start += `data-token="` + s.token + `" `
	}
	return bytes.Replace(page, []byte("<html "), []byte(start), 1)
}

func (s snapshot) send(w http.ResponseWriter, r *http.Request, name string, data []byte) {
	if kind := mime.TypeByExtension(path.Ext(name)); kind != "" {
		w.Header().Set("Content-Type", kind)
	}
	if path.Ext(name) == ".html" {
		data = s.stamp(data)
	} else if strings.HasPrefix(name, "assets/") {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// showFaults stands in for a site that has never built, and so has no theme.
func (s snapshot) showFaults(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusServiceUnavailable)
	fmt.Fprintf(w, `<!doctype html><html lang="en"><meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="1">`+
		`<title>Hoshi</title><h1>The site has not built yet</h1><pre>%s</pre>`, html.EscapeString(s.Faults))
}

func (p *Preview) stream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 500\n\n")
	for {
		s, changed := p.read()
		status, _ := json.Marshal(s) // strings always encode
		fmt.Fprintf(w, "data: %s\n\n", status)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
