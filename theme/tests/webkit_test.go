//go:build linux

package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// webKit is a window of WebKitGTK, which shares its engine with Safari. It is driven by WebDriver.
type webKit struct {
	t   *testing.T
	url string
}

func startWebKit(t *testing.T) *webKit {
	const hint = "install Debian's webkit2gtk-driver, xvfb and xauth"
	driver, display := testenv.Program(t, hint, "WebKitWebDriver"), testenv.Program(t, hint, "xvfb-run")
	spare, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	port := spare.Addr().(*net.TCPAddr).Port
	_ = spare.Close()

	home := t.TempDir()
	command := exec.Command(display, "--auto-servernum", driver, fmt.Sprint("--port=", port))
	command.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "no_proxy=127.0.0.1")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that the display and the browser end with it
	err = command.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM)
		_ = command.Wait()
	})

	w := &webKit{t, fmt.Sprintf("http://127.0.0.1:%d/session", port)}
	var session struct{ SessionID string }
	w.retry("starting WebKit", func() error { return w.post("", `{"capabilities": {}}`, &session) })
	w.url += "/" + session.SessionID
	return w
}

func (w *webKit) post(path, body string, value any) error {
	client := http.Client{Timeout: browser.Patience}
	response, err := client.Post(w.url+path, "application/json", bytes.NewBufferString(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&reply)
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", response.Status, reply.Value)
	}
	return json.Unmarshal(reply.Value, value)
}

func (w *webKit) retry(what string, try func() error) {
	w.t.Helper()
	deadline := time.Now().Add(browser.Patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			w.t.Fatalf("%s: %v", what, err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// open loads a page, and takes away what Safari 16 lacks and this WebKit has.
func (w *webKit) open(url string) {
	w.t.Helper()
	w.retry(url, func() error { return w.post("/url", tableQuote(map[string]string{"url": url}), new(any)) })
	w.until("delete Element.prototype.checkVisibility")
}

// until waits for an expression to be truthy, and returns it as text.
func (w *webKit) until(expression string) (text string) {
	w.t.Helper()
	script := fmt.Sprintf("const value = %s; if (!value) throw new Error(document.body.innerText); return String(value)", expression)
	w.retry(expression, func() error {
		return w.post("/execute/sync", tableQuote(map[string]any{"script": script, "args": []any{}}), &text)
	})
	return text
}

// press focuses a control and presses it.
func (w *webKit) press(selector string) {
	w.t.Helper()
	control := tableQuery(selector)
	w.until(control + `?.getClientRects().length && (` + control + `.focus(), ` + control + `.click(), true)`)
}

func (w *webKit) play(point string) {
	w.t.Helper()
	w.until(tableQuery(point) + `?.getAttribute("role") === "button"`)
	w.until(tableQuery(point) + `.focus() || true`)
	const enter = `{"actions": [{"type": "key", "id": "keys", "actions": [{"type": "keyDown", "value": "\uE007"}, {"type": "keyUp", "value": "\uE007"}]}]}`
	w.retry("pressing Enter", func() error { return w.post("/actions", enter, new(any)) })
}

func TestALessonAGameAndAnInvitationInWebKit(t *testing.T) {
	t.Parallel()
	site, w := testsite.Site(t, lessonFiles(t)), startWebKit(t)

	w.open(site + "lessons/go/kit/#exercise-count")
	w.until(tableQuery(lessonPanel + "[data-state=ready] .panel-board.live"))
	w.until(`!document.querySelector(".outdated-notice").offsetParent`)
	w.press(lessonPanel + " [data-do=show]")
	w.until(tableQuery(lessonPanel + "[data-state=shown]"))

	w.open(site + "play/go/")
	w.press(".start")
	w.until(tableQuery(".table[data-phase=playing]"))
	w.play(tablePoint("E5"))
	w.until(tableQuery(".table-board .point.white"))

	w.press(".table-invite [data-do=invite]")
	link := w.until(tableQuery(".invite-dialog input[readonly]") + "?.value")
	w.until("localStorage.clear() || true")
	w.open("about:blank")
	w.open(link)
	w.until(tableQuery(".invite-dialog[data-kind=join]"))
}
