package lesson

import (
	"bytes"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
	"github.com/hoshi-go/hoshi/generator/internal/input/lazy"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
)

const (
	mostProblems = 20_000
	// setPartSize is how many problems the browser fetches at a time.
	setPartSize = 20
)

var (
	// sharedKeys are the settings of a set that go to each of its problems.
	sharedKeys = []string{"prompt", "hint", "done", "otherwise", "coordinates", "goal", "result", "infer"}
	setKeys    = slices.Concat([]string{"id", "from", "title", "only", "grades", "themes", "play"}, sharedKeys, markingKeys)
)

// problemSet is a `problems` block. Its page lists the ids, and the problems themselves are attached in parts.
type problemSet struct {
	id       string
	title    locale.Text
	problems []*packedProblem
}

func readSet(src *block.Source, env *environment) block.Block {
	named := &exerciseReader{panel: &panel{prompt: src.Text("from")}, src: src}
	at := named.readID()
	if !src.Allow(setKeys...) {
		return nil
	}
	from := src.One("from")
	if from == nil || from.Value.Text == "" || len(src.Body) > 0 {
		src.Log.Errorf(src.At, "a `problems` block says where its problems are with `from`, and has no drawing").
			Suggest("name a folder, a pattern or one file, as in `from: problems/corner/`")
		return nil
	}
	src.Withholds = true // the files give the answers away, and `only` may leave problems for later
	entries := selectProblems(src, findProblems(src, from))
	if len(entries) > mostProblems {
		src.Log.Errorf(from.Value.At, "a set has at most 20,000 problems, and this one has %d", len(entries)).Suggest("split it into several sets with `only`")
		return nil
	}
	set := &problemSet{id: named.data.ID, title: src.Text("title"), problems: env.readProblems(src, entries)}
	if len(set.problems) == 0 {
		if len(entries) > 0 {
			src.Log.Errorf(from.Value.At, "none of these problems can be used").Suggest("the warnings about their files say why")
		}
		return nil
	}
	set.name()
	for i, p := range set.problems {
		p.report.Set, p.report.Number, p.report.At = set.id, i+1, at
		p.report.SetTitle = set.title
	}
	set.warnOfOpenProblems(src, from)
	return set
}

// findProblems lists the problems of all the files that `from:` names.
func findProblems(src *block.Source, from *block.Field) (entries []problemfile.Entry) {
	for _, line := range append([]block.Line{from.Value}, from.More...) {
		for _, name := range gamefile.List(src, line) {
			source, fault := gamefile.ReadCollection(src.Files, name)
			if fault != nil {
				entries = append(entries, problemfile.Entry{Fault: fault})
			} else {
				entries = append(entries, problemfile.Find(source)...)
			}
		}
	}
	return entries
}

// selectProblems keeps those that `grades:` and `themes:` ask for, and of those the ones that `only:` numbers.
func selectProblems(src *block.Source, entries []problemfile.Entry) []problemfile.Entry {
	if len(entries) == 0 {
		return nil
	}
	if field := src.One("grades"); field != nil {
		grades := readNumbers(src, field, problemfile.MaxGrade)
		entries = slices.DeleteFunc(entries, func(e problemfile.Entry) bool { return !grades[e.Grade()] })
	}
	if field := src.One("themes"); field != nil {
		themes := readThemes(src, field)
		entries = slices.DeleteFunc(entries, func(e problemfile.Entry) bool {
			return !slices.ContainsFunc(e.Themes(), func(theme string) bool { return slices.Contains(themes, theme) })
		})
	}
	if len(entries) == 0 {
		src.Log.Errorf(src.At, "none of these problems has such a grade and theme").
			Suggest("only puzzles from `hoshi mine` have them; ask for more of them, or remove `grades` and `themes`")
		return nil
	}
	field := src.One("only")
	if field == nil {
		return entries
	}
	var chosen []problemfile.Entry
	for number, wanted := range readNumbers(src, field, len(entries)) {
		if wanted {
			chosen = append(chosen, entries[number-1])
		}
	}
	return chosen
}

var (
	rangePattern   = lazy.Regexp(`^(\d+)(?:-(\d+))?$`)
	rangeSeparator = lazy.Regexp(`\s*(?:[-–—~〜]|\.\.|\bto\b)\s*`)
)

// readNumbers reads a list such as "1-20, 25", and says of each number up to the highest whether it is listed.
func readNumbers(src *block.Source, field *block.Field, highest int) []bool {
	listed := make([]bool, highest+1)
	text := rangeSeparator().ReplaceAllString(width.Fold.String(field.Text().Source), "-")
	items := block.NewLine(text, field.Value.At).Words()
	if len(items) == 0 {
		items = []block.Line{{}}
	}
	for _, item := range items {
		first, last := 0, 0
		if match := rangePattern().FindStringSubmatch(item.Text); match != nil {
			first, _ = strconv.Atoi(match[1])
			last = first
			if match[2] != "" {
				last, _ = strconv.Atoi(match[2])
			}
		}
		if first < 1 || last < first || last > highest {
			src.Log.Errorf(field.Value.At, "`%s` cannot be `%s`", field.Key, item.Text).
				Suggest("list numbers from 1 to %d, or ranges of them, as in `%s: 1-%d`", highest, field.Key, min(highest, 3))
			continue
		}
		for number := first; number <= last; number++ {
			listed[number] = true
		}
	}
	return listed
}

func readThemes(src *block.Source, field *block.Field) (themes []string) {
	for _, word := range words(field) {
		theme := strings.ToLower(word.Text)
		if !slices.Contains(problemfile.Themes, theme) {
			src.Log.Errorf(word.At, "`%s` is not a theme", word.Text).SuggestOneOf(theme, problemfile.Themes)
		}
		themes = append(themes, theme)
	}
	return themes
}

// name gives each problem its id. A position that comes again is numbered.
func (s *problemSet) name() {
	seen := map[string]int{}
	for _, p := range s.problems {
		seen[p.key]++
		if count := seen[p.key]; count > 1 {
			p.key += "-" + strconv.Itoa(count)
		}
		p.setID(s.id + "." + p.key)
	}
}

func (s *problemSet) warnOfOpenProblems(src *block.Source, from *block.Field) {
	var numbers []string
	for _, p := range s.problems {
		if p.data.Kind == "open" {
			numbers = append(numbers, strconv.Itoa(p.report.Number))
		}
	}
	const mostListed = 10
	switch {
	case len(numbers) == 0 || len(numbers) == len(s.problems):
		return // if none can be checked, that is how the book is meant
	case len(numbers) > mostListed:
		numbers = append(numbers[:mostListed], fmt.Sprintf("and %d more", len(numbers)-mostListed))
	}
	src.Log.Warnf(from.Value.At, "some problems have no solution in their files and none that was proved, so learners check their own answers: %s", strings.Join(numbers, ", ")).
		Suggest("add the solutions to their files")
}

func (s *problemSet) Scene() *view.Scene { return nil }

func (s *problemSet) Texts() []locale.Text {
	var texts []locale.Text
	if s.title.Source != "" {
		texts = append(texts, s.title)
	}
	for _, p := range s.problems {
		texts = append(texts, p.Texts()...)
	}
	return texts
}

func (s *problemSet) Reports() []block.Report { return reportsOf(s.problems) }

// setIndex is SetIndex in theme/scripts/lesson/sets.ts.
type setIndex struct {
	Keys     []string `json:"keys"` // the ids, without the set's own
	Parts    []string `json:"parts"`
	PartSize int      `json:"partSize"`
}

func (s *problemSet) Render(w *bytes.Buffer, page block.Page) {
	page.Need("lesson")
	index := setIndex{Parts: attachParts(page, s.problems, setPartSize), PartSize: setPartSize}
	for _, p := range s.problems {
		index.Keys = append(index.Keys, p.key)
	}
	id := html.EscapeString(s.id)
	w.WriteString(`<div class="problem-set" id="set-` + id + `" data-set="` + id + `">`)
	if s.title.Source != "" {
		w.WriteString(`<p class="set-title">` + page.HTML(s.title) + `</p>`)
	}
	writeIndex(w, page, index)
	w.WriteString(`</div>`)
}
