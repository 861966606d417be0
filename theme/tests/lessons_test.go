package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestLessonKinds(t *testing.T) {
	t.Parallel()
	site := testsite.Site(t, lessonFiles(t))
	shared := newLearner(t, site)
	for _, c := range []struct {
		name, anchor string
		play         func(*learner)
	}{
		{"any move that saves is accepted, and others are refuted", "exercise-escape", lessonEscape},
		{"a capture is played to its end", "exercise-ladder", lessonLadder},
		{"the author's comment replaces the engine's reason", "exercise-kill", lessonKill},
		{"a tree may end on the opponent's reply", "exercise-tree", lessonTree},
		{"tap", "exercise-tap", lessonTap},
		{"count", "exercise-count", lessonCount},
		{"try", "exercise-try", lessonTry},
		{"ask", "exercise-ask", lessonAsk},
		{"quiz", "exercise-quiz", lessonQuiz},
		{"flip", "exercise-flip", lessonFlip},
		{"sandbox", "sandbox", lessonSandbox},
		{"match", "match", lessonMatch},
	} {
		t.Log(c.name)
		shared.visit(c.anchor)
		c.play(shared)
		shared.Screenshot("lesson-" + c.anchor)
	}
}

func lessonEscape(l *learner) {
	l.choose("A1")
	l.hear("White captures 1 stone: E5.")
	l.see("E4", "white")
	l.reach("failed")
	l.Screenshot("lesson-failed")
	l.Axe("a refuted move")
	l.press("retry")
	l.reach("ready")
	l.press("hint")
	l.hear("Look down.")
	l.press("hint")
	l.see("E4", "liberty")
	l.press("hint")
	l.Wait(lessonPanel + " .point.hint")
	for _, point := range []string{"E4", "D4"} {
		l.choose(point)
		l.reach("solved")
		l.hear("finds no way to capture it")
		l.press("retry")
		l.reach("ready")
	}
}

func lessonLadder(l *learner) {
	l.choose("A1")
	l.hear("finds no way to capture it")
	l.choose("G7") // a tap on the board tries again
	l.reach("ready")
	l.choose("C2")
	l.see("D3", "white")
	l.reach("ready")
	l.choose("G7")
	l.reach("failed")
	l.press("retry")
	l.reach("ready")
	l.see("D3", "white") // only the mistake is taken back
	l.press("show")
	l.reach("shown")
	l.hear("Black captures")
	l.Screenshot("lesson-shown")
	l.press("retry")
	l.reach("ready")
	l.Run(lessonFinisher+`await finish(document.querySelector(%s), (script) => script.answer[0])`, lessonPanel)
	l.hear("A <b>ladder</b> & more.")
	l.Axe("a solved exercise")
}

func lessonKill(l *learner) {
	l.WaitText(lessonPanel+" .panel-prompt", "Kill the group on A2.")
	l.choose("A1")
	l.hear("White takes the middle.")
	l.press("retry")
	l.reach("ready")
	l.choose("C1")
	l.hear("The group is alive")
	l.see("B1", "white")
	l.press("retry")
	l.reach("ready")
	l.choose("B1")
	l.hear("The group is dead")
	l.reach("solved")
}

func lessonTree(l *learner) {
	for point, words := range map[string]string{"A1": "The corner surrounds nothing.", "B1": "Look farther from the edge."} {
		l.choose(point)
		l.hear(words)
		l.press("retry")
		l.reach("ready")
	}
	l.choose("C3")
	l.hear("White has to squeeze in.")
	l.see("C2", "white")
	l.reach("solved")
}

func lessonTap(l *learner) {
	l.choose("B2")
	l.hear("B2 is not one of them.")
	l.hear("A liberty is an empty point")
	l.choose("A2")
	l.hear("1 more to find")
	l.choose("B1")
	l.reach("solved")
}

func lessonCount(l *learner) {
	l.Click(lessonPanel + " input")
	l.Press("x" + kb.Enter)
	l.hear("Type a number first.")
	l.Press(kb.Backspace + "5" + kb.Enter)
	l.hear("It is more than 5.")
	l.Axe("a wrong number")
	l.Run(`document.activeElement.value = "１１,5"`)
	l.press("check")
	l.hear("territory 5 + prisoners 0 + komi 6.5 = 11.5")
	l.reach("solved")
}

func lessonTry(l *learner) {
	l.choose("E5")
	l.hear("The move is allowed")
	l.press("retry")
	l.reach("ready")
	l.choose("C3")
	l.hear("This is a ko")
	l.reach("solved")
}

func lessonAsk(l *learner) {
	l.Click(lessonPanel + " .panel-options button")
	l.hear("Its best move is B1")
	l.Click(lessonPanel + " [data-right]")
	l.reach("solved")
	l.Axe("a question")
}

func lessonQuiz(l *learner) {
	l.Click(lessonPanel + " .panel-options button")
	l.hear("White goes second.")
	l.Click(lessonPanel + " [data-right]")
	l.reach("solved")
}

func lessonFlip(l *learner) {
	l.choose("a1")
	l.reach("failed")
	l.hear("Not quite.")
	l.press("retry")
	l.reach("ready")
	l.Click(lessonPanel + " .mode-flip")
	l.choose("e4")
	l.Click(lessonPanel + " .play-flip")
	l.hear("Black captures 1 stone: e5.")
	l.reach("solved")
}

func lessonSandbox(l *learner) {
	l.choose("C2")
	l.see("C3", "empty")
	l.reach("ready")
	l.choose("A1")
	l.see("A1", "white")
	l.press("undo")
	l.see("A1", "empty")
	l.press("pass")
	l.WaitText(lessonPanel+" .panel-verdict", "White passes.")
	l.press("pass")
	l.hear("Black wins by")
}

func lessonMatch(l *learner) {
	l.see("C3", "atari")
	l.choose("A1")
	l.WaitText(lessonPanel+" .panel-verdict", "White plays")
	l.press("undo")
	l.see("A1", "empty")
	l.reach("ready")
	l.choose("C2")
	l.hear("Your first win.")
}

func TestLessonByKeyboardAndTouch(t *testing.T) {
	t.Parallel()
	l := newKitLearner(t)
	l.visit("escape")
	l.Run(`document.querySelector(%s).focus()`, lessonPoint("E5"))
	l.Press(kb.ArrowDown + kb.ArrowLeft)
	l.Until(`document.activeElement.getAttribute("aria-label") === "D4, empty"`)
	l.Press(kb.Enter)
	l.WaitText(".board-announcer", "Black plays D4. Black captures 1 stone: D5.")
	l.reach("solved")
	l.Press(kb.Tab + kb.Tab + kb.Enter) // past "Start again" to "Next"
	l.Until(`document.activeElement.id === "ladder" && document.activeElement.checkVisibility()`)
	l.Back()
	l.Wait("section.current #escape")

	l.Phone()
	l.Prefer("prefers-reduced-motion", "reduce", "prefers-color-scheme", "dark")
	l.visit("exercise-kill")
	l.Tap(lessonPoint("B1"))
	l.reach("solved")
	l.Axe("a phone by night")
	l.Screenshot("lesson-phone-night")
	if browser.Eval[bool](l.Tab, `document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the page scrolls sideways on a phone")
	}
}

func TestLessonLoadsWithoutShifting(t *testing.T) {
	t.Parallel()
	l := newKitLearner(t)
	l.OnEveryPage(`window.shifted = [];
		new PerformanceObserver((list) => shifted.push(...list.getEntries().filter((shift) => shift.value > 0.001)
			.flatMap((shift) => shift.sources.map(({ node }) => node?.className + " " + shift.value)))).observe({ type: "layout-shift" });`)
	for name, size := range map[string]func(){"desktop": l.Desktop, "phone": l.Phone} {
		size()
		for _, anchor := range []string{"escape", "flip"} {
			l.Open(l.site + "lessons/")
			l.visit(anchor)
			l.Screenshot("lesson-" + name + "-" + anchor)
			if shifted := browser.Eval[[]string](l.Tab, `shifted`); len(shifted) > 0 {
				t.Errorf("%s, %s: these moved: %v", name, anchor, shifted)
			}
		}
	}
}

func TestLessonIsADiagramUntilTheEngineLoads(t *testing.T) {
	t.Parallel()
	public := filepath.Join(testsite.Build(t, lessonFiles(t)), "public")
	modules, _ := filepath.Glob(filepath.Join(public, "*", "engine-*.wasm"))
	if len(modules) != 1 || os.Rename(modules[0], modules[0]+".away") != nil {
		t.Fatalf("cannot hide the engine: %v", modules)
	}
	l := newLearner(t, testsite.Serve(t, public).URL+testsite.Base)
	l.ExpectFault("404")
	l.Open(l.site + "lessons/go/kit/?practice=tap")
	l.hear("The board could not be loaded")
	l.Wait(lessonPanel + ` svg[role=img][aria-label*="Black stones: A1"]`)
	if err := os.Rename(modules[0]+".away", modules[0]); err != nil {
		t.Fatal(err)
	}
	l.press("retry")
	l.reach("ready")
	lessonTap(l)
	l.Wait(lessonPanel + ` .panel-verdict a[href$="?practice"]`)
}

func TestLessonPlaysATapMadeWhileTheEngineLoads(t *testing.T) {
	t.Parallel()
	l := newKitLearner(t)
	l.OnEveryPage(`{
		const post = Worker.prototype.postMessage;
		const released = new Promise((resolve) => (window.release = resolve));
		Worker.prototype.postMessage = function (message) {
			window.asked = true;
			released.then(() => post.call(this, message));
		};
	}`)
	l.Open(l.site + "lessons/go/kit/?practice=tap")
	l.Until("window.asked")
	l.Click(lessonPanel + ` svg[role=img] [data-point="A1"]`)
	l.Wait(lessonPanel + " .early-tap")
	l.Screenshot("early-tap")
	l.Run("release()")
	l.Wait(lessonPanel + ` .live [data-point="A1"]:focus`)
	l.Wait(lessonPanel + " .panel-verdict p")
}

func TestLessonWithoutScriptsIsOnePage(t *testing.T) {
	t.Parallel()
	l := newKitLearner(t)
	if _, err := chromedp.Call(l.Context, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	l.Open(l.site + "lessons/go/kit/")
	text := browser.Eval[string](l.Tab, `document.querySelector("main").innerText`)
	for words, shown := range map[string]bool{"Escape": true, "Who starts?": true, "Answer": true, "Next: The end": true, "Show me": false} {
		if strings.Contains(text, words) != shown {
			t.Errorf("%q should be shown: %v", words, shown)
		}
	}
	if answer := l.Text("#exercise-escape .panel-answer p"); answer != "E4" && answer != "D4" {
		t.Errorf("the printed answer is %q", answer)
	}
}
