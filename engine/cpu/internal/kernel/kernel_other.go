//go:build !amd64 && !wasm

package kernel

// Fast is Plain on this processor.
func (c *Convolution) Fast() { c.Plain() }
