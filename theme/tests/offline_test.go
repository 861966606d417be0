package tests

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// stoppable serves sites at one origin, and can be stopped and started again.
type stoppable struct {
	*httptest.Server
	sites atomic.Pointer[http.ServeMux]
}

func newStoppable(t *testing.T) *stoppable {
	s := &stoppable{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sites := s.sites.Load()
		if sites == nil {
			panic(http.ErrAbortHandler) // the connection drops without an answer
		}
		w.Header().Set("Cache-Control", "no-store") // only the service worker may keep anything
		sites.ServeHTTP(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

// deploy serves built folders by base path.
func (s *stoppable) deploy(dirs map[string]string) {
	sites := http.NewServeMux()
	for base, dir := range dirs {
		sites.Handle(base, http.StripPrefix(base, http.FileServer(http.Dir(dir))))
	}
	s.sites.Store(sites)
}

func (s *stoppable) stop() { s.sites.Store(nil) }

// offlineReady waits until the service worker has kept all that a deploy lists for a language.
func offlineReady(tab *browser.Tab, scope, dir, language string) {
	worker, err := os.ReadFile(filepath.Join(dir, "sw.js"))
	if err != nil {
		tab.TB.Fatal(err)
	}
	list, _, _ := strings.Cut(string(worker), ";")
	tab.Until(`(async () => {
		const files = JSON.parse(%s), scope = %s;
		const { active, installing } = await navigator.serviceWorker.getRegistration(scope);
		const cache = await caches.open((await caches.keys()).findLast((name) => name.includes(scope + " ")) ?? Symbol());
		const kept = (await cache.keys()).map(({ url }) => url);
		return active?.scriptURL === scope + "sw.js" && active.state === "activated" && !installing &&
			Object.keys({ ...files.shared, ...files.languages[%s] }).every((path) => kept.includes(scope + path));
	})()`, strings.TrimPrefix(list, "const files="), scope, language)
}

func TestALessonAndAGameOfflineAndThenAnUpdate(t *testing.T) {
	t.Parallel()
	source, first := filepath.Join(t.TempDir(), "school"), testsite.SchoolDir(t)
	server, tab := newStoppable(t), browser.NewInstalling(t)
	site := server.URL + testsite.Base
	tab.Prefer("prefers-reduced-motion", "reduce")
	tab.OnEveryPage(tableHurry)
	server.deploy(map[string]string{testsite.Base: first})
	tab.Open(site + "es/rules/go/")
	offlineReady(tab, site, first, "es")
	if browser.Eval[bool](tab, `caches.match(%s).then(Boolean)`, site+"ja/rules/go/") {
		t.Error("another language was fetched")
	}

	server.stop()
	// A language that was never loaded leads back to the one that was, from here and from the home page.
	tab.Click(".languages summary")
	tab.Click(`.languages a[hreflang=ja]`)
	tab.WaitText(".language-offer p", "日本語")
	tab.Until(`location.href === %s`, site+"es/rules/go/")
	tab.Open(site)
	tab.Until(`location.href === %s`, site+"es/")

	l := &learner{tab, site}
	for _, exercise := range [][2]string{{"first-capture", "C4"}, {"edge-capture", "B3"}} {
		tab.Open(site + "es/lessons/go/capturing/?" + exercise[0] + "#exercise-" + exercise[0])
		l.reach("ready")
		tab.Wait(lessonPanel + " .panel-board.live")
		l.choose(exercise[1])
		l.reach("solved")
	}
	p := &tablePage{tab}
	tab.Open(site + "es/play/go/")
	p.Click(".table-details summary")
	p.Click(`[name=size][value="5"]`)
	p.Click(".start")
	p.play("C3")
	p.passToTheEnd()
	p.do("done-black")
	p.expect(".table[data-phase=finished]")

	// The update changes the worker's script, and arrives while a game is open on the old one.
	testsite.Hoshi(t, "new", source, "--full")
	testsite.Write(t, source, map[string]string{
		"theme/templates/partials/footer.html": "<footer>Second edition</footer>",
		"theme/scripts/site/storage.ts":        readTheme(t, "scripts/site/storage.ts") + "\nconsole.debug(2);",
		"theme/scripts/worker.ts":              readTheme(t, "scripts/worker.ts") + "\nconsole.debug(2);",
	})
	testsite.Hoshi(t, "build", source, "--base-url", testsite.Base)
	second := filepath.Join(source, "public")
	tab.Open(site + "es/play/go/")
	p.Wait(".table-form")
	server.deploy(map[string]string{testsite.Base: second})
	tab.Run(`window.sameLoad = true;
		const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
		await (await navigator.serviceWorker.ready).update();
		await changed`)
	offlineReady(tab, site, second, "es")
	tab.Until(`fetch(JSON.parse(document.getElementById("hoshi-config").textContent).assets["worker.js"]).then(({ ok }) => ok)`)
	p.Click(".start")
	p.play("C3")
	p.expectMoves(2)
	tab.Until(`window.sameLoad`)

	server.stop()
	tab.Reload()
	tab.WaitText("footer", "Second edition")
	p.expectMoves(2)
}

func readTheme(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("..", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTwoSitesOnOneOriginKeepApart(t *testing.T) {
	t.Parallel()
	server, tab, dirs := newStoppable(t), browser.NewInstalling(t), map[string]string{}
	for base, title := range map[string]string{"/": "Outer", "/inner/": "Inner"} {
		dir := t.TempDir()
		testsite.Write(t, dir, map[string]string{"hoshi.yaml": "title: " + title + "\nbaseURL: " + base})
		testsite.Hoshi(t, "build", dir)
		dirs[base] = filepath.Join(dir, "public")
	}
	server.deploy(dirs)
	for _, base := range []string{"/", "/inner/"} {
		tab.Open(server.URL + base)
		offlineReady(tab, server.URL+base, dirs[base], "en")
	}
	tab.Click("[data-light-switch]")

	server.stop()
	tab.Open(server.URL + "/play/")
	tab.WaitText(".brand", "Outer")
	tab.Until(`document.documentElement.dataset.light === "system"`)
	tab.Open(server.URL + "/inner/play/")
	tab.WaitText(".brand", "Inner")
	tab.Until(`document.documentElement.dataset.light === "night"`)
}

func TestAFileOverTheBudgetIsKeptOnceOpened(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(testsite.Build(t, map[string]string{
		"hoshi.yaml":         "title: Club\noffline: 9 MB\n",
		"lessons/a.md":       "# A\n[Notes](notes.txt) [Talk](talk.txt)",
		"lessons/notes.txt":  "Notes",
		"lessons/talk.txt":   strings.Repeat("x", 9_000_000),
		"lessons/unused.txt": "Unused",
	}), "public")
	server, tab := newStoppable(t), browser.NewInstalling(t)
	site := server.URL + testsite.Base
	server.deploy(map[string]string{testsite.Base: dir})
	tab.Open(site + "lessons/a/")
	offlineReady(tab, site, dir, "en")
	tab.Until(`navigator.serviceWorker.controller`)
	if browser.Eval[bool](tab, `caches.match(%s).then(Boolean)`, site+"lessons/talk.txt") {
		t.Error("a file over the budget was fetched unasked")
	}
	tab.Run(`await (await fetch("../talk.txt")).text()`)
	tab.Until(`caches.match(%s).then(Boolean)`, site+"lessons/talk.txt")

	server.stop()
	const lengths = `Promise.all(["notes", "talk", "unused"].map((name) =>
		fetch("../" + name + ".txt").then(async (file) => (await file.text()).length, () => "none"))).then(String)`
	if got := browser.Eval[string](tab, lengths); got != "5,9000000,none" {
		t.Errorf("offline, the files have the lengths %s", got)
	}
}
