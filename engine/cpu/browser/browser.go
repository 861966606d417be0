// Package browser holds the files that the CPU fetches in a browser: the
// weights, and the network's kernel as WebAssembly with vector instructions,
// which Go cannot compile to. assembler.go is just enough of an assembler for
// kernel.go to write that module in.
package browser

import "github.com/hoshi-go/hoshi/engine/cpu/weights"

// Files returns them by asset name. The two kernels give the same answers. The
// relaxed one needs a newer browser, and is much faster on x86.
func Files() map[string][]byte {
	return map[string][]byte{
		"network.bin":         weights.Network,
		"kernel.wasm":         kernelModule(i16x8MultiplyQ15),
		"kernel-relaxed.wasm": kernelModule(i16x8RelaxedMultiplyQ15),
	}
}
