package lesson

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
	"github.com/hoshi-go/hoshi/generator/internal/input/lazy"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
)

// bankPartSize keeps a part to a few kilobytes, compressed, since the browser fetches one for almost every puzzle.
const bankPartSize = 32

// puzzleIDPattern allows only what Go and JavaScript sort alike, and what an address can hold as it is.
var puzzleIDPattern = lazy.Regexp(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,79}$`)

// Bank is the block of the puzzles' page.
type Bank struct {
	games   []string
	puzzles []*packedProblem // by id
}

// ReadBank reads the puzzles of some games. It trusts the proofs that their files record, unless told to reprove them.
func ReadBank(src *block.Source, gameNames []string, reprove bool) *Bank {
	src.Withholds = true // the files hold the answers
	env := &environment{proofs: newCache(""), reprove: reprove}
	bank := &Bank{games: gameNames}
	used := map[string]bool{}
	for _, game := range gameNames {
		source, fault := gamefile.ReadCollection(src.Files, problemfile.BankPath(game))
		if fault != nil {
			src.Log.Add(fault)
			continue
		}
		entries := slices.DeleteFunc(problemfile.Find(source), func(e problemfile.Entry) bool { return !admit(src, e, used) })
		bank.puzzles = append(bank.puzzles, env.readProblems(src, entries)...)
	}
	for _, p := range bank.puzzles {
		p.setID(p.key)
		p.report.File, p.report.Source = p.report.Source, ""
		p.defaultPrompt = nil // the browser words it, for the puzzle as it is turned
	}
	slices.SortFunc(bank.puzzles, func(a, b *packedProblem) int { return cmp.Compare(a.key, b.key) })
	return bank
}

// admit reports whether an entry has all that a puzzle needs, and notes its id as used. If not, it warns.
func admit(src *block.Source, e problemfile.Entry, used map[string]bool) bool {
	if e.Fault != nil {
		return true // reading it says why
	}
	id := e.Name()
	switch {
	case e.Property("HG") == nil || e.Grade() == 0 || !puzzleIDPattern().MatchString(id):
		src.Log.Warnf(e.At(), "a puzzle needs a goal, a grade from 1 to 10 and an id of letters and digits; this one is left out").
			Suggest("give it properties such as `HG[kill A2]HD[3]GN[corner-1]`, or show it with a `problems` block")
	case used[id]:
		src.Log.Warnf(e.At(), "another puzzle has the id `%s`; this one is left out", id).Suggest("change its `GN`")
	default:
		used[id] = true
		return true
	}
	return false
}

// confirmPuzzle reports where a fresh proof differs from what a puzzle's file says.
func (r *exerciseReader) confirmPuzzle(stored []string) {
	found := slices.Sorted(slices.Values(r.data.Solutions))
	slices.Sort(stored)
	switch {
	case !r.proved:
		r.log.Errorf(r.problem.At(), "the puzzle `%s` could not be proved again", r.problem.Name()).Suggest("remove it from the file")
	case !slices.Equal(found, stored):
		r.log.Errorf(r.problem.At(), "the puzzle `%s` gives the solutions %v, but the proof gives %v", r.problem.Name(), stored, found).
			Suggest("correct it, or remove it from the file")
	}
}

// Reports lists the puzzles.
func (b *Bank) Reports() []block.Report { return reportsOf(b.puzzles) }

// Block returns the bank as a block whose puzzles do not count among its page's exercises.
func (b *Bank) Block() block.Block { return bankBlock{b} }

type bankBlock struct{ bank *Bank }

func (bankBlock) Scene() *view.Scene { return nil }

func (b bankBlock) Texts() (texts []locale.Text) {
	for _, p := range b.bank.puzzles {
		texts = append(texts, p.Texts()...)
	}
	return texts
}

// These are the table of contents that theme/scripts/puzzles/bank.ts reads.
type (
	bankIndex struct {
		Games  []gameIndex `json:"games"`
		Themes []string    `json:"themes"`
		Parts  [][2]string `json:"parts"`
	}
	gameIndex struct {
		Game       string       `json:"game"`
		Grades     []gradeIndex `json:"grades"`
		Symmetries string       `json:"symmetries,omitempty"`
	}
	gradeIndex struct {
		Grade  int      `json:"grade"`
		List   string   `json:"list"`
		Themes []string `json:"themes"`
	}
)

// visitorPage hides the author's aids, which would not follow a puzzle when it is turned.
type visitorPage struct{ block.Page }

func (visitorPage) Authoring() bool { return false }

func (b bankBlock) Render(w *bytes.Buffer, page block.Page) {
	puzzles := b.bank.puzzles
	index := bankIndex{Games: []gameIndex{}, Themes: problemfile.Themes, Parts: [][2]string{}}
	for i, url := range attachParts(visitorPage{page}, puzzles, bankPartSize) {
		index.Parts = append(index.Parts, [2]string{puzzles[i*bankPartSize].key, url})
	}
	for _, name := range b.bank.games {
		game := gameIndex{Game: name, Grades: attachGrades(page, puzzles, name)}
		if symmetries := tilingSymmetries(games.Find(name)); symmetries != nil {
			game.Symmetries = page.Attach(encode(symmetries))
		}
		if len(game.Grades) > 0 {
			index.Games = append(index.Games, game)
		}
	}
	w.WriteString(`<div class="puzzle-bank">`)
	writeIndex(w, page, index)
	w.WriteString(`</div>`)
}

// attachGrades publishes a list for each grade of a game. Each item is a puzzle's id and then its themes.
func attachGrades(page block.Page, puzzles []*packedProblem, game string) (grades []gradeIndex) {
	for grade := 1; grade <= problemfile.MaxGrade; grade++ {
		var list [][]string
		present := map[string]bool{}
		for _, p := range puzzles {
			if p.report.Game != game || p.report.Grade != grade {
				continue
			}
			list = append(list, append([]string{p.key}, p.report.Themes...))
			for _, theme := range p.report.Themes {
				present[theme] = true
			}
		}
		if len(list) > 0 {
			themes := slices.DeleteFunc(slices.Clone(problemfile.Themes), func(theme string) bool { return !present[theme] })
			grades = append(grades, gradeIndex{grade, page.Attach(encode(list)), themes})
		}
	}
	return grades
}
