//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

// measureSets prints what it costs to build one `problems` block of each size.
func measureSets(hoshi, sizes string, runs int) error {
	fmt.Println("| Problems | Program | Time | CPU time | Memory |\n| ---: | --- | ---: | ---: | ---: |")
	for size := range strings.SplitSeq(sizes, ",") {
		count, err := strconv.Atoi(size)
		if err != nil {
			return err
		}
		if err := measureSet(hoshi, count, runs); err != nil {
			return err
		}
	}
	return nil
}

// measureSet leaves the solver out. Its time depends on the problems, and tools/solvebench measures it.
func measureSet(hoshi string, count, runs int) error {
	dir, err := os.MkdirTemp("", "problems-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.Mkdir(filepath.Join(dir, "lessons"), 0o755); err != nil {
		return err
	}
	for name, text := range map[string]string{
		"hoshi.yaml":       "title: Problems\n",
		"lessons/book.sgf": testsite.ProblemBook(count),
		"lessons/book.md":  "---\ntitle: Book\n---\n\n```problems\nid: book\nfrom: book.sgf\ninfer: no\n```\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	var warmUp, measured samples
	build := []string{hoshi, "build", dir}
	if err := warmUp.measure(build); err != nil {
		return err
	}
	for range runs {
		if err := measured.measure(build); err != nil {
			return err
		}
	}
	measured.print(count, "Hoshi")
	return nil
}
