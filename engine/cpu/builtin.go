//go:build !wasm

package cpu

import "github.com/hoshi-go/hoshi/engine/cpu/weights"

func builtinWeights() []byte { return weights.Network }
