package api

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/analysis"
	"github.com/hoshi-go/hoshi/engine/internal/study"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/review"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const (
	mostBestMoves = 4
	// A move with less than this share of the favourite's visits has hardly been read.
	leastShareOfVisits = 0.08
	// sureOwnership is how far a group's points must lean to one side for a guess at its fate.
	sureOwnership = 0.5
)

// studyTerritory estimates the lead and the territory.
func (c *call) studyTerritory() {
	state := c.studyState()
	if state != nil && c.cpuReady(state) {
		c.job = estimateJob(review.Estimate(&c.engine.cpu.CPU, state), state.Layout())
	}
}

// studyMoves searches for about a second, and lists the moves that it read most.
func (c *call) studyMoves() {
	state := c.studyState()
	if state == nil {
		return
	}
	if _, reason := state.Play(rules.PassAction); reason != rules.Allowed {
		c.out.Strings("moves", nil)
		return
	}
	if !c.cpuReady(state) {
		return
	}
	search, pace := c.engine.cpu.Analyze(state, uint64(state.Turns)), c.engine.cpu.Pace(state)
	visits := 0
	c.job = func(c *call) (float64, bool) {
		slice := max(1, pace.Slice)
		search.Run(slice)
		visits += slice
		if visits < pace.Second {
			return float64(visits) / float64(pace.Second), false
		}
		c.out.Strings("moves", rules.Names(state.Layout(), bestMoves(search.Result().Candidates)))
		return 1, true
	}
}

func bestMoves(candidates []analysis.Candidate) (moves []rules.Action) {
	for _, candidate := range candidates[:min(len(candidates), mostBestMoves)] {
		if float64(candidate.Visits) >= leastShareOfVisits*float64(candidates[0].Visits) {
			moves = append(moves, candidate.Action)
		}
	}
	return moves
}

// studiedStone returns a study's position and the stone on the request's "point". On a fault it fails the call and returns nil.
func (c *call) studiedStone() (*rules.State, board.Point) {
	state := c.studyState()
	if state == nil {
		return nil, board.NoPoint
	}
	p := state.Layout().Find(c.request.Get("point").Text)
	if p == board.NoPoint || state.Position.At(p) == board.Empty {
		c.fail(string(record.BadField), "point")
		return nil, board.NoPoint
	}
	return state, p
}

// studyFates lists what the solver proves of a group. It is not a job, and can take seconds.
func (c *call) studyFates() {
	state, p := c.studiedStone()
	if state == nil {
		return
	}
	w := &c.out
	w.List("fates")
	for _, fate := range study.Fates(state, p) {
		w.Object("")
		w.String("first", fate.First.String())
		w.String("status", string(fate.Status))
		w.Strings("moves", rules.Names(state.Layout(), fate.Moves))
		w.Close()
	}
	w.Close()
}

// studyGuess estimates whether a group lives.
func (c *call) studyGuess() {
	state, p := c.studiedStone()
	if state == nil || !c.cpuReady(state) {
		return
	}
	estimate := review.Estimate(&c.engine.cpu.CPU, state)
	c.job = func(c *call) (float64, bool) {
		progress, done := estimate.Step()
		if done {
			c.out.String("guess", guessFate(&state.Position, p, estimate.Ownership))
		}
		return progress, done
	}
}

func guessFate(pos *board.Position, p board.Point, ownership []float32) string {
	group := pos.Group(p)
	var kept float32
	for _, stone := range group {
		kept += ownership[stone] / float32(len(group))
	}
	if pos.At(p) == board.White {
		kept = -kept
	}
	switch {
	case kept > sureOwnership:
		return "lives"
	case kept < -sureOwnership:
		return "dies"
	}
	return "unclear"
}
