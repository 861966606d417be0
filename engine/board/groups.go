package board

// Group returns the points joined to p that hold the same thing: a group of
// stones, or an empty region. The first is p.
func (pos *Position) Group(p Point) []Point {
	var seen Set
	seen.Add(p)
	group := append(make([]Point, 0, 8), p)
	for i := 0; i < len(group); i++ {
		for _, q := range pos.neighbors[group[i]] {
			if pos.stones[q] == pos.stones[p] && seen.Add(q) {
				group = append(group, q)
			}
		}
	}
	return group
}

// Groups returns every group of a colour, or every empty region.
func (pos *Position) Groups(c Color) [][]Point {
	var seen Set
	var groups [][]Point
	for p, stone := range pos.stones {
		if stone != c || seen.Has(Point(p)) {
			continue
		}
		group := pos.Group(Point(p))
		for _, q := range group {
			seen.Add(q)
		}
		groups = append(groups, group)
	}
	return groups
}

// Touching returns the distinct points that hold c and are joined to any of points.
func (pos *Position) Touching(points []Point, c Color) []Point {
	var seen Set
	var found []Point
	for _, p := range points {
		for _, q := range pos.neighbors[p] {
			if pos.stones[q] == c && seen.Add(q) {
				found = append(found, q)
			}
		}
	}
	return found
}

// Liberties returns the liberties of the group on p.
func (pos *Position) Liberties(p Point) []Point { return pos.Touching(pos.Group(p), Empty) }

// HasLiberty reports whether the group on p has any liberty.
func (pos *Position) HasLiberty(p Point) bool {
	var seen Set
	seen.Add(p)
	return pos.reachesEmpty(p, &seen)
}

func (pos *Position) reachesEmpty(p Point, seen *Set) bool {
	for _, q := range pos.neighbors[p] {
		if pos.stones[q] == Empty {
			return true
		}
	}
	for _, q := range pos.neighbors[p] {
		if pos.stones[q] == pos.stones[p] && seen.Add(q) && pos.reachesEmpty(q, seen) {
			return true
		}
	}
	return false
}

// Smothered returns the stones of colour c whose groups stand on any of the
// given points and have no liberty.
func (pos *Position) Smothered(points []Point, c Color) []Point {
	var stones []Point
	for _, p := range points {
		if pos.stones[p] == c && !contains(stones, p) && !pos.HasLiberty(p) {
			stones = append(stones, pos.Group(p)...)
		}
	}
	return stones
}

// Surrounder returns the only colour that an empty region adjoins, or Empty.
func (pos *Position) Surrounder(region []Point) Color {
	black, white := len(pos.Touching(region, Black)) > 0, len(pos.Touching(region, White)) > 0
	switch {
	case black && !white:
		return Black
	case white && !black:
		return White
	}
	return Empty
}

// Surrounded returns, by colour, the empty points in regions that adjoin only
// that colour. The rest are under Empty.
func (pos *Position) Surrounded() [3][]Point {
	var points [3][]Point
	for _, region := range pos.Groups(Empty) {
		owner := pos.Surrounder(region)
		points[owner] = append(points[owner], region...)
	}
	return points
}
