package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// mostHandicap bounds the search for the handicaps that a game allows.
const mostHandicap = 9

// position validates a record, and writes the board at its cursor and how its line ends.
func (c *call) position() {
	r, states := c.replay()
	if r != nil {
		c.writePosition(r, states)
	}
}

func (c *call) writePosition(r *record.Record, states []*rules.State) {
	w, state, last := &c.out, states[r.Cursor], states[len(states)-1]
	scene := view.SceneOf(state)
	scene.Coordinates = true
	c.writeBoard("board", state, scene)
	w.Object("captures")
	w.Int("black", state.Captures[board.Black])
	w.Int("white", state.Captures[board.White])
	w.Close()
	w.Number("komi", state.Setup.Komi)
	w.String("movers", moversOf(states))

	ending := r.Ending(last)
	w.Object("end")
	w.String("phase", string(ending.Phase))
	w.String("toPlay", last.ToPlay.String())
	w.Strings("done", board.ColorNames(r.Agreed()))
	w.Bool("counted", ending.Means == record.ByCount)
	w.Bool("resumed", r.ResumedAt > 0 && r.ResumedAt == last.Turns)
	if ending.Phase == record.Finished && ending.Means != record.ByCount {
		writeOutcome(w, ending.Means, ending.Winner, 0)
	}
	w.Close()
}

// moversOf returns who made each action: "b" or "w".
func moversOf(states []*rules.State) string {
	movers := make([]byte, len(states)-1)
	for i := range movers {
		movers[i] = states[i+1].Mover.String()[0]
	}
	return string(movers)
}

// writeOutcome writes a finished game's result. It has no winner after a draw, and a margin only after a count.
func writeOutcome(w *wire.Writer, means record.Means, winner board.Color, margin float64) {
	w.Object("outcome")
	w.String("by", string(means))
	if winner != board.Empty {
		w.String("winner", winner.String())
	}
	if means == record.ByCount {
		w.Number("margin", margin)
	}
	w.Close()
}

// setups lists the rule sets and the boards that a game offers, each board with the handicaps that it takes.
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
	w.Strings("ruleSets", game.Traits().RuleSetNames())
	if fair := game.Traits().FairKomi; fair != 0 {
		w.Number("fairKomi", fair)
	}
	w.List("levels")
	for _, strength := range cpu.LevelStrengths(game) {
		w.Int("", strength)
	}
	w.Close()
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
