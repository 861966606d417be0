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
	"github.com/hoshi-go/hoshi/engine/score"
)

const usage = `usage: arena [flags] PLAYER PLAYER

The players swap colours after each game. SIGTERM ends the match after the
game in progress. Times are CPU time for a move.
  level:1, level:2   the lower levels
  native:100ms       level 3, compiled for this machine
  visits:400         level 3, by visits
  wasm:850ms         level 3, as the shipped WebAssembly under Node's V8
  novice             captures, else escapes, else plays at random; passes after a pass
  novice:stubborn    the same, but passes only when nothing is left but its eyes
  uct:100ms          plain UCT with random playouts
  gnugo:10           GNU Go at that level
  gtp:COMMAND        any GTP engine

`

// longGame is the length within which games of CrystalGo should end.
const longGame = 200

type match struct {
	game    rules.Game
	setup   rules.Setup
	names   [2]string
	players [2]player
	records string

	games, long, turns int
	wins, blackWins    float64 // a draw is half
	moves              [2]int
}

func main() {
	log.SetFlags(0)
	game := flag.String("game", "go", "go or crystal")
	size := flag.Int("size", 0, "the board's size, in Go")
	handicap := flag.Int("handicap", 0, "handicap stones for whoever is Black")
	count := flag.Int("games", 100, "the number of games")
	seed := flag.Uint64("seed", 1, "the first game's seed")
	records := flag.String("records", "", "a folder to write each game's record to")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	m := &match{game: games.Find(*game), setup: rules.Setup{Width: *size, Handicap: *handicap}, records: *records}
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
	fmt.Printf("%s against %s: %s\n", m.names[0], m.names[1], share(m.wins, m.games))
	fmt.Printf("Black: %s\n", share(m.blackWins, m.games))
	fmt.Printf("%d actions a game; %d games took more than %d\n", m.turns/m.games, m.long, longGame)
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
	for !state.Over() && state.Turns < 8*state.Layout().Len() {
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
	}
	m.tally(state, firstColor, seed)
	if m.records == "" {
		return nil
	}
	return os.WriteFile(filepath.Join(m.records, fmt.Sprintf("%d.json", seed)), r.JSON(), 0o644)
}

func (m *match) tally(end *rules.State, firstColor board.Color, seed uint64) {
	winner, result := end.Winner(), "resignation"
	if winner == board.Empty {
		count := score.Of(end, score.Dead(end))
		winner, result = count.Winner(), fmt.Sprintf("%s with %d gaps", count.Result(), len(count.Open))
	}
	points := [3]float64{0.5, 0.5, 0.5}
	if winner != board.Empty {
		points[winner], points[winner.Opponent()] = 1, 0
	}
	m.games, m.turns = m.games+1, m.turns+end.Turns
	m.wins, m.blackWins = m.wins+points[firstColor], m.blackWins+points[board.Black]
	if end.Turns > longGame {
		m.long++
	}
	log.Printf("seed %d, as %s: %s after %d actions; %g of %d", seed, firstColor, result, end.Turns, m.wins, m.games)
}

// share gives a win rate with its 95% Wilson interval.
func share(wins float64, games int) string {
	const z = 1.96
	n := float64(games)
	middle := (wins + z*z/2) / (n + z*z)
	margin := z / (n + z*z) * math.Sqrt(wins*(n-wins)/n+z*z/4)
	return fmt.Sprintf("%g of %d, %.0f%% (%.0f to %.0f%%)", wins, games, 100*wins/n, 100*(middle-margin), 100*(middle+margin))
}
