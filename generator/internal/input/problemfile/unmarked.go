package problemfile

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Unmarked says which lines are right in a problem that marks none as right.
type Unmarked string

// The ways to read such a problem.
const (
	GuessFirst Unmarked = ""      // the first, with a warning if there were others
	First      Unmarked = "first" // the first
	AllRight   Unmarked = "right" // all that are not marked wrong
)

// settle decides which lines are right. It returns the place of a guess, if it had to make one.
func (w *walker) settle() (guess *diag.Place) {
	isMarked := w.sawAnswer || slices.ContainsFunc(w.lines, func(l *Variation) bool { return l.verdict.isGood() })
	var open []*Variation
	for _, l := range w.lines {
		l.Right = l.verdict.isGood() && !l.CommentOnly
		if l.verdict == unmarked && !l.CommentOnly {
			open = append(open, l)
		}
	}
	switch {
	case isMarked:
	case w.rule == AllRight || w.sawWV: // programs that write WV put it on every wrong line
		for _, l := range open {
			l.Right = true
		}
	default:
		guess = followMainLine(open)
	}
	excuseUnreachable(w.lines)
	// The browser takes the first line that fits.
	slices.SortStableFunc(w.lines, func(a, b *Variation) int { return rank(a) - rank(b) })
	if w.rule == First {
		return nil
	}
	for _, l := range open {
		l.Guessed = guess != nil
	}
	return guess
}

func rank(l *Variation) int {
	if l.Choice {
		return 0
	}
	return 1
}

// followMainLine approves the lines in which the learner always makes the first
// move that the file lists. It returns the first move that it had to reject.
func followMainLine(lines []*Variation) (rejected *diag.Place) {
	chosen := map[string]string{} // the learner's move, by the moves before it
	for _, l := range lines {
		l.Right = true
		for i := 0; i < len(l.Moves) && l.Right; i += 2 {
			before := strings.Join(l.Moves[:i], " ")
			if chosen[before] == "" {
				chosen[before] = l.Moves[i]
			}
			l.Right = chosen[before] == l.Moves[i]
			if !l.Right && rejected == nil {
				rejected = &l.Places[i]
			}
		}
	}
	return rejected
}

// excuseUnreachable finds the lines that are not right only because the opponent
// leaves the solution, or because they stop early. The learner has made no mistake in them.
func excuseUnreachable(lines []*Variation) {
	onSolution := map[string]bool{}
	for _, l := range lines {
		for i := 0; l.Right && i < len(l.Moves); i++ {
			onSolution[strings.Join(l.Moves[:i+1], " ")] = true
		}
	}
	for _, l := range lines {
		shared := 0
		for shared < len(l.Moves) && onSolution[strings.Join(l.Moves[:shared+1], " ")] {
			shared++
		}
		if !l.Right && (shared == len(l.Moves) || shared%2 == 1) {
			l.CommentOnly = true
		}
	}
}
