package endgame

import (
	"math/bits"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// mask is a set of open points.
type mask uint64

func bit(i int) mask { return 1 << i }

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// first returns the lowest point of a set that is not empty.
func (m mask) first() int { return bits.TrailingZeros64(uint64(m)) }

// rest returns a set without its first point.
func (m mask) rest() mask { return m & (m - 1) }

// pass stands for a pass where a point's number is expected, and for no point.
const pass = MaxOpen

// phase is how far the game is from its end, in passes.
type phase uint8

const (
	playing phase = iota
	playingAfterPass
	cleaningUp
	cleaningUpAfterPass
	ended
)

// position is a moment of the endgame. Arrays are indexed by colour.
type position struct {
	// owned holds the points that nothing can take away: stones joined to a wall, and what they enclose.
	owned [3]mask
	// loose holds the other stones.
	loose [3]mask
	// safe holds the points next to a wall or to an owned point. A stone played there is owned at once.
	safe   [3]mask
	toPlay board.Color
	phase  phase
	ko     uint8
	// invader is set while a territory is being tested. That colour may retake a ko at once.
	invader board.Color
}

func sign(color board.Color) int {
	if color == board.Black {
		return 1
	}
	return -1
}

// read returns the open part of a state.
func (s *Solver) read(state *rules.State) position {
	p := position{safe: s.byWall, toPlay: state.ToPlay, phase: phase(min(state.Passes, 2)), ko: pass}
	if s.countsArea {
		// Moves are free from the start, and passing does not concede that the opponent's stones live.
		p.phase = cleaningUp
	}
	for i, point := range s.points {
		p.loose[state.Position.At(point)] |= bit(i)
		if point == state.Ko {
			p.ko = uint8(i)
		}
	}
	p.loose[board.Empty] = 0
	for _, color := range []board.Color{board.Black, board.White} {
		s.own(&p, color, s.flood(p.loose[color]&p.safe[color], p.loose[color]))
	}
	for _, color := range []board.Color{board.Black, board.White} {
		s.enclose(&p, color, s.all)
	}
	return p
}

// undecided returns the points that nobody owns yet.
func (a *arena) undecided(p *position) mask {
	return a.all &^ (p.owned[board.Black] | p.owned[board.White])
}

func (a *arena) empty(p *position) mask {
	return a.undecided(p) &^ (p.loose[board.Black] | p.loose[board.White])
}

// around returns the neighbours of some points.
func (a *arena) around(points mask) (result mask) {
	for ; points != 0; points = points.rest() {
		result |= a.neighbors[points.first()]
	}
	return result
}

// flood returns some points and all that is joined to them through a set.
func (a *arena) flood(points, through mask) mask {
	for fresh := points; fresh != 0; points |= fresh {
		fresh = a.around(fresh) & through &^ points
	}
	return points
}

func (a *arena) own(p *position, color board.Color, points mask) {
	p.owned[color] |= points
	p.safe[color] |= a.around(points)
	p.loose[board.Black] &^= points
	p.loose[board.White] &^= points
}

// play returns the position after a pass or a move on an empty point, and whether that is legal.
func (s *Solver) play(p *position, move int) (next position, legal bool) {
	next = *p
	mover, opponent := p.toPlay, p.toPlay.Opponent()
	next.toPlay, next.ko = opponent, pass
	if move == pass {
		next.phase++
		return next, true
	}
	if move == int(p.ko) && mover != p.invader {
		return next, false
	}
	if next.phase == playingAfterPass || next.phase == cleaningUpAfterPass {
		next.phase-- // a move ends a run of passes
	}
	next.loose[mover] |= bit(move)
	empty := s.empty(&next)
	var captured mask
	for touched := s.neighbors[move] & next.loose[opponent]; touched != 0; {
		group := s.flood(bit(touched.first()), next.loose[opponent])
		touched &^= group
		if s.around(group)&empty == 0 {
			captured |= group
		}
	}
	next.loose[opponent] &^= captured
	group := s.flood(bit(move), next.loose[mover])
	if group&next.safe[mover] != 0 {
		s.own(&next, mover, group)
		s.enclose(&next, mover, s.around(group))
		s.enclose(&next, opponent, s.around(group))
		return next, true
	}
	liberties := s.around(group) & (empty | captured)
	if group.count() == 1 && captured.count() == 1 && liberties == captured {
		next.ko = uint8(captured.first())
	}
	return next, liberties != 0
}

// reach returns a colour's stones, what it owns, and the empty points that can be reached from those.
func (a *arena) reach(p *position, color board.Color) mask {
	empty := a.empty(p)
	return p.owned[color] | a.flood(p.loose[color]|p.safe[color]&empty, empty)
}

// area returns Black's area less White's, with every stone taken as alive.
func (a *arena) area(p *position) int {
	return a.reach(p, board.Black).count() - a.reach(p, board.White).count()
}
