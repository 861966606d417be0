package grid

import "github.com/hoshi-go/hoshi/engine/board"

type cellSet [(MaxCells + 63) / 64]uint64

// add reports whether c was new.
func (s *cellSet) add(c Cell) bool {
	word, bit := &s[c>>6], uint64(1)<<(c&63)
	added := *word&bit == 0
	*word |= bit
	return added
}

// MaxLiberties is as far as liberties are counted.
const MaxLiberties = 5

// Liberties is the first few liberties of a group.
type Liberties struct {
	Count int
	Cells [MaxLiberties]Cell
}

// Liberties finds the liberties of the group on c, and stops at limit.
func (b *Board) Liberties(c Cell, limit int) Liberties {
	var seen cellSet
	var found Liberties
	seen.add(c)
	b.findLiberties(c, limit, &seen, &found)
	return found
}

func (b *Board) findLiberties(c Cell, limit int, seen *cellSet, found *Liberties) (done bool) {
	around := b.Around(c)
	for _, n := range around {
		if b.Cells[n] == board.Empty && seen.add(n) {
			found.Cells[found.Count] = n
			found.Count++
			if found.Count == limit {
				return true
			}
		}
	}
	for _, n := range around {
		if b.Cells[n] == b.Cells[c] && seen.add(n) && b.findLiberties(n, limit, seen, found) {
			return true
		}
	}
	return false
}

// Group appends the stones of the group on c.
func (b *Board) Group(stones []Cell, c Cell) []Cell {
	var seen cellSet
	seen.add(c)
	stones = append(stones, c)
	for i := len(stones) - 1; i < len(stones); i++ {
		for _, n := range b.Around(stones[i]) {
			if b.Cells[n] == b.Cells[c] && seen.add(n) {
				stones = append(stones, n)
			}
		}
	}
	return stones
}

// ladderSteps bounds the reading of one ladder. A group that outlasts it has escaped.
const ladderSteps = 200

// Ladder reports whether the group on c, which has one or two liberties, is
// caught by ataris alone: with one although it moves first, with two if the
// attacker does. For two it also returns the first ataris that work, or NoCell.
func (b *Board) Ladder(c Cell, liberties Liberties) (caught bool, ataris [2]Cell) {
	start, steps := *b, ladderSteps
	start.Ko = NoCell
	if liberties.Count == 1 {
		start.ToPlay = b.Cells[c]
		return !start.escapes(c, liberties.Cells[0], &steps), ataris
	}
	start.ToPlay = b.Cells[c].Opponent()
	for i := range ataris {
		if start.catches(c, liberties.Cells[i], liberties.Cells[1-i], &steps) {
			caught, ataris[i] = true, liberties.Cells[i]
		}
	}
	return caught, ataris
}

// catches reports whether an atari wins the group on c, whose other liberty is exit.
func (b *Board) catches(c, atari, exit Cell, steps *int) bool {
	room := 0
	for _, n := range b.Around(exit) {
		if b.Cells[n] == board.Empty && n != atari {
			room++
		}
	}
	*steps--
	if *steps < 0 || room > 2 || !b.Legal(atari) {
		return false
	}
	next := *b
	if next.Play(atari) > 0 && (next.Ko != NoCell || next.Liberties(c, 2).Count > 1) {
		return false
	}
	return !next.escapes(c, exit, steps)
}

// escapes reports whether the group on c gets out of atari by extending or by capturing.
func (b *Board) escapes(c, exit Cell, steps *int) bool {
	if b.frees(c, exit, steps) {
		return true
	}
	var room [32]Cell
	var tried cellSet
	tried.add(exit)
	for _, stone := range b.Group(room[:0], c) {
		for _, n := range b.Around(stone) {
			if b.Cells[n] != b.ToPlay.Opponent() || !tried.add(n) {
				continue
			}
			if left := b.Liberties(n, 2); left.Count == 1 && tried.add(left.Cells[0]) && b.frees(c, left.Cells[0], steps) {
				return true
			}
		}
	}
	return false
}

func (b *Board) frees(c, move Cell, steps *int) bool {
	if !b.Legal(move) {
		return false
	}
	next := *b
	next.Play(move)
	left := next.Liberties(c, 3)
	if left.Count != 2 {
		return left.Count > 2
	}
	return !next.catches(c, left.Cells[0], left.Cells[1], steps) && !next.catches(c, left.Cells[1], left.Cells[0], steps)
}
