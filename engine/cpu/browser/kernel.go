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
	fieldRows
	fieldSpan       = fieldRows + 8
	fieldRowStride  = fieldRows + 16
	fieldInChannels = fieldRows + 24
	fieldKeep       = fieldRows + 32
	lengthOffset    = 8
)

// The function's parameter and variables.
const (
	work local = iota
	channel
	groupWeights
	weight
	rowEnd
	rowsLeft
	cell
	address
	firstInput // one for each point of a tile

	firstVector = firstInput + kernel.TilePoints
	pair        = firstVector
	firstWeight = pair + 1             // two: a group's low and high channels
	firstSum    = firstWeight + halves // two for each point of a tile
	localCount  = firstSum + halves*kernel.TilePoints
)

const (
	halves      = 2
	vectorBytes = 16
	pairBytes   = 4
)

func field(offset int) code           { return load(work.get(), offset) }
func times(n int, value code) code    { return multiply(value, constant(n)) }
func input(point int) local           { return firstInput + local(point) }
func sum(point, half int) local       { return firstSum + local(point*halves+half) }
func cellOf(point int) code           { return load(cell.get(), 4*point) }
func eachPoint(f func(int) code) code { return unrolled(kernel.TilePoints, f) }

// kernelModule returns kernel.Convolution's Fast as a module with vector instructions.
func kernelModule() []byte {
	channels := field(fieldBias + lengthOffset)
	lastCell := add(field(fieldCells), times(4, field(fieldCells+lengthOffset)))
	return module("convolve", firstVector-1, localCount-firstVector, slices.Concat(
		groupWeights.set(field(fieldWeights)),
		repeat(below(channel.get(), channels),
			cell.set(field(fieldCells)),
			repeat(below(cell.get(), lastCell),
				eachPoint(startPoint),
				sumWindows(),
				eachPoint(storePoint),
				cell.advance(constant(4*kernel.TilePoints)),
			),
			groupWeights.set(weight.get()),
			channel.advance(constant(kernel.GroupChannels)),
		),
		constant(1),
	))
}

func startPoint(point int) code {
	bias := add(field(fieldBias), times(4, channel.get()))
	return slices.Concat(
		input(point).set(add(field(fieldIn), times(2, multiply(cellOf(point), field(fieldInChannels))))),
		unrolled(halves, func(half int) code { return sum(point, half).set(vectorAt(v128Load, half*vectorBytes, bias)) }),
	)
}

func sumWindows() code {
	return slices.Concat(
		weight.set(groupWeights.get()),
		rowsLeft.set(field(fieldRows)),
		repeat(rowsLeft.get(),
			rowEnd.set(add(weight.get(), times(2*kernel.GroupChannels, field(fieldSpan)))),
			repeat(below(weight.get(), rowEnd.get()),
				// V8 unrolls this itself. Written out twice, it spills registers and runs at half the speed.
				addPair(),
				weight.advance(constant(halves*vectorBytes)),
				eachPoint(func(point int) code { return input(point).advance(constant(pairBytes)) }),
			),
			address.set(times(2, subtract(field(fieldRowStride), field(fieldSpan)))),
			eachPoint(func(point int) code { return input(point).advance(address.get()) }),
			rowsLeft.set(subtract(rowsLeft.get(), constant(1))),
		),
	)
}

// addPair adds a pair of inputs of each point, times its weights, to the sums.
func addPair() code {
	return slices.Concat(
		unrolled(halves, func(half int) code {
			return (firstWeight + local(half)).set(vectorAt(v128Load, half*vectorBytes, weight.get()))
		}),
		eachPoint(func(point int) code {
			return append(pair.set(vectorAt(v128Load32Splat, 0, input(point).get())), unrolled(halves, func(half int) code {
				product := vector(i32x4Dot, pair.get(), (firstWeight + local(half)).get())
				return sum(point, half).set(vector(i32x4Add, sum(point, half).get(), product))
			})...)
		}),
	)
}

func storePoint(point int) code {
	index := add(multiply(cellOf(point), field(fieldBias+lengthOffset)), channel.get())
	change := vector(i16x8Narrow, unrolled(halves, func(half int) code {
		return vector(i32x4ShiftRight, sum(point, half).get(), constant(kernel.WeightBits))
	}))
	kept := vector(v128And, vectorAt(v128Load, 0, address.get()), vector(i16x8Splat, field(fieldKeep)))
	return slices.Concat(
		address.set(add(field(fieldOut), times(2, index))),
		vectorAt(v128Store, 0, address.get(), vector(i16x8Max, vector(i16x8AddSaturate, change, kept), vector(i16x8Splat, constant(0)))),
	)
}
