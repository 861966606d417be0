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

const searchVisits = 50

const settings = "numAnalysisThreads=1,numSearchThreads=1,numEigenThreadsPerModel=1,nnMaxBatchSize=1," +
	"maxBoardXSizeForNNBuffer=%[1]d,maxBoardYSizeForNNBuffer=%[1]d,requireMaxBoardSize=true,wideRootNoise=0," +
	"nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=10,reportAnalysisWinratesAs=BLACK,logToStderr=false"

// judge is KataGo's analysis engine, started when the cache first lacks an answer.
type judge struct {
	program, model string
	// suspects is how many of the moves that look costliest at one visit are searched.
	suspects int

	process *exec.Cmd
	in      io.WriteCloser
	out     *json.Decoder
}

func (j *judge) start(size int) (err error) {
	if j.model == "" {
		return errors.New("the cache lacks KataGo's judgement: name its network with -model")
	}
	j.process = exec.Command(j.program, "analysis", "-model", j.model, "-config", "/dev/null", "-override-config", fmt.Sprintf(settings, size))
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

// fill adds to leads those that it lacks of some turns.
func (j *judge) fill(g *game, leads map[int]float64, turns []int, visits int) error {
	turns = slices.Compact(slices.Sorted(slices.Values(turns)))
	turns = slices.DeleteFunc(turns, func(turn int) bool {
		_, known := leads[turn]
		return known
	})
	if len(turns) == 0 {
		return nil
	}
	if j.process == nil {
		if err := j.start(g.size); err != nil {
			return err
		}
	}
	var moves [][2]string
	for i, action := range g.Actions {
		moves = append(moves, [2]string{"BW"[i%2 : i%2+1], action})
	}
	query := map[string]any{"id": "game", "moves": moves, "rules": "japanese", "komi": g.states[0].Setup.Komi,
		"boardXSize": g.size, "boardYSize": g.size, "analyzeTurns": turns, "maxVisits": visits}
	if err := json.NewEncoder(j.in).Encode(query); err != nil {
		return fmt.Errorf("KataGo: %w", err)
	}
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
		leads[reply.TurnNumber] = reply.RootInfo.ScoreLead
	}
	return g.save()
}

// rank returns the suspects and the review's worst move, counted from 1, the costliest by a search first.
func (j *judge) rank(g *game, reviewsWorst int) ([]int, error) {
	var moves []int
	for i := range g.Actions {
		moves = append(moves, i+1)
	}
	if err := j.fill(g, g.Glanced, turnsAround(moves), 1); err != nil {
		return nil, err
	}
	sortByLoss(moves, g.Glanced)
	moves = moves[:min(len(moves), j.suspects)]
	if !slices.Contains(moves, reviewsWorst) {
		moves = append(moves, reviewsWorst)
	}
	err := j.fill(g, g.Searched, turnsAround(moves), searchVisits)
	sortByLoss(moves, g.Searched)
	return moves, err
}

func turnsAround(moves []int) (turns []int) {
	for _, move := range moves {
		turns = append(turns, move-1, move)
	}
	return turns
}

func sortByLoss(moves []int, leads map[int]float64) {
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(loss(b, leads), loss(a, leads)) })
}

// loss is how far the mover's lead falls with a move.
func loss(move int, leads map[int]float64) float64 {
	if move%2 == 0 {
		return leads[move] - leads[move-1]
	}
	return leads[move-1] - leads[move]
}
