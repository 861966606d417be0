package general

import "github.com/hoshi-go/hoshi/engine/rules"

// node is what is remembered of a position.
type node struct {
	key   uint64
	open  *open // until there is a proof
	proof       // once it has a winner
	ply   int16 // counted from 1 while the position is on the path, and else 0
}

// open is the unfinished work on a position.
type open struct {
	refutation
	choices []choice
}

// reopen drops the moves that are done with, and brings back those that lost only on another path.
func (o *open) reopen() {
	kept := o.choices[:0]
	for _, c := range o.choices {
		if c.state != refutedAlways && o.matters(c.action) {
			c.state = untried
			kept = append(kept, c)
		}
	}
	o.choices = kept
}

// table is a hash table that grows and never forgets, so that results do not depend on its size.
type table struct {
	slots []*node
	used  int
}

func (t *table) slot(key uint64) **node {
	if t.slots == nil {
		t.slots = make([]*node, 256)
	}
	mask := uint64(len(t.slots) - 1)
	for i := key; ; i++ {
		if slot := &t.slots[i&mask]; *slot == nil || (*slot).key == key {
			return slot
		}
	}
}

func (t *table) get(key uint64) *node { return *t.slot(key) }

func (t *table) add(n *node) {
	if old := t.slots; t.used*2 > len(old) {
		t.slots = make([]*node, 2*len(old))
		for _, kept := range old {
			if kept != nil {
				*t.slot(kept.key) = kept
			}
		}
	}
	*t.slot(n.key) = n
	t.used++
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>33) * 0xff51afd7ed558ccd
	x = (x ^ x>>33) * 0xc4ceb9fe1a85ec53
	return x ^ x>>33
}

// keys returns the two keys of a state. Under simple ko they are the same.
//
// Where no position may ever come back, the past is part of the state. The
// first key then covers the earlier positions that can recur without a capture,
// and serves for proofs in which nothing is captured. The second covers them all.
func (f *Fight) keys(s *rules.State, left int) (shared, exact uint64) {
	shared = s.Position.Hash() ^ scramble(uint64(left)<<24|uint64(s.Ko+1)<<2|uint64(s.ToPlay))
	exact = shared
	if !f.flips {
		return shared, exact
	}
	placed, captured := false, false
	for ; s.Prev != nil; s = s.Prev {
		if s.Last.Kind == rules.Pass {
			continue
		}
		placed, captured = placed || s.Last.Kind == rules.Place, captured || len(s.Captured) > 0
		past := scramble(s.Prev.Position.Hash() + 1)
		exact += past
		if !placed || captured {
			shared += past
		}
	}
	return shared, scramble(exact)
}
