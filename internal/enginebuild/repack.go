package enginebuild

import (
	"bytes"
	"encoding/binary"
	"regexp"
)

// The linker's module is a third larger, gzipped, than it need be. shrink takes
// out what serves only to describe a crash, which the browser has nowhere to
// print, and packs the rest better. The module still traps where it would have panicked.

// WebAssembly's section ids and instructions.
const (
	customSection = 0
	codeSection   = 10
	dataSection   = 11

	opUnreachable = 0x00
	opEnd         = 0x0b
	opI32Const    = 0x41
)

// studiedRuntime is the Go release whose runtime crashOnly and blankDebugTables
// were read against. With any other, the module is only repacked.
const studiedRuntime = "go1.26"

// crashOnly matches the functions, as the name section spells them, that run
// only while crashing or under the execution tracer, which nothing here starts.
var crashOnly = regexp.MustCompile(`^runtime\.(` +
	`print.*|preprintpanics.*|.*[hH]exdump.*|dump.*|gcDumpObject|schedtrace.*|goroutineheader|showfuncinfo|showframe|badPointer|__mspan_\.reportZombies|` +
	`traceback[12]?(\..*)?|traceback(trap|others|someothers|Hexdump).*|dopanic_m|startpanic_m|fatal.*|panicwrap|` +
	`(boundsError|__TypeAssertionError_)\.Error|checkFinalizersAndCleanups.*|__Frames_\.Next|expandCgoFrames|` +
	`(__)?trace(Locker|Writer|EventWriter|Map|StackTable|StringTable|TypeTable|RegionAlloc|Buf)_?\..*|__profBuf_\..*|` +
	`trace(Advance|ReadCPU|StopReadCPU|Stack|SyncBatch|RegisterLabelsAndReasons)(\..*)?|fpunwindExpand|makeTraceFrames?` +
	`)$|^internal_strconv\.(.*Ftoa.*|fmt[BEFX]|roundShortest|formatDigits|(left|right)Shift|__decimal_\..*|Append(Float|Complex))$`)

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

func shrink(module []byte) []byte {
	const headerLength = 8
	type section struct {
		id   int
		body cursor
	}
	var sections []section
	custom := map[string]cursor{}
	for c := cursor(module[headerLength:]); len(c) > 0; {
		if s := (section{c.number(), c.sized()}); s.id == customSection {
			name := string(s.body.sized())
			custom[name] = s.body
		} else {
			sections = append(sections, s)
		}
	}
	studied := bytes.Contains(custom["producers"], []byte(studiedRuntime))
	out := bytes.Clone(module[:headerLength])
	for _, s := range sections {
		switch {
		case s.id == codeSection && studied:
			s.body = withoutCrashReports(s.body, functionNames(custom["name"]))
		case s.id == dataSection:
			memory := unpackData(s.body)
			if studied {
				blankDebugTables(memory)
			}
			s.body = packData(memory)
		}
		out = appendSized(append(out, byte(s.id)), s.body)
	}
	return out
}

// functionNames returns the name of each function that has a body, in order.
func functionNames(section cursor) []string {
	section.number() // the subsection's id
	list := section.sized()
	names := make([]string, list.number())
	for i := range names {
		list.number()
		names[i] = string(list.sized())
	}
	return names
}

func withoutCrashReports(code cursor, names []string) []byte {
	out := binary.AppendUvarint(nil, uint64(code.number()))
	for _, name := range names {
		body := code.sized()
		if crashOnly.MatchString(name) {
			body = []byte{0, opUnreachable, opEnd} // no locals
		}
		out = appendSized(out, body)
	}
	return out
}

// unpackData returns the memory that a data section describes.
func unpackData(section cursor) []byte {
	var memory []byte
	for range section.number() {
		section = section[2:] // the memory's index, and i32.const
		offset := section.number()
		section = section[1:] // end
		data := section.sized()
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return memory
}

// packData writes few segments. The linker starts a new one at every short run
// of zeros, and those tens of thousands of offsets compress far worse than the zeros.
func packData(memory []byte) []byte {
	gap := make([]byte, 1024)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		// The offset is signed, so it gets all five bytes lest its top bit read as a sign.
		offset := len(memory) - len(rest)
		segments = append(segments, 0, opI32Const, byte(offset)|0x80, byte(offset>>7)|0x80, byte(offset>>14)|0x80, byte(offset>>21)|0x80, 0, opEnd)
		segments, rest = appendSized(segments, data), bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}
