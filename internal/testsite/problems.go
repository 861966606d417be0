package testsite

import (
	"fmt"
	"strings"
)

// Problem is one of a made-up series of problems on 19×19, which are all different.
// In each, Black captures a white stone that is in atari.
type Problem struct {
	SGF string
	// Right captures the stone, and Wrong lets it run.
	Right, Wrong string
}

// NthProblem returns a problem of the series, from 0 up to 10,000. extra holds further properties for its root.
func NthProblem(n int, extra string) Problem {
	const span, margin = 13, 3
	sides := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	x, y := margin+n%span, margin+n/span%span
	open, bystanders := sides[n/(span*span)%len(sides)], n/(span*span*len(sides))
	inSGF := func(dx, dy int) string { return fmt.Sprintf("[%c%c]", 'a'+x+dx, 'a'+y+dy) }
	name := func(dx, dy int) string { return fmt.Sprintf("%c%d", "ABCDEFGHJKLMNOPQRST"[x+dx], 19-y-dy) }

	black, white := "", inSGF(0, 0)
	for _, side := range sides {
		if side != open {
			black += inSGF(side[0], side[1])
		}
	}
	for bit, corner := range [][2]int{{3, 3}, {3, -3}, {-3, 3}, {-3, -3}} {
		if bystanders&(1<<bit) != 0 {
			white += inSGF(corner[0], corner[1])
		}
	}
	extra = strings.ReplaceAll(extra, "TARGET", name(0, 0))
	liberty, behind := inSGF(open[0], open[1]), inSGF(-2*open[0], -2*open[1])
	return Problem{
		SGF:   fmt.Sprintf("(;SZ[19]%sAB%sAW%sPL[B](;B%sTE[1])(;B%sBM[1];W%s))\n", extra, black, white, liberty, behind, liberty),
		Right: name(open[0], open[1]), Wrong: name(-2*open[0], -2*open[1]),
	}
}

// ProblemBook returns the first problems of the series as one collection, each with a prompt.
func ProblemBook(count int) string {
	var book strings.Builder
	for n := range count {
		book.WriteString(NthProblem(n, "C[Capture the stone on TARGET.]").SGF)
	}
	return book.String()
}
