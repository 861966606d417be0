package diag

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// File is a text that diagnostics can point into.
type File struct {
	Path string
	Text string // UTF-8, with lines ended by \n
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
	file := &File{path, strings.TrimSuffix(text, "\x1a")}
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

func (p Place) before() string { return p.File.Text[:min(max(p.Offset, 0), len(p.File.Text))] }

// Line returns the place's line, counted from 1.
func (p Place) Line() int { return 1 + strings.Count(p.before(), "\n") }

// Errorf returns an error at the place.
func (p Place) Errorf(format string, args ...any) *Diagnostic {
	const reach = 100 // characters shown on each side, for files that are one long line
	before := p.before()
	start := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(p.File.Text[start:], "\n")
	characters, column := []rune(line), utf8.RuneCountInString(before[start:])
	from, to := max(column-reach, 0), min(column+reach, len(characters))
	message := fmt.Sprintf(format, args...)
	return &Diagnostic{
		Path: p.File.Path, Line: p.Line(), Column: column + 1, Severity: Error,
		Message: message + explainCharacters(message),
		Source:  printable(string(characters[min(from, to):to])), caret: column - from,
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
