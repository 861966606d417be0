package tests

import (
	"net/http"
	"net/http/httptest"
	"path"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

const recordShifts = `window.shifts = [];
new PerformanceObserver((list) => {
	for (const { sources } of list.getEntries()) {
		for (const { node, previousRect: from, currentRect: to } of sources) {
			shifts.push([node?.nodeName, node?.getAttribute?.("class"), to.x - from.x, to.y - from.y].join(" "));
		}
	}
}).observe({ type: "layout-shift", buffered: true });`

// The server holds the scripts back, as a slow line would, so that the page is painted without them.
func TestNothingMovesWhenTheScriptsArrive(t *testing.T) {
	t.Parallel()
	dir := testsite.SchoolDir(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if path.Ext(r.URL.Path) == ".js" {
			time.Sleep(80 * time.Millisecond)
		}
		testsite.Files(dir).ServeHTTP(w, r)
	}))
	defer server.Close()
	tab := browser.New(t)
	tab.OnEveryPage(recordShifts)
	const painted = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 0, true))))`
	for _, resize := range []func(){tab.Phone, tab.Desktop} {
		resize()
		for _, page := range []string{
			"", "rules/go/", "lessons/", "lessons/go/capturing/", "lessons/go/ko/", "lessons/crystal/flip/", "ja/lessons/go/nets/",
		} {
			tab.Open(server.URL + testsite.Base + page)
			tab.Until(`!document.querySelector(".viewer:not(.live), .current .panel-board:not(.live)")`)
			tab.Until(painted)
			if shifts := browser.Eval[[]string](tab, "shifts"); len(shifts) > 0 {
				t.Errorf("/%s at %d px moved: %q", page, browser.Eval[int](tab, "innerWidth"), shifts)
			}
		}
	}
}
