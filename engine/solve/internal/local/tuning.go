package local

// tuning says how a search divides its work. No value here can change a result.
type tuning struct {
	patience float32 // a move is followed until it looks this many times harder than the next best
	overlap  float32 // the share of its effort that each refutation adds to the hardest one's
	plyCost  float32 // how much harder a line looks for each move in it
	aside    float32 // how many times harder a move looks outside the zones of the refutations so far
	trust    float32 // how many times easier it looks to prove what a narrower search has proved
	// The rest are the rater's.
	rankCost   float32   // how much harder each later move looks at first
	scoreCost  float32   // and for each point that it is behind the best
	steepCost  float32   // and for the square of that
	perLiberty float32   // how many times better the defender's position looks for each liberty
	scores     [2]scores // by side
}

// scores are the parts of a guess at how good a move is.
type scores struct {
	// For being a pass, and for having won at this ply or against this move.
	pass, killer, reply int
	// For what it does to chains that are short of liberties.
	capture, rescue, atari, strengthen, press, selfAtari int
	// For being on the target's liberty, for each liberty that it would give the target,
	// for being next to such a liberty, and for each empty neighbour.
	liberty, gain, second, open int
	// For filling one's own eye, and for touching the opponent's last stone.
	fillEye, near int
}

var tunings = [...]tuning{
	aimChase: {1.5, 1.8, 0.5, 2, 4, 0.9, 0.1, 0.005, 1.5, [2]scores{
		{8, 12, 12, 22, 18, 6, 3, 4, -14, 15, 6, 3, 1, 0, 2},
		{-16, 12, 12, 22, 18, 6, 3, 4, -14, 15, 6, 3, 1, -20, 2},
	}},
	aimLife: {patience: 1.31, overlap: 2.1, plyCost: 0.03, aside: 1.4, trust: 4},
	aimJoin: {1.5, 1.8, 0.5, 2, 4, 1, 0.1, 0.009, 2, [2]scores{
		{-10, 12, 7, 22, 22, 6, 3, 10, -14, 8, 0, 0, 4, 0, 2},
		{-10, 12, 7, 22, 18, 8, 3, 4, -14, 12, 0, 0, 1, -20, 2},
	}},
}
