package main

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/internal/peer"
)

// commands holds what GNU Go is asked for each kind of goal.
var commands = map[string]string{
	"capture": "attack", "save": "defend", "kill": "owl_attack", "live": "owl_defend", "connect": "connect", "cut": "disconnect",
}

// gnuGoFinds reports whether the one move that GNU Go names for a problem is one of the authors'.
func gnuGoFinds(gnugo *peer.Engine, p problem) (bool, error) {
	kind, targets, _ := strings.Cut(p.Goal, " ")
	_, err := gnugo.Ask("boardsize %d", p.Size)
	if err != nil {
		return false, err
	}
	setUp := []string{"clear_board"}
	for stone := range strings.FieldsSeq(p.Black) {
		setUp = append(setUp, "play black "+stone)
	}
	for stone := range strings.FieldsSeq(p.White) {
		setUp = append(setUp, "play white "+stone)
	}
	var answer string
	for _, command := range append(setUp, commands[kind]+" "+targets) {
		answer, err = gnugo.Ask("%s", command)
		if err != nil {
			return false, err
		}
	}
	words := strings.Fields(answer)
	return len(words) > 1 && slices.Contains(p.Right, words[1]), nil
}
