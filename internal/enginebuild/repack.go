package enginebuild

import (
	"bytes"
	"encoding/binary"
)

// WebAssembly's section ids and instructions.
const (
	dataSection      = 11
	dataCountSection = 12

	opEnd      = 0x0b
	opI32Const = 0x41
)

// cursor reads the linker's output, which is trusted to be well formed.
type cursor []byte

func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	*c = (*c)[size:]
	return int(value)
}

// sized takes bytes that have their length before them.
func (c *cursor) sized() cursor {
	length := c.number()
	taken := (*c)[:length]
	*c = (*c)[length:]
	return taken
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// repack returns a module that behaves the same and compresses better. It only
// rearranges how the initial memory is written, so it knows nothing of the code.
func repack(module []byte) []byte {
	const headerLength = 8
	out := bytes.Clone(module[:headerLength])
	for c := cursor(module[headerLength:]); len(c) > 0; {
		id := c.number()
		body := c.sized()
		switch id {
		case dataCountSection:
			return module // the code refers to segments by number
		case dataSection:
			memory, plain := unpackData(body)
			if !plain {
				return module
			}
			body = packData(memory)
		}
		out = appendSized(append(out, byte(id)), body)
	}
	return out
}

// unpackData returns the memory that a data section describes, and whether every segment is copied to a constant address.
func unpackData(section cursor) (memory []byte, plain bool) {
	for range section.number() {
		if !bytes.HasPrefix(section, []byte{0, opI32Const}) {
			return nil, false
		}
		section = section[2:]
		offset := section.number()
		if section[0] != opEnd {
			return nil, false
		}
		section = section[1:]
		data := section.sized()
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return memory, true
}

// packData writes few segments. The linker starts a new one at every short run
// of zeros, and those tens of thousands of offsets compress far worse than the zeros.
func packData(memory []byte) []byte {
	gap := make([]byte, 1024)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		segments = append(segments, 0, opI32Const)
		segments = appendAddress(segments, len(memory)-len(rest))
		segments = appendSized(append(segments, opEnd), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}

// appendAddress writes a signed number with all five bytes, lest its top bit read as a sign.
func appendAddress(to []byte, address int) []byte {
	const more = 0x80
	for range 4 {
		to = append(to, byte(address)|more)
		address >>= 7
	}
	return append(to, byte(address))
}
