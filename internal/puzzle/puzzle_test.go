package puzzle

import (
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func goalOf(start *rules.State, text string) solve.Goal {
	words := strings.Fields(text)
	target := start.Layout().Find(words[1])
	return solve.Goal{Kind: solve.Kind(words[0]), Target: target, Other: target}
}

const oneCapture = `
	. . . . . . .
	. . . . . . .
	. . X X . . .
	. X O O X . .
	. . X . . O .
	. . . . O . .
	. . . . . . .`

const snapback = `
	. . . . . . .
	. . . . . . .
	. . . X X X .
	. . X O O X .
	. . X . . O .
	. . X X O O .
	. . . . . . .`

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

func TestThemesComeFromTheProof(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ goal, themes, drawing string }{
		{"capture C4", "capture", oneCapture},
		{"capture D4", "capture snapback", snapback},
		{"capture D4", "capture net", `
			. . . . . . . . .
			. . . . . . . O .
			. . . . . . . . .
			. . . . . . . . .
			. . X . . . . . .
			. . X O . . . . .
			. . . X X . . . .
			. . . . . . . . .
			. . . . . . . . .`},
		{"kill B2", "kill shortage-of-liberties false-eye", falseEye},
	} {
		start := picture.Go(t, board.Black, c.drawing)
		found := new(Miner).Assess(start, goalOf(start, c.goal))
		if found == nil || strings.Join(found.Themes, " ") != c.themes {
			t.Errorf("got %+v, want the themes %s in%s", found, c.themes, c.drawing)
		}
	}
}

func TestAnIDIsTheSameUnderSymmetryAndASwapOfColours(t *testing.T) {
	t.Parallel()
	id := func(player board.Color, drawing string) string {
		return (&Puzzle{Start: picture.Go(t, player, drawing)}).ID()
	}
	rows := strings.Split(strings.TrimSpace(oneCapture), "\n")
	slices.Reverse(rows)
	turned := strings.NewReplacer("X", "O", "O", "X").Replace(strings.Join(rows, "\n"))
	if id(board.Black, oneCapture) != id(board.White, turned) {
		t.Error("a mirrored puzzle with its colours swapped has another id")
	}
	if id(board.Black, oneCapture) == id(board.White, oneCapture) || id(board.Black, oneCapture) == id(board.Black, snapback) {
		t.Error("two different puzzles have the same id")
	}
}

func TestMinedPuzzlesAreSmallAndHoldUpToAFreshProof(t *testing.T) {
	t.Parallel()
	for _, game := range []rules.Game{gogame.Game{}, crystal.Game{}} {
		var miner Miner
		var found []*Puzzle
		for seed := uint64(1); len(found) < 2 && seed < 10; seed++ {
			states := miner.Play(game, seed)
			found = append(found, miner.Find(states[:min(len(states), 45)], seed)...)
		}
		if len(found) < 2 {
			t.Errorf("nine games of %s gave %d puzzles", game.Name(), len(found))
		}
		for _, p := range found {
			solutions, proved := solve.New(p.Start, p.Goal).Solutions()
			stones := p.Start.Layout().Len() - len(p.Start.Position.Points(board.Empty))
			stored := func(line []*rules.State) bool { return slices.Contains(solutions, line[0].Last) }
			sound := proved && len(solutions) == len(p.Lines) && slices.ContainsFunc(p.Lines, stored) && !slices.Contains(solutions, p.Tempting)
			if !sound || stones > mostStonesForLife || p.Grade < 1 || p.Grade > MaxGrade {
				t.Errorf("the solutions are %v (proved: %v) in %s", solutions, proved, p.SGF())
			}
		}
	}
}
