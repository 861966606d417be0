// Package gogame holds the rules of Go: no suicide, ko, fixed handicaps, and the Japanese and Chinese rule sets.
package gogame

import (
	"sync"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// The defaults and limits of a set-up.
const (
	DefaultSize = 9
	MinSize     = 2
	DefaultKomi = 6.5
	// MaxHandicap is the most handicap stones on a board under 13×13. See MostHandicap.
	MaxHandicap = 5
)

// The names of the rule sets.
const (
	Japanese = "japanese"
	Chinese  = "chinese"
)

var ruleSets = []rules.RuleSet{
	{Name: Japanese, Counting: rules.ByTerritory, Repeats: rules.SimpleKo, Ending: rules.AgreeOnDead, Komi: DefaultKomi},
	{
		Name: Chinese, Counting: rules.ByArea, Repeats: rules.PositionalSuperko, Ending: rules.AgreeOnDead,
		Komi: 7.5, HandicapKomi: 0.5, PaysForHandicap: true,
	},
}

// Game is Go.
type Game struct{}

var offeredSizes = []int{5, 7, 9, 13, 19}

// Name implements rules.Game.
func (Game) Name() string { return "go" }

// Traits implements rules.Game.
func (Game) Traits() rules.Traits {
	return rules.Traits{RuleSets: ruleSets, MarksDead: true, Sizes: offeredSizes}
}

// Centers implements rules.Game: Go has no flips.
func (Game) Centers(*board.Position) []board.Point { return nil }

// Start implements rules.Game.
func (g Game) Start(setup rules.Setup) (*rules.State, rules.Reason) {
	if setup.Width == 0 {
		setup.Width = DefaultSize
	}
	if setup.Height == 0 {
		setup.Height = setup.Width
	}
	if min(setup.Width, setup.Height) < MinSize || max(setup.Width, setup.Height) > board.MaxGrid {
		return nil, rules.BadSize
	}
	pos, toPlay := board.NewPosition(grid(setup.Width, setup.Height)), board.Black
	if setup.Handicap < 0 {
		return nil, rules.BadHandicap
	}
	if setup.Handicap > 0 && !setup.FreeHandicap {
		stones := HandicapPoints(pos.Layout, setup.Handicap)
		if stones == nil || setup.Handicap > MostHandicap(setup.Width) {
			return nil, rules.BadHandicap
		}
		for _, p := range stones {
			pos.Set(p, board.Black)
		}
		toPlay = board.White
	}
	ruleSet := g.Traits().RuleSet(setup.Rules)
	if ruleSet == nil {
		return nil, rules.BadRules
	}
	if !setup.HasKomi {
		setup.Komi, setup.HasKomi = ruleSet.UsualKomi(setup.Handicap), true
	}
	return rules.NewState(g, setup, pos, toPlay), rules.Allowed
}

// Apply implements rules.Game.
func (Game) Apply(next *rules.State, a rules.Action) rules.Reason {
	if a.Point == next.Prev.Ko {
		return rules.Ko
	}
	if reason := next.PlaceStone(a.Point); reason != rules.Allowed {
		return reason
	}
	if len(next.Captured) == 1 {
		pos := &next.Position
		if group := pos.Group(a.Point); len(group) == 1 && len(pos.Touching(group, board.Empty)) == 1 {
			next.Ko = next.Captured[0]
		}
	}
	return rules.Allowed
}

// MostHandicap returns the most fixed handicap stones that a set-up takes on a board with this side.
func MostHandicap(side int) int {
	if side >= 13 {
		return 9
	}
	return MaxHandicap
}

// HandicapPoints returns GTP's fixed placement of count stones, or nil if the
// board has none. It goes up to nine, even where a set-up stops at MostHandicap.
func HandicapPoints(l *board.Layout, count int) []board.Point {
	side, most := l.Width, 9
	if side == 7 || side%2 == 0 {
		most = 4
	}
	if side != l.Height || side < 7 || count < 2 || count > most {
		return nil
	}
	near, middle := board.StarInset(side), side/2
	far := side - 1 - near
	points := []board.Point{
		l.At(near, far), l.At(far, near), l.At(near, near), l.At(far, far),
		l.At(near, middle), l.At(far, middle), l.At(middle, far), l.At(middle, near),
	}
	if count >= 5 && count%2 == 1 {
		return append(points[:count-1], l.At(middle, middle))
	}
	return points[:count]
}

var (
	gridsLock sync.Mutex
	grids     [board.MaxGrid + 1][board.MaxGrid + 1]*board.Layout
)

// grid shares one layout between all games of a size.
func grid(width, height int) *board.Layout {
	gridsLock.Lock()
	defer gridsLock.Unlock()
	if grids[width][height] == nil {
		grids[width][height] = board.NewGrid(width, height)
	}
	return grids[width][height]
}
