package diag

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// File is a text that diagnostics can point into.
type File struct {
	Path string
	Text string // UTF-8, with lines ended by \n

	indexed    sync.Once
	milestones []position // of every milestoneGap-th byte
}

// Decode reads a file as editors save it: in UTF-8 or UTF-16, with or without a
// byte-order mark, with any line ends. It returns the file even with a fault.
func Decode(path string, data []byte) (*File, *Diagnostic) {
	if order, ok := utf16Order(data); ok {
		if decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	file := &File{Path: path, Text: strings.TrimSuffix(text, "\x1a")}
	if utf8.ValidString(text) {
		return file, nil
	}
	offset := 0
	for {
		r, size := utf8.DecodeRuneInString(text[offset:])
		if r == utf8.RuneError && size <= 1 {
			break
		}
		offset += size
	}
	return file, file.At(offset).Errorf("this file is not in UTF-8").
		Suggest("open it in your editor and use Save As with the encoding UTF-8")
}

func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return unicode.BigEndian, false
}

// Digest differs for any two texts.
func (f *File) Digest() string {
	sum := sha256.Sum256([]byte(f.Text))
	return hex.EncodeToString(sum[:12])
}

// Place is a spot in a file.
type Place struct {
	File   *File
	Offset int // in bytes
}

// At returns the place at a byte offset.
func (f *File) At(offset int) Place { return Place{f, offset} }

// Start returns the beginning of a file whose text is not at hand.
func Start(path string) Place { return Place{File: &File{Path: path}} }

// Plus returns the place some bytes further on.
func (p Place) Plus(bytes int) Place { return Place{p.File, p.Offset + bytes} }

// position is a line and a column in characters, both counted from 0.
type position struct{ line, column int }

// after returns the position at the end of a text that starts here. The text may start or end inside a character.
func (p position) after(text string) position {
	for i := range len(text) {
		if text[i] == '\n' {
			p = position{line: p.line + 1}
		} else if utf8.RuneStart(text[i]) {
			p.column++
		}
	}
	return p
}

// milestoneGap bounds the counting for one diagnostic, since a book of problems may get thousands.
const milestoneGap = 4096

func (p Place) offset() int { return min(max(p.Offset, 0), len(p.File.Text)) }

func (p Place) position() position {
	f := p.File
	f.indexed.Do(func() {
		f.milestones = []position{{}}
		for end := milestoneGap; end <= len(f.Text); end += milestoneGap {
			f.milestones = append(f.milestones, f.milestones[len(f.milestones)-1].after(f.Text[end-milestoneGap:end]))
		}
	})
	passed := p.offset() / milestoneGap
	return f.milestones[passed].after(f.Text[passed*milestoneGap : p.offset()])
}

// Line returns the place's line, counted from 1.
func (p Place) Line() int { return p.position().line + 1 }

// excerpt returns the characters of the place's line before it, and from it on. Files that are one long line are cut.
func (p Place) excerpt() (before, after []rune) {
	const reach = 100
	const reachInBytes = (reach + 1) * utf8.UTFMax
	text, offset := p.File.Text, p.offset()
	head := text[max(offset-reachInBytes, 0):offset]
	tail, _, _ := strings.Cut(text[offset:min(offset+reachInBytes, len(text))], "\n")
	before = []rune(head[strings.LastIndexByte(head, '\n')+1:])
	after = []rune(tail)
	return before[max(len(before)-reach, 0):], after[:min(len(after), reach)]
}

// Errorf returns an error at the place.
func (p Place) Errorf(format string, args ...any) *Diagnostic {
	at := p.position()
	before, after := p.excerpt()
	message := fmt.Sprintf(format, args...)
	return &Diagnostic{
		Path: p.File.Path, Line: at.line + 1, Column: at.column + 1, Severity: Error,
		Message: message + explainCharacters(message),
		Source:  printable(string(before) + string(after)), caret: len(before),
	}
}

// AtLine returns the start of a line, counted from 1, or of the last line if there are fewer.
func (f *File) AtLine(line int) Place {
	offset := 0
	for range line - 1 {
		offset += strings.IndexByte(f.Text[offset:], '\n') + 1
	}
	return f.At(offset)
}
