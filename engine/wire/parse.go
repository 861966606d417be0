package wire

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// These limits are far above any record or request, and bound the stack and the heap.
const (
	maxDepth  = 200
	maxValues = 200_000
)

// Parse reads one JSON value. On a fault it returns nil and the fault's byte
// offset. A byte-order mark and full-width or no-break spaces count as spaces.
func Parse(text string) (value *Value, faultOffset int) {
	p := parser{text: text}
	value = p.value(0)
	if value != nil {
		p.skipSpace()
	}
	if value == nil || p.at < len(text) {
		return nil, p.at
	}
	return value, 0
}

type parser struct {
	text   string
	at     int
	values int
}

func (p *parser) skipSpace() {
	p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], " \t\r\n\ufeff\u00a0\u3000"))
}

func (p *parser) take(token string) bool {
	p.skipSpace()
	found := strings.HasPrefix(p.text[p.at:], token)
	if found {
		p.at += len(token)
	}
	return found
}

func (p *parser) value(depth int) *Value {
	p.skipSpace()
	p.values++
	if depth > maxDepth || p.values > maxValues {
		return nil
	}
	v, ok := &Value{Offset: p.at}, true
	switch {
	case p.take(`"`):
		v.Kind = String
		v.Text, ok = p.stringRest()
	case p.take("{"):
		v.Kind = Object
		ok = p.items(v, "}", depth)
	case p.take("["):
		v.Kind = List
		ok = p.items(v, "]", depth)
	case p.take("true"):
		v.Kind, v.Number = Bool, 1
	case p.take("false"):
		v.Kind = Bool
	case p.take("null"):
		v.Kind = Null
	default:
		rest := p.text[p.at:]
		length := len(rest) - len(strings.TrimLeft(rest, "0123456789+-.eE"))
		v.Kind = Number
		v.Number, ok = ParseNumber(rest[:length])
		if ok {
			p.at += length
		}
	}
	if !ok {
		return nil
	}
	return v
}

func (p *parser) items(into *Value, closer string, depth int) bool {
	if p.take(closer) {
		return true
	}
	for {
		key := ""
		if into.Kind == Object {
			ok := p.take(`"`)
			if ok {
				key, ok = p.stringRest()
			}
			if !ok || !p.take(":") {
				return false
			}
		}
		item := p.value(depth + 1)
		if item == nil {
			return false
		}
		item.Key = key
		into.Items = append(into.Items, item)
		if !p.take(",") {
			return p.take(closer)
		}
	}
}

// stringRest reads a string whose opening quote has been taken.
func (p *parser) stringRest() (string, bool) {
	var unescaped []byte
	for start := p.at; p.at < len(p.text) && p.text[p.at] >= ' '; {
		switch p.text[p.at] {
		case '"':
			p.at++
			return strings.ToValidUTF8(string(unescaped)+p.text[start:p.at-1], "\ufffd"), true
		case '\\':
			unescaped = append(unescaped, p.text[start:p.at]...)
			r, ok := p.escape()
			if !ok {
				return "", false
			}
			unescaped, start = utf8.AppendRune(unescaped, r), p.at
		default:
			p.at++
		}
	}
	return "", false
}

func (p *parser) escape() (rune, bool) {
	if first, ok := p.codeUnit(); ok {
		afterFirst := p.at
		if second, ok := p.codeUnit(); ok {
			if r := utf16.DecodeRune(first, second); r != utf8.RuneError {
				return r, true
			}
		}
		p.at = afterFirst
		return first, true
	}
	if p.at+1 < len(p.text) {
		if i := strings.IndexByte(`"\/bfnrt`, p.text[p.at+1]); i >= 0 {
			p.at += 2
			return rune("\"\\/\b\f\n\r\t"[i]), true
		}
	}
	return 0, false
}

// codeUnit takes an escape of the form \uXXXX.
func (p *parser) codeUnit() (unit rune, ok bool) {
	digits, found := strings.CutPrefix(p.text[p.at:], `\u`)
	if !found || len(digits) < 4 {
		return 0, false
	}
	for _, c := range []byte(Lower(digits[:4])) {
		digit := strings.IndexByte(hexDigits, c)
		if digit < 0 {
			return 0, false
		}
		unit = unit<<4 | rune(digit)
	}
	p.at += len(`\uXXXX`)
	return unit, true
}
