package board

import "math/bits"

// Set is a set of points on any layout. The zero value is empty.
// Point p is bit p%64 of word p/64, which the methods write as p&63 and p>>6.
type Set [(MaxGrid*MaxGrid + 63) / 64]uint64

// SetOf returns the set of the given points.
func SetOf(points []Point) Set {
	var s Set
	for _, p := range points {
		s.Add(p)
	}
	return s
}

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool { return s[p>>6]>>(p&63)&1 != 0 }

// Add puts p in the set and reports whether it was new.
func (s *Set) Add(p Point) bool {
	word, bit := &s[p>>6], uint64(1)<<(p&63)
	added := *word&bit == 0
	*word |= bit
	return added
}

// Remove takes p out of the set.
func (s *Set) Remove(p Point) { s[p>>6] &^= 1 << (p & 63) }

// Merge adds all of another set's points.
func (s *Set) Merge(other *Set) {
	for i := range s {
		s[i] |= other[i]
	}
}

// Len is the number of points.
func (s *Set) Len() int {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// After returns the first point that comes after p, or NoPoint. After(NoPoint) is the first of all.
func (s *Set) After(p Point) Point {
	from := int(p) + 1
	for i := from >> 6; i < len(s); i++ {
		if word := s[i] >> (from & 63); word != 0 {
			return Point(from + bits.TrailingZeros64(word))
		}
		from = (i + 1) << 6
	}
	return NoPoint
}
