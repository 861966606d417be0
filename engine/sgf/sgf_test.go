package sgf_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/view"
)

func read(tb testing.TB, text string) *sgf.File {
	tb.Helper()
	file, fault := sgf.Read(text)
	if fault != nil {
		tb.Fatalf("%.80q: %+v", text, fault)
	}
	return file
}

func summary(file *sgf.File) string {
	last := file.Last()
	stones := func(c board.Color) []string { return last.Layout().Names(last.Position.Points(c)) }
	return fmt.Sprint(stones(board.Black), stones(board.White), " ", file.LastPlayed().Turns, " ", last.ToPlay)
}

var dialects = map[string]string{
	"(;SZ[9];B[aa];W[ii])": "[A9] [J1] 2 black",
	"From: (Ann) (;-)\n\n( ;SiZe[9]\n;Black [aa] ; White[ii]) bye": "[A9] [J1] 2 black",
	"\ufeff(;sz[ 9 ]\u3000;b[AA]\t;w[ii\r\n])":                     "[A9] [J1] 2 black",
	"(SZ[9]B[aa];;W[ii];)":                                         "[A9] [J1] 2 black",
	"(;SZ[9](;B[aa](;W[ii])(;W[bb]))(;B[cc]))(;SZ[":                "[A9] [J1] 2 black",
	"(;SZ[9]C[Ann [3k]: hi];B[aa]C[a\\]b\\\\];W[ii])":              "[A9] [J1] 2 black",
	"(;B[tt];W[];B[ss])":                                           "[T1] [] 3 white",
	"(;SZ[3:2]AB[ba:ab]AW[ca]PL[W])":                               "[A1 A2 B1 B2] [C2] 0 white",
	"(;SZ[9];W[aa];W[bb];B[cc])":                                   "[C7] [A9 B8] 3 white",
	"(;SZ[9];B[aa];AE[aa]AW[bb];AB[bb][cc];AE[cc];W[aa])":          "[B8] [A9] 2 black",
	"(;SZ[9]HA[2];AB[cg][gc])":                                     "[C3 G7] [] 0 white",
	"(;SZ[9]HA[2];B[aa];B[bb])":                                    "[A9 B8] [] 2 white",
	"(;SZ[9]HA[3];W[aa])":                                          "[] [A9] 1 black",
	"(;SZ[3]RU[NZ]AB[aa]AW[ab][bb][ca];B[ba])":                     "[] [A2 B2 C3] 1 white",
	"(;SZ[9]RE[W+Resign];B[aa])":                                   "[A9] [] 1 white",
	"(;)":                                                          "[] [] 0 black",
}

func TestDialects(t *testing.T) {
	for text, want := range dialects {
		if got := summary(read(t, text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestKomi(t *testing.T) {
	for properties, want := range map[string]float64{
		"": 0, "KM[6,5]": 6.5, "KM[-59.50]": -59.5, "KM[six]": 0, "KM[100]": 100,
		"KM[375]": 7.5, "KM[750]": 7.5, "KM[325]": 6.5, "KM[650]": 6.5, "KM[350]RU[Chinese]": 7,
		"KM[50]AP[GNU Go]AP[foxwq]": 0.5, "KM[7]AP[foxwq]": 7, "KM[250]AP[Hoshi:1]": 250,
	} {
		if got := read(t, "(;"+properties+")").Last().Setup.Komi; got != want {
			t.Errorf("%s: got %v, want %v", properties, got, want)
		}
	}
}

func TestWhatIsDroppedIsSaid(t *testing.T) {
	got := read(t, "(;KM[?]C[hi](;B[aa]TR[aa])(;B[bb])(;B[cc]))(;)").Notices
	want := []sgf.Notice{{Code: sgf.DroppedGames, Count: 1}, {Code: sgf.DroppedVariations, Count: 2}, {Code: sgf.DroppedComments, Count: 2}, {Code: sgf.DroppedKomi, Count: 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAVariationKeepsItsCommentAndMarks(t *testing.T) {
	root := read(t, "(;SZ[5](;B[aa])(;B[cc]C[One\\\r\n line\r\nTwo \\]]TR[cc]LB[aa:a:b][zz:x]AR[aa:ee]))").Root
	start, _ := sgf.Start(root)
	node := root.Children[1]
	state, fault := node.Apply(start)
	if fault != nil || node.Comment() != "One line\nTwo ]" {
		t.Fatalf("fault %v, comment %q", fault, node.Comment())
	}
	scene := node.Scene(state)
	if scene.Notes[12].Mark != view.Triangle || scene.Notes[0].Label != "a:b" || !slices.Equal(scene.Lines, []view.Line{{From: 0, To: 24, Arrow: true}}) {
		t.Errorf("notes %v, lines %v", scene.Notes, scene.Lines)
	}
}

func export(tb testing.TB, file *sgf.File) string {
	tb.Helper()
	text, fault := sgf.Export(file.Record, file.States)
	if fault != nil {
		tb.Fatal(fault)
	}
	return text
}

func TestExport(t *testing.T) {
	const head = `{"format":"hoshi-record","version":1,"game":"go",`
	const opening = "(;GM[1]FF[4]CA[UTF-8]AP[Hoshi:1]RU[Japanese]"
	for members, want := range map[string]string{
		`"size":9,"handicap":2,"players":{"black":"Peña]","white":"a\\"},"actions":["E5","resign"],"resigned":"black"}`: `SZ[9]KM[0]HA[2]PB[Peña\]]PW[a\\]RE[W+R]AB[gc][cg]PL[W]` + "\n;W[ee])\n",
		`"size":5,"height":2,"actions":["C1","A1","C2","pass","pass"],"dead":["A1"]}`:                                   "SZ[5:2]KM[6.5]HA[0]RE[B+2.5]\n;B[cb];W[ab];B[ca];W[];B[]TW[]TB[aa][ba][da][ea][ab][bb][db][eb])\n",
	} {
		file := read(t, head+members)
		if got := export(t, file); got != opening+want {
			t.Errorf("got  %q\nwant %q", got, opening+want)
		}
		if again := read(t, opening+want); string(again.Record.JSON()) != string(file.Record.JSON()) {
			t.Errorf("came back as %s", again.Record.JSON())
		}
	}
}

func TestAGameKeepsItsRulesAndFactsThroughARecord(t *testing.T) {
	const walls = "SZ[5]KM[4.5]AB[ca:ce][aa][ac]AW[da:de]"
	for text, wants := range map[string][]string{
		"(;RU[chinese]" + walls + ";W[];B[])":                                         {"RU[Chinese]", "RE[B+0.5]"},
		"(;RU[AGA]RE[B+1.5]" + walls + ";W[];B[])":                                    {"RU[AGA]", "RE[B+1.5]"},
		"(;RE[W+T]DT[1846-09-11]BR[4d]WR[8d]EV[A \\] match];B[qd])":                   {"RE[W+T]", "DT[1846-09-11]", "BR[4d]", "WR[8d]", "EV[A \\] match]"},
		`(;XH[{"moves":1,"captureGoal":3,"table":{"cpu":{"white":2}}}]RE[W+R];B[qd])`: {`"captureGoal":3,"table":{"cpu":{"white":2}}`},
	} {
		exported := export(t, read(t, string(read(t, text).Record.JSON())))
		for _, want := range wants {
			if !strings.Contains(exported, want) {
				t.Errorf("%s lost %s in %s", text, want, exported)
			}
		}
	}
}

func TestWhatIsReadDifferentlyIsSaid(t *testing.T) {
	const ko = "SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[];B[]"
	for text, want := range map[string][]sgf.Notice{
		"(;RU[Chinese]" + ko + ")":       nil,
		"(;RU[Chinese]" + ko + ";W[bb])": {{Code: sgf.RepeatsAllowed, Count: 1}},
		"(;RU[NZ])":                      {{Code: sgf.NearlyChinese, Count: 1, Text: "NZ"}},
		"(;RU[Korean])":                  {{Code: sgf.NearlyJapanese, Count: 1, Text: "Korean"}},
		"(;HA[4];W[ee])":                 {{Code: sgf.HandicapUnplaced, Count: 4}},
		"(;HA[2];B[dd];B[pp];W[ee])":     nil,
		`{"format":"hoshi-record","version":1,"game":"go","rules":"ours","actions":[]}`: {{Code: sgf.NearlyJapanese, Count: 1, Text: "ours"}},
	} {
		if got := read(t, text).Notices; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

// largeFiles fill a number of bytes in the ways that could cost most.
var largeFiles = map[string]func(bytes int) string{
	"nesting":    func(n int) string { return strings.Repeat("(;C[]", n/6) + strings.Repeat(")", n/6) },
	"variations": func(n int) string { return "(;C[]" + strings.Repeat("(;B[aa])", n/8-1) + ")" },
	"games":      func(n int) string { return strings.Repeat("(;B[aa])", n/8) },
	"properties": func(n int) string { return "(;" + strings.Repeat("A[]", n/3-1) + ")" },
	"turns":      func(n int) string { return "(" + strings.Repeat(";PL[W];PL[B]", n/12-1) + ")" },
	"rectangles": func(n int) string { return "(;AB" + strings.Repeat("[aa:ss]", n/7-1) + ")" },
	"territory":  func(n int) string { return "(" + strings.Repeat(";TB[aa:ss]", n/10-1) + ")" },
	"escapes":    func(n int) string { return "(;C[" + strings.Repeat("\\][a] b", n/7-1) + "])" },
	"preamble":   func(n int) string { return strings.Repeat("(a ", n/3-1) + "(;)" },
	"recordExtra": func(n int) string {
		return `{"format":"hoshi-record","version":1,"game":"go","actions":[],"x":[` + strings.Repeat(`"\u00e9 abcdef",`, n/16-5) + "0]}"
	},
}

func TestLargeFilesOpen(t *testing.T) {
	for _, build := range largeFiles {
		read(t, build(record.MaxBytes/16))
	}
	read(t, largeFiles["nesting"](record.MaxBytes))
}

func TestLimitsAreRefused(t *testing.T) {
	for want, text := range map[record.Code]string{
		record.TooManyActions: "(" + strings.Repeat(";B[];W[]", 2049) + ")",
		sgf.TooMuchSetup:      "(" + strings.Repeat(";AB[aa:ss];AE[aa:ss]", 100) + ")",
	} {
		if _, fault := sgf.Read(text); fault == nil || fault.Code != want {
			t.Errorf("got %+v, want %s", fault, want)
		}
	}
}

// Growth is linear if each kind has the same speed, and bytes per byte, at both sizes.
func BenchmarkRead(b *testing.B) {
	for name, build := range largeFiles {
		for _, size := range []int{record.MaxBytes / 16, record.MaxBytes} {
			b.Run(fmt.Sprintf("%s/%dKiB", name, size>>10), func(b *testing.B) {
				text := build(size)
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					read(b, text)
				}
			})
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range dialects {
		f.Add(text)
	}
	f.Add("(;SZ[5]KM[375]PB[a\\]];B[cc]LB[aa:x]AR[aa:bb];W[aa];B[];W[]TB[aa:bb]TW[]XD[cc])")
	f.Add(`(;CA[gbk]RU[Chinese]RE[W+T]XH[{"moves":2,"done":["black"\],"resumedAt":1}](;B[];W[])(;AB[zz]TR[aa]))`)
	f.Fuzz(func(t *testing.T, text string) {
		sgf.Encoding(text, func(label string) (string, string) { return label, text })
		file, fault := sgf.Read(text)
		if fault != nil {
			if fault.Offset < 0 || fault.Offset > len(text) {
				t.Fatalf("the fault %+v is outside the text", fault)
			}
			return
		}
		if file.Root == nil {
			return
		}
		for node := file.Root; node != nil; node = node.Next() {
			node.Scene(file.Last())
		}
		if file.Record.Dead == nil {
			file.Record.Dead = []string{} // playouts would slow the search
		}
		if game, fault := file.Tree(); fault == nil {
			written, _ := sgf.WriteTree(game)
			if got, want := summary(read(t, written)), summary(file); got != want {
				t.Fatalf("%s came back from the tree %s as %s", want, written, got)
			}
		}
		for _, written := range []string{string(file.Record.JSON()), export(t, file)} {
			if got, want := summary(read(t, written)), summary(file); got != want {
				t.Fatalf("%s came back from %s as %s", want, written, got)
			}
		}
	})
}
