// Package network evaluates positions of Go with a small residual network. Its
// shape matches tools/train/model.py.
//
// inputs.go turns a board into planes. Evaluate, here, passes them through a
// stem, some residual blocks and a head. layers.go reads the weights; the
// convolutions, in whole numbers, are package kernel's.
package network

import (
	"math"

	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

const (
	trunkChannels  = kernel.Wide
	middleChannels = kernel.Narrow
	headChannels   = kernel.Narrow
	pooledChannels = 16 // the trunk's first, whose mean and maximum are a block's context
	hiddenUnits    = 48
	bonusUnit      = 20

	// The planes, and the policy with the ownership, are padded to a width that the kernel takes.
	paddedChannels = kernel.Narrow

	// largestBonus, in bonusUnits, bounds what the layers see of the komi. They were not trained
	// on more, and far beyond it their sums would overflow.
	largestBonus = 5

	// Symmetries is the number of ways to turn and mirror a board.
	Symmetries = 8
)

// Output is the network's view of a position, from the side of the player to move.
type Output struct {
	// Logits holds the policy by point, and then for the pass. Illegal points have one too.
	Logits [maxPoints + 1]float32
	// Ownership runs by point from -1, the opponent's, to 1.
	Ownership [maxPoints]float32
	Value     float32 // from -1, a loss, to 1
	Lead      float32
}

// Network holds the weights and the memory to work in, so it serves one goroutine.
type Network struct {
	// Inputs and Output belong to the last evaluation.
	Inputs Inputs
	Output Output

	stem, head, byPoint *conv
	blocks              [][2]*conv
	hidden, result      *dense
	// ruleSet adds to the stem's bias. Without it the network knows the rule set only by the bonus.
	ruleSet *dense

	width, height int
	turned        []int32 // where each point lies under the symmetry
	globals       [GlobalCount]float32

	_       [0]uint64 // aligns the layers for words
	planes  [maxPoints * paddedChannels]int16
	trunk   [maxPoints * trunkChannels]int16
	middle  [maxPoints * middleChannels]int16
	outputs [maxPoints * paddedChannels]int16
	sums    []int16 // allocated alone, so that it starts a line of the cache
	summary [2*headChannels + GlobalCount + 1]float32
	work    kernel.Convolution
}

// Load reads a file of weights. It returns nil if that is not one for this network.
func Load(data []byte) *Network {
	const context = 2*pooledChannels + GlobalCount
	r := &reader{data: data}
	version, blocks := string(r.take(len(magic))), earlierBlocks
	switch version {
	case magic:
		blocks = int(r.take(1)[0])
	case firstMagic, secondMagic:
	default:
		return nil
	}
	n := &Network{stem: r.conv(3, planeCount, trunkChannels, GlobalCount)}
	for i := 0; i < blocks && !r.short; i++ {
		// Every second block sees the whole board.
		first := r.conv(3, trunkChannels, middleChannels, i%2*context)
		second := r.conv(3, middleChannels, trunkChannels, 0)
		n.blocks = append(n.blocks, [2]*conv{first, second})
	}
	n.head = r.conv(1, trunkChannels, headChannels, context)
	n.byPoint = r.conv(1, headChannels, 2, 0)
	n.hidden = r.dense(2*headChannels+GlobalCount+1, hiddenUnits)
	n.result = r.dense(hiddenUnits, 4)
	if version != firstMagic {
		n.ruleSet = r.dense(1, trunkChannels)
	}
	if r.short || len(r.data) > 0 {
		return nil
	}
	n.sums = make([]int16, grid.MaxCells*trunkChannels)
	return n
}

// Evaluate looks at a board in one of its Symmetries. The result lasts until the next call.
func (n *Network) Evaluate(b *grid.Board, symmetry int) *Output {
	n.Inputs.Read(b)
	n.globals = n.Inputs.Globals
	n.globals[globalBonus] = max(-largestBonus, min(largestBonus, n.globals[globalBonus]))
	n.arrange(b, symmetry)
	stemBias := n.stem.context.apply(n.globals[:])
	if n.ruleSet != nil {
		for i, extra := range n.ruleSet.apply([]float32{n.Inputs.Area}) {
			stemBias[i] += extra
		}
	}
	n.stem.setBias(stemBias)
	n.convolve(n.stem, n.planes[:], n.trunk[:], rectified)
	for _, block := range n.blocks {
		n.branch(block[0])
		n.convolve(block[1], n.middle[:], n.trunk[:], residual)
	}
	n.branch(n.head)
	n.readHead()
	return &n.Output
}

// arrange turns and mirrors the board, and fills in the planes.
func (n *Network) arrange(b *grid.Board, symmetry int) {
	const mirrorColumns, mirrorRows, transpose = 1, 2, 4
	n.width, n.height, n.turned = b.Width, b.Height, n.turned[:0]
	origin, across, down := 0, 1, b.Width
	if symmetry&mirrorColumns != 0 {
		origin, across = origin+b.Width-1, -across
	}
	if symmetry&mirrorRows != 0 {
		origin, down = origin+b.Width*(b.Height-1), -down
	}
	if symmetry&transpose != 0 && b.Width == b.Height {
		across, down = down, across
	}
	allPlanes := kernel.Words(n.planes[:])
	for y := range b.Height {
		for x := range b.Width {
			point, mask := origin+x*across+y*down, n.Inputs.Planes[(y+1)*int(b.Stride)+x+1]
			n.turned = append(n.turned, int32(point))
			planes := (*[planeCount / lanes]uint64)(allPlanes[point*paddedChannels/lanes:])
			planes[0], planes[1], planes[2] = spread(mask), spread(mask>>4), spread(mask>>8)
			planes[3], planes[4], planes[5] = spread(mask>>12), spread(mask>>16), spread(mask>>20)
		}
	}
}

// branch computes a layer from the trunk into middle.
func (n *Network) branch(c *conv) {
	if c.context != nil {
		c.setBias(c.context.apply(n.pool(n.trunk[:], trunkChannels, pooledChannels)))
	}
	n.convolve(c, n.trunk[:], n.middle[:], rectified)
}

// ending is what becomes of a convolution's sums, as kernel.Convolution's Keep and Floor.
type ending struct{ keep, floor int64 }

var (
	rectified = ending{}
	residual  = ending{keep: -1}
	linear    = ending{floor: math.MinInt16}
)

func (n *Network) convolve(c *conv, in, out []int16, end ending) {
	sums := n.sums[:n.height*(n.width+c.side-1)*len(c.fixedBias)]
	clear(sums)
	n.work = kernel.Convolution{
		In: in, Out: out, Weights: c.weights, Bias: c.fixedBias, Sums: sums,
		Width: int64(n.width), Height: int64(n.height), Side: int64(c.side), Inputs: int64(c.inputs),
		Keep: end.keep, Floor: end.floor,
	}
	if c.halved {
		n.work.Double = -1
	}
	n.work.Fast()
}

// pool returns the means and the maxima of the first channels of a layer, and the global inputs.
func (n *Network) pool(layer []int16, stride, channels int) []float32 {
	points := len(n.turned)
	for first := 0; first < channels; first += lanes {
		sums, peaks := poolLanes(kernel.Words(layer[first:]), points, stride/lanes)
		for i := range lanes {
			n.summary[first+i] = float32(sums[i]) / float32(points*activationUnit)
			n.summary[channels+first+i] = float32(peaks[i]) / activationUnit
		}
	}
	return append(n.summary[:2*channels], n.globals[:]...)
}

func (n *Network) readHead() {
	n.convolve(n.byPoint, n.middle[:], n.outputs[:], linear)
	out, points := &n.Output, len(n.turned)
	// The lead is the count that the ownership implies, and a correction.
	count := float32(n.Inputs.Globals[globalBonus] * bonusUnit)
	for p, turned := range n.turned {
		logit, owner := n.outputs[turned*paddedChannels], n.outputs[turned*paddedChannels+1]
		out.Logits[p] = float32(logit) / activationUnit
		out.Ownership[p] = analysis.Tanh(float32(owner) / activationUnit)
		count += out.Ownership[p]
	}
	side := analysis.Sqrt(float32(points))
	summary := append(n.pool(n.middle[:], headChannels, headChannels), analysis.Tanh(count/side))
	hidden := n.hidden.apply(summary)
	for i := range hidden {
		if hidden[i] < 0 {
			hidden[i] = 0
		}
	}
	result := n.result.apply(hidden)
	passLogit, correction, value, sureness := result[0], result[1], result[2], result[3]
	out.Logits[points] = passLogit
	out.Lead = count + float32(correction*side/4)
	// How surely a lead wins depends on how much is still open.
	out.Value = analysis.Tanh(value + float32(out.Lead/side*analysis.Exp(min(sureness, 4))))
}
