package score

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// A point is in a colour's sphere when it is this much nearer to it than to the opponent.
	sphereLead = 2
	// A gap is pointed out when closing it makes at least this much territory.
	leastGain = 2
	// far is more than any distance or cost on a board.
	far = 1 << 12
)

// Gaps returns the part of Count.Open that is in one colour's borders.
func Gaps(s *rules.State, dead []board.Point, color board.Color) []board.Point {
	if s.Rules.Ending != rules.AgreeOnDead {
		return nil
	}
	living := s.Position.Clone()
	for _, p := range wholeGroups(&s.Position, dead) {
		living.Set(p, board.Empty)
	}
	return gaps(&s.Position, &living, color, &board.Set{})
}

// gaps returns the fewest points that would wall a colour's sphere off from the
// opponent, where that makes territory, and adds the points behind them to unsealed.
func gaps(pos, living *board.Position, color board.Color, unsealed *board.Set) []board.Point {
	mine, theirs := distances(living, color), distances(living, color.Opponent())
	sphere := filter(living.Points(board.Empty), func(p board.Point) bool {
		return theirs[p] < far && theirs[p] >= mine[p]+sphereLead
	})
	if sphere == nil {
		return nil
	}
	wall := cheapestWall(pos, living, color, sphere)
	after := sealedTerritory(pos, living, wall, color)
	sealed := after.living
	unbuilt := unbuiltParts(sealed, wall, color)
	var needed board.Set
	for _, pocket := range sealed.Groups(board.Empty) {
		gained := filter(pocket, func(p board.Point) bool {
			owner, _ := after.verdict(p)
			return owner == color && theirs[p] < far
		})
		border := sealed.Touching(pocket, color)
		if len(gained) < leastGain || slices.ContainsFunc(border, unbuilt.Has) {
			continue
		}
		addAll(unsealed, pocket)
		addAll(&needed, border)
	}
	return filter(wall, needed.Has)
}

// unbuiltParts returns the added stones of a wall that close no gap, because there is no border
// there yet: they would be most of their stretch of it, or would merely smother a group.
func unbuiltParts(sealed *board.Position, added []board.Point, color board.Color) (unbuilt board.Set) {
	isAdded := board.SetOf(added)
	for _, p := range added {
		stretch := stretchOfWall(sealed, p)
		missing := len(filter(stretch, isAdded.Has))
		smothered := sealed.Smothered(sealed.Neighbors(p), color.Opponent())
		ringed := smothered != nil && len(filter(sealed.Touching(smothered, color), isAdded.Has)) > 1
		if 2*missing >= len(stretch) || ringed {
			unbuilt.Add(p)
		}
	}
	return unbuilt
}

// stretchOfWall returns the stones of p's colour that a chain of straight and diagonal steps joins to it.
func stretchOfWall(pos *board.Position, p board.Point) []board.Point {
	stretch, seen := []board.Point{p}, board.SetOf([]board.Point{p})
	for i := 0; i < len(stretch); i++ {
		site := pos.Layout.Sites[stretch[i]]
		for column := site.Column - 1; column <= site.Column+1; column++ {
			for row := site.Row - 1; row <= site.Row+1; row++ {
				q := pos.Layout.At(column, row)
				if q != board.NoPoint && pos.At(q) == pos.At(p) && !seen.Has(q) {
					seen.Add(q)
					stretch = append(stretch, q)
				}
			}
		}
	}
	return stretch
}

// sealedTerritory maps the board with a colour's stones added on a wall.
func sealedTerritory(pos, living *board.Position, wall []board.Point, color board.Color) *territoryMap {
	sealedPos, sealed := pos.Clone(), living.Clone()
	for _, p := range wall {
		sealedPos.Set(p, color)
		sealed.Set(p, color)
	}
	return mapTerritory(&sealedPos, &sealed)
}

// distances returns the steps over free points from each point to a colour's nearest stone.
func distances(living *board.Position, color board.Color) []int {
	steps := make([]int, living.Layout.Len())
	for p := range steps {
		if living.At(board.Point(p)) != color {
			steps[p] = far
		}
	}
	flood(living, living.Points(color), func(from, to board.Point) bool {
		free := living.At(to) == board.Empty
		if free {
			steps[to] = steps[from] + 1
		}
		return free
	})
	return steps
}

// cheapestWall is a minimum cut between the sphere and the opponent's stones.
// Each free point is a pipe from its entry to its exit, as wide as a stone there costs.
func cheapestWall(pos, living *board.Position, color board.Color, sphere []board.Point) []board.Point {
	entry := func(p board.Point) int { return 2 * int(p) }
	exit := func(p board.Point) int { return 2*int(p) + 1 }
	source, sink := 2*living.Layout.Len(), 2*living.Layout.Len()+1
	net := network{first: make([]int, sink+1), pipes: make([]pipe, 2)}
	for _, p := range sphere {
		net.join(source, exit(p), far)
	}
	free := living.Points(board.Empty)
	for _, p := range free {
		// A stone costs least where it joins the colour's own, which is where people see the gap.
		cost := 8 + 2*len(living.Neighbors(p))
		if pos.At(p) != board.Empty {
			cost *= 2
		}
		for _, q := range living.Neighbors(p) {
			switch living.At(q) {
			case color:
				cost -= 2
			case board.Empty:
				net.join(exit(p), entry(q), far)
			default:
				cost--
				net.join(exit(p), sink, far)
			}
		}
		net.join(entry(p), exit(p), cost)
	}
	for {
		net.seen = make([]bool, sink+1)
		if net.push(source, sink, far) == 0 {
			return filter(free, func(p board.Point) bool { return net.seen[entry(p)] && !net.seen[exit(p)] })
		}
	}
}

// network is a flow network. Pipes come in pairs, i and its reverse i^1; pipe 0 ends a list.
type network struct {
	first []int
	pipes []pipe
	seen  []bool
}

type pipe struct{ to, capacity, next int }

func (n *network) join(from, to, capacity int) {
	n.pipes = append(n.pipes, pipe{to, capacity, n.first[from]}, pipe{from, 0, n.first[to]})
	n.first[from], n.first[to] = len(n.pipes)-2, len(n.pipes)-1
}

// push sends up to limit along one path and returns how much arrived.
func (n *network) push(from, sink, limit int) int {
	if from == sink {
		return limit
	}
	n.seen[from] = true
	for i := n.first[from]; i != 0; i = n.pipes[i].next {
		if p := &n.pipes[i]; p.capacity > 0 && !n.seen[p.to] {
			if sent := n.push(p.to, sink, min(limit, p.capacity)); sent > 0 {
				p.capacity -= sent
				n.pipes[i^1].capacity += sent
				return sent
			}
		}
	}
	return 0
}
