package grid

import "github.com/hoshi-go/hoshi/engine/board"

// MaxLiberties is as far as liberties are counted.
const MaxLiberties = 5

// Liberties is the first few liberties of a group.
type Liberties struct {
	Count int
	Cells [MaxLiberties]Cell
}

// Liberties finds the liberties of the group on c, and stops at limit.
func (b *Board) Liberties(c Cell, limit int) Liberties {
	var seen board.Set
	var found Liberties
	seen.Add(b.Key(c))
	b.findLiberties(c, limit, &seen, &found)
	return found
}

func (b *Board) findLiberties(c Cell, limit int, seen *board.Set, found *Liberties) (done bool) {
	around := b.Around(c)
	for _, n := range around {
		if b.Cells[n] == board.Empty && seen.Add(b.Key(n)) {
			found.Cells[found.Count] = n
			found.Count++
			if found.Count == limit {
				return true
			}
		}
	}
	for _, n := range around {
		if b.Cells[n] == b.Cells[c] && seen.Add(b.Key(n)) && b.findLiberties(n, limit, seen, found) {
			return true
		}
	}
	return false
}

// Group appends the stones of the group on c.
func (b *Board) Group(stones []Cell, c Cell) []Cell {
	var seen board.Set
	seen.Add(b.Key(c))
	stones = append(stones, c)
	for i := len(stones) - 1; i < len(stones); i++ {
		for _, n := range b.Around(stones[i]) {
			if b.Cells[n] == b.Cells[c] && seen.Add(b.Key(n)) {
				stones = append(stones, n)
			}
		}
	}
	return stones
}
