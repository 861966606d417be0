package diagram_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// draw reads a `board` block. It returns the board's size and its picture, and then any faults.
func draw(text string) string {
	file, log := &diag.File{Path: "p.md", Text: text}, &diag.Log{}
	src := &block.Source{Kind: "board", At: file.At(0), Log: log}
	var lines []block.Line
	offset := 0
	for line := range strings.Lines(text) {
		lines = append(lines, block.NewLine(line, file.At(offset)))
		offset += len(line)
	}
	src.SetLines(lines)
	var result []string
	if parsed := diagram.Kinds()["board"](src); parsed != nil {
		layout := parsed.Scene().Position.Layout
		result = append(result, fmt.Sprintf("%dx%d", layout.Width, layout.Height), diagram.Picture(parsed.Scene()))
	}
	for _, d := range log.Sorted() {
		result = append(result, fmt.Sprintf("%d:%d: %s: %s", d.Line, d.Column, d.Severity, d.Message))
	}
	return strings.Join(result, "\n")
}

func TestEveryWayToDrawOnePosition(t *testing.T) {
	const want = `3x3
+  A B C
3  . X .
2  X O .
1  . . .`
	for name, text := range map[string]string{
		"plain":            ". X .\nX O .\n. . .",
		"tight":            ".X.\nXO.\n...",
		"Sensei's Library": "$$\n$$ +-------+\n$$ | . X . |\n$$ | X O . |\n$$ | . . . |\n$$ +-------+",
		"row numbers":      "3 . X .\n2 X O .\n1 . . .",
		"column letters":   "A B C\n. X .\nX O .\n. . .",
		"small letters":    "3 . X .\n2 X O .\n1 . . .\n  a b c",
		"GNU Go":           "   A B C\n 3 . X . 3\n 2 X(O). 2     WHITE (O) has captured 0 stones\n 1 . + . 1\n   A B C",
		"in a frame":       "   A B C\n  +-----+\n3 |. X .|\n2 |X O .|\n1 |. . .|\n  +-----+",
		"full width":       "　ＡＢＣ\n３┌●┐\n２●○┤\n１└┴┘",
		"a word processor": ". X .\nX O .\n…",
		"for translators":  strings.TrimPrefix(want, "3x3\n"),
	} {
		if got := draw(text); got != want {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestDrawings(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"coordinates place a part", "   R S T\n19 . X .\n18 . O .", "19x19\n+  R S T\n19 . X .\n18 . O ."},
		{"a size places a corner", "size: 9\n\n  A B C\n2 . X .\n1 . O .", "9x9\n+  A B C\n2  . X .\n1  . O ."},
		{"edges place a corner", "$$c9\n$$ . X |\n$$ ? O |\n$$ ----+", "9x9\n+  H J\n2  . X\n1  ? O"},
		{"moves down a side are not row numbers", "3 . .\n2 X .\n1 . .", "3x3\n+  A B C\n3  3 . .\n2  2 X .\n1  1 . ."},
		{"labels along a side are not column letters", "a b c\n. X .\n. . .", "3x3\n+  A B C\n3  a b c\n2  . X .\n1  . . ."},
		{"played moves capture", "moves: B1\n\nX .\nO .", "2x2\n+  A B\n2  X .\n1  . 1"},
		{"marks and labels", "labels: A1=12\ncrop: A1 B2\n\n. . .\nY Q .\nX C .", "3x3\n+  A B\n2  Y Q\n1  12 C"},
		{"rows numbered from the top", "1 X .\n2 . .", "2x2\n+  A B\n2  X .\n1  . .\n1:1: warning: these rows are numbered from the top, but Hoshi's row 1 is at the bottom"},
		{"a short row", ". . .\n. X\n. . .", "2:3: error: this row has 2 points, but it needs 3"},
		{"a part beyond the board", "size: 9\n\n   R S T\n19 . X .\n18 . O .", "3:4: error: these coordinates do not fit the board"},
		{"a move twice", "1 1\n. .", "1:3: error: move 1 is on the board twice"},
	} {
		if got := draw(c.text); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}
