//go:build unix

// Command arena plays matches between Hoshi's CPU and other players. See docs/developers/cpu.md.
//
//	go run ./tools/arena -size 9 -games 100 wasm:850ms gnugo:10
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
)

const usage = `usage: arena [flags] PLAYER PLAYER

The players swap colours after each game. SIGTERM ends the match after the
game in progress. Times are CPU time for a move.
  strength:7         a rung of the ladder, from 1 to 12
  level:1, level:2   the lower levels
  native:100ms       level 3, compiled for this machine
  visits:400         level 3, by visits
  wasm:850ms         level 3, as the shipped WebAssembly under Node's V8
  wasm:850ms:public  the same, from a site that any version of Hoshi has built
  novice             captures, else escapes, else plays at random; passes after a pass
  novice:stubborn    the same, but passes only when nothing is left but its eyes
  uct:100ms          plain UCT with random playouts
  gnugo:10           GNU Go at that level
  gtp:COMMAND        any GTP engine

`

type match struct {
	game    rules.Game
	setup   rules.Setup
	names   [2]string
	players [2]player
	records string

	umpire *umpire // nil if games are played to the end

	tally
	moves [2]int
}

func main() {
	log.SetFlags(0)
	game := flag.String("game", "go", "go or crystal")
	size := flag.Int("size", 0, "the board's size, in Go")
	handicap := flag.Int("handicap", 0, "handicap stones for whoever is Black")
	ruleSet := flag.String("rules", "", "japanese or chinese, in Go")
	komi := flag.Float64("komi", math.NaN(), "the komi, in place of the usual one")
	cutShort := flag.Bool("cut-short", false, "end a game once a glance has found one side sure to win for six turns")
	count := flag.Int("games", 100, "the number of games")
	seed := flag.Uint64("seed", 1, "the first game's seed")
	records := flag.String("records", "", "a folder to write each game's record to")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	m := &match{game: games.Find(*game), setup: rules.Setup{Width: *size, Handicap: *handicap, Rules: *ruleSet}, records: *records}
	if !math.IsNaN(*komi) {
		m.setup.Komi, m.setup.HasKomi = *komi, true
	}
	if *cutShort {
		m.umpire = &umpire{}
	}
	if flag.NArg() != 2 || m.game == nil {
		flag.Usage()
		os.Exit(2)
	}
	m.names = [2]string(flag.Args())
	if err := m.run(*count, *seed); err != nil {
		log.Fatal(err)
	}
}

func (m *match) run(count int, seed uint64) (err error) {
	for i, name := range m.names {
		m.players[i], err = newPlayer(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		defer m.players[i].close()
	}
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM)
	for i := uint64(0); i == 0 || i < uint64(count) && len(stop) == 0; i++ {
		if err := m.play(seed + i); err != nil {
			return fmt.Errorf("the game with seed %d: %w", seed+i, err)
		}
	}
	m.print(m.names)
	for i, p := range m.players {
		fmt.Printf("%s: %v a move%s\n", m.names[i], (p.spent() / time.Duration(max(m.moves[i], 1))).Round(10*time.Microsecond), p.remarks())
	}
	return nil
}

func (m *match) play(seed uint64) error {
	state, reason := m.game.Start(m.setup)
	if reason != rules.Allowed {
		return fmt.Errorf("cannot start: %s", reason)
	}
	firstColor := board.White - board.Color(seed%2)
	r := &record.Record{Game: m.game, Setup: *state.Setup}
	r.Players[firstColor], r.Players[firstColor.Opponent()] = m.names[0], m.names[1]
	winner := board.Empty
	for winner == board.Empty && !state.Over() && state.Turns < 8*state.Layout().Len() {
		side := 0
		if state.ToPlay != firstColor {
			side = 1
		}
		action, err := m.players[side].move(state, r, seed*2+uint64(side))
		if err != nil {
			return fmt.Errorf("%s: %w", m.names[side], err)
		}
		name := action.Name(state.Layout())
		state, reason = state.Play(action)
		if reason != rules.Allowed {
			return fmt.Errorf("%s played %s: %s", m.names[side], name, reason)
		}
		m.moves[side]++
		r.Actions, r.Cursor = append(r.Actions, name), r.Cursor+1
		winner = state.Winner()
		if m.umpire != nil && winner == board.Empty {
			winner = m.umpire.winner(state)
		}
	}
	result := m.add(state, winner, firstColor)
	log.Printf("seed %d, as %s: %s after %d actions; %g of %d", seed, firstColor, result, state.Turns, m.wins, m.games)
	if m.records == "" {
		return nil
	}
	return os.WriteFile(filepath.Join(m.records, fmt.Sprintf("%d.json", seed)), r.JSON(), 0o644)
}
