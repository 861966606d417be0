// Package sample is the file format of labelled positions. A file holds one
// board size, is named for it, and is a row of fixed-length records that
// data.py reads as well.
package sample

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
)

// NameFormat makes a file's name from the width, the height and the seed.
const NameFormat = "%dx%d-%d.labels"

// Name returns the name of a file of samples.
func Name(width, height int, seed uint64) string { return fmt.Sprintf(NameFormat, width, height, seed) }

const headerBytes = 12

// LabelBytes is the length of the teacher's labels: as float16, the policy's
// logits with the pass last, the ownership, the value and the lead.
func LabelBytes(points int) int { return 2 * (points + 1 + points + 2) }

// Bytes is the length of a record: the position, then the labels.
func Bytes(points int) int { return headerBytes + points + LabelBytes(points) }

// AppendPosition appends the first part of a record.
func AppendPosition(out []byte, b *grid.Board) []byte {
	out = binary.LittleEndian.AppendUint32(out, math.Float32bits(b.Bonus))
	for _, field := range []grid.Cell{grid.Cell(b.ToPlay), b.Ko, b.Recent[0], b.Recent[1]} {
		out = binary.LittleEndian.AppendUint16(out, uint16(field))
	}
	for p := range b.Len() {
		out = append(out, byte(b.Cells[b.Cell(p)]))
	}
	return out
}

// Position returns the position of a record.
func Position(record []byte, width, height int) grid.Board {
	b := grid.New(width, height, 0)
	for p, stone := range record[headerBytes:][:b.Len()] {
		if stone != 0 {
			b.Put(b.Cell(p), board.Color(stone))
		}
	}
	field := func(i int) grid.Cell { return grid.Cell(binary.LittleEndian.Uint16(record[4+2*i:])) }
	b.Bonus = math.Float32frombits(binary.LittleEndian.Uint32(record))
	b.ToPlay, b.Ko, b.Recent = board.Color(field(0)), field(1), [2]grid.Cell{field(2), field(3)}
	return b
}
