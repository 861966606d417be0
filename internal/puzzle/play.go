package puzzle

import (
	"math"
	"math/rand/v2"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// Play returns the states of a game in which the computer plays both sides by eye, and so makes people's mistakes.
func (m *Miner) Play(game rules.Game, seed uint64) []*rules.State {
	random := rand.New(rand.NewPCG(seed, 1))
	var setup rules.Setup
	if len(game.Traits().Sizes) > 0 {
		setup.Width = [...]int{9, 9, 13}[random.IntN(3)]
	}
	state, _ := game.Start(setup)
	states := []*rules.State{state}
	for state.Passes == 0 && state.Turns < state.Layout().Len() && !m.stopped() {
		state, _ = state.Play(m.choose(state, random))
		if state == nil {
			break
		}
		states = append(states, state)
	}
	return states
}

// choose draws a move by how natural it looks, with the likeliest held back so that fights go wrong.
func (m *Miner) choose(state *rules.State, random *rand.Rand) rules.Action {
	if state.Game.Traits().Flips {
		const strength = 3 // CrystalGo has no network, so a weak rung of its ladder plays
		return m.cpu.Move(state, cpu.Options{Strength: strength, Seed: random.Uint64()})
	}
	const sensible = 0.01
	chosen, total := rules.PassAction, 0.0
	for _, candidate := range m.cpu.Evaluate(state).Candidates {
		if candidate.Prior < sensible {
			continue
		}
		weight := math.Sqrt(float64(candidate.Prior))
		total += weight
		if random.Float64()*total < weight {
			chosen = candidate.Action
		}
	}
	return chosen
}
