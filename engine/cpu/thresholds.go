package cpu

// The numbers behind the CPU's manners. A lead is in points. A value runs from
// -1 for a loss to 1 for a win, and an ownership from -1 to 1 for a sure point.

// What counts as settled.
const (
	// From firmOwnership a point is taken for settled: its owner keeps it in nine futures of ten.
	firmOwnership = 0.8
	// firmAfterPass is lower, since an opponent who passes has said that nothing is left.
	firmAfterPass = 0.65
	// likelyOwnership is enough inside the mover's own walls, and to take a stone for dead.
	likelyOwnership = 0.4
	// After a pass with all borders closed, the search overrules the count only from
	// overrulingOwnership. Where it is less sure, the count has nearly always been right in real games.
	overrulingOwnership = 0.65
	// With likelyPassPrior on the pass the game is nearly over, and the count is worth making in advance.
	likelyPassPrior = 0.05
	// Beyond decidedValue the winner is clear, and a flip would only drag the game out.
	decidedValue = 0.9
)

// When a move that looks pointless is made after all.
const (
	// It must gain clearLead over a plain move: more than the point that a needless stone costs.
	clearLead = 1.2
	// playoutLeadFactor widens that for playouts, whose leads are rougher than the network's.
	playoutLeadFactor = 2
	// Or it must gain slightValue, which is 2 wins in 100.
	slightValue = 0.04
	// It must gain clearValue, 15 wins in 100, after the opponent's pass, where dead stones must be captured, or below hopelessValue.
	clearValue    = 0.3
	hopelessValue = -0.6
	// A winner pays up to spareLeadShare of its lead for an ending that is easy to count.
	spareLeadShare = 0.2
	// From spareLead on it can afford the stones that prove others dead.
	spareLead = 4
	// plainTries is how many plain moves are read first. Each costs a small search.
	plainTries = 3
	// A move with urgentPrior is so natural that the lower rungs see it even in settled territory.
	urgentPrior = 0.5
)

// The length of a game with flips, which could go on for ever.
const (
	// After lateTurns only flips that capture or save the game are made.
	lateTurns = 110
	// After lastTurns no more tidying is done, so that games end within 200 actions.
	lastTurns = 160
)

// Variety in the opening, so that games differ.
const (
	// For variedTurns, a rung that reads picks among the moves that are about as good as its best:
	variedTurns = 6
	// those with at least one in variedVisits of its visits, so that their figures mean something,
	variedVisits = 5
	// and within variedValue and variedLead of it.
	variedValue = 0.04
	variedLead  = 1
)

// What the lower rungs notice.
const (
	// For openingShare as many turns as there are points, every rung notices
	// openingNotices of the moves, which is enough to open away from the edge.
	openingShare   = 0.1
	openingNotices = 0.1
	// A rung that relaxes has done so three quarters of the way at a lead of comfortableShare of the board.
	comfortableShare = 0.25
)

// How strongly a point draws the eye, by its steps from a move. Anywhere further counts 1.
var (
	// A beginner looks where the opponent has just played,
	pullOfLastMove = [...]float32{1: 6, 2: 5, 3: 2}
	// and less keenly at their own last stone.
	pullOfOwnMove = [...]float32{1: 2, 2: 2}
)

const (
	// pullOfEmptyEdge is for a point on the edge with no stone beside it, where people hardly look.
	pullOfEmptyEdge = 0.3
	// On a careless turn, pullOfEnemyStone counts for each of the opponent's stones beside a point.
	pullOfEnemyStone = 2.5
)
