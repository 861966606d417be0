package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// entry is what is remembered of a position.
type entry struct {
	key    uint64
	zone   int32 // index of the proof's zone, once there is a winner
	move   rules.Action
	height int16
	// tried holds, for Black and for White, one more than the greatest depth at
	// which no proof was found for that colour.
	tried    [2]int16
	winner   board.Color
	captures bool
}

// table is a hash table that grows and never forgets, so that results do not depend on its size.
type table struct {
	entries []entry
	used    int
	zones   []set
}

// find returns the entry of a key, or the unused one where it belongs.
func (t *table) find(key uint64) *entry {
	if t.entries == nil {
		t.entries = make([]entry, 256)
	}
	mask := uint64(len(t.entries) - 1)
	for i := key >> 8; ; i++ {
		if e := &t.entries[i&mask]; e.key == key || e.key == 0 {
			return e
		}
	}
}

// claim returns the entry of a key, making one if need be.
func (t *table) claim(key uint64) *entry {
	if old := t.entries; t.used*4 > len(old)*3 {
		t.entries = make([]entry, 2*len(old))
		for i := range old {
			if old[i].key != 0 {
				*t.find(old[i].key) = old[i]
			}
		}
	}
	e := t.find(key)
	if e.key == 0 {
		e.key = key
		t.used++
	}
	return e
}

func (t *table) store(key uint64, p *proof) {
	e := t.claim(key)
	e.winner, e.move, e.height, e.captures, e.zone = p.winner, p.move, int16(p.height), p.captures, int32(len(t.zones))
	t.zones = append(t.zones, p.zone)
}

func (t *table) proof(e *entry) proof {
	return proof{winner: e.winner, move: e.move, height: int(e.height), captures: e.captures, zone: t.zones[e.zone], loop: noLoop}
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
func (f *fight) keys(s *rules.State, left int) (shared, exact uint64) {
	shared = s.Position.Hash() ^ scramble(uint64(left)<<24|uint64(s.Ko+1)<<2|uint64(s.ToPlay))
	exact = shared
	if !f.flips {
		return shared | 1, exact | 1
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
	return shared | 1, scramble(exact) | 1
}
