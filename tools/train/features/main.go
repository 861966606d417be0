// Command features computes the network's inputs for files of labelled
// positions, with the code that does so in play. Beside each NAME.labels it
// writes NAME.inputs: for each position a uint32 mask of planes for each point,
// then as float32 the global inputs, and 1 if the area is counted or else 0.
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/hoshi-go/hoshi/engine/cpu/network"
	"github.com/hoshi-go/hoshi/tools/train/internal/sample"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: features FILE.labels...")
	}
	for _, path := range os.Args[1:] {
		if err := convert(path); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

func convert(path string) error {
	var width, height, seed int
	if _, err := fmt.Sscanf(filepath.Base(path), sample.NameFormat, &width, &height, &seed); err != nil {
		return fmt.Errorf("the name should be like %s: %w", sample.Name(9, 9, 1), err)
	}
	records, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var inputs network.Inputs
	var out []byte
	for size := sample.Bytes(width * height); len(records) >= size; records = records[size:] {
		b := sample.Position(records, width, height)
		inputs.Read(&b)
		for p := range b.Len() {
			out = binary.LittleEndian.AppendUint32(out, inputs.Planes[b.Cell(p)])
		}
		for _, value := range append(inputs.Globals[:], inputs.Area) {
			out = binary.LittleEndian.AppendUint32(out, math.Float32bits(value))
		}
	}
	return os.WriteFile(strings.TrimSuffix(path, ".labels")+".inputs", out, 0o644)
}
