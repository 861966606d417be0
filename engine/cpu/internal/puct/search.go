// Package puct is the search for Go that the network guides. Positions that
// transpose share a node, so it grows a graph rather than a tree.
//
// A visit (search.go) follows the most urgent edge of each node until it meets
// a new position, which the network evaluates. On the way back each node works
// out its mean afresh from its children (node.go). The network tends to err in
// the same way after the same local shape, so nodes that share a shape also
// share what the search has learned of that error.
package puct

import (
	"math"
	"slices"

	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/dice"
	"github.com/hoshi-go/hoshi/engine/cpu/network"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// maxEdges is how many moves a node below the root keeps.
	maxEdges = 20
	// maxNodes bounds the graph at about 25 MB. Past it, visits only refine what is there.
	maxNodes = 40_000
	maxLine  = 20
	// leadWidth, times the board's side, is the gain in points that brings half of leadWorth.
	leadWidth = 0.75
	// uncertainty is the allowance for error in a utility after one visit.
	uncertainty = 0.8
	// wellVisited is the inverse of the share of the favourite's visits that a rival needs.
	wellVisited = 5
)

// Search is an analysis.Search by the network.
type Search struct {
	net    *network.Network
	dice   dice.Dice
	start  grid.Board
	board  grid.Board
	closed bool

	root   *node
	probes []int32 // by the root's edges
	nodes  map[uint64]*node
	biases map[uint64]*total
	scale  scale

	ownership   []float32 // Black's, summed over the evaluations
	evaluations float32
	probing     bool
}

// New starts a search from a state of Go. It takes over what an earlier
// search, if not nil, has found out about that state.
func New(net *network.Network, state *rules.State, seed uint64, earlier *Search) *Search {
	s := &Search{net: net, dice: dice.Dice(seed), start: grid.FromState(state)}
	s.closed = state.Closed() || state.Turns >= rules.MaxActions
	if state.Passes >= 2 {
		s.start.Recent[1] = grid.NoCell // play resumes, and the network has never seen two passes
	}
	s.board, s.ownership = s.start, make([]float32, s.start.Len())
	s.nodes, s.biases = map[uint64]*node{}, map[uint64]*total{}
	s.root = s.evaluate(s.start.Len() + 1)
	if state.ForbidsRepeats() && !s.closed {
		// The board knows only simple ko. Below the root a longer cycle is merely not followed round.
		s.root.edges = slices.DeleteFunc(s.root.edges, func(e edge) bool {
			_, reason := state.Play(s.start.Action(e.move))
			return reason != rules.Allowed
		})
	}
	s.probes = make([]int32, len(s.root.edges))
	s.scale = scale{s.root.raw.lead, leadWidth * analysis.Sqrt(float32(s.start.Len()))}
	if known := earlier.find(s.root.key); known != nil {
		s.adopt(known)
		delete(s.nodes, known.key)
	}
	return s
}

// find returns the node of a position, or nil if there is none or no search.
func (s *Search) find(key uint64) *node {
	switch {
	case s == nil:
		return nil
	case s.root.key == key:
		return s.root
	}
	return s.nodes[key]
}

func (s *Search) adopt(n *node) {
	if n == nil || s.nodes[n.key] != nil || len(s.nodes) > maxNodes/2 {
		return
	}
	s.nodes[n.key] = n
	for i := range n.edges {
		s.adopt(n.edges[i].child)
	}
}

// keyOf hashes all that a position's worth depends on.
func keyOf(b *grid.Board) uint64 {
	const passed, passedTwice, area = 1 << 2, 1 << 3, 1 << 14
	size := uint64(b.Width*32 + b.Height)
	rest := uint64(math.Float32bits(b.Bonus))<<32 | uint64(b.Ko)<<16 | size<<4 | uint64(b.ToPlay)
	if b.Recent[0] == grid.Pass {
		rest |= passed
	}
	if b.Recent == [2]grid.Cell{grid.Pass, grid.Pass} {
		rest |= passedTwice
	}
	if b.Area {
		rest |= area
	}
	return b.Hash ^ dice.Mix(rest)
}

// shapeOf hashes the last two moves and the stones around the last.
func shapeOf(b *grid.Board) uint64 {
	shape := uint64(b.Recent[0])<<16 | uint64(b.Recent[1])<<2 | uint64(b.ToPlay)
	for row := grid.Cell(-2); row <= 2 && b.Recent[0] > grid.Pass; row++ {
		for column := grid.Cell(-2); column <= 2; column++ {
			if c := b.Recent[0] + row*b.Stride + column; c >= 0 && c < grid.MaxCells {
				shape = shape*0x9e3779b97f4a7c15 + uint64(b.Cells[c])
			}
		}
	}
	return shape
}

// evaluate makes the node for the board, with its most likely moves.
func (s *Search) evaluate(edges int) *node {
	b := &s.board
	out := s.net.Evaluate(b, s.dice.Below(network.Symmetries))
	n := &node{key: keyOf(b), raw: estimate{out.Value, out.Lead}, edges: make([]edge, 0, edges)}
	shape := shapeOf(b)
	n.bias = s.biases[shape]
	if n.bias == nil {
		n.bias = &total{}
		s.biases[shape] = n.bias
	}
	if !s.probing {
		s.evaluations++
		for p := range s.ownership {
			s.ownership[p] += grid.Sign(b.ToPlay) * out.Ownership[p]
		}
	}
	n.offer(grid.Pass, out.Logits[b.Len()])
	for p, logit := range out.Logits[:b.Len()] {
		if c := b.Cell(p); s.net.Inputs.Legal(c) {
			n.offer(c, logit)
		}
	}
	highest, sum := n.edges[0].prior, float32(0)
	for i := range n.edges {
		n.edges[i].prior = analysis.Exp(n.edges[i].prior - highest)
		sum += n.edges[i].prior
	}
	for i := range n.edges {
		n.edges[i].prior /= sum
	}
	n.update(s.scale)
	return n
}

// offer inserts a move in order of its logit, if it is among the best that the node can hold.
func (n *node) offer(move grid.Cell, logit float32) {
	i := len(n.edges)
	if i < cap(n.edges) {
		n.edges = n.edges[:i+1]
	} else {
		i--
		if logit <= n.edges[i].prior {
			return
		}
	}
	for ; i > 0 && n.edges[i-1].prior < logit; i-- {
		n.edges[i] = n.edges[i-1]
	}
	n.edges[i] = edge{move: move, prior: logit}
}

// Run implements analysis.Search.
func (s *Search) Run(visits int) {
	for range visits {
		// Where the network misjudges a large group, points still count around the lead that reading finds.
		s.scale.center = s.root.mean.lead
		s.board = s.start
		s.visit(s.root, s.scale)
	}
}

// Probe implements analysis.Search.
func (s *Search) Probe(a rules.Action, visits int) {
	s.probing = true
	for i := range s.root.edges {
		for e, left := &s.root.edges[i], visits; e.move == s.start.Move(a) && left > 0; left-- {
			s.board = s.start
			s.follow(s.root, e, e.visits+s.probes[i], s.scale)
			s.probes[i]++
		}
	}
	s.probing = false
}

func (s *Search) visit(n *node, sc scale) {
	if len(n.edges) == 0 {
		return
	}
	e := n.mostUrgent(sc)
	n.onPath = true
	followed := s.follow(n, e, e.visits, sc)
	n.onPath = false
	if followed {
		e.visits++
		n.update(sc)
	}
}

// follow plays an edge that has had some visits, and visits what lies beyond.
// It reports false if that needs a node and the graph is full.
func (s *Search) follow(parent *node, e *edge, visits int32, sc scale) bool {
	b := &s.board
	b.Play(e.move)
	if e.child == nil {
		e.child = s.nodes[keyOf(b)]
	}
	switch {
	case e.child != nil:
		// A child that other lines have visited more has news already, and a cycle has none.
		if e.child.visits <= visits && !e.child.onPath {
			s.visit(e.child, sc.opposite())
		}
	case b.Recent == [2]grid.Cell{grid.Pass, grid.Pass}:
		// The game ends as it stands.
		e.child = &node{key: keyOf(b), mean: estimate{-parent.raw.value, -parent.raw.lead}, visits: 1}
	case len(s.nodes) < maxNodes || parent == s.root:
		e.child = s.evaluate(maxEdges)
		s.nodes[e.child.key] = e.child
	default:
		e.prior /= 2
		return false
	}
	return true
}

// Result implements analysis.Search.
func (s *Search) Result() analysis.Result {
	r := analysis.Result{Visits: int(s.root.visits), Work: int(s.evaluations), Value: s.root.mean.value, Lead: s.root.mean.lead}
	for _, sum := range s.ownership {
		r.Ownership = append(r.Ownership, sum/s.evaluations)
	}
	if s.closed {
		return r
	}
	for i := range s.root.edges {
		e := &s.root.edges[i]
		c := analysis.Candidate{Action: s.start.Action(e.move), Prior: e.prior, Visits: int(e.visits)}
		c.Line = append(c.Line, c.Action)
		if e.child != nil {
			c.Value, c.Lead = -e.child.mean.value, -e.child.mean.lead
			for next := e.child.favourite(); next != nil && len(c.Line) < maxLine; next = next.child.favourite() {
				c.Line = append(c.Line, s.start.Action(next.move))
			}
		}
		r.Add(c)
	}
	s.promoteSurest(r.Candidates)
	for i, probes := range s.probes {
		if probes > 0 {
			r.Find(s.start.Action(s.root.edges[i].move)).Visits += int(probes)
		}
	}
	return r
}

// promoteSurest puts first the well-visited move whose utility is highest
// after allowing for error. A late discovery then need not catch up in visits.
func (s *Search) promoteSurest(candidates []analysis.Candidate) {
	best, highest := 0, float32(-100)
	for i := range candidates {
		c := &candidates[i]
		if c.Visits == 0 || c.Visits*wellVisited < candidates[0].Visits {
			break
		}
		if bound := s.scale.utility(estimate{-c.Value, -c.Lead}) - uncertainty/analysis.Sqrt(float32(c.Visits)); bound > highest {
			best, highest = i, bound
		}
	}
	surest := candidates[best]
	copy(candidates[1:], candidates[:best])
	candidates[0] = surest
}
