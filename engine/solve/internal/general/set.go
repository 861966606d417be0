package general

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
)

// set is a board.Set with the algebra that the search needs.
type set board.Set

var everywhere = set{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1}

func (s *set) has(p board.Point) bool { return s[p>>6]>>(p&63)&1 != 0 }
func (s *set) add(p board.Point)      { s[p>>6] |= 1 << (p & 63) }
func (s *set) drop(p board.Point)     { s[p>>6] &^= 1 << (p & 63) }

func (s *set) addAll(points []board.Point) {
	for _, p := range points {
		s.add(p)
	}
}

func (s *set) join(other *set) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *set) keep(other *set) {
	for i := range s {
		s[i] &= other[i]
	}
}

func (s *set) remove(other *set) {
	for i := range s {
		s[i] &^= other[i]
	}
}

func (s *set) meets(other *set) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

func (s *set) count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// pop removes and returns the first point, or NoPoint.
func (s *set) pop() board.Point {
	for i, word := range s {
		if word != 0 {
			s[i] &= word - 1
			return board.Point(i<<6 | bits.TrailingZeros64(word))
		}
	}
	return board.NoPoint
}

func (s *set) points() []board.Point {
	var points []board.Point
	rest := *s
	for p := rest.pop(); p >= 0; p = rest.pop() {
		points = append(points, p)
	}
	return points
}
