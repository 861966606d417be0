// Package kernel is the convolution in which the network spends its time. It
// works in whole numbers, so that every version of it gives the same answer.
package kernel

import "math"

// The shape of the work.
const (
	// TilePoints and GroupChannels are how many points and output channels are summed at once.
	TilePoints    = 3
	GroupChannels = 8
	// SpanStep divides the number of inputs in a row.
	SpanStep = 8
	// WeightBits is the number of bits after a weight's binary point.
	WeightBits = 12
)

// Convolution is one layer's work: Out = max(0, Out&Keep + (Bias + In·Weights)>>WeightBits).
// In and Out hold all channels of a cell together.
type Convolution struct {
	// In starts at the top left of the window of cell 0.
	In  []int16
	Out []int16
	// Weights is ordered by group of outputs, pair of inputs, output, and input in the pair.
	Weights []int16
	// Bias has an entry for each output channel. Their number is a multiple of 2×GroupChannels.
	Bias []int32
	// Cells lists the cells to compute. Their number is a multiple of TilePoints.
	Cells []int32
	// A window is Rows runs of Span inputs, RowStride apart.
	Rows, Span, RowStride int64
	InChannels            int64
	// Keep is -1 to add to what Out holds, or 0 to replace it.
	Keep int64
}

// Plain is the reference, and the fallback where there are no vector instructions.
func (c *Convolution) Plain() {
	channels := len(c.Bias)
	for _, cell := range c.Cells {
		weights := c.Weights
		for group := 0; group < channels; group += GroupChannels {
			sums := [GroupChannels]int32(c.Bias[group:])
			for row := range c.Rows {
				inputs := c.In[int64(cell)*c.InChannels+row*c.RowStride:][:c.Span]
				addRow(&sums, inputs, weights)
				weights = weights[c.Span*GroupChannels:]
			}
			out := c.Out[int(cell)*channels+group:]
			for i, sum := range sums {
				change := max(math.MinInt16, min(math.MaxInt16, sum>>WeightBits))
				out[i] = int16(max(0, min(math.MaxInt16, change+int32(out[i]&int16(c.Keep)))))
			}
		}
	}
}

func addRow(sums *[GroupChannels]int32, inputs, weights []int16) {
	for i := 0; i+1 < len(inputs); i += 2 {
		a, b := int32(inputs[i]), int32(inputs[i+1])
		if a|b == 0 {
			continue
		}
		w := (*[2 * GroupChannels]int16)(weights[i*GroupChannels:])
		sums[0] += a*int32(w[0]) + b*int32(w[1])
		sums[1] += a*int32(w[2]) + b*int32(w[3])
		sums[2] += a*int32(w[4]) + b*int32(w[5])
		sums[3] += a*int32(w[6]) + b*int32(w[7])
		sums[4] += a*int32(w[8]) + b*int32(w[9])
		sums[5] += a*int32(w[10]) + b*int32(w[11])
		sums[6] += a*int32(w[12]) + b*int32(w[13])
		sums[7] += a*int32(w[14]) + b*int32(w[15])
	}
}
