package cpu

import (
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// The range of strengths: the rungs of a ladder, in every game.
const (
	MinStrength = 1
	MaxStrength = 12
)

// The range of levels. A level is a name for one of three strengths.
const (
	MinLevel = 1
	MaxLevel = 3
)

// LevelStrengths returns the strength of each level in a game, from MinLevel up.
func LevelStrengths(game rules.Game) [MaxLevel]int {
	if game == rules.Game(gogame.Game{}) {
		return networkLadder.levels()
	}
	return playoutLadder.levels()
}

// ladder is the strengths of one kind of search.
type ladder struct {
	// steady is the strength of level 2.
	steady int
	rungs  [MaxStrength]rung
}

func (l *ladder) levels() [MaxLevel]int { return [MaxLevel]int{MinStrength, l.steady, MaxStrength} }

// rung is how one strength falls short of the search's best. The lower ones
// overlook moves (attention.go), and the higher ones see them all but read little.
type rung struct {
	// skims is the share of its turns on which it chooses by eye, without reading.
	skims float32
	// notices is the share of the sensible moves that it then considers.
	notices float32
	// careless is the chance that it then plays carelessly, in an even game.
	careless float32
	// relaxes, up to 1, is how much less it notices, and how much more careless it is, when far ahead.
	relaxes float32
	// visits is how much it reads on 9×9, if more than a glance. The top rung's is a matter of time.
	visits int
}

// The ladders. Each rung should beat the one below in about three games of four:
// docs/developers/cpu.md has the matches. Measure again after changing a rung or the network.
var (
	networkLadder = ladder{steady: 4, rungs: [MaxStrength]rung{
		{skims: 1, notices: 0.015, careless: 0.6, relaxes: 1},
		{skims: 1, notices: 0.125, careless: 0.1, relaxes: 0.75},
		{skims: 1, notices: 0.24, relaxes: 0.42},
		{skims: 1, notices: 0.4},
		{skims: 0.9, notices: 0.75},
		{skims: 0.5, notices: 0.85},
		{visits: 10},
		{visits: 32},
		{visits: 100},
		{visits: 320},
		{visits: 1300},
		{},
	}}
	playoutLadder = ladder{steady: 8, rungs: [MaxStrength]rung{
		{skims: 1, notices: 0.08, relaxes: 1},
		{skims: 1, notices: 0.16, relaxes: 0.65},
		{skims: 1, notices: 0.25, relaxes: 0.45},
		{skims: 1, notices: 0.35, relaxes: 0.3},
		{skims: 0.92, notices: 0.44, relaxes: 0.1},
		{skims: 0.45, notices: 0.55},
		{skims: 0.1, notices: 0.6, visits: 320},
		{visits: 500},
		{visits: 850},
		{visits: 1650},
		{visits: 4800},
		{},
	}}
)

// visitsOn returns the network's visits on a board. On a larger one each costs
// more, and the top rung makes fewer in its time, so the others make fewer too.
func (r rung) visitsOn(points int) int {
	const side = 9
	return int(float32(r.visits) * min(1, side/analysis.Sqrt(float32(points))))
}
