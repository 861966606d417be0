package diag_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

func TestPlacesInALongFile(t *testing.T) {
	text := strings.Repeat("a line\n", 700) + strings.Repeat("石é-", 3000) + "\nend"
	file := &diag.File{Path: "a", Text: text}
	for offset := range text {
		if offset%7 != 0 {
			continue
		}
		before := text[:offset]
		line, column := 1+strings.Count(before, "\n"), 1+utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
		got := file.At(offset).Errorf("here")
		if got.Line != line || got.Column != column || utf8.RuneCountInString(got.Source) > 200 || !strings.Contains(text, got.Source) {
			t.Fatalf("byte %d is at %d:%d, not %d:%d in %q", offset, line, column, got.Line, got.Column, got.Source)
		}
	}
}
