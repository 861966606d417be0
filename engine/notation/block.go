// Package notation reads and writes the blocks of Markdown that hold a board. The generator
// and the study board both use it, so that they cannot disagree about a position.
//
// A guide to reading it:
//
//   - block.go splits a block's lines into settings and a drawing.
//   - diagram.go reads the drawing: margins.go takes off pasted coordinates, cells.go reads
//     the rows, fit.go finds the board that they are part of, and markup.go adds the rest.
//   - document.go turns a whole block into a move tree. tree.go and goal.go say how a tree holds an exercise.
//   - draft.go turns a tree into settings again, with draw.go for the drawing, and write.go
//     puts them in place of those that have changed.
//
// It runs in the browser, so it matches text by hand (patterns.go) and reports faults as codes.
package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/wire"
)

// Line is a line of a block, or a piece of one, without spaces at its ends.
type Line struct {
	Text   string
	Offset int // in bytes, into the file
	Indent int // columns before it; a tab counts 4 and a full-width space 2
}

// NewLine trims a raw line.
func NewLine(raw string, offset int) Line {
	text := strings.TrimLeftFunc(raw, isBlank)
	leading := raw[:len(raw)-len(text)]
	indent := utf8.RuneCountInString(leading) + 3*strings.Count(leading, "\t") + strings.Count(leading, "\u3000")
	return Line{strings.TrimRightFunc(text, isBlank), offset + len(leading), indent}
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// after returns the rest of a line after some bytes.
func (l Line) after(bytes int) Line { return NewLine(l.Text[bytes:], l.Offset+bytes) }

// Words splits a line at spaces and commas, and reads full-width letters as ASCII.
func (l Line) Words() []Line { return l.split(separators) }

func (l Line) split(at string) []Line {
	var words []Line
	start := 0
	for i, r := range l.Text + at[:1] {
		if !strings.ContainsRune(at, r) {
			continue
		}
		if i > start {
			words = append(words, Line{Text: narrow(l.Text[start:i]), Offset: l.Offset + start})
		}
		start = i + utf8.RuneLen(r)
	}
	return words
}

// Field is a `key: value` line and the lines that continue it.
type Field struct {
	Key    string // in lower case
	Offset int    // of the key
	Value  Line
	More   []Line
}

// Words returns the words of the value and of the lines that continue it.
func (f *Field) Words() []Line {
	words := f.Value.Words()
	for _, line := range f.More {
		words = append(words, line.Words()...)
	}
	return words
}

// Text returns the value with the lines that continue it.
func (f *Field) Text() string {
	text := f.Value.Text
	for _, line := range f.More {
		text += "\n" + line.Text
	}
	return text
}

// Block is what stands between two fences.
type Block struct {
	Fields []*Field
	Body   []Line // the position, without blank lines
}

// Split sorts a block's lines into fields and body. A line continues the
// field just above it unless it starts another or looks like a row of a board.
func Split(lines []Line) (b Block) {
	var open *Field
	margin := 0
	for _, line := range lines {
		key, length := cutKey(line.Text)
		switch {
		case line.Text == "":
			open = nil
		case key != "" && (open == nil || line.Indent <= margin+1):
			open = &Field{Key: wire.Lower(narrow(key)), Offset: line.Offset, Value: line.after(length)}
			b.Fields = append(b.Fields, open)
			margin = line.Indent
		case open != nil && !isPlainRow(narrow(line.Text)):
			open.More = append(open.More, line)
		default:
			open = nil
			b.Body = append(b.Body, line)
		}
	}
	return b
}

// Field returns the first field with a key, or nil.
func (b *Block) Field(key string) *Field {
	for _, field := range b.Fields {
		if field.Key == key {
			return field
		}
	}
	return nil
}

// words returns a field's words, without quotation marks and a closing full stop.
func (b *Block) words(key string) []Line { return bareWords(b.Field(key)) }

func bareWords(field *Field) (words []Line) {
	if field == nil {
		return nil
	}
	for _, word := range field.Words() {
		word.Text = strings.Trim(word.Text, "\"'`“”„‘’[].")
		if word.Text != "" {
			words = append(words, word)
		}
	}
	return words
}

// word returns a field's first word in lower case, or "".
func (b *Block) word(key string) string {
	if words := b.words(key); len(words) > 0 {
		return wire.Lower(words[0].Text)
	}
	return ""
}
