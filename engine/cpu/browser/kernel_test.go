package browser

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/hoshi-go/hoshi/engine/cpu/internal/kernel"
)

func randomNumbers(rng *rand.Rand, count, lowest, limit int) []int16 {
	numbers := make([]int16, count)
	for i := range numbers {
		numbers[i] = int16(lowest + rng.IntN(limit-lowest))
	}
	return numbers
}

// randomWork returns a layer on a small board. At the largest limit its sums wrap and its outputs saturate.
func randomWork(rng *rand.Rand, limit int) kernel.Convolution {
	shape := [][2]int{{1, kernel.Narrow}, {3, kernel.Narrow}, {3, kernel.Wide}}[rng.IntN(3)]
	side, outputs, inputs := shape[0], shape[1], []int{kernel.Narrow, kernel.Wide}[rng.IntN(2)]
	width, height := 2+rng.IntN(4), 2+rng.IntN(4)
	work := kernel.Convolution{
		In:      randomNumbers(rng, width*height*inputs, 0, limit),
		Out:     randomNumbers(rng, width*height*outputs, -limit, limit),
		Weights: randomNumbers(rng, side*side*inputs*outputs, -1<<15, 1<<15),
		Bias:    randomNumbers(rng, outputs, -limit, limit),
		Sums:    make([]int16, (width+side-1)*height*outputs),
		Width:   int64(width), Height: int64(height), Side: int64(side), Inputs: int64(inputs),
		Double: -rng.Int64N(2), Keep: -rng.Int64N(2), Floor: math.MinInt16 * rng.Int64N(2),
	}
	zeros := []float64{0, 0.6, 0.97}[rng.IntN(3)]
	for i := range work.In {
		if rng.Float64() < zeros {
			work.In[i] = 0
		}
	}
	return work
}

// sumAt writes out the sum for one output.
func sumAt(work *kernel.Convolution, x, y, output int64) (sum int16) {
	side, reach, outputs := work.Side, work.Side/2, int64(len(work.Bias))
	for tap := range side * side {
		row, column := tap/side, tap%side
		fromX, fromY := x+reach-column, y+reach-row
		if fromX < 0 || fromX >= work.Width || fromY < 0 || fromY >= work.Height {
			continue
		}
		for channel := range work.Inputs {
			input := work.In[(fromY*work.Width+fromX)*work.Inputs+channel]
			weight := work.Weights[((row*work.Inputs+channel)*side+column)*outputs+output]
			sum += int16(math.Floor(float64(input)*float64(weight)/(1<<kernel.WeightBits) + 0.5))
		}
	}
	return sum
}

func TestPlainKernelIsAConvolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 20 {
		work := randomWork(rng, 500)
		want, outputs := slices.Clone(work.Out), int64(len(work.Bias))
		for i := range int64(len(want)) {
			point, output := i/outputs, i%outputs
			sum := sumAt(&work, point%work.Width, point/work.Width, output)
			want[i] = max(int16(work.Floor), sum+sum&int16(work.Double)+work.Bias[output]+want[i]&int16(work.Keep))
		}
		work.Plain()
		if !slices.Equal(work.Out, want) {
			t.Fatalf("round %d: the kernel differs from the sum written out", round)
		}
	}
}

// wazero has no relaxed instructions, so theme/tests compares that module with the native kernel, in Chromium.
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
		native.Out, native.Sums = slices.Clone(plain.Out), slices.Clone(plain.Sums)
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
