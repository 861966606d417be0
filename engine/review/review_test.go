package review

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/games/crystal"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/internal/picture"
)

// race is won by whoever plays first: the two groups in the middle share their last liberty, D4.
const race = `
	. X O O X O .
	. X O O X O .
	X X O O X O O
	. X X . X O .
	X X X O O O O
	. X X O . O .
	X . X O O . O`

func line(t *testing.T, start *rules.State, actions string) []*rules.State {
	t.Helper()
	states := []*rules.State{start}
	for action := range strings.FieldsSeq(actions) {
		states = append(states, picture.Play(t, states[len(states)-1], action))
	}
	return states
}

func finish(v *Verdict) Moment {
	for done := false; !done; {
		_, done = v.Step()
	}
	return v.Moment
}

func TestTheWorstMistakeComesFirstWithItsReason(t *testing.T) {
	start := draw(t, race)
	states := line(t, start, "A7 D4 pass pass")
	r := New(&cpu.CPU{}, states, board.Empty)
	for last := 0.0; last < 1; {
		progress, _ := r.Step()
		if progress < last {
			t.Fatalf("progress fell from %v to %v", last, progress)
		}
		last = progress
	}
	worst := r.Mistakes[0]
	if worst.Move != 1 || worst.Color != board.Black || worst.Better[0].Name(start.Layout()) != "D4" || worst.Reason != LeftInAtari || worst.PointsLost < 10 {
		t.Errorf("got %+v", worst)
	}
	if leads := r.Leads(); len(leads) != len(states) || leads[0]-leads[1] < 10 {
		t.Errorf("the leads are %v", leads)
	}
	if again := New(&cpu.CPU{}, states, board.Empty).Finish(); !reflect.DeepEqual(again.Mistakes, r.Mistakes) {
		t.Errorf("a second review differs: %+v", again.Mistakes)
	}
}

func TestOneOversightIsOneMoment(t *testing.T) {
	mistakes := New(&cpu.CPU{}, line(t, draw(t, race), "A7 G7 A6 G6"), board.White).Finish().Mistakes
	if len(mistakes) != 1 || mistakes[0].Color != board.White {
		t.Errorf("got %+v", mistakes)
	}
}

func TestCrystalGo(t *testing.T) {
	start := picture.Crystal(t, board.Black, `
		    . X . X .
		   X X X X X X
		  X X X X X X X
		 X X X X X X X X
		O O O O O O O O O
		 O O O O O O O O
		  . O O O O O O
		   O O O O O O
		    O O O O O`)
	mistakes := New(&cpu.CPU{}, line(t, start, "pass pass"), board.Black).Finish().Mistakes
	if len(mistakes) != 1 || mistakes[0].Move != 1 || mistakes[0].PointsLost < 10 || mistakes[0].Reason != MissedCapture {
		t.Errorf("got %+v", mistakes)
	}
}

func TestSetUpAndResignationAreNoMistakes(t *testing.T) {
	r, _ := record.Parse(`{"format": "hoshi-record", "version": 1, "game": "go", "size": 5, "actions": ["C3", "resign"],
		"edits": [{"before": 1, "empty": ["C3"], "white": ["C3", "B2", "D4"]}]}`)
	states, fault := r.Replay()
	if fault != nil {
		t.Fatal(fault)
	}
	if review := New(&cpu.CPU{}, states, board.Empty).Finish(); len(review.Mistakes) > 0 || len(review.Leads()) != 2 {
		t.Errorf("got %+v and %v", review.Mistakes, review.Leads())
	}
	if review := New(&cpu.CPU{}, states[:1], board.Empty).Finish(); len(review.Mistakes) > 0 || len(review.Leads()) != 1 {
		t.Errorf("a game without moves got %+v and %v", review.Mistakes, review.Leads())
	}
}

func TestHintAndJudge(t *testing.T) {
	var c cpu.CPU
	start := draw(t, race)
	if hint := finish(Hint(&c, start)); hint.Better[0].Name(start.Layout()) != "D4" || hint.Reason != LeftInAtari {
		t.Errorf("the hint is %+v", hint)
	}
	if good := finish(Judge(&c, picture.Play(t, start, "D4"))); good.PointsLost != 0 || good.Reason != "" {
		t.Errorf("the best move got %+v", good)
	}
	if bad := finish(Judge(&c, picture.Play(t, start, "A7"))); bad.PointsLost < 10 {
		t.Errorf("the blunder got %+v", bad)
	}
}

func TestEstimate(t *testing.T) {
	state := picture.Play(t, draw(t, race), "D4")
	look := Estimate(&cpu.CPU{}, state)
	for done := false; !done; {
		_, done = look.Step()
	}
	black, white := state.Layout().Names(look.Owned(board.Black)), state.Layout().Names(look.Owned(board.White))
	if !slices.Contains(black, "A4") || !slices.Contains(white, "G4") || slices.Contains(black, "B4") {
		t.Errorf("Black gets %v and White %v", black, white)
	}
}

func TestOnlyANewAtariIsWarnedOf(t *testing.T) {
	state := picture.Play(t, draw(t, reasonCases[0].drawing), "A7 B7")
	if groups := NewAtaris(state); len(groups) != 1 || state.Layout().Name(groups[0][0]) != "A7" {
		t.Errorf("got %v", groups)
	}
}

// Whatever the moves and whatever seems at stake, a proof's lines can be played.
func TestProofsAreLegalInRandomGames(t *testing.T) {
	rng, reasons := rand.New(rand.NewPCG(1, 2)), map[Reason]bool{}
	for _, game := range []rules.Game{gogame.Game{}, crystal.Game{}} {
		state, _ := game.Start(rules.Setup{})
		for state.Turns < 90 && !state.Over() {
			legal, _ := state.Options()
			pick := func() rules.Action { return legal[rng.IntN(len(legal))] }
			played, better := pick(), pick()
			proof := Explain(state, played, better, Clues{AtStake: func([]board.Point) bool { return rng.IntN(3) == 0 }})
			for first, rest := range map[rules.Action][]rules.Action{played: proof.AfterPlayed, better: proof.AfterBetter} {
				picture.Play(t, state, strings.Join(rules.Names(state.Layout(), append([]rules.Action{first}, rest...)), " "))
			}
			reasons[proof.Reason] = true
			state, _ = state.Play(played)
		}
	}
	if len(reasons) < 3 {
		t.Errorf("only %v came up", reasons)
	}
}

func TestAHintInTheOpeningClosesNoBorder(t *testing.T) {
	start, _ := gogame.Game{}.Start(rules.Setup{})
	for _, reply := range []string{"C3", "E3", "G4", "E4"} {
		state := picture.Play(t, start, "E5 "+reply)
		legal, _ := state.Options()
		for _, better := range legal {
			proof := Explain(state, rules.PassAction, better, Clues{AtStake: func([]board.Point) bool { return false }})
			if proof.Reason != "" {
				t.Errorf("after %s, %s has the reason %q", reply, better.Name(state.Layout()), proof.Reason)
			}
		}
	}
}

func TestASecondTryMustReachTheGoal(t *testing.T) {
	for _, c := range reasonCases {
		state := draw(t, c.drawing)
		action := func(name string) []rules.Action { return []rules.Action{picture.Play(t, state, name).Last} }
		proof := explain(t, state, c.played, c.better, true)
		mistake := Moment{Played: action(c.played), Better: action(c.better), Reason: proof.Reason, Points: proof.Points}
		hasGoal := !slices.Contains([]Reason{SelfAtari, LadderRun, LadderChase, OpenedEye}, c.reason)
		if mistake.isMendedBy(state, mistake.Better[0]) != hasGoal {
			t.Errorf("%s: the better move does not mend it", c.reason)
		}
		if c.reason != FilledEye && mistake.isMendedBy(state, rules.PassAction) {
			t.Errorf("%s: a pass mends it", c.reason)
		}
	}
}

// However much the mistake lost, no share of that excuses a wasted stone.
func TestASecondTryIsNotForgivenAWastedStone(t *testing.T) {
	state := picture.Go(t, board.Black, `
		. O . O X . .
		O O O O X . X
		. . . O X . .
		O O O O X X X
		X X X X O . O
		. X . X X X X
		X X X . . X .`)
	action := func(name string) []rules.Action { return []rules.Action{picture.Play(t, state, name).Last} }
	for _, reason := range []Reason{"", MissedCapture} {
		mistake := Moment{Played: action("pass"), Better: action("F3"), PointsLost: 500, Reason: reason, Points: []board.Point{state.Layout().Find("E3")}}
		for try, good := range map[string]bool{"F3": true, "A5": false, "B5": false, "A2": false} {
			answer := Retry(&cpu.CPU{}, picture.Play(t, state, try), mistake)
			for done := false; !done; {
				_, done = answer.Step()
			}
			if answer.Good != good {
				t.Errorf("with the reason %q, %s is good: %v", reason, try, answer.Good)
			}
		}
	}
}
