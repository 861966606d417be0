//go:build unix

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/cpu/novice"
	"github.com/hoshi-go/hoshi/engine/cpu/rave"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/peer"
)

type player interface {
	// move gets the same seed throughout a game.
	move(state *rules.State, r *record.Record, seed uint64) (rules.Action, error)
	// spent is the CPU time of all moves so far, or 0 if that is unknown.
	spent() time.Duration
	remarks() string
	close()
}

func newPlayer(name string) (player, error) {
	kind, setting, _ := strings.Cut(name, ":")
	duration, site, _ := strings.Cut(setting, ":")
	limit, timeErr := time.ParseDuration(duration)
	number, numberErr := strconv.Atoi(setting)
	switch kind {
	case "level":
		if number < cpu.MinLevel || number > cpu.MaxLevel {
			return nil, fmt.Errorf("the levels are %d to %d", cpu.MinLevel, cpu.MaxLevel)
		}
		return hoshi(cpu.Options{Level: number}), nil
	case "strength":
		if number < cpu.MinStrength || number > cpu.MaxStrength {
			return nil, fmt.Errorf("the strengths are %d to %d", cpu.MinStrength, cpu.MaxStrength)
		}
		return hoshi(cpu.Options{Strength: number}), nil
	case "visits":
		return hoshi(cpu.Options{Level: cpu.MaxLevel, Visits: number}), numberErr
	case "native":
		clock := func() float64 { return cpuTime().Seconds() * 1000 }
		return hoshi(cpu.Options{Level: cpu.MaxLevel, Clock: clock, Millis: limit.Seconds() * 1000}), timeErr
	case "wasm":
		if timeErr != nil {
			return nil, timeErr
		}
		return startWASM(limit, site)
	case "novice":
		return &local{choose: func(state *rules.State, seed uint64) rules.Action {
			return novice.Move(state, rand.New(rand.NewPCG(seed, uint64(state.Turns))), setting == "stubborn")
		}}, nil
	case "uct":
		return &local{choose: func(state *rules.State, seed uint64) rules.Action {
			end := cpuTime() + limit
			return rave.PlainUCT(state, seed<<16+uint64(state.Turns), func() bool { return cpuTime() < end })
		}}, timeErr
	case "gnugo":
		path, err := exec.LookPath("gnugo")
		if err != nil {
			path = "/usr/games/gnugo"
		}
		return startGTP([]string{path, "--mode", "gtp", "--japanese-rules", "--level", setting})
	case "gtp":
		return startGTP(strings.Fields(setting))
	}
	return nil, errors.New("no such player; see -help")
}

// cpuTime is this process's, so that a busy machine does not weaken a player.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// local is a player in this process.
type local struct {
	choose func(state *rules.State, seed uint64) rules.Action
	total  time.Duration
}

func hoshi(options cpu.Options) player {
	var c cpu.CPU
	return &local{choose: func(state *rules.State, seed uint64) rules.Action {
		options.Seed = seed
		return c.Move(state, options)
	}}
}

func (l *local) move(state *rules.State, _ *record.Record, seed uint64) (rules.Action, error) {
	start := cpuTime()
	action := l.choose(state, seed)
	l.total += cpuTime() - start
	return action, nil
}

func (l *local) spent() time.Duration { return l.total }
func (*local) remarks() string        { return "" }
func (*local) close()                 {}

// remote is a GTP engine.
type remote struct {
	engine *peer.Engine
	seed   uint64
}

func startGTP(command []string) (player, error) {
	if len(command) == 0 {
		return nil, errors.New("the command is missing")
	}
	engine, err := peer.Start(command[0], command[1:]...)
	return &remote{engine: engine}, err
}

func (g *remote) move(state *rules.State, _ *record.Record, seed uint64) (rules.Action, error) {
	l := state.Layout()
	var commands []string
	if seed != g.seed {
		g.seed = seed
		_, _ = g.engine.Ask("set_random_seed %d", seed) // only GNU Go has it
		commands = []string{fmt.Sprint("boardsize ", l.Width), "clear_board", fmt.Sprint("komi ", state.Setup.Komi)}
		if state.Setup.Handicap > 0 {
			commands = append(commands, fmt.Sprint("fixed_handicap ", state.Setup.Handicap))
		}
	}
	if state.Mover != board.Empty {
		commands = append(commands, fmt.Sprint("play ", state.Mover, " ", state.Last.Name(l)))
	}
	var answer string
	for _, command := range append(commands, fmt.Sprint("genmove ", state.ToPlay)) {
		var err error
		answer, err = g.engine.Ask("%s", command)
		if err != nil {
			return rules.NoAction, err
		}
	}
	action, _ := rules.ParseAction(l, answer)
	return action, nil
}

func (g *remote) spent() time.Duration {
	answer, _ := g.engine.Ask("cputime")
	seconds, _ := time.ParseDuration(answer + "s")
	return seconds
}

func (*remote) remarks() string { return ", by its own account" }
func (g *remote) close()        { g.engine.Close() }
