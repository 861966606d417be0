//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/browser"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/enginebuild"
	"github.com/hoshi-go/hoshi/internal/filecache"
	"github.com/hoshi-go/hoshi/internal/peer"
)

// wasmPlayer is the engine as the site ships it, loaded by the site's own script, in Node.
type wasmPlayer struct {
	node           *peer.Engine
	dir            string
	total, longest time.Duration
	megabytes      float64
	work           int
}

// engineFiles returns the engine's assets by name: those of a built site, or given "" those of this checkout.
func engineFiles(site string) (files map[string][]byte, err error) {
	files = browser.Files()
	if site == "" {
		files["engine.wasm"], err = enginebuild.Engine.Module(os.DirFS("."), filecache.Dir(), func() {})
		return files, err
	}
	files["engine.wasm"] = nil
	for name := range files {
		files[name] = nil // an earlier release has fewer kernels
		hashed := strings.Replace(name, ".", "-????????.", 1)
		paths, _ := filepath.Glob(filepath.Join(site, "assets", hashed))
		if len(paths) > 0 && err == nil {
			files[name], err = os.ReadFile(paths[0])
		}
	}
	if err == nil && files["engine.wasm"] == nil {
		err = fmt.Errorf("%s is not a built site: it has no engine among its assets", site)
	}
	return files, err
}

func startWASM(limit time.Duration, site string) (player, error) {
	files, err := engineFiles(site)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "arena")
	if err != nil {
		return nil, err
	}
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	host := filepath.Join(dir, "host.mjs")
	bundle := api.Build(api.BuildOptions{
		EntryPoints: []string{"tools/arena/host.mjs"}, Outfile: host,
		Bundle: true, Write: true, Platform: api.PlatformNode, Format: api.FormatESModule, LogLevel: api.LogLevelError,
	})
	if err != nil || len(bundle.Errors) > 0 {
		return nil, errors.Join(errors.New("cannot build the engine; run this in the repository's root"), err, os.RemoveAll(dir))
	}
	node, err := peer.Start("node", host, dir, fmt.Sprint(cpu.DefaultMillis/1000.0/limit.Seconds()))
	return &wasmPlayer{node: node, dir: dir}, err
}

func (w *wasmPlayer) move(state *rules.State, r *record.Record, seed uint64) (rules.Action, error) {
	request, err := json.Marshal(map[string]any{"op": "cpuMove", "level": cpu.MaxLevel, "seed": seed, "record": json.RawMessage(r.JSON())})
	if err != nil {
		return rules.NoAction, err
	}
	answer, err := w.node.Ask("%s", request)
	if err != nil {
		return rules.NoAction, err
	}
	var reply struct {
		Result struct {
			Action string
			Work   int
		}
		Millis, Megabytes float64
	}
	if err := json.Unmarshal([]byte(answer), &reply); err != nil || reply.Result.Action == "" {
		return rules.NoAction, fmt.Errorf("no action in %s", answer)
	}
	took := time.Duration(reply.Millis * float64(time.Millisecond))
	w.total, w.longest, w.megabytes = w.total+took, max(w.longest, took), reply.Megabytes
	w.work += reply.Result.Work
	action, _ := rules.ParseAction(state.Layout(), reply.Result.Action)
	return action, nil
}

func (w *wasmPlayer) spent() time.Duration { return w.total }

func (w *wasmPlayer) remarks() string {
	return fmt.Sprintf(", %v at most, %.0f evaluations or playouts a second, in %.0f MB",
		w.longest.Round(time.Millisecond), float64(w.work)/w.total.Seconds(), w.megabytes)
}

func (w *wasmPlayer) close() {
	w.node.Close()
	_ = os.RemoveAll(w.dir) // a temporary folder
}
