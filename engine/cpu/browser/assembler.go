package browser

import (
	"encoding/binary"
	"slices"
)

// code is WebAssembly instructions. The functions here nest as expressions do.
type code = []byte

// local is the index of a function's parameter or variable.
type local byte

// Opcodes and types, from the WebAssembly specification.
const (
	opBlock     = 0x02
	opLoop      = 0x03
	opIf        = 0x04
	opEnd       = 0x0b
	opBranchIf  = 0x0d
	opLocalGet  = 0x20
	opLocalSet  = 0x21
	opLoad      = 0x28
	opStore     = 0x36
	opConst     = 0x41
	opBelow     = 0x49
	opAdd       = 0x6a
	opSubtract  = 0x6b
	opMultiply  = 0x6c
	opVector    = 0xfd // the prefix of those below
	typeNone    = 0x40
	typeFunc    = 0x60
	typeVector  = 0x7b
	typeInteger = 0x7f

	v128Load         = 0x00
	v128Load32Splat  = 0x09
	v128Store        = 0x0b
	i16x8Splat       = 0x10
	v128And          = 0x4e
	i16x8Narrow      = 0x85
	i16x8AddSaturate = 0x8f
	i16x8Max         = 0x98
	i32x4ShiftRight  = 0xac
	i32x4Add         = 0xae
	i32x4Dot         = 0xba
)

func unsigned(n int) code { return binary.AppendUvarint(nil, uint64(n)) }

// constant takes a number that is not negative. Constants are signed, so the top bit of the last seven must be clear.
func constant(n int) code {
	if digits := unsigned(n); digits[len(digits)-1]&0x40 != 0 {
		digits[len(digits)-1] |= 0x80
		return slices.Concat(code{opConst}, digits, code{0})
	}
	return append(code{opConst}, unsigned(n)...)
}

func (l local) get() code            { return code{opLocalGet, byte(l)} }
func (l local) set(value code) code  { return slices.Concat(value, code{opLocalSet, byte(l)}) }
func (l local) advance(by code) code { return l.set(add(l.get(), by)) }

func add(a, b code) code      { return slices.Concat(a, b, code{opAdd}) }
func subtract(a, b code) code { return slices.Concat(a, b, code{opSubtract}) }
func multiply(a, b code) code { return slices.Concat(a, b, code{opMultiply}) }
func below(a, b code) code    { return slices.Concat(a, b, code{opBelow}) }

func load(address code, offset int) code {
	return slices.Concat(address, code{opLoad, 0}, unsigned(offset))
}

func store(address code, offset int, value code) code {
	return slices.Concat(address, value, code{opStore, 0}, unsigned(offset))
}

func vector(op int, operands ...code) code {
	return slices.Concat(slices.Concat(operands...), code{opVector}, unsigned(op))
}

// vectorAt is a vector instruction that reads or writes memory.
func vectorAt(op, offset int, operands ...code) code {
	return slices.Concat(vector(op, operands...), code{0}, unsigned(offset))
}

// repeat runs the body once, and again while the condition holds.
func repeat(condition code, body ...code) code {
	return slices.Concat(code{opLoop, typeNone}, slices.Concat(body...), condition, code{opBranchIf, 0, opEnd})
}

func when(condition code, body ...code) code {
	return slices.Concat(condition, code{opIf, typeNone}, slices.Concat(body...), code{opEnd})
}

// block runs a body that can leave early, with leaveIf.
func block(body ...code) code {
	return slices.Concat(code{opBlock, typeNone}, slices.Concat(body...), code{opEnd})
}

func leaveIf(condition code) code { return slices.Concat(condition, code{opBranchIf, 0}) }

// unrolled is a body written out for each number below count.
func unrolled(count int, body func(i int) code) (all code) {
	for i := range count {
		all = append(all, body(i)...)
	}
	return all
}

func sized(parts ...code) code {
	content := slices.Concat(parts...)
	return append(unsigned(len(content)), content...)
}

// module wraps one exported function from an integer to an integer, which uses engine.memory.
func module(name string, integers, vectors local, body code) []byte {
	const (
		typeSection, importSection, functionSection, exportSection, codeSection = 1, 2, 3, 7, 10
		kindFunction, kindMemory                                                = 0, 2
	)
	sectionOfOne := func(id byte, entry ...code) code { return append(code{id}, sized(code{1}, slices.Concat(entry...))...) }
	return slices.Concat(
		code("\x00asm\x01\x00\x00\x00"),
		sectionOfOne(typeSection, code{typeFunc, 1, typeInteger, 1, typeInteger}),
		sectionOfOne(importSection, sized(code("engine")), sized(code("memory")), code{kindMemory, 0, 0}),
		sectionOfOne(functionSection, code{0}),
		sectionOfOne(exportSection, sized(code(name)), code{kindFunction, 0}),
		sectionOfOne(codeSection, sized(code{2, byte(integers), typeInteger, byte(vectors), typeVector}, body, code{opEnd})),
	)
}
