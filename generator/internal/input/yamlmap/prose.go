package yamlmap

import (
	"regexp"
	"strconv"
	"strings"
)

// hashPattern matches a line whose unquoted value YAML ends at a `#`: the value, and what is cut from it.
var hashPattern = regexp.MustCompile(`^[^:：=\n]+[:：][ \t\x{3000}]*((?:[^"'\s#|>].*?[ \t])??)(#.*)`)

var (
	numberSignPattern = regexp.MustCompile(`^#\d`)
	// A comment is usually written "# like this".
	doubtfulCommentPattern = regexp.MustCompile(`^#(?:[^\s#]|\s*\d+\b)`)
)

// Prose is Scalar for words that people read, such as a title. YAML takes the
// end of "Problem #3" for a comment; Prose keeps it, and warns of other likely cuts.
func (n *Node) Prose(key string) *Node {
	item := n.Get(key)
	if item == nil || item.IsList || item.IsMap {
		return n.Scalar(key)
	}
	line, _, _ := strings.Cut(item.KeyAt.File.Text[item.KeyAt.Offset:], "\n")
	if !strings.Contains(line, "#") {
		return n.Scalar(key)
	}
	match := hashPattern.FindStringSubmatch(line)
	if match == nil || strings.TrimSpace(match[1]) != item.Text {
		return n.Scalar(key)
	}
	cut := match[2]
	whole := strings.TrimSpace(match[1] + cut)
	switch {
	case numberSignPattern.MatchString(cut):
		item.Text = whole
	case doubtfulCommentPattern.MatchString(cut):
		n.log.Warnf(item.KeyAt.Plus(len(line)-len(cut)), "`#` starts a comment, so the rest of `%s` is left out", item.Key).
			Suggest("to keep it, write %s: %s", item.Key, strconv.Quote(whole))
	}
	return n.Scalar(key)
}

// curlyPattern matches a value in a word processor's quotes that YAML would refuse or cut short.
var curlyPattern = regexp.MustCompile(`(?m)^( *[A-Za-z][\w.-]*: +)[“„”‘’]([^“”\n]*(?:: | #)[^“”\n]*|[^“”\s]*[:/][^“”\s]*)[”“’] *$`)

// straightenQuotes gives such values the quotes that were meant.
func straightenQuotes(text string) string {
	if !strings.ContainsAny(text, "“”’") {
		return text
	}
	return curlyPattern.ReplaceAllStringFunc(text, func(line string) string {
		match := curlyPattern.FindStringSubmatch(line)
		return match[1] + "'" + strings.ReplaceAll(match[2], "'", "''") + "'"
	})
}
