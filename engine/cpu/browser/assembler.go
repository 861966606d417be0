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
	opLoop              = 0x03
	opIf                = 0x04
	opElse              = 0x05
	opEnd               = 0x0b
	opBranchIf          = 0x0d
	opLocalGet          = 0x20
	opLocalSet          = 0x21
	opLoad              = 0x28
	opConst             = 0x41
	opLongConst         = 0x42
	opEqual             = 0x46
	opBelow             = 0x49
	opLongNotEqual      = 0x52
	opAdd               = 0x6a
	opSubtract          = 0x6b
	opMultiply          = 0x6c
	opShiftRight        = 0x76
	opLongTrailingZeros = 0x7a
	opLongSubtract      = 0x7d
	opLongAnd           = 0x83
	opLongOr            = 0x84
	opLongShiftLeft     = 0x86
	opToInteger         = 0xa7
	opToLong            = 0xad
	opVector            = 0xfd // the prefix of those below

	v128Load                = 0x00
	v128Load16Splat         = 0x08
	v128Store               = 0x0b
	i8x16Greater            = 0x27
	v128And                 = 0x4e
	i8x16Bitmask            = 0x64
	i8x16Narrow             = 0x65
	i16x8MultiplyQ15        = 0x82
	i16x8Add                = 0x8e
	i16x8AddSaturate        = 0x8f
	i16x8Max                = 0x98
	i16x8RelaxedMultiplyQ15 = 0x111

	typeNone    = 0x40
	typeFunc    = 0x60
	typeVector  = 0x7b
	typeLong    = 0x7e
	typeInteger = 0x7f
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

// longConstant takes a number from 0 to 63.
func longConstant(n byte) code { return code{opLongConst, n} }

func (l local) get() code            { return code{opLocalGet, byte(l)} }
func (l local) set(value code) code  { return slices.Concat(value, code{opLocalSet, byte(l)}) }
func (l local) advance(by code) code { return l.set(add(l.get(), by)) }

func apply(op byte, operands ...code) code { return append(slices.Concat(operands...), op) }

func add(a, b code) code      { return apply(opAdd, a, b) }
func subtract(a, b code) code { return apply(opSubtract, a, b) }
func multiply(a, b code) code { return apply(opMultiply, a, b) }
func below(a, b code) code    { return apply(opBelow, a, b) }

func load(address code, offset int) code {
	return slices.Concat(address, code{opLoad, 0}, unsigned(offset))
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

func either(condition, then, otherwise code) code {
	return slices.Concat(condition, code{opIf, typeNone}, then, code{opElse}, otherwise, code{opEnd})
}

// count runs the body with a counter from 0 up to a limit, which must be above 0.
func count(counter local, limit code, body ...code) code {
	return slices.Concat(
		counter.set(constant(0)),
		repeat(below(counter.get(), limit), slices.Concat(body...), counter.advance(constant(1))),
	)
}

// unrolled is a body written out for each number below limit.
func unrolled(limit int, body func(i int) code) (all code) {
	for i := range limit {
		all = append(all, body(i)...)
	}
	return all
}

func sized(parts ...code) code {
	content := slices.Concat(parts...)
	return append(unsigned(len(content)), content...)
}

// module wraps one exported function from an integer to an integer, which uses engine.memory.
func module(name string, integers, longs, vectors local, body code) []byte {
	const (
		typeSection, importSection, functionSection, exportSection, codeSection = 1, 2, 3, 7, 10
		kindFunction, kindMemory                                                = 0, 2
	)
	sectionOfOne := func(id byte, entry ...code) code { return append(code{id}, sized(code{1}, slices.Concat(entry...))...) }
	variables := code{3, byte(integers), typeInteger, byte(longs), typeLong, byte(vectors), typeVector}
	return slices.Concat(
		code("\x00asm\x01\x00\x00\x00"),
		sectionOfOne(typeSection, code{typeFunc, 1, typeInteger, 1, typeInteger}),
		sectionOfOne(importSection, sized(code("engine")), sized(code("memory")), code{kindMemory, 0, 0}),
		sectionOfOne(functionSection, code{0}),
		sectionOfOne(exportSection, sized(code(name)), code{kindFunction, 0}),
		sectionOfOne(codeSection, sized(variables, body, code{opEnd})),
	)
}
