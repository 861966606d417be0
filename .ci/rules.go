//go:build ruleguard

// Package gorules holds the project's own lint rules, which gocritic applies.
package gorules

import "github.com/quasilyte/go-ruleguard/dsl"

// The head of an if may declare a variable for its own use, and do nothing else.
func sideEffectInHead(m dsl.Matcher) {
	m.Match(`if $head; $_ { $*_ }`, `if $head; $_ { $*_ } else { $*_ }`).
		Where(!m["head"].Text.Matches(`^[\w, ]+:=`)).
		Report("write `$head` on a line of its own, before the if")
}
