// Package browser holds the files that the CPU fetches in a browser.
package browser

import "github.com/hoshi-go/hoshi/engine/cpu/weights"

// Files returns them by asset name.
func Files() map[string][]byte {
	return map[string][]byte{"network.bin": weights.Network, "kernel.wasm": kernelModule()}
}
