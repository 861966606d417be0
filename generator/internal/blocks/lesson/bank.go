package lesson

import (
	"slices"

	"github.com/hoshi-go/hoshi/engine/games"
)

// BankPath returns the file that holds a game's puzzles.
func BankPath(game string) string { return "lessons/puzzles/" + game + ".sgf" }

func isBank(path string) bool {
	return slices.ContainsFunc(games.Names(), func(game string) bool { return BankPath(game) == path })
}
