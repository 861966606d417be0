package markdown

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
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
		marks := len(line) - len(bytes.TrimLeft(line, ">-*+0123456789.) \t\f\r"))
		if marks >= maxNesting && deepPattern.Match(line) {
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

var (
	// A keyboard set to Chinese or Japanese types ｀ and ＃, and a word processor turns backticks into quotes.
	oddFencePattern   = regexp.MustCompile("^([ >]*)([`｀'‘’´]{3,}|[~～]{3,})[ \u3000]*(\\S*)\\s*$")
	oddHeadingPattern = regexp.MustCompile("^＃{1,6}[ \u3000]")
	// Copying from a web page leaves these in front of a mark, which then is no mark.
	invisibleStartPattern = regexp.MustCompile("^[\u200b\u2060\ufeff\u200e\u200f](?:```|#{1,6} |[-*>] |\\$\\$)")
)

// mendMarks makes plain the fences and headings' marks that were typed with other characters.
func (c *converter) mendMarks() {
	suspects := []string{"｀", "～～～", "'''", "’’", "‘‘", "´´", "＃", "\u200b", "\u2060", "\ufeff", "\u200e", "\u200f"}
	if !slices.ContainsFunc(suspects, func(suspect string) bool { return bytes.Contains(c.source, []byte(suspect)) }) {
		return
	}
	c.mendedFences = map[int]bool{}
	var fence openFence
	inBlock := false // the open fence is one of Hoshi's, whose closing may be mended
	next := 0
	for line := range bytes.Lines(c.source) {
		start := next
		next += len(line)
		outside := fence == ""
		if (outside || inBlock) && invisibleStartPattern.Match(line) {
			copy(line, "   ")
			c.mendedFences[start] = true
		}
		if mark := oddHeadingPattern.Find(line); outside && mark != nil {
			overwrite(mark, strings.Repeat("#", bytes.Count(mark, []byte("＃"))))
		}
		match := oddFencePattern.FindSubmatch(line)
		if match != nil {
			marks := match[2]
			word := strings.ToLower(width.Fold.String(string(match[3])))
			if outside {
				inBlock = c.Kinds[word] != nil
			}
			isPlain := len(bytes.Trim(marks, "`")) == 0 || len(bytes.Trim(marks, "~")) == 0
			if !isPlain && inBlock && (outside || word == "") {
				overwrite(marks, cmp.Or(string(fence), "```"))
				c.mendedFences[start] = true
			}
		} else if outside {
			inBlock = false
		}
		fence.step(line)
	}
}

// overwrite replaces some bytes with a text that is no longer, and spaces.
func overwrite(old []byte, text string) {
	for i := copy(old, text); i < len(old); i++ {
		old[i] = ' '
	}
}

// openFence holds the marks of the fence that a line is in, or is "" outside any.
type openFence string

var fencePattern = regexp.MustCompile("^(?:[ \t>]|[-*+] |\\d+[.)] )*(?:(`{3,})([^`]*)|(~{3,})(.*)\n?)$")

// step moves past a line, and reports whether that belongs to a fence.
func (f *openFence) step(line []byte) bool {
	match := fencePattern.FindSubmatch(line)
	if match == nil {
		return *f != ""
	}
	marks := string(match[1]) + string(match[3])
	info := string(match[2]) + string(match[4])
	switch {
	case *f == "":
		*f = openFence(marks)
	case strings.HasPrefix(marks, string(*f)) && strings.TrimSpace(info) == "":
		*f = ""
	}
	return true
}

var (
	curlyTitlePattern = regexp.MustCompile(`(\]\([^\s()]+)[ \x{a0}\x{3000}]+[“”„«‘’＂][ \x{a0}]?([^"“”«»()]*?)[ \x{a0}]?[”“»’＂]\)`)
	// What is in the brackets must look like an address, since [注]（説明） is prose.
	wideLinkPattern = regexp.MustCompile(`\[([^\[\]]+)\]（((?:https?://|/)[!-~]*|[^\s（）]+\.md(?:#\S+?)?)）`)
	// A space ends an address, so a file's name that has one makes no link.
	spacedNamePattern = regexp.MustCompile(`(?i)\]\(([^\s()<>"'{]+(?: [^\s()<>"'{]+)+\.(?:md|png|jpe?g|gif|svg|webp|pdf|sgf))\)`)
)

// hasSpaceInAddress spares nearly every text with a link the slower pattern.
func hasSpaceInAddress(source string) bool {
	for {
		_, rest, found := strings.Cut(source, "](")
		if !found {
			return false
		}
		address, after, _ := strings.Cut(rest, ")")
		if strings.Contains(address, " ") {
			return true
		}
		source = after
	}
}

// mendLinks straightens the quotes around links' titles, narrows their full-width brackets,
// and lets a file's name have spaces.
func mendLinks(source string) string {
	if hasSpaceInAddress(source) && !strings.Contains(source, "`") {
		source = spacedNamePattern.ReplaceAllString(source, "](<$1>)")
	}
	if strings.Contains(source, "）") {
		source = wideLinkPattern.ReplaceAllString(source, "[$1]($2)")
	}
	for _, end := range []string{"”)", "“)", "»)", "’)", "＂)"} {
		if strings.Contains(source, end) {
			return curlyTitlePattern.ReplaceAllString(source, `$1 "$2")`)
		}
	}
	return source
}
