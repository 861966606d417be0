package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// sampleOf returns some games of a collection, spread evenly over it.
func sampleOf(t *testing.T, collection string, count int) string {
	t.Helper()
	var starts []int
	for root, fault := range sgf.Games(collection) {
		if fault != nil {
			t.Fatal(fault)
		}
		starts = append(starts, strings.LastIndexByte(collection[:root.Properties[0].Offset], '('))
	}
	starts = append(starts, len(collection))
	var sample strings.Builder
	for i := range count {
		chosen := i * (len(starts) - 1) / count
		sample.WriteString(collection[starts[chosen]:starts[chosen+1]])
	}
	return sample.String()
}

// A build trusts the bank. `hoshi check --reprove` proves all of it, which takes too long to do here.
func TestASampleOfThePuzzlesIsProvedAgain(t *testing.T) {
	t.Parallel()
	files, want := map[string]string{"hoshi.yaml": "title: Sample\n"}, 0
	for name, count := range map[string]int{"lessons/puzzles/go.sgf": 30, "lessons/puzzles/crystal.sgf": 6} {
		if bank, err := os.ReadFile(name); err == nil {
			files[name] = sampleOf(t, string(bank), count)
			want += count
		}
	}
	if want == 0 {
		t.Skip("the school has no puzzles")
	}
	dir := t.TempDir()
	testsite.Write(t, dir, files)
	var report struct {
		Diagnostics []struct{ Message string }
		Puzzles     []struct{ Proved bool }
	}
	if err := json.Unmarshal([]byte(testsite.Hoshi(t, "check", "--reprove", "--json", dir)), &report); err != nil {
		t.Fatal(err)
	}
	if len(report.Puzzles) != want || len(report.Diagnostics) > 0 {
		t.Errorf("%d of %d puzzles were proved: %v", len(report.Puzzles), want, report.Diagnostics)
	}
}
