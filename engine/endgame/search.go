package endgame

import (
	"math"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
)

// attempts is how often a question is put when a repetition leaves it open.
// Each time more is known, so fewer lines come round to a repetition.
const attempts = 3

// answer says whether the player to move can get some value.
//
// A line that repeats a position is unknown, and so proves nothing for either
// side. Yes and no thus hold whatever the rules say of repetition, and by
// whichever path the position is reached.
type answer int8

const (
	no answer = iota - 1
	unknown
	yes
)

// key is all of a position that matters to the rest of the game.
type key struct {
	undecided, black, white, safeForBlack, safeForWhite mask
	turn                                                uint64
}

// entry is what is known of the points that the player to move can still gain.
type entry struct {
	least, most int8
	move        uint8
	// In this attempt, the search for that gain ended in a repetition.
	unknownGain    int8
	unknownAttempt uint16
}

func (s *Solver) keyOf(p *position) key {
	undecided := s.undecided(p)
	return key{
		undecided:    undecided,
		black:        p.loose[board.Black],
		white:        p.loose[board.White],
		safeForBlack: p.safe[board.Black] & undecided,
		safeForWhite: p.safe[board.White] & undecided,
		turn:         uint64(p.toPlay) | uint64(p.phase)<<8 | uint64(p.ko)<<16 | uint64(p.invader)<<24,
	}
}

// secured is what the player to move owns already, less what the opponent does.
func secured(p *position) int {
	return p.owned[p.toPlay].count() - p.owned[p.toPlay.Opponent()].count()
}

// lookUp returns what is known of a position without a search.
func (s *Solver) lookUp(p *position, k key) entry {
	if p.phase == ended {
		gain := int8(s.area(p)*sign(p.toPlay) - secured(p))
		return entry{least: gain, most: gain}
	}
	known, found := s.table[k]
	if !found {
		atStake := int8(k.undecided.count())
		return entry{least: -atStake, most: atStake, move: pass + 1}
	}
	return known
}

// value returns the result of best play, for Black.
func (s *Solver) value(p *position) (value int, proved bool) {
	known := s.lookUp(p, s.keyOf(p))
	least, most := secured(p)+int(known.least), secured(p)+int(known.most)
	for least < most {
		target := (least + most + 1) >> 1
		switch s.ask(p, target) {
		case yes:
			least = target
		case no:
			most = target - 1
		default:
			return 0, false
		}
	}
	return least * sign(p.toPlay), true
}

// ask reports whether the player to move can get at least some value.
func (s *Solver) ask(p *position, target int) answer {
	result := unknown
	for i := 0; i < attempts && result == unknown; i++ {
		s.attempt = max(s.attempt+1, 1)
		result = s.search(p, target)
	}
	return result
}

// cost is what a move takes from its player's value.
func cost(p *position, move int) int {
	if move != pass && p.phase < cleaningUp {
		return 1
	}
	return 0
}

// replyTarget is the value with which the opponent would keep a move from reaching its target.
func replyTarget(p *position, move, target int) int { return 1 - target - cost(p, move) }

func (s *Solver) search(p *position, target int) answer {
	k := s.keyOf(p)
	known, gain := s.lookUp(p, k), target-secured(p)
	switch {
	case gain <= int(known.least):
		return yes
	case gain > int(known.most):
		return no
	case s.nodes <= 0 || s.stopped:
		return unknown
	case slices.Contains(s.path, k), known.unknownAttempt == s.attempt && int(known.unknownGain) == gain:
		return unknown
	}
	s.visit()
	s.path = append(s.path, k)
	result, move := s.tryMoves(p, target, int(known.move))
	s.path = s.path[:len(s.path)-1]

	switch result {
	case yes:
		known.least, known.move = int8(gain), uint8(move)
		s.history[p.toPlay][move] += int32(k.undecided.count())
	case no:
		known.most = int8(gain - 1)
	default:
		known.unknownGain, known.unknownAttempt = int8(gain), s.attempt
	}
	s.table[k] = known
	return result
}

func (s *Solver) visit() {
	s.nodes--
	s.visited++
	if s.Watch != nil && s.visited%watchEvery == 0 {
		s.stopped = !s.Watch(watchEvery)
	}
}

// tryMoves returns the best answer that any move gives, and the move if that is yes.
func (s *Solver) tryMoves(p *position, target, favorite int) (answer, int) {
	base := len(s.stack)
	defer func() { s.stack = s.stack[:base] }()
	for moves := s.candidates(p); ; moves = moves.rest() {
		// An empty set's first point is the pass.
		move := moves.first()
		next, legal := s.play(p, move)
		if legal {
			known, gain := s.lookUp(&next, s.keyOf(&next)), replyTarget(p, move, target)-secured(&next)
			if gain > int(known.most) {
				return yes, move
			}
			if gain > int(known.least) {
				promise := s.promise(p, &next, move, target)
				if move == favorite {
					promise = math.MaxInt16
				}
				s.stack = append(s.stack, option{next, move, promise})
			}
		}
		if move == pass {
			break
		}
	}
	options := s.stack[base:]
	sortByPromise(options)
	result := no
	for i := range options {
		switch s.search(&options[i].next, replyTarget(p, options[i].move, target)) {
		case no:
			return yes, options[i].move
		case unknown:
			result = unknown
		}
	}
	return result, pass
}

// option is a move that is waiting to be searched.
type option struct {
	next    position
	move    int
	promise int
}

func sortByPromise(options []option) {
	slices.SortStableFunc(options, func(a, b option) int { return b.promise - a.promise })
}

// candidates returns the empty points worth trying. Neutral points that touch nothing undecided are all alike, so one stands for all.
func (s *Solver) candidates(p *position) mask {
	empty := s.empty(p)
	betweenWalls := empty & p.safe[board.Black] & p.safe[board.White]
	neutral := betweenWalls &^ s.around(s.undecided(p))
	return empty &^ neutral.rest()
}
