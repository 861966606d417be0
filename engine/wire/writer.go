package wire

import (
	"strconv"
	"unicode/utf8"
)

const hexDigits = "0123456789abcdef"

// Writer builds compact JSON. Each method takes a key, which is used only
// inside an object. The zero value is ready to use.
type Writer struct {
	out     []byte
	closers []byte
}

// Bytes returns what has been written.
func (w *Writer) Bytes() []byte { return w.out }

// Object opens an object, to be ended by Close.
func (w *Writer) Object(key string) { w.open(key, "{", '}') }

// List opens a list, to be ended by Close.
func (w *Writer) List(key string) { w.open(key, "[", ']') }

func (w *Writer) open(key, opener string, closer byte) {
	w.raw(key, opener)
	w.closers = append(w.closers, closer)
}

// Close ends the innermost object or list.
func (w *Writer) Close() {
	last := len(w.closers) - 1
	w.out, w.closers = append(w.out, w.closers[last]), w.closers[:last]
}

// String writes a string. Invalid UTF-8 becomes U+FFFD.
func (w *Writer) String(key, text string) {
	w.raw(key, "")
	w.quote(text)
}

// Strings writes a list of strings.
func (w *Writer) Strings(key string, texts []string) {
	w.List(key)
	for _, text := range texts {
		w.String("", text)
	}
	w.Close()
}

// Int writes a whole number.
func (w *Writer) Int(key string, n int) { w.raw(key, strconv.Itoa(n)) }

// Number writes a number as FormatNumber does.
func (w *Writer) Number(key string, n float64) { w.raw(key, FormatNumber(n)) }

// Bool writes true or false.
func (w *Writer) Bool(key string, b bool) { w.raw(key, strconv.FormatBool(b)) }

// Null writes null.
func (w *Writer) Null(key string) { w.raw(key, "null") }

// Value writes a parsed value again.
func (w *Writer) Value(key string, v *Value) {
	switch v.Kind {
	case Bool:
		w.Bool(key, v.True())
	case Number:
		w.Number(key, v.Number)
	case String:
		w.String(key, v.Text)
	case List, Object:
		if v.Kind == List {
			w.List(key)
		} else {
			w.Object(key)
		}
		for _, item := range v.Items {
			w.Value(item.Key, item)
		}
		w.Close()
	default:
		w.Null(key)
	}
}

func (w *Writer) raw(key, text string) {
	if depth := len(w.closers); depth > 0 {
		if last := w.out[len(w.out)-1]; last != '{' && last != '[' {
			w.out = append(w.out, ',')
		}
		if w.closers[depth-1] == '}' {
			w.quote(key)
			w.out = append(w.out, ':')
		}
	}
	w.out = append(w.out, text...)
}

func (w *Writer) quote(text string) {
	w.out = append(w.out, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			w.out = append(w.out, '\\', byte(r))
		case r == '\n':
			w.out = append(w.out, `\n`...)
		case r < ' ':
			w.out = append(w.out, '\\', 'u', '0', '0', hexDigits[r>>4], hexDigits[r&15])
		default:
			w.out = utf8.AppendRune(w.out, r)
		}
	}
	w.out = append(w.out, '"')
}
