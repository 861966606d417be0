package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

// fill puts each argument, as JSON, in place of a %s in a script.
func fill(script string, args []any) string {
	if len(args) == 0 {
		return script
	}
	quoted := make([]any, len(args))
	for i, arg := range args {
		data, _ := json.Marshal(arg)
		quoted[i] = data
	}
	return fmt.Sprintf(script, quoted...)
}

func try[T any](t *Tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(t.Context, Patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Eval returns the value of an expression, awaited if it is a promise. Each %s in it is an argument as JSON.
func Eval[T any](t *Tab, expression string, args ...any) T {
	t.TB.Helper()
	value, err := try[T](t, fill(expression, args))
	t.must(err)
	return value
}

// Run runs statements, which may use await. Each %s in them is an argument as JSON.
func (t *Tab) Run(statements string, args ...any) {
	t.TB.Helper()
	Eval[bool](t, "(async () => {"+fill(statements, args)+"\n})().then(() => true)")
}

// Until waits for an expression to be truthy, across navigations too. Each %s in it is an argument as JSON.
func (t *Tab) Until(expression string, args ...any) {
	t.TB.Helper()
	expression = fill(expression, args)
	pause := 5 * time.Millisecond
	for deadline := time.Now().Add(Patience); ; pause = min(2*pause, 100*time.Millisecond) {
		holds, err := try[bool](t, "(async () => !!(await ("+expression+")))()")
		if holds {
			return
		}
		if time.Now().After(deadline) {
			text, _ := try[string](t, `location.href + "\n" + document.body.innerText.slice(0, 2000)`)
			t.TB.Fatalf("this never held: %s\nlast error: %v\nthe page: %s", expression, err, text)
		}
		time.Sleep(pause)
	}
}

// Wait waits for an element to be shown.
func (t *Tab) Wait(selector string) {
	t.TB.Helper()
	t.Until(`[...document.querySelectorAll(%s)].some((found) => found.checkVisibility())`, selector)
}

// WaitText waits for an element to hold a text.
func (t *Tab) WaitText(selector, text string) {
	t.TB.Helper()
	t.Until(`[...document.querySelectorAll(%s)].some((found) => found.textContent.includes(%s))`, selector, text)
}

// Text returns the text of the first matching element, or "".
func (t *Tab) Text(selector string) string {
	t.TB.Helper()
	return Eval[string](t, `document.querySelector(%s)?.textContent ?? ""`, selector)
}

// Count returns how many elements match.
func (t *Tab) Count(selector string) int {
	t.TB.Helper()
	return Eval[int](t, `document.querySelectorAll(%s).length`, selector)
}

// Center waits for an element to be shown, scrolls it into view if need be, and returns its middle.
func (t *Tab) Center(selector string) (x, y float64) {
	t.TB.Helper()
	t.Wait(selector)
	// A table ignores a click that could be the second half of a double tap.
	t.Until(`!document.querySelector(".table-actions .paused")`)
	at := Eval[[2]float64](t, `{
		const found = [...document.querySelectorAll(%s)].find((each) => each.checkVisibility());
		found.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
		const box = found.getClientRects()[0];
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
	return at[0], at[1]
}

// Click clicks the middle of an element with the mouse.
func (t *Tab) Click(selector string) {
	t.TB.Helper()
	t.Do(chromedp.MouseClickXY(t.Center(selector)))
}

// Tap touches the middle of an element.
func (t *Tab) Tap(selector string) {
	t.TB.Helper()
	t.Do(chromedp.TapXY(t.Center(selector)))
}

// Press types keys. Package kb of chromedp names the special ones.
func (t *Tab) Press(keys string, options ...chromedp.KeyOption) {
	t.TB.Helper()
	t.Do(chromedp.KeyEvent(keys, options...))
}

// Screenshot saves the view as NAME.png in the folder $HOSHI_SCREENSHOTS, if that is set.
func (t *Tab) Screenshot(name string) {
	t.TB.Helper()
	dir := os.Getenv("HOSHI_SCREENSHOTS")
	if dir == "" {
		return
	}
	picture, err := chromedp.Run(t.Context, chromedp.CaptureScreenshot())
	t.must(err)
	t.must(os.MkdirAll(dir, 0o755))
	t.must(os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o644))
}

// Axe fails the test for each violation that axe-core finds in the page as it
// is now. state names it in the report. Without axe-core the test is skipped from here.
func (t *Tab) Axe(state string) {
	t.TB.Helper()
	source, err := os.ReadFile(filepath.Join(testenv.Root(t.TB), "theme", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		testenv.Missing(t.TB, "axe-core", "run `npm ci` in theme/")
	}
	if !Eval[bool](t, `"axe" in window`) {
		Eval[bool](t, string(source)+"\n;true")
	}
	// Colours are only what they should be once transitions have ended.
	t.Run(`for (const animation of document.getAnimations()) if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish()`)
	violations := Eval[[]string](t, `axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
		violations.map(({ id, nodes }) => id + ": " + nodes.slice(0, 3).map((node) => node.target + " " + node.failureSummary).join("\n")))`)
	for _, violation := range violations {
		t.TB.Errorf("axe, %s: %s", state, violation)
	}
}

// PDF prints the page, on the paper that its style sheet asks for. It also saves NAME.pdf where Screenshot would.
func (t *Tab) PDF(name string) []byte {
	t.TB.Helper()
	printed, err := chromedp.Call(t.Context, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
	t.must(err)
	if dir := os.Getenv("HOSHI_SCREENSHOTS"); dir != "" {
		t.must(os.MkdirAll(dir, 0o755))
		t.must(os.WriteFile(filepath.Join(dir, name+".pdf"), printed.Data, 0o644))
	}
	return printed.Data
}
