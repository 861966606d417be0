package lesson

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
)

// packedProblem is a problem of a set or of the puzzle bank. There may be
// thousands, so it lets go of its board, and keeps only what the browser is sent.
type packedProblem struct {
	*panel  // without its board
	key     string
	turn    string
	flips   bool
	picture string // for translators
	report  block.Report
}

// progressDelay is how long a set may take before it shows its progress.
const progressDelay = 2 * time.Second

// readProblems makes an exercise of each entry, on all cores. One that is at fault is left out, with a warning.
func (env *environment) readProblems(src *block.Source, entries []problemfile.Entry) []*packedProblem {
	options := readMarking(src)
	shared := *src
	shared.Fields = slices.DeleteFunc(slices.Clone(src.Fields), func(f *block.Field) bool { return !slices.Contains(sharedKeys, f.Key) })
	problems := make([]*packedProblem, len(entries))
	started := time.Now()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range entries {
		if src.Stopped != nil && src.Stopped() {
			break
		}
		if src.Progress != nil && time.Since(started) > progressDelay {
			src.Progress(fmt.Sprintf("Reading and proving %s: problem %d of %d", entries[i].Path(), i+1, len(entries)))
		}
		group.Go(func() error {
			own := shared
			own.Log = &diag.Log{}
			problems[i] = env.readProblem(&own, entries[i], options)
			copyDiagnostics(own.Log, src, entries[i], env.reproves(entries[i]))
			entries[i] = problemfile.Entry{} // its tree is large
			return nil
		})
	}
	_ = group.Wait() // faults go to the log
	return slices.DeleteFunc(problems, func(p *packedProblem) bool { return p == nil })
}

// reproves reports whether an entry is a puzzle whose stored proof is being tested.
func (env *environment) reproves(entry problemfile.Entry) bool { return env.reprove && entry.InBank() }

// readProblem returns nil if the problem is to be left out.
func (env *environment) readProblem(src *block.Source, entry problemfile.Entry, options problemfile.Options) *packedProblem {
	r := &exerciseReader{panel: &panel{prompt: src.Text("prompt")}, src: src, proofs: env.proofs}
	r.readEntry(entry, options)
	if r.startingBoard == nil {
		return nil
	}
	r.problem.trusted = !env.reprove && entry.InBank() && src.One("goal") == nil
	r.tidyPrompt()
	stored := r.rightFirstMoves()
	r.readAdvice()
	r.answerProblem()
	r.warnOfGuess()
	if env.reproves(entry) && src.One("goal") == nil {
		r.confirmPuzzle(stored)
	} else if src.Log.Failed() {
		return nil
	}
	p := &packedProblem{panel: r.panel, key: r.positionKey(), turn: r.state.ToPlay.String(), flips: r.state.Game.Traits().Flips, report: r.report(src.At)}
	if name := entry.Name(); entry.Property("HG") != nil && isID(name) {
		p.key = name
	}
	if len(r.hidden) > 0 || r.prompt.Source != "" {
		p.picture = diagram.Picture(r.Scene())
	}
	p.encodeBoard(&p.data)
	p.startingBoard = nil
	for _, l := range p.lines {
		l.places = nil
	}
	return p
}

// tidyPrompt moves a book's web address to the small print, and drops a prompt that only repeats whose turn it is.
func (r *exerciseReader) tidyPrompt() {
	if !r.prompt.Literal {
		return // it is the block's own
	}
	task, credit := problemfile.SplitPrompt(r.prompt.Source)
	r.prompt.Source = task
	if credit != "" {
		r.note = func(block.Page) string { return html.EscapeString(credit) }
	}
}

// copyDiagnostics copies what was found in one problem to the set's log. An error costs only that problem, unless strict.
func copyDiagnostics(found *diag.Log, set *block.Source, entry problemfile.Entry, strict bool) {
	for _, d := range found.Sorted() {
		if d.Path == set.At.File.Path && d.Path != entry.Path() {
			// A setting of the block does not fit this problem, and it is the problem that has to be found.
			moved := entry.At().Errorf("%s", d.Message).Suggest("%s", d.Suggestion)
			moved.Severity = d.Severity
			d = moved
		}
		if d.Severity == diag.Error && !strict {
			d.Severity, d.Message = diag.Warning, d.Message+"; this problem is left out"
		}
		set.Log.Add(d)
	}
}

func (p *packedProblem) setID(id string) { p.data.ID, p.report.ID = id, id }

func (p *packedProblem) Texts() []locale.Text {
	texts := p.panel.Texts()
	for i := range texts {
		texts[i].Picture = p.picture
	}
	return texts
}

func reportsOf(problems []*packedProblem) []block.Report {
	reports := make([]block.Report, len(problems))
	for i, p := range problems {
		reports[i] = p.report
	}
	return reports
}

// partEntry is Packed in theme/scripts/lesson/packed.ts.
type partEntry struct {
	Script script          `json:"script"`
	Turn   string          `json:"turn"`
	Flips  bool            `json:"flips,omitempty"`
	Prompt template.HTML   `json:"prompt,omitempty"`
	Note   template.HTML   `json:"note,omitempty"`
	Texts  []template.HTML `json:"texts,omitempty"`
	Proof  string          `json:"proof,omitempty"`
	Grade  int             `json:"grade,omitempty"`
	Themes []string        `json:"themes,omitempty"`
}

func (p *packedProblem) entry(out *rendered) partEntry {
	return partEntry{out.script, p.turn, p.flips, out.Prompt, out.Note, out.Texts, out.Proof, p.report.Grade, p.report.Themes}
}

// attachParts publishes the problems in the page's language, so many to a file, and returns the files' URLs.
func attachParts(page block.Page, problems []*packedProblem, size int) (urls []string) {
	for part := range slices.Chunk(problems, size) {
		entries := make([]partEntry, len(part))
		for i, p := range part {
			entries[i] = p.entry(p.localize(page))
		}
		urls = append(urls, page.Attach(encode(entries)))
	}
	return urls
}

func encode(value any) []byte {
	data, _ := json.Marshal(value) // only plain data is passed
	return data
}

// writeIndex writes what a script needs to show packed problems: where they are, and the blank panels that it fills in.
func writeIndex(w *bytes.Buffer, page block.Page, index any) {
	w.WriteString(`<script type="application/json">`)
	w.Write(encode(index))
	w.WriteString(`</script>`)
	for _, kind := range []string{"tree", "open"} {
		blank := &rendered{Page: page, script: script{Kind: kind, ID: "blank"}, Turn: "black", Board: " "}
		w.WriteString(`<template class="blank-` + kind + `">`)
		blank.write(w)
		w.WriteString(`</template>`)
	}
	w.WriteString(`<noscript><p>` + html.EscapeString(page.Message("set.needs-js")) + `</p></noscript>`)
}
