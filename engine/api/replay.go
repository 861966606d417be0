package api

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// lastReplay is the last record that was replayed. Most requests are about the same
// game with at most a move added, so replay starts from here.
type lastReplay struct {
	opening string // the record without its actions
	actions []string
	states  []*rules.State
}

// replay validates the request's "record" and returns it with its states, as
// record.Replay does. On a fault it fails the call and returns nil.
func (c *call) replay() (*record.Record, []*rules.State) {
	r, fault := record.FromValue(c.request.Get("record"))
	if fault != nil {
		c.fault = fault
		return nil, nil
	}
	last := &c.engine.lastReplay
	opening := string((&record.Record{Game: r.Game, Setup: r.Setup, Edits: r.Edits, Resigned: r.Resigned}).JSON())
	var known []*rules.State
	if opening == last.opening {
		shared := 0
		for shared < min(len(r.Actions), len(last.actions)) && r.Actions[shared] == last.actions[shared] {
			shared++
		}
		known = slices.Clip(last.states[:shared+1])
	}
	states, fault := r.ReplayFrom(known)
	if fault != nil {
		c.fault = fault
		return nil, nil
	}
	*last = lastReplay{opening, slices.Clip(r.Actions), states}
	return r, slices.Clip(states)
}

// state returns the position at the cursor of the request's "record". On a
// fault it fails the call and returns nil.
func (c *call) state() *rules.State {
	r, states := c.replay()
	if r == nil {
		return nil
	}
	return states[r.Cursor]
}

// points reads a list of point names in the request. On a fault it fails the call.
func (c *call) points(key string, l *board.Layout) (points []board.Point, ok bool) {
	for _, name := range c.request.Get(key).Strings() {
		p := l.Find(name)
		if p == board.NoPoint {
			c.fail(string(rules.NoSuchPoint), name)
			return nil, false
		}
		points = append(points, p)
	}
	return points, true
}
