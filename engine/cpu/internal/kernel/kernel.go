// Package kernel is the convolution in which the network spends its time.
//
// Most of the activations are zero, so it works from the inputs: each one
// that is not zero is multiplied into the sums of the points around it. Every
// product is rounded to 16 bits and the sums wrap. That is two vector
// instructions for eight products or more, and gives the same answer in any order.
//
// There are three versions, which agree exactly: Plain here, kernel_amd64.s,
// and the WebAssembly that package browser emits. Read Plain first.
package kernel

import (
	"math"
	"unsafe"
)

// A layer has one of these numbers of input channels, and of output channels.
// A layer with a Side of 1 has Narrow outputs.
const (
	Narrow = 32
	Wide   = 48
)

// WeightBits is the number of bits after a weight's binary point.
const WeightBits = 15

// Convolution is one layer's work on a board:
//
//	sum = Σ round(In × Weights >> WeightBits)
//	Out = max(Floor, sum + sum&Double + Bias + Out&Keep)
//
// The additions of the second line saturate.
type Convolution struct {
	// In and Out hold the points in reading order, with all channels of a point together. No input is negative.
	In, Out []int16
	// Weights is ordered by the output's row around the input, the input's
	// channel, the output's column around the input, and the output's channel.
	Weights []int16
	// Bias has an entry for each output channel.
	Bias []int16
	// Sums starts as zeros. It is laid out as Out, but each row has Side-1 more points, for what may fall off its ends.
	Sums []int16

	Width, Height int64
	// Side is the window's, 1 or 3.
	Side int64
	// Inputs is the number of In's channels.
	Inputs int64
	// Double is -1 if the weights were halved to fit, or else 0.
	Double int64
	// Keep is -1 to add to what Out holds, or 0 to replace it.
	Keep int64
	// Floor is 0 for a ReLU, or math.MinInt16 for none.
	Floor int64
}

// Lanes is how many int16 make a word. Go has no vector instructions, so plain code works on words.
const Lanes = 4

// Words returns numbers as little-endian words. They must be aligned as words are.
func Words(numbers []int16) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(&numbers[0])), len(numbers)/Lanes)
}

// activeInput is a channel that is not zero, and the word at which its weights start.
type activeInput struct {
	value uint64
	word  int
}

// Plain is the fallback where there are no vector instructions.
func (c *Convolution) Plain() {
	width, height, side, inputs := int(c.Width), int(c.Height), int(c.Side), int(c.Inputs)
	outputs, reach, stride := len(c.Bias), side/2, width+side-1
	span := side * outputs // the sums in one row that an input reaches
	var buffer [Wide]activeInput
	for point := range width * height {
		active := buffer[:0]
		for channel, value := range c.In[point*inputs:][:inputs] {
			if value != 0 {
				active = append(active, activeInput{uint64(value), channel * span / Lanes})
			}
		}
		for row := range side {
			x, y := point%width, point/width+row-reach
			if y >= 0 && y < height {
				addProducts(c.Sums[(y*stride+x)*outputs:][:span], Words(c.Weights[row*inputs*span:]), active)
			}
		}
	}
	for point := range width * height {
		x, y := point%width, point/width
		c.finish(c.Out[point*outputs:], c.Sums[(y*stride+x+reach)*outputs:])
	}
}

// addProducts multiplies two weights at once, one in each half of a word. For
// that they are raised by 1 to be unsigned, which adds the input to each product.
func addProducts(sums []int16, weights []uint64, active []activeInput) {
	const (
		signBits  = 0x8000_8000_8000_8000
		evenLanes = 0x0000_ffff_0000_ffff
		halves    = 0x0000_4000_0000_4000 // make the shift round
	)
	var excess uint64
	for _, input := range active {
		excess += input.value
	}
	for word := range len(sums) / Lanes {
		var even, odd uint64
		for _, input := range active {
			raised := weights[input.word+word] ^ signBits
			even += ((raised&evenLanes)*input.value + halves) >> WeightBits & evenLanes
			odd += ((raised>>16&evenLanes)*input.value + halves) >> WeightBits & evenLanes
		}
		four := (*[Lanes]int16)(sums[word*Lanes:])
		four[0] += int16(even - excess)
		four[1] += int16(odd - excess)
		four[2] += int16(even>>32 - excess)
		four[3] += int16(odd>>32 - excess)
	}
}

func (c *Convolution) finish(out, sums []int16) {
	for i, bias := range c.Bias {
		total := saturatingAdd(sums[i], sums[i]&int16(c.Double))
		total = saturatingAdd(total, bias)
		total = saturatingAdd(total, out[i]&int16(c.Keep))
		out[i] = max(total, int16(c.Floor))
	}
}

func saturatingAdd(a, b int16) int16 {
	return int16(max(math.MinInt16, min(math.MaxInt16, int32(a)+int32(b))))
}
