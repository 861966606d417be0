//go:build !wasip1

package main_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	wasm "github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/hoshi-go/hoshi/engine/api"
	"github.com/hoshi-go/hoshi/engine/cpu/browser"
	"github.com/hoshi-go/hoshi/internal/enginebuild"
	"github.com/hoshi-go/hoshi/internal/filecache"
	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/transcript"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func module(t *testing.T) []byte {
	return must(enginebuild.Engine.Module(os.DirFS(testenv.Root(t)), filecache.Dir(), func() {}))
}

func TestSize(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(w.Write(module(t)))
	w.Close()
	t.Logf("%d bytes gzipped", packed.Len())
	if packed.Len() > 1_000_000 {
		t.Error("the module is over 1,000 kB gzipped")
	}
}

func transcripts(t *testing.T) []string {
	var requests []string
	byPath := transcript.Requests(t)
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		requests = append(requests, byPath[path]...)
	}
	return requests
}

func instantiate(t *testing.T) func(string) []byte {
	ctx := t.Context()
	host := wazero.NewRuntime(ctx)
	t.Cleanup(func() { host.Close(ctx) })
	wasi_snapshot_preview1.MustInstantiate(ctx, host)
	// With no SIMD kernel on offer, the engine uses its plain one.
	must(host.NewHostModuleBuilder("kernel").NewFunctionBuilder().WithFunc(func(uint32) uint32 { return 0 }).Export("convolve").Instantiate(ctx))
	engine := must(host.InstantiateWithConfig(ctx, module(t), wazero.NewModuleConfig().WithStartFunctions("_initialize").WithStderr(os.Stderr)))
	run := func(name string, args ...uint64) uint32 {
		return wasm.DecodeU32(append(must(engine.ExportedFunction(name).Call(ctx, args...)), 0)[0])
	}
	send := func(data []byte) { engine.Memory().Write(run("reserve", uint64(len(data))), data) }
	send(browser.Files()["network.bin"])
	run("loadWeights")
	return func(request string) []byte {
		send([]byte(request))
		length := run("call")
		reply, _ := engine.Memory().Read(run("reply"), length)
		return reply
	}
}

func TestTranscriptsAgreeNativelyAndInWASM(t *testing.T) {
	t.Parallel()
	native, compiled := new(api.Engine).Call, instantiate(t)
	// A deep, long record makes the collector and the growth of the stack work hard.
	nested := strings.Repeat("[", 190) + strings.Repeat(`"ko",`, 50_000) + "0" + strings.Repeat("]", 190)
	heavy := `{"op":"count","record":{"format":"hoshi-record","version":1,"game":"crystal","actions":["e5"],"notes":` + nested + `}}`
	for _, request := range append(transcripts(t), heavy, heavy, heavy) {
		want, got := transcript.Finish(native, request), transcript.Finish(compiled, request)
		if got != want || !json.Valid([]byte(got)) || strings.Contains(got, "unknown-op") {
			t.Errorf("%.300s\nnatively: %.600s\nin WASM:  %.600s", request, want, got)
		}
	}
}

// The compiler checks real requests and replies against the types that the theme declares for them.
func TestTranscriptsHaveTheThemesTypes(t *testing.T) {
	t.Parallel()
	theme := filepath.Join(testenv.Root(t), "theme")
	compiler, err := exec.LookPath(filepath.Join(theme, "node_modules", ".bin", "tsc"))
	if err != nil {
		testenv.Missing(t, "TypeScript", "run `npm ci` in theme/")
	}
	engine, dir := new(api.Engine), t.TempDir()
	source := fmt.Sprintf("import type { Ops } from %q;\nimport type { Fault } from %q;\n", theme+"/scripts/engine/client", theme+"/scripts/engine/protocol")
	for _, line := range transcripts(t) {
		var request, reply map[string]json.RawMessage
		if json.Unmarshal([]byte(line), &request) != nil || json.Unmarshal([]byte(transcript.Finish(engine.Call, line)), &reply) != nil {
			t.Fatalf("this or its reply is not JSON: %s", line)
		}
		op := request["op"]
		delete(request, "op")
		if reply["error"] != nil {
			source += fmt.Sprintf("(%s) satisfies Fault;\n", reply["error"])
		} else {
			source += fmt.Sprintf("({ request: %s, reply: %s }) satisfies Ops[%s];\n", must(json.Marshal(request)), reply["result"], op)
		}
	}
	project := must(json.Marshal(map[string]any{"extends": theme + "/tsconfig.json", "include": []string{theme + "/scripts", "."}}))
	for name, data := range map[string][]byte{"transcripts.ts": []byte(source), "tsconfig.json": project} {
		must(0, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	if output, err := exec.Command(compiler, "--project", dir).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
