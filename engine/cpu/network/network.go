// Package network evaluates positions of Go with a small residual network. Its
// shape matches tools/train/model.py.
package network

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

const (
	blocks         = 6
	trunkChannels  = kernel.Wide
	middleChannels = kernel.Narrow
	headChannels   = kernel.Narrow
	pooledChannels = 16 // the trunk's first, whose mean and maximum are a block's context
	hiddenUnits    = 48
	bonusUnit      = 20

	// The policy and the ownership come from the kernel too, so they are padded
	// to its width and raised clear of its ReLU.
	outputChannels = kernel.Narrow
	outputOffset   = 64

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

// Network holds the weights and the room to work in, so it serves one goroutine.
type Network struct {
	// Inputs and Output belong to the last evaluation.
	Inputs Inputs
	Output Output

	stem, head, byPoint *conv
	blocks              [blocks][2]*conv
	hidden, result      *dense

	points  int
	stride  int32
	cells   []int32   // by point, counted from the first point's
	_       [0]uint64 // aligns the layers for words
	planes  [grid.MaxCells * planeCount]int16
	trunk   [grid.MaxCells * trunkChannels]int16
	middle  [grid.MaxCells * middleChannels]int16
	outputs [grid.MaxCells * outputChannels]int16
	summary [2*headChannels + GlobalCount + 1]float32
	active  [grid.MaxCells * trunkChannels / 2]kernel.Pair
	starts  [grid.MaxCells + 1]int32
	work    kernel.Convolution
}

// Load reads a file of weights. It returns nil if that is not one for this network.
func Load(data []byte) *Network {
	const context = 2*pooledChannels + GlobalCount
	r := &reader{data: data}
	if string(r.take(len(magic))) != magic {
		return nil
	}
	n := &Network{stem: r.conv(3, planeCount, trunkChannels, GlobalCount)}
	for i := range n.blocks {
		// Every second block sees the whole board.
		n.blocks[i] = [2]*conv{r.conv(3, trunkChannels, middleChannels, i%2*context), r.conv(3, middleChannels, trunkChannels, 0)}
	}
	n.head = r.conv(1, trunkChannels, headChannels, context)
	n.byPoint = r.conv(1, headChannels, 2, 0)
	n.byPoint.setBias([]float32{outputOffset, outputOffset})
	n.hidden = r.dense(2*headChannels+GlobalCount+1, hiddenUnits)
	n.result = r.dense(hiddenUnits, 4)
	if r.short || len(r.data) > 0 {
		return nil
	}
	return n
}

// Evaluate looks at a board in one of its Symmetries. The result lasts until the next call.
func (n *Network) Evaluate(b *grid.Board, symmetry int) *Output {
	n.Inputs.Read(b)
	n.arrange(b, symmetry)
	n.stem.setBias(n.stem.context.apply(n.Inputs.Globals[:]))
	n.convolve(n.stem, n.planes[:], n.trunk[:], 0)
	for _, block := range n.blocks {
		n.branch(block[0])
		n.convolve(block[1], n.middle[:], n.trunk[:], -1)
	}
	n.branch(n.head)
	n.readHead()
	return &n.Output
}

// arrange gives each point a cell under the symmetry, and fills in the planes.
func (n *Network) arrange(b *grid.Board, symmetry int) {
	stride := int32(b.Stride)
	if n.stride != stride || n.points != b.Len() {
		// The borders must be zero, and they have moved.
		clear(n.planes[:])
		clear(n.trunk[:])
		clear(n.middle[:])
		n.stride, n.points = stride, b.Len()
	}
	n.cells = n.cells[:0]
	origin, across, down := int32(0), int32(1), stride
	if symmetry&1 != 0 {
		origin, across = origin+int32(b.Width-1), -across
	}
	if symmetry&2 != 0 {
		origin, down = origin+stride*int32(b.Height-1), -down
	}
	if symmetry&4 != 0 && b.Width == b.Height {
		across, down = down, across
	}
	for y := range int32(b.Height) {
		for x := range int32(b.Width) {
			cell, mask := origin+x*across+y*down, n.Inputs.Planes[(y+1)*stride+x+1]
			n.cells = append(n.cells, cell)
			planes := (*[planeCount / lanes]uint64)(words(n.planes[(cell+stride+1)*planeCount:]))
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
	n.convolve(c, n.trunk[:], n.middle[:], 0)
}

func (n *Network) convolve(c *conv, in, out []int16, keep int64) {
	// A window of three starts a row and a column before its cell, so the
	// cells are counted from the first point, and Out starts there too.
	inputs, stride := int64(c.inputs), int64(n.stride)
	first, height := stride+1, int64(n.points)/(stride-1)
	in = in[:(first+(height+1)*stride)*inputs] // to the end of the bottom border
	if c.side == 1 {
		in = in[first*inputs:]
	}
	n.work = kernel.Convolution{
		In: in, Out: out[first*int64(len(c.fixedBias)):], Weights: c.weights, Bias: c.fixedBias, Cells: n.cells,
		Active: n.active[:], Starts: n.starts[:], Side: int64(c.side), Stride: stride, Pairs: inputs / 2, Keep: keep,
	}
	n.work.Fast()
}

// pool returns the means and the maxima of the first channels of a layer, and the global inputs.
func (n *Network) pool(layer []int16, stride, channels int) []float32 {
	for first := 0; first < channels; first += lanes {
		sums, peaks := poolLanes(words(layer[int(n.stride+1)*stride+first:]), n.cells, stride/lanes)
		for i := range lanes {
			n.summary[first+i] = float32(sums[i]) / float32(n.points*activationUnit)
			n.summary[channels+first+i] = float32(peaks[i]) / activationUnit
		}
	}
	return append(n.summary[:2*channels], n.Inputs.Globals[:]...)
}

func (n *Network) readHead() {
	n.convolve(n.byPoint, n.middle[:], n.outputs[:], 0)
	out, outputs := &n.Output, n.outputs[(n.stride+1)*outputChannels:]
	// The lead is the count that the ownership implies, and a correction.
	count := float32(n.Inputs.Globals[0] * bonusUnit)
	for p, cell := range n.cells {
		out.Logits[p] = float32(outputs[cell*outputChannels])/activationUnit - outputOffset
		out.Ownership[p] = analysis.Tanh(float32(outputs[cell*outputChannels+1])/activationUnit - outputOffset)
		count += out.Ownership[p]
	}
	side := analysis.Sqrt(float32(n.points))
	summary := append(n.pool(n.middle[:], headChannels, headChannels), analysis.Tanh(count/side))
	hidden := n.hidden.apply(summary)
	for i := range hidden {
		hidden[i] = max(hidden[i], 0)
	}
	result := n.result.apply(hidden)
	out.Logits[n.points] = result[0]
	out.Lead = count + float32(result[1]*side/4)
	// How surely a lead wins depends on how much is still open.
	out.Value = analysis.Tanh(result[2] + float32(out.Lead/side*analysis.Exp(min(result[3], 4))))
}
