package gamefile

import (
	"golang.org/x/text/encoding/htmlindex"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// decode reads a game file in the encoding that package sgf finds it to be in.
func decode(path string, data []byte) *diag.File {
	decodeAs := func(label string) (name, text string) {
		encoding, err := htmlindex.Get(label)
		if err != nil {
			return "", ""
		}
		name, _ = htmlindex.Name(encoding)
		decoded, _ := encoding.NewDecoder().Bytes(data) // decoders replace what they cannot read
		return name, string(decoded)
	}
	_, text := decodeAs(sgf.Encoding(string(data), decodeAs))
	file, _ := diag.Decode(path, []byte(text))
	return file
}
