// Package kernel is the convolution in which the network spends its time. It
// works in whole numbers, so that every version of it gives the same answer.
// Nearly half of its pairs of inputs are zero, so it lists the others and sums only those.
package kernel

import "math"

// A layer has one of these numbers of output channels, whose sums all fit in registers.
const (
	Narrow = 32
	Wide   = 48
)

// WeightBits is the number of bits after a weight's binary point.
const WeightBits = 12

// Pair is two neighbouring channels of a cell.
type Pair struct {
	Inputs [2]int16
	// Place is the pair's number in In, times the bytes of a pair's weights.
	Place int32
}

// Convolution is one layer's work: Out = max(0, Out&Keep + (Bias + In·Weights)>>WeightBits).
// In and Out hold all channels of a cell together.
type Convolution struct {
	// In runs from the top left of the window of cell 0 to the end of the last window.
	In  []int16
	Out []int16
	// Weights is ordered by pair of inputs, output, and input in the pair.
	Weights []int16
	// Bias has an entry for each output channel.
	Bias []int32
	// Cells lists the cells to compute.
	Cells []int32
	// Active is room for the pairs of In that are not zero, and Starts for where each cell's begin and the last ones end.
	Active []Pair
	Starts []int32
	// A window is Side rows of Side cells, Stride apart. A cell of In has Pairs pairs.
	Side, Stride, Pairs int64
	// Keep is -1 to add to what Out holds, or 0 to replace it.
	Keep int64
	// Sums is room for one cell's.
	Sums [Wide]int32
}

// Plain is the reference, and the fallback where there are no vector instructions.
func (c *Convolution) Plain() {
	c.listActive()
	channels := len(c.Bias)
	for _, cell := range c.Cells {
		sums := c.Sums[:copy(c.Sums[:], c.Bias)]
		for row := range c.Side {
			first := int64(cell) + row*c.Stride
			shift := (row*c.Side - first) * c.Pairs * int64(2*channels)
			for _, pair := range c.Active[c.Starts[first]:c.Starts[first+c.Side]] {
				addPair(sums, pair.Inputs, c.Weights[shift+int64(pair.Place/2):])
			}
		}
		out := c.Out[int(cell)*channels:]
		for i, sum := range sums {
			change := max(math.MinInt16, min(math.MaxInt16, sum>>WeightBits))
			out[i] = int16(max(0, min(math.MaxInt16, change+int32(out[i]&int16(c.Keep)))))
		}
	}
}

func (c *Convolution) listActive() {
	count, number := int32(0), 0
	c.Starts[0] = 0
	for cell := 1; 2*number < len(c.In); cell++ {
		for end := number + int(c.Pairs); number < end; number++ {
			if inputs := [2]int16(c.In[2*number:]); inputs != [2]int16{} {
				c.Active[count] = Pair{inputs, int32(number * 4 * len(c.Bias))}
				count++
			}
		}
		c.Starts[cell] = count
	}
}

func addPair(sums []int32, inputs [2]int16, weights []int16) {
	a, b := int32(inputs[0]), int32(inputs[1])
	for i := 0; i < len(sums); i += 8 {
		s, w := (*[8]int32)(sums[i:]), (*[16]int16)(weights[2*i:])
		s[0] += a*int32(w[0]) + b*int32(w[1])
		s[1] += a*int32(w[2]) + b*int32(w[3])
		s[2] += a*int32(w[4]) + b*int32(w[5])
		s[3] += a*int32(w[6]) + b*int32(w[7])
		s[4] += a*int32(w[8]) + b*int32(w[9])
		s[5] += a*int32(w[10]) + b*int32(w[11])
		s[6] += a*int32(w[12]) + b*int32(w[13])
		s[7] += a*int32(w[14]) + b*int32(w[15])
	}
}
