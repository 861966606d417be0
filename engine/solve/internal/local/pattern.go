package local

import "slices"

// The predictor sees a fight for life as features: numbers that each stand for one fact, such as "the
// cell above this move holds a stone in atari". Any change here needs new weights: see docs/developers/training.md.

// The kinds of cell. A chain that is not safe has one kind for each number of liberties, up to four.
const (
	kindOffBoard = iota
	kindInner
	kindEye
	kindOuter
	kindHeld // by the attacker
	kindExit
	kindSafeAttacker
	kindSafeDefender
	kindAttacker
	kindDefender = kindAttacker + 4
	kindCount    = kindDefender + 4
)

// surroundings are the steps from a move to the cells that are looked at: away from the nearest edge, and along it.
var surroundings = [...]struct{ up, along int }{
	{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2},
	{2, 1}, {2, -1}, {-2, 1}, {-2, -1}, {1, 2}, {1, -2}, {-1, 2}, {-1, -2},
}

// The first feature of each group. A move has one feature of each group, and one for each cell around it.
const (
	featureLiberties = len(surroundings) * kindCount // that the move's chain would have, from 0 to 5
	featureCaptures  = featureLiberties + 6          // from 0 to 3 stones, or a ko
	featureEyeSize   = featureCaptures + 5           // of the possible eye that it is in, from 0 to 8
	featureLastMove  = featureEyeSize + 9            // which of the surroundings that was, or none
	featureFlags     = featureLastMove + len(surroundings) + 1
	// A position has one of each of these.
	featureEyePoints = featureFlags + 16 // from 0 to 12
	featureEyeCount  = featureEyePoints + 13
	featureTarget    = featureEyeCount + 4 // its liberties, from 0 to 8
	featureSpare     = featureTarget + 9
	featureKo        = featureSpare + 4
	featureCount     = featureKo + 16
)

// The flags of a move, and those of a position's ko.
const (
	flagKiller, flagReply, flagCounted, flagLiberty         = 1, 2, 4, 8
	flagKoOpen, flagHasThreats, flagFacesThreats, flagSeeks = 1, 2, 4, 8
)

// MoveFeatures describes one move.
type MoveFeatures [len(surroundings) + 5]uint16

// PositionFeatures describes what all the moves of a position share.
type PositionFeatures [5]uint16

// neighbourCells holds the cells around a move, in the order of surroundings. maxCells stands for one outside the window.
type neighbourCells [len(surroundings)]uint8

// cellsAround turns the surroundings so that the nearest edge is down, and the nearer end of that edge is left.
// A shape then looks the same in every corner.
func (w *window) cellsAround(c cell) (cells neighbourCells) {
	l := w.layout
	site := l.Sites[w.point(c)]
	inwards := func(place, length int) (direction, distance int) {
		if 2*place < length {
			return 1, place
		}
		return -1, length - 1 - place
	}
	right, fromSide := inwards(site.Column, l.Width)
	down, fromEnd := inwards(site.Row, l.Height)
	for i, step := range surroundings {
		columns, rows := step.along, step.up
		if fromSide < fromEnd {
			columns, rows = rows, columns
		}
		cells[i] = maxCells
		if found := w.cellAt(l.At(site.Column+right*columns, site.Row+down*rows)); found != noCell {
			cells[i] = uint8(found)
		}
	}
	return cells
}

// describer turns one position at a time into features.
type describer struct {
	cells    [maxCells]neighbourCells
	seen     mask // the cells that are in the surroundings of a move
	kinds    [maxCells + 1]uint8
	eyeSizes [maxCells]uint8

	position PositionFeatures
	moves    []MoveFeatures
}

func newDescriber(a *Arena) *describer {
	d := &describer{}
	moves := a.grow(a.playable)
	d.seen = a.growSquare(a.growSquare(moves))
	for rest := moves; rest.any(); rest = rest.without(rest.first()) {
		d.cells[rest.cell()] = a.cellsAround(rest.cell())
	}
	return d
}

func fill(values []uint8, cells mask, value int) {
	for ; cells.any(); cells = cells.without(cells.first()) {
		values[cells.cell()] = uint8(value)
	}
}

// describe finds the features of a position whose moves have just been listed. The liberties are the group's.
func (d *describer) describe(s *Search, p *position, last cell, liberties mask) {
	d.sortCells(s, p)
	clear(d.eyeSizes[:])
	eyeCount := 0
	for rest := s.eyes; rest.any(); eyeCount++ {
		eye := s.flood(rest.first(), rest)
		rest = rest.without(eye)
		fill(d.eyeSizes[:], eye, min(eye.count(), 8))
	}
	ko := flagKoOpen*oneIf(p.ko != noCell) + flagSeeks*oneIf(p.mover == s.seeker)
	if p.threats > 0 {
		ko += flagHasThreats*oneIf(p.mover == s.koMaster) + flagFacesThreats*oneIf(p.mover != s.koMaster)
	}
	d.position = PositionFeatures{
		uint16(featureEyePoints + min(s.eyes.count(), 12)),
		uint16(featureEyeCount + min(eyeCount, 3)),
		uint16(featureTarget + min(liberties.count(), 8)),
		uint16(featureSpare + min(int(p.spare), 3)),
		uint16(featureKo + ko),
	}
	d.moves = slices.Grow(d.moves[:0], len(s.listed))[:len(s.listed)]
	killer, reply := s.favourites(p, last)
	for i, c := range s.listed {
		flags := flagKiller*oneIf(c.move == killer) + flagReply*oneIf(c.move == reply) + flagCounted*oneIf(c.kind != plainMove)
		if c.move == noCell {
			d.describePass(&d.moves[i], last, flags)
		} else {
			d.describeMove(&d.moves[i], s, p, c.move, last, flags+flagLiberty*oneIf(liberties.has(c.move)))
		}
	}
}

func (d *describer) sortCells(s *Search, p *position) {
	empty, attackers, defenders := s.empty(p), &s.chains[Attacker], &s.chains[Defender]
	var byKind [kindCount]mask
	byKind[kindEye] = empty.and(s.eyes)
	empty = empty.without(s.eyes)
	byKind[kindExit] = empty.and(s.exits.or(s.held[Defender]))
	byKind[kindHeld] = empty.without(s.playable).without(byKind[kindExit])
	byKind[kindOuter] = empty.and(s.playable).and(s.outer)
	byKind[kindInner] = empty.without(s.outer)
	byKind[kindSafeAttacker], byKind[kindSafeDefender] = attackers.safe, defenders.safe
	copy(byKind[kindAttacker:], attackers.stones[1:])
	copy(byKind[kindDefender:], defenders.stones[1:])
	for kind, cells := range &byKind {
		fill(d.kinds[:], cells.and(d.seen), kind)
	}
}

func (d *describer) describeMove(features *MoveFeatures, s *Search, p *position, move, last cell, flags int) {
	lastPlace := len(surroundings)
	for i, c := range &d.cells[move] {
		features[i] = uint16(i*kindCount) + uint16(d.kinds[c])
		if int(c) == int(last) {
			lastPlace = i
		}
	}
	stone := only(move)
	var captured mask
	if theirs := &s.chains[p.mover.opponent()]; theirs.liberties[1].has(move) {
		captured = s.flood(s.around(stone), theirs.stones[1])
	}
	chain := s.flood(stone, p.stones[p.mover].or(stone))
	liberties := min(s.around(chain).and(s.empty(p).or(captured)).without(stone).count(), 4)
	if chain.meets(s.chains[p.mover].safe) {
		liberties = 5
	}
	captures := min(captured.count(), 3)
	if captures == 1 && liberties == 1 && chain == stone {
		captures = 4
	}
	features.finish(liberties, captures, int(d.eyeSizes[move]), lastPlace, flags)
}

// describePass describes the pass as a move that is far off the board.
func (d *describer) describePass(features *MoveFeatures, last cell, flags int) {
	for i := range surroundings {
		features[i] = uint16(i*kindCount + kindOffBoard)
	}
	features.finish(0, 0, 0, len(surroundings)*oneIf(last != noCell), flags)
}

func (f *MoveFeatures) finish(liberties, captures, eyeSize, lastPlace, flags int) {
	rest := f[len(surroundings):]
	rest[0] = uint16(featureLiberties + liberties)
	rest[1] = uint16(featureCaptures + captures)
	rest[2] = uint16(featureEyeSize + eyeSize)
	rest[3] = uint16(featureLastMove + lastPlace)
	rest[4] = uint16(featureFlags + flags)
}
