package markdown

import (
	"bytes"
	"regexp"
	"slices"
)

// Foreign syntax is what other programs keep off the page: Obsidian's comments and
// names for blocks, and the shortcodes and tags of Hugo, Jekyll and Zola.

// hiddenByte stands in the source for each hidden byte, and is dropped from texts.
// Spaces would not do, since they can indent a line or break it.
const hiddenByte = '\x7f'

// shortcode matches Hugo's, then the tags of Jekyll and Zola, then Zola's calls and Jekyll's variables.
const shortcode = `\{\{[<%][^{]*?[>%]\}\}|\{%-? [^{]*?%\}|\{\{ *(?:\w+\([^{]*?\)|(?:site|page)\.[^{]*?) *\}\}`

var (
	// Code and escapes come first, so that nothing in them is hidden.
	foreignPattern = regexp.MustCompile("``.*?``|`[^`]*`|\\\\.|\\d%%|" + `%%|` + shortcode + `|(?:^| )\^[A-Za-z0-9-]{6,}$`)
	// These only say where a page is, which Hoshi can work out from its file.
	referenceCodePattern = regexp.MustCompile(`^\{\{[<%] *(?:rel)?ref +"([^"\s]+)" *[>%]\}\}$|^\{% (?:link|post_url) +(\S+) *%\}$`)
	inAddressPattern     = regexp.MustCompile(`\]\([^\s()]*$`)
)

// hideForeignSyntax hides all of it that is not in code.
func (c *converter) hideForeignSyntax() {
	marks := []string{"%%", "{{", "{%", " ^", "\n^"}
	if !slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(c.source, []byte(mark)) }) {
		return
	}
	var fence openFence
	for offset := 0; offset < len(c.source); {
		line := c.restOfLine(offset)
		if fence.step(line) || bytes.HasPrefix(line, []byte("$$")) {
			offset += len(line) + 1
		} else {
			offset = c.hideInLine(offset) + 1
		}
	}
}

func (c *converter) restOfLine(offset int) []byte {
	line, _, _ := bytes.Cut(c.source[offset:], []byte("\n"))
	return line
}

// hideInLine hides what starts in a line. It returns the end of the line in which the last of that ends.
func (c *converter) hideInLine(lineStart int) int {
	offset := lineStart
	lineEnd := offset + len(c.restOfLine(offset))
	for {
		span := foreignPattern.FindIndex(c.source[offset:lineEnd])
		if span == nil {
			break
		}
		start := offset + span[0]
		offset += span[1]
		switch found := c.source[start:offset]; found[0] {
		case '%':
			offset = c.hideComment(start)
			if offset > lineEnd {
				lineEnd = offset + len(c.restOfLine(offset))
			}
		case '{':
			c.hideShortcode(start, found, c.source[lineStart:start])
		case ' ', '^':
			c.hide(found)
		}
	}
	// A line with nothing left is blank, or the line below could make it a heading.
	if line := c.source[lineStart:lineEnd]; len(bytes.Trim(line, " \t"+string(hiddenByte))) == 0 {
		overwrite(line, "")
	}
	return lineEnd
}

// hideComment hides a comment, which may run over several paragraphs, and returns its end.
func (c *converter) hideComment(start int) int {
	const mark = "%%"
	inside := start + len(mark)
	length := bytes.Index(c.source[inside:], []byte(mark))
	if length < 0 {
		c.Log.Warnf(c.Body.Plus(start), "this comment never ends, so it is published").Suggest("end it with another `%s`", mark)
		return inside
	}
	end := inside + length + len(mark)
	c.hide(c.source[start:end])
	return end
}

// hideShortcode leaves a shortcode out, unless it is a link's address: without it the link would lead elsewhere.
func (c *converter) hideShortcode(start int, code, before []byte) {
	reference := referenceCodePattern.FindSubmatch(code)
	switch {
	case reference != nil && bytes.HasSuffix(before, []byte("](")):
		address := wikiScheme + string(reference[1]) + string(reference[2])
		c.hide(code)
		copy(code, address)
	case inAddressPattern.Match(before):
		c.Log.Warnf(c.Body.Plus(start), "`%s` is a shortcode for another program, so this link does not work", code).
			Suggest("write the file's path in its place, starting from this page's folder")
	default:
		c.Log.Warnf(c.Body.Plus(start), "`%s` is a shortcode for another program, so it is left out", code).
			Suggest("write a link, an image or a block in its place; to show it as it is, put it between backticks")
		c.hide(code)
	}
}

func (c *converter) hide(text []byte) {
	c.hasHidden = true
	for i := range text {
		text[i] = hiddenByte
	}
}
