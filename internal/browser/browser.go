// Package browser drives Chromium for tests and benchmarks. Every method fails the test on an error.
package browser

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

// Patience is how long anything may take. It only matters when a test fails.
const Patience = 90 * time.Second

var shared struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

// Stop ends the Chromium that a package's tests share. Call it at the end of TestMain.
func Stop() {
	if shared.stop != nil {
		shared.stop()
	}
}

func chromium(tb testing.TB) context.Context {
	tb.Helper()
	path := os.Getenv("HOSHI_CHROMIUM")
	if path == "" {
		path = testenv.Program(tb, "install Chromium, or set HOSHI_CHROMIUM to its path",
			// The headless shell opens no window for each tab, and runs these tests in about half the time.
			"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
	}
	shared.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
			// The product needs no other host, so none can be reached.
			chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stop := chromedp.NewContext(allocator)
		shared.ctx, shared.stop = ctx, func() { stop(); stopAllocator() }
		shared.err = chromedp.Do(ctx)
	})
	if shared.err != nil {
		tb.Fatalf("Chromium did not start: %v", shared.err)
	}
	return shared.ctx
}

// Tab is a browser tab. An uncaught exception or a breach of the content security policy in it fails the test.
type Tab struct {
	TB testing.TB
	// Context is for chromedp's own functions.
	Context context.Context

	lock     sync.Mutex
	faults   []string
	expected []string
}

// New opens a blank tab, of desktop size and by day, in a new profile with storage of its own.
// It installs no service worker, which would fetch the whole site in every test: see NewInstalling.
func New(tb testing.TB) *Tab {
	tb.Helper()
	return NewInstalling(tb).withoutServiceWorker()
}

// NewInstalling is New with service workers.
func NewInstalling(tb testing.TB) *Tab {
	tb.Helper()
	return open(chromium(tb), tb, chromedp.WithNewBrowserContext())
}

// NewTab opens another blank tab in the same profile, without service workers.
func (t *Tab) NewTab() *Tab {
	t.TB.Helper()
	return open(t.Context, t.TB).withoutServiceWorker()
}

func (t *Tab) withoutServiceWorker() *Tab {
	t.OnEveryPage(`delete Navigator.prototype.serviceWorker`)
	return t
}

func open(parent context.Context, tb testing.TB, options ...chromedp.ContextOption) *Tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	t := &Tab{TB: tb, Context: ctx}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" && message.Type == "error" {
				t.lock.Lock()
				t.faults = append(t.faults, fmt.Sprintf("%s (%s:%d)", message.Text, message.URL, message.Line))
				t.lock.Unlock()
			}
		}
	}()
	tb.Cleanup(func() {
		cancel()
		t.reportFaults()
	})
	t.Desktop()
	return t
}

// ExpectFault lets errors that contain a text pass.
func (t *Tab) ExpectFault(text string) { t.expected = append(t.expected, text) }

func (t *Tab) reportFaults() {
	t.lock.Lock()
	defer t.lock.Unlock()
	for _, fault := range t.faults {
		if !slices.ContainsFunc(t.expected, func(text string) bool { return strings.Contains(fault, text) }) {
			t.TB.Errorf("in the page: %s", fault)
		}
	}
}

// Do runs chromedp actions.
func (t *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	t.TB.Helper()
	ctx, cancel := context.WithTimeout(t.Context, Patience)
	defer cancel()
	t.must(chromedp.Do(ctx, actions...))
}

func (t *Tab) must(err error) {
	t.TB.Helper()
	if err != nil {
		t.TB.Fatal(err)
	}
}

// OnEveryPage runs a script before each page's own, from the next one on.
func (t *Tab) OnEveryPage(script string) {
	t.TB.Helper()
	_, err := chromedp.Call(t.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	t.must(err)
}

// Open goes to a URL and waits for it to load.
func (t *Tab) Open(url string) {
	t.TB.Helper()
	t.Do(chromedp.Navigate(url))
}

// Reload loads the page again.
func (t *Tab) Reload() {
	t.TB.Helper()
	t.Do(chromedp.Reload())
}

// Back goes to the page before. The page may leave before it has answered, so wait for what should follow.
func (t *Tab) Back() {
	_, _ = try[bool](t, "history.back(), true")
}

// Desktop makes the tab 1280 by 860 pixels, with a mouse.
func (t *Tab) Desktop() {
	t.TB.Helper()
	t.Do(chromedp.EmulateViewport(1280, 860))
}

// Phone makes the tab 360 by 700 pixels, with a touch screen.
func (t *Tab) Phone() {
	t.TB.Helper()
	t.Do(chromedp.EmulateViewport(360, 700, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
}

// Prefer sets the system's media features, in pairs such as "prefers-color-scheme", "dark". It clears the others.
func (t *Tab) Prefer(pairs ...string) {
	t.TB.Helper()
	var features []*emulation.MediaFeature
	for pair := range slices.Chunk(pairs, 2) {
		features = append(features, &emulation.MediaFeature{Name: pair[0], Value: pair[1]})
	}
	_, err := chromedp.Call(t.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	t.must(err)
}

// Night switches the system between dark and light.
func (t *Tab) Night(dark bool) {
	t.TB.Helper()
	t.Prefer("prefers-color-scheme", map[bool]string{true: "dark", false: "light"}[dark])
}
