package block

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Line is a line of a block, or a piece of one, without spaces at its ends.
type Line struct {
	Text   string
	At     diag.Place
	Indent int // columns before it; a tab counts 4 and a full-width space 2
}

// NewLine trims a raw line.
func NewLine(raw string, at diag.Place) Line {
	return placed(notation.NewLine(raw, at.Offset), at.File)
}

// placed puts a line of the engine's into its file.
func placed(line notation.Line, file *diag.File) Line {
	return Line{line.Text, file.At(line.Offset), line.Indent}
}

func allPlaced(lines []notation.Line, file *diag.File) (all []Line) {
	for _, line := range lines {
		all = append(all, placed(line, file))
	}
	return all
}

// Plain returns the line as the engine reads it, without its file.
func (l Line) Plain() notation.Line {
	return notation.Line{Text: l.Text, Offset: l.At.Offset, Indent: l.Indent}
}

// Plain returns lines as the engine reads them.
func Plain(lines []Line) []notation.Line {
	all := make([]notation.Line, len(lines))
	for i, line := range lines {
		all[i] = line.Plain()
	}
	return all
}

// Words splits a line at spaces and commas, and reads full-width letters as ASCII.
func (l Line) Words() []Line { return allPlaced(l.Plain().Words(), l.At.File) }

// Field is a `key: value` line and the lines that continue it.
type Field struct {
	Key   string // in lower case
	KeyAt diag.Place
	Value Line
	More  []Line
}

// Words returns the words of the value and of the lines that continue it.
func (f *Field) Words() []Line {
	words := f.Value.Words()
	for _, line := range f.More {
		words = append(words, line.Words()...)
	}
	return words
}

// Word returns the value in lower case, for comparing with fixed choices.
func (f *Field) Word() string {
	return strings.ToLower(width.Fold.String(strings.Trim(f.Value.Text, `"'“”„‘’`)))
}

// Text returns the value, with the lines that continue it, as a text whose role is the key.
func (f *Field) Text() locale.Text {
	source := f.Value.Text
	for _, line := range f.More {
		source += "\n" + line.Text
	}
	return locale.NewText(f.Key, source, f.Value.At)
}

// SetLines sorts a block's lines, which are in the file of At, into fields and body.
func (s *Source) SetLines(lines []Line) {
	split, file := notation.Split(Plain(lines)), s.At.File
	s.Body = allPlaced(split.Body, file)
	for _, field := range split.Fields {
		s.Fields = append(s.Fields, &Field{field.Key, file.At(field.Offset), placed(field.Value, file), allPlaced(field.More, file)})
	}
}

// Allow reports each field whose key is not listed, and returns whether all are.
func (s *Source) Allow(keys ...string) bool {
	ok := true
	for _, field := range s.Fields {
		if !slices.Contains(keys, field.Key) {
			ok = false
			s.Log.Errorf(field.KeyAt, "`%s` is not a setting of `%s` blocks", field.Key, s.Kind).SuggestOneOf(field.Key, keys)
		}
	}
	return ok
}

// All returns the fields with a key that may be repeated.
func (s *Source) All(key string) []*Field {
	var fields []*Field
	for _, field := range s.Fields {
		if field.Key == key {
			fields = append(fields, field)
		}
	}
	return fields
}

// One returns the field with a key, or nil. It reports a repeat.
func (s *Source) One(key string) *Field {
	fields := s.All(key)
	if len(fields) == 0 {
		return nil
	}
	for _, repeat := range fields[1:] {
		s.Log.Errorf(repeat.KeyAt, "`%s` is already given on line %d", key, fields[0].KeyAt.Line()).Suggest("remove one of the two")
	}
	return fields[0]
}

// Text returns a field as a text, whose Source is empty if there is no such field.
func (s *Source) Text(key string) locale.Text {
	if field := s.One(key); field != nil {
		return field.Text()
	}
	return locale.Text{}
}

// Choice returns a field that must be one of some words, or "" if it is absent or at fault.
func (s *Source) Choice(key string, choices ...string) string {
	field := s.One(key)
	if field == nil {
		return ""
	}
	if word := field.Word(); slices.Contains(choices, word) {
		return word
	}
	s.Log.Errorf(field.Value.At, "`%s` cannot be `%s`", key, field.Value.Text).SuggestOneOf(field.Value.Text, choices)
	return ""
}

// Bool returns a field that is yes or no, or the fallback.
func (s *Source) Bool(key string, fallback bool) bool {
	switch s.Choice(key, "yes", "no", "true", "false", "on", "off") {
	case "":
		return fallback
	case "yes", "true", "on":
		return true
	}
	return false
}

// Int returns a field that is a whole number in a range, or the fallback.
func (s *Source) Int(key string, least, most, fallback int) int {
	field := s.One(key)
	if field == nil {
		return fallback
	}
	n, err := strconv.Atoi(field.Word())
	if err != nil || n < least || n > most {
		s.Log.Errorf(field.Value.At, "`%s` cannot be `%s`", key, field.Value.Text).Suggest("write a whole number from %d to %d", least, most)
		return fallback
	}
	return n
}
