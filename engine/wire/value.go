// Package wire reads and writes JSON without encoding/json, whose reflection
// would add half as much again to the WebAssembly module.
package wire

// Kind is a JSON type.
type Kind uint8

// The kinds. Missing is the kind of a key that an object does not have.
const (
	Missing Kind = iota
	Null
	Bool
	Number
	String
	List
	Object
)

// Value is parsed JSON. Reading it as another kind gives that kind's zero value.
type Value struct {
	Kind   Kind
	Offset int     // in bytes from the start of the text
	Key    string  // its key in the enclosing object
	Text   string  // a string's content
	Number float64 // 1 for true
	Items  []*Value
}

var missing Value

// Get returns an object's member, whatever the case of its ASCII letters. It is never nil.
func (v *Value) Get(key string) *Value {
	if v.Kind == Object {
		for _, item := range v.Items {
			if SameKey(item.Key, key) {
				return item
			}
		}
	}
	return &missing
}

// Present reports whether the value is neither missing nor null.
func (v *Value) Present() bool { return v.Kind > Null }

// True reports whether the value is true.
func (v *Value) True() bool { return v.Kind == Bool && v.Number != 0 }

// IsInt reports whether the value is a whole number that fits 32 bits.
func (v *Value) IsInt() bool {
	return v.Kind == Number && v.Number > -1<<31 && v.Number < 1<<31 && v.Number == float64(int(v.Number))
}

// Int returns a whole number, or 0.
func (v *Value) Int() int {
	if !v.IsInt() {
		return 0
	}
	return int(v.Number)
}

// Strings returns the text of each item of a list.
func (v *Value) Strings() []string {
	texts := make([]string, len(v.Items))
	for i, item := range v.Items {
		texts[i] = item.Text
	}
	return texts
}

// SameKey reports whether two keys differ only in the case of ASCII letters.
func SameKey(a, b string) bool { return len(a) == len(b) && (a == b || Lower(a) == Lower(b)) }

// Lower lowers ASCII letters, without the Unicode tables that strings.ToLower brings.
func Lower(text string) string {
	lowered := []byte(text)
	for i, c := range lowered {
		if c >= 'A' && c <= 'Z' {
			lowered[i] = c + 'a' - 'A'
		}
	}
	return string(lowered)
}

// Locate returns the line and column, both from 1, of a byte offset in a text.
// Columns count characters.
func Locate(text string, offset int) (line, column int) {
	line, column = 1, 1
	for i, r := range text[:min(offset, len(text))] {
		switch {
		case r == '\n', r == '\r' && (i+1 == len(text) || text[i+1] != '\n'):
			line, column = line+1, 1
		case r != '\ufeff':
			column++
		}
	}
	return line, column
}
