package gogame_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func start(t *testing.T, setup rules.Setup) *rules.State {
	t.Helper()
	state, reason := gogame.Game{}.Start(setup)
	if reason != rules.Allowed {
		t.Fatalf("%+v is refused: %s", setup, reason)
	}
	return state
}

func names(state *rules.State, points []board.Point) string {
	return strings.Join(state.Layout().Names(points), " ")
}

func TestPictures(t *testing.T) {
	for _, c := range []struct {
		name, drawing, moves, last string
		want                       rules.Reason
		captured                   string
	}{
		{"two groups fall at once", `
			X O . O X
			. X . X .`, "", "C2", rules.Allowed, "B2 D2"},
		{"diagonals do not join", `
			. X .
			X O .
			. X O`, "", "C2", rules.Allowed, "B2 C1"},
		{"a group may not fill its last liberty", `
			O O .
			X . O`, "", "B1", rules.Suicide, ""},
		{"no liberty is needed to capture", `
			X X X .
			O O X .
			. O X .`, "", "A1", rules.Allowed, "A2 B1 B2"},
		{"a set-up position has ko too", `
			. . . .
			O X . .
			X . X .`, "pass B1", "A1", rules.Ko, ""},
		{"a snapback is no ko", `
			X X X X .
			O O O X .
			. . O X .`, "B1 A1", "B1", rules.Allowed, "A1 A2 B2 C1 C2"},
		{"taking two is no ko", `
			X X O . .
			O O . O .`, "C1", "B1", rules.Allowed, "C1"},
		{"a stone is in the way", `
			O .
			. .`, "", "A2", rules.Occupied, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			state := picture.Play(t, picture.Go(t, board.Black, c.drawing), c.moves)
			next, reason := picture.Try(state, c.last)
			if reason != c.want {
				t.Fatalf("got %q, want %q", reason, c.want)
			}
			if next != nil && names(next, next.Captured) != c.captured {
				t.Errorf("captured %s, want %s", names(next, next.Captured), c.captured)
			}
		})
	}
}

func TestLines(t *testing.T) {
	for _, c := range []struct {
		moves, last string
		want        rules.Reason
	}{
		{"A1 A2 B2 pass C1 B1", "A1", rules.Ko},
		{"A1 A2 B2 pass C1 B1 pass", "A1", rules.Allowed},
		{"A1 A2 B2 pass C1 B1 E5 E6", "A1", rules.Allowed},
		{"A1 A2 B2 pass C1 B1 pass pass", "A1", rules.Allowed},
		{"A2 E5 B1", "A1", rules.Suicide},
		{"A2 A1 B1", "A1", rules.Suicide},
		{"pass pass", "e5", rules.Allowed},
		{"resign", "pass", rules.GameOver},
		{"", "K5", rules.NoSuchPoint},
		{"", "I5", rules.NoSuchPoint},
		{"", "@E5", rules.NoFlips},
	} {
		if _, got := picture.Try(picture.Play(t, start(t, rules.Setup{}), c.moves), c.last); got != c.want {
			t.Errorf("%s, then %s: got %q, want %q", c.moves, c.last, got, c.want)
		}
	}
}

func TestSteppingBackRestoresTheKo(t *testing.T) {
	state := picture.Play(t, start(t, rules.Setup{}), "A1 A2 B2 pass C1 B1 E5")
	if _, reason := picture.Try(state.Prev, "A1"); reason != rules.Ko {
		t.Errorf("got %q, want ko", reason)
	}
}

func TestOnlyChineseRulesForbidEveryRepetition(t *testing.T) {
	for ruleSet, want := range map[string]rules.Reason{gogame.Japanese: rules.Allowed, gogame.Chinese: rules.Repetition} {
		state := picture.Go(t, board.Black, `
			. X O .
			X O . O
			. X O .`)
		state.Rules = state.Game.Traits().RuleSet(ruleSet)
		taken := picture.Play(t, state, "C2")
		if _, reason := picture.Try(taken, "B2"); reason != rules.Ko {
			t.Errorf("%s: taking back at once gives %q", ruleSet, reason)
		}
		if _, reason := picture.Try(picture.Play(t, taken, "pass pass"), "B2"); reason != want {
			t.Errorf("%s: taking back after two passes gives %q", ruleSet, reason)
		}
	}
}

func TestWhatWhiteIsGiven(t *testing.T) {
	for setup, want := range map[rules.Setup]float64{
		{}: 6.5, {Handicap: 3}: 0, {Rules: gogame.Chinese}: 7.5, {Rules: gogame.Chinese, Handicap: 3}: 3.5,
		{Rules: gogame.Chinese, Handicap: 1, FreeHandicap: true}: 7.5,
	} {
		if got := start(t, setup).Compensation(); got != want {
			t.Errorf("%+v: got %v, want %v", setup, got, want)
		}
	}
}

func TestHandicaps(t *testing.T) {
	for _, c := range []struct {
		size, handicap int
		stones         string // none if it is refused
	}{
		{9, 2, "C3 G7"}, {9, 3, "C3 C7 G7"}, {9, 5, "C3 C7 E5 G3 G7"}, {13, 5, "D4 D10 G7 K4 K10"}, {7, 4, "C3 C5 E3 E5"},
		{7, 5, ""}, {5, 2, ""}, {9, 1, ""}, {9, 6, ""}, {19, 10, ""},
		{13, 6, "D4 D7 D10 K4 K7 K10"}, {19, 9, "D4 D10 D16 K4 K10 K16 Q4 Q10 Q16"},
	} {
		state, reason := gogame.Game{}.Start(rules.Setup{Width: c.size, Handicap: c.handicap})
		switch {
		case c.stones == "":
			if reason != rules.BadHandicap {
				t.Errorf("%+v: got %q", c, reason)
			}
		case state == nil:
			t.Errorf("%+v is refused: %s", c, reason)
		case names(state, state.Position.Points(board.Black)) != c.stones || state.ToPlay != board.White || state.Setup.Komi != 0:
			t.Errorf("%+v: %s, %s to play, komi %v", c, names(state, state.Position.Points(board.Black)), state.ToPlay, state.Setup.Komi)
		}
	}
}

func TestPlayStopsAtTheActionLimit(t *testing.T) {
	state := picture.Play(t, start(t, rules.Setup{}), strings.Repeat("pass ", rules.MaxActions-1)+"E5")
	if _, reason := picture.Try(state, "C3"); reason != rules.ActionLimit || state.Over() {
		t.Errorf("got %q, over %v", reason, state.Over())
	}
}

// Every legal position can be reached by play, and their numbers are known.
func TestNumberOfLegalPositions(t *testing.T) {
	for size, want := range map[int]int{2: 57, 3: 12675} {
		queue := []*rules.State{start(t, rules.Setup{Width: size})}
		seen := map[uint64]bool{queue[0].Position.Hash(): true}
		for i := 0; i < len(queue); i++ {
			for color := board.Black; color <= board.White; color++ {
				state, _ := queue[i].Edit(rules.Edit{ToPlay: color})
				legal, _ := state.Options()
				for _, action := range legal {
					if next, _ := state.Play(action); !seen[next.Position.Hash()] {
						seen[next.Position.Hash()], queue = true, append(queue, next)
					}
				}
			}
		}
		if len(queue) != want {
			t.Errorf("%d×%d has %d positions, want %d", size, size, len(queue), want)
		}
	}
}
