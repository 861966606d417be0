package lesson_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/api"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
)

// studyReport is what the study board says of an exercise.
type studyReport struct {
	Block   string
	Flaw    *struct{ Code string }
	Finding struct {
		Proved    bool
		Solutions []string
	}
}

func proveOnStudyBoard(t *testing.T, game string) (report studyReport) {
	t.Helper()
	request, _ := json.Marshal(map[string]string{"op": "studyProve", "sgf": game})
	reply := (&api.Engine{}).Call(string(request))
	if err := json.Unmarshal(reply, &struct{ Result any }{&report}); err != nil || report.Block == "" {
		t.Fatalf("%s gets %s", game, reply)
	}
	return report
}

// randomCorner is a walled white group with some stones thrown into its space, a goal, and a commented first move.
func randomCorner(random *rand.Rand) string {
	stones := ""
	space := []string{"aa", "ba", "ca", "ab"}
	for _, p := range space {
		if color := random.IntN(6); color < 2 {
			stones += "A" + "BW"[color:color+1] + "[" + p + "]"
		}
	}
	goal := []string{"HG[kill B18]", "HG[live B18]PL[W]", "HG[kill B18]HR[ko]", "HG[capture B18]HW[2]"}[random.IntN(4)]
	mover := "B"
	if strings.Contains(goal, "PL[W]") {
		mover = "W"
	}
	return fmt.Sprintf("(;SZ[19]AB[ad][bd][cd][dd][ed][ec][eb][ea]AW[ac][bc][cc][dc][db][da][bb][cb]%s%s;%s[%s]C[Why.])",
		stones, goal, mover, space[random.IntN(len(space))])
}

func TestTheStudyBoardAndTheCheckAgree(t *testing.T) {
	t.Parallel()
	random, sound := rand.New(rand.NewPCG(1, 2)), 0
	for range 40 {
		report := proveOnStudyBoard(t, randomCorner(random))
		checked := read(lesson.Kinds(""), report.Block+"\n", nil)
		if refused := strings.Contains(checked.faults, "error:"); refused != (report.Flaw != nil) {
			t.Errorf("the study board says %+v, and the check:\n%s\nof\n%s", report.Flaw, checked.faults, report.Block)
		}
		if report.Flaw != nil {
			continue
		}
		sound++
		if got := checked.reports[0]; got.Proved != report.Finding.Proved || !slices.Equal(got.Solutions, report.Finding.Solutions) {
			t.Errorf("the study board finds %+v, and the check %v, in\n%s", report.Finding, got.Solutions, report.Block)
		}
	}
	if sound < 5 {
		t.Errorf("only %d exercises were sound", sound)
	}
}
