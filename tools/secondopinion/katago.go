package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// settings make KataGo use one core. Its buffers fit the board, which is much faster on a small one.
const settings = "numAnalysisThreads=1,numSearchThreads=1,numEigenThreadsPerModel=1,nnMaxBatchSize=1," +
	"nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=10,reportAnalysisWinratesAs=BLACK,wideRootNoise=0," +
	"nnRandomize=false,maxBoardXSizeForNNBuffer=%[1]d,maxBoardYSizeForNNBuffer=%[1]d"

// katago runs KataGo's analysis engine, once for each size of board.
type katago struct {
	program, model string
	visits         int
	engines        map[int]*engine
}

type engine struct {
	command *exec.Cmd
	queries io.WriteCloser
	replies *json.Decoder
}

func (k *katago) engineFor(size int) (*engine, error) {
	if k.engines[size] != nil {
		return k.engines[size], nil
	}
	command := exec.Command(k.program, "analysis", "-model", k.model, "-config", os.DevNull, "-override-config", fmt.Sprintf(settings, size))
	queries, inErr := command.StdinPipe()
	replies, outErr := command.StdoutPipe()
	err := errors.Join(inErr, outErr, command.Start())
	if err != nil {
		return nil, err
	}
	if k.engines == nil {
		k.engines = map[int]*engine{}
	}
	k.engines[size] = &engine{command, queries, json.NewDecoder(replies)}
	return k.engines[size], nil
}

// leadAfter returns the lead that KataGo expects for the player who makes a move.
func (k *katago) leadAfter(q question, move string) (float64, error) {
	e, err := k.engineFor(q.size)
	if err != nil {
		return 0, err
	}
	err = json.NewEncoder(e.queries).Encode(map[string]any{
		"id": q.name, "rules": "japanese", "komi": 6.5, "boardXSize": q.size, "boardYSize": q.size, "maxVisits": k.visits,
		"initialStones": q.stones, "moves": [][2]string{{q.toPlay, move}},
	})
	if err != nil {
		return 0, err
	}
	var reply struct {
		Error    string
		RootInfo *struct{ ScoreLead float64 }
	}
	for reply.RootInfo == nil && reply.Error == "" {
		err = e.replies.Decode(&reply)
		if err != nil {
			return 0, fmt.Errorf("KataGo stopped; check -katago and -model: %w", err)
		}
	}
	if reply.Error != "" {
		return 0, errors.New(reply.Error)
	}
	if strings.HasPrefix(q.toPlay, "w") {
		return -reply.RootInfo.ScoreLead, nil
	}
	return reply.RootInfo.ScoreLead, nil
}

func (k *katago) stop() {
	for _, e := range k.engines {
		_ = e.queries.Close() // the answers are all in
		_ = e.command.Wait()
	}
}
