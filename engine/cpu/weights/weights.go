// Package weights holds the trained network. The WebAssembly module must not
// import it: the browser fetches the weights on first need.
package weights

import _ "embed"

// Network is the file that tools/train writes and network.Load reads.
//
//go:embed network.bin
var Network []byte
