package endgame_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/endgame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// node is a position of the whole game graph, with bounds on Black's area less the cost of the moves to come.
type node struct {
	state       *rules.State
	passes      int // 2 and 3 are the clean-up, and 4 is the end
	least, most int
	edges       []edge
}

type edge struct {
	to   *node
	gain int
}

// bruteForce lists every position that moves on some points can reach, by the plain
// rules, and then tightens each one's bounds from its successors' until none changes.
func bruteForce(start *rules.State, points []board.Point, moveCost int) []*node {
	type identity struct {
		hash   uint64
		toPlay board.Color
		ko     board.Point
		passes int
	}
	const far = 100
	var nodes []*node
	seen := map[identity]*node{}
	visit := func(state *rules.State, passes int) *node {
		id := identity{state.Position.Hash(), state.ToPlay, state.Ko, passes}
		if seen[id] == nil {
			fresh := *state
			fresh.Prev, fresh.Passes, fresh.Captures = nil, 0, [3]int{}
			seen[id] = &node{state: &fresh, passes: passes, least: -far, most: far}
			nodes = append(nodes, seen[id])
		}
		return seen[id]
	}
	visit(start, 0)
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		if n.passes == 4 {
			surrounded := n.state.Position.Surrounded()
			n.least = stoneLead(n.state) + len(surrounded[board.Black]) - len(surrounded[board.White])
			n.most = n.least
			continue
		}
		passed, _ := n.state.Play(rules.PassAction)
		n.edges = append(n.edges, edge{visit(passed, n.passes+1), 0})
		gain := 0
		if n.passes < 2 {
			gain = map[board.Color]int{board.Black: -moveCost, board.White: moveCost}[n.state.ToPlay]
		}
		for _, p := range points {
			next, _ := n.state.Play(rules.PlaceAt(p))
			if next != nil {
				n.edges = append(n.edges, edge{visit(next, n.passes/2*2), gain})
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for i := len(nodes) - 1; i >= 0; i-- {
			changed = nodes[i].tighten() || changed
		}
	}
	return nodes
}

func (n *node) tighten() bool {
	if len(n.edges) == 0 {
		return false
	}
	least, most := n.edges[0].to.least, n.edges[0].to.most
	for _, e := range n.edges[1:] {
		if n.state.ToPlay == board.Black {
			least, most = max(least, e.to.least+e.gain), max(most, e.to.most+e.gain)
		} else {
			least, most = min(least, e.to.least+e.gain), min(most, e.to.most+e.gain)
		}
	}
	changed := least > n.least || most < n.most
	n.least, n.most = max(least, n.least), min(most, n.most)
	return changed
}

func stoneLead(state *rules.State) int {
	return len(state.Position.Points(board.Black)) - len(state.Position.Points(board.White))
}

// randomEndgame returns two living walls with seven open points between them.
func randomEndgame(t *testing.T, random *rand.Rand, ruleSet string) (*rules.State, []board.Point) {
	rows := []string{". X a b c O .", "X X d e f O O", ". X g h i O ."}
	drawing := strings.Join(rows, "\n")
	for range 2 {
		grown := [][2]string{{"a", "X"}, {"d", "X"}, {"g", "X"}, {"c", "O"}, {"f", "O"}, {"i", "O"}}
		pick := grown[random.IntN(len(grown))]
		for !strings.Contains(drawing, pick[0]) {
			pick = grown[random.IntN(len(grown))]
		}
		drawing = strings.Replace(drawing, pick[0], pick[1], 1)
	}
	state := setUp(t, ruleSet, board.Black, drawing)
	var open []board.Point
	for _, p := range state.Position.Points(board.Empty) {
		if column := state.Layout().Sites[p].Column; column > 1 && column < 5 {
			open = append(open, p)
		}
	}
	return state, open
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	for ruleSet, moveCost := range map[string]int{"japanese": 1, "chinese": 0} {
		t.Run(ruleSet, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(19, uint64(moveCost)))
			compared, unproved := 0, 0
			for range 6 {
				start, open := randomEndgame(t, random, ruleSet)
				nodes := bruteForce(start, open, moveCost)
				for range 1200 {
					n := nodes[random.IntN(len(nodes))]
					if n.passes != 0 {
						continue
					}
					lead, proved := endgame.New(n.state).Lead(n.state)
					want := n.least - moveCost*stoneLead(n.state)
					switch {
					case !proved && n.least == n.most:
						unproved++
					case proved && (lead != float64(want) || n.least != n.most):
						t.Fatalf("%s to play leads by %v; brute force says %d to %d\n%s", n.state.ToPlay, lead, want, want+n.most-n.least, draw(n.state))
					}
					compared++
				}
			}
			t.Logf("compared %d positions, of which %d were left unproved", compared, unproved)
			if compared < 1000 || unproved > compared/100 {
				t.Error("too few positions were proved")
			}
		})
	}
}
