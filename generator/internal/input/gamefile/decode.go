package gamefile

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// theme/scripts/files/decode.ts decides in the same way, and both are tested on the same files.
var guesses = []encoding.Encoding{japanese.ShiftJIS, simplifiedchinese.GB18030, korean.EUCKR, charmap.Windows1252}

// aliases are names that programs write in CA and that browsers do not know, without their punctuation.
var aliases = map[string]string{
	"cp932": "shift_jis", "shiftjis": "shift_jis", "cp936": "gbk", "euccn": "gbk",
	"cp949": "euc-kr", "ms949": "euc-kr", "euckr": "euc-kr", "eucjp": "euc-jp", "cp950": "big5",
}

var charsetProperty = regexp.MustCompile(`(?i)\bCA\s*\[\s*([\w-]{1,30})\s*\]`)

// decode reads a game file, whatever its encoding and whether or not it says so truly.
func decode(path string, data []byte) *diag.File {
	file, fault := diag.Decode(path, data)
	valid := fault == nil
	if valid && (!utf8.Valid(data) || bytes.IndexByte(data[:min(2, len(data))], 0) >= 0) {
		return file // UTF-16
	}
	named := declared(data)
	// A short name in a two-byte encoding can be valid UTF-8 by chance, but hardly with longer sequences.
	if valid && (named == nil || named == charmap.Windows1252 || bytes.ContainsFunc(data, func(r rune) bool { return r >= 0x800 })) {
		return file
	}
	file, _ = diag.Decode(path, []byte(recode(data, named)))
	return file
}

func recode(data []byte, named encoding.Encoding) string {
	if named != nil {
		if text := convert(data, named); mostlySound(text) {
			return text
		}
	}
	if mostlySound(string(data)) {
		return strings.ToValidUTF8(string(data), "\ufffd")
	}
	texts := make([]string, len(guesses))
	for i, guess := range guesses {
		texts[i] = convert(data, guess)
	}
	return texts[sgf.Likeliest(texts)]
}

func convert(data []byte, from encoding.Encoding) string {
	text, _ := from.NewDecoder().Bytes(data) // decoders replace what they cannot read
	return string(text)
}

// declared returns the encoding that the file's CA property names, wherever it stands. Unicode counts as none.
func declared(data []byte) encoding.Encoding {
	match := charsetProperty.FindSubmatch(data)
	if match == nil {
		return nil
	}
	label := strings.ToLower(string(match[1]))
	bare := strings.NewReplacer("-", "", "_", "").Replace(label)
	for _, name := range []string{label, cmp.Or(aliases[bare], bare)} {
		if named, err := htmlindex.Get(name); err == nil && !strings.HasPrefix(bare, "utf") {
			return named
		}
	}
	return nil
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
