package gamefile

import (
	"fmt"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
)

// StoneLetters holds the letter for each board.Color.
const StoneLetters = ".XO"

// Draw draws a position, with other letters on some points.
func Draw(pos *board.Position, letters map[board.Point]byte) string {
	var b strings.Builder
	l := pos.Layout
	for _, row := range l.Rows {
		if name := l.Name(row[0]); l.IsGrid() {
			fmt.Fprintf(&b, "%2s", name[1:])
		} else {
			b.WriteString(name[:1] + strings.Repeat(" ", l.Width-len(row)))
		}
		for _, p := range row {
			letter, ok := letters[p]
			if !ok {
				letter = StoneLetters[pos.At(p)]
			}
			fmt.Fprintf(&b, " %c", letter)
		}
		b.WriteString("\n")
	}
	if l.IsGrid() {
		b.WriteString("  ")
		for _, p := range l.Rows[0] {
			b.WriteString(" " + l.Name(p)[:1])
		}
		b.WriteString("\n")
	}
	return b.String()
}
