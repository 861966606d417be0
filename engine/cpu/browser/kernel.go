package browser

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

// The offsets of kernel.Convolution's slices in WebAssembly, where a slice is
// an address, a length and a capacity of 8 bytes each.
const (
	fieldIn = 24 * iota
	fieldOut
	fieldWeights
	fieldBias
	fieldSums
	afterSlices
	lengthOffset = 8
)

// The offsets of its numbers.
const (
	fieldWidth = afterSlices + 8*iota
	fieldHeight
	fieldSide
	fieldInputs
	fieldDouble
	fieldKeep
	fieldFloor
)

// The function's parameter and variables.
const (
	work local = iota
	x
	y
	windowRow
	targetRow
	channel
	pointBytes // of a point's sums
	spanBytes  // of the sums that an input reaches in a row
	// These are addresses.
	input
	output
	sums
	rowWeights
	channelWeights

	active    // a bit for each channel of the input that is not zero
	remaining // those of them that are still to be added

	value
	zero
	firstSum
	localCount = firstSum + mostSums
)

const (
	numberBytes = 2
	vectorBytes = 16
	// mostSums is how many vectors of sums fit in x86's registers beside the work on them.
	mostSums = 12
)

func field(offset int) code        { return load(work.get(), offset) }
func times(n int, value code) code { return multiply(value, constant(n)) }
func sum(i int) local              { return firstSum + local(i) }

// reach is how far a window extends from its middle.
func reach() code { return apply(opShiftRight, field(fieldSide), constant(1)) }

// sumsAt is the address of a point's sums. The extra points at the start of a row count as columns.
func sumsAt(column, row code) code {
	stride := add(field(fieldWidth), times(2, reach()))
	return add(field(fieldSums), multiply(add(multiply(row, stride), column), pointBytes.get()))
}

// kernelModule returns kernel.Convolution's Fast, with an instruction for rounded products. The
// relaxed one may differ only where both factors are the lowest int16, and no input is negative.
func kernelModule(multiplyQ15 int) []byte {
	return module("convolve", active-1, value-active, localCount-value, slices.Concat(
		pointBytes.set(times(numberBytes, field(fieldBias+lengthOffset))),
		spanBytes.set(multiply(pointBytes.get(), field(fieldSide))),
		input.set(field(fieldIn)),
		count(y, field(fieldHeight), count(x, field(fieldWidth),
			markActive(),
			when(anyOf(active), scatterPoint(multiplyQ15)),
			input.advance(times(numberBytes, field(fieldInputs))),
		)),
		output.set(field(fieldOut)),
		count(y, field(fieldHeight), count(x, field(fieldWidth), finishPoint())),
		constant(1),
	))
}

func anyOf(bits local) code { return apply(opLongNotEqual, bits.get(), longConstant(0)) }

// markActive sets active, 16 channels at a time from the last.
func markActive() code {
	address := add(input.get(), times(numberBytes, channel.get()))
	narrowed := vector(i8x16Narrow, vectorAt(v128Load, 0, address), vectorAt(v128Load, vectorBytes, address))
	marks := vector(i8x16Bitmask, vector(i8x16Greater, narrowed, zero.get()))
	return slices.Concat(
		active.set(longConstant(0)),
		channel.set(field(fieldInputs)),
		repeat(channel.get(),
			channel.set(subtract(channel.get(), constant(16))),
			active.set(apply(opLongOr, apply(opLongShiftLeft, active.get(), longConstant(16)), apply(opToLong, marks))),
		),
	)
}

// scatterPoint adds the products of a point's inputs to each row around it that is on the board.
func scatterPoint(multiplyQ15 int) code {
	return slices.Concat(
		rowWeights.set(field(fieldWeights)),
		count(windowRow, field(fieldSide),
			targetRow.set(subtract(add(y.get(), windowRow.get()), reach())),
			// The comparison is unsigned, so a row above the board fails it too.
			when(below(targetRow.get(), field(fieldHeight)),
				sums.set(sumsAt(x.get(), targetRow.get())),
				addSpan(multiplyQ15),
			),
			rowWeights.advance(multiply(spanBytes.get(), field(fieldInputs))),
		),
	)
}

// addSpan adds an input's products to the sums that it reaches in a row, as many at once as fit in registers.
func addSpan(multiplyQ15 int) code {
	const narrow, wide = kernel.Narrow * numberBytes / vectorBytes, kernel.Wide * numberBytes / vectorBytes
	is := func(variable local, value code) code { return apply(opEqual, variable.get(), value) }
	// threePoints takes the vectors of one point's sums. At either end of a row it leaves out the point that is off the board.
	threePoints := func(point int) code {
		span := 3 * point
		part := func(first, vectors int) code {
			return addProducts(multiplyQ15, first*vectorBytes, vectors, span*vectorBytes)
		}
		whole := part(0, span)
		if span > mostSums {
			whole = slices.Concat(part(0, span/2), part(span/2, span/2))
		}
		lastColumn := subtract(field(fieldWidth), constant(1))
		return when(is(spanBytes, constant(span*vectorBytes)),
			either(is(x, constant(0)), part(point, 2*point), either(is(x, lastColumn), part(0, 2*point), whole)),
		)
	}
	onePoint := when(is(spanBytes, constant(narrow*vectorBytes)), addProducts(multiplyQ15, 0, narrow, narrow*vectorBytes))
	return slices.Concat(onePoint, threePoints(narrow), threePoints(wide))
}

// addProducts adds every active channel's products to some vectors of sums, from an offset in a span.
func addProducts(multiplyQ15, offset, vectors, span int) code {
	withoutLowest := apply(opLongAnd, remaining.get(), apply(opLongSubtract, remaining.get(), longConstant(1)))
	return slices.Concat(
		unrolled(vectors, func(i int) code { return sum(i).set(vectorAt(v128Load, offset+i*vectorBytes, sums.get())) }),
		remaining.set(active.get()),
		repeat(anyOf(remaining),
			channel.set(apply(opToInteger, apply(opLongTrailingZeros, remaining.get()))),
			remaining.set(withoutLowest),
			value.set(vectorAt(v128Load16Splat, 0, add(input.get(), times(numberBytes, channel.get())))),
			channelWeights.set(add(rowWeights.get(), times(span, channel.get()))),
			unrolled(vectors, func(i int) code {
				product := vector(multiplyQ15, vectorAt(v128Load, offset+i*vectorBytes, channelWeights.get()), value.get())
				return sum(i).set(vector(i16x8Add, sum(i).get(), product))
			}),
		),
		unrolled(vectors, func(i int) code { return vectorAt(v128Store, offset+i*vectorBytes, sums.get(), sum(i).get()) }),
	)
}

// finishPoint turns a point's sums into its outputs, eight channels at a time.
func finishPoint() code {
	splat := func(offset int) code { return vectorAt(v128Load16Splat, offset, work.get()) }
	doubled := vector(i16x8AddSaturate, value.get(), vector(v128And, value.get(), splat(fieldDouble)))
	biased := vector(i16x8AddSaturate, doubled, vectorAt(v128Load, 0, add(field(fieldBias), channel.get())))
	kept := vector(v128And, vectorAt(v128Load, 0, output.get()), splat(fieldKeep))
	return slices.Concat(
		sums.set(sumsAt(add(x.get(), reach()), y.get())),
		channel.set(constant(0)),
		repeat(below(channel.get(), pointBytes.get()),
			value.set(vectorAt(v128Load, 0, add(sums.get(), channel.get()))),
			vectorAt(v128Store, 0, output.get(), vector(i16x8Max, vector(i16x8AddSaturate, biased, kept), splat(fieldFloor))),
			output.advance(constant(vectorBytes)),
			channel.advance(constant(vectorBytes)),
		),
	)
}
