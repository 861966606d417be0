// Command release builds single binaries that hold the compiled engine, so that their users need no Go.
// Run it from the repository's folder:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/hoshi-go/hoshi/internal/enginebuild"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

func main() {
	version := flag.String("version", "unreleased", "what `hoshi version` prints")
	out := flag.String("out", "dist", "the folder to write")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64", "the systems to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) error {
	scratch, err := os.MkdirTemp("", "hoshi-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := engineOverlay(scratch)
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		name := "hoshi-" + system + "-" + processor
		if system == "windows" {
			name += ".exe"
		}
		path := filepath.Join(out, name)
		command := exec.Command("go", "build", "-trimpath", "-overlay", overlay, "-o", path,
			"-ldflags=-s -w -X github.com/hoshi-go/hoshi/generator/cli.release="+version, ".")
		command.Env, command.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		binary, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(binary), name)
		fmt.Printf("%s, %.1f MB\n", path, float64(len(binary))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// engineOverlay compiles the engine and returns a file for `go build -overlay`,
// which has it embedded without its ever being in the repository.
func engineOverlay(scratch string) (string, error) {
	replacements := map[string]string{}
	for _, variant := range enginebuild.Variants {
		module, err := variant.Module(os.DirFS("."), filecache.Dir(), func() { fmt.Printf("Compiling %s…\n", variant.File()) })
		if err != nil {
			return "", err
		}
		modulePath := filepath.Join(scratch, variant.File())
		if err := os.WriteFile(modulePath, module, 0o644); err != nil {
			return "", err
		}
		replacements[variant.Precompiled()] = modulePath
	}
	overlayPath := filepath.Join(scratch, "overlay.json")
	overlay, err := json.Marshal(map[string]any{"Replace": replacements})
	return overlayPath, errors.Join(err, os.WriteFile(overlayPath, overlay, 0o644))
}
