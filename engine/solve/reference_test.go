package solve_test

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
)

// brute is a goal written as the manual words it, to be played out with no pruning.
type brute struct {
	seeker, koMaster board.Color
	// threats is how many the ko master has. If waits is set, a keeper loses them once both sides have passed.
	threats int
	waits   bool
	over    func(s *rules.State) (ended, seekerWins bool)
	actions func(s *rules.State) []rules.Action
}

func (b *brute) play(s *rules.State, a rules.Action) *rules.State {
	// The slot that no colour has counts the threats used.
	if s.ToPlay == b.koMaster && a == rules.PlaceAt(s.Ko) && s.Captures[board.Empty] < b.threats {
		threatened := *s
		s, threatened.Ko = &threatened, board.NoPoint
		s.Captures[board.Empty]++
	}
	next, _ := s.Play(a)
	if next == nil {
		return nil
	}
	// Passes is 1 just after a keeper with threats has passed for no ko's sake, and else 0.
	next.Passes = 0
	if a == rules.PassAction && b.waits && b.koMaster != b.seeker {
		if s.Passes == 1 {
			next.Captures[board.Empty] = b.threats
		} else if s.ToPlay == b.koMaster && s.Ko == board.NoPoint {
			next.Passes = 1
		}
	}
	return next
}

// within is plain minimax, with the seeker's moves limited.
func (b *brute) within(s *rules.State, left int) bool {
	if ended, wins := b.over(s); ended || left == 0 {
		return wins
	}
	seeking := s.ToPlay == b.seeker
	if seeking {
		left--
	}
	for _, a := range b.actions(s) {
		if next := b.play(s, a); next != nil && b.within(next, left) == seeking {
			return seeking
		}
	}
	return !seeking
}

type stateKey struct {
	hash    uint64
	ko      board.Point
	toPlay  board.Color
	threats int
	passes  int
}

func keyOf(s *rules.State) stateKey {
	return stateKey{s.Position.Hash(), s.Ko, s.ToPlay, s.Captures[board.Empty], s.Passes}
}

// graph visits every state that can be reached and works back from the ends. It
// returns those that the seeker wins, or nil if there are too many.
func (b *brute) graph(start *rules.State) map[stateKey]bool {
	const tooMany = 30_000
	wins, parents, open := map[stateKey]bool{}, map[stateKey][]stateKey{keyOf(start): nil}, map[stateKey]int{}
	var won []stateKey
	for queue := []*rules.State{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if ended, win := b.over(s); ended {
			wins[keyOf(s)] = win
			if win {
				won = append(won, keyOf(s))
			}
			continue
		}
		for _, a := range b.actions(s) {
			if next := b.play(s, a); next != nil {
				if _, seen := parents[keyOf(next)]; !seen {
					queue = append(queue, next)
				}
				parents[keyOf(next)] = append(parents[keyOf(next)], keyOf(s))
				open[keyOf(s)]++
			}
		}
		if len(parents) > tooMany {
			return nil
		}
	}
	for ; len(won) > 0; won = won[1:] {
		for _, parent := range parents[won[0]] {
			open[parent]--
			if !wins[parent] && (parent.toPlay == b.seeker || open[parent] == 0) {
				wins[parent], won = true, append(won, parent)
			}
		}
	}
	return wins
}

func actionsAt(s *rules.State, places, centers []board.Point) []rules.Action {
	actions := []rules.Action{rules.PassAction}
	for _, p := range s.Position.Points(board.Empty) {
		if slices.Contains(places, p) {
			actions = append(actions, rules.PlaceAt(p))
		}
	}
	for _, p := range s.Game.Centers(&s.Position) {
		if slices.Contains(centers, p) {
			actions = append(actions, rules.FlipAt(p))
		}
	}
	return actions
}

func localActions(targets ...board.Point) func(*rules.State) []rules.Action {
	return func(s *rules.State) []rules.Action {
		pos := &s.Position
		var stones []board.Point
		for _, target := range targets {
			stones = append(stones, pos.Group(target)...)
			for _, p := range pos.Touching(pos.Group(target), pos.At(target).Opponent()) {
				if len(pos.Liberties(p)) < solve.DefaultLiberties {
					stones = append(stones, pos.Group(p)...)
				}
			}
		}
		places := pos.Touching(stones, board.Empty)
		places = append(places, pos.Touching(places, board.Empty)...)
		centers := slices.Clone(places)
		for _, p := range stones {
			centers = append(centers, pos.Layout.Links(p)...)
		}
		return actionsAt(s, places, centers)
	}
}

func bruteCapture(target board.Point, owner board.Color) *brute {
	return &brute{seeker: owner.Opponent(), actions: localActions(target), over: func(s *rules.State) (bool, bool) {
		if s.Position.At(target) != owner {
			return true, true
		}
		return s.ToPlay != owner && len(s.Position.Liberties(target)) >= solve.DefaultLiberties, false
	}}
}

// exhaust is plain minimax to the end, for a game in which no position can come back.
// A pass by the seeker is left out, since the keeper would pass too. It gives up when budget runs out.
func (b *brute) exhaust(s *rules.State, budget *int) bool {
	*budget--
	if *budget < 0 {
		return false
	}
	if ended, wins := b.over(s); ended {
		return wins
	}
	seeking := s.ToPlay == b.seeker
	for _, a := range b.actions(s) {
		if next := b.play(s, a); next != nil && (!seeking || a != rules.PassAction) && b.exhaust(next, budget) == seeking {
			return seeking
		}
	}
	return !seeking
}
