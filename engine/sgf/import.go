package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Notice says that a record holds less than the file that it was made from, or holds it differently.
type Notice struct {
	Code  string
	Count int
	Text  string // the piece of the file that it is about, if any
}

// The notices' codes.
const (
	DroppedGames      = "games"
	DroppedVariations = "variations"
	DroppedComments   = "comments" // nodes of the main line with a comment or marks
	DroppedKomi       = "komi"     // it could not be read
	DroppedSuicides   = "suicides" // each became a pass
	// NearlyChinese and NearlyJapanese say that the rules named in Text are not Hoshi's, and which stand in for them.
	NearlyChinese    = "nearly-chinese"
	NearlyJapanese   = "nearly-japanese"
	RepeatsAllowed   = "repeats"  // the game repeats a position, which its rules forbid
	HandicapUnplaced = "handicap" // the file counts handicap stones that it never puts down
)

// deadProperty is Hoshi's own: it lists dead stones that the territory marks do not cover.
const deadProperty = "XD"

// File is a game file of either kind, validated.
type File struct {
	Root    *Node // nil for a Hoshi record
	Record  *record.Record
	States  []*rules.State // as from Record.Replay
	Notices []Notice
}

// IsRecord reports whether a text starts as a Hoshi record does.
func IsRecord(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, spaces), "{") }

// Read reads a Hoshi record or the main line of an SGF file's first game, whichever the text holds.
func Read(text string) (*File, *record.Fault) {
	file := &File{}
	var fault *record.Fault
	if IsRecord(text) {
		file.Record, fault = record.Parse(text)
	} else {
		fault = file.importGame(text)
	}
	if fault == nil {
		file.States, fault = file.Record.Replay()
	}
	if fault != nil {
		return nil, fault
	}
	file.noticeRules()
	return file, nil
}

// Tree returns the whole of the file's first game, with its variations, comments and marks.
func (f *File) Tree() (*tree.Tree, *record.Fault) {
	if f.Root == nil {
		return TreeOf(f.Record, f.States), nil
	}
	return ReadTree(f.Root)
}

// Last returns the state at the end of the game.
func (f *File) Last() *rules.State { return f.States[len(f.States)-1] }

// LastPlayed is Last, but before any resignation.
func (f *File) LastPlayed() *rules.State {
	if f.Last().Resigned != board.Empty {
		return f.Last().Prev
	}
	return f.Last()
}

func (f *File) notice(code string, count int) {
	if count > 0 {
		f.Notices = append(f.Notices, Notice{Code: code, Count: count})
	}
}

func (f *File) importGame(text string) *record.Fault {
	root, games, fault := Parse(text)
	if fault != nil {
		return fault
	}
	start, fault := Start(root)
	if fault != nil {
		return fault
	}
	main := tree.Recorder{State: start, AllowsSuicide: ruleSetOf(root.Info("RU")).allowsSuicide}
	reader := nodeReader{layout: start.Layout()}
	var variations, comments int
	counted := &Node{} // the node, if any, with territory marks for the last position
	for node := root; node != nil; node = node.Next() {
		before := main.State
		if fault := follow(&main, &reader, node); fault != nil {
			return fault
		}
		if main.State != before || node.Find("TB") != nil || node.Find("TW") != nil {
			counted = node
		}
		variations += max(len(node.Children)-1, 0)
		if node.isAnnotated() {
			comments++
		}
	}
	f.Root, f.Record = root, main.Record()
	f.Record.Players = [3]string{board.Black: root.Info("PB"), board.White: root.Info("PW")}
	f.Record.Dead = counted.deadStones(&main.State.Position)
	useFixedHandicap(f.Record, start.Layout())
	useSuperko(f.Record)
	readTableNotes(f.Record, root)
	readFacts(f.Record, root, main.State)
	f.notice(DroppedGames, games-1)
	f.notice(DroppedVariations, variations)
	f.notice(DroppedComments, comments)
	f.notice(DroppedSuicides, main.Suicides)
	if _, readable := komi(root); !readable {
		f.notice(DroppedKomi, 1)
	}
	return nil
}

// noticeRules says where the game is not played or counted quite as its file has it.
func (f *File) noticeRules() {
	r, start := f.Record, f.States[0]
	title := r.Fact("RU")
	for _, member := range r.Extra {
		if wire.SameKey(member.Key, "rules") {
			title = member.Text
		}
	}
	if title != "" && isGo(r.Game) {
		code := map[string]string{gogame.Japanese: NearlyJapanese, gogame.Chinese: NearlyChinese}[start.Rules.Name]
		f.Notices = append(f.Notices, Notice{Code: code, Count: 1, Text: excerpt(title)})
	}
	if f.Root == nil {
		return
	}
	if r.Setup.NoSuperko {
		f.notice(RepeatsAllowed, 1)
	}
	// Some programs write the handicap as Black's first moves.
	playsThem := len(f.States) > 1 && f.States[1].Mover == board.Black
	if r.Setup.Handicap >= 2 && len(start.Position.Points(board.Black)) == 0 && !playsThem {
		f.notice(HandicapUnplaced, r.Setup.Handicap)
	}
}

// maxSetup bounds the set-up of one line, in points and properties, so that its record stays within the size limit.
const maxSetup = 50_000

// follow records what a node does to the board.
func follow(recorder *tree.Recorder, reader *nodeReader, n *Node) *record.Fault {
	for _, node := range reader.play(n) {
		if reader.setUp > maxSetup {
			return &record.Fault{Code: TooMuchSetup, Offset: node.Offset}
		}
		if fault := recorder.Follow(node); fault != nil {
			return fault
		}
	}
	return nil
}

// useSuperko holds a record to its rule set's superko, unless its moves have already broken it.
func useSuperko(r *record.Record) {
	if r.Setup.NoSuperko {
		r.Setup.NoSuperko = false
		_, fault := r.Replay()
		r.Setup.NoSuperko = fault != nil
	}
}

func (n *Node) isAnnotated() bool {
	for _, property := range n.Properties {
		switch property.Name {
		case "C", "LB", "SQ", "TR", "MA", "CR", "AR", "LN", "L", "M":
			if property.text() != "" {
				return true
			}
		}
	}
	return false
}

// deadStones returns the stones under the opponent's territory marks, or nil if the node has no such marks.
func (n *Node) deadStones(pos *board.Position) []string {
	var dead []board.Point
	counted := false
	for owner, name := range [3]string{deadProperty, "TB", "TW"} {
		if property := n.Find(name); property != nil {
			points, fault := property.Points(pos.Layout)
			counted = counted || fault == nil
			for _, p := range points {
				if stone := pos.At(p); stone != board.Empty && stone != board.Color(owner) {
					dead = append(dead, p)
				}
			}
		}
	}
	if !counted {
		return nil
	}
	return pos.Layout.Names(dead)
}

// useFixedHandicap drops the first edit if the handicap alone would make it.
func useFixedHandicap(r *record.Record, l *board.Layout) {
	stones := gogame.HandicapPoints(l, r.Setup.Handicap)
	if stones == nil || r.Setup.Handicap > gogame.MostHandicap(l.Width) || len(r.Edits) == 0 {
		return
	}
	first := r.Edits[0]
	if first.Before == 0 && first.ToPlay == board.White && first.White == nil &&
		strings.Join(first.Black, " ") == strings.Join(l.Names(stones), " ") {
		r.Edits, r.Setup.FreeHandicap = r.Edits[1:], false
	}
}
