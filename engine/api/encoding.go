package api

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/sgf"
)

// chooseEncoding finds the encoding of the request's "bytes", which holds one character for each.
// Only the browser can decode, so the reply may list in "needs" the labels that
// are missing from "decodings". The request is then made again with them.
func (c *call) chooseEncoding() {
	var data []byte
	for _, r := range c.request.Get("bytes").Text {
		data = append(data, byte(r))
	}
	var needs []string
	label := sgf.Encoding(string(data), func(label string) (name, text string) {
		decoding := c.request.Get("decodings").Get(label)
		if !decoding.Present() && !slices.Contains(needs, label) {
			needs = append(needs, label)
		}
		return decoding.Get("name").Text, decoding.Get("text").Text
	})
	if needs != nil {
		c.out.Strings("needs", needs)
		return
	}
	c.out.String("label", label)
}
