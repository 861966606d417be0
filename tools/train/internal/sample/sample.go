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

// A position starts with its bonus as float32. Then come, as uint16, the player
// to move, the ko and the last two moves, and then a byte for each point.
const headerBytes = 12

// areaFlag is added to the player to move if the area is counted.
const areaFlag = 1 << 8

// LabelBytes is the length of the teacher's labels: as float16, the policy's
// logits with the pass last, the ownership, the value and the lead.
func LabelBytes(points int) int { return 2 * (points + 1 + points + 2) }

// Bytes is the length of a record: the position, then the labels.
func Bytes(points int) int { return headerBytes + points + LabelBytes(points) }

// AppendPosition appends the first part of a record.
func AppendPosition(out []byte, b *grid.Board) []byte {
	out = binary.LittleEndian.AppendUint32(out, math.Float32bits(b.Bonus))
	turn := grid.Cell(b.ToPlay)
	if b.Area {
		turn |= areaFlag
	}
	for _, field := range []grid.Cell{turn, b.Ko, b.Recent[0], b.Recent[1]} {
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
	b.ToPlay, b.Area = board.Color(field(0)&^areaFlag), field(0)&areaFlag != 0
	b.Ko, b.Recent = field(1), [2]grid.Cell{field(2), field(3)}
	return b
}
