package gtp

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// period is some time in which to make some moves, or the rest of the main time if stones is 0.
type period struct {
	time   time.Duration
	stones int
}

// clocks is Canadian overtime. The zero value has no limit.
type clocks struct {
	limited  bool
	main     time.Duration
	overtime period
	left     [3]period
}

func parsePeriod(secondsWord, stonesWord string) (period, error) {
	const longest = 1e9
	seconds, err := strconv.ParseFloat(secondsWord, 64)
	if err != nil || math.IsNaN(seconds) || seconds < 0 {
		return period{}, errSyntax
	}
	stones, err := parseCount(stonesWord)
	return period{time.Duration(min(seconds, longest) * float64(time.Second)), stones}, err
}

func (c *clocks) set(args []string) error {
	main, mainErr := parsePeriod(args[0], "0")
	overtime, overtimeErr := parsePeriod(args[1], args[2])
	if mainErr != nil || overtimeErr != nil {
		return errSyntax
	}
	// Overtime with no stones is the protocol's way to say that there is no limit.
	*c = clocks{limited: overtime.stones > 0 || overtime.time == 0 && main.time > 0, main: main.time, overtime: overtime}
	c.reset()
	return nil
}

func (c *clocks) setByKind(args []string) error {
	switch kind := strings.ToLower(args[0]); {
	case kind == "none":
		return c.set([]string{"0", "1", "0"})
	case kind == "absolute" && len(args) > 1:
		return c.set([]string{args[1], "0", "0"})
	case kind == "byoyomi" && len(args) > 3:
		return c.set([]string{args[1], args[2], "1"})
	case kind == "canadian" && len(args) > 3:
		return c.set(args[1:])
	}
	return errSyntax
}

func (c *clocks) reset() {
	c.left = [3]period{board.Black: {time: c.main}, board.White: {time: c.main}}
}

func (c *clocks) update(args []string) error {
	left, err := parsePeriod(args[1], args[2])
	color := board.ParseColor(args[0])
	if err != nil || color == board.Empty {
		return errSyntax
	}
	// Some controllers report no time left in a game that has no clock.
	c.limited, c.left[color] = c.limited || left.time > 0, left
	return nil
}

// spend keeps the clock for controllers that never send time_left.
func (c *clocks) spend(color board.Color, took time.Duration) {
	left := &c.left[color]
	left.time -= took
	switch {
	case left.stones > 1:
		left.stones--
	case left.stones == 1 || left.time <= 0:
		*left = c.overtime
	}
}

// allowance is how long the next move may take.
func (c *clocks) allowance(state *rules.State) time.Duration {
	const fewestMovesLeft = 20
	if !c.limited {
		return math.MaxInt64
	}
	left := c.left[state.ToPlay]
	if left.stones > 0 {
		return left.time / time.Duration(left.stones) * 3 / 4
	}
	allowance := left.time / time.Duration(max(fewestMovesLeft, len(state.Position.Points(board.Empty))/2))
	if c.overtime.stones > 0 {
		allowance = max(allowance, c.overtime.time/time.Duration(c.overtime.stones)*3/4)
	}
	return allowance
}
