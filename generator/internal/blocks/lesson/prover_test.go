package lesson

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// TestOnlyOneProofRunsLong is not parallel, since it takes the places that all proofs share.
func TestOnlyOneProofRunsLong(t *testing.T) {
	var long, crowded atomic.Int32
	var proofs sync.WaitGroup
	for range 3 * cap(shortProofs) {
		proofs.Go(func() {
			run := proofRun{exerciseReader: &exerciseReader{src: &block.Source{}}}
			run.take(shortProofs)
			run.watch(shortNodes)
			if long.Add(1) > 1 {
				crowded.Add(1)
			}
			run.watch(shortNodes)
			long.Add(-1)
			run.release()
		})
	}
	proofs.Wait()
	if crowded.Load() > 0 || len(shortProofs)+len(longProof) > 0 {
		t.Errorf("%d proofs ran long beside another, and %d places were not given back", crowded.Load(), len(shortProofs)+len(longProof))
	}
}

func TestAProofThatWasStoppedIsNotKept(t *testing.T) {
	proofs := newCache("")
	cachedIf(proofs, func() (string, bool) { return "half", false }, "question")
	if got := cached(proofs, func() string { return "whole" }, "question"); got != "whole" {
		t.Errorf("got %q", got)
	}
}
