package tests

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// tablePage is a tab at a table.
type tablePage struct{ *browser.Tab }

// A tableOption prepares a tab before the table loads in it.
type tableOption func(*tablePage)

func tableWithScript(script string) tableOption {
	return func(p *tablePage) { p.OnEveryPage(script) }
}

// tableOnPhone uses a short screen, on which the board and its buttons must still fit.
func tableOnPhone(p *tablePage) {
	p.Do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
}

func tableWithoutScripts(p *tablePage) {
	p.must(chromedp.Call(p.Context, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}))
}

// openTableAt opens a table's page in a new profile.
func openTableAt(tb testing.TB, url string, options ...tableOption) *tablePage {
	tb.Helper()
	p := &tablePage{browser.New(tb)}
	p.OnEveryPage(tableCatchDownloads)
	for _, option := range options {
		option(p)
	}
	p.Open(url)
	return p
}

// openTable opens the school's table for a game, and waits for the form.
func openTable(tb testing.TB, game string, options ...tableOption) *tablePage {
	tb.Helper()
	p := openTableAt(tb, testsite.School(tb)+"play/"+game+"/", options...)
	p.Wait(".table-form")
	return p
}

func (p *tablePage) must(_ any, err error) {
	p.TB.Helper()
	if err != nil {
		p.TB.Fatal(err)
	}
}

func (p *tablePage) secondTab(url string) *tablePage {
	p.TB.Helper()
	second := &tablePage{p.NewTab()}
	second.OnEveryPage(tableCatchDownloads)
	second.Open(url)
	return second
}

func (p *tablePage) toFront() {
	p.TB.Helper()
	p.must(chromedp.Call(p.Context, page.BringToFront, cdp.Empty{}))
}

// text returns the value of an expression as a string, awaited if it is a promise.
func (p *tablePage) text(expression string) string {
	p.TB.Helper()
	return browser.Eval[string](p.Tab, "Promise.resolve("+expression+").then(String)")
}

var (
	tableKeys = map[string]string{
		"ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown, "ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight,
		"Home": kb.Home, "End": kb.End, "Enter": kb.Enter, "Escape": kb.Escape, "Tab": kb.Tab, "Space": " ", "z": "z", "Z": "Z",
	}
	tableModifiers = map[string]chromedp.Modifier{
		"Control": chromedp.ModifierCtrl, "Meta": chromedp.ModifierMeta, "Shift": chromedp.ModifierShift,
	}
)

// keys presses keys by name, such as "Shift+Tab".
func (p *tablePage) keys(chords ...string) {
	p.TB.Helper()
	for _, chord := range chords {
		names := strings.Split(chord, "+")
		var held chromedp.Modifier
		for _, name := range names[:len(names)-1] {
			held |= tableModifiers[name]
		}
		p.Until(`!document.activeElement.matches(".paused")`)
		p.Press(tableKeys[names[len(names)-1]], chromedp.KeyModifiers(held))
	}
}

func (p *tablePage) hover(selector string) {
	p.TB.Helper()
	x, y := p.Center(selector)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

// drag presses the mouse on one element and releases it on another.
func (p *tablePage) drag(from, to string) {
	p.TB.Helper()
	x, y := p.Center(from)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	x, y = p.Center(to)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// swipe drags a finger up or down from an element and back, so that it leaves the screen where it landed.
func (p *tablePage) swipe(selector string, distance float64) {
	p.TB.Helper()
	x, y := p.Center(selector)
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		p.must(chromedp.Call(p.Context, input.DispatchTouchEvent,
			input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	for _, part := range []float64{0.5, 1, 0.5, 0, 0} {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: y + part*distance})
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
}

// audit runs axe by night and by day.
func (p *tablePage) audit(state string) {
	p.TB.Helper()
	p.Night(true)
	p.Axe(state + " by night")
	p.Night(false)
	p.Axe(state + " by day")
}
