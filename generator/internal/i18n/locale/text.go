package locale

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Text is one piece of an author's writing, which is translated as a whole.
type Text struct {
	Source string // on one line, but for hard breaks
	Role   string // for translators: "paragraph", "caption", "hint"…
	At     diag.Place
	// Literal text is shown as it is. Other text is inline Markdown.
	Literal bool
	// Picture is the board that the text talks about, drawn for translators.
	Picture string
}

// NewText returns a text of inline Markdown that is the same however its source is wrapped.
func NewText(role, source string, at diag.Place) Text {
	return Text{Source: Unwrap(source), Role: role, At: at}
}

// NewLiteral returns a text that is not Markdown, such as an SGF comment. It keeps its line breaks.
func NewLiteral(role, source string, at diag.Place) Text {
	return Text{Source: strings.TrimSpace(source), Role: role, At: at, Literal: true}
}

// EntryKey returns the text's key in catalogs. A short text has its role as a
// context, since the same words may need another translation in another role.
// The key depends on nothing else, so edits elsewhere never disturb an entry.
func (t Text) EntryKey() po.Key {
	const mostWords, mostCharacters = 2, 20
	key := po.NewKey("", t.Source)
	if t.Role != "paragraph" && strings.Count(key.ID, " ") < mostWords && utf8.RuneCountInString(key.ID) <= mostCharacters {
		key.Context = t.Role
	}
	return key
}

// Translatable reports whether the text has any letter. One that has none is the same in every language.
func (t Text) Translatable() bool { return strings.ContainsFunc(t.Source, unicode.IsLetter) }

// Unwrap joins the lines of a paragraph as they are shown, and evens out its spaces.
func Unwrap(source string) string {
	source = strings.TrimSpace(source)
	if !strings.Contains(source, "\n") && !strings.Contains(source, "\t") && !strings.Contains(source, "  ") {
		return source
	}
	var joined strings.Builder
	joined.Grow(len(source))
	previous := ""
	for line := range strings.SplitSeq(source, "\n") {
		words := strings.Trim(line, " \t")
		if strings.Contains(words, "  ") || strings.Contains(words, "\t") {
			words = strings.Join(strings.FieldsFunc(words, func(r rune) bool { return r == ' ' || r == '\t' }), " ")
		}
		switch {
		case words == "":
			continue
		case previous == "":
		case strings.HasSuffix(previous, `\`):
			joined.WriteString("\n")
		case strings.HasSuffix(previous, "  "):
			joined.WriteString("\\\n")
		case BreakIsSpace(previous, words, source):
			joined.WriteByte(' ')
		}
		joined.WriteString(words)
		previous = line
	}
	return joined.String()
}

// BreakIsSpace reports whether a line break between two lines of a paragraph
// stands for a space. In Chinese and Japanese it does not.
func BreakIsSpace(before, after, paragraph string) bool {
	const markup = "*_~`[] \t\n"
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, markup))
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, markup))
	switch {
	case !Unspaced(last) && !Unspaced(first), unicode.Is(unicode.Hangul, last), unicode.Is(unicode.Hangul, first):
		return true
	case Unspaced(last) && Unspaced(first):
		return false
	}
	// Between two scripts, the paragraph's main one decides. A character says about as much as three letters.
	balance := 0
	for _, r := range paragraph {
		switch {
		case Unspaced(r):
			balance += 3
		case unicode.Is(unicode.Hangul, r):
			balance -= 3
		case unicode.IsLetter(r):
			balance--
		}
	}
	return balance < 0
}

// Unspaced reports whether a character belongs to Chinese or Japanese, which put no space between words.
func Unspaced(r rune) bool {
	if r < 0x2e80 || unicode.Is(unicode.Hangul, r) || unicode.Is(unicode.So, r) {
		return false
	}
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth || kind == width.EastAsianHalfwidth
}
