// Package sgf reads and writes the Smart Game Format, versions 1 to 4, as
// servers and old programs really write it. It works on decoded text.
//
// A file is read in three steps:
//   - encoding.go says which encoding its bytes are in, and the caller decodes them.
//   - parse.go splits the text into Nodes of uninterpreted properties, and collection.go does so for many games.
//   - readtree.go gives those their meaning, as a whole move tree; or import.go follows the main line
//     into a record, with notices of what is lost. Both take the board from setup.go and ruleset.go.
//
// Writing goes the other way: export.go turns a record into a tree, and writetree.go a tree into text.
// facts.go and othergames.go carry, in both directions, what a record or SGF has no place for.
package sgf

import (
	"strings"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/record"
)

// The faults of an SGF file, besides record's. A fault's Text is the piece of the file at fault.
const (
	NotSGF        record.Code = "not-sgf"
	UnclosedValue record.Code = "unclosed-value"
	UnclosedGame  record.Code = "unclosed-game"
	MissingValue  record.Code = "missing-value"
	Unexpected    record.Code = "unexpected"
	NotGo         record.Code = "not-go"
	BadSize       record.Code = "bad-size"
	BadPoint      record.Code = "bad-point"
	TooMuchSetup  record.Code = "too-much-setup"
)

// maxText allows for a file of the largest size that grew when it was decoded.
const maxText = 3 * record.MaxBytes

const spaces = " \t\r\n\v\f\x00\ufeff\u00a0\u3000"

// Node is a node's properties as they are written; ReadTree gives them their meaning. Its first child
// continues the main line. A tree can be as deep as its file is long, so walk it without recursion.
type Node struct {
	Properties []Property
	Children   []*Node
}

// Property is an upper-case name such as "AB", and its values without their escapes.
type Property struct {
	Name   string
	Values []string // at least one
	Offset int      // bytes into the text
}

// Parse returns the root of the first game in a text, and how many games it holds.
// Only the first game has to be sound.
func Parse(text string) (root *Node, games int, fault *record.Fault) {
	if len(text) > maxText {
		return nil, 0, &record.Fault{Code: record.TooLarge}
	}
	p := parser{text: text}
	if !p.findGame() {
		p.at = strings.Index(text, "(;")
		if p.at < 0 {
			return nil, 0, &record.Fault{Code: NotSGF}
		}
	}
	root, fault = p.game()
	if fault != nil {
		return nil, 0, fault
	}
	for games = 1; fault == nil && p.findGame(); games++ {
		_, fault = p.game()
	}
	return root, games, nil
}

type parser struct {
	text string
	at   int
}

// peek skips spaces and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	if p.at < len(p.text) && (p.text[p.at] <= ' ' || p.text[p.at] >= utf8.RuneSelf) {
		p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], spaces))
	}
	if p.at == len(p.text) {
		return 0
	}
	return p.text[p.at]
}

// findGame moves to the next bracket that opens a game, past any mail headers or prose.
func (p *parser) findGame() bool {
	for {
		skip := strings.IndexByte(p.text[p.at:], '(')
		if skip < 0 {
			return false
		}
		p.at += skip
		ahead, nodes := parser{p.text, p.at + 1}, 0
		for ; ahead.peek() == ';'; nodes++ {
			ahead.at++
		}
		next := ahead.peek()
		isEmptyRoot := nodes > 0 && (next == '(' || next == ')')
		if isEmptyRoot || ahead.atProperty() {
			return true
		}
		p.at++
	}
}

func (p parser) atProperty() bool { return p.word() != "" && p.peek() == '[' }

// caseBit is what sets an ASCII letter's lower case apart from its upper case.
const caseBit = 'a' - 'A'

func isLetter(c byte) bool { return c|caseBit >= 'a' && c|caseBit <= 'z' }

func (p *parser) word() string {
	start := p.at
	for p.at < len(p.text) && isLetter(p.text[p.at]) {
		p.at++
	}
	return p.text[start:p.at]
}

func (p *parser) game() (*Node, *record.Fault) {
	top := &Node{}
	var forks []*Node
	node, open := top, false // open: properties go to this node
	for {
		switch p.peek() {
		case 0:
			return nil, &record.Fault{Code: UnclosedGame, Offset: len(strings.TrimRight(p.text, spaces))}
		case '(':
			forks, open = append(forks, node), false
		case ')':
			node, forks, open = forks[len(forks)-1], forks[:len(forks)-1], false
		case ';':
			open = false
		default:
			property, fault := p.property()
			if fault != nil {
				return nil, fault
			}
			// A node begins with its first property, so empty nodes cost nothing.
			if !open {
				child := &Node{}
				node.Children = append(node.Children, child)
				node, open = child, true
			}
			node.Properties = append(node.Properties, property)
			continue
		}
		p.at++
		if len(forks) > 0 {
			continue
		}
		if len(top.Children) == 1 {
			return top.Children[0], nil
		}
		return top, nil
	}
}

func (p *parser) property() (Property, *record.Fault) {
	property := Property{Offset: p.at}
	word := p.word()
	if word == "" {
		_, size := utf8.DecodeRuneInString(p.text[p.at:])
		return property, &record.Fault{Code: Unexpected, Offset: p.at, Text: p.text[p.at : p.at+size]}
	}
	property.Name = shortName(word)
	for p.peek() == '[' {
		start := p.at
		value, closed := p.value()
		if !closed {
			return property, &record.Fault{Code: UnclosedValue, Offset: start, Text: excerpt(word)}
		}
		property.Values = append(property.Values, value)
	}
	if property.Values == nil {
		return property, &record.Fault{Code: MissingValue, Offset: property.Offset, Text: excerpt(word)}
	}
	return property, nil
}

// shortName turns "PlayerBlack", as the first versions allowed, or "pb" into "PB".
func shortName(word string) string {
	var buffer [8]byte
	name := buffer[:0]
	for _, c := range []byte(word) {
		if c <= 'Z' || len(word) <= 2 {
			name = append(name, c&^caseBit)
		}
	}
	if string(name) == word {
		return word
	}
	return string(name)
}

// value reads from "[" to "]", dropping escapes and soft line breaks, and ending lines with \n.
func (p *parser) value() (value string, closed bool) {
	var changed []byte
	p.at++
	start, inner := p.at, 0
	for ; p.at < len(p.text); p.at++ {
		switch rest := p.text[p.at:]; rest[0] {
		case '[':
			inner++
		case ']':
			// Some programs forget to escape the brackets in "C[Ann [3k]: hello]".
			if after := (parser{p.text, p.at + 1}); inner > 0 && !after.atSyntax() {
				inner--
				continue
			}
			p.at++
			return string(changed) + p.text[start:p.at-1], true
		case '\r':
			changed, start = append(changed, p.text[start:p.at]...), p.at+1
			if !strings.HasPrefix(rest, "\r\n") {
				changed = append(changed, '\n')
			}
		case '\\':
			changed = append(changed, p.text[start:p.at]...)
			p.at++
			start = p.at
			if strings.HasPrefix(rest, "\\\r\n") || strings.HasPrefix(rest, "\\\n\r") {
				p.at++
			}
			if len(rest) > 1 && (rest[1] == '\n' || rest[1] == '\r') {
				start = p.at + 1
			}
		}
	}
	p.at = len(p.text)
	return "", false
}

func (p parser) atSyntax() bool {
	return strings.IndexByte("[;()\x00", p.peek()) >= 0 || p.atProperty()
}

// excerpt shortens a piece of the file for a message.
func excerpt(text string) string {
	const most = 20
	for i, r := range text {
		if i >= most || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}
