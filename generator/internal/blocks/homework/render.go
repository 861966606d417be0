package homework

import (
	"bytes"
	"fmt"
	"html"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// The routes of the generated pages that homework links to.
const (
	doingRoute     = "/my-homework/"
	worksheetRoute = "/print-sheet/"
	puzzlesRoute   = "/puzzles/"
)

// link gathers the fragment that theme/scripts/homework/link.ts reads.
type link []string

// needless undoes the escapes that a fragment can do without.
var needless = strings.NewReplacer("%2F", "/", "%3A", ":", "%40", "@", "%2C", ",")

func (l *link) add(key, value string) {
	*l = append(*l, key+"="+needless.Replace(url.QueryEscape(value)))
}

func (h *homework) Render(w *bytes.Buffer, page block.Page) {
	log := h.log
	if h.checked {
		log = &diag.Log{}
	}
	h.checked = true

	title := page.Message("homework.title")
	if h.title.Source != "" {
		title = page.Plain(h.title)
	}
	var fragment link
	fragment.add("title", title)
	assigned := map[string]bool{} // by route and id, since a set may be named beside its chapter
	for _, t := range h.tasks {
		route, exercises := t.find(page, log)
		for _, exercise := range exercises {
			assigned[route+"#"+exercise.ID] = true
		}
		fragment.add(t.parameter(route))
	}
	count := len(assigned)
	if p := h.puzzles; p != nil {
		fragment.add("puzzles", fmt.Sprintf("%d:%s:%s:%s", p.count, p.game, p.grades, strings.Join(p.themes, ",")))
		count += p.find(page, log)
	}
	if count > mostExercises {
		log.Errorf(h.at, "homework has at most %d exercises, and this has %d", mostExercises, count).
			Suggest("name a part of a set, as in `problems: corner 1-20`")
	}
	fragment.add("id", h.id)
	fragment.add("v", "1")

	address := func(route string) string {
		return html.EscapeString(page.Lookup(route, h.at, log).URL + "#" + strings.Join(fragment, "&"))
	}
	say := func(key string, values ...any) string { return html.EscapeString(page.Message(key, values...)) }
	page.Need("homework-card")
	fmt.Fprintf(w, `<div class="homework-card card"><div><p class="homework-name">%s</p><p>%s</p><p class="buttons">`+
		`<a class="button primary" href="%s">%s</a><a class="button" href="%s">%s</a></p></div><div class="homework-code needs-js"></div></div>`,
		html.EscapeString(title), say("course.exercises", "count", count),
		address(doingRoute), say("homework.start"), address(worksheetRoute), say("worksheet.open"))
}

// find returns how many puzzles there will be, and logs why if that is fewer than were asked for.
func (p *puzzles) find(page block.Page, log *diag.Log) int {
	bank := page.Lookup(puzzlesRoute, p.at, nil).Puzzles
	isWanted := func(theme string) bool { return slices.Contains(p.themes, theme) }
	fitting := 0
	for _, puzzle := range bank {
		hasGrade := puzzle.Grade >= p.grades.first && puzzle.Grade <= p.grades.last
		hasTheme := len(p.themes) == 0 || slices.ContainsFunc(puzzle.Themes, isWanted)
		if hasGrade && hasTheme && puzzle.Position != nil && puzzle.Game == p.game {
			fitting++
		}
	}
	const widen = "allow more `grades` or more `themes`"
	switch {
	case len(bank) == 0:
		log.Errorf(p.at, "there is no bank of puzzles on this site").Suggest("add `puzzles` to `school` in hoshi.yaml, or remove this line")
	case fitting == 0:
		log.Errorf(p.at, "no puzzle has such a grade and theme").Suggest(widen)
	case fitting < p.count:
		log.Warnf(p.at, "this asks for %d puzzles, but the site has only %d with such a grade and theme", p.count, fitting).Suggest(widen)
	}
	return min(fitting, p.count)
}

func (t task) parameter(route string) (key, value string) {
	switch {
	case t.set == "":
		return "page", route
	case t.numbers == span{}:
		return "set", t.set + "@" + route
	default:
		return "set", t.set + ":" + t.numbers.String() + "@" + route
	}
}

// findPage takes a chapter's name as hoshi.yaml does, such as go/ko, or any address that a link could have.
func (t task) findPage(page block.Page, log *diag.Log) block.Destination {
	if t.address == "" {
		return page.Lookup("", t.at, log)
	}
	if found := page.Lookup(t.address, t.at, nil); found.Route != "" {
		return found
	}
	chapter := path.Join("/lessons", strings.TrimPrefix(strings.TrimSuffix(t.address, ".md"), "lessons/")) + "/"
	isPath := strings.HasPrefix(t.address, ".") || strings.HasPrefix(t.address, "/") || strings.HasSuffix(t.address, ".md")
	if isPath && page.Lookup(chapter, t.at, nil).Route == "" {
		return page.Lookup(t.address, t.at, log)
	}
	return page.Lookup(chapter, t.at, log)
}

// find returns the task's exercises and the route of their page, and logs why if there are none.
func (t task) find(page block.Page, log *diag.Log) (route string, exercises []block.Report) {
	found := t.findPage(page, log)
	switch {
	case found.Missing:
		return "", nil
	case found.Route == "":
		log.Errorf(t.at, "`%s` is not a page that this site offers", t.address).
			Suggest("name a chapter, such as go/ko, and see that `school`, `chapters` and `games` in hoshi.yaml include it")
		return "", nil
	case t.set != "":
		return found.Route, t.findSet(found, log)
	case len(found.Exercises) == 0:
		log.Errorf(t.at, "the page %s has no exercises", found.Route).Suggest("name a chapter that has some, such as go/ko, and not its folder")
	}
	return found.Route, found.Exercises
}

func (t task) findSet(found block.Destination, log *diag.Log) []block.Report {
	var problems []block.Report
	var sets []string
	for _, exercise := range found.Exercises {
		if exercise.Set == t.set {
			problems = append(problems, exercise)
		}
		if exercise.Set != "" && !slices.Contains(sets, exercise.Set) {
			sets = append(sets, exercise.Set)
		}
	}
	switch {
	case len(problems) == 0:
		log.Errorf(t.at, "the page %s has no problem set `%s`", found.Route, t.set).
			Suggest("write the set's id, with its page and some of its numbers if need be, as in `problems: week-2.md#corner 1-20`").
			SuggestNearest(t.set, sets)
		return nil
	case t.numbers.last > len(problems):
		log.Errorf(t.at, "the set `%s` has no problem %d", t.set, t.numbers.last).Suggest("its last is number %d", len(problems))
		return nil
	case t.numbers == span{}:
		return problems
	default:
		return problems[t.numbers.first-1 : t.numbers.last]
	}
}
