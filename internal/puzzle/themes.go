package puzzle

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

var goalThemes = map[solve.Kind]string{
	solve.Capture: "capture", solve.Save: "escape", solve.Kill: "kill", solve.Live: "live", solve.Connect: "connect", solve.Cut: "cut",
}

// themesOf returns the theme of a puzzle's goal, and those that the main line of every solution shows.
func themesOf(p *Puzzle, e *exercise.Exercise) []string {
	themes := []string{goalThemes[p.Goal.Kind]}
	if p.Goal.Result != solve.Outright {
		themes = append(themes, string(p.Goal.Result))
	}
	if isRace(p, e) {
		themes = append(themes, "race")
	}
	return append(themes, tactics(p)...)
}

// tactics returns the themes that can be read off the main lines.
func tactics(p *Puzzle) (themes []string) {
	for _, tactic := range []struct {
		theme string
		shows func(solve.Goal, []*rules.State) bool
	}{
		{"ladder", isLadder}, {"net", isNet}, {"double-atari", hasDoubleAtari},
		{"snapback", anyMove(isSnapback)}, {"throw-in", anyMove(isThrowIn)},
		{"shortage-of-liberties", anyMove(forbidsConnecting)}, {"false-eye", anyMove(decidesAnEye)},
		{"flip-capture", flipsFor(solve.Capture)}, {"flip-save", flipsFor(solve.Save)}, {"flip-eye", flipsFor(solve.Kill, solve.Live)},
	} {
		lacks := func(line []*rules.State) bool { return !tactic.shows(p.Goal, line) }
		if !slices.ContainsFunc(p.Lines, lacks) {
			themes = append(themes, tactic.theme)
		}
	}
	return themes
}

// anyMove turns a test of one of the player's placements into a test of a line.
func anyMove(test func(solve.Goal, *rules.State) bool) func(solve.Goal, []*rules.State) bool {
	return func(goal solve.Goal, line []*rules.State) bool {
		return slices.ContainsFunc(line, func(after *rules.State) bool {
			return after.Mover == line[0].Mover && after.Last.Kind == rules.Place && test(goal, after)
		})
	}
}

func flipsFor(kinds ...solve.Kind) func(solve.Goal, []*rules.State) bool {
	return func(goal solve.Goal, line []*rules.State) bool {
		return line[0].Last.Kind == rules.Flip && slices.Contains(kinds, goal.Kind)
	}
}

func onEdge(pos *board.Position, p board.Point) bool { return len(pos.Layout.Links(p)) < 4 }

// isLadder: the target is in atari after each move, and twice at least runs away from the edge.
func isLadder(goal solve.Goal, line []*rules.State) bool {
	runs := 0
	for _, after := range line[:len(line)-1] {
		pos := &after.Position
		switch {
		case goal.Kind != solve.Capture || !pos.Layout.IsGrid() || after.Last.Kind != rules.Place || len(after.Captured) > 0:
			return false
		case after.Mover == line[0].Mover && len(pos.Liberties(goal.Target)) != 1:
			return false
		case after.Mover != line[0].Mover && !onEdge(pos, after.Last.Point) && len(pos.Liberties(goal.Target)) == 2:
			runs++
		}
	}
	return runs >= 2
}

// isNet: the first stone touches nothing of the opponent's, and stands in the way of the target's liberties.
func isNet(goal solve.Goal, line []*rules.State) bool {
	after := line[0]
	pos, move := &after.Position, after.Last.Point
	if goal.Kind != solve.Capture || after.Last.Kind != rules.Place || !pos.Layout.IsGrid() || len(after.Captured) > 0 || onEdge(pos, move) {
		return false
	}
	touchesWeak := slices.ContainsFunc(pos.Touching([]board.Point{move}, after.ToPlay), func(p board.Point) bool {
		return len(pos.Liberties(p)) <= 2 || slices.Contains(pos.Group(goal.Target), p)
	})
	liberties := pos.Liberties(goal.Target)
	blocked := slices.DeleteFunc(slices.Clone(liberties), func(p board.Point) bool { return !pos.Joined(p, move) })
	return !touchesWeak && len(liberties) <= 3 && len(blocked) >= min(2, len(liberties))
}

// hasDoubleAtari: a move puts two chains in atari, and the line goes on to capture one of them.
func hasDoubleAtari(_ solve.Goal, line []*rules.State) bool {
	for i := 0; i < len(line); i += 2 {
		after := line[i]
		if after.Last.Kind != rules.Place {
			continue
		}
		pos := &after.Position
		var stones, lastLiberties []board.Point
		for _, p := range pos.Touching([]board.Point{after.Last.Point}, after.ToPlay) {
			liberties := pos.Liberties(p)
			if len(liberties) == 1 && !slices.Contains(lastLiberties, liberties[0]) {
				stones, lastLiberties = append(stones, p), append(lastLiberties, liberties[0])
			}
		}
		takesOne := func(later *rules.State) bool {
			return slices.ContainsFunc(stones, func(p board.Point) bool { return slices.Contains(later.Captured, p) })
		}
		// A line that is not about a capture may stop before one is made.
		settled := i == len(line)-1 && len(pos.Liberties(after.Last.Point)) > 1
		if len(stones) >= 2 && (settled || slices.ContainsFunc(line[i+1:], takesOne)) {
			return true
		}
	}
	return false
}

// taken returns the state after the opponent has captured a lone stone that was just played into atari, or nil.
func taken(after *rules.State) *rules.State {
	pos, move := &after.Position, after.Last.Point
	liberties := pos.Liberties(move)
	if len(after.Captured) > 0 || len(pos.Group(move)) > 1 || len(liberties) != 1 {
		return nil
	}
	next, _ := after.Play(rules.PlaceAt(liberties[0]))
	return next
}

// isSnapback: whoever takes the stone is captured by playing there again.
func isSnapback(_ solve.Goal, after *rules.State) bool {
	next := taken(after)
	if next == nil {
		return false
	}
	again, _ := next.Play(after.Last)
	return again != nil && len(again.Captured) > 1 && slices.Contains(again.Captured, next.Last.Point)
}

// isThrowIn: a stone is given away between the opponent's, and not for a snapback.
func isThrowIn(goal solve.Goal, after *rules.State) bool {
	return taken(after) != nil && isCuttingStone(&after.Position, after.Last.Point) && !isSnapback(goal, after)
}

// forbidsConnecting: a move puts a chain in atari which could connect, but only to be captured with more.
func forbidsConnecting(_ solve.Goal, after *rules.State) bool {
	pos := &after.Position
	return slices.ContainsFunc(pos.Touching([]board.Point{after.Last.Point}, after.ToPlay), func(p board.Point) bool {
		liberties := pos.Liberties(p)
		if len(liberties) != 1 {
			return false
		}
		joined, _ := after.Play(rules.PlaceAt(liberties[0]))
		return joined != nil && len(joined.Captured) == 0 &&
			len(joined.Position.Group(p)) > len(pos.Group(p))+1 && len(joined.Position.Liberties(p)) == 1
	})
}

// decidesAnEye: a move takes the diagonal that makes an eye of the group false, or keeps it from being so.
func decidesAnEye(goal solve.Goal, after *rules.State) bool {
	pos, l, move := &after.Position, after.Layout(), after.Last.Point
	if !goal.Kind.Enclosed() || !l.IsGrid() {
		return false
	}
	attacker := after.Mover
	if goal.Kind == solve.Live {
		attacker = after.ToPlay
	}
	return slices.ContainsFunc(diagonals(l, move), func(eye board.Point) bool {
		walls := pos.Touching([]board.Point{eye}, attacker.Opponent())
		if pos.At(eye) != board.Empty || len(walls) < len(l.Links(eye)) {
			return false
		}
		others := slices.DeleteFunc(diagonals(l, eye), func(p board.Point) bool { return p == move || pos.At(p) != attacker })
		needed := 2
		if onEdge(pos, eye) {
			needed = 1
		}
		// Where one chain holds the eye on both sides of the diagonal, that diagonal does not matter.
		before := &after.Prev.Position
		apart := slices.ContainsFunc(walls, func(p board.Point) bool { return !slices.Contains(before.Group(walls[0]), p) })
		return len(others) == needed-1 && apart
	})
}

func diagonals(l *board.Layout, p board.Point) (points []board.Point) {
	site := l.Sites[p]
	for _, step := range [...][2]int{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		if q := l.At(site.Column+step[0], site.Row+step[1]); q != board.NoPoint {
			points = append(points, q)
		}
	}
	return points
}

// isRace: neither side is in atari, and the target would capture a chain of the player's if it moved first.
func isRace(p *Puzzle, e *exercise.Exercise) bool {
	pos, target := &p.Start.Position, p.Goal.Target
	if p.Goal.Kind != solve.Capture || len(pos.Group(target)) < 2 || len(pos.Liberties(target)) < 2 {
		return false
	}
	theirTurn := alone(p.Start, *pos, p.Start.ToPlay.Opponent())
	return slices.ContainsFunc(pos.Touching(pos.Group(target), p.Start.ToPlay), func(own board.Point) bool {
		liberties := len(pos.Liberties(own))
		if len(pos.Group(own)) < 2 || liberties < 2 || liberties > len(pos.Liberties(target))+1 {
			return false
		}
		theirs := solve.New(theirTurn, solve.Goal{Kind: solve.Capture, Target: own, Other: own})
		theirs.Watch = e.Watch
		theirs.Allow(5 * glanceNodes)
		return theirs.Judge(theirTurn) == solve.Wins
	})
}
