package local

import "slices"

// Example is a position that a search has proved, for the predictor to learn from.
type Example struct {
	Mover    Side
	Position PositionFeatures
	Moves    []MoveFeatures
	// Winning is the place in Moves of the one that was proved to win, or -1 if they all lose.
	Winning int
	// Visits is the work that the proof took.
	Visits int

	cells []cell
}

// notebook is a *Notebook. As an interface, it stays out of the programs that use none.
type notebook interface {
	opened(key uint64, s *Search, mover Side)
	worked(n *node, visits int)
}

// Notebook collects the examples of one search.
type Notebook struct {
	Examples []*Example
	open     map[uint64]*Example // by the position's key
}

func (b *Notebook) opened(key uint64, s *Search, mover Side) {
	e := &Example{Mover: mover, Position: s.describer.position, Moves: slices.Clone(s.describer.moves), Winning: -1}
	for _, c := range s.listed {
		e.cells = append(e.cells, c.move)
	}
	if b.open == nil {
		b.open = map[uint64]*Example{}
	}
	b.open[key] = e
}

func (b *Notebook) worked(n *node, visits int) {
	e := b.open[n.key]
	e.Visits += visits
	if n.winner == Nobody {
		return
	}
	if n.winner == e.Mover {
		e.Winning = slices.Index(e.cells, n.move)
	}
	b.Examples = append(b.Examples, e)
	delete(b.open, n.key)
}
