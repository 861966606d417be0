// Package games lists the games. A new game is a package below this one and a line in all.
package games

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// all holds every game. The first is the default.
var all = []rules.Game{
	gogame.Game{},
	crystal.Game{},
}

// All returns every game. The first is the default.
func All() []rules.Game { return slices.Clone(all) }

// Names returns every game's code.
func Names() []string {
	var names []string
	for _, game := range All() {
		names = append(names, game.Name())
	}
	return names
}

// Find returns the game with a code, or nil.
func Find(name string) rules.Game {
	for _, game := range All() {
		if game.Name() == name {
			return game
		}
	}
	return nil
}
