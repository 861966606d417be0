package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
)

// mostHandicap bounds the search for the handicaps that a game allows.
const mostHandicap = 9

// position validates a record, and writes the board at its cursor and how its line ends.
func (c *call) position() {
	r, states := c.replay()
	if r == nil {
		return
	}
	w, state, end := &c.out, states[r.Cursor], states[len(states)-1]
	scene := view.SceneOf(state)
	scene.Coordinates = true
	c.writeBoard("board", state, scene)
	w.Object("captures")
	w.Int("black", state.Captures[board.Black])
	w.Int("white", state.Captures[board.White])
	w.Close()
	w.Number("komi", state.Setup.Komi)
	w.Bool("marksDead", r.Game.Traits().MarksDead)

	movers := make([]byte, len(states)-1)
	for i := range movers {
		movers[i] = states[i+1].Mover.String()[0]
	}
	w.String("movers", string(movers))

	w.Object("end")
	w.String("toPlay", end.ToPlay.String())
	w.Int("passes", end.Passes)
	w.Bool("full", end.Turns >= rules.MaxActions)
	if winner := end.Winner(); winner != board.Empty {
		w.String("winner", winner.String())
	}
	w.Close()
}

// setups lists the boards that a game offers, each with the handicaps that it takes.
func (c *call) setups() {
	name := c.request.Get("game").Text
	game := games.Find(name)
	if game == nil {
		c.fail(string(record.UnknownGame), name)
		return
	}
	w := &c.out
	usual, _ := game.Start(rules.Setup{})
	w.Int("usualSize", usual.Setup.Width)
	w.List("boards")
	for _, size := range game.Traits().Sizes {
		w.Object("")
		w.Int("size", size)
		w.List("handicaps")
		for handicap := 1; handicap <= mostHandicap; handicap++ {
			if _, reason := game.Start(rules.Setup{Width: size, Handicap: handicap}); reason == rules.Allowed {
				w.Int("", handicap)
			}
		}
		w.Close()
		w.Close()
	}
	w.Close()
}
