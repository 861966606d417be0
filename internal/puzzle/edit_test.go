package puzzle

import (
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/internal/picture"
)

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

func TestComposedShapesAreHardAndProved(t *testing.T) {
	t.Parallel()
	var miner Miner
	var found []*Puzzle
	for seed := uint64(0); len(found) < 4 && seed < 100; seed++ {
		found = append(found, miner.Compose(seed)...)
	}
	if len(found) < 4 {
		t.Fatalf("only %d puzzles", len(found))
	}
	for _, p := range found {
		solutions, proved := solve.New(p.Start, p.Goal).Solutions()
		isSound := proved && slices.Contains(solutions, p.Lines[0][0].Last) && !slices.Contains(solutions, p.Tempting)
		if !isSound || isCluttered(p) || worth(p) < leastHardGrade-1 {
			t.Errorf("got %s", p.SGF())
		}
	}
}

func TestAStoneThatNobodyWouldHavePlayedIsStray(t *testing.T) {
	for rows, want := range map[string]bool{
		". . . . .\n. . . . .\n. . . . .\n. X . . .\nX . . . .": false,
		". . . . .\n. . . . .\n. . . . .\n. X . . .\nO . . . .": true,
		". . . . .\n. . . . .\n. . . . .\n. X . . .\n. . O . .": false,
		". . . . .\n. . . . .\n. . X . .\n. . . . .\n. . O . .": true,
	} {
		if got := hasStrayStone(&picture.Go(t, board.Black, rows).Position); got != want {
			t.Errorf("got %v for\n%s", got, rows)
		}
	}
}
