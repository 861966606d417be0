package study_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/internal/study"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
)

func open(t *testing.T, text string, at int) (*study.Study, func(string) board.Point) {
	t.Helper()
	s, fault := study.Read(text)
	if fault != nil {
		t.Fatal(fault)
	}
	s.GoTo(at)
	start, _ := s.Start()
	return s, start.Layout().Find
}

func wantEnding(t *testing.T, s *study.Study, want string) {
	t.Helper()
	text, _ := sgf.WriteTree(s.Tree)
	if !strings.HasSuffix(strings.ReplaceAll(text, "\n", ""), want) {
		t.Errorf("got %s, want it to end in %s", text, want)
	}
}

func TestStonesAreSetUpOutsideTheMoves(t *testing.T) {
	s, point := open(t, "(;SZ[5]AB[aa];B[bb];W[cc])", 1)
	s.SetStone(point("A5"), board.Black)
	s.SetStone(point("E1"), board.White)
	s.SetStone(point("D1"), board.White)
	s.SetStone(point("D1"), board.White)
	wantEnding(t, s, ";B[bb](;W[cc])(;AE[aa]AW[ee]))")
	s.Promote()
	wantEnding(t, s, ";B[bb](;AE[aa]AW[ee])(;W[cc]))")
	s.Remove()
	wantEnding(t, s, ";B[bb];W[cc])")
}

func TestAMoveThatASetUpHasSpoiledIsKept(t *testing.T) {
	s, point := open(t, "(;SZ[5];B[bb];W[cc])", 0)
	s.SetStone(point("B4"), board.White)
	s.GoTo(2)
	if _, fault := s.State(); fault == nil || fault.Reason != rules.Occupied {
		t.Errorf("the fault is %v", fault)
	}
	if reason := s.Play(rules.PassAction); reason != study.Unplayable {
		t.Errorf("a pass after it gets %q", reason)
	}
	wantEnding(t, s, "AW[bb];B[bb];W[cc])")
}

func TestMarksReplaceEachOtherAndLettersFillGaps(t *testing.T) {
	s, point := open(t, "(;SZ[5]AB[aa]TR[aa]LB[bb:a][cc:c])", 0)
	s.Mark(tree.Mark{Kind: tree.Label, Point: point("A5"), Text: s.NextLetter()})
	s.Erase(point("B4"))
	wantEnding(t, s, "AB[aa]LB[cc:c][aa:b])")
}

func TestAFlipByHandCanBeTakenBack(t *testing.T) {
	s, point := open(t, "(;HV[crystal]AB[e4])", 0)
	if reason := s.Flip(point("e4")); reason == rules.Allowed {
		t.Error("a stone was flipped")
	}
	s.Erase(point("e4"))
	s.Flip(point("e4"))
	wantEnding(t, s, "HF[e4])")
	s.Flip(point("e4"))
	if len(s.Root.Flips) > 0 {
		t.Error("the flip is still there")
	}
}
