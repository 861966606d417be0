package grid

import "github.com/hoshi-go/hoshi/engine/board"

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
	openings := 0
	for _, n := range b.Around(exit) {
		if b.Cells[n] == board.Empty && n != atari {
			openings++
		}
	}
	*steps--
	if *steps < 0 || openings > 2 || !b.Legal(atari) {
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
	var buffer [8]Cell
	for _, capture := range b.captures(buffer[:0], c, exit) {
		if b.frees(c, capture, steps) {
			return true
		}
	}
	return false
}

// captures appends the moves, other than exit, that take stones beside the group on c.
func (b *Board) captures(moves []Cell, c, exit Cell) []Cell {
	var buffer [32]Cell
	var tried board.Set
	tried.Add(b.Key(exit))
	for _, stone := range b.Group(buffer[:0], c) {
		for _, n := range b.Around(stone) {
			if b.Cells[n] != b.Cells[c].Opponent() || !tried.Add(b.Key(n)) {
				continue
			}
			if left := b.Liberties(n, 2); left.Count == 1 && tried.Add(b.Key(left.Cells[0])) {
				moves = append(moves, left.Cells[0])
			}
		}
	}
	return moves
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

// Chase is a ladder played out.
type Chase struct {
	// Line has the winner's simplest win against the loser's hardest resistance.
	Line   []Cell
	Caught bool
	// Read means that every branch was followed to its end.
	Read bool
}

// Chase plays out the ladder of the group on c, starting with whoever is to play.
func (b *Board) Chase(c Cell) Chase {
	now, prey := *b, b.Cells[c]
	chase := Chase{Read: true}
	for now.Cells[c] == prey && chase.Read {
		move, wins, read := now.nextInChase(c)
		if chase.Line == nil {
			chase.Caught = wins != (now.ToPlay == prey)
		}
		chase.Read = read && len(chase.Line) < ladderSteps
		if move == NoCell {
			break
		}
		chase.Line = append(chase.Line, move)
		now.Play(move)
	}
	return chase
}

// nextInChase returns the mover's choice, or NoCell if the chase is over, and whether the mover wins it.
func (b *Board) nextInChase(c Cell) (chosen Cell, wins, read bool) {
	fleeing, left := b.ToPlay == b.Cells[c], b.Liberties(c, 3)
	if left.Count > 2 || fleeing && left.Count > 1 {
		return NoCell, fleeing, true
	}
	moves := left.Cells[:left.Count]
	if fleeing {
		moves = b.captures(moves, c, left.Cells[0])
	}
	chosenEffort := 0
	for i, move := range moves {
		if !b.Legal(move) {
			continue
		}
		steps, works := ladderSteps, true
		switch {
		case fleeing:
			works = b.frees(c, move, &steps)
		case left.Count == 2:
			works = b.catches(c, move, left.Cells[1-i], &steps)
		}
		if steps < 0 {
			return NoCell, false, false
		}
		effort := ladderSteps - steps
		simplerWin := works && (!wins || effort < chosenEffort)
		harderLoss := !works && !wins && effort >= chosenEffort
		if simplerWin || harderLoss {
			chosen, wins, chosenEffort = move, works, effort
		}
	}
	return chosen, wins, true
}
