// Package plain searches a game of which it knows nothing but who has won: Monte Carlo
// tree search with random playouts, through the rules themselves. It is slow, and any game can use it.
package plain

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/dice"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// ownWeight is how many games that hold a move's stone are worth one game that began with the move.
const ownWeight = 4

// tally sums the results of some games for one player.
type tally struct{ games, total float32 }

func (t *tally) add(winner, player board.Color) {
	t.games++
	switch winner {
	case player:
		t.total++
	case player.Opponent():
		t.total--
	}
}

type node struct {
	state    *rules.State
	children []*node
	// For the player who moved here: own counts the games through this node, and
	// later those through its parent in which they took the same point at any time.
	own, later tally
	lost       bool // the opponent wins at once from here
}

// Search implements analysis.Search.
type Search struct {
	root *node
	dice dice.Dice
}

// New starts a search.
func New(state *rules.State, seed uint64) *Search {
	s := &Search{root: &node{state: state}, dice: dice.Dice(seed)}
	s.root.expand()
	for _, child := range s.root.children {
		child.expand() // so that even the shortest search sees a loss in one
	}
	return s
}

// expand adds a child for each legal action.
func (n *node) expand() {
	legal, _ := n.state.Options()
	for _, a := range legal {
		next, _ := n.state.Play(a)
		n.children = append(n.children, &node{state: next})
		n.lost = n.lost || next.Winner() == n.state.ToPlay
	}
}

// Run implements analysis.Search.
func (s *Search) Run(visits int) {
	for range visits {
		s.visit(s.root)
	}
}

// Probe implements analysis.Search.
func (s *Search) Probe(a rules.Action, visits int) {
	for _, child := range s.root.children {
		for left := visits; left > 0 && child.state.Last == a; left-- {
			s.visit(child)
		}
	}
}

// visit follows one game from a node, and returns its last state.
func (s *Search) visit(n *node) (end *rules.State) {
	isNew := n.own.games == 0 && n != s.root
	if n.children == nil && !isNew {
		n.expand()
	}
	if isNew || n.children == nil {
		end = s.playOut(n.state)
	} else {
		end = s.visit(n.mostPromising())
	}
	winner := end.Winner()
	n.own.add(winner, n.state.Mover)
	for _, child := range n.children {
		if a := child.state.Last; a.Kind == rules.Place && end.Position.At(a.Point) == n.state.ToPlay {
			child.later.add(winner, n.state.ToPlay)
		}
	}
	return end
}

// worth runs from -1 to 1. A placement starts out as a win, so that each gets its chance.
func (n *node) worth() float32 {
	hope := float32(1)
	if n.state.Last.Kind != rules.Place {
		hope = -1
	}
	return (ownWeight*n.own.total + n.later.total + hope) / (ownWeight*n.own.games + n.later.games + 1)
}

func (n *node) mostPromising() *node {
	best := n.children[0]
	for _, child := range n.children {
		if child.state.Winner() == n.state.ToPlay {
			return child
		}
		if !child.lost && (best.lost || child.worth() > best.worth()) {
			best = child
		}
	}
	return best
}

// playOut places stones at random until the game ends or no point is left to try.
func (s *Search) playOut(state *rules.State) *rules.State {
	free := state.Position.Points(board.Empty)
	for len(free) > 0 && !state.Closed() {
		i := s.dice.Below(len(free))
		if next, _ := state.Play(rules.PlaceAt(free[i])); next != nil {
			state = next
		}
		free[i] = free[len(free)-1]
		free = free[:len(free)-1]
	}
	return state
}

// Result implements analysis.Search. Nobody leads, and nobody owns any point.
func (s *Search) Result() analysis.Result {
	root, visits := s.root, int(s.root.own.games)
	result := analysis.Result{Visits: visits, Work: visits, Ownership: make([]float32, root.state.Layout().Len())}
	for _, child := range root.children {
		result.Add(analysis.Candidate{
			Action: child.state.Last, Prior: 1 / float32(len(root.children)),
			Visits: int(child.own.games), Value: child.worth(), Line: []rules.Action{child.state.Last},
		})
	}
	if len(result.Candidates) > 0 {
		result.Value = result.Candidates[0].Value
	}
	return result
}
