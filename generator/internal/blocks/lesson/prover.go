package lesson

import (
	"fmt"
	"runtime"
	"time"
)

// All proofs share one memory budget, however many cores there are. A solver's memory grows with
// the positions that it visits, so a few proofs may run while they are short, and only one runs long.
var (
	shortProofs = make(chan struct{}, 4)
	longProof   = make(chan struct{}, 1)
)

const (
	// shortNodes is how many positions a short proof may visit, in some 30 MB.
	shortNodes = 100_000
	// largeNodes is from where on a proof's memory is worth collecting early.
	largeNodes = 4 * shortNodes
	// stopCheckInterval is how often a proof that waits its turn looks whether it is still wanted.
	stopCheckInterval = 100 * time.Millisecond
)

// watcher is solve.Solver's Watch.
type watcher = func(visited int) (goOn bool)

// proved returns the answer to a question about the exercise's position, from the cache or else
// from work, which must give the watcher to its solvers. ok is false if the build was stopped first.
func proved[Answer any](r *exerciseReader, work func(watcher) Answer, question ...any) (answer Answer, ok bool) {
	run := proofRun{exerciseReader: r}
	return cachedIf(r.proofs, func() (answer Answer, whole bool) {
		if !run.take(shortProofs) {
			return answer, false
		}
		defer run.release()
		return work(run.watch), !run.stopped()
	}, append(question, r.record().JSON())...)
}

// proofRun is one proof on its way.
type proofRun struct {
	*exerciseReader
	held    []chan struct{}
	visited int
}

func (p *proofRun) stopped() bool { return p.src.Stopped != nil && p.src.Stopped() }

// take waits for a place, and reports whether the proof is still wanted.
func (p *proofRun) take(places chan struct{}) bool {
	for !p.stopped() {
		select {
		case places <- struct{}{}:
			p.held = append(p.held, places)
			return true
		case <-time.After(stopCheckInterval):
		}
	}
	return false
}

func (p *proofRun) release() {
	if p.visited > largeNodes {
		runtime.GC() // or the next long proof would start before this one's memory is free
	}
	for _, places := range p.held {
		<-places
	}
}

func (p *proofRun) watch(visited int) bool {
	before := p.visited / shortNodes
	p.visited += visited
	if p.visited/shortNodes == before {
		return !p.stopped()
	}
	if before == 0 && !p.take(longProof) {
		return false
	}
	if p.visited > largeNodes {
		runtime.GC() // or the scopes that it has done with would stay until its memory had doubled
	}
	if p.src.Progress != nil {
		p.src.Progress(fmt.Sprintf("Proving %s: %d thousand positions so far", p.name(), p.visited/1000))
	}
	return !p.stopped()
}

// name says which exercise this is, for the author.
func (r *exerciseReader) name() string {
	if r.data.ID == "" && r.problem != nil {
		return "a problem of " + r.problem.Source.Path
	}
	return r.data.ID + " in " + r.src.At.File.Path
}
