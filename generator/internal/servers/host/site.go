package host

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	indexName    = "index.html"
	notFoundName = "404.html"
)

var (
	// hashedName is a file whose name changes with its content. An author's own files may be in assets/ too.
	hashedName = regexp.MustCompile(`^assets/.+-[A-Z2-7]{8}\.\w+$`)
	pageConfig = regexp.MustCompile(`id="?hoshi-config"?[^>]*>([^<]*)<`)
)

// securityHeaders add what a page cannot say in its own content security policy.
var securityHeaders = map[string]string{
	"X-Content-Type-Options":     "nosniff",
	"Content-Security-Policy":    "frame-ancestors 'self'",
	"X-Frame-Options":            "SAMEORIGIN",
	"Referrer-Policy":            "same-origin",
	"Cross-Origin-Opener-Policy": "same-origin",
	"Permissions-Policy":         "camera=(), geolocation=(), microphone=()",
}

// Site serves the folder of a built site. It opens the folder for each request, since a build swaps it whole.
type Site struct {
	dir   string
	cache cache

	lock     sync.Mutex
	base     string
	baseFrom fs.FileInfo // the page that base was read from
}

// NewSite serves a folder. Base tells whether it holds a site.
func NewSite(dir string) *Site { return &Site{dir: dir} }

// Base returns the path that the site was built for, with a slash at each end.
func (s *Site) Base() (string, error) {
	root, base, err := s.open()
	if err == nil {
		root.Close()
	}
	return base, err
}

func (s *Site) open() (root *os.Root, base string, err error) {
	root, err = os.OpenRoot(s.dir)
	if err != nil {
		return nil, "", err
	}
	base, err = s.readBase(root)
	if err != nil {
		root.Close()
	}
	return root, base, err
}

func (s *Site) readBase(root *os.Root) (string, error) {
	name := notFoundName
	info, err := root.Stat(name)
	if err != nil {
		name = indexName
		info, err = root.Stat(name)
		if err != nil {
			return "", err
		}
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.baseFrom != nil && sameVersion(s.baseFrom, info) {
		return s.base, nil
	}
	page, err := root.ReadFile(name)
	if err != nil {
		return "", err
	}
	var config struct{ Base string }
	if match := pageConfig.FindSubmatch(page); match != nil {
		_ = json.Unmarshal(match[1], &config) // a page that does not say is at the root
	}
	base, err := url.PathUnescape(cmp.Or(config.Base, "/"))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	s.base, s.baseFrom = base, info
	return base, nil
}

// public reports whether a name may be served: no hidden file is, such as the build's list of files.
func public(name string) bool {
	hidden := strings.Contains("/"+strings.TrimPrefix(name, ".well-known/"), "/.")
	// On Windows, a backslash, a colon or a short name would be another way to spell a hidden file.
	return fs.ValidPath(name) && !hidden && (os.PathSeparator == '/' || !strings.ContainsAny(name, `\:~`))
}

func isFile(root *os.Root, name string) bool {
	if !public(name) {
		return false
	}
	info, err := root.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range securityHeaders {
		w.Header().Set(name, value)
	}
	w.Header().Set("Cache-Control", "no-cache")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "This address can only be read.", http.StatusMethodNotAllowed)
		return
	}
	root, base, err := s.open()
	if err != nil {
		http.Error(w, "The site has not been built.", http.StatusServiceUnavailable)
		return
	}
	defer root.Close()

	name, inside := strings.CutPrefix(r.URL.Path, base)
	if name == "" || strings.HasSuffix(name, "/") {
		name += indexName
	}
	redirect := func(to string, status int) {
		http.Redirect(w, r, (&url.URL{Path: to, RawQuery: r.URL.RawQuery}).String(), status)
	}
	switch {
	case inside && isFile(root, name):
		s.send(w, r, root, name, http.StatusOK)
	case inside && isFile(root, name+"/"+indexName):
		redirect(base+name+"/", http.StatusMovedPermanently)
	case !inside && (r.URL.Path == "/" || r.URL.Path+"/" == base):
		redirect(base, http.StatusFound)
	case isFile(root, notFoundName):
		s.send(w, r, root, notFoundName, http.StatusNotFound)
	default:
		http.NotFound(w, r)
	}
}

func (s *Site) send(w http.ResponseWriter, r *http.Request, root *os.Root, name string, status int) {
	file, err := root.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	content, err := s.content(w.Header(), r, file, name)
	if err != nil {
		http.Error(w, "This file cannot be read.", http.StatusInternalServerError)
		return
	}
	if status != http.StatusOK {
		w.Header().Del("ETag")
		w.WriteHeader(status)
		_, _ = io.Copy(w, content) // the visitor may have left
		return
	}
	if hashedName.MatchString(name) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

// content returns what to send for a file, and sets the headers that describe it.
func (s *Site) content(header http.Header, r *http.Request, file *os.File, name string) (io.ReadSeeker, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	kind := typeOf(path.Ext(name))
	header.Set("Content-Type", kind)
	if !compressible(kind) || info.Size() > maxPrepared {
		header.Set("ETag", fmt.Sprintf(`"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
		return file, nil
	}
	ready, err := s.cache.prepare(name, file, info)
	if err != nil {
		return nil, err
	}
	header.Set("Vary", "Accept-Encoding")
	// A range of compressed bytes is of no use to anyone.
	if coding := chooseCoding(r); coding != "" && r.Header.Get("Range") == "" {
		if packed := ready.compressed[coding](); len(packed) < len(ready.plain) {
			header.Set("Content-Encoding", coding)
			header.Set("Content-Length", strconv.Itoa(len(packed)))
			header.Set("ETag", `"`+ready.hash+"-"+coding+`"`)
			return bytes.NewReader(packed), nil
		}
	}
	header.Set("ETag", `"`+ready.hash+`"`)
	return bytes.NewReader(ready.plain), nil
}
