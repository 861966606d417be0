package browser

import (
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

func randomNumbers[T int16 | int32](rng *rand.Rand, count, limit int) []T {
	numbers := make([]T, count)
	for i := range numbers {
		numbers[i] = T(rng.IntN(2*limit) - limit)
	}
	return numbers
}

// randomWork returns a layer on a 5×5 board. At the largest limit its sums overflow and saturate.
func randomWork(rng *rand.Rand, limit int) kernel.Convolution {
	const stride, cells = 6, 50
	side, inputs, outputs := 1+2*rng.IntN(2), 8+8*rng.IntN(6), []int{kernel.Narrow, kernel.Wide}[rng.IntN(2)]
	work := kernel.Convolution{
		In: randomNumbers[int16](rng, cells*inputs, limit), Out: randomNumbers[int16](rng, cells*outputs, limit),
		Weights: randomNumbers[int16](rng, side*side*inputs*outputs, limit), Bias: randomNumbers[int32](rng, outputs, 1<<20),
		Active: make([]kernel.Pair, cells*inputs/2), Starts: make([]int32, cells+1),
		Side: int64(side), Stride: stride, Pairs: int64(inputs / 2), Keep: -rng.Int64N(2),
	}
	zeros := []float64{0, 0.6, 0.97}[rng.IntN(3)]
	for i := range work.In {
		if rng.Float64() < zeros {
			work.In[i] = 0
		}
	}
	for _, cell := range rng.Perm(30)[:27] {
		work.Cells = append(work.Cells, int32(cell))
	}
	return work
}

func TestPlainKernelIsAConvolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 20 {
		work := randomWork(rng, 1000)
		want, channels := slices.Clone(work.Out), len(work.Bias)
		span := int(2 * work.Pairs * work.Side)
		for _, cell := range work.Cells {
			for out, sum := range work.Bias {
				for i := range span * int(work.Side) {
					input := work.In[(int(cell)+i/span*int(work.Stride))*2*int(work.Pairs)+i%span]
					sum += int32(input) * int32(work.Weights[i/2*2*channels+out*2+i%2])
				}
				result := &want[int(cell)*channels+out]
				*result = max(0, *result&int16(work.Keep)+int16(sum>>kernel.WeightBits))
			}
		}
		work.Plain()
		if !slices.Equal(work.Out, want) {
			t.Fatalf("round %d: the kernel differs from the sum written out", round)
		}
	}
}

func TestAllKernelsAgree(t *testing.T) {
	runtime := wazero.NewRuntime(t.Context())
	defer runtime.Close(t.Context())
	const onlyMemory = "\x00asm\x01\x00\x00\x00\x05\x03\x01\x00\x04\x07\x0a\x01\x06memory\x02\x00"
	engine, err := runtime.InstantiateWithConfig(t.Context(), []byte(onlyMemory), wazero.NewModuleConfig().WithName("engine"))
	if err != nil {
		t.Fatal(err)
	}
	module, err := runtime.Instantiate(t.Context(), Files()["kernel.wasm"])
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 40 {
		plain := randomWork(rng, []int{1000, 1 << 15}[round%2])
		native := plain
		native.Out = slices.Clone(plain.Out)
		image, outAt := memoryImage(t, plain)
		engine.Memory().Write(0, image)

		plain.Plain()
		native.Fast()
		if _, err := module.ExportedFunction("convolve").Call(t.Context(), 0); err != nil {
			t.Fatal(err)
		}
		want, _ := binary.Append(nil, binary.LittleEndian, plain.Out)
		if got, _ := engine.Memory().Read(outAt, uint32(len(want))); !slices.Equal(got, want) {
			t.Fatalf("round %d: the WebAssembly kernel differs from the plain one", round)
		}
		if !slices.Equal(native.Out, plain.Out) {
			t.Fatalf("round %d: the native kernel differs from the plain one", round)
		}
	}
}

// memoryImage lays out the work at address 0 as Go would in WebAssembly, with its slices after it.
func memoryImage(t *testing.T, work kernel.Convolution) (image []byte, outAt uint32) {
	t.Helper()
	image = make([]byte, 512)
	var words []int64
	for field, value := range reflect.ValueOf(work).Fields() {
		if value.CanInt() {
			words = append(words, value.Int())
		}
		if value.Kind() != reflect.Slice {
			continue
		}
		if field.Name == "Out" {
			outAt = uint32(len(image))
		}
		words = append(words, int64(len(image)), int64(value.Len()), int64(value.Len()))
		image, _ = binary.Append(image, binary.LittleEndian, value.Interface())
	}
	if _, err := binary.Encode(image, binary.LittleEndian, words); err != nil {
		t.Fatal(err)
	}
	return image, outAt
}
