package tests

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %q in:\n%s", part, text)
		}
	}
}

func TestAStudyIsKeptAndLeavesAsAFileALinkOrAPicture(t *testing.T) {
	t.Parallel()
	page := openStudy(t, testsite.School(t)+"study/#game=go&size=9")
	page.use("black", "C3", "D3", "G7", "G7")
	page.use("white", "C4")
	page.play("E5", "F5")
	page.do("back")
	page.play("E6")
	page.use("triangle", "E6")
	page.use("letter", "G3", "G4")
	page.use("arrow", "E5", "E3")
	page.Wait(".study-surface .pointer")
	page.Click(".study-comment")
	page.Press("A <b>cap</b> ]")
	page.WaitText(".study-caption", "A <b>cap</b> ]")
	page.Screenshot("study-desktop")
	page.Axe("a study")
	page.do("remove")
	page.shows("E6", "empty")
	page.do("undo")
	page.shows("E6", "white.marked")

	page.Reload()
	page.shows("E6", "white.marked")
	page.ready()
	wantParts(t, page.saved("save-sgf"), "AB[cg][dg]AW[cf]", ";B[ee](;W[fe])", `(;W[ed]TR[ed]LB[gg:a][gf:b]AR[ee:eg]C[A <b>cap</b> \]])`)
	wantParts(t, page.saved("save-svg"), `<svg xmlns="http://www.w3.org/2000/svg"`, `fill="url(#slate)"`, ">b</text>")
	wantParts(t, page.saved("save-png"), "PNG")
	page.Run(`const picture = await createImageBitmap(offered), canvas = Object.assign(document.createElement("canvas"), { id: "shot", width: 500, height: 500 });
		canvas.getContext("2d").drawImage(picture, 0, 0, 500, 500); canvas.style = "position: fixed; top: 0; right: 0"; document.body.append(canvas)`)
	page.Screenshot("study-png")
	page.Until(`shot.getContext("2d").getImageData(150, 350, 1, 1).data.join().match(/^(\d\d,){3}255$/)`) // the black stone on C3
	page.Run(`shot.remove()`)

	page.Click(".study-tree .black")
	page.WaitText(".study-choices", "E6")
	page.Run(`document.querySelector(".study-tree").focus()`)
	page.Press(kb.ArrowRight + kb.ArrowDown)
	page.shows("E6", "last")
	page.menu("present")
	page.Wait(".study-caption")
	page.Screenshot("study-projector")
	page.Axe("the projector view")
	page.do("stop-presenting")

	page.menu("link")
	page.Wait(".share-box input")
	friend := openStudy(t, browser.Eval[string](page.Tab, `document.querySelector(".share-box input").value`))
	friend.shows("E6", "white.marked")
	friend.Phone()
	friend.Night(true)
	friend.Screenshot("study-phone")
	friend.Open(browser.Eval[string](friend.Tab, `location.href.slice(0, -9)`))
	friend.WaitText(".table-notices", "damaged or cut off")
}

func TestTwoTabsKeepBothVersionsOfAStudy(t *testing.T) {
	t.Parallel()
	first := openStudy(t, testsite.School(t)+"study/#game=crystal")
	first.use("flip", "e4")
	first.play("e5")
	second := studyPage{first.NewTab()}
	second.Open(browser.Eval[string](first.Tab, `location.href`))
	second.ready()
	second.play("a1")
	first.Until(`Object.values(localStorage).some((text) => text.includes("W[a1]"))`)
	first.play("b1")
	first.WaitText(".table-notices", "Both versions are kept")
	first.Screenshot("study-crystal")
	first.menu("open")
	first.Until(`document.querySelectorAll(".study-saved").length === 2`)
	first.Screenshot("study-open")
	first.Axe("the stored studies")
}

func TestTheStudyBoardTellsProofsFromEstimates(t *testing.T) {
	t.Parallel()
	page := openStudy(t, testsite.School(t)+"study/")
	page.paste(`(;SZ[9]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di][fd]XX[kept])(;SZ[99])(;SZ[9];B[aa];W[aa])`)
	page.WaitText(".table-notices", "1 game of the file is damaged")
	page.shows("A2", "white") // the notice comes before the game has opened
	page.Click("[data-tab=advice]")
	page.Click("[data-ask=group]")
	page.Click(studyPoint("A2") + " .stone")
	page.WaitText(".study-findings", "If Black plays first, the group dies. There is 1 move that does it: B1.")
	page.WaitText(".study-findings", "If White plays first, the group lives.")
	page.shows("B1", "good")
	if page.Count(".finding.proved") != 2 || page.Count(".finding.estimated") != 0 {
		t.Error(page.Text(".study-findings"))
	}
	page.Screenshot("study-fate")
	page.Click("[data-ask=territory]")
	page.WaitText(".finding.estimated", "Small squares")
	page.Click("[data-ask=moves]")
	page.WaitText(".finding.estimated", "look best")
	page.Wait(".study-surface .advised")
	page.Screenshot("study-moves")

	page.Click("[data-tab=moves]")
	page.Run(`const games = document.querySelector(".study-games"); games.selectedIndex = 1; games.dispatchEvent(new Event("change"))`)
	page.Wait(`.study-page [data-do=last]:not([aria-disabled=true])`)
	page.do("last")
	page.WaitText(".study-remark", "already has a stone")
	wantParts(t, page.saved("save-sgf"), "XX[kept]", ";B[aa];W[aa]")
}

func TestStudiesOfVersion1StillOpen(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/study-v1.json")
	var sample struct {
		Save json.RawMessage
		Link string
	}
	if err := errors.Join(err, json.Unmarshal(data, &sample)); err != nil {
		t.Fatal(err)
	}
	address := testsite.School(t) + "study/"
	page := openStudy(t, address+sample.Link)
	page.shows("E6", "black.marked")
	page.Run(`localStorage.setItem(%s, %s)`, "hoshi:"+testsite.Base+":study:old", string(sample.Save))
	page.Open(address + "?study=old")
	page.shows("E6", "black.marked")
	page.do("first")
	page.WaitText(".study-caption", "Kept.")
}
