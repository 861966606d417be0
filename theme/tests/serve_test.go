package tests

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// serveFolder runs `hoshi serve` until the test ends, and returns the site's URL.
func serveFolder(tb testing.TB, dir string) string {
	command := exec.CommandContext(tb.Context(), testsite.Binary(tb), "serve", dir, "--addr", "127.0.0.1:0")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = command.Wait() })
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url := regexp.MustCompile(`http://\S+`).FindString(lines.Text()); url != "" {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return url
		}
	}
	tb.Fatal("hoshi serve gave no address")
	return ""
}

func TestServeReloadsInPlaceAndShowsErrors(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	page := func(text string) map[string]string {
		return map[string]string{"content/index.md": "---\ntitle: Home\n---\n## Text\n" + strings.Repeat("Filler.\n\n", 80) + text}
	}
	testsite.Write(t, dir, map[string]string{"hoshi.yaml": "title: Club\nbaseURL: /go/\nlanguages: [en, de]\n"})
	testsite.Write(t, dir, page("[broken](nowhere.md)"))
	tab, site := browser.New(t), serveFolder(t, dir)
	tab.Open(site)
	tab.WaitText("pre", "there is no page or file `nowhere.md`")

	testsite.Write(t, dir, page("First."))
	tab.WaitText("main", "First.")
	tab.Until(`document.readyState === "complete"`)
	tab.Run(`await new Promise(requestAnimationFrame); scrollTo(0, 900); await new Promise(requestAnimationFrame)`)
	testsite.Write(t, dir, page("Second."))
	tab.WaitText("main", "Second.")
	tab.Until(`scrollY === 900`)

	testsite.Write(t, dir, page("[<b>broken</b>](nowhere.md)"))
	tab.WaitText(".build-faults", "[<b>broken</b>](nowhere.md)")
	tab.Screenshot("serve-faults")
	tab.Reload()
	tab.WaitText(".build-faults", "index.md:165:")
	tab.WaitText("main", "Second.")
	testsite.Write(t, dir, page("Second."))
	tab.Until(`!document.querySelector(".build-faults")`)

	tab.Open(site + "de/")
	testsite.Write(t, dir, map[string]string{"i18n/de.po": "msgid \"Second.\"\nmsgstr \"Zweitens.\"\n"})
	tab.WaitText("main", "Zweitens.")

	tab.Open(site + "a/missing/page/")
	tab.WaitText("h1", "off the board")
	tab.Until(`getComputedStyle(document.body).display === "flex"`)
}

// BenchmarkSaveToScreen times a saved lesson of the whole school until the reloaded page shows it.
func BenchmarkSaveToScreen(b *testing.B) {
	dir := filepath.Join(b.TempDir(), "school")
	testsite.Hoshi(b, "new", dir, "--full")
	lesson, err := os.ReadFile(filepath.Join(dir, "lessons/go/ko.md"))
	if err != nil {
		b.Fatal(err)
	}
	tab := browser.New(b)
	tab.Open(serveFolder(b, dir) + "lessons/go/ko/")
	total, saves := 0.0, 0
	for b.Loop() {
		saves++
		word := "Edit " + strconv.Itoa(saves) + "."
		saved := browser.Eval[float64](tab, `new Promise((settled) => setTimeout(() => settled(Date.now()), 500))`)
		testsite.Write(b, dir, map[string]string{"lessons/go/ko.md": string(lesson) + "\n" + word + "\n"})
		tab.WaitText("main", word)
		tab.Until(`performance.getEntriesByName("first-contentful-paint").length`)
		total += browser.Eval[float64](tab, `performance.timeOrigin + performance.getEntriesByName("first-contentful-paint")[0].startTime`) - saved
	}
	b.ReportMetric(total/float64(saves), "ms/save")
}

func TestServeFollowsAGameAnywhereAndAFolderMadeAgain(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "club")
	game := func(comment string) map[string]string {
		return map[string]string{"records/2026/final.sgf": "(;SZ[9]C[" + comment + "];B[ee])"}
	}
	site := map[string]string{"hoshi.yaml": "title: Club\n", "content/index.md": "# Home\n```game\nfile: records/2026/final.sgf\n```\n"}
	testsite.Write(t, dir, site)
	tab := browser.New(t)
	tab.Open(serveFolder(t, dir))
	tab.WaitText("pre", "cannot read")
	for _, comment := range []string{"Written.", "Saved again."} {
		testsite.Write(t, dir, game(comment))
		tab.WaitText("main", comment)
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	tab.WaitText(".build-faults", "is gone")
	testsite.Write(t, dir, site)
	for _, comment := range []string{"Restored.", "Still followed."} {
		testsite.Write(t, dir, game(comment))
		tab.WaitText("main", comment)
	}
}
