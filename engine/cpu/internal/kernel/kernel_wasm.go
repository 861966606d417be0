package kernel

import "unsafe"

// convolve is the module that package browser emits, since Go cannot compile
// to WebAssembly's vector instructions. It returns 0 if the host has none.
//
//go:wasmimport kernel convolve
//go:noescape
func convolve(c unsafe.Pointer) int32

// Fast uses vector instructions if the host has them.
func (c *Convolution) Fast() {
	if convolve(unsafe.Pointer(c)) == 0 {
		c.Plain()
	}
}
