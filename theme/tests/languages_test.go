package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func switchLanguage(tab *browser.Tab, tag string) {
	tab.TB.Helper()
	tab.Click(".languages summary")
	tab.Click(`.languages a[hreflang="` + tag + `"]`)
	tab.Until(`document.documentElement.lang === %s && document.readyState === "complete"`, tag)
}

func TestTheSwitcherKeepsThePlaceAndIsRemembered(t *testing.T) {
	t.Parallel()
	site := testsite.School(t)
	p := openTableAt(t, site+"play/go/")
	p.startWithFriend()
	p.play("C3", "G7")
	switchLanguage(p.Tab, "ja")
	p.expectStones("black", "C3")
	p.expectMoves(2)
	if browser.Eval[bool](p.Tab, `performance.getEntriesByType("resource").some(({ name }) => /messages\.(?!ja-)/.test(name))`) {
		t.Error("the page loaded another language")
	}

	p.Open(site)
	p.Until(`location.href === %s`, site+"ja/")
	p.Open(site + "rules/go/#ko")
	p.Wait(`.language-offer a[lang=ja]`)
	p.Until(`document.documentElement.lang === "en"`)
	p.Axe("the offer to switch")
	p.Until(`document.querySelector(".language-offer").getBoundingClientRect().bottom <= document.querySelector("header").getBoundingClientRect().top`)
	p.Click(`.language-offer a`)
	p.Until(`location.href === %s && document.querySelector("h3#ko:target")`, site+"ja/rules/go/#ko")

	l := &learner{p.Tab, site}
	p.Open(site + "ja/lessons/go/capturing/#exercise-first-capture")
	p.Wait(lessonPanel + " .panel-board.live")
	l.choose("C4")
	l.reach("solved")
	switchLanguage(p.Tab, "en")
	p.expect("section.current #exercise-first-capture")
	p.Open(site + "lessons/")
	p.WaitText(".chapter-status", "1 of ")
	p.Open(site)
	p.Until(`location.href === %s && !document.querySelector(".language-offer")`, site)
}

func TestTheTablesMenuRemembersItsLanguage(t *testing.T) {
	t.Parallel()
	site := testsite.School(t)
	p := openTableAt(t, site+"play/go/")
	p.startWithFriend()
	p.play("C3")
	p.fill(".table-menu [name=language]", testsite.Base+"es/")
	p.Until(`document.documentElement.lang === "es"`)
	p.expectStones("black", "C3")
	p.Open(site)
	p.Until(`location.href === %s`, site+"es/")
}

func TestTheCoachSpeaksEachLanguageAndFollowsTheKeyboard(t *testing.T) {
	t.Parallel()
	site := testsite.School(t)
	for _, game := range []struct{ name, actions, members, better string }{
		{"go", "A7 D4", coachRace, "D4"},
		{"crystal", "pass pass", coachCrystalAtari, "g1"},
	} {
		said := map[string]string{}
		for _, root := range []string{"", "ja/", "zh-Hans/", "ko/", "es/"} {
			p := openTableAt(t, site+root+"play/"+game.name+"/", tableOnPhone)
			press := func(selector string) {
				t.Helper()
				p.Wait(selector)
				p.Run(tableQuery(selector) + ".focus()")
				p.Press(kb.Enter)
			}
			p.Wait(".table-form")
			p.load(game.name, game.actions, game.members)
			press(".coach-review")
			p.WaitText(".coach-remedy", game.better)
			fault := p.Text(".coach-fault")
			if other, repeated := said[fault]; repeated || fault == "" {
				t.Errorf("/%s and /%s both say %q", root, other, fault)
			}
			said[fault] = root
			p.WaitText(".study .board-announcer p", fault)
			p.expect(`.coach-chapter a[href^="` + testsite.Base + root + "lessons/" + game.name + `/"]`)
			p.Screenshot("coach-" + game.name + "-" + strings.TrimSuffix(root, "/"))
			if browser.Eval[bool](p.Tab, siteOverflows) {
				t.Errorf("/%s: the review is wider than the screen", root)
			}
			press(".coach-again")
			p.expect(".study.playing .point:focus")
			press(coachPoint(game.better))
			p.expect(".coach-verdict[data-tone=good]")
		}
	}
}

// languageLeaks finds Latin words in all that can be seen or heard. A pseudo-locale has none of its own.
const languageLeaks = `{
	const texts = [document.title], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (walker.nextNode()) {
		if (!walker.currentNode.parentElement.closest("script, noscript, .languages a, option[lang], [hreflang]")) texts.push(walker.currentNode.data);
	}
	for (const name of ["aria-label", "aria-valuetext", "aria-roledescription", "aria-description", "title", "alt", "placeholder", "data-definition"]) {
		for (const node of document.querySelectorAll("[" + name + "]")) texts.push(node.getAttribute(name));
	}
	// Intl has no pseudo-locale, so the lists and dates that it writes for en-XA are plain English.
	texts.map((text) => text.replace(/\band\b|\b[A-Z][a-z]{2} \d+, \d{4}|\b[AP]M\b/g, "")).filter((text) => /[A-Za-z]{2}/.test(text));
}`

func TestPseudoLocalesShowNoSourceTextAndNoBrokenLayout(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "school")
	testsite.Hoshi(t, "new", dir, "--full")
	testsite.Write(t, dir, map[string]string{"hoshi.yaml": "title: Hoshi\nlanguages: [en, en-XA, ar-XB]\n"})
	testsite.Hoshi(t, "build", dir, "--base-url", testsite.Base)
	site := testsite.Serve(t, filepath.Join(dir, "public")).URL + testsite.Base

	for _, tag := range []string{"en-XA", "ar-XB"} {
		t.Run(tag, func(t *testing.T) {
			p := openTableAt(t, site+tag+"/", tableOnPhone)
			p.Prefer("prefers-reduced-motion", "reduce")
			inspect := func(state string) {
				t.Helper()
				p.Screenshot(tag + "-" + state)
				if leaks := browser.Eval[[]string](p.Tab, languageLeaks); len(leaks) > 0 {
					t.Errorf("%s: not translated: %q", state, leaks)
				}
				if browser.Eval[bool](p.Tab, siteOverflows) {
					t.Errorf("%s: wider than the screen", state)
				}
			}
			inspect("home")
			for state, page := range map[string]string{"rules": "rules/go/", "course": "lessons/", "games": "play/", "sequence": "lessons/go/whole-game/"} {
				p.Open(site + tag + "/" + page)
				inspect(state)
			}

			l := &learner{p.Tab, site}
			p.Open(site + tag + "/lessons/go/capturing/#exercise-first-capture")
			p.Wait(lessonPanel + " .panel-board.live")
			l.choose("A1")
			l.reach("failed")
			inspect("lesson")

			p.Open(site + tag + "/play/go/")
			p.Click(".table-details summary")
			inspect("form")
			p.startWithFriend()
			p.play("A2", "E5", "B1")
			p.Click(tablePoint("A1"))
			p.Until(`document.querySelector(".table-remark").textContent`)
			inspect("refusal")
			p.Until(`%s.map((point) => document.querySelector(point).getBoundingClientRect().x).reduce((left, right) => left < right)`,
				[]string{tablePoint("A1"), tablePoint("J1")})
			p.load("go", tableWalls+" pass pass", "")
			p.Wait(".table-tally table")
			inspect("count")
			p.open("1", "(;SZ[9];B[ee];W[ee])")
			p.Wait(".notice")
			inspect("bad-file")

			p.Open(site + tag + "/play/go/")
			p.Wait(".table-form")
			coachSitDown(p, "go", "", coachRace)
			p.Click(".coach-hint")
			p.expectStones("hint", "D4")
			inspect("hint")
			p.load("go", "A7 D4", coachRace)
			p.Click(".coach-review")
			p.Wait(".coach-fault")
			inspect("review")

			p.Open(site + tag + "/play/crystal/")
			p.Wait(".table-form")
			p.Click(".table-form [data-do=invite]")
			p.inviteOffered()
			inspect("invitation")
		})
	}
}
