package gamefile_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/api"
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
	"github.com/hoshi-go/hoshi/internal/peer"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

type expected struct {
	Size, Handicap, Moves, Games int
	Komi                         *float64
	BlackName                    *string `json:"black_name"`
	WhiteName                    *string `json:"white_name"`
	Result                       string
	Black, White, Features       []string
	Captures                     struct{ Black, White int }
}

func eachRealFile(t *testing.T, check func(*testing.T, *gamefile.File, expected)) {
	dir := testenv.SharedData(t, "sgf")
	data, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var cases map[string]expected
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for name, want := range cases {
		t.Run(name, func(t *testing.T) {
			file, err := gamefile.Read(filepath.Join(dir, name))
			if err != nil {
				t.Fatal(err)
			}
			check(t, file, want)
		})
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func sorted(names []string) string { return strings.Join(slices.Sorted(slices.Values(names)), " ") }

func checkGame(t *testing.T, file *sgf.File, want expected) {
	t.Helper()
	last := file.LastPlayed()
	same(t, "size", last.Setup.Width, want.Size)
	same(t, "handicap", last.Setup.Handicap, want.Handicap)
	same(t, "moves", last.Turns, want.Moves)
	same(t, "captures", last.Captures, [3]int{0, want.Captures.Black, want.Captures.White})
	same(t, "black", sorted(last.Layout().Names(last.Position.Points(board.Black))), sorted(want.Black))
	same(t, "white", sorted(last.Layout().Names(last.Position.Points(board.White))), sorted(want.White))
	if want.Komi != nil {
		same(t, "komi", last.Setup.Komi, *want.Komi)
	}
	for color, name := range [3]*string{nil, want.BlackName, want.WhiteName} {
		if name != nil {
			same(t, "name", file.Record.Players[color], *name)
		}
	}
}

func TestRealFilesGiveTheirExpectedValues(t *testing.T) {
	eachRealFile(t, func(t *testing.T, file *gamefile.File, want expected) {
		checkGame(t, file.File, want)
		same(t, "result", file.Root.Info("RE"), want.Result)
		same(t, "further games", slices.Contains(file.Notices, sgf.Notice{Code: sgf.DroppedGames, Count: want.Games - 1}), want.Games > 1)
	})
}

func export(t *testing.T, file *gamefile.File) string {
	t.Helper()
	if file.Record.Dead == nil {
		file.Record.Dead = []string{} // finding them is slow, and is tested elsewhere
	}
	text, fault := sgf.Export(file.Record, file.States)
	if fault != nil {
		t.Fatal(fault)
	}
	return text
}

func TestRealFilesSurviveBothExports(t *testing.T) {
	eachRealFile(t, func(t *testing.T, file *gamefile.File, want expected) {
		for _, text := range []string{string(file.Record.JSON()), export(t, file)} {
			again, fault := sgf.Read(text)
			if fault != nil {
				t.Fatal(fault)
			}
			checkGame(t, again, want)
			same(t, "turn", again.Last().ToPlay, file.Last().ToPlay)
			same(t, "resigned", again.Last().Resigned, file.Last().Resigned)
		}
	})
}

func TestExportsLoadInGNUGo(t *testing.T) {
	gnugo, path := peer.GNUGo(t), filepath.Join(t.TempDir(), "export.sgf")
	eachRealFile(t, func(t *testing.T, file *gamefile.File, want expected) {
		text := export(t, file)
		if strings.Contains(text, "AE[") {
			t.Skip("GNU Go ignores the removal of stones")
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		gnugo.Must(t, "loadsgf %s", path)
		same(t, "black", sorted(strings.Fields(gnugo.Must(t, "list_stones black"))), sorted(want.Black))
		same(t, "white", sorted(strings.Fields(gnugo.Must(t, "list_stones white"))), sorted(want.White))
		same(t, "captures", gnugo.Must(t, "captures black"), strconv.Itoa(want.Captures.Black))
		same(t, "komi", gnugo.Must(t, "get_komi"), strconv.FormatFloat(file.Last().Setup.Komi, 'f', 1, 64))
	})
}

// outline lists a parsed game's nodes with their properties, in a form that does not depend on how they were written.
func outline(root *sgf.Node, l *board.Layout) []string {
	var lines []string
	for pending := []*sgf.Node{root}; len(pending) > 0; {
		node := pending[len(pending)-1]
		pending = append(pending[:len(pending)-1], node.Children...)
		facts := []string{strconv.Itoa(len(node.Children)), node.Comment()}
		for _, property := range node.Properties {
			values := property.Values
			switch property.Name {
			case "GM", "FF", "CA", "SZ", "C", "PL", "M": // rewritten in the present version's form
				continue
			case "L": // the first version's letters become labels
				for i, value := range values {
					facts = append(facts, "LB "+value+":"+string(rune('a'+i)))
				}
				continue
			case "B", "W", "AB", "AW", "AE", "CR", "SQ", "TR", "MA", "SL", "TB", "TW":
				points, _ := property.Points(l)
				values = l.Names(points)
			}
			for _, value := range values {
				facts = append(facts, property.Name+" "+value)
			}
		}
		lines = append(lines, sorted(facts))
	}
	return lines
}

func TestRealFilesSurviveAsTrees(t *testing.T) {
	eachRealFile(t, func(t *testing.T, file *gamefile.File, want expected) {
		game, fault := file.Tree()
		if fault != nil {
			t.Fatal(fault)
		}
		text, _ := sgf.WriteTree(game)
		again, fault := sgf.Read(text)
		if fault != nil {
			t.Fatal(fault)
		}
		checkGame(t, again, want)
		l := file.Last().Layout()
		before, after := outline(file.Root, l), outline(again.Root, l)
		same(t, "nodes", len(after), len(before))
		for i := range min(len(before), len(after)) {
			same(t, "node", after[i], before[i])
		}
	})
}

// ask calls the engine as the study board does.
func ask(t *testing.T, request map[string]any) (result struct {
	Games []string
	SGF   string
}) {
	t.Helper()
	text, _ := json.Marshal(request)
	reply := (&api.Engine{}).Call(string(text))
	if err := json.Unmarshal(reply, &struct{ Result any }{&result}); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEveryGameOfARealFileSurvivesTheStudyBoard(t *testing.T) {
	eachRealFile(t, func(t *testing.T, file *gamefile.File, _ expected) {
		opened := ask(t, map[string]any{"op": "studyOpen", "text": file.Source.Text}).Games
		count := 0
		for before := range sgf.Games(file.Source.Text) {
			edit := map[string]any{"type": "promote"} // at the root it changes nothing, but the game is written again
			after, _, fault := sgf.Parse(ask(t, map[string]any{"op": "studyShow", "sgf": opened[count], "edit": edit}).SGF)
			if fault != nil {
				t.Fatal(fault)
			}
			start, _ := sgf.Start(before)
			same(t, "game", strings.Join(outline(after, start.Layout()), "\n"), strings.Join(outline(before, start.Layout()), "\n"))
			count++
		}
		same(t, "games", len(opened), count)
	})
}
