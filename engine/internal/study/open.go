package study

import (
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
)

// File is the games of an SGF file, each written again on its own.
type File struct {
	Games []string
	// Damaged counts the games that could not be read, and Fault is the first one's.
	Damaged int
	Fault   *record.Fault
}

// ReadFile reads every game of an SGF text.
func ReadFile(text string) (file File) {
	for root, fault := range sgf.Games(text) {
		var game string
		if fault == nil {
			game, fault = rewrite(root)
		}
		if fault == nil {
			file.Games = append(file.Games, game)
			continue
		}
		file.Damaged++
		if file.Fault == nil {
			file.Fault = fault
		}
	}
	return file
}

func rewrite(root *sgf.Node) (string, *record.Fault) {
	t, fault := sgf.ReadTree(root)
	if fault != nil {
		return "", fault
	}
	return sgf.WriteTree(t)
}

// OfRecord returns the study of a record, given with its states, at its cursor.
func OfRecord(r *record.Record, states []*rules.State) *Study {
	s := &Study{Tree: sgf.TreeOf(r, states)}
	s.GoToMove(r.Cursor)
	return s
}

// GoToMove shows the main line after so many moves, with any set-up that follows them.
func (s *Study) GoToMove(moves int) {
	s.Node = s.Root
	for next := s.Root.Next(); next != nil; next = next.Next() {
		if next.HasMove() {
			moves--
		}
		if moves < 0 {
			return
		}
		s.Node = next
	}
}

// New returns the study of an empty board, or nil if the game has no such board.
func New(game rules.Game, setup rules.Setup) *Study {
	start, _ := game.Start(setup)
	if start == nil {
		return nil
	}
	t := tree.New(game, *start.Setup)
	return &Study{t, t.Root}
}
