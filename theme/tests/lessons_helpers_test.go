package tests

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func lessonFixture(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "lessons", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func lessonFiles(t *testing.T) map[string]string {
	t.Helper()
	return map[string]string{
		"lessons/go/kit.md":  lessonFixture(t, "kit.md"),
		"lessons/go/last.md": "---\ntitle: The end\norder: 2\n---\n\n## Farewell\n\nNo exercises here.\n",
	}
}

// learner is a tab on a site with lessons, and the panel that it is looking at.
type learner struct {
	*browser.Tab
	site string
}

const lessonPanel = "section.current .panel"

func newLearner(t *testing.T, site string) *learner {
	t.Helper()
	l := &learner{browser.New(t), site}
	l.Prefer("prefers-reduced-motion", "reduce") // replies come without a pause
	return l
}

func newKitLearner(t *testing.T) *learner {
	t.Helper()
	return newLearner(t, testsite.Site(t, lessonFiles(t)))
}

// visit goes to a step or an exercise of the kit by its anchor.
func (l *learner) visit(anchor string) {
	l.TB.Helper()
	if url := l.site + "lessons/go/kit/"; browser.Eval[bool](l.Tab, `location.href.startsWith(%s)`, url) {
		l.Run(`location.hash = %s`, anchor)
	} else {
		l.Open(url + "#" + anchor)
	}
	l.Until(`document.querySelector(%s)`, "section.current #"+anchor)
	l.reach("ready")
	l.Until(`!document.querySelector(%s)`, lessonPanel+" .panel-board:not(.live)")
}

func (l *learner) reach(state string) {
	l.TB.Helper()
	l.Until(`document.querySelector(%s)?.dataset.state === %s`, lessonPanel, state)
}

func lessonPoint(name string) string { return lessonPanel + ` [data-point="` + name + `"]` }

func (l *learner) choose(point string) {
	l.TB.Helper()
	l.Click(lessonPoint(point))
}

func (l *learner) press(button string) {
	l.TB.Helper()
	l.Click(lessonPanel + " [data-do=" + button + "]")
}

// hear waits for words to be both shown and announced.
func (l *learner) hear(words string) {
	l.TB.Helper()
	l.WaitText(lessonPanel+" .panel-verdict", words)
	l.WaitText(".board-announcer", words)
}

func (l *learner) see(point, class string) {
	l.TB.Helper()
	l.Wait(lessonPoint(point) + "." + class)
}
