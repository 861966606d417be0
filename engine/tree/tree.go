// Package tree is a game with its variations, comments and marks, in any of the games.
//
// A Tree holds what was written down and no positions, so it can be edited freely:
// Apply, StateAt and Walk work the positions out. Package sgf reads and writes
// trees, and FromRecord and Tree.Record convert between a tree and one line of play.
//
// A tree can be as deep as its file is long, so nothing here recurses.
package tree

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Tree is a game's set-up and all its lines.
type Tree struct {
	Game  rules.Game
	Setup rules.Setup
	Root  *Node
	// AllowsSuicide lets a group take itself off, as the rules of some files do.
	AllowsSuicide bool
}

// Node is one step of a line: a set-up, a move, both or neither. The fields that
// change the board apply in the order in which they stand here.
type Node struct {
	Parent   *Node   // nil for the root
	Children []*Node // the first continues the line

	Flips  []board.Point    // made by hand, outside the turns
	Stones [3][]board.Point // set up by hand, by colour; those under Empty are cleared
	Mover  board.Color      // Empty if the node has no move
	Action rules.Action
	Turn   board.Color // who plays next, or Empty if that follows from the moves

	Comment string
	Marks   []Mark
	// Extra holds what else a file said of the node, such as "PB", "BL" or "TE", so that it survives a rewrite.
	Extra []Property

	// Fault is why the node's move or set-up could not be read. Extra then holds them as they were written.
	Fault *record.Fault
	// Offset and CommentOffset are bytes into the file that the node came from, if any.
	// Offset is that of the move, or else of the node.
	Offset, CommentOffset int
}

// Property is an SGF property's name and its values.
type Property struct {
	Name   string
	Values []string
}

// New returns a tree with an empty root.
func New(game rules.Game, setup rules.Setup) *Tree {
	return &Tree{Game: game, Setup: setup, Root: &Node{}}
}

// HasMove reports whether the node holds a move.
func (n *Node) HasMove() bool { return n.Mover != board.Empty }

// HasSetup reports whether the node changes the board by hand.
func (n *Node) HasSetup() bool {
	return len(n.Flips)+len(n.Stones[board.Empty])+len(n.Stones[board.Black])+len(n.Stones[board.White]) > 0
}

// Next returns the child that continues the line, or nil.
func (n *Node) Next() *Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[0]
}

// End returns the last node of the line that runs on from this one.
func (n *Node) End() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// Path returns the nodes from the root down to this one.
func (n *Node) Path() []*Node {
	var path []*Node
	for ; n != nil; n = n.Parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// Add makes a node the last child, and returns it.
func (n *Node) Add(child *Node) *Node {
	child.Parent = n
	n.Children = append(n.Children, child)
	return child
}

// Child returns the child that makes a move and sets nothing up, or nil.
func (n *Node) Child(mover board.Color, action rules.Action) *Node {
	for _, child := range n.Children {
		if child.Mover == mover && child.Action == action && !child.HasSetup() {
			return child
		}
	}
	return nil
}

// Play returns the child that makes a move, adding it if there is none. It does not check the move.
func (n *Node) Play(mover board.Color, action rules.Action) *Node {
	if child := n.Child(mover, action); child != nil {
		return child
	}
	return n.Add(&Node{Mover: mover, Action: action})
}

// Remove takes the node, with all that follows it, out of its tree. The root stays.
func (n *Node) Remove() {
	if n.Parent == nil {
		return
	}
	n.Parent.Children = slices.DeleteFunc(n.Parent.Children, func(sibling *Node) bool { return sibling == n })
	n.Parent = nil
}

// Find returns the first value of an extra property, and whether the node has it.
func (n *Node) Find(name string) (value string, found bool) {
	for _, property := range n.Extra {
		if property.Name == name && len(property.Values) > 0 {
			return property.Values[0], true
		}
	}
	return "", false
}

// Set gives an extra property one value, in place of any that it had.
func (n *Node) Set(name, value string) {
	for i := range n.Extra {
		if n.Extra[i].Name == name {
			n.Extra[i].Values = []string{value}
			return
		}
	}
	n.Extra = append(n.Extra, Property{name, []string{value}})
}

// Unset removes an extra property.
func (n *Node) Unset(name string) {
	n.Extra = slices.DeleteFunc(n.Extra, func(property Property) bool { return property.Name == name })
}

// Info returns a fact about the game, such as "PB" or "RE", from the first node of the main line that states it.
func (t *Tree) Info(name string) string {
	for n := t.Root; n != nil; n = n.Next() {
		if value, found := n.Find(name); found {
			return value
		}
	}
	return ""
}

// Nodes returns every node. Each comes before its children, and the main line comes first.
func (t *Tree) Nodes() []*Node {
	var nodes []*Node
	for pending := []*Node{t.Root}; len(pending) > 0; {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		nodes = append(nodes, node)
		for _, child := range slices.Backward(node.Children) {
			pending = append(pending, child)
		}
	}
	return nodes
}
