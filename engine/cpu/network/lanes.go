package network

import "github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"

// Go has no vector instructions in WebAssembly, so the work around the kernel
// treats four activations as the lanes of one word.
const lanes = kernel.Lanes

// spread turns the lowest four bits of a mask into activations of 0 or 1.
func spread(mask uint32) uint64 {
	const copies, lowBits = 1 | 1<<15 | 1<<30 | 1<<45, 0x0001_0001_0001_0001
	return uint64(mask&15) * copies & lowBits << activationBits
}

// poolLanes returns the sum and the maximum of each lane over the points, which
// are stride words apart. No activation is negative, so each lane's top bit is free.
func poolLanes(layer []uint64, points, stride int) (sums, peaks [lanes]uint32) {
	const topBits, evenLanes = 0x8000_8000_8000_8000, 0x0000_ffff_0000_ffff
	var even, odd, peak uint64
	for point := range points {
		word := layer[point*stride]
		even += word & evenLanes
		odd += word >> 16 & evenLanes
		higher := ((word | topBits) - peak) & topBits
		peak ^= (word ^ peak) & (higher - higher>>15)
	}
	for i := range peaks {
		peaks[i] = uint32(uint16(peak >> (16 * i)))
	}
	return [lanes]uint32{uint32(even), uint32(odd), uint32(even >> 32), uint32(odd >> 32)}, peaks
}
