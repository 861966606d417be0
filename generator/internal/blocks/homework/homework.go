// Package homework reads the `homework` block, and renders it as a link to the page on which
// homework is done. docs/authors/class.md is its reference, and docs/developers/class.md describes the link.
package homework

import (
	"cmp"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
)

// These limits are those of theme/scripts/homework.
const (
	mostTasks     = 100
	mostPuzzles   = 100
	mostExercises = 1000
)

// Kinds returns the `homework` block.
func Kinds() block.Kinds { return block.Kinds{"homework": read} }

type homework struct {
	id      string
	title   locale.Text
	tasks   []task
	puzzles *puzzles // nil if none are set

	at  diag.Place
	log *diag.Log
	// checked says that the faults in the tasks have been logged. They show only when the block is rendered.
	checked bool
}

// task is all the exercises of a page, or the problems of one set on it.
type task struct {
	address string // as it was written; "" is the block's own page
	set     string
	numbers span // of a set's problems
	at      diag.Place
}

type puzzles struct {
	count  int
	game   string
	grades span
	themes []string
	at     diag.Place
}

// span is the numbers from first to last. Its zero value is all of them.
type span struct{ first, last int }

func (s span) String() string { return strconv.Itoa(s.first) + "-" + strconv.Itoa(s.last) }

func read(src *block.Source) block.Block {
	if !src.Allow("id", "title", "chapters", "problems", "puzzles", "themes", "grades", "game") {
		return nil
	}
	h := &homework{title: src.Text("title"), at: src.At, log: src.Log, puzzles: readPuzzles(src)}
	h.id = shortID(cmp.Or(src.Text("id").Source, h.title.Source))
	for _, field := range src.Fields {
		switch field.Key {
		case "chapters":
			for _, item := range items(field) {
				h.tasks = append(h.tasks, task{address: item.Text, at: item.At})
			}
		case "problems":
			for _, item := range items(field) {
				h.tasks = append(h.tasks, readSet(item))
			}
		}
	}
	switch {
	case len(src.Body) > 0:
		src.Log.Errorf(src.Body[0].At, "this line is not a setting of the homework").
			Suggest("start it with `chapters:`, `problems:` or `puzzles:`")
	case len(h.tasks) == 0 && h.puzzles == nil:
		src.Log.Errorf(src.At, "this homework has nothing to do").
			Suggest("add a line such as `chapters: go/capturing`, `problems: week-1` or `puzzles: 10`")
	case len(h.tasks) >= mostTasks:
		src.Log.Errorf(src.At, "homework names fewer than %d chapters and sets", mostTasks).Suggest("split it in two")
	default:
		return h
	}
	return nil
}

// shortID keeps the link short, and so its QR code coarse, however long the name is.
func shortID(name string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(name))), 36)
}

var itemPattern = regexp.MustCompile(`[^,，、;]+`)

// items splits a field at its commas and lines, since a file's name may hold spaces.
func items(field *block.Field) (list []block.Line) {
	for _, line := range append([]block.Line{field.Value}, field.More...) {
		for _, at := range itemPattern.FindAllStringIndex(line.Text, -1) {
			item := block.NewLine(line.Text[at[0]:at[1]], line.At.Plus(at[0]))
			item.Text = strings.Trim(strings.TrimPrefix(item.Text, "- "), "\"'`[]")
			if item.Text != "" {
				list = append(list, item)
			}
		}
	}
	return list
}

var spanPattern = regexp.MustCompile(`^(\d{1,6})(?:\s*(?:[-–—~〜]|\.\.|to)\s*(\d{1,6}))?$`)

// parseSpan reads "3" or "1-20".
func parseSpan(text string) (s span, ok bool) {
	match := spanPattern.FindStringSubmatch(strings.TrimSpace(width.Fold.String(text)))
	if match == nil {
		return span{}, false
	}
	s.first, _ = strconv.Atoi(match[1])
	s.last = s.first
	if match[2] != "" {
		s.last, _ = strconv.Atoi(match[2])
	}
	return s, s.first >= 1 && s.last >= s.first
}

// readSet reads "corner", "corner 1-20" or "week-2.md#corner 1-20". Numbers that make no sense stay in
// the set's id, and are reported with it.
func readSet(item block.Line) task {
	t := task{set: item.Text, at: item.At}
	if hash := strings.LastIndexByte(item.Text, '#'); hash >= 0 {
		t.address, t.set = item.Text[:hash], item.Text[hash+1:]
	}
	id, rest, _ := strings.Cut(strings.Join(strings.Fields(t.set), " "), " ")
	if numbers, ok := parseSpan(rest); ok {
		t.set, t.numbers = id, numbers
	}
	return t
}

func readPuzzles(src *block.Source) *puzzles {
	field := src.One("puzzles")
	if field == nil {
		for _, key := range []string{"themes", "grades", "game"} {
			for _, stray := range src.All(key) {
				src.Log.Errorf(stray.KeyAt, "`%s` chooses among the puzzles, but this homework sets none", key).
					Suggest("say how many, as in `puzzles: 10`")
			}
		}
		return nil
	}
	p := &puzzles{count: src.Int("puzzles", 1, mostPuzzles, 1), grades: span{1, problemfile.MaxGrade}, at: field.KeyAt}
	p.game = src.Choice("game", games.Names()...)
	if p.game == "" {
		p.game = games.Names()[0]
	}
	if grades := src.One("grades"); grades != nil {
		var ok bool
		p.grades, ok = parseSpan(grades.Value.Text)
		if !ok || p.grades.last > problemfile.MaxGrade {
			src.Log.Errorf(grades.Value.At, "`grades` cannot be `%s`", grades.Value.Text).
				Suggest("write one grade from 1 to %d, or a range such as 2-3", problemfile.MaxGrade)
		}
	}
	if themes := src.One("themes"); themes != nil {
		for _, word := range themes.Words() {
			theme := strings.ToLower(word.Text)
			if !slices.Contains(problemfile.Themes, theme) {
				src.Log.Errorf(word.At, "`%s` is not a theme", word.Text).SuggestOneOf(theme, problemfile.Themes)
			}
			p.themes = append(p.themes, theme)
		}
	}
	return p
}

func (h *homework) Scene() *view.Scene { return nil }

func (h *homework) Texts() []locale.Text {
	if h.title.Source == "" {
		return nil
	}
	return []locale.Text{h.title}
}

// RefersToExercises implements block.Referrer.
func (h *homework) RefersToExercises() {}
