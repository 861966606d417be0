// Package problemfile reads what an SGF file of problems means.
//
// It takes three steps. Find (find.go) splits a file into entries, one for each
// position, whether they are separate games or sibling variations. Entry.Read
// (problem.go) sets the position up and follows its variations (variations.go). Each
// line is then called right or wrong, from the file's marks and words
// (verdict.go, keywords.go) or, if it has none, from its order (unmarked.go).
package problemfile

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

const (
	// mostDamagedGames stops the reading of a file that is something else than it seems.
	mostDamagedGames = 100
	// deepestBook bounds the nodes above a problem: a book's chapters, and its set-up.
	deepestBook = 1000
)

// Entry is the place of one problem in a file.
type Entry struct {
	Source *diag.File
	// Fault says why the problem could not be parsed, if so. It keeps its place, so that numbers do not shift.
	Fault *diag.Diagnostic

	// shared leads from the game's root to the last fork above the problem, and own from there to its position.
	shared, own []*sgf.Node
}

// Find returns a file's problems in order.
func Find(source *diag.File) []Entry {
	var entries []Entry
	damaged := 0
	for root, fault := range sgf.Games(source.Text) {
		if fault == nil {
			entries = split(entries, Entry{Source: source}, root)
			continue
		}
		entry := Entry{Source: source, Fault: gamefile.Explain(source, fault)}
		entries = append(entries, entry)
		damaged++
		if damaged == mostDamagedGames {
			entry.Fault.Message += "; after so many damaged games, the rest of the file is not read"
			break
		}
	}
	// A title page is no problem. But a file with nothing else gets the complaint that it deserves.
	if slices.ContainsFunc(entries, func(e Entry) bool { return !e.isBlank() }) {
		entries = slices.DeleteFunc(entries, Entry.isBlank)
	}
	return entries
}

// split appends the problems at and below a node. above holds the nodes that lead to it.
func split(entries []Entry, above Entry, node *sgf.Node) []Entry {
	entry := above
	entry.own = []*sgf.Node{node}
	for len(node.Children) == 1 && !isMove(node.Next()) {
		node = node.Next()
		entry.own = append(entry.own, node)
	}
	isFork := len(node.Children) > 1 && len(entry.shared) < deepestBook && isBook(entry, node.Children)
	if !isFork {
		return append(entries, entry)
	}
	above.shared = slices.Concat(entry.shared, entry.own)
	for _, child := range node.Children {
		entries = split(entries, above, child)
	}
	return entries
}

// isBook reports whether variations are problems of their own, and not the answers to one.
func isBook(above Entry, variations []*sgf.Node) bool {
	positions := 0
	for _, variation := range variations {
		if setsUpBeforeMoving(variation) {
			positions++
		}
	}
	return positions == len(variations) || positions > 0 && !above.hasStones()
}

func setsUpBeforeMoving(node *sgf.Node) bool {
	for pending := []*sgf.Node{node}; len(pending) > 0; pending = pending[1:] {
		switch node := pending[0]; {
		case isSetup(node):
			return true
		case !isMove(node):
			pending = append(pending, node.Children...)
		}
	}
	return false
}

func isMove(node *sgf.Node) bool { return has(node, "B", "W") }

func isSetup(node *sgf.Node) bool { return has(node, "AB", "AW", "AE") }

func has(node *sgf.Node, names ...string) bool {
	return slices.ContainsFunc(node.Properties, func(p sgf.Property) bool { return slices.Contains(names, p.Name) })
}

func (e Entry) nodes() []*sgf.Node { return slices.Concat(e.shared, e.own) }

func (e Entry) last() *sgf.Node { return e.own[len(e.own)-1] }

func (e Entry) hasStones() bool {
	return slices.ContainsFunc(e.nodes(), func(node *sgf.Node) bool { return isSetup(node) || isMove(node) })
}

func (e Entry) isBlank() bool {
	return e.Fault == nil && !e.hasStones() && len(e.last().Children) == 0
}

// At returns where the problem begins.
func (e Entry) At() diag.Place {
	for _, node := range e.own {
		if len(node.Properties) > 0 {
			return e.Source.At(node.Properties[0].Offset)
		}
	}
	return e.Source.At(0)
}

// Property returns the problem's own property with a name, or nil.
func (e Entry) Property(name string) *sgf.Property {
	for _, node := range e.own {
		if property := node.Find(name); property != nil {
			return property
		}
	}
	return nil
}

// Name returns what the file calls the problem, or "".
func (e Entry) Name() string {
	for _, name := range []string{"GN", "N"} {
		if property := e.Property(name); property != nil {
			return property.Values[0]
		}
	}
	return ""
}

// Path returns the path of the problem's file.
func (e Entry) Path() string {
	if e.Fault != nil {
		return e.Fault.Path
	}
	return e.Source.Path
}
