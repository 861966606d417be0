package gamefile_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

func TestEncodings(t *testing.T) {
	data, err := os.ReadFile("testdata/encodings/names.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases map[string][2]string
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for name, want := range cases {
		file, err := gamefile.Read(filepath.Join("testdata", "encodings", name))
		if err != nil {
			t.Error(err)
			continue
		}
		same(t, name, [2]string(file.Record.Players[1:]), want)
	}
}

func TestADamagedFileGetsItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "g:1:1: error: this is neither an SGF file nor a Hoshi record",
		"(;SZ[9]\r\n;B[ee];W[cc]\r\n":      "g:2:13: error: the file ends in the middle of the game",
		"(;PB[古力]\rC[cut off":              "g:2:2: error: the `[` after `C` is never closed",
		"(;PB[古力];B[ee]?)":                 "g:1:15: error: `?` does not belong here",
		"(;SZ[9];B;W[cc])":                 "g:1:9: error: `B` has no value in square brackets",
		"(;SZ[9];B[ee;W[cc])":              "g:1:9: error: `B[ee;W[cc]` is not a point on this board",
		"(;SZ[9]\nAB[aa][jj])":             "g:2:1: error: `AB[jj]` is not a point on this board",
		"(;SZ[21])":                        "g:1:3: error: `SZ[21]` is not a board size from 2 to 19",
		"(;GM[3])":                         "g:1:3: error: `GM[3]` is not the game of Go",
		"(;SZ[9];B[ee]\n;W[ee])":           "g:2:2: error: move 2, E5, cannot be played: a stone is already there",
		"{\n\"format\": }":                 "g:2:11: error: the record is not valid JSON from here on",
		strings.Repeat(" ", 2<<20) + "(;)": "g:1:1: error: this file is larger than 2 MiB",
	} {
		_, fault := gamefile.Parse("g", []byte(text))
		if fault == nil || fault.Suggestion == "" {
			t.Errorf("%.40q: got %v, want a fault and what to do", text, fault)
			continue
		}
		first, _, _ := strings.Cut(fault.Error(), "\n")
		same(t, "message", first, want)
	}
}

func TestAFileAtTheSizeLimitOpensThoughDecodingLengthensIt(t *testing.T) {
	text := "(;C[" + strings.Repeat("\xe9 ", record.MaxBytes/2-6) + "];B[aa])"
	file, fault := gamefile.Parse("g", []byte(text))
	if len(text) != record.MaxBytes || fault != nil || file.Last().Turns != 1 {
		t.Errorf("%d bytes: %v", len(text), fault)
	}
}
