package rave

import "github.com/hoshi-go/hoshi/engine/board"

// A new node starts as if it had won or lost some playouts, by what its move does.
const (
	evenPrior     = 12
	capturePrior  = 20
	rescuePrior   = 15
	atariPrior    = 6
	selfAtariLoss = 15
	eyeLoss       = 40
	idleFlipLoss  = 15
	passLoss      = 40
)

// judge returns the playouts that a legal move is credited with, or debited if below 0.
func (g *graph) judge(m move) (credit float32) {
	if m == pass {
		return -passLoss
	}
	if m >= flipBase {
		return g.judgeFlip(m - flipBase)
	}
	if g.isEye(m, g.toPlay) {
		return -eyeLoss
	}
	if lost := g.selfAtari(m); lost > 0 {
		return -selfAtariLoss * float32(min(lost, 3))
	}
	for _, q := range g.sites[m].joined() {
		switch color := g.sites[q].color; {
		case color == board.Empty:
		case color != g.toPlay:
			credit = max(credit, g.judgeAttack(q))
		case g.group(q).inAtari():
			credit = max(credit, rescuePrior*float32(min(g.group(q).size, 2)))
		}
	}
	// Points with more edges do more, as the middle of a grid does more than its rim.
	return credit + 2*(float32(g.sites[m].degree)-4)
}

// judgeAttack is the credit for taking a liberty from the group on q.
func (g *graph) judgeAttack(q move) float32 {
	var liberties libertySet
	g.gather(&liberties, q, noMove, 3)
	switch liberties.count {
	case 1:
		return capturePrior * float32(min(g.group(q).size, 2))
	case 2:
		return atariPrior
	}
	return 0
}

func (g *graph) judgeFlip(p move) float32 {
	credit := float32(-idleFlipLoss)
	for i, q := range g.sites[p].links {
		switch color := g.sites[q].color; {
		case i < centerSpokes && color == g.toPlay.Opponent() && g.cutsOff(p, q):
			credit = max(credit, g.judgeAttack(q)-idleFlipLoss/3)
		case i >= centerSpokes && color == g.toPlay && g.group(q).inAtari() && g.group(q).lastLiberty() != p:
			credit = max(credit, rescuePrior)
		}
	}
	if g.opensEye(p) {
		credit = max(credit, atariPrior)
	}
	return credit
}
