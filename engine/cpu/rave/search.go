// Package rave is Monte Carlo tree search with rapid action value estimation.
// It needs no knowledge of geometry, so it plays every game.
//
// One visit (search.go) walks down the tree, plays the game out with quick
// moves (playout.go), and credits the result to the moves on its way. RAVE also
// credits it to each sibling that the same side played later on, so that a few
// playouts rank many moves. prior.go gives a new node its first guess. All of it
// runs on the board of graph.go. baseline.go is plain UCT, to measure against.
package rave

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/dice"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// expandAfter is the visits after which a node gets children.
	expandAfter = 6
	// raveEquivalence is the visits at which a move's own results weigh as much as its results at any time.
	raveEquivalence = 1000
	exploration     = 0.02
	// marginShare is the part of a reward that depends on the margin, which
	// keeps play sensible once the winner is clear.
	marginShare = 0.25
	// maxNodes bounds the tree at about 20 MB.
	maxNodes = 500_000
)

// node holds results for the player who made its move.
type node struct {
	move               move
	checked            bool // for repetition
	visits, probes     int32
	reward, wins, lead float32 // sums
	// The results of playouts in which the move came at any time, and the prior.
	raveVisits, raveReward float32
	children               *[]node
}

// Search is an analysis.Search by playouts.
type Search struct {
	dice        dice.Dice
	start       *graph
	board       *graph
	komi        float32
	captureGoal int
	history     []uint64 // positions that may not return, in games that have that rule

	choose func(parent *node) *node
	root   node
	nodes  int
	path   []*node
	moves  []move
	// replies holds, by colour, the answer to each move that last won a playout.
	replies   [3][moveKinds]move
	owner     []board.Color
	ownership []float32
}

// New starts a search from a state.
func New(state *rules.State, seed uint64) *Search {
	n := state.Layout().Len()
	s := &Search{
		choose: (*node).mostUrgent, dice: dice.Dice(seed), start: newGraph(state), board: newGraph(state),
		komi: float32(state.Compensation()), captureGoal: state.Setup.CaptureGoal,
		owner: make([]board.Color, n), ownership: make([]float32, n),
	}
	if state.Rules.Counting == rules.ByTerritory {
		// Playouts count area. Taking off the stones played so far makes that the territory count.
		s.komi += float32(state.Captures[board.White] - state.Captures[board.Black] +
			len(state.Position.Points(board.Black)) - len(state.Position.Points(board.White)))
	}
	if state.ForbidsRepeats() {
		for past := state; past != nil; past = past.Prev {
			s.history = append(s.history, hashOf(&past.Position))
		}
	}
	for color := range s.replies {
		for m := range s.replies[color] {
			s.replies[color][m] = noMove
		}
	}
	legal, _ := state.Options()
	if len(legal) == 0 {
		s.start.passes = 2
	}
	children := make([]node, len(legal))
	for i, a := range legal {
		children[i] = s.newNode(moveOf(a))
		children[i].checked = true
	}
	s.root.children = &children
	return s
}

func (s *Search) newNode(m move) node {
	credit := s.board.judge(m)
	return node{move: m, raveVisits: evenPrior + max(credit, -credit), raveReward: evenPrior/2 + max(credit, 0)}
}

func (s *Search) expand(parent *node) {
	g := s.board
	children := make([]node, 0, g.empties+g.empties/3+1)
	for _, p := range g.empty[:g.empties] {
		if g.canPlace(p) {
			children = append(children, s.newNode(p))
		}
		if g.canFlip(p) {
			children = append(children, s.newNode(flipBase+p))
		}
	}
	children = append(children, s.newNode(pass))
	parent.children = &children
	s.nodes += cap(children)
}

func (n *node) urgency(explore float32) float32 {
	visits, estimate := float32(n.visits), n.raveReward/n.raveVisits
	if n.visits > 0 {
		trust := n.raveVisits / (n.raveVisits + visits + n.raveVisits*visits/raveEquivalence)
		estimate = float32(trust*estimate) + float32((1-trust)*n.reward/visits)
	}
	return estimate + explore/(1+visits)
}

func (n *node) mostUrgent() *node {
	children, explore := *n.children, exploration*analysis.Sqrt(float32(n.visits))
	best, highest := 0, float32(-1)
	for i := range children {
		if urgency := children[i].urgency(explore); urgency > highest {
			best, highest = i, urgency
		}
	}
	return &children[best]
}

// Run implements analysis.Search.
func (s *Search) Run(visits int) {
	for range visits {
		s.visit(nil)
	}
}

// Probe implements analysis.Search.
func (s *Search) Probe(a rules.Action, visits int) {
	for i := range *s.root.children {
		if child := &(*s.root.children)[i]; child.move == moveOf(a) {
			for range visits {
				child.probes++
				s.visit(child)
			}
		}
	}
}

func (s *Search) winner() board.Color {
	for c := board.Black; c <= board.White && s.captureGoal > 0; c++ {
		if s.board.captures[c] >= s.captureGoal {
			return c
		}
	}
	return board.Empty
}

func (s *Search) over() bool { return s.board.passes >= 2 || s.winner() != board.Empty }

func (s *Search) visit(first *node) {
	s.descend(first)
	g := s.board
	// A pass in the tree does not bind the playout, which passes only when it has nothing left.
	if !s.over() {
		g.passes = 0
	}
	for limit := len(s.moves) + 3*len(g.sites); len(s.moves) < limit && !s.over(); {
		m := s.playoutMove()
		g.play(m)
		s.moves = append(s.moves, m)
	}
	lead := s.count()
	for p := 0; first == nil && p < len(s.owner); p++ {
		s.ownership[p] += signs[s.owner[p]]
	}
	win := max(-1, min(1, 2*lead))
	if winner := s.winner(); winner != board.Empty {
		// A quick win is worth more than a slow one.
		win = signs[winner]
		lead = win * float32(len(g.sites)) / float32(1+len(s.moves)/2)
	}
	if s.start.toPlay == board.White {
		win, lead = -win, -lead
	}
	s.learn(win, lead, first == nil)
}

// signs is what a point of each owner, or of both, adds to Black's lead.
var signs = [4]float32{0, 1, -1, 0}

// count fills in s.owner and returns Black's lead.
func (s *Search) count() float32 {
	s.board.owners(s.owner)
	lead := -s.komi
	for _, color := range s.owner {
		lead += signs[color]
	}
	return lead
}

// descend walks to a leaf. If it meets a repetition, it removes that from the tree and starts again.
func (s *Search) descend(first *node) {
	g := s.board
	g.copyFrom(s.start)
	s.path, s.moves = append(s.path[:0], &s.root), s.moves[:0]
	seen := s.history
	for at := &s.root; !s.over(); {
		if at.children == nil {
			if at.visits < expandAfter || s.nodes > maxNodes {
				break
			}
			s.expand(at)
		}
		next := first
		if at != &s.root || next == nil {
			next = s.choose(at)
		}
		g.play(next.move)
		if seen != nil && next.move != pass {
			for i := 0; !next.checked && i < len(seen); i++ {
				if seen[i] == g.hash {
					last := len(*at.children) - 1
					*next, *at.children = (*at.children)[last], (*at.children)[:last]
					s.descend(first)
					return
				}
			}
			seen = append(seen, g.hash)
			s.history = seen[:len(s.history)] // keeps what append allocated
		}
		next.checked, at = true, next
		s.path, s.moves = append(s.path, next), append(s.moves, next.move)
	}
}

// learn spreads a playout's result, which is for the player at the root.
func (s *Search) learn(win, lead float32, counts bool) {
	scale := float32(len(s.owner)) / 4
	reward := 0.5 + float32((1-marginShare)/2*win) + marginShare/2*lead/(max(lead, -lead)+scale)
	// firstBy holds 1 or 2 for the side that made each move first, from the current depth on.
	var firstBy [moveKinds]uint8
	for i := len(s.moves); i >= 0; i-- {
		side := uint8(i & 1)
		sign, gain := float32(1), reward
		if side == 1 {
			sign, gain = -1, 1-reward
		}
		if i < len(s.moves) {
			firstBy[s.moves[i]], firstBy[pass] = 1+side, 0
			if i > 0 {
				s.noteReply(s.start.toPlay^board.Color(3*side), s.moves[i-1], s.moves[i], sign*win > 0)
			}
		}
		if i >= len(s.path) || i == 0 && !counts {
			continue
		}
		at := s.path[i]
		at.visits++
		at.reward += 1 - gain
		at.wins -= sign * win
		at.lead -= sign * lead
		if at.children == nil {
			continue
		}
		children := *at.children
		for j := range children {
			if child := &children[j]; firstBy[child.move] == 1+side {
				child.raveVisits++
				child.raveReward += gain
			}
		}
	}
}

func (s *Search) noteReply(color board.Color, to, reply move, won bool) {
	if known := &s.replies[color][to]; won {
		*known = reply
	} else if *known == reply {
		*known = noMove
	}
}

// Result implements analysis.Search.
func (s *Search) Result() analysis.Result {
	visits := float32(s.root.visits)
	r := analysis.Result{Visits: int(s.root.visits), Work: int(s.root.visits), Value: -s.root.wins / visits, Lead: -s.root.lead / visits}
	for _, sum := range s.ownership {
		r.Ownership = append(r.Ownership, sum/visits)
	}
	children := *s.root.children
	prior := func(n *node) float32 { return analysis.Exp(20 * n.raveReward / n.raveVisits) }
	var total float32
	for i := range children {
		total += prior(&children[i])
	}
	for i := range children {
		child := &children[i]
		c := analysis.Candidate{Action: actionOf(child.move), Prior: prior(child) / total, Visits: int(child.visits - child.probes)}
		if child.visits > 0 {
			c.Value, c.Lead = child.wins/float32(child.visits), child.lead/float32(child.visits)
		}
		for at := child; at != nil; at = at.mostVisited() {
			c.Line = append(c.Line, actionOf(at.move))
		}
		r.Add(c)
	}
	for i := range children {
		r.Find(actionOf(children[i].move)).Visits = int(children[i].visits)
	}
	return r
}

// mostVisited returns the best child that has enough visits to mean something, or nil.
func (n *node) mostVisited() (best *node) {
	if n.children == nil {
		return nil
	}
	most := int32(expandAfter)
	for i := range *n.children {
		if child := &(*n.children)[i]; child.visits > most {
			best, most = child, child.visits
		}
	}
	return best
}
