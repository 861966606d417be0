package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// A reasonCase has Black to play. Its near miss is the same with stones changed, as in "XC3 .D4".
type reasonCase struct {
	reason         Reason
	drawing        string
	played, better string
	points, miss   string
}

var reasonCases = []reasonCase{
	{LeftInAtari, `
		. . . . . . .
		. . . . . . .
		. . . O . . .
		. . O X O . .
		. . . . . . .
		. . . X . . .
		. . . . . . .`, "A7", "D3", "D4", ".C4"},
	{SelfAtari, `
		. . . . . . .
		. . . . . . .
		. . O O . . .
		. O X . O . .
		. . . O . . .
		. . . . . . .
		. . . . . . .`, "D4", "G1", "C4 D4", ".E4"},
	{Trapped, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . O O . X
		. . O . O X .
		. O X X . X .`, "A7", "E1", "C1 D1", ".D3 .E3 .E2"},
	{MissedCapture, `
		. . . . . . .
		. . . . . . .
		. . . X . . .
		. . X O X . .
		. . . . . . .
		. . . O . . .
		. . . . . . .`, "A7", "D3", "D4", ".C4"},
	{LadderRun, `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . O . . .
		. . . . O X O . .
		. . . . . . O . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`, "F5", "C7", "F5 F6", "XC3"},
	{LadderChase, `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . X . . .
		. . . . . O X . .
		. . . . . . X . .
		. . . . . . . . .
		. . O . . . . . .
		. . . . . . . . .
		. . . . . . . . .`, "E6", "C7", "F6", ".C3"},
	{FilledEye, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		O O O O O . .
		X X X X O . .
		. X . X O . .`, "C1", "F6", "C1", "OD2 .E1 .E2"},
	{GroupDies, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		O O O O O O O
		O X X X X X O
		O X . . . X O`, "G7", "D1", "B1 B2 C2 D2 E2 F1 F2", ".F1 XG1 XG2"},
	{MissedKill, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		X X X X X X X
		X O O O O O X
		X O . . . O X`, "G7", "D1", "B1 B2 C2 D2 E2 F1 F2", ".F1 OG1 OG2"},
	{MissedCut, `
		. . . . . . .
		. . . X . . .
		. . . X . . .
		O O O . O O O
		. . . X . . .
		. . . X . . .
		. . . . . . .`, "A7", "D4", "A4 B4 C4 E4 F4 G4", ".D5 .D6 .D3 .D2 OC5 OD5 OE5"},
	{LeftCut, `
		. . . . . . .
		. . . O . . .
		. . . O . . .
		X X X . X X X
		. . . O . . .
		. . . O . . .
		. . . . . . .`, "A7", "D4", "A4 B4 C4 E4 F4 G4", ".D5 .D6 .D3 .D2 XC5 XE5"},
	{OpenBorder, `
		. . . X O . .
		. . . X O . .
		. . . X O . .
		. . . . O . .
		. . . X O . .
		. . . X O . .
		. . . X O . .`, "pass", "D4", "D4", "XC4 XC3 XC5"},
	{OpenedEye, `
		    . . X . .
		   . X . O . .
		  . . . X . . .
		 . . . . . . . .
		. . . . . . . . .
		 . . . . . . . .
		  . . . . . . .
		   . . . . . .
		    . . . . .`, "@b3", "e5", "b3", "Xa2 Xb4 Xc3"},
	{EyeExposed, `
		    . X X . .
		   . X . . O .
		  . . X X . . .
		 . . . . . . . .
		. . . . . . . . .
		 . . . . . . . .
		  . . . . . . .
		   . . . . . .
		    . . . . .`, "i1", "b4", "b3", ".c4"},
	{MissedFlip, `
		    . . O . .
		   . O . X . .
		  . . . O . . .
		 . . . . . . . .
		. . . . . . . . .
		 . . . . . . . .
		  . . . . . . .
		   . . . . . .
		    . . . . .`, "i1", "@b3", "b3", "Oa2 Ob4 Oc3"},
}

func TestReasons(t *testing.T) {
	for _, c := range reasonCases {
		t.Run(string(c.reason), func(t *testing.T) {
			state := draw(t, c.drawing)
			proof := explain(t, state, c.played, c.better, true)
			if points := strings.Join(state.Layout().Names(proof.Points), " "); proof.Reason != c.reason || points != c.points {
				t.Errorf("got %q at %s, want it at %s", proof.Reason, points, c.points)
			}
			for first, line := range map[string][]rules.Action{c.played: proof.AfterPlayed, c.better: proof.AfterBetter} {
				picture.Play(t, state, first+" "+strings.Join(rules.Names(state.Layout(), line), " "))
			}
			if near := explain(t, change(state, c.miss), c.played, c.better, true); near.Reason == c.reason {
				t.Errorf("the near miss %q gives it too", c.miss)
			}
		})
	}
}

func TestStonesThatAreLostAnywayGiveNoReason(t *testing.T) {
	if proof := explain(t, draw(t, reasonCases[0].drawing), "A7", "D3", false); proof.Reason != "" {
		t.Errorf("got %q", proof.Reason)
	}
}

func TestASnapbackIsNoSelfAtari(t *testing.T) {
	state := draw(t, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		X X X X . . .
		O O O X . . .
		. . O X . . .`)
	if proof := explain(t, state, "B1", "G7", true); proof.Reason == SelfAtari {
		t.Errorf("got %q", proof.Reason)
	}
}

func TestFillingAFalseEyeIsAConnection(t *testing.T) {
	state := draw(t, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . O X O . .
		. . X . X . .`)
	if proof := explain(t, state, "D1", "D3", true); proof.Reason == FilledEye {
		t.Errorf("got %q", proof.Reason)
	}
}

func draw(t *testing.T, drawing string) *rules.State {
	t.Helper()
	if first, _, _ := strings.Cut(strings.TrimSpace(drawing), "\n"); strings.Count(drawing, "\n") == 9 && len(strings.Fields(first)) == 5 {
		return picture.Crystal(t, board.Black, drawing)
	}
	return picture.Go(t, board.Black, drawing)
}

func change(state *rules.State, stones string) *rules.State {
	var edit rules.Edit
	lists := map[byte]*[]board.Point{'.': &edit.Empty, 'X': &edit.Black, 'O': &edit.White}
	for stone := range strings.FieldsSeq(stones) {
		*lists[stone[0]] = append(*lists[stone[0]], state.Layout().Find(stone[1:]))
	}
	state, _ = state.Edit(edit)
	return state
}

// explain takes every stone, or none, to be at stake.
func explain(t *testing.T, state *rules.State, played, better string, atStake bool) Proof {
	t.Helper()
	clues := Clues{AtStake: func([]board.Point) bool { return atStake }}
	return Explain(state, picture.Play(t, state, played).Last, picture.Play(t, state, better).Last, clues)
}

// The flip seems to make two eyes, but Black then kills by a stone on its center.
func TestALifeThatAReplyOverturnsIsNoReason(t *testing.T) {
	start, _ := crystal.Game{}.Start(rules.Setup{})
	state := picture.Play(t, start, "d3 g4 h1 c1 f6 e4 c4 c2 i3 a1 e5 c7 f4 f3 e2 b2 @f2 d6 h2 @f2 g3 f2 g6 g1 f1 @e3 d2")
	if proof := explain(t, state, "pass", "@d4", true); proof.Reason == GroupDies {
		t.Errorf("got %q", proof.Reason)
	}
}

func TestAnEscapeThatAWiderReadingOverturnsIsNoReason(t *testing.T) {
	// After E1, White's F3 still catches all five stones.
	state := draw(t, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . O O . .
		. . O . O X .
		. O X X . X .`)
	if proof := explain(t, state, "A7", "E1", true); proof.Reason == Trapped {
		t.Errorf("got %q", proof.Reason)
	}
}

func TestAnEscapeThatAWiderReadingCannotFinishIsNoReason(t *testing.T) {
	// After H8, White's G8 catches the stone, but only a long search finds that.
	state := draw(t, `
		. X . X O . . . X
		X . X . X O . . .
		. . . X O O X . .
		. . . X X X O O O
		. O X . . O . . O
		. X O X . . O O X
		. X O O O O X X .
		. . O O . X X . X
		. . . . X . O O .`)
	if proof := explain(t, state, "pass", "H8", true); proof.Reason == Trapped && slices.Contains(proof.Points, state.Layout().Find("G7")) {
		t.Errorf("got %q", proof.Reason)
	}
}

func TestALadderThatWorksInSpiteOfACaptureIsNoReason(t *testing.T) {
	state := draw(t, `
		. X . X O . . . .
		X . X . X . . . .
		. . . X O O . . .
		. . . X X X O O O
		. . X . . O . . O
		. X O X . . O O X
		. . . O O O X X .
		. . O O . X X . X
		. . . . X . O O .`)
	if proof := explain(t, state, "G7", "B2", true); proof.Reason == LadderChase {
		t.Errorf("got %q", proof.Reason)
	}
}
