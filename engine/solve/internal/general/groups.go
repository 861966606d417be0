package general

import "github.com/hoshi-go/hoshi/engine/board"

const maxPoints = board.MaxGrid * board.MaxGrid

// group is a group of stones with what touches it.
type group struct {
	stones, liberties, enemies set
	size, libertyCount         int // the number of stones, and of liberties
	index                      int // in the order found
}

// groupFinder finds the groups of one position as they are asked for, without allocating.
type groupFinder struct {
	pos    *board.Position
	index  [maxPoints]int16 // one more than the index of the point's group, or 0
	groups [maxPoints]group
	count  int
	queue  [maxPoints]board.Point
}

// turnTo turns to a position. The groups of the one before are forgotten.
func (v *groupFinder) turnTo(pos *board.Position) {
	if v.pos != pos {
		v.pos, v.count = pos, 0
		clear(v.index[:pos.Layout.Len()])
	}
}

// group returns the group of the stone on p.
func (v *groupFinder) group(p board.Point) *group {
	if i := v.index[p]; i != 0 {
		return &v.groups[i-1]
	}
	g, color := &v.groups[v.count], v.pos.At(p)
	*g = group{index: v.count, size: 1}
	v.count++
	v.queue[0], v.index[p] = p, int16(v.count)
	for i := 0; i < g.size; i++ {
		g.stones.add(v.queue[i])
		for _, q := range v.pos.Neighbors(v.queue[i]) {
			switch stone := v.pos.At(q); {
			case stone == board.Empty:
				g.liberties.add(q)
			case stone != color:
				g.enemies.add(q)
			case v.index[q] == 0:
				v.queue[g.size], v.index[q] = q, int16(v.count)
				g.size++
			}
		}
	}
	g.libertyCount = g.liberties.count()
	return g
}

// nextGroup removes from points the first group that stands on any of them and
// returns it, or nil.
func (v *groupFinder) nextGroup(points *set) *group {
	for p := points.pop(); p >= 0 && int(p) < v.pos.Layout.Len(); p = points.pop() {
		if v.pos.At(p) != board.Empty {
			g := v.group(p)
			points.remove(&g.stones)
			return g
		}
	}
	return nil
}

// addLinks adds to into every point that an edge could join to one of points.
func (v *groupFinder) addLinks(into *set, points set) {
	for p := points.pop(); p >= 0; p = points.pop() {
		into.addAll(v.pos.Layout.Links(p))
	}
}

// addNeighbors adds to into every point that is joined to one of points now.
func (v *groupFinder) addNeighbors(into *set, points set) {
	for p := points.pop(); p >= 0; p = points.pop() {
		into.addAll(v.pos.Neighbors(p))
	}
}

// holding returns those of points that hold c.
func (v *groupFinder) holding(points set, c board.Color) (found set) {
	for p := points.pop(); p >= 0 && int(p) < v.pos.Layout.Len(); p = points.pop() {
		if v.pos.At(p) == c {
			found.add(p)
		}
	}
	return found
}

// flood returns the points reached from p without entering walls.
func (v *groupFinder) flood(p board.Point, walls *set) (reached set) {
	var front set
	for front.add(p); front != (set{}); {
		reached.join(&front)
		v.addNeighbors(&front, front)
		front.remove(&reached)
		front.remove(walls)
	}
	return reached
}
