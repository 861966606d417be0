package browser

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

// The offsets of kernel.Convolution's fields in WebAssembly, where a slice is
// an address, a length and a capacity of 8 bytes each.
const (
	fieldIn = 24 * iota
	fieldOut
	fieldWeights
	fieldBias
	fieldCells
	fieldActive
	fieldStarts
	fieldSide
	fieldStride  = fieldSide + 8
	fieldPairs   = fieldSide + 16
	fieldKeep    = fieldSide + 24
	fieldSums    = fieldSide + 32
	lengthOffset = 8
)

// The function's parameter and variables. Most are addresses.
const (
	work local = iota
	pair
	end
	input
	value
	place
	start
	channel
	cell
	row
	first
	weightBytes // of a pair
	rowWeights
	address

	firstVector
	inputs     = firstVector
	zero       = firstVector + 1
	firstSum   = firstVector + 2
	localCount = firstSum + sumCount
)

const (
	sumCount    = kernel.Wide / 4
	vectorBytes = 16
	// The layout of kernel.Pair.
	pairPlace, pairBytes = 4, 8
)

func field(offset int) code        { return load(work.get(), offset) }
func times(n int, value code) code { return multiply(value, constant(n)) }
func sum(i int) local              { return firstSum + local(i) }

func endOf(slice, itemBytes int) code {
	return add(field(slice), times(itemBytes, field(slice+lengthOffset)))
}

// kernelModule returns kernel.Convolution's Fast as a module with vector instructions.
func kernelModule() []byte {
	return module("convolve", firstVector-1, localCount-firstVector, slices.Concat(
		weightBytes.set(times(4, field(fieldBias+lengthOffset))),
		listActive(),
		cell.set(field(fieldCells)),
		repeat(below(cell.get(), endOf(fieldCells, 4)),
			unrolled(sumCount, func(i int) code { return sum(i).set(zero.get()) }),
			sumWindow(),
			unrolled(sumCount, func(i int) code { return vectorAt(v128Store, fieldSums+i*vectorBytes, work.get(), sum(i).get()) }),
			finishSums(),
			cell.advance(constant(4)),
		),
		constant(1),
	))
}

// listActive fills Active, and Starts with addresses in it.
func listActive() code {
	return slices.Concat(
		input.set(field(fieldIn)),
		pair.set(field(fieldActive)),
		start.set(field(fieldStarts)),
		store(start.get(), 0, pair.get()),
		repeat(below(input.get(), endOf(fieldIn, 2)),
			end.set(add(input.get(), times(4, field(fieldPairs)))),
			repeat(below(input.get(), end.get()),
				// Every pair is written, and only one that is not zero is kept: a branch would be a guess.
				value.set(load(input.get(), 0)),
				store(pair.get(), 0, value.get()),
				store(pair.get(), pairPlace, place.get()),
				pair.advance(times(pairBytes, below(constant(0), value.get()))),
				place.advance(weightBytes.get()),
				input.advance(constant(4)),
			),
			start.advance(constant(4)),
			store(start.get(), 0, pair.get()),
		),
	)
}

func sumWindow() code {
	startOf := func(cell code) code { return load(add(field(fieldStarts), times(4, cell)), 0) }
	shift := subtract(multiply(row.get(), field(fieldSide)), first.get())
	more := below(pair.get(), end.get())
	return slices.Concat(
		first.set(load(cell.get(), 0)),
		row.set(constant(0)),
		repeat(below(row.get(), field(fieldSide)),
			rowWeights.set(add(field(fieldWeights), multiply(shift, multiply(field(fieldPairs), weightBytes.get())))),
			pair.set(startOf(first.get())),
			end.set(startOf(add(first.get(), field(fieldSide)))),
			when(more, repeat(more, addPair(), pair.advance(constant(pairBytes)))),
			first.advance(field(fieldStride)),
			row.advance(constant(1)),
		),
	)
}

func addPair() code {
	return slices.Concat(
		address.set(add(rowWeights.get(), load(pair.get(), pairPlace))),
		inputs.set(vectorAt(v128Load32Splat, 0, pair.get())),
		block(unrolled(sumCount, func(i int) (step code) {
			// A narrow layer needs only the last of these tests. Without the
			// others, older V8 loads all the weights first and spills the sums.
			if i%4 == 0 {
				step = leaveIf(below(weightBytes.get(), constant(i*vectorBytes+1)))
			}
			product := vector(i32x4Dot, inputs.get(), vectorAt(v128Load, i*vectorBytes, address.get()))
			return append(step, sum(i).set(vector(i32x4Add, sum(i).get(), product))...)
		})),
	)
}

// finishSums turns Sums into a cell of Out, eight channels at a time.
func finishSums() code {
	change := vector(i16x8Narrow, unrolled(2, func(i int) code {
		sums := vectorAt(v128Load, fieldSums+i*vectorBytes, add(work.get(), channel.get()))
		bias := vectorAt(v128Load, i*vectorBytes, add(field(fieldBias), channel.get()))
		return vector(i32x4ShiftRight, vector(i32x4Add, sums, bias), constant(kernel.WeightBits))
	}))
	kept := vector(v128And, vectorAt(v128Load, 0, address.get()), vector(i16x8Splat, field(fieldKeep)))
	return slices.Concat(
		address.set(add(field(fieldOut), times(2, multiply(load(cell.get(), 0), field(fieldBias+lengthOffset))))),
		channel.set(constant(0)),
		repeat(below(channel.get(), weightBytes.get()),
			vectorAt(v128Store, 0, address.get(), vector(i16x8Max, vector(i16x8AddSaturate, change, kept), zero.get())),
			address.advance(constant(vectorBytes)),
			channel.advance(constant(2*vectorBytes)),
		),
	)
}
