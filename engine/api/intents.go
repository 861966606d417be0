package api

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/internal/referee"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// act carries out the request's "intents", all or none, and writes the new record and its position.
func (c *call) act() {
	r, states := c.replay()
	if r == nil {
		return
	}
	game := referee.Game{Record: *r, States: states}
	for _, name := range c.request.Get("computers").Strings() {
		game.Computers = append(game.Computers, board.ParseColor(name))
	}
	for _, item := range c.request.Get("intents").Items {
		game, c.fault = game.Apply(readIntent(item))
		if c.fault != nil {
			return
		}
	}
	game.Record.Write(&c.out, "record")
	c.out.Object("position")
	c.writePosition(&game.Record, game.States)
	c.out.Close()
}

func readIntent(v *wire.Value) referee.Intent {
	intent := referee.Intent{
		Kind: referee.Kind(v.Get("type").Text), By: board.ParseColor(v.Get("by").Text),
		Action: v.Get("action").Text, At: v.Get("at").Int(), Dead: v.Get("dead").True(),
	}
	if stones := v.Get("stones"); stones.Present() {
		intent.Stones = stones.Strings()
	}
	return intent
}

func (c *call) rematch() {
	if r, _ := c.replay(); r != nil {
		referee.Rematch(r).Write(&c.out, "record")
	}
}

// compare says how far the request's "record" and its "other" are the same game.
func (c *call) compare() {
	r, states := c.replay()
	if r == nil {
		return
	}
	other, fault := record.FromValue(c.request.Get("other"))
	if fault != nil {
		c.fault = fault
		return
	}
	otherStates, fault := other.Replay()
	if fault != nil {
		c.fault = fault
		return
	}
	shared := referee.Shared(states, otherStates)
	c.out.Int("shared", shared)
	// Stones set up after the shared part would be a change that no move shows.
	c.out.Bool("editedLater", slices.ContainsFunc(r.Edits, func(e record.Edit) bool { return e.Before > shared }))
	c.out.String("movers", moversOf(states))
}
