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

const visits = 50

const settings = "numAnalysisThreads=1,numSearchThreads=1,numEigenThreadsPerModel=1,nnMaxBatchSize=1," +
	"maxBoardXSizeForNNBuffer=9,maxBoardYSizeForNNBuffer=9,requireMaxBoardSize=true,wideRootNoise=0," +
	"nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=10,reportAnalysisWinratesAs=BLACK,logToStderr=false"

// judge is KataGo's analysis engine, started when the cache first lacks an answer.
type judge struct {
	program, model string

	process *exec.Cmd
	in      io.WriteCloser
	out     *json.Decoder
}

func (j *judge) start() (err error) {
	if j.model == "" {
		return errors.New("the cache lacks KataGo's judgement: name its network with -model")
	}
	j.process = exec.Command(j.program, "analysis", "-model", j.model, "-config", "/dev/null", "-override-config", settings)
	j.in, err = j.process.StdinPipe()
	if err != nil {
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

// look gives the game the lead of each of its positions.
func (j *judge) look(g *game) error {
	if j.process == nil {
		if err := j.start(); err != nil {
			return err
		}
	}
	turns := []int{0}
	var moves [][2]string
	for i, action := range g.Actions {
		moves = append(moves, [2]string{"BW"[i%2 : i%2+1], action})
		turns = append(turns, i+1)
	}
	query := map[string]any{"id": "game", "moves": moves, "rules": "japanese", "komi": g.states[0].Setup.Komi,
		"boardXSize": 9, "boardYSize": 9, "analyzeTurns": turns, "maxVisits": visits}
	if err := json.NewEncoder(j.in).Encode(query); err != nil {
		return fmt.Errorf("KataGo: %w", err)
	}
	g.Leads = make([]float64, len(turns))
	for range turns {
		var reply struct {
			Error, Warning string
			TurnNumber     int
			RootInfo       struct{ ScoreLead float64 }
		}
		if err := j.out.Decode(&reply); err != nil {
			return fmt.Errorf("KataGo: %w", err)
		}
		if problem := reply.Error + reply.Warning; problem != "" {
			return errors.New("KataGo: " + problem)
		}
		g.Leads[reply.TurnNumber] = reply.RootInfo.ScoreLead
	}
	return g.save()
}

// rank returns the game's moves, counted from 1, the costliest first.
func (j *judge) rank(g *game) ([]int, error) {
	if g.Leads == nil {
		if err := j.look(g); err != nil {
			return nil, err
		}
	}
	moves := make([]int, len(g.Actions))
	for i := range moves {
		moves[i] = i + 1
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(g.loss(b), g.loss(a)) })
	return moves, nil
}

// loss is how far the mover's lead falls with a move.
func (g *game) loss(move int) float64 {
	if move%2 == 0 {
		return g.Leads[move] - g.Leads[move-1]
	}
	return g.Leads[move-1] - g.Leads[move]
}
