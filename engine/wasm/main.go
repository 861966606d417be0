//go:build wasip1

// Command wasm is the engine as a WebAssembly reactor. The host writes a request
// at the address that reserve returns, runs call, and reads the reply at reply.
package main

import (
	"runtime"
	"unsafe"

	"github.com/hoshi-go/hoshi/engine/api"
)

var (
	engine = api.Engine{Clock: clock}
	buffer []byte
)

func main() {}

//go:wasmexport reserve
func reserve(length int32) unsafe.Pointer {
	buffer = make([]byte, length, length+1)
	return reply()
}

//go:wasmexport call
func call() (replyLength int32) {
	buffer = engine.Call(string(buffer))
	// The collector's goroutines run only when this one yields. Without them the heap grows to many times what is in use.
	runtime.Gosched()
	return int32(len(buffer))
}

// loadWeights takes the CPU's network from the address that reserve returned.
//
//go:wasmexport loadWeights
func loadWeights() { engine.LoadWeights(buffer) }

//go:wasmexport reply
func reply() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(buffer)) }

//go:wasmimport wasi_snapshot_preview1 clock_time_get
//go:noescape
func clockTimeGet(id uint32, precision uint64, nanoseconds *uint64) uint32

// clock asks the host directly, since package time is large.
func clock() float64 {
	const monotonic = 1
	var nanoseconds uint64
	clockTimeGet(monotonic, 0, &nanoseconds)
	return float64(nanoseconds) / 1e6
}
