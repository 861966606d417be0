package general

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const far = 100

// gaps holds each point's distance from the two targets, in half moves.
type gaps struct {
	from  [2][maxPoints]uint8
	queue []board.Point
}

func (f *Fight) judgeJoin(s *rules.State, left int, p *proof) (over bool) {
	p.winner = f.owner.Opponent()
	p.zone.add(f.other)
	switch {
	case s.Position.At(f.target) != f.owner || s.Position.At(f.other) != f.owner:
		return true
	case f.group(f.target).stones.has(f.other):
		*p = f.safety.solve(s, unlimited)
		p.zone.add(f.other)
		f.anchor(&p.zone, s)
		return true
	case left == 0:
		f.addLinks(&p.zone, f.group(f.target).stones)
		return true
	}
	// The gap can overstate the moves needed by one, where a capture frees liberties.
	limit := min(f.safe, left+2)
	if f.measureGap(limit, &p.zone) < limit {
		return false
	}
	f.anchor(&p.zone, s)
	return true
}

// measureGap returns how many moves in a row would join the targets: one for
// each empty point on the way, and for each liberty of a group in the way. It
// adds to the zone the routes of up to limit moves.
func (v *shared) measureGap(limit int, zone *set) int {
	v.spread(0, v.target, 2*limit)
	v.spread(1, v.other, 2*limit)
	for _, p := range v.gaps.queue {
		if v.route(p) <= limit {
			zone.add(p)
			if v.pos.At(p) == v.owner.Opponent() {
				zone.join(&v.group(p).liberties)
			}
		}
	}
	return v.route(v.other)
}

// route returns the length of the shortest route through p, as last measured.
func (v *shared) route(p board.Point) int {
	return (int(v.gaps.from[0][p]) + int(v.gaps.from[1][p])) / 2
}

func (v *shared) spread(side int, start board.Point, limit int) {
	distance := v.gaps.from[side][:v.pos.Layout.Len()]
	for i := range distance {
		distance[i] = far
	}
	distance[start] = 0
	queue := v.gaps.queue[:0]
	queue = append(queue, start)
	for i := 0; i < len(queue); i++ {
		p := queue[i]
		for _, q := range v.pos.Layout.Links(p) {
			if d := int(distance[p]) + v.stepCost(p, q); d <= limit && d < int(distance[q]) {
				distance[q], queue = uint8(d), append(queue, q)
			}
		}
	}
	v.gaps.queue = queue
}

// stepCost is half the cost of p plus half that of q, in half moves, so that it is the same both ways.
func (v *shared) stepCost(p, q board.Point) int {
	a, b, enemy := v.pos.At(p), v.pos.At(q), v.owner.Opponent()
	cost := v.pointCost(p) + v.pointCost(q)
	switch {
	case v.flips && !v.pos.Joined(p, q):
		if !v.canFlip(p) && !v.canFlip(q) || a == v.owner && b == v.owner {
			return far
		}
		return cost + 2
	case a == enemy && b == enemy:
		return 0
	case a != b && a != v.owner && b != v.owner:
		return cost - 2 // the empty point is one of the group's liberties
	}
	return cost
}

func (v *shared) pointCost(p board.Point) int {
	switch v.pos.At(p) {
	case board.Empty:
		return 1
	case v.owner:
		return 0
	}
	return v.group(p).libertyCount
}
