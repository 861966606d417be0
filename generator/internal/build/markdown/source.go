package markdown

import (
	"bytes"
	"regexp"
)

// The parser's time grows faster than linearly with nesting, and no page needs more than this.
const (
	maxNesting   = 40
	maxParagraph = 64 << 10
)

var deepPattern = regexp.MustCompile(`^(?:\s*>|\s*(?:[-*+]|\d+[.)])\s){40}.*[^-*\s]`)

// withinLimits reports whether the body can be parsed quickly, and logs why not.
func (c *converter) withinLimits() bool {
	offset, run := 0, 0
	for line := range bytes.Lines(c.source) {
		if len(line) > maxNesting && bytes.IndexByte([]byte(">-*+0123456789 \t"), line[0]) >= 0 && deepPattern.Match(line) {
			c.Log.Errorf(c.Body.Plus(offset), "this is nested more than %d deep", maxNesting).Suggest("use fewer lists or quotations inside one another")
			return false
		}
		run += len(line)
		if len(bytes.TrimSpace(line)) == 0 || line[0] == '|' || line[0] == '-' {
			run = len(line)
		}
		if run > maxParagraph {
			c.Log.Errorf(c.Body.Plus(offset), "this paragraph is longer than %d kB", maxParagraph>>10).Suggest("split it with blank lines")
			return false
		}
		offset += len(line)
	}
	return true
}

// oddSpacePattern finds full-width and no-break spaces where Markdown knows only
// plain ones: on blank lines, after a heading's or list's mark, and around fences.
var oddSpacePattern = regexp.MustCompile("(?m)^[ \t\u3000\u00a0]+$|^ *(?:#{1,6}|[-*+>]|\\d+\\.)[\u3000\u00a0]|^[ \u3000\u00a0]*```+\\w*[ \t\u3000\u00a0]*$")

// evenSpaces makes those plain, byte for byte so that places stay right.
func (c *converter) evenSpaces() {
	for _, odd := range [][]byte{[]byte("\u3000"), []byte("\u00a0")} {
		if bytes.Contains(c.source, odd) {
			c.source = oddSpacePattern.ReplaceAllFunc(c.source, func(match []byte) []byte {
				return bytes.ReplaceAll(match, odd, bytes.Repeat([]byte(" "), len(odd)))
			})
		}
	}
}
