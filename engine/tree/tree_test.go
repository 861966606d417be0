package tree_test

import (
	"slices"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
)

func read(t *testing.T, text string) *tree.Tree {
	t.Helper()
	file, fault := sgf.Read(text)
	if fault != nil {
		t.Fatalf("%s: %+v", text, fault)
	}
	game, fault := file.Tree()
	if fault != nil {
		t.Fatalf("%s: %+v", text, fault)
	}
	return game
}

const header = "(;GM[1]FF[4]CA[UTF-8]"

func TestATreeIsWrittenAsItWasRead(t *testing.T) {
	for _, text := range []string{
		header + "SZ[5]KM[375]RU[AGA]ZZ[a\\]][b]AB[aa]PL[W]C[Root]\n;W[bb]BL[3.5]TR[aa][zz]LB[aa:a:b]AR[aa:ee])\n",
		header + "SZ[5](\n;B[aa](;W[bb];B[])\n(;W[zz];B[cc]))\n(;B[cc]C[]SL[cc]))\n",
		"(;HV[crystal]FF[4]CA[UTF-8]KM[2]HF[e4]AB[a1]\n;B[@e6]TR[a1];W[b2])\n",
	} {
		if got, _ := sgf.WriteTree(read(t, text)); got != text {
			t.Errorf("got  %q\nwant %q", got, text)
		}
	}
}

func TestWalkStopsAVariationAtItsFault(t *testing.T) {
	var met []string
	for visit := range read(t, "(;SZ[5];B[aa](;W[bb]C[main])(;W[aa]C[taken];B[cc]C[never])(;W[cc]C[aside]))").Walk {
		if visit.Node.Comment != "" {
			met = append(met, visit.Node.Comment)
			if (visit.Fault != nil) != (visit.Node.Comment == "taken") || visit.Aside == (visit.Node.Comment == "main") {
				t.Errorf("visited %+v", visit)
			}
		}
	}
	if want := []string{"main", "taken", "aside"}; !slices.Equal(met, want) {
		t.Errorf("met %v, want %v", met, want)
	}
}

func TestEditing(t *testing.T) {
	game := read(t, "(;SZ[5];B[aa];W[bb])")
	first := game.Root.Next()
	if game.Root.Play(board.Black, first.Action) != first {
		t.Error("playing a move that is there made another node")
	}
	first.Play(board.White, rules.PassAction).Comment = "Tenuki"
	first.Next().Remove()
	game.Setup.Komi = 3
	want := header + "SZ[5]KM[3]\n;B[aa];W[]C[Tenuki])\n"
	if got, _ := sgf.WriteTree(game); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestARecordComesBackFromItsTree(t *testing.T) {
	for _, members := range []string{
		`"game":"crystal","edits":[{"before":0,"flips":["e4"],"black":["a1"],"toPlay":"white"}],"actions":["@e6","b2"]`,
		`"game":"go","handicap":3,"edits":[{"before":1,"empty":["C3"],"toPlay":"white"}],"actions":["E5","A1","pass"]`,
	} {
		original, _ := record.Parse(`{"format":"hoshi-record","version":1,` + members + "}")
		states, fault := original.Replay()
		if fault != nil {
			t.Fatal(fault)
		}
		game := tree.FromRecord(original, states)
		again, _ := game.Record(game.Root.End())
		statesAgain, _ := again.Replay()
		for i, state := range states {
			if !state.Position.Equal(&statesAgain[i].Position) || state.ToPlay != statesAgain[i].ToPlay {
				t.Errorf("%s differs after %d actions as %s", members, i, again.JSON())
			}
		}
	}
}
