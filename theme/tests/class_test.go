package tests

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
)

// formulaName is a pupil's name that a spreadsheet would run, and a careless page would show as markup.
const formulaName = `=1+1;@A1 "<b>"`

// TestATeachersWeek sets the kit, whose exercises are 1 to 10, and two problems of a set.
func TestATeachersWeek(t *testing.T) {
	t.Parallel()
	site := classSite(t)
	teacher := newDevice(t, site)
	teacher.Open(site + "class/")
	teacher.Click("[data-do=set]")
	teacher.WaitText(".class-set [role=status]", "Tick at least one")
	teacher.Click(`[data-route="/lessons/go/kit/"] [type=checkbox]`)
	teacher.Click(`[data-set=corner] [type=checkbox]`)
	teacher.fill(`[data-set=corner] .class-range label:last-child input`, "2")
	teacher.fill("[name=title]", "Week 1")
	teacher.Screenshot("class-setting")
	teacher.Click("[data-do=set]")
	teacher.Wait(".share-box .qr")
	link := teacher.offeredLink()
	teacher.Screenshot("class-link")
	teacher.Click(".class-dialog header button")
	teacher.WaitText(".class-waiting", "Nobody")

	handIns := doHomeworkOnOneTablet(t, site, link)

	home := newDevice(t, site)
	home.Phone()
	home.Open(link)
	home.exercise(1)
	home.Screenshot("homework-phone")
	home.play("E4", "solved")
	home.exercise(6)
	home.fill(".panel-number input", "3")
	home.press("check", "ready")
	home.Click("[data-do=hand-in]")
	home.submitName(formulaName)
	earlier := home.offeredLink()
	home.Screenshot("hand-in-phone")
	home.Axe("handing in")
	home.Click(".class-dialog header button")
	home.exercise(11)
	home.play("C2", "solved")
	home.Click("[data-do=hand-in]")
	file := home.download(".hand-in-save")
	if home.Count(".pupil-switch") != 0 {
		t.Error("a pupil who is alone on a device is offered a switch")
	}

	teacher.Open(handIns[0])
	teacher.WaitText(".class-receipts", "Ana has handed in “Week 1”.")
	wrapped := handIns[2][:90] + "\r\n> " + handIns[2][90:]
	teacher.fill(".class-collect textarea", "From Ben: "+handIns[1]+".\n\n> "+wrapped)
	teacher.Click(".class-collect button")
	teacher.WaitText(".class-receipts", "Cleo has handed in")
	teacher.upload(".class-collect [type=file]", "\ufeff"+file)
	table := []string{formulaName + " ✓····✕····✓·", "Ana ✓·······↻·✓✓", "Ben ↻···✕·····↻·", "Cleo ?·········✕?"}
	teacher.expectTable(table...)
	teacher.WaitText(".class-missed li:first-child", "Missed by 2 of 4 pupils")
	teacher.Center(".class-missed li")
	teacher.Wait(".class-missed svg")
	teacher.Screenshot("class-table")
	teacher.Axe("the class table")

	before := browser.Eval[map[string]string](teacher.Tab, `({ ...localStorage })`)
	middle := len(earlier) - 60
	flipped := earlier[:middle] + map[bool]string{true: "B", false: "A"}[earlier[middle] == 'A'] + earlier[middle+1:]
	teacher.upload(".class-collect [type=file]", file, earlier, flipped, earlier[:middle], "(;SZ[9])", strings.Replace(file, "&v=1", "&v=2", 1))
	teacher.WaitText(".class-receipts", "file6: A hand-in comes from a newer version")
	for _, want := range []string{"file3: A hand-in is damaged", "file4: A hand-in is damaged", "file5: There is no hand-in", "nothing new"} {
		teacher.WaitText(".class-receipts", want)
	}

	teacher.Click(tableCell(3, 11))
	teacher.WaitText(".replay-account", "Ben · Right after retries · 1 wrong answer · First mistake: A5")
	teacher.reach("failed")
	teacher.Wait(`.replay [data-point="A5"].black`)
	teacher.Wait(`.replay [data-point="C2"].white`)
	teacher.Screenshot("class-replay")
	teacher.Click(".class-dialog header button")
	teacher.Until(`JSON.stringify(Object.entries(localStorage).sort()) === JSON.stringify(Object.entries(%s).sort())`, before)

	teacher.Reload()
	teacher.expectTable(table...)
	expectClassCSV(t, teacher.download("[data-do=csv]"))
}

// doHomeworkOnOneTablet has three pupils take turns, and returns their hand-in links.
func doHomeworkOnOneTablet(t *testing.T, site, link string) (handIns []string) {
	t.Helper()
	tablet := newDevice(t, site)
	tablet.Open(link)
	join := func(name string) {
		tablet.Click(".homework [data-do=pupils]")
		tablet.reloading(func() { tablet.submitName(name) })
		tablet.WaitText(".homework > header", "Not "+name+"?")
	}
	handIn := func() {
		tablet.Click("[data-do=hand-in]")
		handIns = append(handIns, tablet.offeredLink())
		tablet.Click(".class-dialog header button")
	}

	join("Ana")
	tablet.exercise(1)
	tablet.play("E4", "solved")
	tablet.exercise(9)
	tablet.Click(".panel-options button")
	tablet.Click(".panel-options [data-right]")
	tablet.exercise(11)
	tablet.play("C2", "solved")
	tablet.press("retry", "ready")
	tablet.play("A5", "failed") // playing about afterwards spoils nothing

	join("Ben")
	tablet.exercise(1)
	tablet.play("A1", "failed")
	tablet.press("retry", "ready")
	tablet.play("E4", "solved")
	tablet.exercise(5)
	tablet.play("E5", "ready")
	tablet.exercise(11)
	tablet.play("A5", "failed")
	tablet.press("retry", "ready")
	tablet.play("C2", "solved")
	tablet.Screenshot("homework")
	tablet.Axe("homework")

	join("Cleo")
	tablet.exercise(1)
	tablet.press("hint", "ready")
	tablet.play("E4", "solved")
	tablet.exercise(11)
	tablet.play("A5", "failed")
	tablet.exercise(12)
	tablet.press("show", "shown")
	tablet.press("retry", "ready")
	tablet.play("C2", "solved")

	tablet.switchTo("Ana")
	tablet.exercise(12)
	tablet.play("C2", "solved")
	for _, next := range []string{"Ben", "Cleo"} {
		handIn()
		tablet.switchTo(next)
	}
	handIn()

	// The tablet knows its own pupils without any hand-in, and does not count one twice.
	rows := []string{"Ana ✓·······↻·✓✓", "Ben ↻···✕·····↻·", "Cleo ?·········✕?"}
	tablet.Open(handIns[1])
	tablet.expectTable(rows...)
	tablet.Click("[name=device]")
	tablet.expectTable(rows[1])
	return handIns
}

func expectClassCSV(t *testing.T, text string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll()
	if err != nil || len(rows) != 5 {
		t.Fatalf("%v in\n%s", err, text)
	}
	if name, want := rows[1][0], `'=1+1;'@A1 "<b>"`; name != want {
		t.Errorf("the name is written %s, want %s", name, want)
	}
	if want := []string{"Cleo", "0", "0", "2", "1", "9", "Right with help", "Not done"}; !slices.Equal(rows[4][:8], want) {
		t.Errorf("Cleo's row is %q, want %q", rows[4][:8], want)
	}
	if heading := rows[0][len(rows[0])-1]; heading != "12. In the corner" {
		t.Errorf("the last heading is %q", heading)
	}
}

func TestHomeworkLinks(t *testing.T) {
	t.Parallel()
	site := classSite(t)
	d := newDevice(t, site)
	d.Open(site + "club/week/")
	d.WaitText(".homework-card", "12 exercises")
	d.Wait(".homework-card .qr")
	d.Center(".homework-card")
	d.Screenshot("homework-card")
	link := browser.Eval[string](d.Tab, `document.querySelector(".homework-card .primary").href`)
	d.Open(link)
	d.WaitText("h1", "Ko & co")
	d.WaitText(".homework-place", "1 of 12In the corner")

	d.Run(`document.querySelector(".skip").click()`)
	d.Until(`location.href === %s`, link)

	d.ExpectFault("404")
	for fragment, want := range map[string]string{
		"page=/lessons/go/kit/&page=/we":        "damaged or cut short",
		"page=/../other/&v=1":                   "damaged or cut short",
		"page=/lessons/go/kit/&v=2":             "newer version",
		"page=/gone/&page=/lessons/go/kit/&v=1": "no exercises for “/gone/”",
	} {
		d.reloading(func() { d.Run(`location.hash = %s`, fragment) })
		d.WaitText(".class-notices", want)
	}

	sample, err := os.ReadFile("testdata/hand-in-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	d.Open(site + "class/")
	d.Wait(".class-report")
	d.upload(".class-collect [type=file]", string(sample))
	d.expectTable(formulaName + " ✓····✕····✓·")
	// The number that the pupil typed, reached by keyboard.
	d.Run(`document.querySelector(".class-table [tabindex]").focus()`)
	for range 7 {
		d.Run(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }))`)
	}
	d.Press("\r")
	d.WaitText(".replay .panel-verdict", "It is more than 3.")
}

func TestPuzzlesAsHomework(t *testing.T) {
	t.Parallel()
	d := newDevice(t, classSite(t))
	d.Open(d.site + "class/")
	d.Click(".class-puzzles input")
	d.Click("[name=theme][value=escape]")
	d.Click("[data-do=set]")
	d.WaitText(".class-set [role=status]", "There are 6 puzzles")
	d.Screenshot("class-puzzles")
	d.Axe("setting homework")
	d.fill("[name=count]", "4")
	d.Click("[data-do=set]")
	d.Open(d.offeredLink())
	d.WaitText("h1", "Escape, grade 1–3")
	d.exercise(4)
	d.press("hint", "ready")
	d.Click(".homework-print")
	d.WaitText(".worksheet-status", "2 pages")
	if problems, numbered := d.Count(".problems .cell svg"), d.Count(".key .cell:has(.labelled)"); problems != 4 || numbered != 4 {
		t.Errorf("the sheet has %d problems and %d numbered diagrams, want 4 of each", problems, numbered)
	}
	d.Open(d.site + "class/")
	d.expectTable("First pupil ···✕")
}

func TestProfilesKeepWhatWasStoredBefore(t *testing.T) {
	t.Parallel()
	site := classSite(t)
	d := newDevice(t, site)
	d.Open(site + "lessons/")
	var samples []any
	for _, name := range []string{"lessons/progress-v1.json", "table-autosave-v1.json", "coach-practice-v1.json"} {
		sample, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		samples = append(samples, string(sample))
	}
	d.Run(`const [progress, game, practice] = %s, prefix = "hoshi:" + JSON.parse(document.getElementById("hoshi-config").textContent).base + ":";
		localStorage.setItem(prefix + "progress", progress);
		localStorage.setItem(prefix + "table:sample", game);
		for (const [key, item] of Object.entries(JSON.parse(practice))) localStorage.setItem(prefix + key, JSON.stringify(item));`, samples)
	expectOldWork := func(d *device) {
		t.Helper()
		d.Open(site + "play/go/?table=sample")
		d.Wait(`.table-board [data-point="E3"].black`)
		d.Open(site + "lessons/")
		d.WaitText(".chapter-status", "2 of 10 exercises solved")
		d.WaitText(".course .buttons", "2 to do today")
	}
	expectOldWork(d)
	if d.Count(".pupil-switch") != 0 {
		t.Error("someone alone is offered a switch")
	}

	d.Click("[data-do=pupils]")
	d.submitName("Ben")
	d.submitName(" ben ")
	d.WaitText(".name-form", "already a pupil called ben")
	d.clickPupil("First pupil", ".pupil-edit")
	d.submitName("Ana")
	d.WaitText(".pupil-switch", "Ana")
	d.Screenshot("pupils")
	d.Axe("the list of pupils")
	d.clickPupil("Ana", ".pupil-edit")
	file := d.download(".pupil-save")
	expectOldWork(d)

	other := d.NewTab()
	other.Open(site + "lessons/")
	d.switchTo("Ben")
	other.WaitText(".pupil-switch", "Ben")
	d.Until(`document.querySelector(".chapter-status").textContent === "10 exercises"`)

	// Ana's file goes to Ana, even when Ben loads it after she has been removed.
	d.Click(".pupil-switch")
	d.clickPupil("Ana", ".pupil-edit")
	d.Click(".pupil-remove")
	d.Click(".pupils .primary")
	d.Until(`!Object.keys(localStorage).some((key) => key.includes("table:sample")) && !document.querySelector(".pupil-switch")`)
	d.Click(".pupils header button")
	d.upload(".course-files input", file)
	d.WaitText(".course-files [role=status]", "The work of Ana")
	if status := d.Text(".chapter-status"); status != "10 exercises" {
		t.Errorf("Ben's chapter says %q", status)
	}
	d.switchTo("Ana")
	expectOldWork(d)
}

func TestWorksheet(t *testing.T) {
	t.Parallel()
	site := classSite(t)
	d := newDevice(t, site)
	d.Open(site + "lessons/go/kit/")
	d.Click(".worksheet-link a")
	choose := func(name, value string) {
		d.fill("[name="+name+"]", value)
		d.Run(`document.querySelector(".worksheet-choices").dispatchEvent(new Event("change"))`)
	}
	expectPaper := func(pages int, size string) {
		t.Helper()
		d.WaitText(".worksheet-status", fmt.Sprint(pages, " pages"))
		pdf := string(d.PDF(fmt.Sprint("worksheet-", pages)))
		if got := strings.Count(pdf, "/MediaBox [0 0 "+size); got != pages || got != strings.Count(pdf, "/MediaBox") {
			t.Errorf("%d of %d pages are %s wide, want all of %d", got, strings.Count(pdf, "/MediaBox"), size, pages)
		}
	}
	choose("paper", "a4")
	expectPaper(2, "59")
	d.Screenshot("worksheet")
	d.Axe("a worksheet")
	choose("paper", "letter")
	choose("per-page", "6")
	expectPaper(4, "612")

	for selector, want := range map[string]string{
		`.problems > header`:                              "The kitNameDate",
		`.key .cell:nth-child(4) [data-point="C3"].black`: "1",
		`.key .cell:nth-child(4) [data-point="C2"].white`: "2",
		`.key .cell:nth-child(1) .cell-text`:              "A stone at a is a right first move too.",
		`.key .cell:nth-child(6) strong`:                  "11.5",
		`.problems .cell:nth-child(3) .coordinates`:       "A",
	} {
		if got := d.Text(selector); !strings.Contains(got, want) {
			t.Errorf("%s says %q, want %q", selector, got, want)
		}
	}
	if blue, inked := d.Count(".sheet .target"), d.Count(`.problems:first-child .cell:nth-child(2) .marked`); blue != 0 || inked != 1 {
		t.Errorf("%d stones are ringed in blue and %d marked in ink, want 0 and 1", blue, inked)
	}
	if given := d.Count(".problems :is(.labelled, .answer, strong)"); given != 0 {
		t.Errorf("the pupils' pages give away %d answers", given)
	}

	d.Open(site + "club/week/")
	d.Click(".problem-set .worksheet-link a")
	d.WaitText(".key h2", "Key: In the corner")
	choose("first", "13")
	d.WaitText(".worksheet-status", "2 pages")
	d.WaitText(".problems h3", "13")
}
