package sgf

import (
	"iter"
	"strings"

	"github.com/hoshi-go/hoshi/engine/record"
)

// Games yields the root of each game in a text, or its fault. After a damaged
// game it goes on with the next one that it can tell from a variation.
func Games(text string) iter.Seq2[*Node, *record.Fault] {
	return func(yield func(*Node, *record.Fault) bool) {
		p := parser{text: text}
		if !p.findGame() {
			root, _, fault := Parse(text)
			yield(root, fault)
			return
		}
		for p.findGame() {
			start := p.at
			root, fault := p.game()
			if fault != nil {
				root, fault = p.recover(start, fault)
			}
			if !yield(root, fault) {
				return
			}
		}
	}
}

// recover moves past a damaged game that begins at start. A game that is never
// closed has swallowed the later ones, so it is read again without them.
func (p *parser) recover(start int, fault *record.Fault) (*Node, *record.Fault) {
	p.at = nextRoot(p.text, start+1)
	if fault.Offset < p.at {
		return nil, fault
	}
	alone := parser{text: p.text[:p.at], at: start}
	return alone.game()
}

// nextRoot returns the offset of the next bracket whose first node has a
// property that only a game's root may have, or else the text's length.
func nextRoot(text string, from int) int {
	for {
		skip := strings.IndexByte(text[from:], '(')
		if skip < 0 {
			return len(text)
		}
		from += skip + 1
		ahead := parser{text: text, at: from}
		if ahead.peek() != ';' {
			continue
		}
		ahead.at++
		for ahead.peek() != 0 && ahead.atProperty() {
			property, _ := ahead.property()
			switch property.Name {
			case "GM", "FF", "SZ", gameProperty:
				return from - 1
			}
		}
	}
}
