package network

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu/grid"
	"github.com/hoshi-go/hoshi/engine/cpu/weights"
	"github.com/hoshi-go/hoshi/internal/picture"
)

func randomBoard(width, height int, seed uint64) *grid.Board {
	rng, b := rand.New(rand.NewPCG(seed, 0)), grid.New(width, height, 6.5)
	for range rng.IntN(2 * b.Len()) {
		if c := b.Cell(rng.IntN(b.Len())); b.Legal(c) {
			b.Play(c)
		}
	}
	return &b
}

func TestInputsKnowWhatIsLegal(t *testing.T) {
	var in Inputs
	for seed := range uint64(300) {
		b := randomBoard(2+int(seed%8), 2+int(seed%5), seed)
		in.Read(b)
		for p := range b.Len() {
			if c := b.Cell(p); in.Legal(c) != b.Legal(c) {
				t.Fatalf("seed %d, point %d: legal is %v", seed, p, in.Legal(c))
			}
		}
	}
}

func TestEverySymmetrySeesTheDeadStone(t *testing.T) {
	state := picture.Go(t, board.White, `
		. . . X O . . .
		. . . X O . O .
		X X . X O . . .
		O X . X O O O O
		. X . X O . . .
		. X . X O . O .`)
	n, b := Load(weights.Network), grid.FromState(state)
	for symmetry := range Symmetries {
		out := n.Evaluate(&b, symmetry)
		owner := func(name string) float32 { return out.Ownership[state.Layout().Find(name)] }
		// Black has 13 points and a prisoner, White 13 and komi.
		if owner("A3") > -0.8 || owner("H1") < 0.8 || math.Abs(float64(out.Lead-5.5)) > 1.5 {
			t.Errorf("symmetry %d: A3 %.2f, H1 %.2f, lead %.1f", symmetry, owner("A3"), owner("H1"), out.Lead)
		}
	}
}

func TestHugeKomiDecidesTheGame(t *testing.T) {
	n := Load(weights.Network)
	for seed, komi := range []float32{-1000, -400, 400, 1000} {
		b := randomBoard(9, 9, uint64(seed))
		b.Bonus, b.ToPlay = komi, board.White
		if out := n.Evaluate(b, 0); out.Value*komi < 0 || math.Abs(float64(out.Lead-komi)) > 150 {
			t.Errorf("komi %g: White's value is %.2f, and its lead %.0f", komi, out.Value, out.Lead)
		}
	}
}

func TestOtherBoardsLeaveNoTrace(t *testing.T) {
	used := Load(weights.Network)
	for seed, size := range [][2]int{{19, 19}, {9, 9}, {9, 4}, {4, 9}, {2, 2}, {19, 2}, {13, 13}} {
		b := randomBoard(size[0], size[1], uint64(seed))
		got, want := used.Evaluate(b, seed), Load(weights.Network).Evaluate(b, seed)
		if got.Lead != want.Lead || got.Logits[0] != want.Logits[0] {
			t.Errorf("%v: lead %v, but %v on a fresh network", size, got.Lead, want.Lead)
		}
	}
}

// The bytes of some layers in a file of weights. Each output has 8 beside its weights.
const (
	stemBytes      = trunkChannels * (8 + 9*planeCount + 8 + GlobalCount)
	blockPairBytes = 2*middleChannels*(8+9*trunkChannels) + 2*trunkChannels*(8+9*middleChannels) + middleChannels*(8+2*pooledChannels+GlobalCount)
	ruleSetBytes   = trunkChannels * (8 + 1)
)

// sixBlocks returns the shipped layers without the later blocks, and apart from them the rule set's layer.
func sixBlocks() (layers, ruleSet string) {
	blocks, all := int(weights.Network[len(magic)]), string(weights.Network[len(magic)+1:])
	kept, head := stemBytes+earlierBlocks/2*blockPairBytes, stemBytes+blocks/2*blockPairBytes
	last := len(all) - ruleSetBytes
	return all[:kept] + all[head:last], all[last:]
}

func TestTheSecondVersionHasSixBlocks(t *testing.T) {
	layers, ruleSet := sixBlocks()
	second, third := Load([]byte(secondMagic+layers+ruleSet)), Load([]byte(magic+"\x06"+layers+ruleSet))
	b := randomBoard(9, 9, 2)
	if *second.Evaluate(b, 0) != *third.Evaluate(b, 0) {
		t.Error("the same layers give another answer in the second version")
	}
}

func TestTheRuleSetLayerActsOnlyOnAreaCounts(t *testing.T) {
	const scaleOfAHalf, noBias, weightOfOne = "\x00\x00\x00\x3f", "\x00\x00\x00\x00", "\x01"
	layers, _ := sixBlocks()
	first := Load([]byte(firstMagic + layers))
	second := Load([]byte(secondMagic + layers + strings.Repeat(scaleOfAHalf+noBias+weightOfOne, trunkChannels)))
	b := randomBoard(9, 9, 2)
	for _, b.Area = range []bool{false, true} {
		if differs := first.Evaluate(b, 0).Lead != second.Evaluate(b, 0).Lead; differs != b.Area {
			t.Errorf("counting area: %v, but the layer makes a difference: %v", b.Area, differs)
		}
	}
}

func TestLoadRefusesOtherFiles(t *testing.T) {
	whole := string(weights.Network)
	for _, data := range []string{"", "<!doctype html>", whole[:len(whole)-1], whole + "\n", "x" + whole[1:], magic, magic + "\xff" + whole[len(magic)+1:]} {
		if Load([]byte(data)) != nil {
			t.Errorf("%d bytes that start %.12q were accepted", len(data), data)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte("\xff\xff\xff\xff"), uint(len(magic)))
	f.Fuzz(func(_ *testing.T, patch []byte, at uint) {
		data := append([]byte(nil), weights.Network...)
		copy(data[at%uint(len(data)):], patch)
		if n := Load(data); n != nil {
			n.Evaluate(randomBoard(5, 5, 1), 0)
		}
	})
}

func BenchmarkEvaluate(b *testing.B) {
	for _, size := range []int{9, 13, 19} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			n, position := Load(weights.Network), randomBoard(size, size, 3)
			for b.Loop() {
				n.Evaluate(position, 0)
			}
		})
	}
}
