package lesson_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

var fencePattern = regexp.MustCompile("(?ms)^```(exercise|problems|sandbox|match)\n(.*?)^```$")

// page renders messages as their keys and values, and texts as they are written.
type page struct{ authoring bool }

func (page) Message(key string, values ...any) string {
	return strings.TrimSpace(fmt.Sprintln(append([]any{key}, values...)...))
}
func (page) HTML(text locale.Text) string  { return "«" + text.Source + "»" }
func (page) Plain(text locale.Text) string { return "«" + text.Source + "»" }
func (page) Need(string)                   {}
func (page) Attach(data []byte) string     { return string(data) }
func (page) StudyURL() string              { return "" }
func (p page) Authoring() bool             { return p.authoring }

// result is what the kit makes of the blocks in a Markdown text.
type result struct {
	blocks  []block.Block
	reports []block.Report
	faults  string
	html    string
}

func read(kinds block.Kinds, markdown string, files fstest.MapFS) (r result) {
	file, log := &diag.File{Path: "lessons/a.md", Text: markdown}, &diag.Log{}
	for _, match := range fencePattern.FindAllStringSubmatchIndex(markdown, -1) {
		src := &block.Source{Kind: markdown[match[2]:match[3]], At: file.At(match[2]), Files: files, Log: log}
		var lines []block.Line
		offset := match[4]
		for line := range strings.Lines(markdown[match[4]:match[5]]) {
			lines, offset = append(lines, block.NewLine(line, file.At(offset))), offset+len(line)
		}
		src.SetLines(lines)
		if parsed := kinds[src.Kind](src); parsed != nil {
			r.blocks = append(r.blocks, parsed)
			if exercise, ok := parsed.(block.Exercise); ok {
				r.reports = append(r.reports, exercise.Report())
			}
			if set, ok := parsed.(block.Set); ok {
				r.reports = append(r.reports, set.Reports()...)
			}
		}
	}
	for _, d := range log.Sorted() {
		r.faults += fmt.Sprintf("%s:%d:%d: %s: %s\n  %s\n", d.Path, d.Line, d.Column, d.Severity, d.Message, d.Suggestion)
	}
	var html bytes.Buffer
	for _, parsed := range r.blocks {
		parsed.Render(&html, page{})
	}
	r.html = html.String()
	return r
}

func TestTheManualsExamplesAreSound(t *testing.T) {
	for _, name := range []string{"docs/authors/exercises.md", "docs/authors/endgames-and-openings.md", "docs/authors/tutorial.md", "generator/internal/blocks/lesson/template.md"} {
		text, err := os.ReadFile(filepath.Join(testenv.Root(t), name))
		if err != nil {
			t.Fatal(err)
		}
		r := read(lesson.Kinds(""), string(text), nil)
		if r.faults != "" || len(r.reports) == 0 {
			t.Errorf("%s has %d exercises and these faults:\n%s", name, len(r.reports), r.faults)
		}
		for _, parsed := range r.blocks {
			for _, text := range parsed.Texts() {
				if !strings.Contains(r.html, "«"+text.Source+"»") {
					t.Errorf("%s: %q is given to translators but never shown", name, text.Source)
				}
			}
		}
	}
}

func (page) Lookup(string, diag.Place, *diag.Log) block.Destination { return block.Destination{} }
