package network

import (
	"math"
	"slices"

	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

// magic starts a file of weights and holds its format's version. A byte with the
// number of blocks follows, and then the layers in the order of Load. Each output of
// a layer is a float32 scale, a float32 bias and an int8 weight for each input.
const magic = "hoshi-net 3\n"

// The earlier versions have no such byte, and always earlierBlocks. The first
// also lacks the last layer: the one that tells the rule sets apart.
const (
	firstMagic    = "hoshi-net 1\n"
	secondMagic   = "hoshi-net 2\n"
	earlierBlocks = 6
)

// An activation is an int16 with activationBits after its binary point.
const (
	activationBits = 9
	activationUnit = 1 << activationBits
)

type reader struct {
	data  []byte
	short bool
}

func (r *reader) take(n int) []byte {
	if len(r.data) < n {
		r.short = true
		return make([]byte, n)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) float() float32 {
	b := r.take(4)
	return math.Float32frombits(uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24)
}

// dense is a fully connected layer. They are small, so they work in floating point.
type dense struct {
	weights, bias, out []float32
}

func (r *reader) dense(inputs, outputs int) *dense {
	d := &dense{out: make([]float32, outputs)}
	for range outputs {
		scale := r.float()
		d.bias = append(d.bias, r.float())
		for _, weight := range r.take(inputs) {
			d.weights = append(d.weights, scale*float32(int8(weight)))
		}
	}
	return d
}

// apply returns the outputs, which last until its next call.
func (d *dense) apply(in []float32) []float32 {
	for i, sum := range d.bias {
		weights, j := d.weights[i*len(in):][:len(in)], 0
		// The conversions keep processors that fuse multiplying and adding from rounding differently.
		for ; j+4 <= len(in); j += 4 {
			w, x := (*[4]float32)(weights[j:]), (*[4]float32)(in[j:])
			sum += float32(w[0]*x[0]) + float32(w[1]*x[1]) + (float32(w[2]*x[2]) + float32(w[3]*x[3]))
		}
		for ; j < len(in); j++ {
			sum += float32(weights[j] * in[j])
		}
		d.out[i] = sum
	}
	return d.out
}

// conv is a convolution, with its weights as the kernel takes them.
type conv struct {
	side    int
	inputs  int // channels, padded to a width that the kernel takes
	weights []int16
	// halved says that the weights are at half their size, since the kernel's must be below 1.
	halved    bool
	bias      []float32
	fixedBias []int16 // padded like inputs
	// context, if not nil, adds to the bias from the board as a whole.
	context *dense
}

func (r *reader) conv(side, inputs, outputs, contextInputs int) *conv {
	window := side * side * inputs
	d := r.dense(window, outputs)
	c := &conv{side: side, inputs: max(inputs, kernel.Narrow), bias: d.bias, fixedBias: make([]int16, max(outputs, kernel.Narrow))}
	c.weights = make([]int16, side*side*c.inputs*len(c.fixedBias))
	unit := float32(1 << kernel.WeightBits)
	if slices.Max(d.weights) >= 1 || slices.Min(d.weights) < -1 {
		c.halved, unit = true, unit/2
	}
	for i, weight := range d.weights {
		// The file has the inputs around each output, and the kernel the outputs around each input: a mirror image.
		output, tap, input := i/window, i%window/inputs, i%inputs
		row, column := side-1-tap/side, side-1-tap%side
		run := (row*c.inputs+input)*side + column
		c.weights[run*len(c.fixedBias)+output] = nearestInt16(weight * unit)
	}
	c.setBias(make([]float32, outputs))
	if contextInputs > 0 {
		c.context = r.dense(contextInputs, outputs)
	}
	return c
}

func (c *conv) setBias(extra []float32) {
	for i, bias := range c.bias {
		c.fixedBias[i] = nearestInt16((bias + extra[i]) * activationUnit)
	}
}

// nearestInt16 rounds and saturates. It compares by hand, since min and max of floats are calls in WebAssembly.
func nearestInt16(x float32) int16 {
	switch {
	case x >= math.MaxInt16:
		return math.MaxInt16
	case x > math.MinInt16:
		return int16(math.Floor(float64(x) + 0.5))
	}
	return math.MinInt16
}
