package local

import "github.com/hoshi-go/hoshi/engine/board"

// Bounds says how far around a group a fight may spread.
type Bounds struct {
	// Margin is how many points beyond the stones in the fight can be played on.
	Margin int
	// Weak is the most liberties with which a stone of the outer wall can be attacked.
	Weak int
	// Room is how many points beyond the group are its own, and Outside how many moves it may make elsewhere.
	Room, Outside int
}

// Boundaries go from narrow to wide.
var Boundaries = [...]Bounds{
	{Margin: 2, Weak: 3, Room: 1, Outside: 1},
	{Margin: 3, Weak: 3, Room: 1, Outside: 2},
	{Margin: 3, Weak: 3, Room: 2, Outside: 3},
	{Margin: 4, Weak: 4, Room: 2, Outside: 4},
	{Margin: 4, Weak: 4, Room: 3, Outside: 5},
}

const (
	// roomy is how many points out of the opponent's reach make a chain an outer one.
	roomy = 12
	// largestSpace is the most such points that the target can have and still be enclosed.
	largestSpace = 24
	// spare is how many liberties beyond Weak keep even a surrounded part of the wall out of the fight.
	spare = 3
	// largestPocket is the most points that the margin can cut off from the outside and so take in.
	largestPocket = 8
	// farthest is how far from an outer stone the ground is its owner's, and farthestOnEdge the same along the edge.
	farthest, farthestOnEdge = 2, 4
)

// finder works out a boundary. It sorts the chains into strong ones, which are taken to be
// alive, inner ones, which are shut in with the target, and weak ones of the outer wall.
type finder struct {
	*Arena
	Bounds
	position
	space  mask    // the empty cells
	free   [2]mask // those that are out of the other side's reach
	strong mask
	inner  mask
}

// NewLife returns the arena for the life of the group that target belongs to, or nil if it is too large.
func NewLife(pos *board.Position, target board.Point, bounds Bounds) *Arena {
	a := newArena(pos, aimLife, neighbourhood(pos, target), target)
	if a == nil {
		a = newArena(pos, aimLife, pos.Group(target), target)
	}
	if a == nil {
		return nil
	}
	f := &finder{Arena: a, Bounds: bounds}
	f.stones = [2]mask{a.holding(pos, a.defender.Opponent()), a.holding(pos, a.defender)}
	f.space = a.empty(&f.position)
	chain := a.flood(a.target, f.stones[Defender])
	if chain.meets(a.rim) {
		return nil
	}
	for _, side := range [...]Side{Attacker, Defender} {
		f.free[side] = f.space.without(f.covered(f.stones[side.opponent()]))
	}
	f.sortChains(chain)
	a.members = f.group(chain)
	f.eachChain(f.inner.and(f.stones[Defender]).without(a.members), func(friend mask, _ Side) {
		if f.liberties(friend).count() >= f.Weak+spare {
			f.inner, f.strong = f.inner.without(friend), f.strong.or(friend)
		}
	})
	a.ShutIn = f.encloses(f.territory(a.members, Defender))
	a.playable = f.battleground(a.members)
	a.reach = bounds.Room
	f.closeOff()
	a.outer, a.spare = a.all.without(f.ownRoom()), int8(bounds.Outside)
	reach := a.flood(a.members, a.playable)
	a.WayOut = a.around(reach).meets(a.exits.or(a.held[Defender]).or(f.stones[Defender].without(a.playable)))
	return a
}

// neighbourhood returns the stones around which the window is laid: the target's
// chain, those that share a liberty with it, and the opposing ones that may race with it.
func neighbourhood(pos *board.Position, target board.Point) []board.Point {
	const raceLiberties = 4
	color, stones := pos.At(target), pos.Group(target)
	seen := board.SetOf(stones)
	for range 2 {
		friends := pos.Touching(pos.Touching(stones, board.Empty), color)
		for _, p := range append(friends, pos.Touching(stones, color.Opponent())...) {
			if seen.Has(p) || pos.At(p) != color && len(pos.Liberties(p)) > raceLiberties {
				continue
			}
			for _, q := range pos.Group(p) {
				seen.Add(q)
				stones = append(stones, q)
			}
		}
	}
	return stones
}

// covered returns the cells at which some stones stop an opponent from simply
// walking past: those around them, and the edge below a stone on the third line.
func (f *finder) covered(stones mask) mask {
	near := f.growSquare(stones)
	return near.or(f.around(near.without(f.edge)).and(f.edge))
}

// territory returns the empty cells that a chain can walk to without passing close to an opposing stone.
func (f *finder) territory(chain mask, side Side) mask {
	return f.flood(f.around(f.liberties(chain).or(chain)), f.free[side])
}

func (f *finder) liberties(chain mask) mask { return f.around(chain).and(f.space) }

// eachChain calls visit for every chain that has a stone among the cells.
func (f *finder) eachChain(cells mask, visit func(chain mask, side Side)) {
	for _, side := range [...]Side{Attacker, Defender} {
		for rest := cells.and(f.stones[side]); rest.any(); {
			chain := f.flood(rest.first(), f.stones[side])
			rest = rest.without(chain)
			visit(chain, side)
		}
	}
}

func (f *finder) sortChains(target mask) {
	home := f.territory(target, Defender)
	swapped := position{stones: [2]mask{f.stones[Defender], f.stones[Attacker]}}
	alive := f.twoEyes(&swapped, f.all).and(f.stones[Attacker]).or(f.twoEyes(&f.position, f.all).and(f.stones[Defender]))
	plenty := f.Weak + spare
	contested := f.around(f.stones[Defender])
	f.inner = target
	f.eachChain(f.all.without(target), func(chain mask, side Side) {
		territory, liberties := f.territory(chain, side), f.liberties(chain)
		outer := territory.meets(f.rim) || territory.count() >= roomy
		// A friend whose only room is the target's own is in the same boat.
		sameBoat := side == Defender && territory.within(home) && (f.encloses(home) || liberties.meets(f.liberties(target)))
		solid := side == Attacker && liberties.count() >= plenty && liberties.without(contested).count() >= 2
		switch {
		case chain.meets(f.rim) || chain.meets(alive) || solid:
			f.strong = f.strong.or(chain)
		case !outer || sameBoat:
			f.inner = f.inner.or(chain)
		case liberties.count() > f.Weak+1:
			f.strong = f.strong.or(chain)
		}
	})
	// A chain with two ways of connecting to a strong one is not shut in.
	f.eachChain(f.inner.without(target), func(chain mask, side Side) {
		liberties := f.liberties(chain)
		if liberties.and(f.around(f.strong.and(f.stones[side]))).count() >= 2 {
			f.inner = f.inner.without(chain)
		}
	})
}

func (f *finder) encloses(territory mask) bool {
	return !territory.meets(f.rim) && territory.count() <= largestSpace
}

// group returns the target's chain with the friends that are shut in with it.
func (f *finder) group(target mask) mask {
	friends := f.inner.and(f.stones[Defender])
	// A stone or two that have been thrown in do not divide a group.
	passable := f.space
	f.eachChain(f.inner.and(f.stones[Attacker]), func(chain mask, _ Side) {
		if chain.count() <= 2 {
			passable = passable.or(chain)
		}
	})
	group := target
	for before := nowhere; group != before; {
		before = group
		near := f.walk(group, f.space, 2).or(f.walk(group, passable, 1))
		if territory := f.territory(group, Defender); f.encloses(territory) {
			near = near.or(territory)
		}
		group = group.or(f.flood(f.around(near), friends))
	}
	return group
}

// battleground returns the cells that can be played on.
func (f *finder) battleground(group mask) mask {
	area := f.room(group, Defender)
	f.eachChain(f.around(area).and(f.inner).and(f.stones[Attacker]), func(chain mask, side Side) {
		if f.around(chain).meets(f.walk(group, f.space, 1)) {
			area = area.or(f.room(chain, side))
		}
	})
	// Chains that are short of liberties join the fight, and then those that are in contact with them.
	fighting, near := area.and(f.occupied()), area
	for range min(f.Margin, 2) {
		before := area
		f.eachChain(f.around(near).without(f.strong).without(area), func(chain mask, _ Side) {
			liberties := f.liberties(chain)
			inContact := f.around(chain).meets(f.walk(fighting, f.space, 1))
			weak := liberties.count() <= f.Weak || liberties.without(before).count() < 2 || chain.meets(f.inner)
			if inContact && weak || liberties.within(before) {
				area = area.or(f.walk(chain, f.space, f.runway(liberties)))
			}
		})
		fighting = area.without(before).and(f.occupied())
		near = fighting
	}
	area = f.withEdge(area)
	area = f.withPockets(area)
	// A chain that has no liberty outside can be captured, whatever was thought of it.
	f.eachChain(f.around(area).without(area), func(chain mask, _ Side) {
		if f.liberties(chain).within(area) && !chain.meets(f.rim) && !chain.meets(f.strong) {
			area = area.or(chain)
		}
	})
	return area.without(f.rim)
}

// withEdge lets an area run on along the edge, as far as beneath the cells just outside it. Otherwise a
// stone that crawls along the edge would reach safety before the one above it could be blocked.
func (f *finder) withEdge(area mask) mask {
	above := area.without(f.edge)
	above = above.or(f.around(above).and(f.space).without(f.edge))
	beneath := f.around(above).and(f.edge).and(f.space)
	const mostAdded = 2
	return area.or(f.walk(area.and(f.edge), beneath, mostAdded))
}

// ownRoom returns the cells on which the defender may play freely: the group's space,
// and the opposing stones that are shut in there or have no liberty elsewhere.
func (f *finder) ownRoom() mask {
	area := f.walk(f.members, f.space, f.Room)
	if territory := f.territory(f.members, Defender); f.encloses(territory) {
		area = area.or(f.walk(territory, f.space, 1))
	}
	area = f.withPockets(area)
	f.eachChain(f.around(area).and(f.playable).and(f.stones[Attacker]), func(chain mask, _ Side) {
		if liberties := f.liberties(chain); liberties.within(area) || liberties.count() == 1 {
			area = area.or(chain).or(liberties)
		}
	})
	return area.and(f.playable)
}

// withPockets adds to an area the small spaces that only it and its stones touch.
func (f *finder) withPockets(area mask) mask {
	for rest := f.space.without(area); rest.any(); {
		pocket := f.flood(rest.first(), rest)
		rest = rest.without(pocket)
		walls := f.around(pocket).without(pocket)
		if pocket.count() <= largestPocket && !pocket.meets(f.rim) && walls.within(area.or(f.inner)) {
			area = area.or(pocket)
		}
	}
	return area
}

// runway returns how far from a weak chain of the wall the fight may go: a chain
// that is nearly in atari must show that it can get away.
func (f *finder) runway(liberties mask) int {
	return max(min(f.Margin, f.Weak+1-liberties.count()), 1)
}

// room returns some stones that are shut in, with their own space and the margin around.
func (f *finder) room(stones mask, side Side) mask {
	area := f.walk(stones, f.space, f.Margin)
	if territory := f.territory(stones, side); f.encloses(territory) {
		area = area.or(f.walk(territory, f.space, 1))
	}
	return area
}

// closeOff gives each empty cell just outside the battleground to the side whose outer
// stones are nearest. One that is far from both is a way out.
func (f *finder) closeOff() {
	outerStones := f.occupied().without(f.playable)
	ring := f.around(f.playable).and(f.space).without(f.playable)
	open := ring
	for steps := 1; steps <= farthestOnEdge; steps++ {
		if steps > farthest {
			ring = ring.and(f.edge)
		}
		for _, side := range [...]Side{Attacker, Defender} {
			near := f.walk(outerStones.and(f.stones[side]), f.space, steps).and(ring).and(open)
			f.held[side] = f.held[side].or(near)
			open = open.without(near)
		}
	}
	lanes := f.openLanes(outerStones.and(f.stones[Attacker]))
	f.held[Attacker], f.exits = f.held[Attacker].without(lanes), open.or(lanes)
	f.anchors = f.all.without(f.playable)
}

// openLanes returns the attacker's cells at which the second line leaves the battleground with no stone
// of the wall ahead. A wall on the third line does not stop a group that crawls so far without being blocked.
func (f *finder) openLanes(wall mask) mask {
	second := f.around(f.edge).without(f.edge)
	low := second.or(f.edge)
	blocked := f.walk(wall.and(low), low.and(f.space).without(f.playable), farthestOnEdge)
	leaving := f.around(second.and(f.playable).and(f.space)).and(second)
	return f.held[Attacker].and(leaving).without(blocked)
}
