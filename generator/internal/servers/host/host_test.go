package host_test

import (
	"compress/gzip"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/generator/internal/servers/host"
	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
)

func page(base, text string) string {
	return `<!doctype html><html lang="en" data-relay="off"><script type="application/json" id="hoshi-config">{"base":"` + base + `"}</script>` + text
}

// publish writes a site as a build does.
func publish(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	folder, err := output.NewFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	for name, text := range files {
		if err := folder.Write(name, strings.NewReader(text)); err != nil {
			t.Fatal(err)
		}
	}
	if err := folder.Publish(); err != nil {
		t.Fatal(err)
	}
}

var script = strings.Repeat("console.log(1);", 100)

func newServer(t *testing.T) (server *host.Server, dir string) {
	dir = filepath.Join(t.TempDir(), "public")
	publish(t, dir, map[string]string{
		"index.html":                  page("/club/", `Home <code>data-relay="off"</code>`),
		"404.html":                    page("/club/", "Lost"),
		"囲碁/index.html":               page("/club/", "Go"),
		"own/index.html":              `<html data-relay="https://relay.example">Own`,
		"sw.js":                       script,
		"assets/table-AB2CD3EF.js":    script,
		"assets/engine-AB2CD3EF.wasm": "\x00asm",
		"assets/photo.png":            "png",
		"manifest.webmanifest":        "{}",
		".well-known/security.txt":    "Contact",
		".git/config":                 "secret",
	})
	return &host.Server{Site: host.NewSite(dir), Limits: relay.DefaultLimits(), Log: log.New(io.Discard, "", 0)}, dir
}

func get(h http.Handler, path string, header ...string) *httptest.ResponseRecorder {
	request, recorder := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	h.ServeHTTP(recorder, request)
	return recorder
}

func TestFilesHaveTheirTypesAndLifetimes(t *testing.T) {
	server, _ := newServer(t)
	h := server.Handler(t.Context())
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct {
		path              string
		status            int
		kind, cache, text string
	}{
		{"/club/", 200, "text/html; charset=utf-8", "no-cache", `data-relay="/relay">`},
		{"/club/index.html", 200, "text/html; charset=utf-8", "no-cache", `Home <code>data-relay="off"`},
		{"/club/own/", 200, "text/html; charset=utf-8", "no-cache", `data-relay="https://relay.example"`},
		{"/club/%E5%9B%B2%E7%A2%81/", 200, "text/html; charset=utf-8", "no-cache", "Go"},
		{"/club/sw.js", 200, "text/javascript; charset=utf-8", "no-cache", script},
		{"/club/assets/table-AB2CD3EF.js", 200, "text/javascript; charset=utf-8", forever, script},
		{"/club/assets/engine-AB2CD3EF.wasm", 200, "application/wasm", forever, "asm"},
		{"/club/assets/photo.png", 200, "image/png", "no-cache", "png"},
		{"/club/manifest.webmanifest", 200, "application/manifest+json", "no-cache", "{}"},
		{"/club/.well-known/security.txt", 200, "text/plain; charset=utf-8", "no-cache", "Contact"},
		{"/club/assets/gone-AB2CD3EF.js", 404, "text/html; charset=utf-8", "no-cache", "Lost"},
		{"/club/assets/", 404, "text/html; charset=utf-8", "no-cache", "Lost"},
		{"/_hoshi/block", 404, "text/html; charset=utf-8", "no-cache", "Lost"}, // only `hoshi serve` can edit
		{"/sw.js", 404, "text/html; charset=utf-8", "no-cache", `data-relay="/relay">`},
	} {
		got := get(h, c.path)
		header := got.Header()
		if got.Code != c.status || header.Get("Content-Type") != c.kind || header.Get("Cache-Control") != c.cache || !strings.Contains(got.Body.String(), c.text) {
			t.Errorf("%s: %d %v %s", c.path, got.Code, header, got.Body)
		}
		if header.Get("X-Content-Type-Options") != "nosniff" || header.Get("Content-Security-Policy") != "frame-ancestors 'self'" {
			t.Errorf("%s lacks security headers: %v", c.path, header)
		}
	}
	for from, to := range map[string]string{"/": "/club/", "/club": "/club/", "/club/own?table=1": "/club/own/?table=1"} {
		if got := get(h, from).Header().Get("Location"); got != to {
			t.Errorf("%s leads to %q, want %s", from, got, to)
		}
	}
}

func TestCompressionAndRevalidation(t *testing.T) {
	server, _ := newServer(t)
	h := server.Handler(t.Context())
	zipped := get(h, "/club/sw.js", "Accept-Encoding", "br;q=0.1, GZIP;q=0.5")
	reader, err := gzip.NewReader(zipped.Body)
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := io.ReadAll(reader); string(text) != script || zipped.Header().Get("Vary") != "Accept-Encoding" {
		t.Errorf("%v %s", zipped.Header(), text)
	}
	tag := zipped.Header().Get("ETag")
	if got := get(h, "/club/sw.js", "Accept-Encoding", "gzip", "If-None-Match", tag); got.Code != 304 {
		t.Errorf("revalidating gave %d", got.Code)
	}
	if got := get(h, "/club/sw.js", "Accept-Encoding", "*, gzip; q=0, br;q=0", "If-None-Match", tag); got.Body.String() != script {
		t.Errorf("without gzip: %d %v", got.Code, got.Header())
	}
	packed := get(h, "/club/sw.js", "Accept-Encoding", "gzip, deflate, br, zstd", "If-None-Match", tag)
	if text, _ := io.ReadAll(brotli.NewReader(packed.Body)); string(text) != script || packed.Header().Get("Content-Encoding") != "br" {
		t.Errorf("with Brotli: %v %s", packed.Header(), text)
	}
	if got := get(h, "/club/sw.js", "Accept-Encoding", "gzip", "Range", "bytes=0-6"); got.Code != 206 || got.Body.String() != "console" {
		t.Errorf("a range gave %d %q", got.Code, got.Body)
	}
}

func TestNothingHiddenOrOutsideIsServed(t *testing.T) {
	server, dir := newServer(t)
	outside := filepath.Join(dir, "..", "hoshi.yaml")
	if err := os.WriteFile(outside, []byte("secret"), 0o666); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink(outside, filepath.Join(dir, "link.txt")) // not every system has links
	h := server.Handler(t.Context())
	for _, name := range []string{output.ManifestName, "%2Ehoshi-files", "own/../.hoshi-files", ".well-known/../.hoshi-files", ".git/config",
		"../hoshi.yaml", "..%2Fhoshi.yaml", "..%5Choshi.yaml", "link.txt", "/own", "sw.js%00"} {
		if got := get(h, "/club/"+name); got.Code != 404 || !strings.Contains(got.Body.String(), "Lost") {
			t.Errorf("%s: %d %s", name, got.Code, got.Body)
		}
	}
}

func TestANewBuildIsServedAtOnce(t *testing.T) {
	server, dir := newServer(t)
	h := server.Handler(t.Context())
	tag := get(h, "/club/").Header().Get("ETag")
	publish(t, dir, map[string]string{"index.html": page("/club/", `Hume <code>data-relay="off"</code>`)})
	if got := get(h, "/club/", "If-None-Match", tag); !strings.Contains(got.Body.String(), "Hume") || get(h, "/club/sw.js").Code != 404 {
		t.Errorf("%d %s", got.Code, got.Body)
	}
	publish(t, dir, map[string]string{"index.html": page("/", "Moved"), "relay/index.html": page("/", "Relay Go")})
	if !strings.Contains(get(h, "/").Body.String(), "Moved") || !strings.Contains(get(h, "/relay/").Body.String(), "Relay Go") {
		t.Error("the site did not move to its new base")
	}
	if got := get(h, host.HealthPath); got.Code != 200 || !strings.Contains(got.Body.String(), `"healthy":true`) {
		t.Errorf("health: %d %s", got.Code, got.Body)
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	if health, home := get(h, host.HealthPath).Code, get(h, "/").Code; health != 503 || home != 503 {
		t.Errorf("with no site, health is %d and the home page %d", health, home)
	}
}

func start(t *testing.T, server *host.Server) (address string, stop func() error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(ctx, listener) }()
	return listener.Addr().String(), func() error { cancel(); return <-ended }
}

func TestStoppingEndsStreamsCleanly(t *testing.T) {
	server, _ := newServer(t)
	address, stop := start(t, server)
	stream, err := http.Get("http://" + address + "/relay/a/sse")
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	if err := stop(); err != nil {
		t.Error(err)
	}
	if text, err := io.ReadAll(stream.Body); err != nil || !strings.Contains(string(text), "event: open") {
		t.Errorf("%q, %v", text, err)
	}
}

func TestConnectionsAreBoundedButNotAProxys(t *testing.T) {
	for _, trusted := range [][]string{nil, {"127.0.0.1"}} {
		server, _ := newServer(t)
		server.Limits.Visitor.Streams = 1 // and so four connections
		server.Proxies, _ = relay.ParseProxies(trusted)
		address, _ := start(t, server)
		for range 4 {
			conn, err := net.Dial("tcp", address)
			if err != nil {
				t.Fatal(err)
			}
			defer conn.Close()
		}
		response, err := http.Get("http://" + address + host.HealthPath)
		if err == nil {
			response.Body.Close()
		}
		if (err == nil) != (trusted != nil) {
			t.Errorf("trusting %v, a fifth connection gave %v", trusted, err)
		}
	}
}
