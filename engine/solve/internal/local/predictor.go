package local

import (
	"math"
	"sync"
)

// predictor is a very small network that guesses who wins a fight for life, and with which move. It decides
// only the order of work, never a result. It counts in whole numbers, so that every machine searches alike.
//
// The features of each move add up to its hidden layer. The sum of those over all moves gives a context,
// and the context gives the position's value and the weights with which each hidden layer makes a score.
type predictor struct {
	features [featureCount]hiddenLayer
	// In both, the last weight of a row is its bias. The last row of outputs gives the value.
	context [contextUnits][hiddenUnits + 1]int32
	outputs [hiddenUnits + 1][contextUnits + 1]int32
}

const (
	hiddenUnits, contextUnits = 32, 16
	// All weights and activations are in sixteenths.
	unitBits = 4
	unit     = 1 << unitBits
	// The features' weights are stored more coarsely, which makes them smaller to download.
	featureStep = 2
	// poolDivisor keeps the sum of the hidden layers small.
	poolDivisor = 8
	// zeroWeight is the character of predictorWeights that stands for 0.
	zeroWeight = '@'
)

// hiddenLayer holds four units of 16 bits in each word, since Go has no vector instructions.
type hiddenLayer [hiddenUnits / lanes]uint64

const (
	lanes, laneBits = 4, 16
	// laneSigns is added to a sum, so that no unit is negative and borrows from the next.
	laneSigns = 0x8000_8000_8000_8000
)

// predictors returns one for each side to move.
var predictors = sync.OnceValue(func() *[2]predictor {
	var both [2]predictor
	weights := both[Attacker].read(predictorWeights)
	both[Defender].read(weights)
	return &both
})

// read takes the weights from the start of a text, in the order of the fields, and returns the rest.
func (p *predictor) read(text string) string {
	next := func() int32 {
		weight := int32(text[0]) - zeroWeight
		text = text[1:]
		return weight
	}
	for feature := range p.features {
		for i := range hiddenUnits {
			p.features[feature][i/lanes] += uint64(featureStep*next()) << (i % lanes * laneBits)
		}
	}
	for row := range p.context {
		for i := range p.context[row] {
			p.context[row][i] = next()
		}
	}
	for row := range p.outputs {
		for i := range p.outputs[row] {
			p.outputs[row][i] = next()
		}
	}
	return text
}

// sum adds some features to a layer.
func (p *predictor) sum(layer *hiddenLayer, features []uint16) hiddenLayer {
	// Single variables stay in registers.
	a, b, c, d, e, f, g, h := layer[0], layer[1], layer[2], layer[3], layer[4], layer[5], layer[6], layer[7]
	for _, feature := range features {
		w := &p.features[feature]
		a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
	}
	return hiddenLayer{a, b, c, d, e, f, g, h}
}

// rectified takes laneSigns out of a word again, and makes the negative units 0.
func rectified(word uint64) uint64 {
	signs := word & laneSigns
	return word & (signs - signs>>(laneBits-1))
}

// logarithmUnit is a natural logarithm of 1, in a prediction.
const logarithmUnit = unit * unit

// prediction holds logarithms of odds.
type prediction struct {
	value  int32   // for the mover
	scores []int32 // by move
	hidden []hiddenLayer
}

// predict fills in the prediction for a position that has been described.
func (p *predictor) predict(d *describer, out *prediction) {
	var shared, pooled hiddenLayer
	for i := range shared {
		shared[i] = laneSigns
	}
	shared = p.sum(&shared, d.position[:])
	out.hidden, out.scores = out.hidden[:0], out.scores[:0]
	for move := range d.moves {
		layer := p.sum(&shared, d.moves[move][:])
		for i, word := range layer {
			layer[i] = rectified(word)
			pooled[i] += layer[i]
		}
		out.hidden = append(out.hidden, layer)
	}
	var weights [hiddenUnits + 1]int32
	p.weigh(&pooled, &weights)
	out.value = weights[hiddenUnits]
	for move := range out.hidden {
		out.scores = append(out.scores, out.hidden[move].dot((*[hiddenUnits]int32)(weights[:]))>>unitBits)
	}
}

// weigh computes the outputs, in 256ths, from the sum of the hidden layers.
func (p *predictor) weigh(pooled *hiddenLayer, outputs *[hiddenUnits + 1]int32) {
	var context [contextUnits]int32
	for i := range context {
		row := &p.context[i]
		context[i] = max(pooled.dot((*[hiddenUnits]int32)(row[:]))/poolDivisor+row[hiddenUnits]*unit, 0)
	}
	for i := range outputs {
		row, sum := &p.outputs[i], int32(0)
		for j := 0; j < contextUnits; j += 4 {
			sum += row[j]*context[j] + row[j+1]*context[j+1] + row[j+2]*context[j+2] + row[j+3]*context[j+3]
		}
		outputs[i] = sum>>unitBits + row[contextUnits]*unit
	}
}

func (l *hiddenLayer) dot(weights *[hiddenUnits]int32) (sum int32) {
	for i, word := range l {
		w := (*[lanes]int32)(weights[i*lanes:])
		sum += int32(uint16(word))*w[0] + int32(uint16(word>>16))*w[1] + int32(uint16(word>>32))*w[2] + int32(word>>48)*w[3]
	}
	return sum
}

// odds turns part of a prediction into a factor. It is within 7% of the true power,
// and needs no function whose last digit may differ between machines.
func odds(logarithm int32, percent int32) float32 {
	const (
		one      = 127 << 23 // the bits of 1.0
		perStep  = 473       // what a 256th of a natural logarithm, at 1%, adds to those bits
		farthest = 20 << 23
	)
	bits := min(max(int64(logarithm)*int64(percent)*perStep, -farthest), farthest)
	return math.Float32frombits(uint32(one + bits))
}
