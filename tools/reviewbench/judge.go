package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
)

const fullVisits = 50

const settings = "numAnalysisThreads=1,numSearchThreads=1,numEigenThreadsPerModel=1,nnMaxBatchSize=1," +
	"maxBoardXSizeForNNBuffer=9,maxBoardYSizeForNNBuffer=9,requireMaxBoardSize=true,wideRootNoise=0," +
	"nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=10,reportAnalysisWinratesAs=BLACK,logToStderr=false"

// judge is KataGo's analysis engine, started when the cache first lacks an answer.
type judge struct {
	program, model string
	// contenders is how many of a game's costliest moves get the full visits; 0 is all its moves.
	contenders int

	process *exec.Cmd
	in      io.WriteCloser
	out     *json.Decoder
}

func (j *judge) start() (err error) {
	if j.model == "" {
		return errors.New("the cache lacks KataGo's judgement: name its network with -model")
	}
	j.process = exec.Command(j.program, "analysis", "-model", j.model, "-config", "/dev/null", "-override-config", settings)
	if j.in, err = j.process.StdinPipe(); err != nil {
		return err
	}
	out, err := j.process.StdoutPipe()
	if err != nil {
		return err
	}
	j.out = json.NewDecoder(out)
	return j.process.Start()
}

func (j *judge) close() {
	if j.in != nil {
		_ = j.in.Close() // which ends it
		_ = j.process.Wait()
	}
}

// look makes sure that the game holds the lead after each number of moves, and reports whether any was new.
func (j *judge) look(g *game, visits int, turns []int) (bool, error) {
	if g.Leads[visits] == nil {
		g.Leads[visits] = map[int]float64{}
	}
	slices.Sort(turns)
	turns = slices.DeleteFunc(slices.Compact(turns), func(turn int) bool { _, known := g.Leads[visits][turn]; return known })
	if len(turns) == 0 {
		return false, nil
	}
	if j.process == nil {
		if err := j.start(); err != nil {
			return false, err
		}
	}
	var moves [][2]string
	for i, action := range g.Actions {
		moves = append(moves, [2]string{"BW"[i%2 : i%2+1], action})
	}
	query := map[string]any{"id": "game", "moves": moves, "rules": "japanese", "komi": g.states[0].Setup.Komi,
		"boardXSize": 9, "boardYSize": 9, "analyzeTurns": turns, "maxVisits": visits}
	if err := json.NewEncoder(j.in).Encode(query); err != nil {
		return false, fmt.Errorf("KataGo: %w", err)
	}
	for range turns {
		var reply struct {
			Error, Warning string
			TurnNumber     int
			RootInfo       struct{ ScoreLead float64 }
		}
		if err := j.out.Decode(&reply); err != nil {
			return false, fmt.Errorf("KataGo: %w", err)
		}
		if problem := reply.Error + reply.Warning; problem != "" {
			return false, errors.New("KataGo: " + problem)
		}
		g.Leads[visits][reply.TurnNumber] = reply.RootInfo.ScoreLead
	}
	return true, g.save()
}

// rank returns the game's moves, counted from 1, the costliest first. Those
// in contention, and those named, are judged at the full visits.
func (j *judge) rank(g *game, named ...int) ([]int, error) {
	moves := make([]int, len(g.Actions))
	for i := range moves {
		moves[i] = i + 1
	}
	if _, err := j.look(g, 1, append([]int{0}, moves...)); err != nil {
		return nil, err
	}
	for {
		slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(g.loss(b), g.loss(a)) })
		var turns []int
		for place, move := range moves {
			if j.contenders == 0 || place < j.contenders || slices.Contains(named, move) {
				turns = append(turns, move-1, move)
			}
		}
		if more, err := j.look(g, fullVisits, turns); !more || err != nil {
			return moves, err
		}
	}
}

// loss is how far the mover's lead falls with a move, by the deepest look at each side of it.
func (g *game) loss(move int) float64 {
	lead := func(turn int) float64 {
		if full, known := g.Leads[fullVisits][turn]; known {
			return full
		}
		return g.Leads[1][turn]
	}
	if move%2 == 0 {
		return lead(move) - lead(move-1)
	}
	return lead(move-1) - lead(move)
}
