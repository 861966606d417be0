package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/internal/puzzle"
)

var levels = []string{"fundamentals", "basicprinciples", "basicskills", "beginnerlevel1", "beginnerlevel2", "beginnerlevel3", "beginnerlevel4"}

// compareGrades reports how well the grades of mined puzzles put the hub's problems in the order of their levels.
func compareGrades(problems []problem) {
	var miner puzzle.Miner
	var theirs, ours []float64
	byLevel := make([][]int, len(levels))
	for _, p := range problems {
		level := slices.IndexFunc(levels, func(name string) bool { return strings.HasPrefix(p.Name, name) })
		if found := miner.Assess(p.setUp()); found != nil && level >= 0 {
			theirs, ours = append(theirs, float64(level)), append(ours, float64(found.Grade))
			byLevel[level] = append(byLevel[level], found.Grade)
		}
	}
	for level, grades := range byLevel {
		if len(grades) > 0 {
			slices.Sort(grades)
			fmt.Printf("%-16s %3d problems, grades %d to %d, median %d\n", levels[level], len(grades), grades[0], grades[len(grades)-1], grades[len(grades)/2])
		}
	}
	fmt.Printf("Spearman correlation %.2f, on the %d of %d that were solved\n", correlation(ranks(theirs), ranks(ours)), len(ours), len(problems))
}

// ranks returns each value's place in their order, where equal values share the mean of theirs.
func ranks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	places := make([]float64, len(values))
	for i, value := range values {
		first, _ := slices.BinarySearch(sorted, value)
		end, _ := slices.BinarySearchFunc(sorted, value, func(a, b float64) int { return cmp.Or(cmp.Compare(a, b), -1) })
		places[i] = float64(first+end-1) / 2
	}
	return places
}

// correlation is Pearson's, of two lists of ranks.
func correlation(a, b []float64) float64 {
	mean := float64(len(a)-1) / 2
	var product, squaresA, squaresB float64
	for i := range a {
		product += (a[i] - mean) * (b[i] - mean)
		squaresA += (a[i] - mean) * (a[i] - mean)
		squaresB += (b[i] - mean) * (b[i] - mean)
	}
	return product / math.Sqrt(squaresA*squaresB)
}
