package gtp

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

func serve(t testing.TB, level int, input string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(strings.NewReader(input), &out, Options{Level: level, MoveTime: 5 * time.Millisecond, Seed: 1}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// converse runs lines of "command -> answer". The answer is a regular expression, and "= " if left out.
func converse(t *testing.T, script string) {
	t.Helper()
	var commands, wants []string
	for line := range strings.Lines(strings.TrimSpace(script)) {
		command, want, found := strings.Cut(strings.TrimSpace(line), " -> ")
		if !found {
			want = "= "
		}
		commands, wants = append(commands, command), append(wants, want)
	}
	answers := strings.Split(serve(t, 3, strings.Join(commands, "\n")), "\n\n")
	if len(answers) != len(commands)+1 {
		t.Fatalf("%d answers to %d commands: %q", len(answers)-1, len(commands), answers)
	}
	for i, want := range wants {
		if !regexp.MustCompile("^(?s:" + want + ")$").MatchString(answers[i]) {
			t.Errorf("%s: got %q, want %q", commands[i], answers[i], want)
		}
	}
}

func TestFraming(t *testing.T) {
	input := "\ufeff1 protocol_version\r\n\r\n# a comment\n \t\n22\tNAME # why\x00\n3\nnonsense\n" +
		"4 play " + strings.Repeat("x", 3*maxLine) + "\n5 quit\nname\n"
	want := "=1 2\n\n=22 Hoshi\n\n?3 unknown command\n\n? unknown command\n\n" +
		"?4 syntax error: the line is longer than 65536 bytes\n\n=5 \n\n"
	if got := serve(t, 1, input); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMoves(t *testing.T) {
	converse(t, `
		known_command genmove -> = true
		known_command dance -> = false
		list_commands -> = boardsize\n.*\nversion
		boardsize 20 -> \? unacceptable size
		boardsize 0 -> \? unacceptable size
		boardsize nine -> \? syntax error
		undo -> \? cannot undo
		play -> \? syntax error
		play red A1 -> \? syntax error
		play b I3 -> \? syntax error
		play b T19 -> \? illegal move
		play BLACK a1
		play B b2
		play b C1
		play w A2
		play w A2 -> \? illegal move
		play w B1
		komi 0.5
		play b A1 -> \? illegal move
		undo
		get_komi -> = 0.5
		showboard -> = \n 9 .* 2 O X \. .*\n 1 X \. X .*\n   A B C D E F G H J\n.*captured 0, White \(O\) 0\.
		play b PASS
		play w pass
		genmove w -> = [A-J]\d
		genmove w -> = [A-J]\d
		rectangular_boardsize 3 2
		reg_genmove b -> = [A-C][12]
		undo -> \? cannot undo
		boardsize 2
		genmove b -> = ([AB][12]|pass)
		boardsize 19
		genmove white -> = [C-R]\d+`)
}

func TestARectangleIsNotTakenForASquare(t *testing.T) {
	converse(t, `
		boardsize 9 13
		play b J13
		play w K1 -> \? illegal move
		boardsize 9 13 2 -> \? syntax error
		komi 6 5 -> \? syntax error`)
}

func TestChineseRules(t *testing.T) {
	converse(t, `
		kgs-rules aga -> \? unknown rules
		kgs-rules chinese
		boardsize 7
		komi 0.5
		fixed_handicap 4 -> = .*
		final_score -> = B\+44.5
		boardsize 2
		play b A1
		play w B2
		play b A2
		play w B1
		play b A1
		play w A2
		play b A1 -> \? illegal move`)
}

func TestHandicaps(t *testing.T) {
	converse(t, `
		fixed_handicap 1 -> \? invalid number of stones
		fixed_handicap 10 -> \? invalid number of stones
		fixed_handicap 5 -> = C3 G7 C7 G3 E5
		fixed_handicap 2 -> \? board not empty
		undo -> \? cannot undo
		clear_board
		set_free_handicap A1 -> \? bad vertex list
		set_free_handicap A1 A1 -> \? bad vertex list
		set_free_handicap A1 pass -> \? bad vertex list
		set_free_handicap A1 b2
		play w B2 -> \? illegal move
		clear_board
		place_free_handicap 81 -> \? invalid number of stones
		place_free_handicap 11 -> = C3 G7( [A-J]\d){9}
		boardsize 5
		place_free_handicap 2 -> = [A-E]\d [A-E]\d`)
}

func TestLoadingAndCounting(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"walls.sgf":  "(;SZ[7]KM[0.5]RE[B+R]AB[da:dg]AW[ea:eg];W[bb];B[bc];W[];B[cb])",
		"seki.sgf":   "(;SZ[9]KM[0]AB[ca:cg][dg:gg][gh][gi][ah][bh][bi]AW[ba:bg][ag][ch:fh][di][fi])",
		"broken.sgf": "(;SZ[7];B[aa];W[aa])",
	} {
		if err := os.WriteFile(filepath.Clean(name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	converse(t, `
		loadsgf absent.sgf -> \? cannot load file: .+
		loadsgf broken.sgf -> \? cannot load file: broken.sgf:1:.+
		loadsgf walls.sgf 2 -> = black
		play b B5
		loadsgf walls.sgf -> = white
		final_status_list dead -> = B6
		final_status_list seki
		final_status_list odd -> \? syntax error
		final_score -> = B\+5\.5
		komi 6
		final_score -> = 0
		loadsgf seki.sgf -> = (black|white)
		final_status_list seki -> = A2 B1 B2\nC2 D1 D2 E2 F1 F2`)
}

func TestClocks(t *testing.T) {
	state, _ := gogame.Game{}.Start(rules.Setup{})
	var c clocks
	check := func(err error, want time.Duration) {
		t.Helper()
		if got := min(c.allowance(state), time.Hour); err != nil || got != want {
			t.Errorf("got %v and %v, want %v", got, err, want)
		}
	}
	check(nil, time.Hour)
	check(c.set([]string{"40", "0", "0"}), time.Second)
	c.spend(board.Black, 20*time.Second)
	check(nil, time.Second/2)
	check(c.update([]string{"b", "4", "10"}), 300*time.Millisecond)
	check(c.set([]string{"0", "5", "0"}), time.Hour)
	check(c.setByKind([]string{"byoyomi", "0", "4", "3"}), 3*time.Second)
}

func TestSeedRepeatsGames(t *testing.T) {
	game := strings.Repeat("genmove b\ngenmove w\n", 4)
	first, both := serve(t, 1, game), serve(t, 1, game+"clear_board\n"+game)
	if !strings.HasPrefix(both, first) || strings.HasSuffix(both, first) {
		t.Errorf("the first game should repeat and the second differ: %q, %q", first, both)
	}
}

func FuzzServe(f *testing.F) {
	f.Add("1 boardsize 3\nplace_free_handicap 8\ngenmove w\nundo\nfinal_score\n")
	f.Add("boardsize 2\nkomi -1000\ntime_left b 0 0\nplay b @a1\ngenmove b\ngenmove b\ngenmove b\ngenmove b\nshowboard")
	f.Fuzz(func(t *testing.T, input string) {
		if strings.Contains(strings.ToLower(input), "sgf") {
			t.Skip("it would read any file")
		}
		for answer := range strings.SplitSeq(strings.TrimSuffix(serve(t, 1, input+"\nname"), "\n\n"), "\n\n") {
			if answer == "" || answer[0] != '=' && answer[0] != '?' {
				t.Fatalf("a bad answer: %q", answer)
			}
		}
	})
}
