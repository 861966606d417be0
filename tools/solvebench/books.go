package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
)

var correctPattern = regexp.MustCompile(`(?i)^\s*(also )?correct`)

// inferAll reports for how many of the SGF problems a goal is inferred and proved.
func inferAll(paths []string) error {
	proved := 0
	began := processorTime()
	for _, path := range paths {
		start, claims, err := readProblem(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		before := processorTime()
		found := new(exercise.Guesser).Infer(start, claims)
		goal := "none"
		if found.Agrees {
			proved++
			goal = fmt.Sprint(found.Goal.Kind, " ", start.Layout().Name(found.Goal.Target), " ", found.Goal.Result)
		} else if found.Refuted > 0 {
			goal = fmt.Sprint("none, refutes ", rules.Names(start.Layout(), claims[found.Refuted-1].Actions[:found.Move+1]))
		}
		if *verbose {
			fmt.Printf("%s: %s %.1fs\n", filepath.Base(path), goal, (processorTime() - before).Seconds())
		}
	}
	fmt.Printf("%d of %d proved with no goal given (%.1f%%), in %.1f s\n",
		proved, len(paths), 100*float64(proved)/float64(len(paths)), (processorTime() - began).Seconds())
	return nil
}

// readProblem reads a file whose right lines end in a comment that starts with "Correct" or "Also correct".
func readProblem(path string) (*rules.State, []exercise.Claim, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	root, _, fault := sgf.Parse(string(text))
	if fault != nil {
		return nil, nil, fmt.Errorf("%v", fault)
	}
	lines, fault := sgf.ReadTree(root)
	if fault != nil {
		return nil, nil, fmt.Errorf("%v", fault)
	}
	start, fault := lines.StateAt(lines.Root)
	if fault != nil || lines.Root.Next() == nil {
		return nil, nil, fmt.Errorf("no problem here: %v", fault)
	}
	start, _ = start.Edit(rules.Edit{ToPlay: lines.Root.Next().Mover})
	var claims []exercise.Claim
	for _, node := range lines.Nodes() {
		right := correctPattern.MatchString(strings.TrimSpace(node.Comment))
		if node.HasMove() && (right || len(node.Children) == 0) {
			claims = append(claims, exercise.Claim{Actions: actionsTo(node), Right: right})
		}
	}
	return start, claims, nil
}

func actionsTo(node *tree.Node) (actions []rules.Action) {
	for _, step := range node.Path() {
		if step.HasMove() {
			actions = append(actions, step.Action)
		}
	}
	return actions
}
