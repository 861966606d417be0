package tests

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/hoshi-go/hoshi/internal/browser"
)

func TestTableIgnoresTheSecondHalfOfADoubleTap(t *testing.T) {
	t.Parallel()
	// The pause never ends by itself, so the test does not depend on how fast it can click.
	p := openTable(t, "crystal", tableWithScript(`{
		const later = setTimeout;
		window.setTimeout = (act, delay) => delay === 500 ? void (window.endPause = act) || 1 : later(act, delay);
	}`))
	p.startWithFriend()
	x, y := p.Center("[data-do=pass]")
	for moves := 1; moves <= 2; moves++ {
		p.Do(chromedp.MouseClickXY(x, y))
		p.expectMoves(moves)
		p.Do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
		p.Run(`for (const control of document.querySelectorAll(".table-actions button")) control.click()`)
		// A step back waits its turn behind anything that the clicks asked for.
		p.Run(`document.querySelector("[data-do=back]").click()`)
		p.expect(".table.looking-back")
		p.Run(`document.querySelector("[data-do=last]").click()`)
		p.expect(".table:not(.looking-back)")
		p.expectMoves(moves)
		p.Run("endPause()")
	}
	p.expectStatus("The game is a draw.")
	p.expectCount("dialog[open]", 0)
}

func TestADoubleTapDoesNotAnswerTheDialogThatItOpens(t *testing.T) {
	t.Parallel()
	p := inviteVisit(t, newInviteRelay(t).site+"play/go/", tableOnPhone)
	p.inviteFromForm()
	x, y := p.Center("[data-invite=cpu]")
	p.Do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.inviteChoose("close")
	p.inviteExpect("free")
}

func TestADoubleTapInALessonTakesOneHint(t *testing.T) {
	t.Parallel()
	l := newKitLearner(t)
	l.visit("exercise-ladder")
	// As in Safari, both clicks of the finger count as the first.
	heard := browser.Eval[int](l.Tab, `{
		const hint = document.querySelector(%s);
		let heard = 0;
		hint.addEventListener("click", () => heard++);
		for (const clientX of [100, 108]) {
			hint.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
			hint.dispatchEvent(new MouseEvent("click", { detail: 1, clientX, bubbles: true }));
		}
		heard;
	}`, lessonPanel+" [data-do=hint]")
	if heard != 1 {
		t.Errorf("Hint was pressed %d times", heard)
	}
}
