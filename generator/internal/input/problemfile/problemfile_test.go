package problemfile

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

func TestWords(t *testing.T) {
	for want, comments := range map[verdict][]string{
		right: {
			"RIGHT", "White dies.RIGHT", "CORRECT\n\nOne eye.", "+", "+ well played", "Correct", "correct!", "Correct move!", "Right, it is dead.",
			"Also correct and it is still a ko.", "This is also correct.", "That's right!", "White is dead. Correct!", "Solution 2", "Success", "Well done!",
			"Correct (ko)", "Ｃｏｒｒｅｃｔ", "正解", "正解です。", "【正解図】", "これも正解。", "正解图1", "正解：黑先活", "回答正确", "恭喜你，答对了！", "黑成功",
			"CHOICERIGHT", "a snapbackRIGHT", "RIGHTCHOICE", "RIGHTGood shape", "Or play ARIGHT", "Black succeeds.", "Wrong for White.RIGHT",
			"정해", "정답입니다.", "정해도", "¡Correcto!", "También es correcto.", "Respuesta correcta", "Solución",
		},
		wrong: {
			"WRONG", "Wrong. White escapes.", "Wrong order", "Incorrect", "NOT CORRECT", "That is not correct.", "Almost correct, but White lives.", "-",
			"Failure 1", "A mistake: White lives.", "Sorry, try again.", "Wrong. Correct: A.", "不正解", "失敗図", "残念！", "失败图", "黑失败", "错误", "不正确",
			"Well done! WRONG", "Wrong! RIGHT is to play A.", "It is not RIGHT yet", "Black fails.", "白成功", "White succeeds",
			"실패", "오답입니다", "Incorrecto", "No es correcto.", "Error",
		},
		unmarked: {
			"", "The right side is bigger.", "Right side first", "The correct move is A.", "Correct answer is at A.", "Correct?", "Is this correct?",
			"Bad aji remains.", "White made a mistake.", "Mistake by White", "Brighter days", "正解はAです。", "正解图中黑1是要点", "正解是A位", "これは正解ではない",
			"白失败", "White fails", "+5 points", "ALRIGHT", "The RIGHT move is A", "Look at the upper RIGHT",
			"정답은 A입니다", "La jugada correcta es A", "- a list", "Malas noticias",
		},
	} {
		for _, comment := range comments {
			if got := (Words{}).read(comment, board.Black); got != want {
				t.Errorf("%q is read as %d, not %d", comment, got, want)
			}
		}
	}
	own := Words{Right: []string{"Richtig", "gut"}, Wrong: []string{"nicht richtig"}}
	for comment, want := range map[string]verdict{"Richtig!": right, "Tot. GUT so.": right, "Nicht richtig": wrong, "Guter Versuch": unmarked} {
		if got := own.read(comment, board.Black); got != want {
			t.Errorf("%q is read as %d, not %d", comment, got, want)
		}
	}
}

func TestKeywordsAreNotShown(t *testing.T) {
	for comment, want := range map[string]string{
		"A snapbackCHOICERIGHT": "A snapback", "FORCEWhich one?": "Which one?", "+Dead": "Dead", "CORRECT\nOne eye.": "\nOne eye.",
		"+5 points": "+5 points", "White is FORCED": "White is FORCED", "See the RIGHT side": "See the RIGHT side",
	} {
		if got := withoutKeywords(comment); got != want {
			t.Errorf("%q is shown as %q, not %q", comment, got, want)
		}
	}
}

func readAll(text string) (problems []*Problem, warnings string) {
	var log diag.Log
	for _, entry := range Find(&diag.File{Path: "a.sgf", Text: text}) {
		problems = append(problems, entry.Read(Options{}, &log))
	}
	for _, d := range log.Sorted() {
		warnings += d.Message + "\n"
	}
	return problems, warnings
}

// describe lists the right lines with a plus and the wrong ones with a minus, and ends with "?" after a guess.
func describe(p *Problem) string {
	var lines []string
	for _, l := range p.Lines {
		if l.Right {
			lines = append(lines, "+"+strings.Join(l.Moves, ","))
		} else if !l.CommentOnly {
			lines = append(lines, "-"+strings.Join(l.Moves, ","))
		}
	}
	if p.Guess != nil || p.OpenChoice != nil {
		lines = append(lines, "?")
	}
	return strings.Join(lines, " ")
}

func TestLines(t *testing.T) {
	for _, c := range []struct{ name, variations, want, warning string }{
		{"one line needs no mark", ";B[aa];W[ba];B[ca]", "+A5,B5,C5", ""},
		{"the opponent's choices need none", ";B[aa](;W[ba];B[ca])(;W[ca];B[ba])", "+A5,B5,C5 +A5,C5,B5", ""},
		{"a guess is no secret", "(;B[aa])(;B[ba])", "+A5 -B5 ?", ""},
		{"the one line that is not wrong", "(;B[aa];W[ba]C[Wrong])(;B[ba])", "-A5,B5 +B5", ""},
		{"BM", "(;B[aa]BM[1];W[ba])(;B[ba])", "-A5,B5 +B5", ""},
		{"the opponent's BM is not the learner's", "(;B[ba])(;B[aa]TE[1];W[ba]BM[1];B[ca])", "-B5 +A5,B5,C5", ""},
		{"nor is the opponent's TE", "(;B[aa];W[ba]TE[1])(;B[ba]TE[1])", "-A5,B5 +B5", ""},
		{"a good move does not mend a bad one", "(;B[aa]BM[1];W[ba];B[ca]TE[1])(;B[ba]GB[1])", "-A5,B5,C5 +B5", ""},
		{"WV marks every wrong line", "(;B[aa]WV[])(;B[ba])(;B[ca])", "-A5 +B5 +C5", ""},
		{"a node's name", "(;B[aa]N[失败图])(;B[ba]N[正解图];W[aa];B[ca])", "-A5 +B5,A5,C5", ""},
		{"a title before the moves", "(;C[Failure];B[aa])(;N[Solution];B[ba];W[aa])", "-A5 +B5,A5", ""},
		{"a verdict after the moves", "(;B[aa])(;B[ba];C[RIGHT])", "-A5 +B5", ""},
		{"later marks narrow an earlier one", ";B[aa]TE[1];W[ba](;B[ca])(;B[da]C[RIGHT])", "-A5,B5,C5 +A5,B5,D5", ""},
		{"RIGHT ends the problem", ";B[aa];W[ba];B[ca]C[RIGHT];W[da];B[ea]", "+A5,B5,C5", ""},
		{"right, whatever follows", "(;B[aa]C[Correct];W[ba];B[ca]C[Wrong])", "+A5", ""},
		{"CHOICE comes first", ";B[aa](;W[ba];B[ca]C[RIGHT])(;W[ca];B[ba]C[RIGHT CHOICE])", "+A5,C5,B5 +A5,B5,C5", ""},
		{"keywords that run together", ";B[aa](;W[ba];B[ca]C[RIGHT])(;W[ca];B[ba]C[deadCHOICERIGHT])", "+A5,C5,B5 +A5,B5,C5", ""},
		{"a choice after the last mark is no secret", ";B[aa]N[Solution];W[ba](;B[ca])(;B[da])", "+A5,B5,C5 +A5,B5,D5 ?", ""},
		{"NOTTHIS is never played", ";B[aa](;W[ba]C[NOTTHIS];B[ca]C[RIGHT])(;W[ca];B[ba]C[RIGHT])", "+A5,C5,B5", ""},
		{"an illegal move cuts its variation", "(;B[aa];W[aa])(;B[ba]C[RIGHT])", "-A5 +B5", "a stone is already there"},
		{"a cut solution stays right", "(;B[ba])(;B[aa];W[ca];W[da];B[ea]C[RIGHT])", "-B5 +A5,C5", "take turns"},
		{"the other side's variations are cut", "(;B[aa])(;W[aa]C[Correct])", "+A5", "take turns"},
		{"added stones cut a variation", "(;B[aa]C[RIGHT])(;B[ba];AW[ca];W[da])", "+A5 -B5", "cannot be added"},
	} {
		problems, warnings := readAll("(;SZ[5]AB[ee]AW[de]" + c.variations + ")")
		if got := describe(problems[0]); got != c.want || (c.warning == "") != (warnings == "") || !strings.Contains(warnings, c.warning) {
			t.Errorf("%s: got %s, want %s\n%s", c.name, got, c.want, warnings)
		}
	}
}

func TestBooks(t *testing.T) {
	for text, want := range map[string]string{
		"(;SZ[5]C[One]AB[aa];B[bb])(;SZ[7]C[Two]AB[aa];W[bb])":                          "One 5 black, Two 7 white",
		"(;SZ[5]C[Title page])(;SZ[5];C[One]AB[aa])":                                    "One 5 black",
		"(;SZ[5]C[All](;AB[aa];B[bb])(;C[Two];AB[bb]PL[W])(;C[The end]))":               "All 5 black, Two 5 white",
		"(;SZ[5](;C[I](;AB[aa]C[One])(;AB[bb]C[白先]))(;C[II](;SZ[9]AB[cc])))":            "One 5 black, 白先 5 white, II 9 black",
		"(;SZ[5]AB[aa]AW[bb]C[Base](;AW[cc];B[dd])(;AE[bb]C[White to play and live.]))": "Base 5 black, White to play and live. 5 white",
		"(;SZ[5]AB[aa]C[One]PL[W](;C[Right];B[cc])(;C[Wrong];B[dd]))":                   "One 5 black",
	} {
		problems, warnings := readAll(text)
		var got []string
		for _, p := range problems {
			got = append(got, p.Prompt.Source+" "+string(rune('0'+p.Start.Layout().Width))+" "+p.Start.ToPlay.String())
		}
		if strings.Join(got, ", ") != want || warnings != "" {
			t.Errorf("%s: got %q, want %q\n%s", text, got, want, warnings)
		}
	}
}

func TestSplitPrompt(t *testing.T) {
	for comment, want := range map[string][2]string{
		"Black to play.\n\nhttps://example.org/": {"", "https://example.org/"},
		"白先":                                     {"", ""},
		"Black to play and kill.":                {"Black to play and kill.", ""},
		"Live. See https://example.org/":         {"Live. See https://example.org/", ""},
	} {
		if task, credit := SplitPrompt(comment); [2]string{task, credit} != want {
			t.Errorf("%q: got %q and %q", comment, task, credit)
		}
	}
}

func TestKindsAsked(t *testing.T) {
	for want, prompts := range map[string][]string{
		"[kill live]": {"", "Problem 12", "problem 3: White to play", "第１２問 黒先"},
		"[kill]":      {"Black to kill.", "黒先白死", "黑先杀白", "Juegan negras y matan"},
		"[live]":      {"White to play and live", "12. 黒先活", "흑선 살기"},
		"[]":          {"Find the biggest point.", "Can Black live or kill?", "Black to live in ko", "Which skill is needed?"},
	} {
		for _, prompt := range prompts {
			if got := fmt.Sprint(KindsAsked(prompt)); got != want {
				t.Errorf("%q: got %s, want %s", prompt, got, want)
			}
		}
	}
}

func TestCrop(t *testing.T) {
	for properties, want := range map[string]view.Crop{
		"":                   {Right: 6, Bottom: 6},
		"VW[aa:hg]":          {Right: 8, Bottom: 7},
		"VW[aa][hg]":         {Right: 8, Bottom: 7},
		"VW[aa:cc];B[ee]":    {Right: 5, Bottom: 5},
		"VW[]":               {Right: 6, Bottom: 6},
		"VW[aa:zz]":          {Right: 6, Bottom: 6},
		"VW[aa:ss]":          {},
		";B[aa]LB[ha:A]C[A]": {Right: 10, Bottom: 6},
	} {
		problems, _ := readAll("(;AB[cc]AW[dd]" + properties + ")")
		if got := problems[0].Scene.Crop; got != want {
			t.Errorf("%s: got %v, want %v", properties, got, want)
		}
	}
}

// TestRealProblems holds the reader against a plain search for the word with which these files end their solutions.
func TestRealProblems(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(testenv.SharedData(t, "problems"), "sgf", "*.sgf"))
	called := regexp.MustCompile(`;\s*[BW]\[\w*\][^;()]*?\bC\[(?:Correct|Also correct|This is also correct)`)
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		problems, warnings := readAll(string(text))
		if len(problems) != 1 || problems[0] == nil || problems[0].Guess != nil || warnings != "" {
			t.Fatalf("%s: %s", name, warnings)
		}
		var ends []int
		for _, match := range called.FindAllIndex(text, -1) {
			ends = append(ends, match[0]+strings.IndexAny(string(text[match[0]:]), "BW"))
		}
		isEnd := func(at diag.Place) bool { return slices.Contains(ends, at.Offset) }
		var accepted []diag.Place
		for _, l := range problems[0].Lines {
			if l.Right && !slices.ContainsFunc(l.Places, isEnd) {
				t.Errorf("%s: %v is accepted, though the authors do not call it correct", name, l.Moves)
			}
			if l.Right {
				accepted = append(accepted, l.Places...)
			}
		}
		for _, end := range ends {
			if !slices.ContainsFunc(accepted, func(at diag.Place) bool { return at.Offset == end }) {
				t.Errorf("%s: the correct move at byte %d is not accepted", name, end)
			}
		}
	}
}

// FuzzRead checks that no file crashes the reader, and that every line that it gives can be played.
func FuzzRead(f *testing.F) {
	f.Add("(;SZ[5]VW[aa:cc](;AB[aa]PL[W](;W[ba]C[RIGHT]LB[cc:A];B[]PL[B];W[cc])(;B[cc]))(;AW[bb];B[aa]TE[1];AE[aa]))(;HV[crystal]HF[e4];B[a1])")
	f.Fuzz(func(t *testing.T, text string) {
		problems, _ := readAll(text)
		for _, p := range slices.DeleteFunc(problems, func(p *Problem) bool { return p == nil }) {
			for _, l := range p.Lines {
				state := p.Start
				for _, name := range l.Moves {
					action, _ := rules.ParseAction(state.Layout(), name)
					state, _ = state.Play(action)
					if state == nil {
						t.Fatalf("%v cannot be played", l.Moves)
					}
				}
			}
		}
	})
}
