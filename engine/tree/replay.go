package tree

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Start returns the state to which the root is applied.
func (t *Tree) Start() (*rules.State, *record.Fault) {
	state, reason := t.Game.Start(t.Setup)
	if reason != rules.Allowed {
		return nil, &record.Fault{Code: record.BadSetup, Reason: reason}
	}
	return state, nil
}

// Apply returns the state after a node, given the state after its parent.
func (t *Tree) Apply(n *Node, before *rules.State) (*rules.State, *record.Fault) {
	recorder := Recorder{State: before, AllowsSuicide: t.AllowsSuicide}
	if fault := recorder.Follow(n); fault != nil {
		return nil, fault
	}
	return recorder.State, nil
}

// StateAt returns the state after a node.
func (t *Tree) StateAt(n *Node) (*rules.State, *record.Fault) {
	recorder, fault := t.follow(n)
	if fault != nil {
		return nil, fault
	}
	return recorder.State, nil
}

// Record returns the line from the root to a node, without its comments and marks.
func (t *Tree) Record(n *Node) (*record.Record, *record.Fault) {
	recorder, fault := t.follow(n)
	if fault != nil {
		return nil, fault
	}
	return recorder.Record(), nil
}

func (t *Tree) follow(last *Node) (*Recorder, *record.Fault) {
	start, fault := t.Start()
	if fault != nil {
		return nil, fault
	}
	recorder := &Recorder{State: start, AllowsSuicide: t.AllowsSuicide}
	for _, n := range last.Path() {
		if fault := recorder.Follow(n); fault != nil {
			return nil, fault
		}
	}
	return recorder, nil
}

// Visit is a node as Walk meets it.
type Visit struct {
	Node          *Node
	Before, After *rules.State // After is nil if there is a Fault
	Fault         *record.Fault
	Aside         bool // off the main line
}

// Walk visits the nodes in the order of Nodes, until visit returns false.
// It leaves out what follows a node with a fault.
func (t *Tree) Walk(visit func(Visit) bool) {
	start, fault := t.Start()
	if fault != nil {
		visit(Visit{Node: t.Root, Fault: fault})
		return
	}
	for pending := []Visit{{Node: t.Root, Before: start}}; len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		v.After, v.Fault = t.Apply(v.Node, v.Before)
		if !visit(v) {
			return
		}
		if v.Fault != nil {
			continue
		}
		for i, child := range slices.Backward(v.Node.Children) {
			pending = append(pending, Visit{Node: child, Before: v.After, Aside: v.Aside || i > 0})
		}
	}
}
