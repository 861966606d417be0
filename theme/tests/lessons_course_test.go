package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// lessonFinisher defines finish(panel), which solves an exercise as a learner
// could: by keyboard, asking for hints until one points at the board.
const lessonFinisher = `
const until = (holds, panel) => new Promise((resolve) => {
	const watcher = new MutationObserver(() => holds() && (watcher.disconnect(), resolve()));
	if (holds()) resolve();
	else watcher.observe(panel, { attributes: true, childList: true, subtree: true });
});
// The last solution is the one least likely to be the author's or the engine's favourite.
async function finish(panel, firstMove = (script) => script.solutions.at(-1)) {
	const script = JSON.parse(panel.dataset.script), one = (selector) => panel.querySelector(selector);
	const settle = () => until(() => panel.dataset.state && panel.dataset.state !== "busy", panel);
	const enter = (point) => one('[data-point="' + point + '"]').dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
	const act = (action) => {
		const point = action.replace("@", "");
		if (point !== action) one(".mode-flip").click();
		enter(point);
		if (point !== action) one(".play-flip").click();
	};
	const hint = async () => {
		while (!one(".point.hint")) {
			const before = one(".panel-verdict").firstChild;
			one("[data-do=hint]").click();
			await until(() => one(".panel-verdict").firstChild !== before, panel);
			if (one(".panel-verdict").textContent.includes("too long")) throw new Error(panel.id + " has no hint");
		}
		return (one(".panel-verdict").textContent.includes("flip") ? "@" : "") + one(".point.hint").dataset.point;
	};
	panel.querySelector(".panel-side").scrollIntoView();
	await settle();
	if (script.kind === "choice" || script.kind === "letters") {
		one("[data-right]").click();
		await until(() => panel.dataset.state === "solved", panel);
	} else if (script.kind === "tap") for (const unit of script.units) enter(unit.find((point) => one('[data-point="' + point + '"]')));
	else if (script.kind === "count") {
		one("input").value = script.solutions[0];
		one("[data-do=check]").click();
	} else {
		for (let action = firstMove(script); panel.dataset.state === "ready"; action = undefined) {
			act(action ?? await hint());
			await settle();
		}
	}
	if (panel.dataset.state !== "solved") throw new Error(panel.id + " is " + panel.dataset.state + ": " + one(".panel-feedback").textContent);
}
`

func TestEveryExerciseOfTheCourseCanBeFinished(t *testing.T) {
	t.Parallel()
	l := newLearner(t, testsite.School(t))
	l.Open(l.site + "lessons/")
	chapters := browser.Eval[[]string](l.Tab, `[...document.querySelectorAll("[data-chapter] a")].map(({ href }) => href)`)
	listed := browser.Eval[int](l.Tab, `[...document.querySelectorAll("[data-chapter]")].flatMap((item) => item.dataset.exercises.match(/\S+/g) ?? []).length`)
	finished := 0
	for _, chapter := range chapters {
		l.Open(chapter)
		for _, id := range browser.Eval[[]string](l.Tab, `[...document.querySelectorAll(".panel[id]")].map(({ id }) => id)`) {
			l.Run(lessonFinisher+`location.hash = %s; await finish(document.getElementById(%s))`, id, id)
			finished++
		}
		l.Run(`location.hash = document.querySelector(".step-dots li:last-child a")?.hash ?? ""`)
		l.Wait(".chapter-next")
	}
	l.Open(l.site + "lessons/")
	l.Until(`document.querySelectorAll(".chapters .complete").length === %s`, len(chapters))
	t.Logf("finished %d exercises in %d chapters", finished, len(chapters))
	if finished != listed || finished < 130 {
		t.Errorf("finished %d exercises; the map lists %d", finished, listed)
	}
}

func (l *learner) importProgress(text string) {
	l.TB.Helper()
	l.Run(`const picker = document.querySelector(".course-files input"), files = new DataTransfer();
		files.items.add(new File([%s], "progress.json"));
		picker.files = files.files;
		picker.dispatchEvent(new Event("change"));`, text)
}

func TestCourseMap(t *testing.T) {
	t.Parallel()
	l := newKitLearner(t)
	l.Open(l.site + "lessons/")
	l.WaitText(".chapter-status", "10 exercises")
	l.importProgress(`{"format": "hoshi-record"}`)
	l.WaitText("[role=status]", "not a progress file")
	l.importProgress(`{"format": "hoshi-progress", "version": 2}`)
	l.WaitText("[role=status]", "newer version")
	l.importProgress("\ufeff" + lessonFixture(t, "progress-v1.json"))
	l.WaitText(".chapter-status", "2 of 10 exercises solved")
	l.Axe("the course map")
	l.Screenshot("course")

	l.Click(".course-continue")
	l.Wait("section.current #count")
	l.visit("quiz")
	l.Click(lessonPanel + " .panel-options button")
	l.Click(lessonPanel + " [data-right]")
	l.reach("solved")
	l.visit("match")
	l.Open(l.site + "lessons/")
	l.WaitText(".chapter-status", "3 of 10 exercises solved")
	l.Until(`document.querySelector(".course-continue").href.endsWith("/last/")`)

	l.Run(`URL.createObjectURL = (blob) => { window.saved = blob; return "#"; }; HTMLAnchorElement.prototype.click = () => {};`)
	l.Click("[data-do=export]")
	l.Until(`saved.text().then(JSON.parse).then(({ exercises }) =>
		exercises["/lessons/go/kit/#quiz"].misses.length === 1 && exercises["/lessons/go/kit/#escape"].solved === 1790000000000)`)
}

func TestProgressSurvivesEditsAndLanguages(t *testing.T) {
	t.Parallel()
	files := lessonFiles(t)
	dir := testsite.Build(t, files)
	l := newLearner(t, testsite.Serve(t, filepath.Join(dir, "public")).URL+testsite.Base)
	l.visit("escape")
	l.choose("E4")
	l.reach("solved")

	inserted := "## New\n\n```exercise\nid: new\nprompt: Yes?\nanswer: Yes\noption: No\nwhy: It is yes.\n```\n\n## Escape"
	files["lessons/go/kit.md"] = strings.Replace(files["lessons/go/kit.md"], "## Escape", inserted, 1)
	files["hoshi.yaml"] = "title: Test\nlanguages: [en, fr]\n"
	testsite.Write(t, dir, files)
	if err := os.RemoveAll(filepath.Join(dir, "public")); err != nil {
		t.Fatal(err)
	}
	testsite.Hoshi(t, "build", dir, "--base-url", testsite.Base)
	l.Open(l.site + "fr/lessons/go/kit/")
	l.Wait(`.step-dots .done[href="#escape"]`)
	if done := l.Count(".step-dots .done"); done != 1 {
		t.Errorf("%d steps are marked done, want 1", done)
	}
}
