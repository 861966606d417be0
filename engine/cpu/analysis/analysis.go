// Package analysis is what the CPU's searches report.
package analysis

import (
	"math"

	"github.com/hoshi-go/hoshi/engine/rules"
)

// Search looks ahead from one state, a slice at a time.
type Search interface {
	// Run makes some more visits.
	Run(visits int)
	// Probe spends visits on one legal action, however poor it looks.
	Probe(a rules.Action, visits int)
	// Result sums up the visits so far. It needs at least one.
	Result() Result
}

// Result is a search's view of a state. Values and leads are for the player to move.
type Result struct {
	Visits int
	// Work counts this search's own network evaluations or playouts. A visit to a known position needs none.
	Work int
	// Value runs from -1, a sure loss, to 1, a sure win.
	Value float32
	// Lead is the expected margin at the end in points, komi included.
	Lead float32
	// Ownership runs, by point, from -1 for surely White's at the end to 1 for surely Black's.
	Ownership []float32
	// Candidates holds each legal action, the pass among them, best first. A closed game has none.
	Candidates []Candidate
}

// Candidate is a search's view of one action.
type Candidate struct {
	Action rules.Action
	// Prior is how natural the action looks without reading. The priors sum to 1.
	Prior  float32
	Visits int
	// Value and Lead hold after the action, for the one who makes it. They are 0 without visits.
	Value, Lead float32
	// Line is the expected play, starting with Action.
	Line []rules.Action
}

// Find returns the candidate for an action, or nil if it is not legal.
func (r *Result) Find(a rules.Action) *Candidate {
	for i := range r.Candidates {
		if r.Candidates[i].Action == a {
			return &r.Candidates[i]
		}
	}
	return nil
}

// Add inserts a candidate in order of visits, and then of prior. Visits spent
// by Probe say nothing of an action's worth, so they are added afterwards.
func (r *Result) Add(c Candidate) {
	i := len(r.Candidates)
	r.Candidates = append(r.Candidates, c)
	for ; i > 0; i-- {
		before := &r.Candidates[i-1]
		if before.Visits > c.Visits || before.Visits == c.Visits && before.Prior >= c.Prior {
			break
		}
		r.Candidates[i] = *before
	}
	r.Candidates[i] = c
}

// Exp is e to the x, to about four digits. Unlike math.Exp it is the same on every platform.
func Exp(x float32) float32 {
	// In WebAssembly, min and max of floats are slow calls.
	const limit = 60
	if x > limit {
		x = limit
	} else if x < -limit {
		x = -limit
	}
	x = float32(x * math.Log2E)
	whole := int32(x+128) - 128
	f := x - float32(whole)
	power := 1 + float32(f*(0.695502+float32(f*(0.22627+float32(f*0.078024)))))
	return power * math.Float32frombits(uint32(whole+127)<<23)
}

// Tanh is the hyperbolic tangent, by Exp.
func Tanh(x float32) float32 { return 1 - 2/(1+Exp(2*x)) }

// Sqrt is the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
