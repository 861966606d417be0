package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// puzzleFiles is a site whose puzzles are exercises of the first course.
func puzzleFiles(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{
		"lessons/go/nets.md": "---\ntitle: Nets\nthemes: [net, snapback]\n---\n\n## One\n\nWords.\n\n## Two\n\nMore words.\n",
	}
	for _, name := range []string{"go.sgf", "crystal.sgf"} {
		text, err := os.ReadFile(filepath.Join("testdata", "puzzles", name))
		if err != nil {
			t.Fatal(err)
		}
		files["lessons/puzzles/"+name] = string(text)
	}
	return files
}

// shownPuzzle is what a test needs of a panel's script.
type shownPuzzle struct {
	ID     string
	Answer []string
	Record struct {
		Edits []struct{ Black, White []string }
	}
}

func (s solver) puzzle() shownPuzzle {
	s.TB.Helper()
	s.reach("ready")
	return browser.Eval[shownPuzzle](s.Tab, `JSON.parse(document.querySelector(%s).dataset.script)`, deckPanel)
}

// leave does something that replaces the panel on show, and waits for the next.
func (s solver) leave(action func()) {
	s.TB.Helper()
	s.Run(`window.lastPanel = document.querySelector(%s)`, deckPanel)
	action()
	s.Until(`!lastPanel.isConnected`)
}

func (s solver) level() float64 {
	s.TB.Helper()
	return browser.Eval[float64](s.Tab, `JSON.parse(localStorage.getItem(%s) ?? "{}").games?.go?.level ?? 0`, "hoshi:"+testsite.Base+":puzzles")
}

func TestPuzzlesOffline(t *testing.T) {
	t.Parallel()
	built := filepath.Join(testsite.Build(t, puzzleFiles(t)), "public")
	server, s := newStoppable(t), solver{browser.NewInstalling(t)}
	site := server.URL + testsite.Base
	s.Prefer("prefers-reduced-motion", "reduce")
	s.Phone()

	// One visit to any page is enough: all the rest is done without a network.
	server.deploy(map[string]string{testsite.Base: built})
	s.Open(site)
	offlineReady(s.Tab, site, built, "en")
	server.stop()
	for _, part := range []func(solver, string){
		solveAndExplore, missAndMeetItAgain, followAChapterToItsTheme, shareTheDailyPuzzle, takeThePlacementRun, checkDisguises,
	} {
		part(s, site)
	}
}

func solveAndExplore(s solver, site string) {
	s.Open(site + "puzzles/")
	if first := s.puzzle(); first.ID != "go-busy-capture" {
		s.TB.Fatalf("a newcomer is given %s, not the one puzzle of the first grade", first.ID)
	}
	s.Screenshot("puzzle-first")
	s.fitsTheScreen()

	s.Open(site + "puzzles/?theme=kill#exercise-go-kill-three")
	s.WaitText(deckPanel+" .panel-prompt", "B2")
	key := s.puzzle().Answer[0]
	s.Run(`document.querySelector(%s).focus()`, deckPanel+` [data-point="`+key+`"]`)
	s.Press(kb.Enter)
	s.reach("solved")
	s.WaitText(".puzzle-about", "Estimated grade 7 of 10")
	s.Screenshot("puzzle-solved")
	s.Axe("a solved puzzle")
	if s.level() <= 1 {
		s.TB.Error("solving a hard puzzle did not raise the level")
	}

	s.leave(func() { s.Click(".puzzle-explore") })
	s.WaitText(deckPanel+" .panel-turn", "White to play")
	stones := s.Count(deckPanel + " .point.black")
	s.Click(deckPanel + ` [data-point="G7"]`)
	s.Wait(deckPanel + ` [data-point="G7"].white`)
	s.reach("ready")
	s.Until(`document.querySelectorAll(%s).length > %s || document.querySelector(".panel-verdict").textContent.includes("no answer")`, deckPanel+" .point.black", stones)
	s.Screenshot("puzzle-defend")
	s.leave(func() { s.Click(".puzzle-explore") })
	s.WaitText(deckPanel+" .panel-prompt", "Play both sides")
	s.Wait(deckPanel + ` [data-point="` + key + `"].black`)
	s.leave(func() { s.Click(".deck-next") })
	s.reach("ready")
	s.Until(`location.hash === "" && document.activeElement.matches(".panel-task")`)
}

func missAndMeetItAgain(s solver, site string) {
	s.Open(site + "puzzles/?first#exercise-go-run")
	first, level := s.puzzle(), s.level()
	s.play("A1", "failed")
	if s.level() >= level {
		s.TB.Error("a miss did not lower the level")
	}
	level = s.level()

	// A day later it is due, and comes second, in another guise.
	s.Run(`const key = %s; localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), due: 1 }))`,
		"hoshi:"+testsite.Base+":practice:exercise:puzzles/#go-run")
	s.Open(site + "puzzles/")
	s.puzzle()
	s.leave(func() { s.Click(".puzzle-skip") })
	again := s.puzzle()
	if again.ID != first.ID || fmt.Sprint(again.Record) == fmt.Sprint(first.Record) {
		s.TB.Fatalf("first %v, and then %v", first, again)
	}
	s.play(again.Answer[0], "solved")
	s.Until(`JSON.parse(localStorage.getItem(%s)).streak === 1`, "hoshi:"+testsite.Base+":practice:exercise:puzzles/#go-run")
	if s.level() != level {
		s.TB.Error("a puzzle that came back changed the level")
	}

	s.Open(site + "puzzles/?gone#exercise-never-was")
	s.WaitText(".deck-notice", "no longer here")
}

func followAChapterToItsTheme(s solver, site string) {
	s.Open(site + "lessons/go/nets/#two")
	s.WaitText(".chapter-puzzles", "More like these")
	s.Click(".chapter-puzzles a")
	s.WaitText(".puzzle-caption", "Net")
	if id := s.puzzle().ID; !strings.Contains(id, "net") && !strings.Contains(id, "snapback") {
		s.TB.Errorf("%s is not on the chapter's themes", id)
	}
	s.Click(`.puzzle-tabs [data-view="themes"]`)
	s.WaitText(".theme-list", "1 of 1 right")
	s.WaitText(".theme-chapter", "Lesson: Nets")
	s.Screenshot("puzzle-themes")
	s.Axe("the themes")
	s.fitsTheScreen()
}

func shareTheDailyPuzzle(s solver, site string) {
	s.Open(site + "puzzles/?view=daily")
	s.WaitText(".puzzle-caption", "Everyone’s puzzle for")
	s.puzzle()
	s.Click(deckPanel + " [data-do=show]")
	s.reach("shown")
	s.Wait(".deck-next")
	s.Screenshot("puzzle-daily")
}

func takeThePlacementRun(s solver, site string) {
	s.Open(site + "puzzles/?view=placement&game=crystal")
	for number := 1; number <= 8; number++ {
		s.WaitText(".puzzle-caption", fmt.Sprint(number, " of 8"))
		s.puzzle()
		s.Screenshot("puzzle-placement")
		s.leave(func() { s.Click(".puzzle-skip") })
	}
	s.WaitText(".deck-notice", "Your level: about 1 of 10")
	if browser.Eval[bool](s.Tab, `Object.entries(localStorage).some((entry) => entry.join().includes("#crystal-"))`) {
		s.TB.Error("the placement run left puzzles to practise")
	}
}
