// Package diag describes faults in an author's files: where, what, and what to do.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/width"
)

// Severity says whether a diagnostic stops the build.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Diagnostic is one fault. As an error it prints itself in full.
type Diagnostic struct {
	Path       string   `json:"file"`
	Line       int      `json:"line"`
	Column     int      `json:"column"`
	Severity   Severity `json:"severity"`
	Message    string   `json:"message"`
	Source     string   `json:"source"`
	Suggestion string   `json:"suggestion"`

	caret int // characters into Source, which may be an excerpt
}

// Suggest says what to do about the fault. An empty format changes nothing.
func (d *Diagnostic) Suggest(format string, args ...any) *Diagnostic {
	if format != "" {
		d.Suggestion = fmt.Sprintf(format, args...)
	}
	return d
}

// SuggestOneOf offers the choice nearest to a mistyped word, or else lists them all.
func (d *Diagnostic) SuggestOneOf(word string, choices []string) *Diagnostic {
	if len(choices) > 0 {
		d.Suggest("use one of: %s", strings.Join(choices, ", "))
	}
	return d.SuggestNearest(word, choices)
}

// SuggestNearest replaces the suggestion if one of the choices is near the word.
func (d *Diagnostic) SuggestNearest(word string, choices []string) *Diagnostic {
	if nearest := Nearest(word, choices); nearest != "" {
		d.Suggest("did you mean `%s`?", nearest)
	}
	return d
}

func (d *Diagnostic) Error() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s:%d:%d: %s: %s", d.Path, d.Line, d.Column, d.Severity, printable(d.Message))
	if d.Source != "" {
		fmt.Fprintf(&b, "\n    %s\n    %s^", d.Source, padding(d.Source, d.caret))
	}
	if d.Suggestion != "" {
		fmt.Fprintf(&b, "\n    %s", strings.ReplaceAll(printable(d.Suggestion), "\n", "\n    "))
	}
	return b.String()
}

// padding is as wide in a terminal as the first characters of a line.
func padding(line string, characters int) string {
	var b strings.Builder
	for _, r := range []rune(line)[:min(characters, len([]rune(line)))] {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\t':
			b.WriteByte('\t')
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			b.WriteString("  ")
		default:
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// printable keeps a file's control characters from reaching the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' || r >= 0x7f && r < 0xa0 {
			return '\ufffd'
		}
		return r
	}, text)
}

// Log collects diagnostics from any number of goroutines. The zero value is empty.
type Log struct {
	lock        sync.Mutex
	diagnostics []*Diagnostic
	strict      *Log // set in a lenient log, which keeps nothing itself
}

// Lenient returns a log that passes each diagnostic on to this one as a warning.
// It is for what Hoshi only guesses to be meant, which must not stop a build.
func (l *Log) Lenient() *Log { return &Log{strict: l} }

// IsLenient reports whether the log came from Lenient.
func (l *Log) IsLenient() bool { return l.strict != nil }

// Add records a diagnostic and returns it.
func (l *Log) Add(d *Diagnostic) *Diagnostic {
	if l.strict != nil {
		d.Severity = Warning
		return l.strict.Add(d)
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	l.diagnostics = append(l.diagnostics, d)
	return d
}

// Errorf records an error. Follow it with Suggest.
func (l *Log) Errorf(at Place, format string, args ...any) *Diagnostic {
	return l.Add(at.Errorf(format, args...))
}

// Warnf records a warning. Follow it with Suggest.
func (l *Log) Warnf(at Place, format string, args ...any) *Diagnostic {
	d := at.Errorf(format, args...)
	d.Severity = Warning
	return l.Add(d)
}

// Sorted returns the diagnostics in file order, without repeats. It is never nil.
func (l *Log) Sorted() []*Diagnostic {
	l.lock.Lock()
	defer l.lock.Unlock()
	sorted := append([]*Diagnostic{}, l.diagnostics...)
	slices.SortFunc(sorted, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(sorted, func(a, b *Diagnostic) bool { return *a == *b })
}

// Failed reports whether any diagnostic is an error.
func (l *Log) Failed() bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	return slices.ContainsFunc(l.diagnostics, func(d *Diagnostic) bool { return d.Severity == Error })
}
