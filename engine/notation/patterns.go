package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	spaces     = " \t\n\f\r"
	digits     = "0123456789"
	separators = spaces + ",;，、\u3000\u00a0"
	dashes     = "-–—"
)

// narrow reads the full-width forms of ASCII characters as those characters.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\u3000':
			return ' '
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		}
		return r
	}, text)
}

func consistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }

func isWordCharacter(r rune) bool { return isLetter(r) || r >= '0' && r <= '9' || r == '_' }

func isNumber(text string) bool { return text != "" && consistsOf(text, digits) }

// number returns a whole number, or 0 if the text is none.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// cutRun splits a text after the characters of a set that it starts with.
func cutRun(text, characters string) (run, rest string) {
	rest = strings.TrimLeft(text, characters)
	return text[:len(text)-len(rest)], rest
}

// cutKey returns the key that a line starts with, or "", and the length up to and including its colon.
func cutKey(text string) (key string, length int) {
	isWide := func(r rune) bool { return r >= 'Ａ' && r <= 'ｚ' }
	if first, _ := utf8.DecodeRuneInString(text); !isLetter(first) && !isWide(first) {
		return "", 0
	}
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return isWordCharacter(r) || isWide(r) || r == '-' })
	key = text[:len(text)-len(rest)]
	rest = strings.TrimLeft(rest, spaces+"\u3000")
	if colon, size := utf8.DecodeRuneInString(rest); colon == ':' || colon == '：' {
		return key, len(text) - len(rest) + size
	}
	return "", 0
}

// spacedSymbols returns a text's characters if there are several, with spaces between all of them.
func spacedSymbols(text string) []string {
	symbols := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(spaces, r) })
	if len(symbols) < 2 || slices.ContainsFunc(symbols, func(s string) bool { return utf8.RuneCountInString(s) > 1 }) {
		return nil
	}
	return symbols
}

// isPlainRow reports whether a line under a setting is a row of the board, and not more of the setting's text.
func isPlainRow(text string) bool {
	isStonesAndDots := len(text) >= 2 && consistsOf(text, ".,XO"+spaces)
	return strings.HasPrefix(text, "$$") || isStonesAndDots || slices.Contains(spacedSymbols(text), ".")
}

// isRow reports whether the first line of a `$$` diagram is a row of the board, and not a title.
func isRow(text string) bool {
	if strings.HasPrefix(text, "|") || strings.HasSuffix(text, "|") || text != "" && consistsOf(text, ".,XO"+spaces) {
		return true
	}
	symbols := spacedSymbols(text)
	return symbols != nil && strings.ContainsAny(strings.Join(symbols[:len(symbols)-1], ""), ".,XO")
}

// isEdge reports whether a line draws the top or the bottom edge.
func isEdge(text string) bool {
	return strings.ContainsAny(text, dashes) && consistsOf(text, dashes+"+|"+spaces)
}

// header is the options of a `$$` diagram, such as "Wc9m11".
type header struct {
	white, coordinates bool
	size, firstNumber  string
}

// cutHeader reads the options that a text starts with, and returns their length. That is 0 if it has none.
func cutHeader(text string) (h header, length int) {
	rest, isBlack := strings.CutPrefix(text, "B")
	if !isBlack {
		rest, h.white = strings.CutPrefix(rest, "W")
	}
	rest, h.coordinates = strings.CutPrefix(rest, "c")
	h.size, rest = cutRun(rest, digits)
	rest, isNumbered := strings.CutPrefix(rest, "m")
	if isNumbered {
		h.firstNumber, rest = cutRun(rest, digits)
	}
	gap, title := cutRun(rest, spaces+"\u3000")
	areNumbersSound := len(h.size) <= 3 && len(h.firstNumber) <= 4 && isNumbered == (h.firstNumber != "")
	if !areNumbersSound || gap == "" && title != "" {
		return header{}, 0
	}
	return h, len(text) - len(rest)
}

// repeat is "5 at 1" in a title: a move on a point that shows something else.
type repeat struct {
	number int
	offset int
	target Line
}

func findRepeats(title Line) (repeats []repeat) {
	const joint = " at "
	for from := 0; ; {
		before, after, found := strings.Cut(title.Text[from:], joint)
		if !found {
			return repeats
		}
		start := len(strings.TrimRightFunc(before, isWordCharacter))
		move := withoutColor(before[start:])
		word := after[:len(after)-len(strings.TrimLeftFunc(after, isWordCharacter))]
		target := withoutColor(word)
		if !isTarget(target) {
			target = word
		}
		if !isNumber(move) || !isTarget(target) {
			from += len(before) + len(joint) - 1 // the last space may start another
			continue
		}
		end := from + len(before) + len(joint) + len(word)
		repeats = append(repeats, repeat{number(move), title.Offset + from + start, Line{Text: target, Offset: title.Offset + end - len(target)}})
		from = end
	}
}

func withoutColor(word string) string {
	if word != "" && (word[0] == 'B' || word[0] == 'W') {
		return word[1:]
	}
	return word
}

// isTarget reports whether a word is a move's number, a label or a point.
func isTarget(word string) bool {
	isLabel := len(word) == 1 && word[0] >= 'a' && word[0] <= 'z'
	isPoint := len(word) > 1 && word[0] >= 'A' && word[0] <= 'Z' && isNumber(word[1:])
	return isNumber(word) || isLabel || isPoint
}
