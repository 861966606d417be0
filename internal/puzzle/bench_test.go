package puzzle_test

import (
	"testing"

	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/internal/puzzle"
)

func BenchmarkMiningAGame(b *testing.B) {
	var miner puzzle.Miner
	found, seed := 0, uint64(0)
	for b.Loop() {
		seed++
		found += len(miner.Find(miner.Play(gogame.Game{}, seed), seed))
	}
	b.ReportMetric(float64(found)/float64(b.N), "puzzles/game")
}
