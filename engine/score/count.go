// Package score counts a finished game and finds its dead stones.
//
// Counting takes the dead stones as given, and count.go adds up the sum. Area needs no more
// than a flood fill. Territory does, since the eyes of a seki and false eyes score nothing:
//   - territory.go joins stones into families, and asks whether each has two eyes.
//   - eyespace.go reads out how many eyes one small space is worth.
//   - seki.go tells a seki from a group that is merely unfinished.
//   - gaps.go finds the holes in a border, which change no score and are only pointed out.
//
// Finding the dead stones is an estimate. dead.go starts from playouts (internal/playout), lets
// unconditional life (benson.go) overrule them, and settles doubts by the territory that would result.
package score

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Why is the reason that a point counts for nobody.
type Why uint8

// The reasons. Arrays indexed by Why have length Whys.
const (
	Dame     Why = iota // it lies between the two colours
	Seki                // it is the eye of stones in a stand-off, where neither side has two
	FalseEye            // it will have to be filled
	Unsealed            // it would be territory but for a gap in its border
	Whys
)

// String returns the reason's code.
func (w Why) String() string { return [...]string{"dame", "seki", "falseEye", "unsealed"}[w] }

// Count is an itemised sum. Arrays of length 3 are indexed by the colour that gets the points.
type Count struct {
	// Area means that stones count and captures do not.
	Area      bool
	Dead      []board.Point
	Territory [3][]board.Point // with the points under dead stones
	Stones    [3]int           // alive on the board; 0 unless Area
	Prisoners [3]int           // captured in play; 0 if Area
	DeadTaken [3]int           // the opponent's dead stones; 0 if Area
	Komi      float64
	// Handicap is what White gets for Black's handicap stones.
	Handicap int
	Score    [3]float64
	Neutral  [Whys][]board.Point
	// Unsettled holds those of Neutral[Dame] that lie inside a group with neither two eyes nor a seki.
	Unsettled []board.Point
	// Open holds the gaps in borders: a stone on each would close them.
	Open []board.Point
}

// Of counts a state by its rule set. Each point in dead marks the whole group on it.
// Where the rules mark no dead stones, dead is ignored.
func Of(s *rules.State, dead []board.Point) *Count {
	c := &Count{Area: s.Rules.Counting == rules.ByArea}
	if s.Rules.Counting == rules.NoCount {
		return c
	}
	c.Komi, c.Handicap = s.Setup.Komi, s.HandicapPoints()
	pos, living := &s.Position, s.Position.Clone()
	var unsealed board.Set
	if s.Rules.Ending == rules.AgreeOnDead {
		c.Dead = wholeGroups(pos, dead)
		for _, p := range c.Dead {
			living.Set(p, board.Empty)
		}
		for color := board.Black; color <= board.White; color++ {
			c.Open = append(c.Open, gaps(pos, &living, color, &unsealed)...)
		}
	}
	if c.Area {
		c.countArea(&living, &unsealed)
	} else {
		c.Prisoners = s.Captures
		c.countTerritory(pos, &living, &unsealed)
	}
	for color := board.Black; color <= board.White; color++ {
		c.Score[color] = float64(len(c.Territory[color]) + c.Stones[color] + c.Prisoners[color] + c.DeadTaken[color])
	}
	c.Score[board.White] += s.Compensation()
	return c
}

// OfRecord counts a record's last state with the stones that it marks dead, or else with those that Dead finds.
func OfRecord(r *record.Record, last *rules.State) *Count {
	if r.Dead == nil {
		return Of(last, Dead(last))
	}
	return Of(last, r.DeadPoints(last.Layout()))
}

func (c *Count) countArea(living *board.Position, unsealed *board.Set) {
	surrounded := living.Surrounded()
	for _, p := range surrounded[board.Empty] {
		c.addNeutral(p, Dame, unsealed)
	}
	for color := board.Black; color <= board.White; color++ {
		c.Territory[color] = surrounded[color]
		c.Stones[color] = len(living.Points(color))
	}
}

func (c *Count) countTerritory(pos, living *board.Position, unsealed *board.Set) {
	for _, p := range c.Dead {
		c.DeadTaken[pos.At(p).Opponent()]++
	}
	territory := mapTerritory(pos, living)
	for _, p := range living.Points(board.Empty) {
		owner, why := territory.verdict(p)
		switch {
		case owner != board.Empty:
			c.Territory[owner] = append(c.Territory[owner], p)
		case why == Seki && !territory.inSeki(p):
			c.Neutral[Dame] = append(c.Neutral[Dame], p)
			c.Unsettled = append(c.Unsettled, p)
		default:
			c.addNeutral(p, why, unsealed)
		}
	}
}

func (c *Count) addNeutral(p board.Point, why Why, unsealed *board.Set) {
	if why == Dame && unsealed.Has(p) {
		why = Unsealed
	}
	c.Neutral[why] = append(c.Neutral[why], p)
}

// Nobodys is the points that count for nobody for one reason.
type Nobodys struct {
	Code   string
	Points []board.Point
}

// ByReason returns each point that counts for nobody once, with the unsettled ones apart from the dame.
func (c *Count) ByReason() (lists []Nobodys) {
	unsettled := board.SetOf(c.Unsettled)
	for why := range Whys {
		points := filter(c.Neutral[why], func(p board.Point) bool { return !unsettled.Has(p) })
		lists = append(lists, Nobodys{why.String(), points})
	}
	return append(lists, Nobodys{"unsettled", c.Unsettled})
}

// Lead is Black's score less White's.
func (c *Count) Lead() float64 { return c.Score[board.Black] - c.Score[board.White] }

// Margin is the winner's lead.
func (c *Count) Margin() float64 { return max(c.Lead(), -c.Lead()) }

// Winner returns who has more points, or Empty for a draw.
func (c *Count) Winner() board.Color {
	switch {
	case c.Lead() > 0:
		return board.Black
	case c.Lead() < 0:
		return board.White
	}
	return board.Empty
}

// Result returns the outcome as SGF and GTP write it: "B+29.5", "W+3" or "0".
func (c *Count) Result() string {
	if c.Winner() == board.Empty {
		return "0"
	}
	return [...]string{board.Black: "B+", board.White: "W+"}[c.Winner()] + wire.FormatNumber(c.Margin())
}

// Contradicts reports whether a result as SGF writes it comes from a count that differs from this one.
func (c *Count) Contradicts(result string) bool {
	winner, margin, _ := strings.Cut(wire.Lower(strings.Trim(result, " ")), "+")
	if winner == "0" || winner == "draw" || winner == "jigo" {
		return c.Winner() != board.Empty
	}
	color := board.ParseColor(winner)
	points, counted := wire.ParseNumber(strings.Replace(margin, ",", ".", 1))
	if color == board.Empty || !counted && margin != "" {
		return false
	}
	return color != c.Winner() || counted && points != c.Margin()
}

// Toggle returns the dead stones with the mark of the group on p switched.
func Toggle(pos *board.Position, dead []board.Point, p board.Point) []board.Point {
	dead = wholeGroups(pos, dead)
	if marked := board.SetOf(dead); !marked.Has(p) {
		return wholeGroups(pos, append(dead, p))
	}
	revived := board.SetOf(pos.Group(p))
	return filter(dead, func(q board.Point) bool { return !revived.Has(q) })
}
