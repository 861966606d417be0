package gamefile

import (
	"fmt"
	"strings"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// wording is a message, in which {} stands for the fault's text, and what to do.
type wording struct{ message, suggestion string }

var faults = map[record.Code]wording{
	record.TooLarge:       {"this file is larger than 2 MiB", "save the one game that you want in a file of its own"},
	record.NotJSON:        {"the record is not valid JSON from here on", "look for a missing comma, quote or bracket, or export the game again"},
	record.NotARecord:     {"this JSON is not a Hoshi record", `a record starts {"format": "hoshi-record", "version": 1`},
	record.NewerVersion:   {"this record comes from a newer version of Hoshi", "update Hoshi to read it"},
	record.UnknownGame:    {"there is no game called `{}`", ""},
	record.BadField:       {"`{}` is missing, repeated or has a wrong value", "docs/developers/formats.md lists what a record holds"},
	record.TooManyActions: {"the game has more than 4,096 moves", "remove the moves from here on"},
	record.BadDead:        {"{} is marked dead, but no stone is there at the end", "take it out of `dead`"},
	sgf.NotSGF:            {"this is neither an SGF file nor a Hoshi record", "an SGF game starts with `(;` and a record with `{`"},
	sgf.UnclosedValue:     {"the `[` after `{}` is never closed", "add the `]`; if the file was cut off, fetch it again"},
	sgf.UnclosedGame:      {"the file ends in the middle of the game", "add the missing `)`; if the file was cut off, fetch it again"},
	sgf.MissingValue:      {"`{}` has no value in square brackets", "write a move as `B[dd]`, and a `]` inside a comment as `\\]`"},
	sgf.Unexpected:        {"`{}` does not belong here", "remove it; a `]` inside a comment is written `\\]`"},
	sgf.NotGo:             {"`{}` is not the game of Go", "a file of Go has `GM[1]`"},
	sgf.BadSize:           {"`{}` is not a board size from 2 to 19", "write it as `SZ[19]`, or `SZ[9:13]` for a rectangle"},
	sgf.BadPoint:          {"`{}` is not a point on this board", "a point is two letters, from `aa` at the top left; check `SZ` too"},
	sgf.TooMuchSetup:      {"the game sets up more than 50,000 stones", "save the positions in separate files"},
}

var reasons = map[rules.Reason]string{
	rules.NoSuchPoint: "there is no such point on this board",
	rules.Occupied:    "a stone is already there",
	rules.Suicide:     "it is suicide: it leaves its own stones without a liberty",
	rules.Ko:          "it takes back a ko at once",
	rules.Repetition:  "it is a repetition of an earlier position",
	rules.NotACenter:  "a flip needs an empty inner point with exactly three lines",
	rules.NoFlips:     "this game has no flips",
	rules.GameOver:    "the game is already over",
	rules.ActionLimit: "a game has at most 4,096 moves",
	rules.BadSize:     "Go takes a `size` from 2 to 19, and CrystalGo takes none",
	rules.BadHandicap: "a `handicap` in Go is 2 to 5 stones from 9×9 up, 2 to 9 from 13×13 up, and at most 4 on 7×7 and even sizes",
	rules.BadRules:    "Go takes the `rules` japanese or chinese, and CrystalGo has only its own",
}

// Why says in English why the rules refuse something.
func Why(reason rules.Reason) string { return reasons[reason] }

// Explain turns a fault in a game file into a diagnostic.
func Explain(source *diag.File, fault *record.Fault) *diag.Diagnostic {
	at := source.At(fault.Offset)
	switch fault.Code {
	case record.BadAction:
		return at.Errorf("move %d, %s, cannot be played: %s", fault.Move, fault.Text, Why(fault.Reason)).
			Suggest("correct this move, or remove it and the moves after it")
	case record.BadSetup:
		return at.Errorf("cannot set up %s: %s", strings.TrimSpace("the board "+fault.Text), Why(fault.Reason)).
			Suggest("docs/developers/formats.md lists what a record holds")
	}
	words := faults[fault.Code]
	d := at.Errorf("%s", strings.Replace(words.message, "{}", fault.Text, 1)).Suggest("%s", words.suggestion)
	if fault.Code == record.UnknownGame {
		d.SuggestOneOf(fault.Text, games.Names())
	}
	return d
}

// Dropped says in English what the record leaves out of the file, or reads differently.
func (f *File) Dropped() []string {
	var sentences []string
	for _, notice := range f.Notices {
		sentences = append(sentences, map[string]string{
			sgf.DroppedGames:      fmt.Sprintf("only the first of %d games was read", notice.Count+1),
			sgf.DroppedVariations: fmt.Sprintf("only the main line was read (variations left out: %d)", notice.Count),
			sgf.DroppedComments:   fmt.Sprintf("comments and marks were left out (moves that have them: %d)", notice.Count),
			sgf.DroppedSuicides:   fmt.Sprintf("suicides were read as passes that remove the stones (%d)", notice.Count),
			sgf.DroppedKomi:       "the komi could not be read, so it is 0",
			sgf.NearlyChinese:     fmt.Sprintf("Hoshi does not have the rules %q, so it uses Chinese rules, which also count area; the count may differ by a few points", notice.Text),
			sgf.NearlyJapanese:    fmt.Sprintf("Hoshi does not have the rules %q, so it uses Japanese rules; the count may differ", notice.Text),
			sgf.RepeatsAllowed:    "the game repeats a position, which Chinese rules forbid, so it was read without that rule",
			sgf.HandicapUnplaced:  fmt.Sprintf("the file gives a handicap of %d but places no stones for it, so the board starts without them", notice.Count),
		}[notice.Code])
	}
	return sentences
}
