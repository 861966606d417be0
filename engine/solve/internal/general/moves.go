package general

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// choice is a move to try. Its effort decides only the order of work, never a result.
type choice struct {
	action rules.Action
	effort
	score int16
	state uint8
}

// The states of a choice.
const (
	untried = iota
	refutedHere
	refutedAlways
)

// tuning says how a search divides its work. The values were tuned on random positions and classic shapes.
type tuning struct {
	patience float32 // a move is followed until it looks this many times harder than the next best
	overlap  float32 // the share of its effort that each refutation adds to the hardest one's
	rankCost float32 // how much harder each later move looks at first
	pass     int     // the score of a pass
}

var (
	// Open fights are won by finding the one short line among endless long ones.
	openTuning = tuning{patience: 1.5, overlap: 0.55, rankCost: 0.5, pass: 15}
	joinTuning = tuning{patience: 1.5, overlap: 0.5, rankCost: 1, pass: -20}
	// In an enclosed space every line ends, and it pays to finish what has been begun.
	enclosedTuning = tuning{patience: 2, overlap: 0.1, rankCost: 1.5, pass: -30}
)

const (
	successBonus = 25   // for a move that has won in a similar position
	certainScore = 900  // for a move that settles the position at once
	scoreCost    = 0.05 // how much harder a move looks for each point that it is behind the best
)

// area returns where the search places stones and where it flips.
func (f *Fight) area() (places, centers set) {
	if f.aim == enclose || f.aim == makeEyes {
		places = f.group(f.target).liberties
		places.join(&f.region)
		return places, places
	}
	var stones set
	f.addSurroundings(f.target, &places, &stones)
	if f.aim == join {
		f.addSurroundings(f.other, &places, &stones)
	}
	f.addNeighbors(&places, places)
	centers = places
	if f.flips {
		f.addLinks(&centers, stones) // a flip across a tile makes a new liberty
	}
	return places, centers
}

// addSurroundings adds the stones and liberties of the group on p and of the weak groups that touch it.
func (f *Fight) addSurroundings(p board.Point, liberties, stones *set) {
	g := f.group(p)
	liberties.join(&g.liberties)
	stones.join(&g.stones)
	rest := g.enemies
	for enemy := f.nextGroup(&rest); enemy != nil; enemy = f.nextGroup(&rest) {
		if enemy.libertyCount < f.safe {
			liberties.join(&enemy.liberties)
			stones.join(&enemy.stones)
		}
	}
}

// list returns the moves of a state, the likeliest first.
func (f *Fight) list(s *rules.State) []choice {
	f.turnTo(&s.Position)
	choices, target, defending := f.choices[:0], f.group(f.target), s.ToPlay == f.owner
	killer, reply := f.killers[f.ply+1], f.replies[s.ToPlay][s.Last.Point+1]
	push := func(a rules.Action, score int) {
		if a == killer {
			score += successBonus
		}
		if a == reply {
			score += successBonus
		}
		i := len(choices)
		for choices = append(choices, choice{}); i > 0 && int(choices[i-1].score) < score; i-- {
			choices[i] = choices[i-1]
		}
		choices[i] = choice{action: a, score: int16(score)}
	}
	places, centers := f.area()
	for p := centers.pop(); p >= 0; p = centers.pop() {
		if s.Position.At(p) != board.Empty {
			continue
		}
		if places.has(p) {
			push(rules.PlaceAt(p), f.ratePlacement(p, s.ToPlay))
		}
		if f.canFlip(p) {
			push(rules.FlipAt(p), f.rateFlip(p, defending))
		}
	}
	switch {
	case s.ToPlay == f.seeker && s.Ko == board.NoPoint: // the keeper would just pass too
	case defending && target.libertyCount == 1:
		push(rules.PassAction, certainScore) // its refutation shows at once which other moves matter
	default:
		push(rules.PassAction, f.pass)
	}
	f.choices = choices
	for i := range choices {
		rank, behind := float32(i), float32(0)
		if choices[0].score < certainScore {
			behind = float32(min(choices[0].score-choices[i].score, 100))
		}
		// The conversions keep the compiler from fusing operations, so that every machine searches alike.
		choices[i].effort = effort{1 + float32(f.rankCost*rank) + float32(scoreCost*behind), 1 / (1 + rank)}
	}
	return append([]choice(nil), choices...)
}

func (f *Fight) ratePlacement(p board.Point, mover board.Color) int {
	target := f.group(f.target)
	var mine, owners set // the liberties of a stone here, if the mover's and if the owner's
	score, open, captures, rescues := 0, 0, false, 0
	for _, q := range f.pos.Neighbors(p) {
		stone := f.pos.At(q)
		if stone == board.Empty {
			mine.add(q)
			owners.add(q)
			open++
			if target.liberties.has(q) {
				score += 5
			}
			continue
		}
		g := f.group(q)
		if stone == f.owner {
			owners.join(&g.liberties)
		}
		matters := 1
		if g == target || g.stones.meets(&target.enemies) {
			matters = 2
		}
		switch {
		case stone == mover:
			mine.join(&g.liberties)
			if g.libertyCount == 1 {
				rescues = 20 * matters
			}
		case g.libertyCount == 1:
			captures = true
			score += 25*matters + min(g.size, 5)
			if g == target {
				score += 2 * certainScore
			}
		case g.libertyCount <= 3:
			score += (10 - 2*g.libertyCount) * matters
		}
	}
	mine.drop(p)
	owners.drop(p)
	if libertyCount := mine.count(); libertyCount > 1 || captures {
		score += rescues + 2*min(libertyCount, 3)
	} else {
		score -= 25
	}
	switch {
	case f.aim == join:
		score += 25 * max(f.route(f.other)+2-f.route(p), 0)
	case f.aim != takeOff:
		score += 10 * open // the middle of an eye space is its vital point
	case target.liberties.has(p):
		score += 30 + 12*min(owners.count()-target.libertyCount, 3)
	}
	return score
}

func (f *Fight) rateFlip(p board.Point, defending bool) int {
	target := f.group(f.target)
	gain := 0
	for _, q := range f.pos.Layout.Links(p) {
		if target.stones.has(q) && !f.pos.Joined(p, q) {
			gain = 1
		}
	}
	if target.liberties.has(p) {
		gain--
	}
	if !defending {
		gain = -gain
	}
	return 35 * gain
}
