package puzzle

import (
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/internal/picture"
)

const falseEye = `
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	X X X X X X . . .
	O O O O . X . X .
	O . O . O X . . .`

func TestPolishTakesAwayAStoneThatDoesNotMatter(t *testing.T) {
	t.Parallel()
	clean := picture.Go(t, board.Black, `
		. . . . . . . . .
		. . . . . . . . .
		. . . X X . . . .
		. . X O O X . . .
		. . O . . X . . .
		. . . O X . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`)
	pos := clean.Position.Clone()
	pos.Set(pos.Layout.Find("A9"), board.Black)
	cluttered := alone(clean, pos, board.Black)
	var miner Miner
	polished := miner.polish(miner.Assess(cluttered, goalOf(cluttered, "capture D6")))
	if polished.ID() != (&Puzzle{Start: clean}).ID() {
		t.Errorf("want only A9 gone, got %s", polished.SGF())
	}
}

func TestHardeningGivesHarderPuzzlesThatAreProved(t *testing.T) {
	t.Parallel()
	start := picture.Go(t, board.Black, falseEye)
	s := new(Miner).newSearch(1)
	easy := s.Assess(start, goalOf(start, "kill B2"))
	s.harden(easy, 150)
	if len(s.found) == 0 {
		t.Fatal("no edit gave a puzzle")
	}
	for _, p := range s.found {
		solutions, proved := solve.New(p.Start, p.Goal).Solutions()
		isSound := proved && slices.Contains(solutions, p.Lines[0][0].Last) && !slices.Contains(solutions, p.Tempting)
		if !isSound || isCluttered(p) || worth(p) <= worth(easy) {
			t.Errorf("from grade %d, got %s", easy.Grade, p.SGF())
		}
	}
}
