package puzzle

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

const (
	// mostStones is how many a puzzle may have and still be taken in at a glance.
	mostStones, mostStonesForLife = 24, 32
	// widest is how far from the fight a stone may stand.
	widest = 3
)

// distance returns how many steps apart two points are, where a diagonal is one step.
func distance(l *board.Layout, a, b board.Point) int {
	dx, dy := l.Sites[a].X-l.Sites[b].X, l.Sites[a].Y-l.Sites[b].Y
	return (max(dx, -dx, dy, -dy) + board.Step/2) / board.Step
}

func nearest(pos *board.Position, points []board.Point, to board.Point) board.Point {
	return slices.MinFunc(points, func(a, b board.Point) int { return distance(pos.Layout, a, to) - distance(pos.Layout, b, to) })
}

// heart returns the points that a puzzle is about: its stones, the moves of its line, and what those capture.
func heart(p *Puzzle) []board.Point {
	pos := &p.Start.Position
	points := append(solve.New(p.Start, p.Goal).Group(), pos.Group(p.Goal.Other)...)
	for _, state := range p.Lines[0] {
		if state.Last.Point != board.NoPoint {
			points = append(append(points, state.Last.Point), state.Captured...)
		}
	}
	// The chains that race with the target belong to the fight, and stay whole.
	for _, stone := range pos.Touching(pos.Group(p.Goal.Target), pos.At(p.Goal.Target).Opponent()) {
		if len(pos.Liberties(stone)) <= min(len(pos.Liberties(p.Goal.Target)), 3) {
			points = append(points, pos.Group(stone)...)
		}
	}
	return points
}

// trim returns the position with only the stones near the fight, in which the same
// first move still decides the goal. It returns nil if too many are needed.
func (m *Miner) trim(p *Puzzle, nodes int) *rules.State {
	pos, middle := &p.Start.Position, heart(p)
	away := func(stone board.Point) int { return distance(pos.Layout, stone, nearest(pos, middle, stone)) }
	stones := append(pos.Points(board.Black), pos.Points(board.White)...)
	most := mostStones
	if p.Goal.Kind.Enclosed() {
		most = mostStonesForLife
	}
	holds := func(kept []board.Point) bool { return m.stillDecides(p, withOnly(p.Start, kept), nodes) }
	for reach := 1; reach <= widest; reach++ {
		kept := slices.DeleteFunc(slices.Clone(stones), func(stone board.Point) bool { return away(stone) > reach })
		if len(kept) > most+most/2 {
			break
		}
		if !holds(kept) {
			continue
		}
		// What is left of a chain that was cut through would only puzzle the reader.
		for _, chain := range strays(withOnly(p.Start, kept), middle) {
			without := slices.DeleteFunc(slices.Clone(kept), func(stone board.Point) bool { return slices.Contains(chain, stone) })
			if holds(without) {
				kept = without
			}
		}
		if len(kept) > most {
			break
		}
		return m.withLadderBreakers(p, withOnly(p.Start, kept))
	}
	return nil
}

// withLadderBreakers puts stones in the way of the ladders that would do the job of a net, as a book does.
func (m *Miner) withLadderBreakers(p *Puzzle, start *rules.State) *rules.State {
	// The ladder's fourth run is far enough not to touch the net.
	const mostBreakers, fourthRun = 2, 7
	ladder := p.Goal
	ladder.ByAtari = true
	for i := 0; i < mostBreakers && isNet(p.Goal, p.Lines[0]); i++ {
		e := m.exercise(start, ladder, 4*glanceNodes)
		if e.Judge(start) != solve.Wins {
			break
		}
		line := e.Line(start, fourthRun+2)
		if len(line) <= fourthRun || line[fourthRun].Last.Kind != rules.Place {
			break
		}
		pos := start.Position.Clone()
		pos.Set(line[fourthRun].Last.Point, pos.At(p.Goal.Target))
		start = alone(start, pos, start.ToPlay)
	}
	return start
}

// surroundings returns a state with only the stones that are near some points.
func surroundings(state *rules.State, middle []board.Point) *rules.State {
	const reach = 2
	pos := &state.Position
	return withOnly(state, slices.DeleteFunc(append(pos.Points(board.Black), pos.Points(board.White)...), func(stone board.Point) bool {
		return distance(pos.Layout, stone, nearest(pos, middle, stone)) > reach
	}))
}

// withOnly returns a state with only some of its stones.
func withOnly(state *rules.State, stones []board.Point) *rules.State {
	pos := state.Position.Clone()
	for p := range board.Point(pos.Layout.Len()) {
		if !slices.Contains(stones, p) {
			pos.Set(p, board.Empty)
		}
	}
	return alone(state, pos, state.ToPlay)
}

// strays returns the chains that have no stone on or right beside the heart, the smallest first.
func strays(state *rules.State, middle []board.Point) [][]board.Point {
	pos := &state.Position
	near := slices.Concat(middle, pos.Touching(middle, board.Black), pos.Touching(middle, board.White))
	chains := slices.DeleteFunc(allChains(pos), func(chain []board.Point) bool {
		return slices.ContainsFunc(chain, func(stone board.Point) bool { return slices.Contains(near, stone) })
	})
	slices.SortStableFunc(chains, func(a, b []board.Point) int { return len(a) - len(b) })
	return chains
}

// stillDecides reports whether a puzzle's first move reaches its goal from another start, and a pass does not.
func (m *Miner) stillDecides(p *Puzzle, start *rules.State, nodes int) bool {
	after, _ := start.Play(p.Lines[0][0].Last)
	e := m.exercise(start, p.Goal, 3*nodes)
	if p.Goal.Kind.Enclosed() && !e.ShutIn() {
		return false
	}
	return after != nil && e.Judge(after) == solve.Wins && e.Judge(solve.Pass(start)) == solve.Loses
}

// shortened leaves out the flips that are undone at once.
func shortened(flips []board.Point) (kept []board.Point) {
	for _, flip := range flips {
		if last := len(kept) - 1; last >= 0 && kept[last] == flip {
			kept = kept[:last]
		} else {
			kept = append(kept, flip)
		}
	}
	return kept
}
