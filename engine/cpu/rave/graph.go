package rave

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/dice"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// A move places on the point with its number, or flips at move-flipBase.
type move = int16

const (
	flipBase  move = 384
	pass      move = 2 * flipBase
	noMove         = pass + 1
	moveKinds      = noMove + 1

	centerSpokes = 3
)

type site struct {
	color  board.Color
	degree uint8
	// interior is true where a flip can be made once there are three spokes.
	interior bool
	links    [6]move // the joined points come first
	head     move    // the stone that holds the group's totals
	next     move    // the group's stones form a ring
	slot     int16   // an empty point's index in graph.empty

	// A group counts a liberty once for each edge to it. With the sum of those
	// points and of their squares, that tells whether they are all one point.
	size, liberties int16
	sum, squares    int32
}

func (s *site) joined() []move { return s.links[:s.degree] }

func (s *site) addLiberty(p move, times int16) {
	s.liberties += times
	s.sum += int32(times) * int32(p)
	s.squares += int32(times) * int32(p) * int32(p)
}

// inAtari is false for a group with no liberty, which a set-up position can hold.
func (s *site) inAtari() bool {
	return s.liberties > 0 && int64(s.liberties)*int64(s.squares) == int64(s.sum)*int64(s.sum)
}

func (s *site) lastLiberty() move { return move(s.sum / int32(s.liberties)) }

// turn is the part of a graph that is not by point.
type turn struct {
	toPlay   board.Color
	last     move
	banned   move // the move that would undo the last one
	passes   int
	captures [3]int
	empties  int
	hash     uint64
}

// graph is a fast board for any game: it knows points and edges, but no geometry.
type graph struct {
	turn
	sites []site
	empty []move
}

func newGraph(s *rules.State) *graph {
	pos, n := &s.Position, s.Layout().Len()
	g := &graph{sites: make([]site, n), empty: make([]move, n)}
	for i := range g.sites {
		p, at := board.Point(i), &g.sites[i]
		links := s.Layout().Links(p)
		at.interior = s.Game.Traits().Flips && len(links) == len(at.links)
		absent := len(links)
		for _, q := range links {
			if pos.Joined(p, q) {
				at.links[at.degree] = move(q)
				at.degree++
			} else {
				absent--
				at.links[absent] = move(q)
			}
		}
		g.vacate(move(p))
	}
	for p := range g.sites {
		if color := pos.At(board.Point(p)); color != board.Empty {
			g.put(move(p), color)
		}
	}
	g.turn = turn{s.ToPlay, moveOf(s.Last), noMove, min(s.Passes, 1), s.Captures, g.empties, hashOf(pos)}
	if s.Ko != board.NoPoint {
		g.banned = move(s.Ko)
	}
	return g
}

func moveOf(a rules.Action) move {
	switch a.Kind {
	case rules.Place:
		return move(a.Point)
	case rules.Flip:
		return flipBase + move(a.Point)
	}
	return pass
}

func actionOf(m move) rules.Action {
	switch {
	case m < flipBase:
		return rules.PlaceAt(board.Point(m))
	case m < pass:
		return rules.FlipAt(board.Point(m - flipBase))
	}
	return rules.PassAction
}

func stoneKey(p move, c board.Color) uint64 { return dice.Mix(uint64(p)<<2 | uint64(c)) }
func edgeKey(p, q move) uint64              { return dice.Mix(uint64(max(p, q))<<32 | uint64(min(p, q))) }

func hashOf(pos *board.Position) (hash uint64) {
	for i := range pos.Layout.Len() {
		p := board.Point(i)
		if pos.At(p) != board.Empty {
			hash ^= stoneKey(move(p), pos.At(p))
		}
		for _, q := range pos.Neighbors(p) {
			if q < p {
				hash ^= edgeKey(move(p), move(q))
			}
		}
	}
	return hash
}

func (g *graph) copyFrom(from *graph) {
	g.turn = from.turn
	copy(g.sites, from.sites)
	copy(g.empty, from.empty)
}

func (g *graph) group(p move) *site { return &g.sites[g.sites[p].head] }

func (g *graph) isCenter(p move) bool {
	at := &g.sites[p]
	return at.interior && at.degree == centerSpokes && at.color == board.Empty
}

func (g *graph) vacate(p move) {
	g.sites[p].color, g.sites[p].slot = board.Empty, int16(g.empties)
	g.empty[g.empties] = p
	g.empties++
}

// put sets a stone and joins it to its group, capturing nothing.
func (g *graph) put(p move, color board.Color) {
	at := &g.sites[p]
	g.empties--
	moved := g.empty[g.empties]
	g.empty[at.slot], g.sites[moved].slot = moved, at.slot
	g.hash ^= stoneKey(p, color)
	at.color, at.head, at.next = color, p, p
	at.size, at.liberties, at.sum, at.squares = 1, 0, 0, 0
	for _, q := range at.joined() {
		other := &g.sites[q]
		if other.color == board.Empty {
			g.sites[at.head].addLiberty(q, 1)
			continue
		}
		g.sites[other.head].addLiberty(p, -1)
		if other.color == color && other.head != at.head {
			g.merge(other.head, at.head)
		}
	}
}

func (g *graph) merge(a, b move) {
	if g.sites[a].size < g.sites[b].size {
		a, b = b, a
	}
	large, small := &g.sites[a], &g.sites[b]
	large.size += small.size
	large.liberties += small.liberties
	large.sum += small.sum
	large.squares += small.squares
	for p := b; g.sites[p].head != a; p = g.sites[p].next {
		g.sites[p].head = a
	}
	large.next, small.next = small.next, large.next
}

func (g *graph) capture(p move) {
	color := g.sites[p].color
	for ; g.sites[p].color == color; p = g.sites[p].next {
		g.vacate(p)
		g.hash ^= stoneKey(p, color)
		g.captures[color.Opponent()]++
		for _, q := range g.sites[p].joined() {
			if g.sites[q].color == color.Opponent() {
				g.group(q).addLiberty(p, 1)
			}
		}
	}
}

// play makes a move that is legal but for repetition.
func (g *graph) play(m move) {
	mover, enemy := g.toPlay, g.toPlay.Opponent()
	g.toPlay, g.last, g.banned = enemy, m, noMove
	if m == pass {
		g.passes++
		return
	}
	g.passes = 0
	before := g.captures[mover]
	var touched []move
	if m < flipBase {
		g.put(m, mover)
		touched = g.sites[m].joined()
	} else {
		g.flip(m - flipBase)
		touched = g.sites[m-flipBase].links[centerSpokes:]
	}
	for _, q := range touched {
		if g.sites[q].color == enemy && g.group(q).liberties == 0 {
			g.capture(q)
		}
	}
	switch taken := g.captures[mover] - before; {
	case m >= flipBase && taken == 0:
		g.banned = m
	case m < flipBase && taken == 1 && g.group(m).size == 1 && g.group(m).liberties == 1:
		g.banned = g.group(m).lastLiberty()
	}
}

func (g *graph) flip(p move) {
	links := &g.sites[p].links
	for i, q := range links {
		other, at := &g.sites[q], 0
		for other.links[at] != p {
			at++
		}
		change, border := int16(1), other.degree
		if i < centerSpokes {
			change, border = -1, border-1
		}
		other.links[at], other.links[border] = other.links[border], p
		other.degree += uint8(change)
		if other.color != board.Empty {
			g.group(q).addLiberty(p, change)
		}
		g.hash ^= edgeKey(p, q)
	}
	*links = [6]move{links[3], links[4], links[5], links[0], links[1], links[2]}
}

// canPlace reports whether the player to move may put a stone on the empty point p.
func (g *graph) canPlace(p move) bool {
	if p == g.banned {
		return false
	}
	for _, q := range g.sites[p].joined() {
		color := g.sites[q].color
		if color == board.Empty || (color == g.toPlay) != g.group(q).inAtari() {
			return true
		}
	}
	return false
}

// canFlip reports whether the player to move may flip at p.
func (g *graph) canFlip(p move) bool {
	if !g.isCenter(p) || flipBase+p == g.banned {
		return false
	}
	for _, q := range g.sites[p].joined() {
		if g.sites[q].color == g.toPlay && g.smothers(p, q) && !g.freedByFlip(p, q) {
			return false
		}
	}
	return true
}

// cutsOff reports whether a flip at p takes that liberty from the group on its spoke q.
func (g *graph) cutsOff(p, q move) bool {
	return !g.touches(g.sites[p].links[centerSpokes:], q)
}

func (g *graph) smothers(p, q move) bool { return g.group(q).inAtari() && g.cutsOff(p, q) }

// touches reports whether any of the points is in the group on q.
func (g *graph) touches(points []move, q move) bool {
	for _, r := range points {
		if g.sites[r].color != board.Empty && g.sites[r].head == g.sites[q].head {
			return true
		}
	}
	return false
}

// freedByFlip reports whether a flip at p captures stones next to the group on q.
func (g *graph) freedByFlip(p, q move) bool {
	for _, victim := range g.sites[p].joined() {
		if g.sites[victim].color != g.toPlay.Opponent() || !g.smothers(p, victim) {
			continue
		}
		for stone, left := victim, g.group(victim).size; left > 0; stone, left = g.sites[stone].next, left-1 {
			if g.touches(g.sites[stone].joined(), q) {
				return true
			}
		}
	}
	return false
}
