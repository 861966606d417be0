package board

// Color is what stands on a point, or whose turn it is.
type Color uint8

// The colours. Arrays indexed by Color have length 3.
const (
	Empty Color = iota
	Black
	White
)

// Opponent returns White for Black and Black for White.
func (c Color) Opponent() Color { return Black + White - c }

// String returns the colour's code: "black", "white" or "empty".
func (c Color) String() string { return [...]string{"empty", "black", "white"}[c] }

// ColorNames returns the codes of colours, in order. It is never nil.
func ColorNames(colors []Color) []string {
	names := make([]string, len(colors))
	for i, color := range colors {
		names[i] = color.String()
	}
	return names
}

// ParseColor reads "black", "white", "b" or "w" in either letter case. Anything else is Empty.
func ParseColor(code string) Color {
	switch foldName(code) {
	case "black", "b":
		return Black
	case "white", "w":
		return White
	}
	return Empty
}

// Position is the stones on a layout and the edges now present. Copies share
// memory, so Clone one before changing it.
type Position struct {
	Layout *Layout

	stones    []Color
	neighbors [][]Point // shared between clones until an edge changes
	hash      uint64
}

// NewPosition returns an empty board with every edge present.
func NewPosition(l *Layout) Position {
	return Position{Layout: l, stones: make([]Color, l.Len()), neighbors: l.links}
}

// Clone returns a position that can be changed without affecting this one.
func (pos *Position) Clone() Position {
	clone := *pos
	clone.stones = append([]Color(nil), pos.stones...)
	return clone
}

// At returns what stands on p.
func (pos *Position) At(p Point) Color { return pos.stones[p] }

// Set puts a stone on p or empties it, capturing nothing.
func (pos *Position) Set(p Point, c Color) {
	pos.hash ^= stoneKey(p, pos.stones[p]) ^ stoneKey(p, c)
	pos.stones[p] = c
}

// Points returns every point that holds c.
func (pos *Position) Points(c Color) []Point {
	var points []Point
	for p, stone := range pos.stones {
		if stone == c {
			points = append(points, Point(p))
		}
	}
	return points
}

// Neighbors returns the points joined to p now. Callers must not change it.
func (pos *Position) Neighbors(p Point) []Point { return pos.neighbors[p] }

// Joined reports whether an edge is present between a and b.
func (pos *Position) Joined(a, b Point) bool { return contains(pos.neighbors[a], b) }

// ToggleEdges adds each absent edge from p to the other points and removes each present one.
func (pos *Position) ToggleEdges(p Point, others []Point) {
	pos.neighbors = append([][]Point(nil), pos.neighbors...)
	for _, q := range others {
		pos.neighbors[p] = toggled(pos.neighbors[p], q)
		pos.neighbors[q] = toggled(pos.neighbors[q], p)
		pos.hash ^= edgeKey(p, q)
	}
}

func toggled(points []Point, p Point) []Point {
	result := make([]Point, 0, len(points)+1)
	for _, q := range points {
		if q != p {
			result = append(result, q)
		}
	}
	if len(result) == len(points) {
		result = append(result, p)
	}
	return result
}

// Hash is equal for equal positions on one layout.
func (pos *Position) Hash() uint64 { return pos.hash }

// Equal reports whether two positions on one layout have the same stones and edges.
func (pos *Position) Equal(other *Position) bool {
	if pos.hash != other.hash {
		return false
	}
	for p, stone := range pos.stones {
		if other.stones[p] != stone {
			return false
		}
	}
	for _, edge := range pos.Layout.Edges {
		if pos.Joined(edge[0], edge[1]) != other.Joined(edge[0], edge[1]) {
			return false
		}
	}
	return true
}

func stoneKey(p Point, c Color) uint64 {
	if c == Empty {
		return 0
	}
	return mix(uint64(p)<<2 | uint64(c))
}

func edgeKey(p, q Point) uint64 {
	const apartFromStones = 1 << 40
	return mix(apartFromStones | uint64(min(p, q))<<16 | uint64(max(p, q)))
}

// mix is the SplitMix64 finaliser, which stands in for a table of random keys.
func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
