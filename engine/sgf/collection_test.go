package sgf_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
)

func TestADamagedGameCostsNoOther(t *testing.T) {
	for text, want := range map[string]string{
		"(;GN[a])\nsome prose\n(;GN[b](;B[aa])(;B[bb]))":           "a b",
		"(;SZ[9]GN[a];B(;B[aa])(;B[bb]))(;GN[b]SZ[9])":             "missing-value b",
		"(;SZ[9]GN[a](;B[aa])\n(;SZ[9]GN[b])\n(;SZ[9]GN[c];B[aa])": "unclosed-game b c",
		"(;SZ[9]GN[a])(;SZ[9]GN[b]C[cut off":                       "a unclosed-value",
		"no game here":                                             "not-sgf",
	} {
		var got []string
		for root, fault := range sgf.Games(text) {
			if fault != nil {
				got = append(got, string(fault.Code))
			} else {
				got = append(got, root.Info("GN"))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestCrystalGoInSGF(t *testing.T) {
	start, _ := games.Find("crystal").Start(rules.Setup{})
	center := start.Layout().Name(start.Game.Centers(&start.Position)[0])
	file, fault := sgf.Read("(;HV[crystal]HF[" + center + "]AB[a1]AW[b1];B[a2];W[pass])")
	if fault != nil {
		t.Fatal(fault)
	}
	edit := file.Record.Edits[0]
	if !slices.Equal(edit.Flips, []string{center}) || !slices.Equal(edit.Black, []string{"a1"}) || file.Record.Actions[0] != "a2" {
		t.Errorf("got %s", file.Record.JSON())
	}
	file, fault = sgf.Read("(;HV[crystal];B[@" + center + "])")
	if fault != nil || file.Last().Last.Kind != rules.Flip {
		t.Errorf("a flip as a move: %v", fault)
	}
	for _, text := range []string{"(;HV[chess])", "(;HV[crystal]HF[a1])", "(;HV[crystal]AB[a1:i5])", "(;B[@aa])"} {
		if _, fault := sgf.Read(text); fault == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func FuzzGames(f *testing.F) {
	f.Add("(;SZ[9]GN[a](;B[aa])\n(;SZ[9]GN[b])(;HV[crystal]HF[e4];B[@c3])")
	f.Fuzz(func(t *testing.T, text string) {
		for root, fault := range sgf.Games(text) {
			if (root == nil) == (fault == nil) {
				t.Fatalf("got %v and %v", root, fault)
			}
		}
	})
}
