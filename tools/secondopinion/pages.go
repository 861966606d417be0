package main

import (
	"encoding/json"
	"errors"
	"html"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
)

var (
	panelPattern    = regexp.MustCompile(`data-script="([^"]*)"`)
	viewerPattern   = regexp.MustCompile(`(?s)<figure class="viewer">(.*?)<script type="application/json">(.*?)</script>`)
	questionPattern = regexp.MustCompile(`viewer-question" data-step="s(\d+)"`)
)

// readQuestions returns the judged questions of a built page.
func readQuestions(path string) ([]question, error) {
	page, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var questions []question
	for _, match := range panelPattern.FindAllSubmatch(page, -1) {
		q, err := readLetters(html.UnescapeString(string(match[1])))
		if err != nil {
			return nil, err
		}
		questions = append(questions, q)
	}
	for _, match := range viewerPattern.FindAllSubmatch(page, -1) {
		var game struct{ Steps []step }
		err = json.Unmarshal(match[2], &game)
		if err != nil {
			return nil, err
		}
		for _, asked := range questionPattern.FindAllSubmatch(match[1], -1) {
			index, _ := strconv.Atoi(string(asked[1]))
			questions = append(questions, askedAt(game.Steps, index))
		}
	}
	return slices.DeleteFunc(questions, func(q question) bool { return len(q.wrong) == 0 }), nil
}

// readLetters reads a panel's script. Any kind but lettered points gives an empty question.
func readLetters(text string) (question, error) {
	var script struct {
		Kind, ID string
		Record   json.RawMessage
		Lines    []struct {
			Moves []string
			Right bool
		}
	}
	err := json.Unmarshal([]byte(text), &script)
	if err != nil || script.Kind != "letters" {
		return question{}, err
	}
	r, fault := record.Parse(string(script.Record))
	if fault != nil {
		return question{}, errors.New(string(fault.Code))
	}
	states, fault := r.Replay()
	if fault != nil {
		return question{}, errors.New(string(fault.Code))
	}
	state := states[len(states)-1]
	q := question{name: script.ID, size: state.Layout().Width, toPlay: state.ToPlay.String(), stones: [][2]string{}}
	for _, color := range []board.Color{board.Black, board.White} {
		for _, name := range state.Layout().Names(state.Position.Points(color)) {
			q.stones = append(q.stones, [2]string{color.String(), name})
		}
	}
	for _, line := range script.Lines {
		if line.Right {
			q.right = append(q.right, line.Moves[0])
		} else {
			q.wrong = append(q.wrong, line.Moves[0])
		}
	}
	return q, nil
}

// step is a position of a `game` block, as its difference from its parent.
type step struct {
	Parent, Number int
	Move           struct{ Action, Color string }
	Points         map[int][]string // the first of each is its classes
}

// askedAt returns the question at a step. The move that was played is right, and its variations are wrong.
func askedAt(steps []step, index int) question {
	size := int(math.Sqrt(float64(len(steps[0].Points))))
	q := question{name: "move " + strconv.Itoa(steps[index].Number+1), size: size, stones: [][2]string{}}
	layout := board.NewGrid(size, size)
	for p := range layout.Len() {
		latest := index
		for steps[latest].Points[p] == nil {
			latest = steps[latest].Parent
		}
		color := board.ParseColor(strings.Fields(steps[latest].Points[p][0])[1])
		if color != board.Empty {
			q.stones = append(q.stones, [2]string{color.String(), layout.Name(board.Point(p))})
		}
	}
	for _, s := range steps {
		switch {
		case s.Parent != index:
		case q.right == nil:
			q.toPlay, q.right = s.Move.Color, []string{s.Move.Action}
		default:
			q.wrong = append(q.wrong, s.Move.Action)
		}
	}
	return q
}
