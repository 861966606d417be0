package enginebuild

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// The layout of the runtime's pcHeader, moduledata and _func, in bytes.
const (
	headerMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount = 8
	headerNames         = 32
	headerPCTables      = 56
	headerFunctions     = 64

	moduleFuncData = 40 * 8

	funcName        = 4
	funcStackSizes  = 16
	funcFiles       = 20
	funcLines       = 24
	funcPCDataCount = 28
	funcUnit        = 32
	funcStartLine   = 36
	funcDataCount   = 43
	funcLength      = 44
)

// The collector, stack growth and defer need these of a function's tables. The others describe its source.
const stackMapPCData = 1

var neededFuncData = []int{0, 1, 2, 4} // pointers in arguments, in locals, stack objects; open-coded defers

// blankDebugTables zeroes the names, files, lines and inlining records that only a traceback reads.
func blankDebugTables(memory []byte) {
	order := binary.LittleEndian
	word := func(at int) int { return int(order.Uint64(memory[at:])) }
	field := func(at int) int { return int(order.Uint32(memory[at:])) }
	header := bytes.Index(memory, []byte(headerMagic))
	names, pcTables, functions := header+word(header+headerNames), header+word(header+headerPCTables), header+word(header+headerFunctions)
	module := bytes.Index(memory, order.AppendUint64(order.AppendUint64(nil, uint64(header)), uint64(names)))

	// The runtime tells its own functions by name, so they share one.
	const runtimeName = "runtime.x"
	pcTableNeeded, funcDataNeeded := map[int]bool{}, map[int]bool{}
	for i := range word(header + headerFunctionCount) {
		function := functions + field(functions+8*i+4)
		isRuntime := bytes.HasPrefix(memory[names+field(function+funcName):], []byte("runtime."))
		drop := func(at int) {
			if !pcTableNeeded[field(at)] {
				pcTableNeeded[field(at)] = false // listed, so that it is cleared
			}
			order.PutUint32(memory[at:], 0)
		}
		pcTableNeeded[field(function+funcStackSizes)] = true
		drop(function + funcFiles)
		drop(function + funcLines)
		for _, at := range []int{funcName, funcUnit, funcStartLine} {
			order.PutUint32(memory[function+at:], 0)
		}
		if isRuntime {
			memory[function+funcName] = 1
		}
		at := function + funcLength
		for table := range field(function + funcPCDataCount) {
			if table == stackMapPCData {
				pcTableNeeded[field(at)] = true
			} else {
				drop(at)
			}
			at += 4
		}
		for table := range int(memory[function+funcDataCount]) {
			const absent = 1<<32 - 1
			if offset := field(at); uint32(offset) != absent {
				needed := slices.Contains(neededFuncData, table)
				funcDataNeeded[offset] = funcDataNeeded[offset] || needed
				if !needed {
					order.PutUint32(memory[at:], absent)
				}
			}
			at += 4
		}
	}
	clear(memory[names:pcTables])
	copy(memory[names+1:], runtimeName)
	clearUnneeded(memory[pcTables:], pcTableNeeded)
	clearUnneeded(memory[word(module+moduleFuncData):], funcDataNeeded)
}

// clearUnneeded zeroes tables, given by offset, each up to the start of the next.
func clearUnneeded(tables []byte, needed map[int]bool) {
	offsets := slices.Sorted(maps.Keys(needed))
	for i, end := range offsets[1:] {
		if !needed[offsets[i]] {
			clear(tables[offsets[i]:end])
		}
	}
}
