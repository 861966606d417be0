package games

import "github.com/hoshi-go/hoshi/engine/games/testdata/fiveinarow"

// This is the one line that a third game needs.
func init() { all = append(all, fiveinarow.Game{}) }
