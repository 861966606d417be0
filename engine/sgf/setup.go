package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

const (
	defaultSize = 19
	application = "Hoshi"
)

// Start returns the empty board of a game, with its size, komi, handicap and rule set.
// It has no superko, since files are not held to that. Apply the root to it next.
func Start(root *Node) (*rules.State, *record.Fault) {
	if game := root.info("GM"); game.text() != "" && game.text() != "1" {
		return nil, game.fault(NotGo, game.text())
	}
	if named := root.Find(gameProperty); named != nil && named.text() != (gogame.Game{}).Name() {
		return startOtherGame(root, named)
	}
	setup := rules.Setup{Width: defaultSize, HasKomi: true}
	size := root.info("SZ")
	if size.text() != "" {
		width, height, isRectangle := strings.Cut(size.text(), ":")
		setup.Width = wholeNumber(width)
		if isRectangle {
			setup.Height = wholeNumber(height)
		}
	}
	setup.Komi, _ = komi(root)
	if name := ruleSetOf(root.Info("RU")).name; name != gogame.Japanese {
		setup.Rules, setup.NoSuperko = name, true
	}
	setup.Handicap = handicap(root)
	setup.FreeHandicap = setup.Handicap > 0
	state, reason := gogame.Game{}.Start(setup)
	if reason != rules.Allowed {
		return nil, size.fault(BadSize, size.text())
	}
	return state, nil
}

func handicap(root *Node) int { return max(wholeNumber(root.Info("HA")), 0) }

// wholeNumber returns a number from 1 to 999, or else -1.
func wholeNumber(text string) int {
	n, ok := wire.ParseWhole(strings.Trim(text, spaces))
	if !ok || n < 1 || n > 999 {
		return -1
	}
	return int(n)
}

// komi returns the game's komi, which is 0 if it is absent or cannot be read.
func komi(root *Node) (points float64, readable bool) {
	text := root.info("KM").text()
	points, readable = wire.ParseNumber(strings.Replace(text, ",", ".", 1))
	if !readable || points < -1000 || points > 1000 {
		return 0, text == ""
	}
	// The Fox server writes hundredths: of a point, or under Chinese rules of a stone, which is two points.
	fromFox := false
	for _, property := range root.Properties {
		fromFox = fromFox || property.Name == "AP" && strings.HasPrefix(property.text(), "foxwq")
	}
	hundredths := int(points)
	scaled := fromFox || hundredths >= 200 && !strings.HasPrefix(root.Info("AP"), application)
	if !scaled || float64(hundredths) != points || hundredths%25 != 0 {
		return points, true
	}
	isQuarter := hundredths%50 != 0 // no komi ends in a quarter of a point
	isChineseKomi := hundredths >= 200 && hundredths <= 400 && wire.SameKey(root.Info("RU"), "Chinese")
	if isQuarter || isChineseKomi {
		points *= 2
	}
	return points / 100, true
}
