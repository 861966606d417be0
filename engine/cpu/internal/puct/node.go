package puct

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

const (
	exploration = 1.15
	// caution lowers the expectation of an untried move, as more of the policy has been tried.
	caution = 0.2
	// leadWorth is the most that a lead adds to a utility, next to 1 for a win.
	leadWorth = 0.35
	// biasShare is how much of the network's usual error in a local shape is corrected.
	biasShare = 0.4
)

// estimate is for the player to move.
type estimate struct{ value, lead float32 }

func (e estimate) plus(other estimate, times float32) estimate {
	return estimate{e.value + float32(other.value*times), e.lead + float32(other.lead*times)}
}

// total is a weighted sum of estimates.
type total struct {
	sum    estimate
	weight float32
}

func (t *total) add(e estimate, weight float32) {
	t.sum, t.weight = t.sum.plus(e, weight), t.weight+weight
}

func (t *total) mean() estimate { return estimate{}.plus(t.sum, 1/max(t.weight, 0.01)) }

// node is a position. Lines that transpose share it.
type node struct {
	key    uint64
	raw    estimate // the network's
	mean   estimate // the search's
	visits int32
	onPath bool
	edges  []edge // by falling prior

	// bias sums how the search has corrected the network after the same local
	// shape, and share is this node's part of that.
	bias  *total
	share total
}

type edge struct {
	child  *node
	prior  float32
	visits int32
	move   grid.Cell
}

// scale turns estimates into utilities for one side.
type scale struct{ center, width float32 }

// utility is the worth of moving to a child. A point matters most near the
// expected lead, so play stays sensible when the winner is clear.
func (s scale) utility(child estimate) float32 {
	gain := -child.lead - s.center
	return -child.value + leadWorth*gain/(max(gain, -gain)+s.width)
}

func (s scale) opposite() scale { return scale{-s.center, s.width} }

func (n *node) mostUrgent(s scale) *edge {
	var tried float32
	for i := range n.edges {
		if n.edges[i].visits > 0 {
			tried += n.edges[i].prior
		}
	}
	untried := -s.opposite().utility(n.mean) - float32(caution*analysis.Sqrt(tried))
	// Exploration grows slowly with the visits.
	root := analysis.Sqrt(float32(n.visits))
	explore := root * (exploration + root/100)
	best, highest := 0, float32(-100)
	for i := range n.edges {
		e, utility := &n.edges[i], untried
		if e.visits > 0 {
			utility = s.utility(e.child.mean)
		}
		if urgency := utility + explore*e.prior/float32(1+e.visits); urgency > highest {
			best, highest = i, urgency
		}
	}
	return &n.edges[best]
}

// update computes a node's mean afresh from its children, since other lines may have changed them.
func (n *node) update(s scale) {
	var visits, utility float32
	for i := range n.edges {
		if e := &n.edges[i]; e.visits > 0 {
			visits += float32(e.visits)
			utility += float32(float32(e.visits) * s.utility(e.child.mean))
		}
	}
	var children total
	for i := range n.edges {
		if e := &n.edges[i]; e.visits > 0 {
			// A move that is clearly worse than the rest would not be played, so it counts for less.
			sureness := 2 * fourthRoot(float32(e.visits))
			keep := fourthRoot(1 / (1 + analysis.Exp((utility/visits-s.utility(e.child.mean))*sureness)))
			children.add(estimate{-e.child.mean.value, -e.child.mean.lead}, float32(e.visits)*keep)
		}
	}
	var all total
	if visits > 0 {
		all.add(children.mean(), visits)
		n.bias.add(n.share.sum, -n.share.weight)
		n.share = total{children.mean().plus(n.raw, -1), visits / fourthRoot(visits)}
		n.bias.add(n.share.sum, n.share.weight)
	}
	all.add(n.raw.plus(n.bias.mean(), biasShare), 1)
	n.mean, n.visits = all.mean(), 1+int32(visits)
	n.mean.value = max(-1, min(1, n.mean.value))
}

func fourthRoot(x float32) float32 { return analysis.Sqrt(analysis.Sqrt(x)) }

// favourite returns the most visited edge, or nil.
func (n *node) favourite() (best *edge) {
	for i := range n.edges {
		if e := &n.edges[i]; e.visits > 0 && (best == nil || e.visits > best.visits) {
			best = e
		}
	}
	return best
}
