package main

import (
	"slices"
	"strconv"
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
	err := setUp(gnugo, p.Size, strings.Fields(p.Black), strings.Fields(p.White))
	if err != nil {
		return false, err
	}
	answer, err := gnugo.Ask("%s %s", commands[kind], targets)
	if err != nil {
		return false, err
	}
	words := strings.Fields(answer)
	return len(words) > 1 && slices.Contains(p.Right, words[1]), nil
}

func setUp(gnugo *peer.Engine, size int, black, white []string) error {
	commands := []string{"boardsize " + strconv.Itoa(size), "clear_board"}
	for _, stone := range black {
		commands = append(commands, "play black "+stone)
	}
	for _, stone := range white {
		commands = append(commands, "play white "+stone)
	}
	for _, command := range commands {
		_, err := gnugo.Ask("%s", command)
		if err != nil {
			return err
		}
	}
	return nil
}
