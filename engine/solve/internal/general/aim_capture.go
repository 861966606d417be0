package general

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
)

// hasEscaped reports whether the target has liberties enough to be out of reach,
// and if so adds them to the zone.
func (f *Fight) hasEscaped(left int, zone *set) bool {
	g := f.group(f.target)
	spare, needed := g.liberties, min(f.safe, left+1) // a move takes at most one liberty
	if f.aim != takeOff {
		spare.remove(&f.region)
		needed = f.wayOut
	}
	if spare.count() < needed {
		return false
	}
	zone.join(&g.stones)
	for range needed {
		zone.add(spare.pop())
	}
	return true
}

// hasOneEyeAtMost reports whether the attacker can fill all of the target's
// space from its wall, but for one point or two that are joined. Nothing can
// then save the target, and the space is added to the zone.
func (v *shared) hasOneEyeAtMost(zone *set) bool {
	target := v.group(v.target)
	seen, front := target.stones, target.liberties
	front.join(&target.enemies)
	var storage [2]board.Point
	inner := storage[:0]
	for p := front.pop(); p >= 0; p = front.pop() {
		seen.add(p)
		if v.isWall(p) {
			continue
		}
		walled := false
		for _, q := range v.pos.Neighbors(p) {
			walled = walled || v.isWall(q)
			if !seen.has(q) {
				front.add(q)
			}
		}
		if !v.region.has(p) || !walled && (len(inner) == 2 || len(inner) == 1 && !v.pos.Joined(p, inner[0])) {
			return false
		}
		if !walled {
			inner = append(inner, p)
		}
	}
	zone.join(&seen)
	return true
}

// isWall reports whether p holds an attacker's stone that cannot be captured from inside the region.
func (v *shared) isWall(p board.Point) bool {
	if v.pos.At(p) != v.owner.Opponent() {
		return false
	}
	outside := v.group(p).liberties
	outside.remove(&v.region)
	return outside != set{}
}

const (
	maxEyeSize   = 8
	maxEyes      = 16
	maxEyeGroups = 64
)

// eye is a space walled in by the owner. Its masks have a bit for each group, by index.
type eye struct {
	points set
	walls  uint64
	vital  uint64 // the groups that touch every empty point in it
}

// hasTwoEyes reports whether the target can never be captured even if its
// owner only passes (Benson's test), and if so adds the reason to the zone.
func (v *shared) hasTwoEyes(zone *set) bool {
	target := v.group(v.target)
	if target.libertyCount < 2 || target.index >= maxEyeGroups {
		return false
	}
	var storage [maxEyes]eye
	var seen set
	eyes, alive := storage[:0], uint64(0)
	for waiting := uint64(1) << target.index; waiting != 0; waiting &^= alive {
		i := bits.TrailingZeros64(waiting)
		alive |= 1 << i
		rest := v.groups[i].liberties
		for p := rest.pop(); p >= 0 && len(eyes) < maxEyes; p = rest.pop() {
			if seen.has(p) {
				continue
			}
			if e := v.eyeAt(p, &seen); e.vital != 0 {
				eyes, waiting = append(eyes, e), waiting|e.walls
			}
		}
		if len(eyes) < 2 {
			return false
		}
	}
	for {
		var once, twice uint64
		for i := range eyes {
			if eyes[i].walls&^alive == 0 {
				once, twice = once|eyes[i].vital, twice|once&eyes[i].vital
			}
		}
		if twice&(1<<target.index) == 0 {
			return false
		}
		if alive&twice == alive {
			break
		}
		alive &= twice
	}
	for i := range eyes {
		if eyes[i].walls&^alive == 0 {
			zone.join(&eyes[i].points)
		}
	}
	for ; alive != 0; alive &= alive - 1 {
		zone.join(&v.groups[bits.TrailingZeros64(alive)].stones)
	}
	return true
}

// eyeAt returns the space around p. It is vital to no group if it is large or a flip could open it.
func (v *shared) eyeAt(p board.Point, seen *set) eye {
	e, pos := eye{vital: 1<<64 - 1}, v.pos
	var storage [maxEyeSize]board.Point
	space := append(storage[:0], p)
	e.points.add(p)
	seen.add(p)
	for i := 0; i < len(space) && e.vital != 0; i++ {
		p = space[i]
		var walls, touching uint64
		for _, q := range pos.Layout.Links(p) {
			switch {
			case pos.At(q) == v.owner:
				index := v.group(q).index
				if index >= maxEyeGroups {
					return eye{}
				}
				walls |= 1 << index
				if !v.flips || pos.Joined(p, q) {
					touching |= 1 << index
				}
			case e.points.has(q):
			case seen.has(q) || len(space) == maxEyeSize:
				return eye{}
			default:
				space = append(space, q)
				e.points.add(q)
				seen.add(q)
			}
		}
		if v.canFlip(p) && (len(space) > 1 || walls&(walls-1) != 0) {
			return eye{}
		}
		e.walls |= walls
		if pos.At(p) == board.Empty {
			e.vital &= touching
		}
	}
	return e
}

// canFlip reports whether p has the shape of a center, whatever stands on it.
func (v *shared) canFlip(p board.Point) bool {
	const links, spokes = 6, 3
	return v.flips && len(v.pos.Layout.Links(p)) == links && len(v.pos.Neighbors(p)) == spokes
}

// enclosure returns the region of a life-and-death fight: the chosen points, or
// else all that the target reaches without crossing an opposing stone, with the
// opposing stones that stand inside.
func (v *shared) enclosure(chosen []board.Point, weak int) (region set) {
	const pocket = 3 // the most empty points that stones inside the region can wall off
	attackers := v.holding(everywhere, v.owner.Opponent())
	region.addAll(chosen)
	if len(chosen) == 0 {
		region = v.flood(v.target, &attackers)
		rest := attackers
		for p := rest.pop(); p >= 0; p = rest.pop() {
			part := v.flood(p, &region)
			rest.remove(&part)
			if empty := v.holding(part, board.Empty); empty.count() <= pocket {
				region.join(&part)
			}
		}
	}
	var wall set
	v.addNeighbors(&wall, region)
	wall.keep(&attackers)
	for g := v.nextGroup(&wall); g != nil; g = v.nextGroup(&wall) {
		if g.libertyCount <= weak {
			region.join(&g.liberties)
		}
	}
	// Stones that can be captured from inside leave points to play on.
	rest := everywhere
	for g := v.nextGroup(&rest); g != nil; g = v.nextGroup(&rest) {
		outside := g.liberties
		outside.remove(&region)
		if outside == (set{}) {
			region.join(&g.stones)
		}
	}
	return region
}
