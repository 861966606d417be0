//go:build unix

// Command buildbench builds the same generated Markdown with Hoshi and with Hugo.
//
//	go build && go run ./tools/buildbench
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func main() {
	hoshi := flag.String("hoshi", "./hoshi", "the Hoshi binary")
	hugo := flag.String("hugo", "hugo", "the Hugo binary")
	sizes := flag.String("pages", "100,1000,10000", "the sizes of site")
	runs := flag.Int("runs", 5, "how many builds each median is of")
	keep := flag.String("keep", "", "write the sites below this folder, and leave them")
	problems := flag.String("problems", "", "in place of pages, build problem sets of these sizes, such as 100,1000,10000")
	flag.Parse()

	if *problems != "" {
		if err := measureSets(*hoshi, *problems, *runs); err != nil {
			log.Fatal(err)
		}
		return
	}
	fmt.Println("| Pages | Program | Time | CPU time | Memory |\n| ---: | --- | ---: | ---: | ---: |")
	for size := range strings.SplitSeq(*sizes, ",") {
		pages, err := strconv.Atoi(size)
		if err == nil {
			err = compare(*hoshi, *hugo, *keep, pages, *runs)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// samples holds each run's seconds, CPU seconds and peak megabytes.
type samples [3][]float64

func compare(hoshi, hugo, keep string, pages, runs int) error {
	dir, err := os.MkdirTemp(keep, "site-"+strconv.Itoa(pages)+"-")
	if err != nil {
		return err
	}
	if keep == "" {
		defer os.RemoveAll(dir)
	}
	if err := writeSite(dir, pages); err != nil {
		return err
	}
	out := filepath.Join(dir, "public")
	commands := [2][]string{{hoshi, "build", dir}, {hugo, "--source", dir, "--minify", "--quiet"}}
	var results [2]samples
	// The programs take turns, each into an empty folder. The first round only warms the caches.
	for run := range runs + 1 {
		for i, command := range commands {
			if run == 1 {
				results[i] = samples{}
			}
			if err := os.RemoveAll(out); err != nil {
				return err
			}
			if err := results[i].measure(command); err != nil {
				return err
			}
		}
	}
	for i, name := range []string{"Hoshi", "Hugo"} {
		results[i].print(pages, name)
	}
	return nil
}

func (s *samples) measure(arguments []string) error {
	syscall.Sync() // so that neither waits for the other's writes
	command, start := exec.Command(arguments[0], arguments[1:]...), time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", arguments[0], err, output)
	}
	state := command.ProcessState
	megabytes := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		megabytes /= 1024 // it counts bytes
	}
	for i, value := range []float64{time.Since(start).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), megabytes} {
		s[i] = append(s[i], value)
	}
	return nil
}

func (s *samples) print(size int, name string) {
	fmt.Printf("| %d | %s | %.2f s | %.2f s | %.0f MB |\n", size, name, median(s[0]), median(s[1]), median(s[2]))
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
