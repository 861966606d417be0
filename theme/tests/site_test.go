package tests

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

const siteOverflows = `document.documentElement.scrollWidth > document.documentElement.clientWidth`

// sitePages lists the pages of a built site below a folder, leaving out its translations.
func sitePages(t *testing.T, dir string) []string {
	var pages []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, statErr := os.Stat(filepath.Join(dir, name, "search.json")); name != "." && statErr == nil {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() && path.Ext(name) == ".html" {
			pages = append(pages, strings.TrimSuffix(name, "index.html"))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestEveryPageIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	tab, site := browser.New(t), testsite.School(t)
	for i, page := range sitePages(t, testsite.SchoolDir(t)) {
		tab.Phone()
		tab.Night(true)
		tab.Open(site + page)
		tab.Axe("/" + page + " at night on a phone")
		if browser.Eval[bool](tab, siteOverflows) {
			t.Errorf("/%s is wider than a phone", page)
		}
		// Chapters share one layout and one set of colours, and axe is slow on their boards.
		if strings.HasPrefix(page, "lessons/") && i%8 != 0 {
			continue
		}
		tab.Desktop()
		tab.Night(false)
		tab.Axe("/" + page + " by day")
	}
}

func TestARulesPageIsLightAndLeavesTheEngineAlone(t *testing.T) {
	t.Parallel()
	dir := testsite.SchoolDir(t)
	for _, page := range []string{"rules/go/", "rules/crystal/", "ja/rules/go/"} {
		var requests sync.Map
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests.Store(strings.TrimPrefix(r.URL.Path, testsite.Base), true)
			testsite.Files(dir).ServeHTTP(w, r)
		}))
		defer server.Close()
		tab := browser.New(t)
		tab.Open(server.URL + testsite.Base + page)
		tab.Wait(`[data-light-switch][aria-pressed]`)
		var packed bytes.Buffer
		for name := range requests.Range {
			name := strings.Replace(name.(string), page, page+"index.html", 1)
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil || strings.Contains(name, "worker") || path.Ext(name) == ".wasm" {
				t.Errorf("/%s asks for %s: %v", page, name, err)
			}
			w := gzip.NewWriter(&packed)
			_, _ = w.Write(data)
			w.Close()
		}
		t.Logf("/%s: %d bytes gzipped", page, packed.Len())
		if packed.Len() > 40_000 {
			t.Errorf("/%s is over 40 kB", page)
		}
	}
}

func TestCanonicalLinksGainTheHostOfASiteWithABarePath(t *testing.T) {
	t.Parallel()
	tab, site := browser.New(t), testsite.School(t)
	tab.Open(site + "ja/rules/go/")
	for selector, want := range map[string]string{"link[rel=canonical]": "ja/rules/go/", "link[hreflang=es]": "es/rules/go/"} {
		tab.Until(`document.querySelector(%s).getAttribute("href") === %s`, selector, site+want)
	}
}

func TestReadingAids(t *testing.T) {
	t.Parallel()
	tab, site := browser.New(t), testsite.School(t)
	tab.Phone()
	tab.Open(site + "rules/go/")

	tab.Tap(`a.term[href$="#liberty"]`)
	tab.WaitText(".definition", "An empty point next to a group")
	tab.Axe("a definition")
	tab.Screenshot("site-definition")
	if browser.Eval[bool](tab, siteOverflows) {
		t.Error("the definition is off the screen")
	}
	tab.Press(kb.Escape)
	tab.Until(`!document.querySelector(".definition")`)

	tab.Tap(".coordinate")
	tab.Wait(`svg.board .spotlight[transform="translate(200 300)"]`)

	tab.Tap("[data-light-switch]")
	tab.Reload()
	tab.Until(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
}

func TestSearch(t *testing.T) {
	t.Parallel()
	site := testsite.School(t)
	for _, c := range [][3]string{{"", "SNAPback", "glossary/#snapback"}, {"ja/", "こみ", "ja/glossary/#komi"}, {"zh-Hans/", "打吃", "zh-Hans/glossary/#atari"}} {
		tab := browser.New(t)
		tab.Open(site + c[0])
		if browser.Eval[bool](tab, `performance.getEntriesByType("resource").some(({ name }) => name.includes("search"))`) {
			t.Error("the index loads before it is needed")
		}
		tab.Click("[data-search]")
		tab.Wait("dialog.search input:focus")
		tab.Run(`document.execCommand("insertText", false, %s)`, c[1])
		tab.Wait(`dialog.search a[href$="` + c[2] + `"]`)
		tab.Axe("search results")
		tab.Screenshot("site-search-" + strings.Trim(c[0], "/"))
		first := browser.Eval[string](tab, `document.querySelector("dialog.search li a").href`)
		tab.Press(kb.Enter)
		tab.Until(`location.href === %s`, first)
	}
}

func TestSearchUnderstandsQuestions(t *testing.T) {
	t.Parallel()
	site, tab := testsite.School(t), browser.New(t)
	for root, questions := range map[string][]string{
		"": {"ko?", "what is ko", "What is a ko?"}, "ja/": {"コウとは"}, "zh-Hans/": {"什么是劫？"}, "ko/": {"패가 뭐예요"}, "es/": {"¿qué es el ko?"},
	} {
		tab.Open(site + root)
		tab.Click("[data-search]")
		tab.Wait("dialog.search input:focus")
		ask := func(question string) {
			tab.Run(`document.execCommand("selectAll"); document.execCommand("insertText", false, %s)`, question)
		}
		for _, question := range questions {
			ask(question)
			tab.Until(`[...document.querySelectorAll("dialog.search li a")].slice(0, 3).some(({ hash }) => hash === "#ko")`)
			ask("the xyzzy")
			tab.Until(`!document.querySelector("dialog.search li")`)
		}
	}
}

func TestAPageOpenedFromDiskSaysHowToSeeIt(t *testing.T) {
	tab := browser.New(t)
	tab.Open("file://" + testsite.SchoolDir(t) + "/index.html")
	tab.WaitText("main", "hoshi serve")
	tab.Until(`!document.querySelector("svg")`)
}
