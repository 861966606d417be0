package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/novice"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	// longestGame is in moves for each point of the board: 110 on 9×9.
	longestGame = 1.36
	// slipShare is how often the careless player moves like the novice.
	slipShare = 0.2
)

// pairings are Black and White, taken in turn.
var pairings = [][2]string{
	{"level 1", "level 1"}, {"careless", "careless"}, {"novice", "level 1"}, {"level 1", "careless"}, {"careless", "level 2"},
}

// game is a game with what KataGo has said of it so far, as it is kept in the cache.
type game struct {
	Players [2]string
	Actions []string
	// Glanced and Searched hold Black's lead by the number of moves made: at one visit, and after a search.
	Glanced, Searched map[int]float64

	size   int
	path   string
	states []*rules.State
}

// loadGame reads a seed's game from the cache, or plays it.
func loadGame(cache string, size, seed int, thinker *cpu.CPU) (*game, error) {
	g := &game{Glanced: map[int]float64{}, Searched: map[int]float64{}, size: size}
	g.path = filepath.Join(cache, fmt.Sprintf("%dx%d-%d.json", size, size, seed))
	data, err := os.ReadFile(g.path)
	if errors.Is(err, fs.ErrNotExist) {
		g.play(seed, thinker)
		err = g.save()
	} else if err == nil {
		err = json.Unmarshal(data, g)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", g.path, err)
	}
	var fault *record.Fault
	g.states, fault = (&record.Record{Game: gogame.Game{}, Setup: rules.Setup{Width: size}, Actions: g.Actions}).Replay()
	if fault != nil {
		return nil, fmt.Errorf("%s: move %d is illegal", g.path, fault.Move)
	}
	return g, nil
}

func (g *game) play(seed int, thinker *cpu.CPU) {
	g.Players = pairings[seed%len(pairings)]
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	state, _ := gogame.Game{}.Start(rules.Setup{Width: g.size})
	for !state.Over() && state.Turns < int(longestGame*float64(g.size*g.size)) {
		var action rules.Action
		switch player := g.Players[state.Turns%2]; {
		case player == "novice", player == "careless" && rng.Float64() < slipShare:
			action = novice.Move(state, rng, false)
		case player == "level 1":
			action = thinker.Move(state, cpu.Options{Level: 1, Seed: uint64(seed)})
		default:
			action = thinker.Move(state, cpu.Options{Level: 2, Seed: uint64(seed)})
		}
		g.Actions = append(g.Actions, action.Name(state.Layout()))
		state, _ = state.Play(action)
	}
}

func (g *game) save() error {
	data, err := json.Marshal(g)
	if err != nil {
		return err
	}
	if err := os.WriteFile(g.path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(g.path+".new", g.path)
}
