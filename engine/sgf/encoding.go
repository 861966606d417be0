package sgf

import (
	"strings"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/wire"
)

// Decoder reads a file's bytes by one of the labels of the WHATWG Encoding Standard. It returns
// the encoding's standard name and the text, or "" for a label that it does not know.
// The engine holds no tables of characters: the generator and the browser each lend their own.
type Decoder func(label string) (name, text string)

const (
	unicodeLabel = "utf-8"
	westernLabel = "windows-1252"
)

// guesses are tried on a file that is not in UTF-8 and does not truly say what it is in.
var guesses = [...]string{"shift_jis", "gb18030", "euc-kr", westernLabel}

// Encoding returns the label of the encoding that a game file is in, whether or not it says so truly.
func Encoding(data string, decode Decoder) string {
	if wide := utf16Label(data); wide != "" {
		return wide
	}
	named, asNamed := declared(data, decode)
	// A short name in a two-byte encoding can be valid UTF-8 by chance, but hardly with longer sequences.
	hasLongSequences := strings.ContainsFunc(data, func(r rune) bool { return r >= 0x800 })
	switch {
	case utf8.ValidString(data) && (named == "" || named == westernLabel || hasLongSequences):
		return unicodeLabel
	case named != "" && mostlySound(asNamed):
		return named
	case mostlySound(data):
		return unicodeLabel
	}
	var texts [len(guesses)]string
	for i, label := range guesses {
		_, texts[i] = decode(label)
	}
	return guesses[Likeliest(texts[:])]
}

// utf16Label tells UTF-16 by its byte-order mark, or by the zero half of its first character.
func utf16Label(data string) string {
	switch {
	case len(data) < 2:
	case data[:2] == "\xff\xfe", data[0] != 0 && data[1] == 0:
		return "utf-16le"
	case data[:2] == "\xfe\xff", data[0] == 0 && data[1] != 0:
		return "utf-16be"
	}
	return ""
}

// declared returns the encoding that the file's CA property names, and the file read so. Unicode counts as none.
func declared(data string, decode Decoder) (name, text string) {
	label := charsetLabel(data)
	bare := strings.ReplaceAll(strings.ReplaceAll(label, "-", ""), "_", "")
	if label == "" || strings.HasPrefix(bare, "utf") {
		return "", ""
	}
	name, text = decode(label)
	if name == "" {
		name, text = decode(standardLabel(bare))
	}
	if strings.HasPrefix(name, "utf-") {
		return "", ""
	}
	return name, text
}

// standardLabel mends the names, without their punctuation, that programs write in CA and the standard lacks.
func standardLabel(bare string) string {
	switch bare {
	case "cp932", "shiftjis":
		return "shift_jis"
	case "cp936", "euccn":
		return "gbk"
	case "cp949", "ms949", "euckr":
		return "euc-kr"
	case "eucjp":
		return "euc-jp"
	case "cp950":
		return "big5"
	}
	return bare
}

// charsetLabel finds the value of CA wherever it stands. The file cannot be parsed
// yet, since the second byte of a character may look like a bracket.
func charsetLabel(data string) string {
	const longest = 30
	for at := 0; at < len(data); {
		p := parser{text: data, at: at}
		word := p.word()
		at = max(p.at, at+1)
		if !wire.SameKey(word, "CA") || p.peek() != '[' {
			continue
		}
		ahead := data[p.at+1 : min(p.at+2*longest, len(data))]
		value, _, closed := strings.Cut(ahead, "]")
		label := wire.Lower(strings.Trim(value, spaces))
		if closed && label != "" && strings.Trim(label, "abcdefghijklmnopqrstuvwxyz0123456789_-") == "" {
			return label
		}
	}
	return ""
}

// mostlySound reports whether at most a few of the characters beyond ASCII failed to decode.
func mostlySound(text string) bool {
	foreign, failed := 0, 0
	for _, r := range text {
		if r >= utf8.RuneSelf {
			foreign++
		}
		if r == utf8.RuneError {
			failed++
		}
	}
	return failed*5 <= foreign
}
