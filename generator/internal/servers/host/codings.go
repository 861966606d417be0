package host

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
)

// brotliQuality is the highest at which the first visitor hardly waits: the next takes ten times as long.
const brotliQuality = 9

// coding is a value of Content-Encoding.
type coding struct {
	name   string
	writer func(io.Writer) io.WriteCloser
}

// codings has the smallest first.
var codings = []coding{
	{"br", func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, brotliQuality) }},
	{"gzip", func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }},
}

func (c coding) compress(plain []byte) []byte {
	var packed bytes.Buffer
	writer := c.writer(&packed)
	_, _ = writer.Write(plain) // a buffer does not fail
	_ = writer.Close()
	return bytes.Clone(packed.Bytes())
}

// chooseCoding returns the name of the coding that a request weights highest, or "" if it accepts none.
func chooseCoding(r *http.Request) string {
	weights := map[string]float64{}
	offers := strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	for offer := range strings.SplitSeq(offers, ",") {
		name, quality, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		weights[name] = 1
		if weighted {
			weights[name], _ = strconv.ParseFloat(quality, 64)
		}
	}
	chosen, highest := "", 0.0
	for _, c := range codings {
		weight, named := weights[c.name]
		if !named {
			weight = weights["*"]
		}
		if weight > highest {
			chosen, highest = c.name, weight
		}
	}
	return chosen
}
